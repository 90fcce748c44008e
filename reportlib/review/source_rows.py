"""Finding a source row in the panel, and the form that corrects it."""

from dataclasses import dataclass
from datetime import date

import pandas as pd

from reportlib.definitions.tables import DAY, TABLES, TableName
from reportlib.edits.cells import Row, differing, identity, key_columns, matching, row_at
from reportlib.edits.files import Edit
from reportlib.edits.schema import RowEdit
from reportlib.edits.set_aside import rows_as_read, set_aside_at
from reportlib.edits.writing import Changes
from reportlib.errors import Refusal
from reportlib.i18n import Language, catalog
from reportlib.review.entries import listed
from reportlib.review.forms import Form, Values, require
from reportlib.snapshot import Snapshot
from reportlib.sources.row_notes import describe_faults

say = catalog(__file__)

_MOST_LISTED = 40


@dataclass(frozen=True)
class RowList:
    table: TableName
    tables: list[TableName]  # those that can be corrected
    lines: list[str]
    columns: list[str]
    rows: dict[int, Row]  # by position
    total: int


def list_rows(source: Snapshot, table: str, day: str, line: str) -> RowList | None:
    """The rows of one day, or else of the week. None if there is no table of figures."""
    tables = [name for name in TABLES if name in source.tables and "text" not in TABLES[name].columns]
    if not tables:
        return None
    name = next((name for name in tables if name == table), tables[0])
    frame = source.tables[name].reset_index(drop=True)
    first, last = (date.fromisoformat(day),) * 2 if day else (source.week.first_day, source.week.last_day)
    days = frame[TABLES[name].dated_by].dt.tz_localize(None).dt.normalize()
    found = frame[days.between(pd.Timestamp(first), pd.Timestamp(last))]
    lines = list(filter(None, frame["line"].unique())) if "line" in frame else []
    found = found[found["line"] == line] if line in lines else found
    rows = {int(position): row_at(frame, position) for position in found.index[:_MOST_LISTED]}
    columns = [str(column) for column in frame if any(row[str(column)] for row in rows.values())]
    return RowList(name, tables, lines, columns, rows, len(found))


def list_set_aside(source: Snapshot, language: Language) -> list[tuple[TableName, int, str]]:
    """The table, position and fault of the rows that reading set aside: the undated ones, and then the latest."""
    found = []
    for name in (name for name in TABLES if name in source.set_aside):
        rows = source.set_aside[name].sort_values(DAY, ascending=False, na_position="first").head(_MOST_LISTED)
        positions = (len(source.tables[name]) + number for number in rows.index)
        found += [(name, *each) for each in zip(positions, describe_faults(rows, language), strict=True)]
    return found


def pick_row(source: Snapshot, table: TableName, position: int, edits: list[Edit]) -> Row:
    """How the row is named: as this week's edit of it names it, if there is one."""
    for edit in edits:
        if (
            isinstance(value := edit.value, RowEdit)
            and value.table == table
            and position in _positions(source, table, value.where)
        ):
            return value.where
    return identity(table, rows_as_read(source, table), position)


def row_form(source: Snapshot, table: TableName, where: Row, edits: dict[str, Edit]) -> Form | None:
    """None if the source has no longer just that row."""
    positions = _positions(source, table, where)
    if not positions or differing(frame := rows_as_read(source, table), positions):
        return None
    about = {"table": table, "where": where}
    key = f"rows.{RowEdit(table=table, where=where, leave_out=True, reason='-').name}"
    written = edits[key].plain if key in edits else {}
    keys = set(key_columns(table, frame)) - {"start", "due_date"}  # these date a row, and are also figures
    if set_aside_at(source, table, positions[0]) is not None:  # any of its cells may be the faulty one
        keys = set()
    read = {c: text for c, text in row_at(frame, positions[0]).items() if c not in keys or c in written.get("set", {})}

    def changes(values: Values) -> Changes:
        require(values, "why")
        changed = {column: text for column in read if (text := values[f"cell.{column}"].strip()) != read[column]}
        if not (changed or values["leave_out"]):
            raise Refusal.of(say, "row_unchanged")
        how = {"leave_out": True} if values["leave_out"] else {"set": changed}
        return listed("rows", about | how | {"reason": values["why"]})

    cells = {f"cell.{column}": written.get("set", {}).get(column, text) for column, text in read.items()}
    initial = cells | {"leave_out": written.get("leave_out", False), "why": written.get("reason", ""), "read": read}
    return Form(key, initial, changes, about=about)


def _positions(source: Snapshot, table: TableName, where: Row) -> list[int]:
    try:
        return matching(rows_as_read(source, table), where)
    except (KeyError, Refusal):  # the edit's flag says what is wrong with it
        return []
