"""One factory's rows of each source, cleaned once so that any week can be selected quickly."""

from collections.abc import Mapping
from datetime import date, timedelta

import numpy as np
import pandas as pd

from reportlib.definitions.tables import DAY, TABLES, TableName
from reportlib.settings import Site
from reportlib.snapshot import day_start, window
from reportlib.sources.contradictions import on_doubted_days
from reportlib.sources.merging.exports import REPLACED_BY
from reportlib.sources.raw import are_distinct
from reportlib.sources.reading import Reading
from reportlib.sources.records.meters import meter_numbers, with_meter_settings
from reportlib.sources.records.stop_rows import on_each_line
from reportlib.sources.rows import AT, FAULT, HEADER, ROW, UNCOUNTED, VALUE, WHERE, Rows
from reportlib.sources.schema import Spec
from reportlib.sources.values.names import key_for, line_key, rename, usual_spellings
from reportlib.week import Week

_NEIGHBOURS = 3  # readings kept on each side of the window, to tell a reset from one bad reading


def rows_of_factory(readings: Mapping[TableName, Reading], factory: str, site: Site) -> dict[TableName, Rows]:
    """One factory's rows of each table, with any faulty rows that name no factory."""
    ours = {table: reading.of([factory]).rows for table, reading in readings.items()}
    if "downtime" in ours:
        ours["downtime"] = on_each_line(ours["downtime"], ours.get("production"), site)
    meters = site.energy.of(factory)
    spellings = {}
    for column in ("line", "shift", "product", "reason", "customer", "defect", "stage", "unit"):
        having = (rows[column] for rows in ours.values() if column in rows)
        spellings[column] = usual_spellings(having, key_for(column))  # production comes first
    spellings["shift"] |= {key_for("shift")(name): name for name in site.shifts}

    def cleaned(table: TableName) -> Rows:
        rows = ours.pop(table)
        rows = with_meter_settings(rows, meters) if "meter" in rows else rows
        return _clean(_respelled(rows, spellings), readings[table].spec)

    return {table: cleaned(table) for table in readings}


def _respelled(rows: pd.DataFrame, spellings: Mapping[str, Mapping[str, str]]) -> pd.DataFrame:
    def usual(column: str) -> pd.Categorical:
        key = key_for(column)
        return rename(rows[column], lambda name: spellings[column].get(key(name), name))

    return rows.drop(columns="factory").assign(**{column: usual(column) for column in spellings if column in rows})


def _clean(rows: pd.DataFrame, spec: Spec) -> Rows:
    origin = [DAY, WHERE, ROW, *(name for name in ("line", "order_id") if name in rows)]
    current = (rows[REPLACED_BY] == "").to_numpy()
    valid = (rows[FAULT] == "").to_numpy()
    set_aside = rows[current & ~valid]
    replaced = rows.loc[~current, [DAY, WHERE, REPLACED_BY]]

    given = [name for name in spec.schema.kept_if_given if (rows[name] != "").any()]
    columns = [*spec.schema.kept, *given, *(name for name in (*spec.of_kind("number"), "work_order") if name in rows)]
    rows = rows.drop(columns=[FAULT, HEADER, VALUE, REPLACED_BY])[current & valid]
    ranks = _ranks(rows, [DAY, *(name for name in columns if name in rows), AT])
    order = np.argsort(ranks, kind="stable")
    duplicates = np.zeros(len(rows), dtype=bool)
    duplicates[order[1:]] = np.diff(ranks[order]) == 0
    del ranks
    if "timed" in rows and not rows["timed"].all():  # equal stops with no clock time can all be real
        columns.append("timed")
        duplicates = duplicates & rows["timed"].to_numpy()
    repeated = rows.loc[duplicates, origin]
    # Equal lots, shipments and defects can all be real. An equal stop, reading or note is a duplicate.
    counted_once = spec.schema.repeats == "drop" or "reading" in rows
    if counted_once:
        order = order[~(duplicates & rows["reading"].notna().to_numpy() if "reading" in rows else duplicates)[order]]
    rows = _identified(rows.take(np.sort(order))) if "id" in columns else rows[[DAY, *columns]].take(order)
    table = rows[columns].reset_index(drop=True)
    return Rows(table, rows[DAY].to_numpy(), set_aside, replaced, repeated, counted_once)


def _ranks(rows: pd.DataFrame, columns: list[str]) -> np.ndarray:
    """Numbers that sort rows by content, not by file order. Of two readings at one time, the old meter's is first."""
    ranks = np.zeros(len(rows), dtype=np.int64)
    for nth, name in enumerate(columns):
        values = -rows[name] if name == "reading" else rows[name]
        if nth and values.equals(rows[columns[0]]):
            continue
        if isinstance(values.dtype, pd.CategoricalDtype):
            codes, distinct = values.cat.codes.to_numpy(), values.cat.categories
        elif nth and are_distinct(ranks):  # then the other columns change no row's place
            break
        else:
            codes, distinct = pd.factorize(values, sort=True, use_na_sentinel=False, size_hint=1024)
        if (int(ranks.max(initial=0)) + 1) * len(distinct) >= 2**63:
            ranks = pd.factorize(ranks, sort=True)[0]
        ranks *= len(distinct)
        ranks += codes
    return ranks


