"""Every table as additive measures on one set of keys, so that any metric can be summed over any slice."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

import pandas as pd

from reportlib.metrics.definitions import Definition, definitions
from reportlib.metrics.downtime import days_with_known_stops, days_without_stops, downtime_facts
from reportlib.metrics.energy import energy_facts
from reportlib.metrics.fact_table import NAMES, FactTable
from reportlib.metrics.orders import blank_quantity_notes, gather_orders
from reportlib.metrics.own import own_facts
from reportlib.metrics.production import blank_cell_notes, production_facts
from reportlib.metrics.slots import Slots
from reportlib.metrics.stops import classified_stops, open_stop_notes, stop_pieces
from reportlib.report import QualityNote
from reportlib.settings import Site
from reportlib.snapshot import Snapshot
from reportlib.week import Week

_ORDER_MEASURES = ("orders_due", "orders_on_time", "orders_counted", "orders_in_full", "ordered", "delivered")


@dataclass(frozen=True, eq=False)
class Facts:
    """`table` is sorted by date and ends with the week. Keys repeat: sum them with `table.sums`.

    Keys: date, week (its Monday), line, shift, product; a name is "" where its table does not know it.
    Measures are NaN where unknown, and absent where the site lacks their inputs:

    production  produced; produced_to_plan, planned; good, inspected; scheduled_minutes; ideal_minutes
    downtime    unplanned_minutes, planned_stop_minutes; both 0 on a covered day with no stop
    both        loading_minutes (scheduled less planned stops), running_minutes, and timed_minutes (running time of
                the rows that have an ideal cycle)
    energy      kwh; kwh_estimated, above 0 where use was interpolated over a gap or a reset
    orders      orders_on_time, orders_due; orders_in_full, orders_counted; delivered, ordered; all on the due date
    own metrics <key>.numerator, <key>.denominator
    """

    week: Week
    definitions: dict[str, Definition]  # those that this site's tables and columns allow
    table: FactTable
    stops: pd.DataFrame | None  # line, start, end, reason, planned, open
    unplanned: pd.DataFrame | None  # unplanned stops by shift, overlaps once: date, shift, line, reason, stop, minutes
    orders: pd.DataFrame | None  # see gather_orders; includes those due next week
    quality: tuple[QualityNote, ...]  # the snapshot's notes and this step's, each with the metrics that it touches

    def between(self, first: date, last: date) -> pd.DataFrame:
        return self.table.frame.iloc[self.table.rows(first, last)]


def detail(facts: Facts, key: str, first: date, last: date, by: Sequence[str], line: str | None = None) -> pd.DataFrame:
    """A metric's value and the sums behind it, for each value of the keys in `by` that has one."""
    keys = list(dict.fromkeys([*by, *(["line"] if line else [])]))
    definition, sums = facts.definitions[key], facts.table.sums(first, last, keys)
    table = pd.DataFrame(sums.groups, columns=keys).assign(**sums.measures, value=definition.value(sums.measures))
    table = table[table["line"] == line] if line else table
    table = table.astype({name: "datetime64[us]" for name in by if name not in NAMES})
    return table.reindex(columns=[*by, *definition.measures, "value"]).dropna(subset="value").reset_index(drop=True)


def build_facts(snapshot: Snapshot, site: Site) -> Facts:
    tables, week = snapshot.tables, snapshot.week
    slots = Slots.up_to(week, site)
    parts: dict[str, pd.DataFrame] = {}
    notes = list(snapshot.quality)
    stops = unplanned = orders = stop_days = None

    if "downtime" in tables:
        stops = classified_stops(snapshot, site)
        unplanned, stopped = stop_pieces(stops[~stops["planned"]], slots), stop_pieces(stops, slots)
        stop_days = days_with_known_stops(snapshot, stopped)
        notes += open_stop_notes(stops, site)
    if "production" in tables:
        parts["production"] = production_facts(tables["production"], stop_days, site)
        notes += blank_cell_notes(tables["production"], week, site)
    if unplanned is not None and stop_days is not None:
        parts["downtime"] = downtime_facts(unplanned, stopped, parts.get("production"))
        if "production" not in parts:
            parts["no stops"] = days_without_stops(stop_days, tables["downtime"])
    if "energy" in tables:
        parts["energy"], meter_notes = energy_facts(tables["energy"], slots, site)
        notes += meter_notes
    if "orders" in tables:
        orders = gather_orders(tables["orders"], week, site)
        notes += blank_quantity_notes(orders, week, site)
        measures = [name for name in _ORDER_MEASURES if name in orders]
        parts["orders"] = orders[["due_date", "product", *measures]].rename(columns={"due_date": "date"})

    table = FactTable.stack([*parts.values(), *own_facts(snapshot, parts.get("energy"), site)], week)
    down = {note.source for note in snapshot.unavailable}
    allowed = {
        key: definition
        for key, definition in definitions(site).items()
        if set(definition.measures) <= set(table.frame)
        or (down & set(definition.tables) and _has(definition, snapshot, down))
    }
    return Facts(
        week,
        allowed,
        table,
        stops,
        unplanned,
        orders,
        tuple(_with_affected_metrics(note, allowed, week) for note in notes),
    )


def _has(definition: Definition, snapshot: Snapshot, down: set[str]) -> bool:
    return set(definition.tables) <= down | set(snapshot.tables)


def _with_affected_metrics(note: QualityNote, allowed: dict[str, Definition], week: Week) -> QualityNote:
    if note.days and max(note.days) < (week - 1).monday:
        return note  # too far back to touch this week's figures or their change
    touched = note.metrics or [key for key, definition in allowed.items() if note.source in definition.tables]
    return note.model_copy(update={"metrics": tuple(key for key in touched if key in allowed)})
