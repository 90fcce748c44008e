"""Every table as additive measures on one set of keys, so that any metric can be summed over any slice."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date

import numpy as np
import pandas as pd

from reportlib.definitions.carriers import ELECTRICITY
from reportlib.metrics.arrays import Days, day_numbers
from reportlib.metrics.checks import changed_units, days_left_out, impossible_figures, plan_out_of_scale
from reportlib.metrics.coverage import RestDays, cut_to_common_days, uncovered_days
from reportlib.metrics.definitions import Definition, definitions
from reportlib.metrics.downtime import days_with_known_stops, days_without_stops, downtime_facts, unjoined_stops
from reportlib.metrics.energy import energy_facts
from reportlib.metrics.fact_table import KEYS, LABELS, FactTable
from reportlib.metrics.orders import blank_quantity_notes, gather_orders, orders_in_force, undated_shipments
from reportlib.metrics.own import own_facts, own_quantities
from reportlib.metrics.plan import against_plan, daily_plan, explained_by_plan, plan_on_one_shift
from reportlib.metrics.plant import apply_plant_model
from reportlib.metrics.production import blank_cell_notes, production_facts, quality_facts
from reportlib.metrics.rejects import inspections
from reportlib.metrics.row_checks import doubtful_rows
from reportlib.metrics.slots import Slots
from reportlib.metrics.stops import classified_stops, open_stop_notes, stop_pieces
from reportlib.metrics.unclosed_stops import cut_unclosed
from reportlib.metrics.withholding import (
    on_known_line,
    set_aside_doubts,
    touches,
    unconfirmed,
    with_measures,
    withheld_notes,
)
from reportlib.metrics.work_orders import with_sizes_shared
from reportlib.report import Doubt, QualityNote
from reportlib.settings import Site
from reportlib.snapshot import Snapshot
from reportlib.week import Week

_ORDER_MEASURES = ("orders_due", "orders_on_time", "orders_counted", "orders_in_full", "ordered", "delivered")


@dataclass(frozen=True, eq=False)
class Facts:
    """`table` is sorted by date and ends with the week. Keys repeat: sum them with `table.sums`.

    Keys: date, week (its first day), line, shift, product, stage, unit, workshop; a name is "" where it is not known.
    Measures are NaN where unknown, and absent where the site lacks their inputs:

    production  produced; produced_to_plan, planned; good, inspected; scheduled_minutes; ideal_minutes;
                worked, above 0 where anything was made
    downtime    unplanned_minutes, planned_stop_minutes; both 0 on a covered day with no stop
    both        loading_minutes (scheduled less planned stops), running_minutes, and timed_minutes (running time of
                the rows that have an ideal cycle)
    energy      for each Carrier, its `measure` (such as kwh), `cost`, `estimated` and `unjudged`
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
    plan: pd.DataFrame | None  # see daily_plan; it runs to the end of the month, and `finished` marks finished goods
    lacking: dict[str, Days]  # for each metric, the working days that one of its tables lacks in whole or in part

    def between(self, first: date, last: date) -> pd.DataFrame:
        return self.table.judged_rows(first, last)

    def makes_priced_units(self, line: str) -> bool:
        """Whether a price for each unit fits this line: it makes finished goods, in the factory's one unit."""
        if not self.table.has_parts:
            return True
        first, last = self.week.first_day, self.week.last_day
        stages = set(self.table.frame["stage"][self.table.frame["line"] == line].unique())
        return bool(stages & self.table.plant.finished) and self.table.output_unit(first, last) is not None

    def doubts(self, key: str, first: date, last: date, line: str | None = None) -> list[Doubt]:
        """Why this metric is withheld on these days, for one line or for the factory."""
        return [
            doubt
            for doubt in self.table.doubts
            if key in self.definitions and touches(doubt, self.definitions[key]) and doubt.overlaps(first, last)
            if not line or (doubt.line in (line, None) and not doubt.totals_only)
        ]


def detail(facts: Facts, key: str, first: date, last: date, by: Sequence[str], line: str | None = None) -> pd.DataFrame:
    """A metric's value and the sums behind it, for each value of the keys in `by` that has one."""
    keys = list(dict.fromkeys([*by, *(["line"] if line else [])]))
    definition, sums = facts.definitions[key], facts.table.sums(first, last, keys)
    table = pd.DataFrame(sums.groups, columns=keys).assign(**sums.measures, value=definition.value(sums.measures))
    table = table[table["line"] == line] if line else table
    table = table.astype({name: "datetime64[us]" for name in by if name not in LABELS})
    return table.reindex(columns=[*by, *definition.measures, "value"]).dropna(subset="value").reset_index(drop=True)


