"""Control limits for a monitored series, by shift and by day."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from reportlib.anomalies.cube import WEEK_START, add, by_week, median
from reportlib.anomalies.detectors import MonitoredSeries
from reportlib.anomalies.expectation import MAD_TO_SD, Expectation
from reportlib.anomalies.noise import NoiseModel, critical_score, extra_variance, short_history, smallest
from reportlib.metrics.arrays import Floats, Mask
from reportlib.settings.detection import Sensitivity

_ALARMS = 0.002  # by chance, in a report: for a metric's shifts, and again for its days
_LEAST_SPREAD = 0.005
_TRIM_CORRECTION = 1.45  # the largest of a dozen normal squares is about a third of their sum
_LEAST_EVENTS = 3  # defects or stops, beyond those expected
_MAX_FAILURE_BASE = 0.05  # above this failure rate, the minimum effect is a fixed number of points
_COLLAPSE_POINTS, _COLLAPSE_SCORE = 0.12, 7  # of a day's yield; and in robust standard deviations


@dataclass(frozen=True)
class ControlLimits:
    """Arrays are line × period."""

    series: MonitoredSeries
    sensitivity: Sensitivity
    actual: Floats
    expected: Floats
    variance: Floats  # independent from one period to the next
    standard_error: Floats  # of the expected amount; shared by the periods
    effect_base: Floats  # the amount that a minimum effect size is a share of

    def noise(self, level: Floats | float = 1) -> NoiseModel:
        variance = (self.variance + self.standard_error**2) * np.maximum(level, 1) ** 2
        return NoiseModel(self.expected * level, variance, self.series.count_step[:, None], self.series.worse)

    def least_excess(self, min_share: float) -> Floats:
        fixed = np.maximum(self.series.min_effect.amount, _LEAST_EVENTS * self.series.count_step[:, None])
        return np.maximum(min_share * self.effect_base, fixed) * smallest(1, self.sensitivity)

    def limit(self, score: float, min_share: float, level: Floats | float = 1) -> Floats:
        """Past this, an amount is both beyond chance and large enough to matter."""
        noise, worse = self.noise(level), self.series.worse
        distance_to_limit = np.maximum(worse * (noise.limit(score) - noise.expected), self.least_excess(min_share))
        return np.asarray(noise.expected + worse * distance_to_limit)

    def excess(self) -> Floats:
        return self.series.worse * (self.actual - self.expected)


@dataclass(frozen=True)
class ControlChart:
    series: MonitoredSeries
    expectation: Expectation
    work: Floats
    judged: Mask  # the lines with enough history
    sensitivity: Sensitivity

    @cached_property
    def shifts(self) -> ControlLimits:
        parts = (self.series.actual, self.expectation.expected, self.expectation.standard_error, self.work)
        usable = self.expectation.usable.repeat(self.work.shape[2], axis=1)
        actual, expected, standard_error, work = (part.reshape(len(part), -1) for part in parts)
        return self._fit(actual, expected, standard_error, work, usable)

    @cached_property
    def days(self) -> ControlLimits:
        parts = (self.series.actual, self.expectation.expected, self.expectation.standard_error, self.work)
        actual, expected, standard_error, work = (add(np.where(np.isnan(parts[1]), np.nan, part)) for part in parts)
        return self._fit(actual, expected, standard_error, work, self.expectation.usable)

    def critical(self, alarms: float, tests: float) -> float:
        return critical_score(alarms * self.series.min_effect.alarms, tests, self.sensitivity)

    def shift_limits(self, level: Floats) -> Floats:
        """Line × day × shift, for expected amounts multiplied by `level`, which is line × day."""
        shape = self.work.shape
        score = self.critical(_ALARMS, np.isfinite(self.series.actual[self.judged, WEEK_START:]).sum())
        return self.shifts.limit(score, self.series.min_effect.shift, level.repeat(shape[2], axis=1)).reshape(shape)

    def day_limits(self, level: Floats) -> Floats:
        score = self.critical(_ALARMS, np.isfinite(self.days.actual[self.judged, WEEK_START:]).sum())
        limits = self.days.limit(score, self.series.min_effect.day, level)
        return np.fmin(limits, self._collapse_limits(level)) if self.series.failures else limits

    def _collapse_limits(self, level: Floats) -> Floats:
        """Failures that are too many for any product. A new product, or a few bad days, cannot widen this limit."""
        days, work = self.days, add(np.where(np.isnan(self.series.actual), np.nan, self.work))
        excess = (days.excess() / work)[:, :WEEK_START]
        spread = MAD_TO_SD * median(np.abs(excess - median(excess)[:, None]))[:, None]
        expected, step = days.expected * level, self.series.count_step[:, None]
        beyond_chance = _COLLAPSE_SCORE * np.sqrt(step * (expected + step))
        margin = np.maximum(work * np.fmax(_COLLAPSE_POINTS, _COLLAPSE_SCORE * spread), beyond_chance)
        return np.asarray(expected + smallest(1, self.sensitivity) * margin)

    def between_week_variance(self, level: Floats | float = 1, weeks: slice = slice(None)) -> Floats:
        """The relative variance of a line's level from week to week about `level`, beyond what its days explain."""
        days = self.days
        parts = (days.actual, days.expected * level, days.variance)
        actual, expected, known = (add(by_week(np.where(self.expectation.usable, p, np.nan)))[:, weeks] for p in parts)
        count, size = np.isfinite(actual).sum(1), add(expected**2)
        squares = np.nan_to_num((actual - expected) ** 2)
        # Leave out the worst week, which may be an anomaly too small to have been removed as an outlier.
        seen = _TRIM_CORRECTION * (squares.sum(1) - squares.max(1)) / size
        explained = add(known) / size
        # Twelve weeks estimate a variance poorly, so count only what is significant, on this line or on most.
        own = (seen - explained * (1 + 2 * np.sqrt(2 / count))) * short_history(count)
        common = (median(seen - explained) - median(explained) * np.sqrt(2 / count.sum())) * short_history(count.sum())
        return np.asarray(np.fmax(np.fmax(own, common), 0)[:, None])

    def _fit(
        self, actual: Floats, expected: Floats, standard_error: Floats, work: Floats, usable: Mask
    ) -> ControlLimits:
        counting = self.series.count_step[:, None] * expected
        size = expected * np.maximum(expected, median(expected)[:, None])  # a short shift is relatively noisier
        extra, inflation = extra_variance(actual - expected, counting, size, usable, borrowed=10)
        variance = (counting + np.maximum(extra, _LEAST_SPREAD**2) * size) * inflation
        effect_base = np.minimum(expected, _MAX_FAILURE_BASE * work) if self.series.failures else np.sqrt(size)
        return ControlLimits(self.series, self.sensitivity, actual, expected, variance, standard_error, effect_base)
