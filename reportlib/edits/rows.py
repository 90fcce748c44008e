"""Corrections of source rows. They are applied before the first figure is computed, in every week that has the row."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import pandas as pd

from reportlib.definitions.tables import TABLES, TableName
from reportlib.edits.basis import confirmation_code
from reportlib.edits.cells import Row, as_value, column_name, day_of, differing, matching, problem, row_at
from reportlib.edits.files import read_entries
from reportlib.edits.schema import RowEdit
from reportlib.edits.set_aside import (
    FAULTY_VALUE,
    as_written,
    refuse_if_still_faulty,
    rows_as_read,
    set_aside_at,
    still_faulty,
)
from reportlib.errors import Refusal
from reportlib.i18n import Language, catalog, join_words
from reportlib.outputs import ReportStore
from reportlib.report import RowCorrection
from reportlib.settings import Site
from reportlib.snapshot import Snapshot
from reportlib.sources.corrected import with_tables
from reportlib.sources.wording import table_name

say = catalog(__file__)

_Tables = dict[TableName, pd.DataFrame]
_COPIES = "copies"  # among a row's values: how many rows of the source are just like it
_PARTS = [(part, whole) for part in ("good_qty", "rejected_qty") for whole in ("produced_qty", "inspected_qty")]


@dataclass(frozen=True)
class StoredRowEdit:
    edit: RowEdit
    digest: str
    week: str
    made_against: Row  # empty until it has been applied once
    confirmed: frozenset[str] = frozenset()


def read_row_edits(store: ReportStore, scope_id: str) -> list[StoredRowEdit]:
    """Those of every week, oldest first."""
    found = []
    for report_id in store.edited_reports(scope_id):
        week = read_entries(store, report_id, "rows")
        records = week.state.removed | week.state.edits
        for digest, edit in week.entries.items():
            assert isinstance(edit, RowEdit)
            then = records[digest].basis if digest in records else {}
            found.append(StoredRowEdit(edit, digest, str(report_id.week), then, week.confirmed))
    return found


def correct_rows(source: Snapshot, edits: Sequence[StoredRowEdit], site: Site) -> Snapshot:
    """The snapshot with the edits applied, and with what became of each. Rows are always matched as they were read."""
    kept, set_aside, outcomes = _corrected(source, edits, site.language)
    result = with_tables(source, kept, set_aside, site) if kept else source
    beyond = _corrected(replace(source, tables=source.beyond, set_aside={}), edits, site.language)[0]
    changed = {str(name): rows.reset_index(drop=True) for name, rows in beyond.items()}
    return replace(result, corrections=tuple(outcomes), beyond={**source.beyond, **changed})


def _corrected(
    source: Snapshot, edits: Sequence[StoredRowEdit], language: Language
) -> tuple[_Tables, _Tables, list[RowCorrection]]:
    """The tables that change, their rows that are still set aside, and what became of each edit."""
    outcomes = []
    tables: _Tables = {}
    applied: dict[TableName, dict[int, RowEdit]] = {}  # by position
    for stored in edits:
        edit, is_own, row, code, why = stored.edit, stored.week == str(source.week), None, "", ""
        corrected: Row = {}
        try:
            position, row = find_row(source, edit)
            if moved := _moved(stored.made_against, row):
                if not is_own and _is_fixed_at_source(edit, source, position):
                    continue
                code = confirmation_code(stored.digest, stored.made_against, row)
                if code not in stored.confirmed:
                    raise moved
            tables[edit.table] = with_edit(source, position, edit, tables.get(edit.table))
            applied.setdefault(edit.table, {})[position] = edit
            corrected = row_at(tables[edit.table], position)
        except Refusal as refusal:
            if not is_own and row is None and (edit.leave_out or not _is_covered(stored, source)):
                continue
            why = refusal.words[language]
        then = (stored.made_against if why else row) or {}
        day = day_of(edit.table, corrected if FAULTY_VALUE in then and corrected else row or then)
        outcome = RowCorrection(
            digest=stored.digest,
            week=stored.week,
            text=_describe(stored, then, why, language),
            recent=is_own or day is None or day >= (source.week - 1).first_day,
            made_against=then,
            problem=why,
            code=code if why else "",
        )
        outcomes.append(outcome)
    return *_with_rows(source, tables, applied), outcomes


def _with_rows(
    source: Snapshot, tables: _Tables, applied: dict[TableName, dict[int, RowEdit]]
) -> tuple[_Tables, _Tables]:
    """Without the rows that were left out, or were set aside and not corrected."""
    kept, set_aside = {}, {}
    for name, edits in applied.items():
        kept[name] = tables[name].drop(index=[position for position in edits if edits[position].leave_out])
        if name in source.set_aside:
            faulty = source.set_aside[name].set_axis(tables[name].index[len(source.tables[name]) :])
            if len(faulty := still_faulty(faulty[~faulty.index.isin(edits)], kept[name])):
                kept[name], set_aside[name] = kept[name].drop(index=faulty.index), faulty.reset_index(drop=True)
    return kept, set_aside


def find_row(source: Snapshot, edit: RowEdit) -> tuple[int, Row]:
    """The row's position and its values. Of several equal rows, the edit changes one."""
    table = rows_as_read(source, edit.table) if edit.table in source.tables else None
    if table is None or not (positions := matching(table, edit.where)):
        raise problem("row_missing", {})
    if others := differing(table, positions):
        raise problem("row_several", {}, count=len(positions), column=others[0])
    written = as_written(set_aside_at(source, edit.table, positions[-1]))
    return positions[-1], row_at(table, positions[-1]) | {_COPIES: str(len(positions))} | written


