"""Each metric for the week, by line and by day, beside its target and its past."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date

import numpy as np

from reportlib.i18n import PERCENT, catalog
from reportlib.metrics.arrays import day_number
from reportlib.metrics.breakdowns import breakdowns
from reportlib.metrics.bridges import bridge
from reportlib.metrics.comparison import change, is_partly_recorded, known_values, own_unit
from reportlib.metrics.coverage import RestDays
from reportlib.metrics.definitions import Definition
from reportlib.metrics.facts import Facts
from reportlib.metrics.last_year import week_of_last_year
from reportlib.metrics.outlook import outlook
from reportlib.metrics.parts import parts
from reportlib.metrics.restatements import restatements
from reportlib.metrics.slices import TRAILING_WEEKS, Slices, slices_of, totals_of
from reportlib.metrics.targets import targets_without_data
from reportlib.report import Change, Doubt, LineFigure, Measurements, Metric, QualityNote, Report
from reportlib.report.comparison import is_on_target
from reportlib.report.totals import Totals
from reportlib.settings import Factory, Site
from reportlib.snapshot import HISTORY_WEEKS, Snapshot
from reportlib.variation import counted, with_missed_weeks, with_plan_signal, with_signal
from reportlib.week import Week

say = catalog(__file__)


def measure(
    snapshot: Snapshot, facts: Facts, factory: Factory, site: Site, last_report: Report | None = None
) -> Measurements:
    rest = RestDays.of(snapshot, site)
    slices = slices_of(snapshot, facts, rest)
    totals = totals_of(slices, facts, site)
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


def _metric(
    definition: Definition, slices: Slices, totals: Totals, facts: Facts, factory: Factory, site: Site
) -> Metric:
    week = slices.week
    weekly, daily = known_values(definition, slices.weeks), known_values(definition, slices.days)
    value, last_week = weekly.get(week.first_day), weekly.get((week - 1).first_day)
    year_ago = week_of_last_year(week, site)
    last_year = weekly.get(year_ago.first_day) if year_ago else None
    worked = slices.working_days.intersection(daily)

    def days_worked(other: Week | None) -> tuple[int, int]:
        return len(worked.intersection(week.days)), len(worked.intersection(other.days if other else ()))

    first_known = min(weekly, default=week.first_day)
    shown = [week - back for back in range(TRAILING_WEEKS, -1, -1) if (week - back).first_day >= first_known]
    notes = [note for note in facts.quality if definition.key in note.metrics]
    target = factory.target(definition.key, week.last_day)
    moved = None if value is None or last_week is None else value - last_week
    bridges = () if moved is None else (bridge(definition, by, slices.parts[by], moved) for by in definition.dimensions)
    doubts = facts.doubts(definition.key, week.first_day, week.last_day) if value is None else []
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
        trend={str(each): weekly.get(each.first_day) for each in shown},
        by_line=by_line,
        by_day={day: daily.get(day) for day in week.days},
        bridges=tuple(filter(None, bridges)),
    )
    days = {str(each): len(worked.intersection(each.days)) for each in shown}
    if is_partly_recorded(definition, facts, daily, week):
        days[str(week)] = 0
    count = counted(definition.key, lambda key: totals.terms.get(key, {}).get(str(week)))
    earlier = (
        (weekly.get(each.first_day), factory.target(definition.key, each.last_day))
        for each in (week - back for back in range(1, HISTORY_WEEKS + 1))
        if not slices.working_days.isdisjoint(each.days)
    )
    return with_missed_weeks(with_signal(definition.key, metric, days, count), earlier)


def _by_line(
    definition: Definition,
    slices: Slices,
    notes: Sequence[QualityNote],
    factory: Factory,
    days: tuple[int, int],
    site: Site,
) -> dict[str, LineFigure]:
    week, figures = slices.week, {}
    by_line: dict[str, dict[date, float]] = defaultdict(dict)
    units = dict(zip(slices.line_weeks.groups, slices.line_weeks.units, strict=True))
    for (line, start), known in known_values(definition, slices.line_weeks).items():
        then, now = units[line, start], units.get((line, week.first_day))
        if then == now or not (then and now) or "produced" not in definition.measures:
            by_line[line][start] = known
    trailing = known_values(definition, slices.trailing_lines)
    noted = {note.line for note in notes if note.shown}
    # A percentage means the same on every line. A sum, or energy for each unit of another product, does not.
    common_target = factory.target(definition.key, week.last_day) if definition.unit == PERCENT else None
    for line, weekly in by_line.items():
        value, last_week = weekly.get(week.first_day), weekly.get((week - 1).first_day)
        if not line or (value is None and last_week is None):
            continue
        own_target = factory.target(definition.key, week.last_day, line)
        target = common_target if own_target is None else own_target
        figures[line] = LineFigure(
            value=value,
            last_week=last_week,
            change=change(definition, value, last_week, days),
            average=_average(definition, trailing.get(line), weekly, week),
            target=target,
            on_target=is_on_target(value, target, definition.good),
            marked=bool(noted & {line, None}),
            unit=own_unit(definition, units.get((line, week.first_day)), site),
        )
    return figures


def _average(definition: Definition, trailing: float | None, weekly: dict[date, float], week: Week) -> float | None:
    """A ratio is taken over all the trailing weeks; a sum is shared among those that have data."""
    if trailing is None or not definition.is_sum:
        return trailing
    first = (week - TRAILING_WEEKS).first_day
    known = [value for start, value in weekly.items() if first <= start < week.first_day]
    return sum(known) / len(known) if known else None


def _reason_for_no_value(definition: Definition, doubts: Sequence[Doubt], facts: Facts, site: Site) -> str:
    if doubts:
        return say(site.language, "between").join(dict.fromkeys(doubt.reason for doubt in doubts))
    if any(note.kind == "unavailable" and definition.key in note.metrics for note in facts.quality):
        return say(site.language, "reason.unavailable")
    week = facts.week
    if facts.table.has_parts and known_values(
        definition, facts.table.sums(week.first_day, week.last_day, ["line", "unit"])
    ):
        return say(site.language, "reason.mixed_units")
    if "produced" in definition.measures and facts.table.output_unit(week.first_day, week.last_day) is None:
        return say(site.language, "reason.mixed_units")
    return say(site.language, "reason.no_orders" if "orders" in definition.tables else "reason.no_data")
