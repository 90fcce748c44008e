"""What an anomaly cost, and one scale on which all kinds can be ranked: minutes of a line's time."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from reportlib.anomalies.cube import Cube, add, figure, median
from reportlib.definitions.carriers import ELECTRICITY
from reportlib.definitions.metric import Loss
from reportlib.metrics.arrays import Floats
from reportlib.report import Anomaly, Cost
from reportlib.settings.detection import Rates


def priced(amount: float, loss: Loss, rates: Rates) -> Cost:
    rate = rates.price_of(loss)
    return Cost(amount=amount, unit=loss.unit, money=None if rate is None else amount * rate)


@dataclass(frozen=True)
class Costs:
    cube: Cube

    @cached_property
    def minutes_a_day(self) -> Floats:
        scheduled = add(self.cube.total("scheduled_minutes"))
        return np.nan_to_num(median(np.where(scheduled > 0, scheduled, np.nan)), nan=24 * 60)

    def of(self, loss: Loss, line: int, amount: float, daily: float) -> tuple[Cost, float]:
        """The cost and weight of losing `amount`, where a day's output, or a day's use, is `daily`."""
        cost = priced(amount, loss, self.cube.site.rates)
        if loss.rate == ELECTRICITY.measure and self.cube.site.rates.tariff:  # at the line's average price
            paid, used = (add(self.cube.total(name)[line], (0, 1)) for name in (ELECTRICITY.cost, ELECTRICITY.measure))
            cost = cost.model_copy(update={"money": figure(amount * paid / used) or cost.money})
        if loss.unit == "units" and not self.cube.facts.makes_priced_units(self.cube.lines[line]):
            cost = cost.model_copy(update={"money": None})
        if loss.unit == "minutes":
            return cost, amount
        minutes = float(amount / daily * self.minutes_a_day[line]) if daily > 0 else 0.0
        if loss.unit == "metric":  # a rare amount can be many times its usual size, so count one day at most
            minutes = min(minutes, float(self.minutes_a_day[line]))
        return cost, loss.weight * minutes

    def of_orders(self, loss: Loss, late: float, due: float) -> tuple[Cost, float]:
        week = np.sum(self.minutes_a_day * (add(self.cube.total("produced"))[:, -7:] > 0).sum(1)) or 7 * 24 * 60
        return priced(late, loss, self.cube.site.rates), float(loss.weight * week * late / due)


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
