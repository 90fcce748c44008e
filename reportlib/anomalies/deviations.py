"""The three rules for a monitored series: a spike, a sustained shift and a slow drift."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from reportlib.anomalies.control_limits import ControlChart, ControlLimits
from reportlib.anomalies.cube import DAYS, LONGEST_SPIKE, WEEK_START, add, by_week, median, runs
from reportlib.metrics.arrays import Floats, Mask

# False alarms allowed in a report, for each metric.
_WEEK_ALARMS, _PART_WEEK_ALARMS, _DRIFT_ALARMS = 0.004, 0.0005, 0.001
# The whole week comes first, then each run of days that is too long for a spike.
_WINDOWS = [range(start, start + n) for n in range(7, LONGEST_SPIKE, -1) for start in range(WEEK_START, DAYS - n + 1)]
_IN_WINDOW = np.array([[day in window for day in range(WEEK_START, DAYS)] for window in _WINDOWS])
_EARLY, _RECENT = slice(0, 8), slice(-4, None)  # the weeks that the drift rule compares
_LEAST_EARLY_WEEKS = 4


@dataclass(frozen=True)
class Deviation:
    rule: Literal["spike", "sustained", "drift"]
    line: int
    days: range
    level: float = 1  # the level that it was compared with, as a multiple of the expected amount


def find_deviations(chart: ControlChart) -> list[Deviation]:
    days, worse = chart.days, chart.series.worse
    relative_excess = worse * (days.actual / days.expected - 1)
    # Where both weeks have run a little high, a day must stand out from them to be a spike.
    lately = np.nan_to_num(median(by_week(relative_excess))[:, -2:]).min(1).clip(0)
    level = np.ones_like(relative_excess)
    level[:, WEEK_START:] += worse * lately[:, None]
    spikes = _spikes(chart, level)

    # One to three spikes do not make a bad week, so they count only as much as its fourth-worst day.
    fourth_worst = np.nan_to_num(-np.sort(-relative_excess[:, WEEK_START:])[:, [LONGEST_SPIKE]]).clip(0)
    capped = days.actual.copy()
    at_most = days.expected[:, WEEK_START:] * (1 + worse * np.minimum(relative_excess[:, WEEK_START:], fourth_worst))
    capped[:, WEEK_START:] = np.where(spikes, at_most, days.actual[:, WEEK_START:])
    capped_days = replace(days, actual=capped)
    lasting = _sustained(chart, capped_days, spikes)
    for line, found in _drifts(chart, capped_days).items():
        if found.rule == "drift" or line not in lasting:
            lasting[line] = found

    # Inside a bad week, a day is a spike only if it stands out from that week.
    for line, found in lasting.items():
        span = slice(found.days.start, found.days.stop)
        in_proportion = max(median(relative_excess[line, span]), fourth_worst[line, 0])
        in_amount = median(days.excess()[line, span]) / days.expected[line, span]
        level[line, span] = np.maximum(1 + worse * np.fmax(in_proportion, in_amount), 0)
    if lasting:
        spikes = _spikes(chart, level)
    deviations = list(lasting.values())
    for line in np.flatnonzero(spikes.any(1)).tolist():
        for run in runs(spikes[line]):
            if len(run) <= LONGEST_SPIKE:
                deviations.append(Deviation("spike", line, run, level[line, run.start]))
            elif line not in lasting:
                deviations.append(Deviation("sustained", line, run))
    return deviations


def _spikes(chart: ControlChart, level: Floats) -> Mask:
    """Line × day of the reported week."""
    worse = chart.series.worse
    by_day = worse * (chart.days.actual - chart.day_limits(level)) > 0
    by_shift = (worse * (chart.series.actual - chart.shift_limits(level)) > 0).any(2)
    if not chart.series.failures:
        # Output or energy that was only booked to the wrong shift leaves the day as it should be.
        shift_excess = np.nan_to_num(worse * (chart.series.actual - chart.expectation.expected)).max(2)
        by_shift &= chart.days.excess() > shift_excess / 2
    return np.asarray((by_day | by_shift)[:, WEEK_START:] & chart.judged[:, None])


def _summed(
    days: ControlLimits, total: Callable[[Floats], Floats], between_week_variance: Floats | float = 0
) -> ControlLimits:
    parts = (days.actual, days.expected, days.variance, days.standard_error, days.effect_base)
    actual, expected, variance, standard_error, effect_base = (
        total(np.where(np.isnan(days.actual), np.nan, part)) for part in parts
    )
    return replace(
        days,
        actual=actual,
        expected=expected,
        variance=variance + between_week_variance * expected**2,
        standard_error=standard_error,
        effect_base=effect_base,
    )


def _over_windows(daily: Floats) -> Floats:
    return add(np.where(_IN_WINDOW, daily[:, None, WEEK_START:], np.nan))


def _over_weeks(daily: Floats) -> Floats:
    return add(by_week(daily))


def _sustained(chart: ControlChart, days: ControlLimits, spikes: Mask) -> dict[int, Deviation]:
    """Four or more days that are worse together, even without the few spikes among them."""
    others = days.actual.copy()
    others[:, WEEK_START:][spikes & (spikes.sum(1, keepdims=True) <= LONGEST_SPIKE)] = np.nan
    windows = _summed(replace(days, actual=others), _over_windows, chart.between_week_variance())
    lines = int(chart.judged.sum())
    needed = np.full(len(_WINDOWS), chart.critical(_PART_WEEK_ALARMS, lines * 4))  # they overlap
    needed[0] = chart.critical(_WEEK_ALARMS, lines)
    margin = windows.noise().score(windows.actual) - needed
    long_enough = _over_windows(np.isfinite(days.actual).astype(float)) > LONGEST_SPIKE
    passed = (margin > 0) & long_enough & (windows.excess() > windows.least_excess(chart.series.min_effect.week))
    # Choose the window without the between-week variance, which would hide the differences between days.
    within = _summed(days, _over_windows)
    best = np.where(passed, within.excess() / np.sqrt(within.variance) - needed, -np.inf).argmax(1)
    return {
        line: Deviation("sustained", line, _trimmed(_WINDOWS[best[line]], days.actual[line]))
        for line in np.flatnonzero(passed.any(1) & chart.judged).tolist()
    }


def _drifts(chart: ControlChart, days: ControlLimits) -> dict[int, Deviation]:
    """The last four weeks against the first eight, on lines that are still worse this week."""
    worse, min_share = chart.series.worse, chart.series.min_effect.week
    ordinary = chart.expectation.ordinary | (np.arange(DAYS) >= WEEK_START)
    seen, due = (
        _over_weeks(np.where(chart.expectation.usable, part, np.nan))[:, _EARLY]
        for part in (days.actual, days.expected)
    )
    early_weeks = np.isfinite(seen).sum(1)
    level = ((add(seen) + chart.series.count_step / 2) / add(due))[:, None]
    rebased = replace(days, actual=np.where(ordinary, days.actual, np.nan), expected=days.expected * level)
    weeks = _summed(rebased, _over_weeks, chart.between_week_variance(level, _EARLY))

    # No earlier week counts for more than this one, so a bad week that is over is not raised again.
    relative_excess = weeks.excess() / weeks.expected
    capped = weeks.expected * (1 + worse * np.minimum(relative_excess, relative_excess[:, -1:]))
    recent = _summed(replace(weeks, actual=capped), lambda part: add(part[:, _RECENT])[:, None])
    recent = replace(recent, variance=recent.variance * (1 + 4 / early_weeks[:, None]))
    needed = chart.critical(_DRIFT_ALARMS, chart.judged.sum())
    passed = (recent.noise().score(recent.actual)[:, 0] > needed) & (weeks.excess() > weeks.least_excess(min_share))[
        :, -1
    ]
    passed &= (median(relative_excess[:, -4:-1]) > relative_excess[:, -1] / 3) & (early_weeks >= _LEAST_EARLY_WEEKS)
    passed &= np.isfinite(days.actual[:, WEEK_START:]).sum(1) > LONGEST_SPIKE
    # A small step of some weeks ago passes the same test, but is no drift.
    in_one_step = np.nan_to_num(np.diff(relative_excess[:, _LEAST_EARLY_WEEKS:])).max(1) > 0.75 * median(
        relative_excess[:, -3:]
    )
    return {
        line: Deviation(
            "sustained" if in_one_step[line] else "drift",
            line,
            _trimmed(_WINDOWS[0], days.actual[line]),
            level[line, 0],
        )
        for line in np.flatnonzero(passed & chart.judged).tolist()
    }


def _trimmed(window: range, actual: Floats) -> range:
    known = [day for day in window if np.isfinite(actual[day])]
    return range(known[0], known[-1] + 1)
