"""What each cell should have been, given the line's other weeks.

Every week, past or reported, is predicted from the other past weeks. So the errors of the past are a fair sample of
the error to expect now, however many products the line makes.
"""

from dataclasses import dataclass

import numpy as np

from reportlib.anomalies.grid import DAYS, MONDAY, WEEKS, Floats, Mask, Positions, add, by_week, median
from reportlib.anomalies.signals import Signal

_SCREENINGS = 2
_ODD_SHIFT, _ODD_DAY, _ODD_WEEK = 4.5, 4.0, 3.0  # robust standard deviations
_MAD_TO_SD = 1.4826
_PRIOR_EVENTS = 8  # a product's or a weekday's own rate is half believed once it rests on this many defects or stops
_LEAST_LINES_FOR_SEASON = 3


@dataclass(frozen=True)
class Baseline:
    expected: Floats  # line × day × shift
    doubt: Floats  # the standard error of that, where a product is new to the line
    share: Floats  # each lot's share of its cell's expected amount
    ordinary: Mask  # line × day: past days that were no anomaly in themselves
    usable: Mask  # those of them whose week was none either


def fit_baseline(signal: Signal) -> Baseline:
    past = ~np.isnan(signal.actual).all(2) & (np.arange(DAYS) < MONDAY)
    products = _Products(signal)
    ordinary = usable = past
    for _ in range(_SCREENINGS):
        ordinary, usable = _screen(signal, _expect(signal, products, usable)[0], past)
    expected, doubt = _expect(signal, products, usable)
    if signal.seasonal:
        expected = expected * _season(add(signal.actual) / add(expected))[..., None]
    return Baseline(expected, doubt * expected, products.share, ordinary, usable)


class _Products:
    """Each line's rate for each product, drawn towards the line's rate where the product has been seen little."""

    def __init__(self, signal: Signal) -> None:
        self.signal, self.lots = signal, signal.lots
        self.line, self.day, _ = np.unravel_index(self.lots.cell, signal.actual.shape)
        pairs = self.line * (self.lots.product.max() + 1) + self.lots.product
        self.pair = np.unique(pairs, return_inverse=True)[1]
        self.share = self._shares(self.lots.work)

    def expect(self, amount: Floats, usable: Mask, own: Floats | None = None) -> tuple[Floats, Floats]:
        """The amount in each lot, and how much of its rate is borrowed from other products (0 to 1)."""
        used = usable[self.line, self.day] & ~np.isnan(self.signal.actual.ravel()[self.lots.cell])
        amounts = np.where(used, amount.ravel()[self.lots.cell] * self.share if own is None else own, 0)
        work, quantum = self.lots.work * used, self.signal.quantum[self.line]
        line_work = self._others(work, self.line)
        line_rate = (self._others(amounts, self.line) + quantum / 2) / line_work
        one_cell = line_work / self._others(self.share * used, self.line)
        prior = 0.3 * one_cell + np.nan_to_num(_PRIOR_EVENTS * quantum / line_rate)
        weight = self._others(work, self.pair) + prior
        return self.lots.work * (self._others(amounts, self.pair) + prior * line_rate) / weight, prior / weight

    def reallocate(self, expected: Floats) -> None:
        """A meter does not say which product used what, so split it as the last estimate does."""
        self.share = self._shares(np.where(expected > 0, expected, self.lots.work))

    def in_cells(self, values: Floats) -> Floats:
        sums = np.bincount(self.lots.cell, values, self.signal.actual.size)
        return np.asarray(sums, float).reshape(self.signal.actual.shape)

    def _shares(self, values: Floats) -> Floats:
        return values / self.in_cells(values).ravel()[self.lots.cell]

    def _others(self, values: Floats, group: Positions) -> Floats:
        """The sum over each lot's group, without the lot's own week."""
        fold = group * WEEKS + self.day // 7
        sums = np.bincount(fold, values, (group.max() + 1) * WEEKS).reshape(-1, WEEKS)
        return np.asarray((sums.sum(1, keepdims=True) - sums).ravel()[fold])


