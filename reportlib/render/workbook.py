"""report.xlsx: the figures behind every table and chart, as numbers with formats."""

import io
from collections.abc import Iterable, Iterator
from datetime import datetime, time
from functools import cache
from typing import Any

import xlsxwriter

from reportlib.i18n import Language
from reportlib.render.axes import FONT_SIZE, text_width
from reportlib.render.layout import Layout, cells
from reportlib.render.layout.blocks import Block, Card, Figure, Grid, Text, leaves
from reportlib.render.layout.charts import chart_table
from reportlib.render.layout.sheets import flat_tables
from reportlib.render.theme import COLOURS
from reportlib.render.words import words
from reportlib.report import Report

_A4 = 9
_PRINTED_WIDTH = 200  # characters that can still be read across one page
_PROSE_WIDTH = 90
_TALLEST_ROW = 409  # points; Excel's limit
_IN_FLAT_TABLES = ("scorecard", "factories", "actions", "parts", "lines", "bridges", "notices", "definitions")


def write_workbook(layout: Layout, report: Report) -> bytes:
    buffer = io.BytesIO()
    book = xlsxwriter.Workbook(buffer, {"in_memory": True, "strings_to_formulas": False, "strings_to_urls": False})
    book.set_properties({"title": layout.title, "created": datetime.combine(report.end, time())})
    style = cache(lambda **properties: book.add_format({"valign": "top", **properties}))
    banner = cells.dotted(layout.subtitle, layout.status.text, *(mark.text for mark in layout.marks))
    for name, items in _sheets(layout, report).items():
        sheet = book.add_worksheet(name)
        sheet.hide_gridlines(2)
        sheet.set_paper(_A4)
        sheet.set_landscape()
        sheet.write_string(0, 0, layout.title, style(bold=True, font_size=14, font_color=COLOURS["navy"]))
        sheet.write_string(1, 0, banner, style(font_color=COLOURS["muted"]))
        _write_items(sheet, items, style)
    book.close()
    return buffer.getvalue()


def _sheets(layout: Layout, report: Report) -> dict[str, list[Grid | Text]]:
    """One flat table a sheet, for filtering; then a sheet for each section of the report."""
    say = words(layout.language)
    sheets: dict[str, list[Grid | Text]] = {name: [table] for name, table in flat_tables(report).items()}
    sheets[say("sheet.summary")] = [Text(notice.lines, title=notice.title) for notice in layout.notices]
    for section in layout.sections:
        if section.id in _IN_FLAT_TABLES:
            continue
        # An analyst's title may be no valid name for a sheet, so it heads a part of one.
        shared = "sheet.analyst" if section.id.startswith("analyst") else "sheet.summary" * (section.part == "summary")
        heading = [Text((), title=section.title)] if shared and section.title else []
        sheets.setdefault(say(shared) if shared else section.title, []).extend(
            [*heading, *_items(section.blocks, layout.language)]
        )
    sheets[say("sheet.summary")].append(Text(layout.colophon))
    return {name: items for name, items in sheets.items() if items}


def _items(blocks: Iterable[Block], language: Language) -> Iterator[Grid | Text]:
    for block in leaves(blocks):
        if isinstance(block, Grid | Text):
            yield block
        elif isinstance(block, Figure):
            yield chart_table(block.chart, language)
        elif isinstance(block, Card):
            lines = list(block.paragraphs)
            for claim in (*block.claims, *block.further):
                lines.append(cells.dotted(claim.label, claim.text))
                lines += [f"“{quote.text}” {quote.source}" for quote in claim.quotes]
            yield Text(tuple(lines), title=f"{block.rank}. {block.headline}")
            yield from _items([*([Figure(block.chart)] if block.chart else []), *block.behind], language)


def _write_items(sheet: Any, items: list[Grid | Text], style: Any) -> None:
    is_prose = all(isinstance(item, Text) for item in items)  # beside a table, no column is wide enough to wrap in
    row, widths = 3, dict[int, float]({0: _PROSE_WIDTH} if is_prose else {})
    for item in items:
        if item.title:
            sheet.write_string(row, 0, item.title, style(bold=True, font_color=COLOURS["navy"]))
            row += 1
        if isinstance(item, Text):
            for line in filter(None, (*item.lines, item.byline)):
                sheet.write_string(row, 0, line, style(text_wrap=is_prose))
                if is_prose:  # not every program fits a row to its text
                    lines = 1 + 2.2 * text_width(line) / FONT_SIZE // _PROSE_WIDTH
                    sheet.set_row(row, min(16 * lines, _TALLEST_ROW))
                row += 1
            row += bool(item.lines)
            continue
        columns = [n for n, head in enumerate(item.heads) if head.role != "bar"]
        body = (*item.rows, *item.overflow)
        for place, n in enumerate(columns):
            head, align = item.heads[n], "right" if item.heads[n].role == "number" else "left"
            placed = {"align": align, "indent": int(place > 0 and align == "left")}  # apart from a figure before it
            heading = style(bold=True, bg_color=COLOURS["navy"], font_color="white", **placed)
            sheet.write_string(row, place, head.text, heading)
            for offset, cell in enumerate((line[n] for line in body), 1):
                if cell.number is not None:
                    pattern = cell.pattern + (' "{}"'.format(cell.unit.replace('"', "")) if cell.unit else "")
                    sheet.write_number(row + offset, place, cell.number, style(num_format=pattern, **placed))
                elif cell.text not in ("", "—"):
                    text = cells.dotted(f"{cell.sign} {cell.text}".lstrip(), cell.note)
                    sheet.write_string(row + offset, place, text, style(**placed))
            sampled = (head.text, *((line[n].text + line[n].unit)[:60] for line in body[:50]))
            widths[place] = max(widths.get(place, 11), 2 * max(map(text_width, sampled)) / FONT_SIZE + 4)
        if len(items) == 1:
            sheet.freeze_panes(row + 1, 1)
            sheet.repeat_rows(row)
            sheet.autofilter(row, 0, row + len(body), len(columns) - 1)
        row += len(body) + 2
    for place, width in widths.items():
        sheet.set_column(place, place, width if is_prose else min(width, 70))
    sheet.fit_to_pages(1 + int(sum(widths.values()) // _PRINTED_WIDTH), 0)
