"""Every table as additive measures on one set of keys, so that any metric over any slice is a sum away."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any

import numpy as np
import pandas as pd

from reportlib.errors import InputError
from reportlib.metrics.definitions import Definition, definitions
from reportlib.metrics.energy import energy_cells
from reportlib.metrics.orders import gather_orders
from reportlib.metrics.production import blank_cell_notes, production_cells
from reportlib.metrics.slots import Slots
from reportlib.metrics.stops import classified_stops, open_stop_notes, stop_pieces
from reportlib.report import QualityNote
from reportlib.settings import Site
from reportlib.snapshot import Snapshot, production_days
from reportlib.week import Week

NAMES = ("line", "shift", "product")
KEYS = ("date", "week", *NAMES)
_ORDER_MEASURES = ("orders_due", "orders_on_time", "orders_counted", "orders_in_full", "ordered", "delivered")
_MANY_STOPS = 10  # where a usual week has this many, a week with none is a missing export and not a perfect week


@dataclass(frozen=True, eq=False)
class Facts:
    """`cells` is sorted by date and ends with the week. Keys repeat: sum them with `totals`.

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
    cells: pd.DataFrame
    stops: pd.DataFrame | None  # line, start, end, reason, planned, open
    unplanned: pd.DataFrame | None  # unplanned stops by shift, overlaps once: date, shift, line, reason, stop, minutes
    orders: pd.DataFrame | None  # see gather_orders; includes those due next week
    quality: tuple[QualityNote, ...]  # the snapshot's notes and this step's, each with the metrics that it touches

    def between(self, first: date, last: date) -> pd.DataFrame:
        days = self.cells["date"]
        return self.cells.iloc[days.searchsorted(pd.Timestamp(first)) : days.searchsorted(pd.Timestamp(last), "right")]

    def totals(self, first: date, last: date, by: Sequence[str] = (), line: str | None = None) -> pd.DataFrame:
        """The measures summed over these days: one row, or one for each value of the keys in `by`."""
        cells = self.between(first, last)
        if line is not None:
            cells = cells[cells["line"] == line]
        measures = [name for name in cells if name not in KEYS]
        if not by:
            return cells[measures].sum(min_count=1).to_frame().T
        return cells.groupby(list(by), observed=True)[measures].sum(min_count=1)


def detail(facts: Facts, key: str, first: date, last: date, by: Sequence[str], line: str | None = None) -> pd.DataFrame:
    """A metric's value and the sums behind it, for each value of the keys in `by` that has one."""
    definition, totals = facts.definitions[key], facts.totals(first, last, by, line)
    table = totals.reindex(columns=definition.measures).assign(value=definition.value(totals))
    return table.dropna(subset="value").reset_index(drop=not by)


def mondays(days: "pd.Series[Any]") -> "pd.Series[Any]":
    numbers = days.to_numpy("datetime64[D]")
    return pd.Series((numbers - (numbers.view(np.int64) + 3) % 7).astype("datetime64[us]"), index=days.index)


def build_facts(snapshot: Snapshot, site: Site) -> Facts:
    tables, week = snapshot.tables, snapshot.week
    slots = Slots.up_to(week, site)
    parts: dict[str, pd.DataFrame] = {}
    notes = list(snapshot.quality)
    stops = unplanned = orders = stop_days = None

    if "downtime" in tables:
        stops = classified_stops(snapshot, site)
        unplanned, stopped = stop_pieces(stops[~stops["planned"]], slots), stop_pieces(stops, slots)
        stop_days = _days_with_known_stops(snapshot, stopped)
        notes += open_stop_notes(stops, site)
    if (production := tables.get("production")) is not None:
        known = None if stop_days is None else mondays(production["date"]).isin(mondays(stop_days))
        parts["production"] = production_cells(production, known, site)
        notes += blank_cell_notes(production, week, site)
    if unplanned is not None and stop_days is not None:
        parts |= _downtime_parts(unplanned, stopped, stop_days, parts.get("production"))
    if "energy" in tables:
        parts["energy"], meter_notes = energy_cells(tables["energy"], slots, site)
        notes += meter_notes
    if "orders" in tables:
        orders = gather_orders(tables["orders"], week, site)
        measures = [name for name in _ORDER_MEASURES if name in orders]
        parts["orders"] = orders[["due_date", "product", *measures]].rename(columns={"due_date": "date"})

    cells = _stack([*parts.values(), *_own_parts(snapshot, parts, site)], week)
    down = {note.source for note in snapshot.unavailable}
    allowed = {
        key: definition
        for key, definition in definitions(site).items()
        if set(definition.measures) <= set(cells)
        or (down & set(definition.tables) and _has(definition, snapshot, down))
    }
    return Facts(
        week, allowed, cells, stops, unplanned, orders, tuple(_touching(note, allowed, week) for note in notes)
    )


def _has(definition: Definition, snapshot: Snapshot, down: set[str]) -> bool:
    return set(definition.tables) <= down | set(snapshot.tables)


