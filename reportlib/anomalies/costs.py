"""What an anomaly cost, and one scale on which all kinds can be ranked: minutes of a line's time."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np

from reportlib.anomalies.grid import Floats, Grid, add, median
from reportlib.report import Anomaly, Cost

# Without rates, these stand in for prices: what a day's worth of each is, against a day of the line's output.
_SIDE_COST = 0.15  # energy, or a site's own metric
_LATENESS = 0.05  # delivering it late

Unit = Literal["units", "minutes", "kwh", "orders", "metric"]


def priced(amount: float, unit: Unit, rate: float | None) -> Cost:
    return Cost(amount=amount, unit=unit, money=None if rate is None else amount * rate)


@dataclass(frozen=True)
class Costs:
    grid: Grid

    @cached_property
    def minutes_a_day(self) -> Floats:
        scheduled = add(self.grid.total("scheduled_minutes"))
        return np.nan_to_num(median(np.where(scheduled > 0, scheduled, np.nan)), nan=24 * 60)

    def of(self, metric: str, line: int, amount: float, daily: float) -> tuple[Cost, float]:
        """The cost and weight of losing `amount`, where a day's output, or a day's use, is `daily`."""
        rates = self.grid.site.rates
        minutes = float(amount / daily * self.minutes_a_day[line]) if daily > 0 else 0.0
        match metric:
            case "unplanned_downtime_minutes" | "availability":
                return priced(amount, "minutes", rates.downtime_minute), amount
            case "performance" | "oee":
                return priced(amount, "minutes", None), amount
            case "first_pass_yield":
                return priced(amount, "units", rates.defective_unit), minutes
            case "plan_attainment" | "produced_qty":
                return priced(amount, "units", rates.lost_unit), minutes
            case "energy_per_unit" | "energy_kwh":
                return priced(amount, "kwh", rates.kwh), _SIDE_COST * minutes
        # Many times the usual of something rare is not many days of loss.
        return priced(amount, "metric", None), _SIDE_COST * min(minutes, float(self.minutes_a_day[line]))

    def of_orders(self, late: float, due: float) -> tuple[Cost, float]:
        week = np.sum(self.minutes_a_day * (add(self.grid.total("produced"))[:, -7:] > 0).sum(1)) or 7 * 24 * 60
        return priced(late, "orders", self.grid.site.rates.late_order), float(_LATENESS * week * late / due)


def ranked(anomalies: Iterable[Anomaly]) -> tuple[Anomaly, ...]:
    """Most costly first. Those with a price are weighed by it, at the week's average price of a minute."""
    found = list(anomalies)
    money = {anomaly.id: anomaly.cost.money for anomaly in found if anomaly.cost and anomaly.cost.money}
    if money:
        minutes_for_money = sum(anomaly.weight for anomaly in found if anomaly.id in money) / sum(money.values())
        found = [
            a.model_copy(update={"weight": money[a.id] * minutes_for_money}) if a.id in money else a for a in found
        ]
    return tuple(sorted(found, key=lambda anomaly: (-round(anomaly.weight, 6), anomaly.id)))
