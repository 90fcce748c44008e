"""The first half of running a recipe: a grid's cells to named columns. `arrange` then decides which rows are data."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from reportlib.sources.grid import BEYOND, Grid
from reportlib.sources.raw import (
    ACROSS,
    CUT_SHORT,
    IS_TOTAL,
    LABEL,
    MARGIN,
    OVERFLOW,
    STRAY,
    Column,
    RawTable,
    combine,
    concat,
)
from reportlib.sources.recipes.blocks import Block, find_blocks, first_values
from reportlib.sources.recipes.closing_days import in_their_months
from reportlib.sources.recipes.headers import Header
from reportlib.sources.recipes.layout import Group, Layout, Places, place_columns
from reportlib.sources.recipes.non_data_rows import labels_in
from reportlib.sources.recipes.patterns import fields_in, literal_part
from reportlib.sources.recipes.people import names_people
from reportlib.sources.recipes.split_cells import with_cells_split
from reportlib.sources.schema import Spec
from reportlib.sources.values.numbers import NOT_ZERO, NOTHING
from reportlib.sources.values.units import header_scale, is_a_rate, time_unit_said, unit_in, unit_in_titles
from reportlib.sources.wording import DataError

_SAME_FOR_EACH_ROW = ("ideal_cycle_seconds", "ordered_qty", "reading", "multiplier")  # never added up
_NOTE_ROWS = 6
_OF_A_LIMIT = re.compile(r"(?i)(最多|上限|仅|只|前).{0,6}\d+ ?[条行]|\d of \d")
_ALL_ROWS = re.compile(r"(?i)[共总]\D{0,4}(\d{1,9}) ?[条行](?!生?产?线)|of (\d{1,9}) (?:rows|records|results)")
_FOR_LABELS = re.compile(r"|摘\s*要|particulars|details", re.IGNORECASE)  # a ledger's headers for what a row is


def read_grid(grid: Grid, spec: Spec) -> list[RawTable]:
    return read_blocks(lay_out(grid, spec), spec)


def lay_out(grid: Grid, spec: Spec) -> list[tuple[Block, Layout]]:
    return [(block, place_columns(block.header, spec, grid.where)) for block in find_blocks(grid, spec)]


def read_blocks(blocks: Sequence[tuple[Block, Layout]], spec: Spec) -> list[RawTable]:
    return [table for block, layout in blocks for table in _read_block(block, layout, spec)]


def _read_block(block: Block, layout: Layout, spec: Spec) -> list[RawTable]:
    grid, header, used = block.grid, layout.header, layout.used
    margin = min((n for row in grid.head[: header.row + 4] for n, cell in enumerate(row) if cell), default=0)
    unread = _may_hold_labels(block, layout, spec)
    joined = {n for at in layout.fixed.values() if len(at) > 1 for n in at}  # as a writer's name is to a note
    named = [n for n, cell in enumerate(header.cells) if (n in joined or n not in used) and names_people(cell)]
    wanted = {*used, *unread, *named, *layout.among_dates, *([margin] if grid.first_row else [])}
    wanted |= set(range(len(header.cells))) if "heading" in spec.source.take else set()
    note = layout.fixed.get("text", ())
    cells = grid.columns(header, wanted, note[0] if len(note) == 1 else None)
    people = tuple(dict.fromkeys(name for n in named for name in cells[n].texts.to_pylist()))
    first = grid.first_row + header.row + 1
    rows = np.arange(first, first + len(next(iter(cells.values())).positions), dtype=np.int32)
    _fill_merged(cells, grid, header, used, spec)

    given = {name: Column.constant(value, len(rows)) for name, value in block.values.items()}
    if "heading" in spec.source.take:
        headings, is_heading = _headings(cells, block, spec)
        kept = np.flatnonzero(~is_heading)
        given = {name: column.take(kept) for name, column in (given | headings).items()}
        cells, rows = {n: column.take(kept) for n, column in cells.items()}, rows[kept]
    if not _has_its_values(given, cells, used, block, spec):
        return []

    columns = given | _named(layout.fixed, cells, header, spec)
    written = {name: " + ".join(header.cells[n] for n in at) for name, at in layout.fixed.items()}
    headers = {name: name for name in given}
    headers |= {name: _with_unit(name, written[name], at[0], block, spec) for name, at in layout.fixed.items()}
    for name in (name for name in ("minutes", "scheduled_minutes") if name in layout.fixed and grid.first_row):
        if not unit_in(headers[name]) and (unit := _unit_in_notes(written[name], columns[name], cells[margin], block)):
            headers[name] += f"({unit})"
    if grid.first_row:
        columns[MARGIN], written[MARGIN] = cells[margin], "".join(header.cells[margin : margin + 1])
    if unread:
        columns[LABEL] = labels_in([cells[n] for n in unread], spec)
    for n in layout.among_dates:
        stray = Column.constant(header.label(n), len(rows))
        columns[STRAY] = columns.get(STRAY, Column.constant("", len(rows))).replaced(cells[n].matches(NOT_ZERO), stray)
    if grid.is_cut_short or (grid.first_row and _says_it_is_a_part(cells[margin], block)):
        columns[CUT_SHORT] = Column.constant("", len(rows))
    if BEYOND in cells:
        columns[OVERFLOW] = cells[BEYOND]
    table = RawTable(
        grid.where, headers, columns, rows, grid.delimiter, written, left=tuple(layout.left.values()), people=people
    )

    # Columns in different units, such as kWh and MWh, are converted apart.
    alike: dict[frozenset[tuple[str, float | None]], list[Group]] = {}
    for group in layout.groups:
        scales = (
            (name, header_scale(name, _with_unit(name, "", at[0], block, spec))) for name, at in group.places.items()
        )
        alike.setdefault(frozenset(pair for pair in scales if pair[1] != 1), []).append(group)
    tables = [_unpivot(table, groups, cells, block, spec) for groups in alike.values()] or [table]
    are_across = any("day" in group.values for group in layout.groups)
    return [in_their_months(with_cells_split(one, spec), block.titles, are_across=are_across) for one in tables]


def _may_hold_labels(block: Block, layout: Layout, spec: Spec) -> list[int]:
    """Unread columns left of the numbers. A subtotal labelled there would pass for data once its blanks were filled."""
    used, source = layout.used, spec.source
    first_number = min((n for n, name in used.items() if spec.fields.get(name) == "number"), default=0)
    has_filling = source.fill_down or source.take or block.grid.merged
    unread = (n for n in range(first_number) if n not in used)
    return [n for n in unread if has_filling or _FOR_LABELS.fullmatch(layout.header.cells[n])]


def _with_unit(name: str, text: str, position: int, block: Block, spec: Spec) -> str:
    """A column's header, with the unit that the recipe, an upper header or a title gives it."""
    if spec.fields.get(name) != "number":
        return text
    label = block.header.label(position)
    in_title = "" if is_a_rate(label) else unit_in_titles(block.titles, name)
    unit = spec.source.units.get(name) or unit_in(label) or in_title
    return f"{text}({unit})" if unit and unit != unit_in(text) else text


