"""What a slide is made of, and how much room each piece needs. Lengths are in points."""

import math
from dataclasses import dataclass
from itertools import pairwise

from reportlib.render.axes import FONT_SIZE, text_width
from reportlib.render.layout.blocks import Cell, Figure, Grid, Text

GAP = 20  # between pieces
LEADING = 1.3  # a line's height, for each point of font size
CELL_MARGIN = (5, 3)  # at the side, and above and below
SMALL = 0.8  # of a caption, a unit or a note, against the text
_CHART_HEIGHT = 170  # at least


@dataclass(frozen=True)
class Line:
    """A paragraph."""

    text: str
    colour: str = "ink"
    scale: float = 1
    bold: str = ""  # the start of the text
    is_numbered: bool = False


@dataclass(frozen=True)
class Prose:
    lines: tuple[Line, ...]
    title: str = ""


Piece = Prose | Grid | Figure | tuple[Figure, ...]  # the last: charts one above another


@dataclass(frozen=True)
class Row:
    """Pieces side by side."""

    pieces: tuple[Piece, ...]
    shares: tuple[float, ...] = ()  # of the width; equal by default

    def widths(self, whole: float) -> list[float]:
        room = whole - GAP * (len(self.pieces) - 1)
        return [room * share for share in self.shares or [1 / len(self.pieces)] * len(self.pieces)]

    @property
    def has_chart(self) -> bool:
        return any(isinstance(piece, Figure | tuple) for piece in self.pieces)


def prose(text: Text) -> Prose:
    is_numbered, is_small = text.style in ("numbered", "conclusions"), text.style == "small"
    openings = text.openings or ("",) * len(text.lines)
    lines = [
        *([Line(text.title, "navy", bold=text.title)] if text.title else []),
        *(
            Line(line, "muted" if is_small else "ink", 0.85 if is_small else 1, opening, is_numbered)
            for line, opening in zip(text.lines, openings, strict=True)
        ),
        *([Line(text.byline, "muted", SMALL)] if text.byline else []),
    ]
    return Prose(tuple(lines), text.title)


def length(text: str, size: float) -> float:
    return text_width(text) * size / FONT_SIZE


def text_height(text: str, width: float, size: float) -> float:
    """An estimate, with some room for the words that do not fit at the end of a line."""
    return sum(math.ceil(length(part, size) * 1.04 / width) or 1 for part in text.split("\n")) * size * LEADING


def line_height(line: Line, width: float, size: float) -> float:
    return text_height(line.text, width - indent(line, size), size * line.scale) + space_after(size)


def indent(line: Line, size: float) -> float:
    return 1.6 * size * line.is_numbered


def space_after(size: float) -> float:
    return size * 0.5


def columns(grid: Grid) -> list[int]:
    """A bar in a cell only repeats the figure beside it, and a table in a slide cannot hold one."""
    return [n for n, head in enumerate(grid.heads) if head.role != "bar"]


def cell_parts(cell: Cell) -> list[tuple[str, str, float]]:
    """Each run's text, colour and scale."""
    parts = [
        (cell.sign and f"{cell.sign} ", cell.tone or "ink", SMALL),
        (cell.text, "ink", 1),
        (cell.unit and f" {cell.unit}", "muted", SMALL),
        (cell.note and f" {cell.note}", cell.note_tone or "muted", SMALL),
    ]
    return [part for part in parts if part[0]]


def is_at_right(grid: Grid, n: int) -> bool:
    """Figures with notes after them line up at the left."""
    return grid.heads[n].role == "number" and not any(row[n].note for row in grid.rows)


def column_indents(grid: Grid, size: float) -> list[float]:
    """A column that lines up at the left stands off from the figures before it."""
    at_right = [is_at_right(grid, n) for n in columns(grid)]
    indent = size * min(1, 10 / len(at_right))  # less in a table of very many columns
    return [0, *(indent * (before and not own) for before, own in pairwise(at_right))]


def column_widths(grid: Grid, width: float, size: float) -> list[float]:
    """Besides its indent, each column gets what it needs. Where that is too much, only the widest ones give way."""
    width -= sum(column_indents(grid, size))
    needed = [
        max(length(grid.heads[n].text, size * SMALL), *(_cell_length(row[n], size) for row in grid.rows)) * 1.06
        + 2 * CELL_MARGIN[0]
        for n in columns(grid)
    ]
    room, limit = width, math.inf
    for place, own in enumerate(sorted(needed)):
        if own > room / (len(needed) - place):
            limit = room / (len(needed) - place)
            break
        room -= own
    widths = [min(own, limit) for own in needed]
    return [own * width / sum(widths) for own in widths]


def figures_wrap(row: Row, width: float, size: float) -> bool:
    """Whether a table is too narrow to keep each figure on one line."""
    return any(
        _cell_length(line[n], size) * 1.04 > room - 2 * CELL_MARGIN[0]
        for grid, own in zip(row.pieces, row.widths(width), strict=True)
        if isinstance(grid, Grid)
        for n, room in zip(columns(grid), column_widths(grid, own, size), strict=True)
        if grid.heads[n].role != "text"
        for line in grid.rows
    )


def table_heights(grid: Grid, width: float, size: float) -> list[float]:
    """Of the head, and of each row."""
    room = {n: own - 2 * CELL_MARGIN[0] for n, own in zip(columns(grid), column_widths(grid, width, size), strict=True)}
    head = max(text_height(grid.heads[n].text, own, size * SMALL) for n, own in room.items())
    lines = [
        max(math.ceil(_cell_length(row[n], size) * 1.04 / own) or 1 for n, own in room.items()) for row in grid.rows
    ]
    return [height + 2 * CELL_MARGIN[1] for height in (head, *(count * size * LEADING for count in lines))]


def table_margins(grid: Grid, width: float, size: float) -> tuple[float, float]:
    """The heights of its title and of its caption."""
    title = text_height(grid.title, width, size) + 4 if grid.title else 0
    return title, text_height(grid.caption, width, size * SMALL) + 4 if grid.caption else 0


def row_height(row: Row, width: float, size: float) -> float:
    """With the gap below it."""
    return GAP / 2 + max(_height(piece, own, size) for piece, own in zip(row.pieces, row.widths(width), strict=True))


def _height(piece: Piece, width: float, size: float) -> float:
    if isinstance(piece, Prose):
        return sum(line_height(line, width, size) for line in piece.lines)
    if isinstance(piece, Grid):
        return sum(table_heights(piece, width, size)) + sum(table_margins(piece, width, size))
    return _CHART_HEIGHT


def _cell_length(cell: Cell, size: float) -> float:
    return sum(length(text, size * scale) for text, _, scale in cell_parts(cell))