def _touching(note: QualityNote, allowed: dict[str, Definition], week: Week) -> QualityNote:
    if note.days and max(note.days) < (week - 1).monday:
        return note  # too far back to touch this week's figures or their change
    touched = note.metrics or [key for key, definition in allowed.items() if note.source in definition.tables]
    return note.model_copy(update={"metrics": tuple(key for key in touched if key in allowed)})


def _days_with_known_stops(snapshot: Snapshot, stopped: pd.DataFrame) -> "pd.Series[Any]":
    """The days on which no row means no stop."""
    if "downtime" not in snapshot.coverage:
        return stopped["date"].drop_duplicates()
    days = pd.Series(pd.date_range(*snapshot.coverage["downtime"], unit="us"))
    weekly = mondays(stopped["date"]).value_counts()
    return days[mondays(days).isin(weekly.index)] if weekly.median() >= _MANY_STOPS else days


def _downtime_parts(
    unplanned: pd.DataFrame, stopped: pd.DataFrame, known: "pd.Series[Any]", production: pd.DataFrame | None
) -> dict[str, pd.DataFrame]:
    # Time that is in both a planned and an unplanned stop is unplanned, and comes off the schedule once.
    pieces = pd.concat(
        [stopped.assign(all=stopped["minutes"], lost=0.0), unplanned.assign(all=0.0, lost=unplanned["minutes"])]
    )
    sums = pieces.groupby(["date", "line", "shift"], observed=True)[["all", "lost"]].sum().reset_index()
    cells = sums[["date", "line", "shift"]].assign(
        unplanned_minutes=sums["lost"], planned_stop_minutes=sums["all"] - sums["lost"]
    )
    if production is None:
        grid = pd.MultiIndex.from_product([known, stopped["line"].unique()], names=["date", "line"]).to_frame(
            index=False
        )
        return {"downtime": cells, "no stops": grid.assign(unplanned_minutes=0.0, planned_stop_minutes=0.0)}
    quiet = np.where(production["date"].isin(known), 0.0, np.nan)
    production = production.assign(unplanned_minutes=quiet, planned_stop_minutes=quiet)
    taken_off = {
        "loading_minutes": cells["planned_stop_minutes"],
        "running_minutes": sums["all"],
        "timed_minutes": sums["all"],
    }
    for measure, minutes in taken_off.items():
        if measure in production:
            # A line with no schedule in a week has no time to lose.
            scheduled = _line_weeks(production[["date", "line"]][production[measure] > 0])
            cells[measure] = -minutes.where(_line_weeks(cells).isin(scheduled.unique()))
    return {"production": production, "downtime": cells}


def _line_weeks(cells: pd.DataFrame) -> pd.MultiIndex:
    return pd.MultiIndex.from_arrays([cells["line"], mondays(cells["date"])])


def _own_parts(snapshot: Snapshot, parts: dict[str, pd.DataFrame], site: Site) -> list[pd.DataFrame]:
    own = []
    for key, metric in site.metrics.items():
        if not all(table in snapshot.tables for table, _ in metric.operands):
            continue
        for side, (table, column) in zip(("numerator", "denominator"), metric.operands, strict=False):
            rows = parts["energy"] if (table, column) == ("energy", "kwh") else snapshot.tables[table]
            if column not in rows or not pd.api.types.is_numeric_dtype(rows[column]):
                raise InputError(f"site.yaml: metrics.{key}.{side}: the {table} table has no number column {column}.")
            rows = rows.dropna(subset=[name for other, name in metric.operands if other == table and name in rows])
            days = (
                rows["date"] if "date" in rows else production_days(rows["start" if "start" in rows else "time"], site)
            )
            names = {name: rows[name] for name in NAMES if name in rows}
            own.append(pd.DataFrame({"date": days, **names, f"{key}.{side}": rows[column].astype(float)}))
    return own


def _stack(parts: list[pd.DataFrame], week: Week) -> pd.DataFrame:
    """One frame of all the parts, built a column at a time so that a large site needs no second copy of it."""
    parts = parts or [pd.DataFrame({"date": pd.Series(dtype="datetime64[us]")})]
    days = np.concatenate([part["date"].to_numpy("datetime64[us]") for part in parts])
    order = np.argsort(days, kind="stable")[: np.count_nonzero(days <= np.datetime64(week.sunday))]
    dates = pd.Series(days[order])
    columns: dict[str, Any] = {"date": dates, "week": mondays(dates)}
    for name in NAMES:
        given = [part[name].astype("category").array if name in part else None for part in parts]
        names = pd.Index(
            sorted({"", *(value for column in given if column is not None for value in column.categories)})
        )
        codes = [
            np.zeros(len(part), np.int32) if column is None else names.get_indexer(column.categories)[column.codes]
            for part, column in zip(parts, given, strict=True)
        ]
        columns[name] = pd.Categorical.from_codes(np.concatenate(codes)[order], names)
    for name in dict.fromkeys(str(name) for part in parts for name in part if name not in KEYS):
        values = [part[name].to_numpy(float) if name in part else np.full(len(part), np.nan) for part in parts]
        columns[name] = np.concatenate(values)[order]
    return pd.DataFrame(columns, copy=False)