def _notes_around(margin: Column, block: Block) -> list[str]:
    """The text under the table and above it."""
    below = margin.texts.take(margin.positions[-_NOTE_ROWS:]).to_pylist()
    return [*below, *(cell for row in block.titles for cell in row)]


def _unit_in_notes(header: str, times: Column, margin: Column, block: Block) -> str:
    """The unit that a sentence above or under the table gives a column of times. Each file may have its own."""
    unit = time_unit_said(header, _notes_around(margin, block))
    # "In hours from June" may stand under May's minutes too.
    is_mixed = header_scale("minutes", f"({unit})") == 60 and times.matches(r"(?:2[5-9]|[3-9]\d|\d{3,})").mean() > 0.1
    return "" if is_mixed else unit


def _says_it_is_a_part(margin: Column, block: Block) -> bool:
    """As in 共616条，最多导出500条, or "500 of 616 rows"."""
    texts = (text.replace(",", "") for text in _notes_around(margin, block))
    stated = (_ALL_ROWS.search(text) for text in texts if _OF_A_LIMIT.search(text))
    return any(int(found[1] or found[2]) > len(margin.positions) for found in stated if found)


def _named(places: Places, cells: Mapping[int, Column], header: Header, spec: Spec) -> dict[str, Column]:
    """Where a name has several columns, numbers are added, and the parts of a note keep their headers."""

    def joined(name: str, positions: tuple[int, ...]) -> Column:
        is_number, labels = spec.fields.get(name) == "number", [header.cells[n] for n in positions]

        def join(*texts: str) -> str:
            pairs = [
                pair for pair in zip(labels, texts, strict=True) if not re.fullmatch(NOTHING, pair[1], re.IGNORECASE)
            ]
            if name == "text":
                return "\n".join(f"{label}{': ' if label.isascii() else '：'}{text}" for label, text in pairs)
            return (" + " if is_number else " ").join(text for _, text in pairs)

        return combine([cells[n] for n in positions], join)

    return {name: cells[at[0]] if len(at) == 1 else joined(name, at) for name, at in places.items()}


