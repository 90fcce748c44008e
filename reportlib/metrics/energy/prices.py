"""What use costs: at a flat rate, or for electricity by the time of use."""

import re
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from reportlib.definitions.carriers import ELECTRICITY, Carrier
from reportlib.metrics.arrays import Floats
from reportlib.metrics.energy.meter import Register
from reportlib.metrics.slots import MINUTE, Slots
from reportlib.settings import Site

_STEP = 15 * MINUTE  # tariffs change on the quarter hour
_LONGEST_INTERVAL = 65 * MINUTE  # rows further apart do not say at what time of day the use fell


@dataclass(frozen=True)
class Prices:
    site: Site
    slots: Slots

    def are_given(self, carrier: Carrier) -> bool:
        return bool(getattr(self.site.rates, carrier.measure) or (carrier is ELECTRICITY and self.site.rates.tariff))

    def cost(self, carrier: Carrier, register: Register, use: Floats) -> Floats:
        """For each slot; NaN where no price applies."""
        flat = getattr(self.site.rates, carrier.measure) or np.nan
        if carrier is not ELECTRICITY or not self.site.rates.tariff:
            return use * flat
        if (price := self._named(register.period)) is not None:
            return use * price
        if register.interval > _LONGEST_INTERVAL:
            return use * flat
        grid, prices = self._by_quarter_hour
        if register.readings:
            used = np.diff(np.interp(grid - grid[0], register.times - grid[0], register.readings.used))
            return np.where(np.isnan(use), np.nan, self.slots.sums(grid[:-1], used * prices))
        # A row that marks its interval's end is at that interval's last second.
        sign = -1 if ((register.times + MINUTE // 60) % MINUTE == 0).all() else 1
        steps = sign * _STEP * np.arange(max(round(register.interval / _STEP), 1))
        places = ((register.times[:, None] + steps - grid[0]) // _STEP).clip(0, len(prices) - 1)
        return self.slots.sums(register.times, np.asarray(register.amounts) * prices[places].mean(1))

    def follows_tariff(self, register: Register) -> bool:
        return self._named(register.period) is not None or register.interval <= _LONGEST_INTERVAL

    def _named(self, period: str) -> float | None:
        return next((one.price for name, one in self.site.rates.tariff.items() if _key(name) == _key(period)), None)

    @cached_property
    def _by_quarter_hour(self) -> tuple[NDArray[np.int64], Floats]:
        """The bounds of every quarter hour of the slots, and the price in each."""
        grid = np.arange(self.slots.edges[0], self.slots.edges[-1] + 1, _STEP)
        wall = pd.DatetimeIndex(grid[:-1].view("datetime64[us]"), tz="UTC").tz_convert(self.site.timezone)
        minute = (wall.hour * 60 + wall.minute).to_numpy()
        prices = np.full(len(wall), self.site.rates.kwh or np.nan)
        for period in reversed(self.site.rates.tariff.values()):
            in_season = np.isin(wall.month, period.months or range(1, 13))
            for start, end in period.minutes:
                prices[in_season & ((minute - start) % 1440 < ((end - start) % 1440 or 1440))] = period.price
        return grid, prices


def _key(period: str) -> str:
    """The same for 峰, 峰段 and 峰(kWh)."""
    return re.sub(r"[(（].*|时?段|用?电量?|\s", "", period).casefold()
