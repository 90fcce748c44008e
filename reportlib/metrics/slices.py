"""The facts summed by day, week, month and line, once for all the metrics."""

from dataclasses import dataclass, replace
from datetime import date

import numpy as np

from reportlib.definitions.tables import Dimension
from reportlib.metrics.arrays import day_number
from reportlib.metrics.bridges import TwoWeeks, side_by_side
from reportlib.metrics.coverage import RestDays
from reportlib.metrics.definitions import unit_name
from reportlib.metrics.fact_table import Sums
from reportlib.metrics.facts import Facts
from reportlib.metrics.last_year import week_of_last_year
from reportlib.metrics.outlook.month import closed_month
from reportlib.metrics.totals import Period, terms_by_metric, units_by_metric
from reportlib.report.totals import CLOSED_MONTH, MONTH, TRAILING, Totals
from reportlib.settings import Site
from reportlib.snapshot import Snapshot, window
from reportlib.week import Week

TRAILING_WEEKS = 13


@dataclass(frozen=True)
class Slices:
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


def slices_of(snapshot: Snapshot, facts: Facts, rest: RestDays) -> Slices:
    week, sums = facts.week, facts.table.sums
    since, recent, last_week_end = window(week)[0], (week - TRAILING_WEEKS).first_day, (week - 1).last_day
    days = sums(since, week.last_day, ["date"])
    # A meter runs on a rest day too, so a day with data is not always a working day.
    resting = rest.includes(np.array([day_number(day) for (day,) in days.groups], np.int64))
    working = {day for (day,), rests in zip(days.groups, resting, strict=True) if not rests}
    if "worked" in days.measures and "production" in snapshot.coverage:
        # A working day is one with output. After the last production row, use the calendar.
        made = {day for (day,), produced in zip(days.groups, days.measures["worked"], strict=True) if produced > 0}
        working = made | {day for day in working if day > snapshot.coverage["production"][1]}
    by: tuple[Dimension, ...] = ("line", "product", "shift")
    unit = facts.table.output_unit(week.first_day, week.last_day)
    return Slices(
        week=week,
        days=_in_unit(days, unit),
        weeks=_in_unit(sums(since, week.last_day, ["week"]), unit),
        line_weeks=sums(recent, week.last_day, ["line", "week"]),
        trailing=_in_unit(sums(recent, last_week_end), unit),
        trailing_lines=sums(recent, last_week_end, ["line"]),
        month=sums(week.last_day.replace(day=1), week.last_day),
        closed_month=_in_unit(sums(*closed), unit) if (closed := closed_month(week)) else None,
        parts={
            key: side_by_side(sums((week - 1).first_day, week.last_day, [key, "week"], "factory"), week) for key in by
        },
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


def totals_of(slices: Slices, facts: Facts, site: Site) -> Totals:
    week, year_ago = slices.week, week_of_last_year(slices.week, site)
    weeks = [*filter(None, [year_ago]), *(week - back for back in range(TRAILING_WEEKS, -1, -1))]
    periods: dict[str, Period] = {
        **{str(one): (one.first_day, one.last_day, slices.weeks, (one.first_day,)) for one in weeks},
        **{str(day): (day, day, slices.days, (day,)) for day in week.days},
        MONTH: (week.last_day.replace(day=1), week.last_day, slices.month, ()),
        TRAILING: ((week - TRAILING_WEEKS).first_day, (week - 1).last_day, slices.trailing, ()),
    }
    if slices.closed_month and (closed := closed_month(week)):
        periods[CLOSED_MONTH] = (*closed, slices.closed_month, ())
    unit = facts.table.output_unit(week.first_day, week.last_day)
    return Totals(
        terms=terms_by_metric(facts, periods, unit),
        units=units_by_metric(facts, unit or unit_name("units", site)),
        working_days={str(one): len(slices.working_days.intersection(one.days)) for one in weeks},
    )