def _expect(signal: Signal, products: _Products, usable: Mask) -> tuple[Floats, Floats]:
    actual = signal.actual
    used = usable[..., None] & ~np.isnan(actual)
    in_lots, borrowed = products.expect(actual, usable, signal.lots.actual)
    products.reallocate(in_lots)
    expected = products.in_cells(in_lots)

    def adjusted(driver: Floats, prior: float) -> Floats:
        # Regress on the part of the driver that the products' rates do not already account for.
        new = driver - products.in_cells(products.expect(driver, usable)[0])
        known = used & np.isfinite(new * expected)
        ridge = (0.2 * add(np.where(used, actual, np.nan), (1, 2)) / used.sum((1, 2))) ** 2
        covariance = np.sum(new * (actual - expected), (1, 2), where=known) + prior * ridge
        slope = np.clip(covariance / (np.sum(new**2, (1, 2), where=known) + ridge), 0, 1)
        return np.asarray(expected + np.nan_to_num(slope)[:, None, None] * new)

    if signal.base_load:
        usual = add(np.where(used, actual, np.nan), (1, 2)) / used.sum((1, 2))
        expected = adjusted(np.broadcast_to(usual[:, None, None], actual.shape), prior=0.5)
    if signal.planned_off is not None and signal.planned_off.any():
        expected = adjusted(-expected * signal.planned_off, prior=1)  # the slope is 0 where the plan allows for them
    expected = _with_calendar(signal, np.maximum(expected, 1e-9), used)
    # Where new products are the rule, the line's spread already holds their doubt.
    newness = np.where(np.isnan(actual), np.nan, products.in_cells(borrowed * products.share))
    doubt = signal.novelty * np.maximum(newness - median(newness.reshape(len(actual), -1))[:, None, None], 0)
    return np.where(np.isnan(actual), np.nan, expected), doubt


def _with_calendar(signal: Signal, expected: Floats, used: Mask) -> Floats:
    """Allow for a shift, and then for a shift of one weekday, that always differs from the rest."""
    shape = (len(expected), WEEKS, 7, -1)
    used = used & np.isfinite(expected)
    actual, used, result = np.where(used, signal.actual, 0).reshape(shape), used.reshape(shape), expected.reshape(shape)
    one_cell = actual.sum((1, 2, 3), keepdims=True) / used.sum((1, 2, 3), keepdims=True)
    events = _PRIOR_EVENTS * signal.quantum[:, None, None, None]
    for pooled, cells in (((2,), 0.3), ((), 0.02 if signal.by_calendar else 6)):
        seen, due = (np.sum(part, pooled, keepdims=True) for part in (actual, np.where(used, result, 0)))
        prior = cells * one_cell + events + 1e-9
        result = result * (seen.sum(1, keepdims=True) - seen + prior) / (due.sum(1, keepdims=True) - due + prior)
    return result.reshape(expected.shape)


def _screen(signal: Signal, expected: Floats, past: Mask) -> tuple[Mask, Mask]:
    """Leave past anomalies out, good or bad, so that they neither move the baseline nor widen it."""
    actual = np.where(past[..., None] & ~np.isnan(expected), signal.actual, np.nan)
    expected = np.where(np.isnan(actual), np.nan, expected)
    least = np.sqrt(signal.quantum + 1e-4 * median(add(expected)))[:, None]

    distance, spread = _distances(actual.reshape(len(actual), -1), expected.reshape(len(actual), -1))
    odd_shifts = (distance > _ODD_SHIFT * np.fmax(spread, least)).reshape(actual.shape)
    distance, spread = _distances(add(actual), add(expected))
    day_spread = np.fmax(spread, least)
    ordinary = past & ~(distance > _ODD_DAY * day_spread) & ~odd_shifts.any(2)

    # A dozen weeks give a poor spread: discount it, and lean on how far the typical line's weeks outscatter its days.
    distance, spread = _distances(*(add(by_week(np.where(ordinary, add(p), np.nan))) for p in (actual, expected)))
    wider = spread / day_spread
    odd_weeks = distance > _ODD_WEEK * day_spread * np.fmax(0.2 * wider + 0.6 * median(wider.T), 1)
    return ordinary, ordinary & ~odd_weeks.repeat(7, axis=1)


def _distances(actual: Floats, expected: Floats) -> tuple[Floats, Floats]:
    """How far each of a line's periods is from its middle one, and the line's robust spread."""
    residual = 2 * (np.sqrt(actual) - np.sqrt(expected))  # in roots, a shift has the same spread as a week
    distance = np.abs(residual - median(residual)[:, None])
    return distance, _MAD_TO_SD * median(distance)[:, None]


def _season(ratio: Floats) -> Floats:
    """The level of the three weeks before each day: that of the typical line, or with few lines the line's own."""
    weekly = median(by_week(np.where(ratio > 0.5, ratio, np.nan)))  # half the use is a holiday, not a season
    if np.isfinite(weekly[:, -2]).sum() >= _LEAST_LINES_FOR_SEASON:
        weekly = median(weekly.T)[None]
    earlier = np.pad(weekly, ((0, 0), (3, 0)), constant_values=np.nan)
    level = median(np.lib.stride_tricks.sliding_window_view(earlier, 3, axis=1)[:, :WEEKS])
    level[:, :-1] = np.where(np.isnan(level), weekly, level)[:, :-1]  # the first week has none before it
    return np.where(level > 0, level, 1).repeat(7, axis=1)