def with_edit(source: Snapshot, position: int, edit: RowEdit, table: pd.DataFrame | None = None) -> pd.DataFrame:
    """The rows as read, or `table`, with that row's values corrected. A row that would be set aside is refused."""
    table, schema = (rows_as_read(source, edit.table) if table is None else table).copy(deep=False), TABLES[edit.table]
    if edit.leave_out:
        return table
    for column, text in edit.set.items():
        value = as_value(table, column, text)
        is_needed = column in schema.required and column != "delivered_date"  # that is blank while an order is open
        if (isinstance(value, float) and value < 0) or (is_needed and not text.strip()):
            raise problem("row_bad_value", {"column": column}, value=text)
        values = table[column]
        if isinstance(values.dtype, pd.CategoricalDtype) and value not in values.cat.categories:
            values = values.cat.add_categories([value])
        table[column] = values.mask(pd.RangeIndex(len(table)) == position, value)
    row = table.iloc[position]
    for part, whole in _PARTS:
        if part in row and whole in row and row[part] > row[whole]:
            raise problem("row_above", {"part": part, "whole": whole})
    if schema.has_duration and row["end"] < row["start"]:
        raise problem("row_ends_early", {})
    if schema.has_duration and "minutes" in table:  # a site's own metric uses it
        table["minutes"] = (table["end"] - table["start"]).dt.total_seconds() / 60
    if (faulty := set_aside_at(source, edit.table, position)) is not None:
        refuse_if_still_faulty(faulty, edit, row_at(table, position))
    return table


def _moved(then: Row, now: Row) -> Refusal | None:
    column = next((column for column in then if now.get(column, then[column]) != then[column]), None)
    return (
        problem("row_moved", {"column": column}, then=then[column] or "—", now=now[column] or "—") if column else None
    )


def _is_fixed_at_source(edit: RowEdit, source: Snapshot, position: int) -> bool:
    return not edit.leave_out and position in matching(source.tables[edit.table], edit.set)


def _is_covered(stored: StoredRowEdit, source: Snapshot) -> bool:
    """Whether the row would be in this snapshot if the source still had it."""
    day, days = day_of(stored.edit.table, stored.made_against), source.coverage.get(stored.edit.table)
    return bool(day and days and days[0] <= day <= days[1])


def _describe(stored: StoredRowEdit, then: Row, why: str, language: Language) -> str:
    edit = stored.edit
    row = " · ".join(filter(None, edit.where.values()))
    subject = {"table": table_name(edit.table, language), "row": row}
    if why:
        return say(language, "row_not_applied", week=stored.week, problem=why, **subject)
    changes = [
        say(language, "row_set", column=column_name(column, language), then=then[column] or "—", now=text or "—")
        for column, text in edit.set.items()
    ]
    change = join_words(changes, language) if changes else say(language, "row_left_out")
    if changes and FAULTY_VALUE in then:
        change = say(language, "row_counted", change=change)
    return say(language, "row_applied", change=change, reason=edit.reason, **subject)
