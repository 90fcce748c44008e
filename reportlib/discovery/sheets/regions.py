"""The tables in a sheet: where each header is, and the rows and titles that belong to it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import groupby, islice, pairwise
from pathlib import PurePosixPath

from reportlib.discovery.sheets.cells import kind_of, mostly, run_in
from reportlib.discovery.sheets.shapes import reshape_for
from reportlib.discovery.words import SURE, expression, has, meanings, topic_of
from reportlib.sources.grid import Grid, column_letters
from reportlib.sources.recipes.blocks import side_by_side
from reportlib.sources.recipes.headers import HEAD_ROWS, Header
from reportlib.sources.recipes.non_data_rows import is_label, is_total
from reportlib.sources.recipes.reshape import reshaped
from reportlib.sources.values.units import is_known_unit

Row = list[str]

SAMPLED_ROWS = 3000
JOINED_NUMBERS = re.compile(r"[\d.,]+(?: ?[/／|\\(（] ?[\d.,]+[)）]?)+")
_LONGEST_HEADER = 60


@dataclass(frozen=True, eq=False)
class Region:
    path: str
    sheet: str
    where: str
    header: Header
    titles: list[Row]  # the rows above the header, nearest first
    body: list[Row]  # every row down to the next header's titles
    sheet_titles: list[Row]  # those of the sheet's first region
    is_beside: bool = False  # one of several that stand side by side
    columns: str = ""  # its columns, where a different table stands beside it
    reshape: str = ""  # how the sheet was made a table
    rulings: tuple[str, ...] = ()  # the sentences, on any sheet of its workbook, that say which column counts

    @cached_property
    def rows(self) -> list[Row]:
        """Without blank rows, totals, headings and remarks."""
        return [row for row in self.body if _is_data(row)]

    @cached_property
    def headings(self) -> list[str]:
        """The rows with one cell filled that have data under them, from the one just above the header."""
        rows = [row for row in self.body if any(row)]
        pairs = pairwise(rows)
        return [max(row) for row, below in pairs if sum(map(bool, row)) == 1 and _is_data(below)]

    @cached_property
    def remarks(self) -> str:
        """All that the sheet says around its data."""
        rows = [*self.titles, *self.header.levels, *(row for row in self.body[-12:] if not _is_data(row))]
        return " ".join(cell for row in rows for cell in row if cell)

    @cached_property
    def shape(self) -> tuple[tuple[str, ...], ...]:
        """The header's words. It is the same for each month of a table that has its days across."""
        return tuple(map(words_in, self.header.levels))

    @property
    def places(self) -> list[tuple[str, str]]:
        """Each text outside the table, with its key under a recipe's `take`."""
        path, rows = PurePosixPath(self.path), self.titles + self.sheet_titles
        titles = [text for row in rows for text in _phrases(row)]
        names = [("sheet", self.sheet), ("file", path.stem), *(("folder", name) for name in path.parts[-2:0:-1])]
        return [(place, text) for place, text in [*(("title", title) for title in titles), *names] if text]

    @cached_property
    def topic(self) -> str:
        """A section's own title counts first, then the sheet's name, since a title is often copied to each sheet."""
        first = "sheet" if self.titles is self.sheet_titles else "title"
        places = sorted(self.places, key=lambda place: place[0] != first)
        return next(filter(None, (topic_of(text) for _, text in places if not _is_labelled(text))), "")


