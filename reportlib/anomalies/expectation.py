"""The expected amount in each cell of the cube, from the line's other weeks.

Every week, past or reported, is predicted from the other past weeks. So the errors of the past are a fair sample of
the error to expect now, however many products the line makes.
"""

from dataclasses import dataclass

import numpy as np

from reportlib.anomalies.cube import DAYS, WEEK_START, WEEKS, Positions, add, by_week, median
from reportlib.anomalies.detectors import MonitoredSeries
from reportlib.metrics.arrays import Floats, Mask

_OUTLIER_PASSES = 2
_OUTLIER_SHIFT, _OUTLIER_DAY, _OUTLIER_WEEK = 4.5, 4.0, 3.0  # robust standard deviations
MAD_TO_SD = 1.4826
_PRIOR_EVENTS = 8  # a product's or weekday's own rate has half the weight after this many defects or stops
_LEAST_LINES_FOR_SEASON = 3


@dataclass(frozen=True)
class Expectation:
    expected: Floats  # line × day × shift
    standard_error: Floats  # the standard error of that, where a product is new to the line
    share: Floats  # each product's share of its cell's expected amount
    ordinary: Mask  # line × day: past days that were no anomaly in themselves
    usable: Mask  # the ordinary days whose week was not an anomaly either


def fit_expectation(series: MonitoredSeries) -> Expectation:
    past = ~np.isnan(series.actual).all(2) & (np.arange(DAYS) < WEEK_START)
    products = _Products(series)
    ordinary = usable = past
    for _ in range(_OUTLIER_PASSES):
        ordinary, usable = _without_outliers(series, _expect(series, products, usable)[0], past)
    expected, standard_error = _expect(series, products, usable)
    if series.seasonal:
        expected = expected * _season(add(series.actual) / add(expected))[..., None]
    return Expectation(expected, standard_error * expected, products.share, ordinary, usable)


class _Products:
    """Each line's rate for each product, shrunk towards the line's rate where the product has little data."""

    def __init__(self, series: MonitoredSeries) -> None:
        self.series, self.volumes = series, series.volumes
        self.line, self.day, _ = np.unravel_index(self.volumes.cell, series.actual.shape)
        pairs = self.line * (self.volumes.product.max() + 1) + self.volumes.product
        # Each entry's place among the weeks of its line, and among those of its line and product.
        self.line_week = self.line * WEEKS + self.day // 7
        self.pair_week = np.unique(pairs, return_inverse=True)[1] * WEEKS + self.day // 7
        self.share = self._shares(self.volumes.work)

    def expect(self, amount: Floats, usable: Mask, own: Floats | None = None) -> tuple[Floats, Floats]:
        """Each entry's expected amount, and the share of its rate that comes from other products (0 to 1)."""
        used = usable[self.line, self.day] & ~np.isnan(self.series.actual.ravel()[self.volumes.cell])
        amounts = np.where(used, amount.ravel()[self.volumes.cell] * self.share if own is None else own, 0)
        work, count_step = self.volumes.work * used, self.series.count_step[self.line]
        line_work = _others(work, self.line_week)
        line_rate = (_others(amounts, self.line_week) + count_step / 2) / line_work
        one_cell = line_work / _others(self.share * used, self.line_week)
        prior = 0.3 * one_cell + np.nan_to_num(_PRIOR_EVENTS * count_step / line_rate)
        weight = _others(work, self.pair_week) + prior
        return self.volumes.work * (_others(amounts, self.pair_week) + prior * line_rate) / weight, prior / weight

    def reallocate(self, expected: Floats) -> None:
        """A meter does not say which product used what, so split it as the last estimate does."""
        self.share = self._shares(np.where(expected > 0, expected, self.volumes.work))

    def in_cells(self, values: Floats) -> Floats:
        sums = np.bincount(self.volumes.cell, values, self.series.actual.size)
        return np.asarray(sums, float).reshape(self.series.actual.shape)

    def _shares(self, values: Floats) -> Floats:
        return values / self.in_cells(values).ravel()[self.volumes.cell]


