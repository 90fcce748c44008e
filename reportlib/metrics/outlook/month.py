"""The month's output against its plan, and where it will end at the recent rate."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta

import numpy as np

from reportlib.metrics.arrays import Days, Floats, day_number, day_numbers
from reportlib.metrics.coverage import RestDays
from reportlib.metrics.definitions import unit_name
from reportlib.metrics.facts import Facts
from reportlib.metrics.outlook.recent import WEEKS
from reportlib.metrics.plant_sums import OUTPUT
from reportlib.report import Forecast, Month, ProductOutput
from reportlib.settings import Site
from reportlib.week import Week, month_end

_RATE_WEEKS = 4
_LEAST_WEEKS = 3


def closed_month(week: Week) -> tuple[date, date] | None:
    """The first and last day of the month that ends in this week."""
    last = month_end(week.first_day)
    return (last.replace(day=1), last) if last <= week.last_day else None


def months(facts: Facts, rest: RestDays, site: Site) -> tuple[Month, ...]:
    if "produced_qty" not in facts.definitions:
        return ()
    week, found = facts.week, []
    for first in dict.fromkeys([week.first_day.replace(day=1), week.last_day.replace(day=1)]):
        last = min(month_end(first), week.last_day)
        if facts.doubts("produced_qty", first, last):
            continue
        for output in _outputs(facts, first, last, site):
            found.append(_month(output, first, last, rest))
    return tuple(filter(None, found))


@dataclass(frozen=True)
class _Output:
    """The finished goods that are counted in one unit."""

    facts: Facts
    unit: str
    is_one_of_several: bool

    def sums(self, first: date, last: date, key: str) -> dict[str, dict[object, float]]:
        """By measure, and by each value of the key that has one."""
        sums = self.facts.table.sums(first, last, [key, "unit"] if self.is_one_of_several else [key], only=OUTPUT)
        own = [
            group[1] == self.unit if self.is_one_of_several else unit in ("", self.unit)
            for group, unit in zip(sums.groups, sums.units, strict=True)
        ]
        return {
            name: {
                group[0]: value
                for group, value, is_own in zip(sums.groups, sums.measures.get(name, ()), own, strict=False)
                if is_own and not math.isnan(value)
            }
            for name in OUTPUT
        }

    def plan(self, first: date) -> tuple[Days, Floats, list[str]]:
        """The day, quantity and product of each row of the month's plan."""
        if (plan := self.facts.plan) is None:
            return np.empty(0, np.int64), np.empty(0), []
        days, planned = day_numbers(plan["date"]), plan["planned"].to_numpy()
        own = (days >= day_number(first)) & (days <= day_number(month_end(first))) & (planned > 0)
        own &= plan["finished"].to_numpy()
        if self.is_one_of_several:
            own &= (plan["unit"] == self.unit).to_numpy() if "unit" in plan else False
        return days[own], planned[own], plan["product"].array[own].tolist() if "product" in plan else []


def _outputs(facts: Facts, first: date, last: date, site: Site) -> Iterator[_Output]:
    unit = facts.table.output_unit(first, last)
    if unit is not None:
        yield _Output(facts, unit or unit_name("units", site), False)
    else:
        yield from (_Output(facts, name, True) for (name,) in facts.table.sums(first, last, ["unit"]).groups if name)