def build_facts(snapshot: Snapshot, site: Site) -> Facts:
    model, week, rest = site.plant.of(snapshot.factory), snapshot.week, RestDays.of(snapshot, site)
    snapshot = with_sizes_shared(snapshot, site)
    plant, tables, doubts = apply_plant_model(snapshot.tables, model, site)
    snapshot, doubts = replace(snapshot, tables=tables), [*snapshot.doubts, *set_aside_doubts(snapshot, site), *doubts]
    slots = Slots.up_to(week, site)
    parts: dict[str, pd.DataFrame] = {}
    notes = list(snapshot.quality)
    stops = unplanned = orders = stop_days = None
    made, missed = tables.get("production"), np.empty(0, np.int64)
    plan = tables.get("plan", None if made is None else plan_on_one_shift(made))
    if plan is not None:
        plan = daily_plan(plan, rest)
    if plan is not None and made is not None:
        made = made.drop(columns="planned_qty", errors="ignore")
        held = against_plan(plan, made, snapshot, rest, site)
        parts["plan"] = held.rows
        parts["missed"] = held.missed.assign(produced=0.0)
        notes, missed = explained_by_plan(notes, plan, held.missed, week, site), day_numbers(held.missed["date"])
        doubts += held.doubts
    elif made is not None and "planned_qty" in made:
        plan = daily_plan(made, rest).dropna(subset="planned")

    if "downtime" in tables:
        stops, unclosed = cut_unclosed(classified_stops(snapshot, site), made, site)
        doubts += unclosed
        unplanned, stopped = stop_pieces(stops[~stops["planned"]], slots), stop_pieces(stops, slots)
        stop_days = days_with_known_stops(snapshot, stopped)
        notes += open_stop_notes(stops, site)
    if made is not None:
        parts["production"] = production_facts(made, stop_days, week, site)
        notes += blank_cell_notes(made, week, site)
    if "quality" in tables:
        parts["quality"] = quality_facts(tables["quality"], parts.get("production"), week)
    uncovered = uncovered_days(snapshot, rest, missed)
    if made is not None and "defects" in tables and site.definitions.defects_are_rejects:
        gaps = np.union1d(uncovered["production"], uncovered["defects"])
        inspected, unjoined = inspections(tables["defects"], made, gaps, week, site)
        stated = pd.concat([parts[name] for name in ("production", "quality") if name in parts])
        parts["defects"], doubts = quality_facts(inspected, stated, week), [*doubts, *unjoined]
    if unplanned is not None and stop_days is not None:
        parts["downtime"] = downtime_facts(unplanned, stopped, parts.get("production"), week, site)
        if "production" not in parts:
            parts["no stops"] = days_without_stops(stop_days, tables["downtime"])
        else:
            doubts += unjoined_stops(stopped, parts["production"], site)
    if "energy" in tables:
        parts["energy"], meter_notes, meter_doubts = energy_facts(snapshot, slots, site)
        notes, doubts = [*notes, *meter_notes], [*doubts, *meter_doubts]
    if "orders" in tables:
        in_force, unclear = orders_in_force(tables["orders"], site)
        today = min((day for note in notes if note.kind == "not_over" for day in note.days), default=None)
        orders = gather_orders(in_force, week, site, today)
        doubts += [*unclear, *undated_shipments(in_force, site)]
        notes += blank_quantity_notes(orders, week, site)
        measures = {name: orders[name].array for name in ("product", "unit", *_ORDER_MEASURES) if name in orders}
        parts["orders"] = pd.DataFrame({"date": orders["due_date"].array} | measures, copy=False)

    table = FactTable.stack([*parts.values(), *own_facts(snapshot, parts.get("energy"), site)], week, plant)
    output, in_units = own_quantities(site)
    table = replace(table, output=(*table.output, *output), in_units=(*table.in_units, *in_units))
    allowed = _allowed_metrics(table, snapshot, site)
    lacking = cut_to_common_days(table.frame, allowed.values(), uncovered, is_staged=bool(plant.stages))

    by_table = {name: set(map(str, part)) - set(KEYS) for name, part in parts.items()}
    by_table["production"] = by_table.get("production", set()) - {"worked", "unplanned_minutes", "planned_stop_minutes"}

    def checked(found: Iterable[Doubt]) -> list[Doubt]:
        return unconfirmed((with_measures(one, by_table, site) for one in found), model.confirmed, allowed, site)

    doubts = [with_measures(on_known_line(doubt, table), by_table, site) for doubt in doubts]
    doubts += checked(changed_units(table, stops, allowed, week, site))
    doubts += checked(days_left_out(table, missed, site))
    doubts += checked(plan_out_of_scale(table, week, site))
    doubts += checked(on_known_line(doubt, table) for doubt in doubtful_rows(snapshot, stops, site))
    doubts += checked(impossible_figures(replace(table, doubts=tuple(doubts)), allowed, week, site))
    table = replace(table, doubts=tuple(doubts))  # a new table, which also sees the columns that were added
    if plan is not None:
        plan = plan.assign(finished=plan["stage"].isin(plant.finished) if "stage" in plan else True)
    return Facts(
        week,
        allowed,
        table,
        stops,
        unplanned,
        orders,
        (
            *withheld_notes(doubts, allowed, week, site),
            *(_with_affected_metrics(note, allowed, week) for note in notes),
        ),
        plan,
        lacking,
    )


def _allowed_metrics(table: FactTable, snapshot: Snapshot, site: Site) -> dict[str, Definition]:
    """Those that the site's tables and columns allow, in the unit of this week's finished goods."""
    week, down = snapshot.week, {note.source for note in snapshot.unavailable}
    if unit := table.output_unit(week.first_day, week.last_day):
        site = site.model_copy(update={"unit": unit})
    every = definitions(site, is_staged=bool(table.plant.stages), tables={*snapshot.tables, *down})
    measures = set(table.frame)
    return {
        key: definition
        for key, definition in every.items()
        if measures.issuperset(definition.measures)
        or (down & set(definition.tables) and _has(definition, snapshot, down))
    }


def _has(definition: Definition, snapshot: Snapshot, down: set[str]) -> bool:
    """Whether a metric of a source that is down is expected. Other carriers, and costs, are known only from rows."""
    is_usual = definition.carrier is None or definition.key in ELECTRICITY.metrics[:2]
    return is_usual and set(definition.tables) <= down | set(snapshot.tables)


def _with_affected_metrics(note: QualityNote, allowed: dict[str, Definition], week: Week) -> QualityNote:
    if note.days and max(note.days) < (week - 1).first_day:
        return note  # too far back to touch this week's figures or their change
    touched = note.metrics or [key for key, definition in allowed.items() if note.source in definition.tables]
    return note.model_copy(update={"metrics": tuple(key for key in touched if key in allowed)})