def _others(values: Floats, group_week: Positions) -> Floats:
    """The sum over each entry's group, without the entry's own week."""
    sums = np.bincount(group_week, values, (group_week.max() // WEEKS + 1) * WEEKS).reshape(-1, WEEKS)
    return np.asarray((sums.sum(1, keepdims=True) - sums).take(group_week))


def _expect(series: MonitoredSeries, products: _Products, usable: Mask) -> tuple[Floats, Floats]:
    actual = series.actual
    used = usable[..., None] & ~np.isnan(actual)
    by_product, borrowed = products.expect(actual, usable, series.volumes.actual)
    products.reallocate(by_product)
    expected = products.in_cells(by_product)

    def adjusted(driver: Floats, prior: float) -> Floats:
        # Regress on the part of the driver that the products' rates do not already account for.
        new = driver - products.in_cells(products.expect(driver, usable)[0])
        known = used & np.isfinite(new * expected)
        ridge = (0.2 * add(np.where(used, actual, np.nan), (1, 2)) / used.sum((1, 2))) ** 2
        covariance = np.sum(new * (actual - expected), (1, 2), where=known) + prior * ridge
        slope = np.clip(covariance / (np.sum(new**2, (1, 2), where=known) + ridge), 0, 1)
        return np.asarray(expected + np.nan_to_num(slope)[:, None, None] * new)

    if series.base_load:
        usual = add(np.where(used, actual, np.nan), (1, 2)) / used.sum((1, 2))
        expected = adjusted(np.broadcast_to(usual[:, None, None], actual.shape), prior=0.5)
    if series.planned_off is not None and series.planned_off.any():
        expected = adjusted(-expected * series.planned_off, prior=1)  # the slope is 0 where the plan allows for them
    expected = _with_calendar(series, np.maximum(expected, 1e-9), used)
    # On a line that often makes new products, its usual spread already includes this error.
    newness = np.where(np.isnan(actual), np.nan, products.in_cells(borrowed * products.share))
    standard_error = series.new_product_spread * np.maximum(
        newness - median(newness.reshape(len(actual), -1))[:, None, None], 0
    )
    return np.where(np.isnan(actual), np.nan, expected), standard_error


def _with_calendar(series: MonitoredSeries, expected: Floats, used: Mask) -> Floats:
    """Allow for a shift, and then for a shift of one weekday, that always differs from the rest."""
    shape = (len(expected), WEEKS, 7, -1)
    used = used & np.isfinite(expected)
    actual, used, result = np.where(used, series.actual, 0).reshape(shape), used.reshape(shape), expected.reshape(shape)
    one_cell = actual.sum((1, 2, 3), keepdims=True) / used.sum((1, 2, 3), keepdims=True)
    events = _PRIOR_EVENTS * series.count_step[:, None, None, None]
    for pooled, cells in (((2,), 0.3), ((), 0.02 if series.by_calendar else 6)):
        seen, due = (np.sum(part, pooled, keepdims=True) for part in (actual, np.where(used, result, 0)))
        prior = cells * one_cell + events + 1e-9
        result = result * (seen.sum(1, keepdims=True) - seen + prior) / (due.sum(1, keepdims=True) - due + prior)
    return result.reshape(expected.shape)


def _without_outliers(series: MonitoredSeries, expected: Floats, past: Mask) -> tuple[Mask, Mask]:
    """Leave past anomalies out, good or bad, so that they change neither the expected amount nor the limits."""
    actual = np.where(past[..., None] & ~np.isnan(expected), series.actual, np.nan)
    expected = np.where(np.isnan(actual), np.nan, expected)
    least = np.sqrt(series.count_step + 1e-4 * median(add(expected)))[:, None]

    distance, spread = _distances(actual.reshape(len(actual), -1), expected.reshape(len(actual), -1))
    outlier_shifts = (distance > _OUTLIER_SHIFT * np.fmax(spread, least)).reshape(actual.shape)
    distance, spread = _distances(add(actual), add(expected))
    day_spread = np.fmax(spread, least)
    ordinary = past & ~(distance > _OUTLIER_DAY * day_spread) & ~outlier_shifts.any(2)

    # Twelve weeks give a poor estimate of spread, so combine it with the typical line's ratio of week to day spread.
    distance, spread = _distances(*(add(by_week(np.where(ordinary, add(p), np.nan))) for p in (actual, expected)))
    wider = spread / day_spread
    outlier_weeks = distance > _OUTLIER_WEEK * day_spread * np.fmax(0.2 * wider + 0.6 * median(wider.T), 1)
    return ordinary, ordinary & ~outlier_weeks.repeat(7, axis=1)


def _distances(actual: Floats, expected: Floats) -> tuple[Floats, Floats]:
    """How far each of a line's periods is from its middle one, and the line's robust spread."""
    residual = 2 * (np.sqrt(actual) - np.sqrt(expected))  # the square root makes the spread independent of size
    distance = np.abs(residual - median(residual)[:, None])
    return distance, MAD_TO_SD * median(distance)[:, None]


def _season(ratio: Floats) -> Floats:
    """The level of the three weeks before each day: that of the typical line, or with few lines the line's own."""
    weekly = median(by_week(np.where(ratio > 0.5, ratio, np.nan)))  # half the use is a holiday, not a season
    if np.isfinite(weekly[:, -2]).sum() >= _LEAST_LINES_FOR_SEASON:
        weekly = median(weekly.T)[None]
    earlier = np.pad(weekly, ((0, 0), (3, 0)), constant_values=np.nan)
    level = median(np.lib.stride_tricks.sliding_window_view(earlier, 3, axis=1)[:, :WEEKS])
    level[:, :-1] = np.where(np.isnan(level), weekly, level)[:, :-1]  # the first week has none before it
    return np.where(level > 0, level, 1).repeat(7, axis=1)
