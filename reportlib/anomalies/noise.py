"""Random variation: counting noise, plus the extra variance that the line's history shows.

As in Laney's p′ and u′ charts, the second part keeps large counts from making everything significant. The first
keeps small counts from turning noise into an alarm.
"""

from dataclasses import dataclass
from statistics import NormalDist

import numpy as np

from reportlib.anomalies.cube import median
from reportlib.metrics.arrays import Floats, Mask
from reportlib.settings.detection import Sensitivity

_MORE_ALARMS = {"low": 0.1, "normal": 1.0, "high": 10.0}
_SMALLEST_EFFECT = {"low": 1.5, "normal": 1.0, "high": 0.6}


def allowance(alarms: float, sensitivity: Sensitivity) -> float:
    return alarms * _MORE_ALARMS[sensitivity]


def smallest(effect: float, sensitivity: Sensitivity) -> float:
    return effect * _SMALLEST_EFFECT[sensitivity]


def critical_score(alarms: float, tests: float, sensitivity: Sensitivity) -> float:
    """The z-score that gives `alarms` false alarms in a report, however many lines and shifts are tested."""
    return -NormalDist().inv_cdf(allowance(alarms, sensitivity) / max(tests, 1))


@dataclass(frozen=True)
class NoiseModel:
    """The distribution of an amount that cannot be negative. The arrays broadcast together."""

    expected: Floats
    variance: Floats
    count_step: Floats  # the size of one count: a defect, or a stop's minutes; 0 for a continuous amount
    worse: int = 1  # 1 where more is worse, -1 where less is

    def score(self, actual: Floats) -> Floats:
        """How far `actual` is on the bad side, in standard deviations of a normal distribution."""
        if self.worse < 0:
            return (self.expected - actual - self.count_step / 2) / np.sqrt(self.variance)
        power, spread, offset = self._skew()
        ratio = np.maximum(actual - self.count_step / 2, 0) / self.expected
        return np.asarray((ratio**power - 1) / (power * spread) + offset)

    def limit(self, score: float) -> Floats:
        """The amount that has this score."""
        if self.worse < 0:
            return self.expected - self.count_step / 2 - score * np.sqrt(self.variance)
        power, spread, offset = self._skew()
        return np.asarray(self.expected * (1 + (score - offset) * power * spread) ** (1 / power) + self.count_step / 2)

    def _skew(self) -> tuple[Floats, Floats, Floats]:
        # The upper tail is long. The power 2/3 makes a count normal; one near 0, a count whose rate varies widely;
        # and 1/3, a continuous amount.
        counting = self.count_step * self.expected / self.variance
        power = np.where(self.count_step > 0, np.clip(2 / 3 * counting, 0.05, 2 / 3), 1 / 3)
        spread = np.sqrt(self.variance) / self.expected
        return power, spread, (1 - power) * np.minimum(spread, 1) / 2


def extra_variance(residual: Floats, known: Floats, size: Floats, usable: Mask, borrowed: int) -> tuple[Floats, Floats]:
    """Each line's variance beyond `known`, as a multiple of `size`; and a factor that covers a short history.

    The arrays are line × period. A line borrows `borrowed` periods' worth of evidence from the typical line.
    """
    usable = usable & np.isfinite(residual)
    count = usable.sum(1)
    own = np.sum(residual**2 - known, 1, where=usable) / np.sum(size, 1, where=usable)
    borrowed = min(borrowed, int(count.sum() - count.max()))
    blend = (count * np.nan_to_num(own) + borrowed * np.nan_to_num(median(own))) / np.maximum(count + borrowed, 1)
    return np.maximum(blend, 0)[:, None], short_history(count + borrowed)[:, None]


def short_history(periods: Floats) -> Floats:
    """What a variance from so few periods must be multiplied by: about Student's t over the normal, squared."""
    return (1 + 5 / np.maximum(periods, 2)) ** 2
