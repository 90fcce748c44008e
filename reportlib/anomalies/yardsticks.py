"""A signal against its baseline, by shift and by day: what was expected, and how far chance may take it."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from reportlib.anomalies.baseline import Baseline
from reportlib.anomalies.grid import MONDAY, Floats, Mask, add, by_week, median
from reportlib.anomalies.noise import Chance, critical_score, extra_variance, short_history, smallest
from reportlib.anomalies.signals import Signal
from reportlib.settings.detection import Sensitivity

_ALARMS = 0.002  # by chance, in a report: for a metric's shifts, and again for its days
_LEAST_SPREAD = 0.005
_UNTRIM = 1.45  # the largest of a dozen normal squares is about a third of their sum
_LEAST_EVENTS = 3  # defects or stops, beyond those expected
_FAILURE_GAUGE = 0.05  # where more than this share fails, floors are shares of this: points, in effect


@dataclass(frozen=True)
class Yardstick:
    """Arrays are line × period."""

    signal: Signal
    sensitivity: Sensitivity
    actual: Floats
    expected: Floats
    variance: Floats  # of one period, apart from the next
    doubt: Floats  # a standard error that periods share
    gauge: Floats  # the amount that a floor is a share of

    def chance(self, level: Floats | float = 1) -> Chance:
        variance = (self.variance + self.doubt**2) * np.maximum(level, 1) ** 2
        return Chance(self.expected * level, variance, self.signal.quantum[:, None], self.signal.worse)

    def least_excess(self, floor: float) -> Floats:
        fixed = np.maximum(self.signal.floors.amount, _LEAST_EVENTS * self.signal.quantum[:, None])
        return np.maximum(floor * self.gauge, fixed) * smallest(1, self.sensitivity)

    def limit(self, score: float, floor: float, level: Floats | float = 1) -> Floats:
        """Past this, an amount is both beyond chance and large enough to matter."""
        chance, worse = self.chance(level), self.signal.worse
        room = np.maximum(worse * (chance.limit(score) - chance.expected), self.least_excess(floor))
        return np.asarray(chance.expected + worse * room)

    def excess(self) -> Floats:
        return self.signal.worse * (self.actual - self.expected)


@dataclass(frozen=True)
class Yardsticks:
    signal: Signal
    baseline: Baseline
    work: Floats
    judged: Mask  # the lines with enough history
    sensitivity: Sensitivity

    @cached_property
    def shifts(self) -> Yardstick:
        parts = (self.signal.actual, self.baseline.expected, self.baseline.doubt, self.work)
        usable = self.baseline.usable.repeat(self.work.shape[2], axis=1)
        actual, expected, doubt, work = (part.reshape(len(part), -1) for part in parts)
        return self._fit(actual, expected, doubt, work, usable)

    @cached_property
    def days(self) -> Yardstick:
        parts = (self.signal.actual, self.baseline.expected, self.baseline.doubt, self.work)
        actual, expected, doubt, work = (add(np.where(np.isnan(parts[1]), np.nan, part)) for part in parts)
        return self._fit(actual, expected, doubt, work, self.baseline.usable)

    def critical(self, alarms: float, tests: float) -> float:
        return critical_score(alarms * self.signal.floors.alarms, tests, self.sensitivity)

    def shift_limits(self, level: Floats) -> Floats:
        """Line × day × shift, for a baseline raised by `level`, which is line × day."""
        shape = self.work.shape
        score = self.critical(_ALARMS, np.isfinite(self.signal.actual[self.judged, MONDAY:]).sum())
        return self.shifts.limit(score, self.signal.floors.shift, level.repeat(shape[2], axis=1)).reshape(shape)

    def day_limits(self, level: Floats) -> Floats:
        score = self.critical(_ALARMS, np.isfinite(self.days.actual[self.judged, MONDAY:]).sum())
        return self.days.limit(score, self.signal.floors.day, level)

    def wander(self, level: Floats | float = 1, weeks: slice = slice(None)) -> Floats:
        """The relative variance of a line's level from week to week about `level`, beyond what its days explain."""
        days = self.days
        parts = (days.actual, days.expected * level, days.variance)
        actual, expected, known = (add(by_week(np.where(self.baseline.usable, p, np.nan)))[:, weeks] for p in parts)
        count, size = np.isfinite(actual).sum(1), add(expected**2)
        squares = np.nan_to_num((actual - expected) ** 2)
        # Without the worst week, which may be an anomaly too slight to have been screened out.
        seen = _UNTRIM * (squares.sum(1) - squares.max(1)) / size
        explained = add(known) / size
        # A dozen weeks say little about a variance, so count only what is clearly there, on this line or on most.
        own = (seen - explained * (1 + 2 * np.sqrt(2 / count))) * short_history(count)
        common = (median(seen - explained) - median(explained) * np.sqrt(2 / count.sum())) * short_history(count.sum())
        return np.asarray(np.fmax(np.fmax(own, common), 0)[:, None])

    def _fit(self, actual: Floats, expected: Floats, doubt: Floats, work: Floats, usable: Mask) -> Yardstick:
        counting = self.signal.quantum[:, None] * expected
        size = expected * np.maximum(expected, median(expected)[:, None])  # a short shift is relatively noisier
        extra, caution = extra_variance(actual - expected, counting, size, usable, borrowed=10)
        variance = (counting + np.maximum(extra, _LEAST_SPREAD**2) * size) * caution
        gauge = np.minimum(expected, _FAILURE_GAUGE * work) if self.signal.failures else np.sqrt(size)
        return Yardstick(self.signal, self.sensitivity, actual, expected, variance, doubt, gauge)
