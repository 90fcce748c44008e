"""One cumulative meter: which readings are valid, and the use between them."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from reportlib.metrics.slots import MINUTE

Fault = Literal["meter_swap", "meter_crossed", "meter_glitch", "meter_frozen", "meter_reset", "meter_jump", "meter_gap"]

# Multiples of a meter's highest rate that still count as use: after a fall, after a reset, and in any other step.
_RECOVERY_FACTOR, _RESET_FACTOR, _JUMP_FACTOR = 3, 10, 20
_KNOWN_FACTOR = 1.5  # after a reset, where the highest rate is well known: a spare meter does not start at zero
_ENOUGH_RISES, _ENOUGH_DAYS = 50, 10  # less may all be idle time, and then only a reading that multiplies is a jump
_CATCH_UP_FACTOR = 2  # a step this large after a standstill holds the use of that time too
_OFTEN, _FEWEST_FALLS = 0.03, 5  # the share and number of small falls that show a net meter
_BREAKS_AHEAD = 8  # a run of wrong readings must end within so many breaks
_SMALLEST_DIAL = 500  # a lower reading is not near the end of any dial
_GAP = 1.75  # times the meter's usual interval


@dataclass(frozen=True)
class Readings:
    times: NDArray[np.int64]  # of the valid readings
    used: NDArray[np.float64]  # since the first of them, multiplied
    estimated: NDArray[np.bool_]  # for each interval between them: its use, or the spread of it, is not measured
    interval: float  # the usual time between readings
    faults: list[tuple[Fault, int, int]]  # each with the instants that it lies between
    runs_back: bool  # a net meter, whose falls count against its use; any other's `used` never falls
    dial: NDArray[np.float64]  # the valid readings
    left_out: dict[int, float]  # the others by time, but for zeros, which stand for no reading

    def fits(self, time: int, reading: float) -> bool:
        n = int(np.searchsorted(self.times, time))
        return 0 < n < len(self.times) and bool(self.dial[n - 1] <= reading <= self.dial[n])


def read_meter(
    times: NDArray[np.int64], readings: NDArray[np.float64], multipliers: NDArray[np.float64] | None = None
) -> Readings:
    """`times` are in order. A step takes the multiplier of the reading that ends it."""
    given_times = times
    times, readings, swaps = _joined_at_swaps(times, readings)
    interval = float(np.median(np.diff(times))) if len(times) > 1 else np.inf
    busiest = _busiest(times, readings)
    falls = (np.diff(readings) < 0) & (
        -np.diff(readings) < np.minimum(_RECOVERY_FACTOR * busiest * interval, readings[1:])
    )
    runs_back = bool(falls.sum() >= max(_FEWEST_FALLS, _OFTEN * len(falls)))
    readings = _past_the_last_digit(times, readings, busiest)
    trusted = _without_excursions(times, readings, busiest, interval)
    if not runs_back:
        trusted[trusted] = _without_glitches(times[trusted], readings[trusted], busiest)
    faults: list[tuple[Fault, int, int]] = [("meter_glitch", time, time) for time in times[~trusted].tolist()]
    faults += [("meter_swap", time, time) for time in swaps]
    frozen = _frozen(times[trusted], readings[trusted], busiest, interval)
    caught_up = frozen[:-1][~frozen[1:]]
    trusted[trusted] = ~frozen
    left_out = {int(times[n]): float(readings[n]) for n in np.flatnonzero(~trusted) if readings[n]}
    times, readings = times[trusted], readings[trusted]

    steps, spans = np.diff(readings), np.diff(times)
    allowance = _busiest(times, readings) * np.maximum(spans, interval)
    small_fall = (steps < 0) & (-steps < np.minimum(allowance, readings[:-1] / 100))  # the last digit of an idle meter
    if runs_back:
        small_fall = (steps < 0) & (-steps < np.minimum(_RECOVERY_FACTOR * allowance, readings[1:]))
    is_known = (steps > 0).sum() >= _ENOUGH_RISES or spans[steps > 0].sum() >= _ENOUGH_DAYS * 24 * 60 * MINUTE
    reset = (steps < 0) & ~small_fall & (readings[1:] <= (_KNOWN_FACTOR if is_known else _RESET_FACTOR) * allowance)
    large_rise = (steps > _JUMP_FACTOR * allowance) & (is_known | (steps > 5 * readings[:-1]))
    jump = ((steps < 0) & ~small_fall & ~reset) | large_rise
    small_fall &= not runs_back
    steps[small_fall] = 0
    gap = spans > _GAP * interval
    ordinary = ~reset & ~jump
    usual_rate = steps[ordinary].sum() / spans[ordinary].sum() if ordinary.any() else 0.0
    steps = np.select([reset, jump], [readings[1:], usual_rate * spans], steps)
    kinds: dict[Fault, NDArray[np.bool_]] = {
        "meter_glitch": small_fall,
        "meter_frozen": caught_up,
        "meter_reset": reset,
        "meter_jump": jump,
        "meter_gap": gap & (np.diff(np.searchsorted(np.unique(given_times), times)) == 1),  # else noted already
    }
    for kind, found in kinds.items():
        faults += [(kind, int(times[i]), int(times[i + 1])) for i in np.flatnonzero(found)]
    if multipliers is not None:
        steps = steps * multipliers[np.searchsorted(given_times, times[1:])]
    used, estimated = np.append(0.0, steps.cumsum()), reset | jump | gap | caught_up
    return Readings(times, used, estimated, interval, faults, runs_back, readings, left_out)


def continued(
    times: NDArray[np.int64], readings: NDArray[np.float64], told: Mapping[int, Collection[float]]
) -> tuple[NDArray[np.float64], list[int], list[int]]:
    """The readings as of one meter, the rows that follow a swap, and those that follow a break that nothing explains.

    `told` has the numbers that stand beside some rows. A break is a swap if one of them carries on from the reading
    before it, or leads up to the reading after it.
    """
    moved, spans, swaps, left = readings.copy(), np.diff(times), [], []
    busiest = _busiest(times[1:][spans > 0], readings[1:][spans > 0])
    most = _RECOVERY_FACTOR * busiest * np.maximum(spans, np.median(spans))
    steps = np.diff(readings)
    for n in np.flatnonzero((steps < 0) | (steps > most)).tolist():
        before, after, near = readings[n], readings[n + 1], {*told.get(n, ()), *told.get(n + 1, ())}
        ends = [one - before for one in near if 0 <= one - before <= most[n]]
        starts = [after - one for one in near if 0 <= after - one <= most[n]]
        if ends and not starts and after <= most[n] * _KNOWN_FACTOR / _RECOVERY_FACTOR:
            starts = [after]  # from zero
        if starts and abs(steps[n]) > most[n] and (spans[n] or min(starts)):
            moved[n + 1 :] += max(ends, default=0) + min(starts) - steps[n]
            swaps.append(n + 1)
        elif spans[n]:
            left.append(n + 1)
    return moved, swaps, left


def _busiest(times: NDArray[np.int64], readings: NDArray[np.float64]) -> float:
    rates = np.diff(readings) / np.diff(times)
    return float(np.quantile(rates[rates > 0], 0.98, method="lower")) if (rates > 0).any() else np.inf


def _joined_at_swaps(
    times: NDArray[np.int64], readings: NDArray[np.float64]
) -> tuple[NDArray[np.int64], NDArray[np.float64], list[int]]:
    """Where both meters were read at a replacement, continue the new meter's readings from the old one's."""
    repeated = np.diff(times) == 0
    drops = np.where(repeated, -np.diff(readings), 0).clip(min=0)
    last = np.append(~repeated, True)
    return times[last], (readings + np.append(0, drops.cumsum()))[last], times[1:][drops > 0].tolist()


def _past_the_last_digit(
    times: NDArray[np.int64], readings: NDArray[np.float64], busiest: float
) -> NDArray[np.float64]:
    """A dial that goes from 9,980 to 15 in an ordinary step has come round, and the use up to 10,000 counts too."""
    carried = readings.copy()
    for n in np.flatnonzero((np.diff(readings) < 0) & (readings[:-1] > _SMALLEST_DIAL)).tolist():
        full, most = 10 ** np.ceil(np.log10(readings[n])), _KNOWN_FACTOR * busiest * (times[n + 1] - times[n])
        later = readings[n + 1 :][readings[n + 1 :] > 0][:2]  # a stray zero is followed by the old readings
        if full - readings[n] + readings[n + 1] <= most < full / 3 and len(later) and later.max() < readings[n]:
            carried[n + 1 :] += full
    return carried


def _without_excursions(
    times: NDArray[np.int64], readings: NDArray[np.float64], busiest: float, interval: float
) -> NDArray[np.bool_]:
    """Which readings are valid. Those between a break and a later break back to the old sequence are not."""
    trusted, steps = np.ones(len(readings), dtype=bool), np.diff(readings)
    breaks = np.flatnonzero(np.abs(steps) > _RECOVERY_FACTOR * busiest * np.maximum(np.diff(times), interval)).tolist()
    for n, left in enumerate(breaks):
        for back in breaks[n + 1 : n + 1 + _BREAKS_AHEAD] if trusted[left] else ():
            most = _RECOVERY_FACTOR * busiest * (times[back + 1] - times[left])
            if steps[left] * steps[back] < 0 and 0 <= readings[back + 1] - readings[left] <= most:
                trusted[left + 1 : back + 1] = False
                break
    return trusted


def _frozen(
    times: NDArray[np.int64], readings: NDArray[np.float64], busiest: float, interval: float
) -> NDArray[np.bool_]:
    """The readings that only repeat an earlier one, before a step that holds all the use since then."""
    frozen, steps = np.zeros(len(readings), dtype=bool), np.diff(readings)
    since = np.maximum.accumulate(np.where(np.append(True, steps != 0), np.arange(len(readings)), 0))[:-1]
    is_large = steps > _CATCH_UP_FACTOR * busiest * np.maximum(np.diff(times), interval)
    for step in np.flatnonzero(is_large & (steps <= _RECOVERY_FACTOR * busiest * (times[1:] - times[since]))):
        frozen[since[step] + 1 : step + 1] = True
    return frozen


def _without_glitches(times: NDArray[np.int64], readings: NDArray[np.float64], busiest: float) -> NDArray[np.bool_]:
    """Which readings are valid. One that breaks the sequence, which then continues as before, is not."""
    trusted = np.ones(len(readings), dtype=bool)
    for fall in np.flatnonzero(np.diff(readings) < 0) + 1:
        if not (trusted[fall] and trusted[fall - 1]):
            continue
        before = readings[fall - 1]
        is_back = readings[fall:] >= before
        back = fall + int(is_back.argmax()) if is_back.any() else len(readings)
        low = readings[fall:back]
        recovers = back < len(readings)
        earlier = fall - 2
        while earlier >= 0 and not trusted[earlier]:
            earlier -= 1
        if earlier >= 0 and 0 < readings[earlier] <= low[0] and not (recovers and len(low) == 1):
            trusted[fall - 1] = False  # it was the high one that was wrong
        elif recovers:
            large_rise = readings[back] - low[-1] > _RECOVERY_FACTOR * busiest * (times[back] - times[back - 1])
            slight = before - low.min() < min(low.min(), busiest * (times[fall] - times[fall - 1]))
            trusted[fall:back] = not (large_rise or slight or low.max() == low.min())
        elif not low.any():
            trusted[fall:] = False  # zeros to the end: a meter that has stopped answering
    return trusted
