"""The three rules that judge a signal: a spike, a sustained shift and a slow drift."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from reportlib.anomalies.grid import DAYS, LONGEST_SPIKE, MONDAY, Floats, Mask, add, by_week, median, runs
from reportlib.anomalies.yardsticks import Yardstick, Yardsticks

# False alarms allowed in a report, for each metric.
_WEEK_ALARMS, _PART_WEEK_ALARMS, _DRIFT_ALARMS = 0.004, 0.0005, 0.001
# The whole week comes first, then each run of days that is too long for a spike.
_WINDOWS = [range(start, start + n) for n in range(7, LONGEST_SPIKE, -1) for start in range(MONDAY, DAYS - n + 1)]
_IN_WINDOW = np.array([[day in window for day in range(MONDAY, DAYS)] for window in _WINDOWS])
_EARLY, _RECENT = slice(0, 8), slice(-4, None)  # the weeks that the drift rule compares
_LEAST_EARLY_WEEKS = 4


@dataclass(frozen=True)
class Excursion:
    rule: Literal["spike", "sustained", "drift"]
    line: int
    days: range
    level: float = 1  # the baseline that it was judged against, as a multiple of the fitted one


def find_excursions(sticks: Yardsticks) -> list[Excursion]:
    days, worse = sticks.days, sticks.signal.worse
    badness = worse * (days.actual / days.expected - 1)
    # Where both weeks have run a little high, a day must stand out from them to be a spike.
    lately = np.nan_to_num(median(by_week(badness))[:, -2:]).min(1).clip(0)
    level = np.ones_like(badness)
    level[:, MONDAY:] += worse * lately[:, None]
    spikes = _spikes(sticks, level)

    # One to three spikes do not make a bad week, so they count only as much as its fourth-worst day.
    fourth_worst = np.nan_to_num(-np.sort(-badness[:, MONDAY:])[:, [LONGEST_SPIKE]]).clip(0)
    tempered = days.actual.copy()
    at_most = days.expected[:, MONDAY:] * (1 + worse * np.minimum(badness[:, MONDAY:], fourth_worst))
    tempered[:, MONDAY:] = np.where(spikes, at_most, days.actual[:, MONDAY:])
    tempered_days = replace(days, actual=tempered)
    lasting = _sustained(sticks, tempered_days, spikes)
    for line, found in _drifts(sticks, tempered_days).items():
        if found.rule == "drift" or line not in lasting:
            lasting[line] = found

    # Inside a bad week, a day is a spike only if it stands out from that week.
    for line, found in lasting.items():
        span = slice(found.days.start, found.days.stop)
        in_proportion = max(median(badness[line, span]), fourth_worst[line, 0])
        in_amount = median(days.excess()[line, span]) / days.expected[line, span]
        level[line, span] = np.maximum(1 + worse * np.fmax(in_proportion, in_amount), 0)
    if lasting:
        spikes = _spikes(sticks, level)
    excursions = list(lasting.values())
    for line in np.flatnonzero(spikes.any(1)).tolist():
        for run in runs(spikes[line]):
            if len(run) <= LONGEST_SPIKE:
                excursions.append(Excursion("spike", line, run, level[line, run.start]))
            elif line not in lasting:
                excursions.append(Excursion("sustained", line, run))
    return excursions


def _spikes(sticks: Yardsticks, level: Floats) -> Mask:
    """Line × day of the reported week."""
    worse = sticks.signal.worse
    by_day = worse * (sticks.days.actual - sticks.day_limits(level)) > 0
    by_shift = (worse * (sticks.signal.actual - sticks.shift_limits(level)) > 0).any(2)
    if not sticks.signal.failures:
        # Output or energy that was only booked to the wrong shift leaves the day as it should be.
        shift_excess = np.nan_to_num(worse * (sticks.signal.actual - sticks.baseline.expected)).max(2)
        by_shift &= sticks.days.excess() > shift_excess / 2
    return np.asarray((by_day | by_shift)[:, MONDAY:] & sticks.judged[:, None])


def _summed(days: Yardstick, total: Callable[[Floats], Floats], wander: Floats | float = 0) -> Yardstick:
    parts = (days.actual, days.expected, days.variance, days.doubt, days.gauge)
    actual, expected, variance, doubt, gauge = (total(np.where(np.isnan(days.actual), np.nan, part)) for part in parts)
    return replace(
        days, actual=actual, expected=expected, variance=variance + wander * expected**2, doubt=doubt, gauge=gauge
    )


def _over_windows(daily: Floats) -> Floats:
    return add(np.where(_IN_WINDOW, daily[:, None, MONDAY:], np.nan))


def _over_weeks(daily: Floats) -> Floats:
    return add(by_week(daily))


def _sustained(sticks: Yardsticks, days: Yardstick, spikes: Mask) -> dict[int, Excursion]:
    """Four or more days that are worse together, even without the few spikes among them."""
    others = days.actual.copy()
    others[:, MONDAY:][spikes & (spikes.sum(1, keepdims=True) <= LONGEST_SPIKE)] = np.nan
    windows = _summed(replace(days, actual=others), _over_windows, sticks.wander())
    lines = int(sticks.judged.sum())
    needed = np.full(len(_WINDOWS), sticks.critical(_PART_WEEK_ALARMS, lines * 4))  # they overlap
    needed[0] = sticks.critical(_WEEK_ALARMS, lines)
    margin = windows.chance().score(windows.actual) - needed
    long_enough = _over_windows(np.isfinite(days.actual).astype(float)) > LONGEST_SPIKE
    passed = (margin > 0) & long_enough & (windows.excess() > windows.least_excess(sticks.signal.floors.week))
    # A week's wander hides how its days differ, so they alone say where in the week the shift lies.
    within = _summed(days, _over_windows)
    best = np.where(passed, within.excess() / np.sqrt(within.variance) - needed, -np.inf).argmax(1)
    return {
        line: Excursion("sustained", line, _trimmed(_WINDOWS[best[line]], days.actual[line]))
        for line in np.flatnonzero(passed.any(1) & sticks.judged).tolist()
    }


def _drifts(sticks: Yardsticks, days: Yardstick) -> dict[int, Excursion]:
    """The last four weeks against the first eight, on lines that are still worse this week."""
    worse, floor = sticks.signal.worse, sticks.signal.floors.week
    ordinary = sticks.baseline.ordinary | (np.arange(DAYS) >= MONDAY)
    seen, due = (
        _over_weeks(np.where(sticks.baseline.usable, part, np.nan))[:, _EARLY] for part in (days.actual, days.expected)
    )
    early_weeks = np.isfinite(seen).sum(1)
    level = ((add(seen) + sticks.signal.quantum / 2) / add(due))[:, None]
    rebased = replace(days, actual=np.where(ordinary, days.actual, np.nan), expected=days.expected * level)
    weeks = _summed(rebased, _over_weeks, sticks.wander(level, _EARLY))

    # No earlier week counts for more than this one, so a bad week that is over is not raised again.
    badness = weeks.excess() / weeks.expected
    capped = weeks.expected * (1 + worse * np.minimum(badness, badness[:, -1:]))
    recent = _summed(replace(weeks, actual=capped), lambda part: add(part[:, _RECENT])[:, None])
    recent = replace(recent, variance=recent.variance * (1 + 4 / early_weeks[:, None]))
    needed = sticks.critical(_DRIFT_ALARMS, sticks.judged.sum())
    passed = (recent.chance().score(recent.actual)[:, 0] > needed) & (weeks.excess() > weeks.least_excess(floor))[:, -1]
    passed &= (median(badness[:, -4:-1]) > badness[:, -1] / 3) & (early_weeks >= _LEAST_EARLY_WEEKS)
    passed &= np.isfinite(days.actual[:, MONDAY:]).sum(1) > LONGEST_SPIKE
    # A small step of some weeks ago passes the same test, but is no drift.
    in_one_step = np.nan_to_num(np.diff(badness[:, _LEAST_EARLY_WEEKS:])).max(1) > 0.75 * median(badness[:, -3:])
    return {
        line: Excursion(
            "sustained" if in_one_step[line] else "drift",
            line,
            _trimmed(_WINDOWS[0], days.actual[line]),
            level[line, 0],
        )
        for line in np.flatnonzero(passed & sticks.judged).tolist()
    }


def _trimmed(window: range, actual: Floats) -> range:
    known = [day for day in window if np.isfinite(actual[day])]
    return range(known[0], known[-1] + 1)
