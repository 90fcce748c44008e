"""A site's sources, read once for a range of weeks. Each week's snapshot is taken from them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date, datetime
from functools import partial

import numpy as np
import pandas as pd
import pyarrow as pa

from reportlib.definitions.tables import TABLES, TableName
from reportlib.errors import InputError
from reportlib.report import Doubt, QualityNote
from reportlib.settings import Project, Site
from reportlib.snapshot import Snapshot, window
from reportlib.sources.contradictions import contradictions
from reportlib.sources.deliveries import with_deliveries
from reportlib.sources.gaps import gap_notes, line_notes, unfinished_notes
from reportlib.sources.reading import Leftover, Reading, read_sources
from reportlib.sources.row_notes import row_notes, unread_order_doubts
from reportlib.sources.rows import FAULT, UNCOUNTED, Rows
from reportlib.sources.servers.live import Request, SourceDown
from reportlib.sources.tables import cut, cut_beyond, cut_set_aside, rows_of_factory
from reportlib.sources.values.names import line_key
from reportlib.sources.wording import name_some, say, table_name
from reportlib.week import Week


@dataclass(frozen=True)
class LoadedSources:
    site: Site
    factories: Mapping[str, Mapping[TableName, Rows]]
    days: Mapping[TableName, np.ndarray]  # on which each source has a row, for any factory
    live: frozenset[TableName]
    down: tuple[QualityNote, ...]
    names_seen: tuple[str, ...]  # the factories that the sources name
    customers: tuple[str, ...]  # of any factory, so that each can be masked in what a model reads
    doubts: tuple[Doubt, ...] = ()
    people: tuple[str, ...] = ()  # likewise to be masked
    leftovers: Mapping[TableName, tuple[Leftover, ...]] = field(default_factory=dict)
    origins: frozenset[str] = frozenset()  # each file or sheet that was read

    def snapshot(self, factory_name: str, week: Week, now: datetime | None = None) -> Snapshot:
        """`now` is given on a scheduled run only. Otherwise the clock plays no part."""
        self.require(factory_name)
        rows, site, week = self.factories[factory_name], self.site, self.site.aligned(week)
        tables: dict[str, pd.DataFrame] = {table: cut(share, table, week, site) for table, share in rows.items()}
        doubts = [one for one in self.doubts if not one.factory or line_key(one.factory) == line_key(factory_name)]
        doubts += self._join_deliveries(tables, rows, week)
        coverage: dict[str, tuple[date, date]] = {
            table: span for table in rows if (span := self._coverage(table, rows[table], week))
        }
        unfinished = list(unfinished_notes(rows, week, site, now)) if now else []
        said = {(note.source, day) for note in unfinished for day in note.days}
        gaps = [
            note
            for note in gap_notes(rows, tables, coverage, week, site)
            if not note.days or any((note.source, day) not in said for day in note.days)
        ]
        on_rows = [note for table, share in rows.items() for note in row_notes(share, table, week, site.language)]
        notes = (*self.down, *unfinished, *gaps, *line_notes(rows, factory_name, week, site), *on_rows)
        set_aside: dict[str, pd.DataFrame] = {}
        for table, share in (pair for pair in rows.items() if len(pair[1].set_aside)):
            if not self._can_restore(table):
                doubts += contradictions(share.set_aside, table, week, site, in_review=False)
            elif len(part := cut_set_aside(share, table, week, site)):
                set_aside[table] = part  # these may yet be corrected, so they are asked about later
        return Snapshot(
            factory_name,
            week,
            tables,
            coverage,
            notes,
            self.customers,
            tuple(doubts),
            people=self.people,
            set_aside=set_aside,
            beyond={table: cut_beyond(share, week) for table, share in rows.items() if _has_work_orders(share)},
        )

    def _can_restore(self, table: TableName) -> bool:
        """Whether a row stands alone. One that is joined to another table, or is a total to date, does not."""
        joined = {
            name for key, one in TABLES.items() if one.completed_by in self.days for name in (key, one.completed_by)
        }
        is_total = any(source.running_totals for source in self.site.sources.get(table, ()))
        return table not in joined and not is_total and "text" not in TABLES[table].columns

    def _join_deliveries(
        self, tables: dict[str, pd.DataFrame], rows: Mapping[TableName, Rows], week: Week
    ) -> list[Doubt]:
        tables.pop("deliveries", None)
        language = self.site.language

        def doubt(key: str, day: date | None = None, **values: str) -> Doubt:
            words = partial(say, language, **values)
            return Doubt.worded(words, key, has_advice=False, source="orders", first=day, last=day)

        if "orders" not in tables or "deliveries" not in rows:
            return [doubt("no_deliveries") for note in self.down if note.source == "deliveries"]
        shipped, faulty = rows["deliveries"].table, rows["deliveries"].set_aside
        tables["orders"], unclear = with_deliveries(
            tables["orders"], shipped, faulty["order_id"][~faulty[FAULT].isin(UNCOUNTED)]
        )
        waiting = tables["orders"]["due_date"][tables["orders"]["delivered_date"].isna()]
        if (
            waiting.between(str(week.first_day), str(week.last_day)).any()
            and not shipped["delivered_date"].ge(str(week.first_day)).any()
        ):
            return [doubt("old_deliveries", week.first_day).model_copy(update={"last": None})]
        return unread_order_doubts(cut_set_aside(rows["orders"], "orders", week, self.site), language) + [
            doubt("unplaced_delivery", day.date(), orders=name_some(ids.unique(), language, 3))
            for day, ids in unclear["order_id"].groupby(pd.DatetimeIndex(unclear["due_date"]))
        ]

    def require(self, factory_name: str) -> None:
        """Raise InputError if no source names this factory, which is a mistake in the settings."""
        known = {line_key(name) for name in self.names_seen}
        if known and line_key(factory_name) not in known and not self.down:
            language = self.site.language
            found = name_some(self.names_seen, language, 12)
            raise InputError(say(language, "error.no_factory", factory=factory_name, found=found))

    def _coverage(self, table: TableName, rows: Rows, week: Week) -> tuple[date, date] | None:
        days, (first, last) = self.days[table], window(week)
        if table in self.live:  # what a server gave beyond this week's own request must not show
            days = rows.days[rows.between(first, last)]
        elif TABLES[table].is_reference:  # one factory's export may be older than another's
            days = rows.days
        if not len(days):
            return None
        begins, ends = (day.astype("datetime64[D]").item() for day in (days[0], days[-1]))
        span = max(begins, first), min(ends, week.last_day)
        return span if span[0] <= span[1] else None


def load_sources(
    project: Project, first: Week, last: Week, factories: list[str], frames: Mapping[str, pd.DataFrame] | None = None
) -> LoadedSources:
    """Read every source, for these weeks and the factories with these names. `frames` replace sources."""
    request = Request.covering(project.site.aligned(first), project.site.aligned(last), factories)
    loaded = assemble(read_sources(project, request, frames or {}), factories, project.site)
    pa.default_memory_pool().release_unused()  # the other factories' rows
    return loaded


def assemble(results: Mapping[TableName, Reading | SourceDown], factories: list[str], site: Site) -> LoadedSources:
    readings = {table: result for table, result in results.items() if isinstance(result, Reading)}
    return LoadedSources(
        site,
        {name: rows_of_factory(readings, name, site) for name in factories},
        {table: reading.days for table, reading in readings.items()},
        live=frozenset(table for table, reading in readings.items() if reading.live),
        down=tuple(down_note(table, one, site) for table, one in results.items() if isinstance(one, SourceDown)),
        names_seen=_in_order(reading.factories for reading in readings.values()),
        customers=_in_order(reading.customers for reading in readings.values()),
        doubts=tuple(doubt for reading in readings.values() for doubt in reading.doubts),
        people=_in_order(reading.people for reading in readings.values()),
        leftovers={table: reading.left for table, reading in readings.items()},
        origins=frozenset(origin for reading in readings.values() for origin in reading.origins),
    )


def _has_work_orders(rows: Rows) -> bool:
    return {"work_order", "planned_qty", "produced_qty"} <= set(rows.table)


def _in_order(names: Iterable[frozenset[str]]) -> tuple[str, ...]:
    return tuple(sorted({name for some in names for name in some if name}))


def down_note(table: TableName, down: SourceDown, site: Site) -> QualityNote:
    why = say(site.language, f"down.{down.reason}", status=down.status)
    why = say(site.language, "down.because", what=why, why=down.why) if down.why else why
    message = say(site.language, "unavailable", table=table_name(table, site.language), why=why)
    return QualityNote(source=table, kind="unavailable", message=message)
