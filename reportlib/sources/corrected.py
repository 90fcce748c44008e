"""A snapshot whose rows were corrected after reading, with the notes that reading those rows would have given."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np
import pandas as pd

from reportlib.definitions.tables import TABLES, TableName
from reportlib.report import QualityNote
from reportlib.settings import Site
from reportlib.snapshot import Snapshot, production_days, window
from reportlib.sources.gaps import gap_notes
from reportlib.sources.row_notes import set_aside_notes
from reportlib.sources.rows import Rows
from reportlib.sources.tables import last_day, take_rows


def with_tables(
    source: Snapshot, tables: Mapping[TableName, pd.DataFrame], set_aside: Mapping[TableName, pd.DataFrame], site: Site
) -> Snapshot:
    """With these tables in place of its own, and these as the rows of each that are still set aside."""
    week, changed, coverage = source.week, dict(source.tables), dict(source.coverage)
    for name, table in tables.items():
        days = _days(name, table, site)
        inside = days.between(pd.Timestamp(window(week)[0]), pd.Timestamp(last_day(name, week)))
        was_there = table.index < len(source.tables[name])  # a snapshot has some readings and stops beyond its weeks
        kept = table[inside | was_there | ("reading" in table)].sort_values(TABLES[name].dated_by, kind="stable")
        changed[name] = take_rows(kept, np.arange(len(kept)))
        if added := [day.date() for day in days[inside & ~was_there] if day.date() <= week.last_day]:
            coverage[name] = min(span := [*added, *coverage.get(name, ())]), max(span)
    others = {name: rows for name, rows in source.set_aside.items() if name not in tables}
    result = replace(source, tables=changed, coverage=coverage, set_aside=others | {**set_aside})
    # Reading knew rows that a snapshot lacks, so only the notes that the corrections add or settle are changed.
    before, after = _notes(source, site), _notes(result, site)
    standing = [note for note in source.quality if note in after or note not in before]
    return replace(result, quality=(*standing, *(note for note in after if note not in (*before, *standing))))


def _notes(snapshot: Snapshot, site: Site) -> list[QualityNote]:
    rows, none, notes = {}, pd.DataFrame(), list[QualityNote]()
    for name in (name for name in TABLES if name in snapshot.tables):
        days = _days(name, snapshot.tables[name], site).to_numpy()
        order = np.argsort(days, kind="stable")
        rows[name] = Rows(snapshot.tables[name].take(order), days[order], none, none, none, counted_once=False)
        notes += set_aside_notes(snapshot.set_aside.get(name, none), name, snapshot.week, site.language)
    return [*gap_notes(rows, snapshot.tables, snapshot.coverage, snapshot.week, site), *notes]


def _days(name: TableName, table: pd.DataFrame, site: Site) -> "pd.Series[pd.Timestamp]":
    dates = table[TABLES[name].dated_by]
    return dates if dates.dt.tz is None else production_days(dates, site)
