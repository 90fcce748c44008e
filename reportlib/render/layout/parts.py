"""Each stage's, workshop's and unit's figures."""

from dataclasses import replace

from reportlib.definitions import metric_spec
from reportlib.i18n import paragraph
from reportlib.render.layout import cells
from reportlib.render.layout.blocks import Cell, Grid, Head, Section, section
from reportlib.render.layout.lines import figure_cells, table_head
from reportlib.render.words import words
from reportlib.report import Part, Report

_MOST_COLUMNS = 7


def parts_section(report: Report) -> Section | None:
    say, parts = words(report.language), report.breakdowns.parts
    kinds = list(dict.fromkeys(part.by for part in parts))
    title = say(f"section.by_{kinds[0]}") if len(kinds) == 1 else say("section.parts")
    grids = [_grid([part for part in parts if part.by == by], report) for by in kinds]
    titled = (grid and replace(grid, title=say(f"section.by_{by}")) for by, grid in zip(kinds, grids, strict=True))
    return section("parts", title, *(grids if len(kinds) == 1 else titled), part="main")


def _grid(parts: list[Part], report: Report) -> Grid | None:
    say, language, by = words(report.language), report.language, parts[0].by
    keys = [key for key in report.metrics if metric_spec(key).in_line_table and any(key in p.figures for p in parts)]
    columns = {key: [part.figures.get(key) for part in parts] for key in keys[:_MOST_COLUMNS]}
    heads = [table_head(report.metrics[key], figures, language) for key, figures in columns.items()]
    shown = [figure_cells(report.metrics[key], figures, language) for key, figures in columns.items()]
    names = [Cell(part.name, note=say("finished_goods") if part.finished else "") for part in parts]
    caption = paragraph([say(f"caption.by_{by}"), say("caption.lines")], language)
    rows = zip(names, *shown, strict=True)
    return cells.grid("", [Head(say(f"head.{by}"), "text"), *heads], rows, language, caption=caption)
