"""Text boxes and tables. What does not fit is left out, and the slide says so."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import Any

from pptx.dml.color import RGBColor
from pptx.enum.text import MSO_AUTO_SIZE
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls
from pptx.util import Pt

from reportlib.i18n import Language, paragraph
from reportlib.render.layout.blocks import Grid
from reportlib.render.shapes import NOT_IN_XML
from reportlib.render.slides import pieces
from reportlib.render.slides.pieces import CELL_MARGIN, LEADING, SMALL, Line
from reportlib.render.theme import COLOURS
from reportlib.render.words import words

# Runs and cells are many, and python-pptx takes several times as long to set their properties as to parse them.
_NAMESPACE = nsdecls("a")
_PLAIN_TABLE = "{2D5ABB26-0587-4C30-8999-92F81FD0307C}"  # PowerPoint's "No Style, No Grid"


@dataclass(frozen=True)
class Box:
    left: float
    top: float
    width: float
    height: float

    @property
    def lengths(self) -> tuple[Pt, Pt, Pt, Pt]:
        return Pt(self.left), Pt(self.top), Pt(self.width), Pt(self.height)


def colour(name: str) -> RGBColor:
    """A colour of the theme, or one that is written as #rrggbb."""
    return RGBColor(*bytes.fromhex(COLOURS.get(name, name)[1:]))  # type: ignore[no-untyped-call]


def clean(text: str) -> str:
    return " ".join(NOT_IN_XML.sub(" ", text).split("\n"))


def add_run(paragraph: Any, text: str, size: float, shade: str, *, bold: bool = False) -> None:
    paragraph._p._insert_r(_run(text, size, shade, bold))


def _run(text: str, size: float, shade: str, bold: bool = False) -> Any:
    font = f'<a:rPr sz="{round(size) * 100}" b="{bold:d}">{_solid(shade)}</a:rPr>'
    run = parse_xml(f"<a:r {_NAMESPACE}>{font}<a:t/></a:r>")
    run[1].text = clean(text)
    return run


def _solid(shade: str) -> str:
    return f'<a:solidFill><a:srgbClr val="{colour(shade)}"/></a:solidFill>'


def draw_lines(slide: Any, lines: Sequence[Line], box: Box, size: float, language: Language) -> None:
    frame = slide.shapes.add_textbox(*box.lengths).text_frame
    frame.word_wrap, frame.auto_size = True, MSO_AUTO_SIZE.NONE
    frame.margin_left = frame.margin_right = frame.margin_top = frame.margin_bottom = 0
    for n, line in enumerate(_fitted(lines, box, size, language)):
        paragraph = frame.add_paragraph() if n else frame.paragraphs[0]
        paragraph.line_spacing = Pt(size * line.scale * LEADING)  # exact, since the reader's font is not known
        paragraph.space_after = Pt(pieces.space_after(size))
        if line.is_numbered:
            properties, indent = paragraph._p.get_or_add_pPr(), Pt(pieces.indent(line, size))
            properties.attrib.update({"marL": str(indent), "indent": str(-indent)})
            properties.append(parse_xml(f'<a:buAutoNum {_NAMESPACE} type="arabicPeriod"/>'))
        for text, bold in ((line.text[: len(line.bold)], True), (line.text[len(line.bold) :], False)):
            if text:
                add_run(paragraph, text, size * line.scale, line.colour, bold=bold)


def _fitted(lines: Sequence[Line], box: Box, size: float, language: Language) -> list[Line]:
    ends = list(accumulate(pieces.line_height(line, box.width, size) for line in lines))
    if not ends or ends[-1] <= box.height + pieces.space_after(size):
        return list(lines)
    room = box.height - size * 2
    count = sum(end <= room for end in ends)
    room -= ends[count - 1] if count else 0
    kept, cut = list(lines[:count]), lines[count]
    if room > size * 4:
        letters = int(len(cut.text) * (room - size * 2) / pieces.line_height(cut, box.width, size))
        kept.append(replace(cut, text=cut.text[:letters] + "…"))
    return [*kept, Line(words(language)("slides.more", count=len(lines) - count), "muted", SMALL)]


def draw_table(slide: Any, grid: Grid, box: Box, size: float, language: Language) -> None:
    above, below = pieces.table_margins(grid, box.width, size)
    heights, shown = pieces.table_heights(grid, box.width, size), pieces.columns(grid)
    rows, caption = grid.rows, grid.caption
    if above + sum(heights) + below > box.height + 1:
        below += size * 1.5
        rows = rows[: max(1, sum(above + end + below <= box.height for end in accumulate(heights)) - 1)]
        more = words(language)("slides.more", count=len(grid.rows) - len(rows))
        heights, caption = heights[: len(rows) + 1], paragraph([more, caption], language)
    else:  # some of the spare room goes between the rows
        heights = [
            height + min(size * 0.7, (box.height - above - below - sum(heights)) / len(heights)) for height in heights
        ]
    if grid.title:
        draw_lines(slide, [Line(grid.title, bold=grid.title)], replace(box, height=above), size, language)
    place = Box(box.left, box.top + above, box.width, sum(heights))
    shape = slide.shapes.add_table(len(rows) + 1, len(shown), *place.lengths)
    table, shape.height = shape.table, sum(map(Pt, heights))
    table.horz_banding, table._tbl.tblPr[0].text = False, _PLAIN_TABLE
    widths, indents = pieces.column_widths(grid, box.width, size), pieces.column_indents(grid, size)
    for column, width, indent in zip(table.columns, widths, indents, strict=True):
        column.width = Pt(width + indent)
    at_right = [n for n in shown if pieces.is_at_right(grid, n)]
    for number, (row, height) in enumerate(zip(table._tbl.tr_lst, heights, strict=True)):
        row.h = Pt(height)
        for cell, n, indent in zip(row.tc_lst, shown, indents, strict=True):
            head = grid.heads[n]
            parts = pieces.cell_parts(rows[number - 1][n]) if number else [(head.text, "muted", SMALL)]
            _fill_cell(cell, parts, size, indent, at_right=n in at_right, rule="rule" if number else "faint")
    if caption:
        under = Box(box.left, place.top + place.height + 4, box.width, below)
        draw_lines(slide, [Line(caption, "muted", SMALL)], under, size, language)


def _fill_cell(
    cell: Any, parts: Sequence[tuple[str, str, float]], size: float, indent: float, *, at_right: bool, rule: str
) -> None:
    leading = Pt(max((size * scale for *_, scale in parts), default=size) * LEADING).centipoints
    spacing = f'<a:lnSpc><a:spcPts val="{leading}"/></a:lnSpc>'
    paragraph = cell.txBody.p_lst[0]
    paragraph.insert(0, parse_xml(f'<a:pPr {_NAMESPACE} algn="{"r" if at_right else "l"}">{spacing}</a:pPr>'))
    for text, shade, scale in parts or [(" ", "ink", 1)]:  # an empty cell would have the default, larger font
        paragraph.append(_run(text, size * scale, shade))
    side, end = map(Pt, CELL_MARGIN)
    margins = f'marL="{side + Pt(indent)}" marR="{side}" marT="{end}" marB="{end}"'
    line = f'<a:lnB w="9525">{_solid(rule)}</a:lnB>'
    cell.replace(cell.tcPr, parse_xml(f'<a:tcPr {_NAMESPACE} {margins} anchor="ctr">{line}</a:tcPr>'))
