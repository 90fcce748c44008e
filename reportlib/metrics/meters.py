"""One cumulative meter: which readings are valid, and the use between them."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

Fault = Literal["meter_swap", "meter_glitch", "meter_reset", "meter_jump", "meter_gap"]

# Multiples of a meter's highest rate that still count as use: after a fall, after a reset, and in any other step.
_RECOVERY_FACTOR, _RESET_FACTOR, _JUMP_FACTOR = 3, 10, 20
_ENOUGH_RISES = 50  # fewer may all be idle days, and then only a reading that multiplies is a jump
_GAP = 1.75  # times the meter's usual interval


@dataclass(frozen=True)
class Meter:
    times: NDArray[np.int64]  # of the valid readings
    used: NDArray[np.float64]  # since the first of them; never falls
    estimated: NDArray[np.bool_]  # for each interval between them: its use, or the spread of it, is not measured
    interval: float  # the usual time between readings
    faults: list[tuple[Fault, int, int]]  # each with the instants that it lies between


def read_meter(times: NDArray[np.int64], readings: NDArray[np.float64]) -> Meter:
    """`times` are in order."""
    times, readings, swaps = _joined_at_swaps(times, readings)
    interval = float(np.median(np.diff(times))) if len(times) > 1 else np.inf
    trusted = _without_glitches(times, readings, _busiest(times, readings))
    faults: list[tuple[Fault, int, int]] = [("meter_glitch", time, time) for time in times[~trusted].tolist()]
    faults += [("meter_swap", time, time) for time in swaps]
    times, readings = times[trusted], readings[trusted]

    steps, spans = np.diff(readings), np.diff(times)
    allowance = _busiest(times, readings) * np.maximum(spans, interval)
    small_fall = (steps < 0) & (-steps < np.minimum(allowance, readings[:-1] / 100))  # the last digit of an idle meter
    reset = (steps < 0) & ~small_fall & (readings[1:] <= _RESET_FACTOR * allowance)
    large_rise = (steps > _JUMP_FACTOR * allowance) & (
        ((steps > 0).sum() >= _ENOUGH_RISES) | (steps > 5 * readings[:-1])
    )
    jump = ((steps < 0) & ~small_fall & ~reset) | large_rise
    steps[small_fall] = 0
    gap = spans > _GAP * interval
    ordinary = ~reset & ~jump
    usual_rate = steps[ordinary].sum() / spans[ordinary].sum() if ordinary.any() else 0.0
    steps = np.select([reset, jump], [readings[1:], usual_rate * spans], steps)
    kinds: dict[Fault, NDArray[np.bool_]] = {
        "meter_glitch": small_fall,
        "meter_reset": reset,
        "meter_jump": jump,
        "meter_gap": gap,
    }
    for kind, found in kinds.items():
        faults += [(kind, int(times[i]), int(times[i + 1])) for i in np.flatnonzero(found)]
    return Meter(times, np.append(0.0, steps.cumsum()), reset | jump | gap, interval, faults)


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