def _month(output: _Output, first: date, last: date, rest: RestDays) -> Month | None:
    facts, start = output.facts, (output.facts.week - WEEKS).first_day
    days = np.arange(day_number(start), day_number(month_end(first)) + 1)
    sums = output.sums(start, last, "date")
    made, to_plan, planned = (np.full(len(days), np.nan) for _ in sums)
    for values, known in zip((made, to_plan, planned), sums.values(), strict=True):
        values[[(day - start).days for day in known if isinstance(day, date)]] = list(known.values())
    lacking, working = np.isin(days, facts.lacking.get("produced_qty", ())), ~rest.includes(days)

    # Days that the export has not reached yet are still to come.
    reached = np.flatnonzero(~lacking & (days <= day_number(last)) & (working | (made > 0)))
    through = last if not lacking[reached.max(initial=0) :].any() else start + timedelta(int(reached.max(initial=0)))
    so_far, ahead = (days >= day_number(first)) & (days <= day_number(through)), days > day_number(through)
    if not (made[so_far] > 0).any():
        return None
    has_plan = np.nansum(planned[so_far]) > 0 and not facts.doubts("plan_attainment", first, month_end(first))
    plan_days, quantities, products = output.plan(first)
    counted = to_plan if has_plan else made
    actual, to_date = float(np.nansum(counted[so_far])), float(np.nansum(planned[so_far]))

    unplanned = ahead & working
    left, missing, whole = unplanned, so_far & lacking, None
    if has_plan:
        in_plan = np.isin(days, plan_days)
        unplanned = unplanned & (days > plan_days.max(initial=0))
        left = unplanned | (ahead & in_plan)
        if "plan" in facts.definitions["plan_attainment"].tables:  # it names the days off too
            missing &= in_plan
        recent_plan = planned[(planned > 0) & ~ahead][-7 * _RATE_WEEKS :]
        whole = float(quantities.sum() + recent_plan.mean() * unplanned.sum())
    is_closed = last == month_end(first) and not left.any()
    forecast = _forecast(actual, np.where(lacking | ahead, np.nan, counted), working, int(left.sum()))
    is_comparable = math.isclose(quantities[plan_days <= day_number(through)].sum(), to_date, rel_tol=1e-6)
    month_plan: dict[str, float] = {}
    for name, quantity in zip(products, quantities.tolist(), strict=False) if not unplanned.any() else ():
        month_plan[name] = month_plan.get(name, 0) + quantity
    return Month(
        first=first,
        through=through,
        is_closed=is_closed,
        unit=output.unit,
        actual=actual,
        planned_to_date=to_date if has_plan else None,
        planned=whole,
        plan_is_estimated=has_plan and bool(unplanned.any()),
        planned_part_only=not math.isclose(actual, np.nansum(made[so_far])),
        missing_days=int(missing.sum()),
        days_left=int(left.sum()),
        forecast=forecast,
        needed_daily=max(whole - actual, 0) / left.sum() if whole and left.any() and is_comparable else None,
        products=_products(output, first, through, month_plan if has_plan else None),
    )


def _forecast(actual: float, daily: Floats, working: np.ndarray, days_left: int) -> Forecast | None:
    """`daily` starts on a week's first day, and is NaN where it is not known. Overtime counts towards its week."""
    known, week = ~np.isnan(daily), np.arange(len(daily)) // 7
    totals, days = np.bincount(week[known], daily[known]), np.bincount(week[known], working[known])
    totals, days = totals[days > 0], days[days > 0]
    if not days_left or len(days) < _LEAST_WEEKS:
        return None
    basis = days[-_RATE_WEEKS:].sum()
    rate = totals[-_RATE_WEEKS:].sum() / basis
    # Good and bad days come in runs, so whole weeks may vary more than single days suggest.
    of_weeks = (days * (totals / days - totals.sum() / days.sum()) ** 2).sum() / (len(days) - 1)
    variance = max(of_weeks, daily[known & working].var(ddof=1))
    reach = 1.645 * (1 + 1.3 / (len(days) - 1))  # Student's t for nine in ten, nearly
    margin = reach * math.sqrt(variance * days_left * (1 + days_left / basis))
    value = actual + rate * days_left
    return Forecast(value=value, low=max(value - margin, actual), high=value + margin, daily_rate=rate)


def _products(output: _Output, first: date, through: date, plan: dict[str, float] | None) -> tuple[ProductOutput, ...]:
    week = output.facts.week
    month, this_week = (output.sums(*days, "product") for days in ((first, through), (week.first_day, week.last_day)))
    # A product with a plan and no output made nothing, unless some output names no product.
    has_plan = plan is not None and any(month["planned"]) and not month["produced"].get("")
    measure, plan = ("produced_to_plan", plan or {}) if has_plan else ("produced", {})
    is_week_known = bool(this_week[measure]) and not output.facts.doubts(
        "plan_attainment", week.first_day, week.last_day
    )
    products = [
        ProductOutput(
            name=str(name),
            actual=month[measure].get(name, 0),
            planned=month["planned"].get(name, 0) if has_plan else None,
            month_plan=plan.get(str(name)),
            week_actual=this_week[measure].get(name, 0) if is_week_known else None,
            week_planned=this_week["planned"].get(name, 0) if has_plan and is_week_known else None,
        )
        for name in dict.fromkeys([*month[measure], *(month["planned"] if has_plan else ()), *plan])
        if name
    ]
    return tuple(sorted(products, key=lambda product: -product.shortfall if has_plan else -product.actual))
