"""Each metric for the week, by line and by day, beside its target and its past."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Any, Literal

import numpy as np

from reportlib.definitions import metric_spec
from reportlib.definitions.tables import Dimension
from reportlib.i18n import PERCENT, catalog, format_figure, join_words
from reportlib.metrics.breakdowns import breakdowns
from reportlib.metrics.bridges import TwoWeeks, bridge, side_by_side
from reportlib.metrics.coverage import RestDays, day_number
from reportlib.metrics.definitions import Definition, unit_name
from reportlib.metrics.fact_table import Sums
from reportlib.metrics.facts import Facts
from reportlib.metrics.last_year import week_of_last_year
from reportlib.report import Change, Doubt, LineFigure, Measurements, Metric, Part, QualityNote, Report
from reportlib.settings import Factory, Site
from reportlib.snapshot import Snapshot, window
from reportlib.week import Week

say = catalog(__file__)

TRAILING_WEEKS = 13


@dataclass(frozen=True)
class _Slices:
    """The sums that every metric is read from, each made once."""

    week: Week
    days: Sums
    weeks: Sums
    line_weeks: Sums
    trailing: Sums
    trailing_lines: Sums
    month: Sums
    parts: dict[Dimension, TwoWeeks]
    working_days: set[date]
    unit: str | None  # of this week's output; None where it has several


def measure(
    snapshot: Snapshot, facts: Facts, factory: Factory, site: Site, last_report: Report | None = None
) -> Measurements:
    slices = _slices(snapshot, facts, site)
    metrics = {key: _metric(definition, slices, facts, factory, site) for key, definition in facts.definitions.items()}
    restated = _restatements(metrics, facts, last_report, site)
    for key in (key for note in restated for key in note.metrics):
        metrics[key] = metrics[key].model_copy(update={"marked": True})
    knows_working_days = set(snapshot.tables) != {"energy"} or bool(site.rest_days or site.closed_days)
    return Measurements(
        metrics=metrics,
        breakdowns=breakdowns(snapshot, facts, site.language).model_copy(update={"parts": _parts(slices, facts, site)}),
        data_quality=(*facts.quality, *restated),
        working_days=len(slices.working_days.intersection(facts.week.days)) if knows_working_days else 0,
    )


def _slices(snapshot: Snapshot, facts: Facts, site: Site) -> _Slices:
    week, sums = facts.week, facts.table.sums
    since, recent, last_sunday = window(week)[0], (week - TRAILING_WEEKS).monday, (week - 1).sunday
    days = sums(since, week.sunday, ["date"])
    # A meter runs on a rest day too, so a day with data is not always a working day.
    resting = RestDays.of(snapshot, site).includes(np.array([day_number(day) for (day,) in days.groups], np.int64))
    working = {day for (day,), rests in zip(days.groups, resting, strict=True) if not rests}
    if "worked" in days.measures and "production" in snapshot.coverage:
        # A working day is one with output. After the last production row, use the calendar.
        made = {day for (day,), produced in zip(days.groups, days.measures["worked"], strict=True) if produced > 0}
        working = made | {day for day in working if day > snapshot.coverage["production"][1]}
    by: tuple[Dimension, ...] = ("line", "product", "shift")
    unit = sums(week.monday, week.sunday).units[0]
    return _Slices(
        week=week,
        unit=unit,
        days=_in_unit(days, unit),
        weeks=_in_unit(sums(since, week.sunday, ["week"]), unit),
        line_weeks=sums(recent, week.sunday, ["line", "week"]),
        trailing=_in_unit(sums(recent, last_sunday), unit),
        trailing_lines=sums(recent, last_sunday, ["line"]),
        month=sums(week.sunday.replace(day=1), week.sunday),
        parts={key: side_by_side(sums((week - 1).monday, week.sunday, [key, "week"], "factory"), week) for key in by},
        working_days=working,
    )


def _in_unit(sums: Sums, unit: str | None) -> Sums:
    """Without the output of the periods that are in another unit than this week, which cannot be set beside it."""
    if unit == "":
        return sums
    other = [found != "" and (found != unit or unit is None) for found in sums.units]
    output = [name for name in sums.measures if name.rpartition(":")[2] == "produced"]
    return replace(
        sums, measures=sums.measures | {name: np.where(other, np.nan, sums.measures[name]) for name in output}
    )


def _known(definition: Definition, sums: Sums) -> dict[Any, float]:
    """The metric for each group that has one. A group of one key is just its value."""
    pairs = zip(sums.groups, definition.value(sums.measures).tolist(), strict=False)
    return {group[0] if len(group) == 1 else group: value for group, value in pairs if not math.isnan(value)}


def _metric(definition: Definition, slices: _Slices, facts: Facts, factory: Factory, site: Site) -> Metric:
    week = slices.week
    weekly, daily = _known(definition, slices.weeks), _known(definition, slices.days)
    value, last_week = weekly.get(week.monday), weekly.get((week - 1).monday)
    year_ago = week_of_last_year(week, site)
    last_year = weekly.get(year_ago.monday) if year_ago else None
    worked = slices.working_days.intersection(daily)

    def days_worked(other: Week | None) -> tuple[int, int]:
        return len(worked.intersection(week.days)), len(worked.intersection(other.days if other else ()))

    first_known = min(weekly, default=week.monday)
    shown = [week - back for back in range(TRAILING_WEEKS, -1, -1) if (week - back).monday >= first_known]
    notes = [note for note in facts.quality if definition.key in note.metrics]
    target = factory.target(definition.key, week.sunday)
    moved = None if value is None or last_week is None else value - last_week
    bridges = () if moved is None else (bridge(definition, by, slices.parts[by], moved) for by in definition.dimensions)
    doubts = facts.doubts(definition.key, week.monday, week.sunday) if value is None else []
    lacking = set(facts.lacking.get(definition.key, np.empty(0)).tolist()) if definition.is_sum else set()

    def change_on(other: Week | None, before: float | None) -> Change | None:
        """A total with a day that is only partly recorded has no comparison."""
        days = [day for day in (*week.days, *(other.days if other else ())) if daily.get(day)]
        return None if lacking & set(map(day_number, days)) else _change(definition, value, before, days_worked(other))

    one_was_closed = definition.is_sum and days_worked(year_ago).count(0) == 1
    on_target = _on_target(definition, value, target)
    if lacking & set(map(day_number, week.days)) and on_target != (definition.good == "up"):
        on_target = None  # the days that it lacks could still take it past its target
    return Metric(
        label=definition.label,
        unit=definition.unit,
        decimals=definition.decimals,
        good=definition.good,
        is_sum=definition.is_sum,
        definition=definition.sentence,
        version=definition.version,
        value=value,
        reason=_reason_for_no_value(definition, doubts, facts, site) if value is None else None,
        question=say(site.language, "between").join(dict.fromkeys(doubt.question for doubt in doubts)) or None,
        marked=any(note.shown for note in notes),
        target=target,
        on_target=on_target,
        last_week=last_week,
        last_year=last_year,
        change_on_last_week=change_on(week - 1, last_week),
        change_on_last_year=None if one_was_closed else change_on(year_ago, last_year),
        last_year_week=str(year_ago) if year_ago != week.last_year and last_year is not None else None,
        month_to_date=_known(definition, slices.month).get(()),
        average=_average(definition, _known(definition, slices.trailing).get(()), weekly, week),
        trend={str(each): weekly.get(each.monday) for each in shown},
        by_line=_by_line(definition, slices, notes, factory, days_worked(week - 1), site),
        by_day={day: daily.get(day) for day in week.days},
        bridges=tuple(filter(None, bridges)),
    )


def _by_line(
    definition: Definition,
    slices: _Slices,
    notes: Sequence[QualityNote],
    factory: Factory,
    days: tuple[int, int],
    site: Site,
) -> dict[str, LineFigure]:
    week, figures = slices.week, {}
    by_line: dict[str, dict[date, float]] = defaultdict(dict)
    units = dict(zip(slices.line_weeks.groups, slices.line_weeks.units, strict=True))
    for (line, monday), known in _known(definition, slices.line_weeks).items():
        if "produced" not in definition.measures or units[line, monday] in (
            "",
            units.get((line, week.monday), "") or units[line, monday],
        ):
            by_line[line][monday] = known
    trailing = _known(definition, slices.trailing_lines)
    noted = {note.line for note in notes if note.shown}
    # A percentage means the same on every line. A sum, or energy for each unit of another product, does not.
    common_target = factory.target(definition.key, week.sunday) if definition.unit == PERCENT else None
    for line, weekly in by_line.items():
        value, last_week = weekly.get(week.monday), weekly.get((week - 1).monday)
        if not line or (value is None and last_week is None):
            continue
        own_target = factory.target(definition.key, week.sunday, line)
        target = common_target if own_target is None else own_target
        figures[line] = LineFigure(
            value=value,
            last_week=last_week,
            change=_change(definition, value, last_week, days),
            average=_average(definition, trailing.get(line), weekly, week),
            target=target,
            on_target=_on_target(definition, value, target),
            marked=bool(noted & {line, None}),
            unit=_own_unit(definition, units.get((line, week.monday)), site),
        )
    return figures


def _own_unit(definition: Definition, unit: str | None, site: Site) -> str | None:
    """The metric's unit for a part whose output is in this unit, if that differs from the factory's."""
    if not unit or "produced" not in definition.measures:
        return None
    own = unit_name(metric_spec(definition.key).unit, site.model_copy(update={"unit": unit}))
    return None if own == definition.unit else own


def _parts(slices: _Slices, facts: Facts, site: Site) -> tuple[Part, ...]:
    """Each stage's and workshop's figures, and each unit's where the finished goods have several."""
    week, plant, parts = slices.week, facts.table.plant, []
    days = len(slices.working_days.intersection(week.days)), len(slices.working_days.intersection((week - 1).days))
    wanted: dict[Literal["stage", "workshop", "unit"], Sequence[str]] = {
        "stage": plant.stages,
        "workshop": list(dict.fromkeys(plant.workshops.values())),
        "unit": facts.table.frame["unit"].cat.categories[1:].tolist() if slices.unit is None else (),
    }
    for by, names in wanted.items():
        if not len(names):
            continue
        sums = facts.table.sums((week - 1).monday, week.sunday, [by, "week"])
        units = dict(zip(sums.groups, sums.units, strict=True))
        known = {key: _known(one, sums) for key, one in facts.definitions.items()}
        for name in names:
            figures, now, before = {}, (name, week.monday), (name, (week - 1).monday)
            for key, definition in facts.definitions.items():
                is_quantity = set(definition.measures) <= {
                    *facts.table.output,
                    *facts.table.in_units,
                    "good",
                    "inspected",
                }
                if now in known[key] and (by != "unit" or is_quantity):
                    last_week = known[key].get(before) if units.get(before) == units[now] else None
                    figures[key] = LineFigure(
                        value=known[key][now],
                        last_week=last_week,
                        change=_change(definition, known[key][now], last_week, days),
                        unit=_own_unit(definition, units[now], site),
                    )
            if figures:
                parts.append(Part(by=by, name=name, finished=by == "stage" and name in plant.finished, figures=figures))
    return tuple(parts)