def _unpivot(table: RawTable, groups: list[Group], cells: Mapping[int, Column], block: Block, spec: Spec) -> RawTable:
    """The block's rows, once for each group."""
    count = len(table.rows)
    nth = np.repeat(np.arange(len(groups), dtype=np.int32), count)
    columns = {name: Column(one.texts, np.tile(one.positions, len(groups))) for name, one in table.columns.items()}
    blank, headers = Column.constant("", count), {}
    for name, at in {name: at for group in groups for name, at in group.places.items()}.items():
        columns[name] = concat([cells[one.places[name][0]] if name in one.places else blank for one in groups])
        # One header stands for every group's, so that the sheets of different days are converted together.
        headers[name] = _with_unit(name, literal_part(spec.source.columns[name][0]), at[0], block, spec)
    taken = {name: name for group in groups for name in group.values}
    columns |= {name: Column.of([group.values.get(name, "") for group in groups], nth) for name in taken}
    columns[ACROSS] = Column.of([block.header.label(min(min(group.places.values()))) for group in groups], nth)
    columns[IS_TOTAL] = Column.of(["yes" if group.is_total else "" for group in groups], nth)
    return replace(
        table,
        columns=columns,
        rows=np.tile(table.rows, len(groups)),
        headers=table.headers | taken | headers,
        written=table.written | dict.fromkeys(headers, ""),
        across=tuple(headers),
    )


def _fill_merged(cells: dict[int, Column], grid: Grid, header: Header, used: Mapping[int, str], spec: Spec) -> None:
    below, source = header.row + 1, spec.source
    positions: dict[int, np.ndarray] = {}
    for (top, left), (bottom, _) in grid.merged:
        if left not in used or not below <= top < min(bottom, below + len(cells[left].positions)):
            continue
        name, column = used[left], cells[left]
        first = column.positions[top - below]
        if spec.fields.get(name) == "number" and name not in _SAME_FOR_EACH_ROW:
            if name not in source.merged and re.search(r"\d", column.texts[first].as_py()):
                place = {"where": grid.where, "row": top + grid.first_row, "header": header.cells[left]}
                raise DataError("merged_quantity", column=name, **place)
            if source.merged.get(name) == "total":
                continue
        if left not in positions:
            positions[left] = column.positions.copy()
        positions[left][top - below : bottom - below + 1] = first
    cells |= {n: Column(cells[n].texts, filled) for n, filled in positions.items()}


def _headings(cells: Mapping[int, Column], block: Block, spec: Spec) -> tuple[dict[str, Column], np.ndarray]:
    """What the rows with one cell filled say of the rows under them, and which rows those are."""
    patterns = spec.source.take["heading"]
    filled = np.array([~column.equals("") for column in cells.values()])
    columns = list(cells.values())
    # The first heading may be above the header.
    found = [first_values(patterns, [cell for row in block.titles[:1] for cell in row if cell], spec)]
    is_heading = np.zeros(filled.shape[1], dtype=bool)
    for row in np.flatnonzero(filled.sum(axis=0) == 1).tolist():
        if values := first_values(patterns, [columns[filled[:, row].argmax()].at(row)], spec):
            found.append(found[-1] | values)
            is_heading[row] = True
    nth = np.cumsum(is_heading, dtype=np.int32)
    return {name: Column.of([one.get(name, "") for one in found], nth) for name in found[-1]}, is_heading


def _has_its_values(
    given: Mapping[str, Column], cells: Mapping[int, Column], used: Mapping[int, str], block: Block, spec: Spec
) -> bool:
    """Whether `take` found all that it names. If not, that is an error unless the block is a form not yet filled in."""
    for place, patterns in spec.source.take.items():
        if lacking := [name for name in fields_in(patterns, spec.fields) if name not in given]:
            entries = (
                cells[n] for n, name in used.items() if spec.fields.get(name) in ("number", "instant") or name == "text"
            )
            if all(column.matches(f"{NOTHING}|0|#.*").all() for column in entries):
                return False
            raise DataError("not_taken", where=block.grid.where, place=place, pattern=patterns[0], column=lacking[0])
    return True
