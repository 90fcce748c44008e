"""What a laid-out report is made of. Every string is plain text, ready to print."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from reportlib.i18n import Language
from reportlib.report import Chart

Tone = Literal["", "good", "bad", "warning"]
ROWS_ON_A_PHONE = 6  # of a wide table of detail; a tap shows the rest


@dataclass(frozen=True)
class Cell:
    text: str
    unit: str = ""  # small, after the text
    note: str = ""  # small, beside or under it
    sign: str = ""  # an arrow, before it
    tone: Tone = ""  # the colour of the sign and bar; never the only carrier of a meaning
    note_tone: Tone = ""
    bar: tuple[float, float] | None = None  # where a bar starts and ends, as fractions of the cell's width
    number: float | None = None  # the unrounded figure, and its format, for the workbook
    pattern: str = ""


@dataclass(frozen=True)
class Head:
    text: str
    role: Literal["text", "number", "change", "bar"] = "number"


@dataclass(frozen=True)
class Grid:
    title: str
    heads: tuple[Head, ...]
    rows: tuple[tuple[Cell, ...], ...]
    caption: str = ""
    overflow: tuple[tuple[Cell, ...], ...] = ()  # further rows, which only the workbook has room for
    kind: Literal["grid"] = "grid"


@dataclass(frozen=True)
class Figure:
    chart: Chart
    kind: Literal["figure"] = "figure"


@dataclass(frozen=True)
class Text:
    lines: tuple[str, ...]
    style: Literal["paragraphs", "numbered", "conclusions", "small", "lead"] = "paragraphs"
    title: str = ""
    byline: str = ""
    openings: tuple[str, ...] = ()  # the start of each line, to be set in bold
    links: tuple[str, ...] = ()  # for each conclusion, the id of its finding or section, or ""
    kind: Literal["text"] = "text"


@dataclass(frozen=True)
class Terms:
    title: str
    entries: tuple[tuple[str, str], ...]  # a term, and what is said of it
    kind: Literal["terms"] = "terms"


@dataclass(frozen=True)
class Score:
    label: str
    mark: str  # where a note on the data touches the metric
    value: Cell
    comparisons: tuple[Cell, ...]
    trend: Chart | None


@dataclass(frozen=True)
class Scorecard:
    heads: tuple[str, str, str]  # the metric, its value and its trend
    versus: tuple[Head, ...]  # each comparison
    rows: tuple[Score, ...]
    caption: str
    kind: Literal["scorecard"] = "scorecard"


@dataclass(frozen=True)
class Quote:
    text: str
    source: str  # record id, day, line and shift
    before: str = ""  # the rest of the note
    after: str = ""


@dataclass(frozen=True)
class Claim:
    """A cause with its evidence, or the leads of a finding that has none."""

    label: str
    text: str
    quotes: tuple[Quote, ...]
    is_cause: bool = True


@dataclass(frozen=True)
class Tag:
    text: str
    tone: Tone = ""


@dataclass(frozen=True)
class Card:
    """A finding."""

    rank: int
    headline: str
    opening: str  # the start of the headline, to be set in bold
    paragraphs: tuple[str, ...]
    tags: tuple[Tag, ...]
    claims: tuple[Claim, ...]
    chart: Chart | None = None
    further: tuple[Claim, ...] = ()  # leads beside a known cause, shown after a click
    behind: tuple[Grid | Figure, ...] = ()  # the rows, and the charts of its other anomalies
    kind: Literal["card"] = "card"


@dataclass(frozen=True)
class Group:
    """Blocks that stand side by side where there is room."""

    blocks: tuple[Grid | Figure | Text, ...]
    title: str = ""
    kind: Literal["group"] = "group"


Block = Grid | Figure | Text | Terms | Scorecard | Card | Group


@dataclass(frozen=True)
class Section:
    id: str
    title: str
    blocks: tuple[Block, ...]
    part: Literal["summary", "main", "detail", "appendix"] = "detail"  # the mail has the first two


@dataclass(frozen=True)
class Notice:
    title: str
    lines: tuple[str, ...]
    tone: Tone = "warning"
    page_only: tuple[str, ...] = ()  # for the analyst, and in nothing that is sent


@dataclass(frozen=True)
class Layout:
    language: Language
    title: str
    subtitle: str
    status: Tag
    marks: tuple[Tag, ...]  # sample data, revision
    is_draft: bool
    notices: tuple[Notice, ...]
    sections: tuple[Section, ...]
    colophon: tuple[str, ...]
    plain_draft: str  # its four parts as they were written, for pasting into a chat


# Fields that the PDF and the mail do not show, and so need not carry.
UNSENT_FIELDS = ("overflow", "behind", "further", "before", "after", "page_only", "plain_draft", "number", "pattern")


def side_by_side(*blocks: Grid | Figure | Text | None, title: str = "") -> Group | None:
    present = tuple(block for block in blocks if block)
    return Group(present, title) if present else None


def section(
    key: str, title: str, *blocks: Block | None, part: Literal["summary", "main", "detail", "appendix"] = "detail"
) -> Section | None:
    """A section of the blocks that are present, or None if there are none."""
    present = tuple(block for block in blocks if block)
    return Section(key, title, present, part) if present else None


def leaves(blocks: Iterable[Block]) -> Iterator[Block]:
    """The blocks, with each group opened."""
    for block in blocks:
        yield from block.blocks if isinstance(block, Group) else (block,)