def _average(definition: Definition, trailing: float | None, weekly: dict[date, float], week: Week) -> float | None:
    """A ratio is taken over all the trailing weeks; a sum is shared among those that have data."""
    if trailing is None or not definition.is_sum:
        return trailing
    first = (week - TRAILING_WEEKS).monday
    return trailing / sum(first <= monday < week.monday for monday in weekly)


def _on_target(definition: Definition, value: float | None, target: float | None) -> bool | None:
    if value is None or target is None:
        return None
    return math.isclose(value, target) or (value > target) == (definition.good == "up")


def _change(definition: Definition, value: float | None, before: float | None, days: tuple[int, int]) -> Change | None:
    if value is None or before is None:
        return None
    per_day = definition.is_sum and days[0] != days[1] and all(days)
    if definition.unit == PERCENT:
        amount, decimals = value - before, definition.decimals
    elif before > 0:
        amount, decimals = value / before * (days[1] / days[0] if per_day else 1) - 1, 1
    else:
        return None
    moved = round(amount * 100, decimals) != 0
    return Change(
        amount=amount, per_working_day=per_day, better=(amount > 0) == (definition.good == "up") if moved else None
    )


def _reason_for_no_value(definition: Definition, doubts: Sequence[Doubt], facts: Facts, site: Site) -> str:
    if doubts:
        return say(site.language, "between").join(dict.fromkeys(doubt.reason for doubt in doubts))
    if any(note.kind == "unavailable" and definition.key in note.metrics for note in facts.quality):
        return say(site.language, "reason.unavailable")
    week = facts.week
    if facts.table.has_parts and _known(definition, facts.table.sums(week.monday, week.sunday, ["line", "unit"])):
        return say(site.language, "reason.mixed_units")
    if "produced" in definition.measures and facts.table.sums(week.monday, week.sunday).units[0] is None:
        return say(site.language, "reason.mixed_units")
    return say(site.language, "reason.no_orders" if "orders" in definition.tables else "reason.no_data")


def _restatements(
    metrics: dict[str, Metric], facts: Facts, last_report: Report | None, site: Site
) -> list[QualityNote]:
    """Notes on last week's figures that now differ from those in last week's report."""
    if last_report is None or last_report.week != str(facts.week - 1):
        return []
    changed: dict[tuple[str, str], dict[str, str]] = defaultdict(dict)
    for key, metric in metrics.items():
        then = last_report.metrics.get(key)
        if then is None or then.value is None or metric.last_week is None or math.isclose(then.value, metric.last_week):
            continue
        for decimals in range(metric.decimals, metric.decimals + 6):  # enough digits to show the difference
            old, new = (format_figure(value, metric.unit, decimals) for value in (then.value, metric.last_week))
            if old != new:
                break
        kind = "restated" if then.version == metric.version else "redefined"
        source = facts.definitions[key].tables[0]
        changed[kind, source][key] = say(site.language, "from_to", label=metric.label, old=old, new=new)
    return [
        QualityNote(
            source=source,
            kind=kind,
            metrics=tuple(changes),
            message=say(site.language, f"note.{kind}", changes=join_words(changes.values(), site.language)),
        )
        for (kind, source), changes in changed.items()
    ]