def words_in(row: Sequence[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(cell for cell in row if kind_of(cell) == "text" and not has("weekday", cell)))


def regions_of(grid: Grid) -> list[Region]:
    rows = _sample(grid)
    if reshape := reshape_for(rows):
        rows = _sample(reshaped(grid, reshape))
    headers = list(_headers(rows))
    starts = [0, *(_title_start(rows, one.top, above.row) for above, one in pairwise(headers))]
    regions: list[Region] = []
    for header, start, stop in zip(headers, starts, [*starts[1:], len(rows)], strict=False):
        titles = [row for row in rows[start : header.top][::-1] if any(row)]
        first = regions[0].titles if regions else titles
        regions += _apart(Region(grid.path, grid.sheet, grid.where, header, titles, rows[header.row + 1 : stop], first))
    return [replace(region, reshape=reshape) for region in regions]


def _sample(grid: Grid) -> list[Row]:
    cells = [[cell.strip() for cell in row] for row in islice(grid.rows(), SAMPLED_ROWS)]
    width = max(map(len, cells), default=0)
    return [row + [""] * (width - len(row)) for row in cells]


def _apart(region: Region) -> list[Region]:
    """The blocks of a header of one row that repeats side by side."""
    header, blocks = region.header, side_by_side(region.header)
    words = {tuple(filter(None, (header.cells[n] for n in own))) for _, own in blocks}
    if len(header.levels) > 1 or len(blocks) < 2 or len(words) > 1 or run_in(header.cells):
        return _different_tables(region)
    width = min(len(own) for _, own in blocks)
    return [
        replace(
            region,
            header=Header(header.row, _cut(header.levels, [*shared, *own[:width]])),
            titles=_cut(region.titles, own),
            body=_cut(region.body, [*shared, *own[:width]]),
            is_beside=True,
        )
        for shared, own in blocks
    ]


def _different_tables(region: Region) -> list[Region]:
    """Tables that stand side by side, with an empty column between them and a column of dates each."""
    header = region.header
    filled = [bool(cell) or any(row[n] for row in region.body[:50]) for n, cell in enumerate(header.cells)]
    spans = [list(span) for is_filled, span in groupby(range(len(filled)), filled.__getitem__) if is_filled]
    words = {tuple(header.cells[n] for n in span) for span in spans}
    if len(words) < 2 or not all(any("date" in meanings(header.cells[n]) for n in span) for span in spans):
        return [region]
    return [
        replace(
            region,
            header=Header(header.row, _cut(header.levels, span)),
            titles=_cut(region.titles, span),
            body=_cut(region.body, span),
            columns=f"{column_letters(span[0])}:{column_letters(span[-1])}",
        )
        for span in spans
    ]


def _cut(rows: Sequence[Sequence[str]], columns: Sequence[int]) -> list[Row]:
    return [[row[n] for n in columns] for row in rows]


def _phrases(row: Row) -> list[str]:
    """A title's cells, with a label joined to the value on its right."""
    cells, joined = [cell for cell in row if cell], list[str]()
    for cell in cells:
        is_value = joined and (joined[-1].endswith((":", "：")) or (len(joined[-1]) < 6 and meanings(joined[-1])))
        joined[-1:] = [f"{joined[-1]} {cell}"] if is_value else [*joined[-1:], cell]
    return joined


@lru_cache(maxsize=8192)
def _is_total_label(cell: str) -> bool:
    return kind_of(cell) == "text" and is_total(cell)


@lru_cache(maxsize=8192)
def _is_labelled(cell: str) -> bool:
    return is_label(re.sub(r"[(（].{0,200}[)）]", "", expression("dropped").sub("", cell)))


def _is_data(row: Row) -> bool:
    cells = [cell for cell in row if cell]
    if len(cells) < 2 or any(map(_is_total_label, cells[:4])):
        return False
    return not _is_labelled(cells[0]) or (has("of_which", cells[0]) and _has_values(cells))


def _has_values(row: Row) -> bool:
    return any(kind_of(cell) not in ("", "text") or JOINED_NUMBERS.fullmatch(cell) for cell in row)


def _may_be_header(row: Row) -> bool:
    cells = [cell for cell in row if cell]
    slots = [cell for cell in cells if kind_of(cell) == "range"]  # of the day. A stop's row has only one
    words = [cell for cell in cells if cell not in slots or len(slots) < 2]
    if len(cells) < 2 or (_has_values(words) and not run_in(cells)) or has("page_number", cells[-1]):
        return False
    labels = {re.split("[:：]", cell)[0] for cell in cells if _is_labelled(cell) and not has("of_which", cell)}
    return max(map(len, cells)) <= _LONGEST_HEADER and 2 * len(labels) < len(cells)


def _describes_columns(row: Row) -> bool:
    """A row of weekdays, units or multipliers under a header."""
    cells = [cell for cell in row if cell]
    if len(cells) > 1 and "multiplier" in meanings(cells[0]):
        return True
    return len(cells) > 1 and mostly(
        (has("weekday", c) or is_known_unit(c.lower().strip("()（）")) for c in cells), 0.6
    )


def numbers_columns(upper: Sequence[str], lower: Sequence[str]) -> bool:
    """A form may count its columns 1, 2, 3 under their headers."""
    pairs = [(name, cell.strip("()（）")) for name, cell in zip(upper, lower, strict=True) if cell][1:]
    counts = ([str(n) for n in range(first, first + len(pairs))] for first in (1, 2))
    return len(pairs) > 2 and len(dict(pairs)) == len(pairs) and [cell for _, cell in pairs] in counts


def _repeats_cells(row: Sequence[str]) -> bool:
    cells = [cell for cell in row if cell]
    return len(set(cells)) < len(cells)


def _has_titled_lists(upper: Row, lower: Row) -> bool:
    """Lists side by side each begin with their own dates, so the row above has their titles."""
    starts = [n for n, cell in enumerate(lower) if meanings(cell).get("date", 0) >= SURE - 1]
    return len(starts) > 1 and sum(map(bool, upper)) <= len(starts) and not any(upper[: max(starts[0] - 1, 0)])


def _is_next_level(upper: Row, lower: Row) -> bool:
    if _describes_columns(lower) or numbers_columns(upper, lower):
        return True
    if not _may_be_header(lower) or _has_titled_lists(upper, lower):
        return False
    has_groups = any(b and not a for a, b in zip(upper, lower, strict=True)) or _repeats_cells(upper)
    has_own = any(a and a == (b or a) for a, b in zip(upper, lower, strict=True))
    return has_groups and (has_own or _repeats_cells(lower))


def _starts_another_table(above: Row, row: Row, below: list[Row]) -> bool:
    """Different words over columns of numbers, after a blank row or a heading, are a header whatever they mean."""
    if sum(map(bool, above)) > 1 or not below or _repeats_cells(row) or not _is_data(row):
        return False
    pairs = list(zip(row, below[0], strict=True))
    return all(word for word, cell in pairs if cell) and sum(kind_of(cell) == "number" for _, cell in pairs) > 1


def _headers(rows: list[Row]) -> Iterator[Header]:
    seen: set[str] = set()
    top = 0
    while top < len(rows) and (seen or top < HEAD_ROWS):
        if not _may_be_header(rows[top]):
            top += 1
            continue
        last = top
        while last + 1 < len(rows) and last - top < 3 and _is_next_level(rows[last], rows[last + 1]):
            last += 1
        words = {cell for row in rows[top : last + 1] for cell in row if kind_of(cell) == "text"}
        known = sum(bool(meanings(word)) for word in words)
        below = [row for row in rows[last + 1 : last + 8] if sum(map(bool, row)) > 1]
        if seen:  # a row of words inside a table is a header only if it plainly is one
            fits = mostly((word in seen for word in words), 0.6) or (known > max(1, len(words) * 0.6) and bool(below))
            fits = fits or _starts_another_table(rows[top - 1], rows[last], rows[last + 1 : last + 2])
        elif below:
            is_fuller = sum(bool(meanings(cell)) for cell in below[0]) > max(known, 1)
            is_wide = 2 * len(words) >= sum(map(bool, below[0]))
            is_title = _may_be_header(below[0]) and (is_fuller or (not is_wide and bool(run_in(below[0]))))
            fits = bool(run_in(rows[top])) or (not is_title and (is_wide or known > 0))
        else:
            fits = known > 1
        if fits := fits and not (below and _has_titled_lists(rows[last], below[0])):
            seen |= words
            yield Header(last, rows[top : last + 1])
        top = last + 1 if fits else top + 1


def _title_start(rows: list[Row], top: int, above: int) -> int:
    """Where the titles begin that belong to the header at `top`."""
    start = top
    while start - 1 > above and not _is_data(row := rows[start - 1]) and not any(map(is_total, row[:3])):
        start -= 1
        if not any(row) and any(map(any, rows[start:top])):
            break
    return start
