"""Each metric for the week, by line and by day, beside its target and its past."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

import numpy as np

from reportlib.definitions.tables import Dimension
from reportlib.i18n import PERCENT, catalog
from reportlib.metrics.breakdowns import breakdowns
from reportlib.metrics.bridges import TwoWeeks, bridge, side_by_side
from reportlib.metrics.comparison import change, is_partly_recorded, known_values, own_unit
from reportlib.metrics.coverage import RestDays, day_number
from reportlib.metrics.definitions import Definition, unit_name
from reportlib.metrics.fact_table import Sums
from reportlib.metrics.facts import Facts
from reportlib.metrics.last_year import week_of_last_year
from reportlib.metrics.outlook import outlook
from reportlib.metrics.outlook.month import closed_month
from reportlib.metrics.parts import parts
from reportlib.metrics.restatements import restatements
from reportlib.metrics.targets import targets_without_data
from reportlib.metrics.totals import Period, terms_by_metric, units_by_metric
from reportlib.report import Change, Doubt, LineFigure, Measurements, Metric, QualityNote, Report
from reportlib.report.comparison import is_on_target
from reportlib.report.totals import CLOSED_MONTH, MONTH, TRAILING, Totals
from reportlib.settings import Factory, Site
from reportlib.snapshot import HISTORY_WEEKS, Snapshot, window
from reportlib.variation import counted, with_missed_weeks, with_plan_signal, with_signal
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
    closed_month: Sums | None
    parts: dict[Dimension, TwoWeeks]
    working_days: set[date]


def measure(
    snapshot: Snapshot, facts: Facts, factory: Factory, site: Site, last_report: Report | None = None
) -> Measurements:
    rest = RestDays.of(snapshot, site)
    slices = _slices(snapshot, facts, rest)
    totals = _totals(slices, facts, site)
    metrics = {key: _metric(one, slices, totals, facts, factory, site) for key, one in facts.definitions.items()}
    metrics = with_plan_signal(metrics)
    found = breakdowns(snapshot, facts, site.language)
    restated = restatements(metrics, facts, last_report, site)
    for key in (key for note in restated for key in note.metrics):
        metrics[key] = metrics[key].model_copy(update={"marked": True})
    now, before = (len(slices.working_days.intersection(week.days)) for week in (facts.week, facts.week - 1))
    by_part = parts(facts, metrics, (now, before), site)
    knows_working_days = set(snapshot.tables) != {"energy"} or bool(site.rest_days or site.closed_days)
    return Measurements(
        metrics=metrics,
        breakdowns=found.model_copy(update={"parts": by_part}),
        data_quality=(*facts.quality, *restated, *targets_without_data(factory, facts, site)),
        working_days=now if knows_working_days else 0,
        totals=totals,
        outlook=outlook(snapshot, facts, found, rest, site),
    )


def _totals(slices: _Slices, facts: Facts, site: Site) -> Totals:
    week, year_ago = slices.week, week_of_last_year(slices.week, site)
    weeks = [*filter(None, [year_ago]), *(week - back for back in range(TRAILING_WEEKS, -1, -1))]
    periods: dict[str, Period] = {
        **{str(one): (one.monday, one.sunday, slices.weeks, (one.monday,)) for one in weeks},
        **{str(day): (day, day, slices.days, (day,)) for day in week.days},
        MONTH: (week.sunday.replace(day=1), week.sunday, slices.month, ()),
        TRAILING: ((week - TRAILING_WEEKS).monday, (week - 1).sunday, slices.trailing, ()),
    }
    if slices.closed_month and (closed := closed_month(week)):
        periods[CLOSED_MONTH] = (*closed, slices.closed_month, ())
    unit = facts.table.sums(week.monday, week.sunday).units[0] if facts.table.has_parts else ""
    return Totals(
        terms=terms_by_metric(facts, periods, unit),
        units=units_by_metric(facts, unit or unit_name("units", site)),
        working_days={str(one): len(slices.working_days.intersection(one.days)) for one in weeks},
    )


def _slices(snapshot: Snapshot, facts: Facts, rest: RestDays) -> _Slices:
    week, sums = facts.week, facts.table.sums
    since, recent, last_sunday = window(week)[0], (week - TRAILING_WEEKS).monday, (week - 1).sunday
    days = sums(since, week.sunday, ["date"])
    # A meter runs on a rest day too, so a day with data is not always a working day.
    resting = rest.includes(np.array([day_number(day) for (day,) in days.groups], np.int64))
    working = {day for (day,), rests in zip(days.groups, resting, strict=True) if not rests}
    if "worked" in days.measures and "production" in snapshot.coverage:
        # A working day is one with output. After the last production row, use the calendar.
        made = {day for (day,), produced in zip(days.groups, days.measures["worked"], strict=True) if produced > 0}
        working = made | {day for day in working if day > snapshot.coverage["production"][1]}
    by: tuple[Dimension, ...] = ("line", "product", "shift")
    unit = sums(week.monday, week.sunday).units[0]
    return _Slices(
        week=week,
        days=_in_unit(days, unit),
        weeks=_in_unit(sums(since, week.sunday, ["week"]), unit),
        line_weeks=sums(recent, week.sunday, ["line", "week"]),
        trailing=_in_unit(sums(recent, last_sunday), unit),
        trailing_lines=sums(recent, last_sunday, ["line"]),
        month=sums(week.sunday.replace(day=1), week.sunday),
        closed_month=_in_unit(sums(*closed), unit) if (closed := closed_month(week)) else None,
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


def _metric(
    definition: Definition, slices: _Slices, totals: Totals, facts: Facts, factory: Factory, site: Site
) -> Metric:
    week = slices.week
    weekly, daily = known_values(definition, slices.weeks), known_values(definition, slices.days)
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
        if other is None or is_partly_recorded(definition, facts, daily, week, other):
            return None
        return change(definition, value, before, days_worked(other))

    by_line = _by_line(definition, slices, notes, factory, days_worked(week - 1), site)
    if is_partly_recorded(definition, facts, daily, week, week - 1):
        unjudged = {"change": None, "on_target": None}
        by_line |= {line: figure.model_copy(update=unjudged) for line, figure in by_line.items() if figure.marked}

    one_was_closed = definition.is_sum and days_worked(year_ago).count(0) == 1
    on_target = is_on_target(value, target, definition.good)
    if lacking & set(map(day_number, week.days)) and on_target != (definition.good == "up"):
        on_target = None  # the days that it lacks could still take it past its target
    metric = Metric(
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
        month_to_date=known_values(definition, slices.month).get(()),
        month_close=known_values(definition, slices.closed_month).get(()) if slices.closed_month else None,
        average=_average(definition, known_values(definition, slices.trailing).get(()), weekly, week),
        trend={str(each): weekly.get(each.monday) for each in shown},
        by_line=by_line,
        by_day={day: daily.get(day) for day in week.days},
        bridges=tuple(filter(None, bridges)),
    )
    days = {str(each): len(worked.intersection(each.days)) for each in shown}
    if is_partly_recorded(definition, facts, daily, week):
        days[str(week)] = 0
    count = counted(definition.key, lambda key: totals.terms.get(key, {}).get(str(week)))
    earlier = (
        (weekly.get(each.monday), factory.target(definition.key, each.sunday))
        for each in (week - back for back in range(1, HISTORY_WEEKS + 1))
        if not slices.working_days.isdisjoint(each.days)
    )
    return with_missed_weeks(with_signal(definition.key, metric, days, count), earlier)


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
    for (line, monday), known in known_values(definition, slices.line_weeks).items():
        then, now = units[line, monday], units.get((line, week.monday))
        if then == now or not (then and now) or "produced" not in definition.measures:
            by_line[line][monday] = known
    trailing = known_values(definition, slices.trailing_lines)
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
            change=change(definition, value, last_week, days),
            average=_average(definition, trailing.get(line), weekly, week),
            target=target,
            on_target=is_on_target(value, target, definition.good),
            marked=bool(noted & {line, None}),
            unit=own_unit(definition, units.get((line, week.monday)), site),
        )
    return figures


def _average(definition: Definition, trailing: float | None, weekly: dict[date, float], week: Week) -> float | None:
    """A ratio is taken over all the trailing weeks; a sum is shared among those that have data."""
    if trailing is None or not definition.is_sum:
        return trailing
    first = (week - TRAILING_WEEKS).monday
    known = [value for monday, value in weekly.items() if first <= monday < week.monday]
    return sum(known) / len(known) if known else None


def _reason_for_no_value(definition: Definition, doubts: Sequence[Doubt], facts: Facts, site: Site) -> str:
    if doubts:
        return say(site.language, "between").join(dict.fromkeys(doubt.reason for doubt in doubts))
    if any(note.kind == "unavailable" and definition.key in note.metrics for note in facts.quality):
        return say(site.language, "reason.unavailable")
    week = facts.week
    if facts.table.has_parts and known_values(definition, facts.table.sums(week.monday, week.sunday, ["line", "unit"])):
        return say(site.language, "reason.mixed_units")
    if "produced" in definition.measures and facts.table.sums(week.monday, week.sunday).units[0] is None:
        return say(site.language, "reason.mixed_units")
    return say(site.language, "reason.no_orders" if "orders" in definition.tables else "reason.no_data")
