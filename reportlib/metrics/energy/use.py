"""One meter's use and cost in each shift."""

from dataclasses import dataclass
from functools import reduce

import numpy as np
from numpy.typing import NDArray

from reportlib.metrics.arrays import Floats
from reportlib.metrics.energy.meter import Meter, Register
from reportlib.metrics.energy.prices import Prices
from reportlib.metrics.slots import MINUTE, Slots
from reportlib.sources.contradictions import BOUND_MINUTES

ON_THE_BOUND = BOUND_MINUTES * MINUTE


@dataclass(frozen=True, eq=False)
class Use:
    """Arrays have a value for each slot, and NaN where it is not known."""

    meter: Meter
    amount: Floats
    cost: Floats
    estimated: NDArray[np.bool_]
    by_shift: bool  # False for a meter that is read once a day
    is_judged: bool = True  # whether it may raise an anomaly

    @property
    def is_excluded(self) -> bool:
        return bool(self.meter.settings and self.meter.settings.excluded)


def use_of(meter: Meter, slots: Slots, prices: Prices) -> Use:
    amounts, estimated = zip(*(_spread(register, slots) for register in meter.registers), strict=True)
    costs = [prices.cost(meter.carrier, *each) for each in zip(meter.registers, amounts, strict=True)]
    amount = reduce(added, amounts)
    unpriced = np.any([np.isnan(cost) & ~np.isnan(used) for cost, used in zip(costs, amounts, strict=True)], axis=0)
    if meter.registers[0].readings:
        by_shift = meter.registers[0].interval < 1.25 * 24 * 60 * MINUTE / slots.per_day
    else:
        by_shift = len(np.unique(np.flatnonzero(~np.isnan(amount)) % slots.per_day)) > 1
    return Use(meter, amount, np.where(unpriced, np.nan, reduce(added, costs)), np.any(estimated, axis=0), by_shift)


def added(one: Floats, other: Floats) -> Floats:
    return np.where(np.isnan(one), other, one + np.nan_to_num(other))


def by_day(values: Floats, slots: Slots) -> Floats:
    return np.asarray(reduce(added, values.reshape(-1, slots.per_day).T))


def _spread(register: Register, slots: Slots) -> tuple[Floats, NDArray[np.bool_]]:
    """Each slot's use, and whether it is an estimate. Nothing is extrapolated."""
    edges, times, read = slots.edges, register.times, register.readings
    if read is None:
        return slots.sums(times, np.asarray(register.amounts)), np.zeros(len(slots.table), dtype=bool)
    use = np.diff(np.interp(edges - edges[0], times - edges[0], read.used))
    use[(edges[1:] <= times[0]) | (edges[:-1] >= times[-1]) | (len(times) == 1)] = np.nan
    estimates = np.interp(edges - edges[0], times - edges[0], np.append(0, read.estimated.cumsum()))
    partly_read = (edges[:-1] < times[0] - ON_THE_BOUND) | (edges[1:] > times[-1] + ON_THE_BOUND)
    return use, ((np.diff(estimates) > 0) | partly_read | (read.interval > 36 * 60 * MINUTE)) & ~np.isnan(use)