def _identified(notes: pd.DataFrame) -> pd.DataFrame:
    """Each note with an id of its own. A made id depends only on the note, so it is the same in every export."""
    given = notes["id"] if "id" in notes else pd.Series("", notes.index, dtype="str")
    notes = notes.assign(id=given, _length=given.str.len()).sort_values([DAY, "_length", "id"], kind="stable")
    lacking = (notes["id"] == "") | notes["id"].duplicated()
    if lacking.any():
        unnamed = notes[lacking]
        content = unnamed[["shift", "text"]].assign(line=rename(unnamed["line"], line_key))
        hashes = pd.util.hash_pandas_object(content, index=False) % 16**6
        stem = unnamed["id"].replace("", "N").str.cat(unnamed["date"].dt.strftime("%y%m%d"), sep="-")
        made = stem.str.cat(hashes.map("{:06x}".format), sep="-")
        nth = made.groupby(made).cumcount()
        notes.loc[lacking, "id"] = made.where(nth == 0, made + "-" + (nth + 1).astype("str"))
    return notes


def cut(rows: Rows, table: TableName, week: Week, site: Site) -> pd.DataFrame:
    """The rows that a week's snapshot holds."""
    first, last = window(week)[0], last_day(table, week)
    span = rows.between(first, last)
    positions = np.arange(span.start, span.stop)
    if TABLES[table].has_duration:
        running = ~(rows.table["end"].iloc[: span.start] <= day_start(first, site))
        positions = np.concatenate([np.flatnonzero(running), positions])
    elif "reading" in rows.table:
        lines = meter_numbers(rows.table)
        before = span.start - 1 - _first_few(lines[: span.start][::-1])[::-1]
        positions = np.concatenate([before, positions, span.stop + _first_few(lines[span.stop :])])
    return take_rows(rows.table, positions)


def cut_set_aside(rows: Rows, table: TableName, week: Week, site: Site) -> pd.DataFrame:
    """The faulty rows that a snapshot holds: those of its days or of none, and later ones that put it in doubt."""
    faulty = rows.set_aside[~rows.set_aside[FAULT].isin(UNCOUNTED)]
    beyond = (faulty[DAY] < pd.Timestamp(window(week)[0])) | (faulty[DAY] > pd.Timestamp(last_day(table, week)))
    beyond &= ~faulty.index.isin(on_doubted_days(faulty[beyond], week, site).index)
    columns = [*rows.table, DAY, WHERE, ROW, FAULT, HEADER, VALUE]
    return take_rows(faulty[columns], np.flatnonzero(~beyond))


def cut_beyond(rows: Rows, week: Week) -> pd.DataFrame:
    """The rows outside a snapshot's weeks that show whether its work orders ran on: theirs, and the nearest ones."""
    first, last, faulty = window(week)[0], week.last_day, rows.set_aside
    span = rows.between(first, last)
    orders = rows.table["work_order"].iloc[span].replace("", None).dropna().unique()
    is_needed = rows.table["work_order"].isin(orders).to_numpy(copy=True)
    is_needed[max(span.start - 1, 0) : span.stop + 1] = True
    is_needed[span] = False
    is_later = (faulty[DAY] > pd.Timestamp(last)) & faulty["work_order"].isin(orders) & ~faulty[FAULT].isin(UNCOUNTED)
    found = pd.concat([rows.table[is_needed], faulty.loc[is_later, rows.table.columns]])
    return take_rows(found, np.arange(len(found)))


def last_day(table: TableName, week: Week) -> date:
    return week.last_day + timedelta(days=TABLES[table].days_ahead)


def take_rows(table: pd.DataFrame, rows: np.ndarray) -> pd.DataFrame:
    """These rows, numbered from 0, with only the names that they use."""
    columns = {name: column.array.take(rows) for name, column in table.items()}
    used = {name: _used(names) for name, names in columns.items() if isinstance(names, pd.Categorical)}
    return pd.DataFrame(columns | used, copy=False)


def _first_few(lines: np.ndarray) -> np.ndarray:
    """The positions of each meter's first few rows."""
    order = np.argsort(lines, kind="stable")
    rank = np.arange(len(lines)) - np.searchsorted(lines[order], lines[order])
    return np.sort(order[rank < _NEIGHBOURS])


def _used(names: pd.Categorical) -> pd.Categorical:
    """Without the categories that only other weeks have. pandas' own method sorts, which is slow."""
    used = np.bincount(names.codes, minlength=len(names.categories)) > 0
    if used.all():
        return names
    return pd.Categorical.from_codes((np.cumsum(used) - 1)[names.codes], names.categories[used], validate=False)
