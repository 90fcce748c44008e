"""The energy table split into meters, each with its settings."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from reportlib.definitions.carriers import CARRIERS, Carrier
from reportlib.metrics.arrays import Floats
from reportlib.metrics.energy.readings import Fault, Readings, continued, read_meter
from reportlib.metrics.energy.remarks import (
    about_meter,
    apply_changes,
    is_about_meter,
    multipliers_in,
    numbers_in,
    tells_of_swap,
)
from reportlib.metrics.slots import MINUTE, ticks
from reportlib.settings.energy import EnergySettings, MeterSettings

_STEPS_COMPARED = 8
_SWAP_TIME = 120 * MINUTE
_FIRST_RISE = 3  # times the largest; beyond it, a first opening reading of 0 stands for an empty cell
_ALL_PERIODS = re.compile(
    r"^[^尖峰平谷]*(总|合计|全天)[^尖峰平谷]*$|^(?!.*(peak|shoulder)).*\b(total|all)\b", re.IGNORECASE
)


@dataclass(frozen=True, eq=False)
class Register:
    """One series of readings or amounts. A time-of-use meter has one for each period."""

    period: str
    times: NDArray[np.int64]
    interval: float  # the usual time between rows
    readings: Readings | None = None
    amounts: NDArray[np.float64] | None = None
    changes: tuple[tuple[int, float | None], ...] = ()  # when a remark tells of a new multiplier, and it if known
    lone_multipliers: tuple[tuple[int, int], ...] = ()  # the readings before and after one with a multiplier of its own


@dataclass(frozen=True, eq=False)
class Meter:
    name: str
    line: str  # or the workshop or utility that it serves
    carrier: Carrier
    settings: MeterSettings | None
    registers: list[Register]


def meters_of(energy: pd.DataFrame, settings: EnergySettings, factory: str) -> list[Meter]:
    """Two readings that were written in each other's places are put back."""
    meters = list(_meters(energy, settings, factory))
    if not (crossed := list(_crossed(_dials(meters)))):
        return meters
    times, written = ticks(energy["time"]), energy["reading"].to_numpy()
    readings = written.copy()
    for _, time, own, other in crossed:
        readings[(times == time) & (written == own)] = other
    dials = _dials(meters := list(_meters(energy.assign(reading=readings), settings, factory)))
    for n, time, _, _ in (one for one in crossed if one[1] not in dials[one[0]].left_out):
        dials[n].faults.append(("meter_crossed", time - 1, time + 1))  # at a bound, both weeks are told
    return meters


def _dials(meters: list[Meter]) -> list[Readings]:
    return [register.readings for meter in meters for register in meter.registers if register.readings]


def _crossed(dials: list[Readings]) -> Iterator[tuple[int, int, float, float]]:
    """Where a time's only two wrong readings fit each other's dial: each dial, time, reading and right reading."""
    wrong = defaultdict(list)
    for n, dial in enumerate(dials):
        for time, reading in dial.left_out.items():
            wrong[time].append((n, reading))
    for time, ((n, own), (m, other)) in (pair for pair in wrong.items() if len(pair[1]) == 2):
        if own != other and dials[n].fits(time, other) and dials[m].fits(time, own):
            yield from ((n, time, own, other), (m, time, other, own))


def by_meter(energy: pd.DataFrame, settings: Mapping[str, MeterSettings]) -> Iterator[tuple[Meter, NDArray[np.intp]]]:
    """Each meter, as yet without registers, and the positions of its rows."""
    names = [energy[key] if key in energy else np.zeros(len(energy), bool) for key in ("line", "meter", "carrier")]
    groups: dict[Any, Any] = energy.groupby(names, observed=True).indices
    for (line, name, carrier), rows in sorted(groups.items()):
        own = settings.get(name or line)
        yield Meter(name or line, line, CARRIERS[(own and own.carrier) or carrier or "electricity"], own, []), rows


def _meters(energy: pd.DataFrame, settings: EnergySettings, factory: str) -> Iterator[Meter]:
    def numbers(name: str) -> NDArray[np.float64]:
        return energy[name].to_numpy() if name in energy else np.full(len(energy), np.nan)

    times, readings, multipliers = ticks(energy["time"]), numbers("reading"), numbers("multiplier")
    amounts, power = np.where(np.isnan(numbers("kwh")), numbers("amount"), numbers("kwh")), numbers("kw")
    periods = energy["period"].to_numpy(str) if "period" in energy else np.full(len(energy), "")
    previous, closes_day = numbers("previous_reading"), settings.time_marks == "end"
    said = _remarks(energy)
    for meter, rows in by_meter(energy, settings.of(factory)):
        rows = rows[~np.isnan(np.fmax(np.fmax(readings[rows], amounts[rows]), power[rows]))]
        rows, own = rows[np.argsort(times[rows], kind="stable")], meter.settings
        fixed, registers = own and own.multiplier, []
        for period, part in _by_period(rows, periods, times, readings[rows]):
            if np.isnan(readings[part[0]]):  # an export's amounts have been multiplied already
                steps = np.diff(np.unique(times[part])).astype(float)
                interval = float(np.median(steps)) if len(steps) else np.inf
                used = amounts[part]
                if "kw" in energy and len(steps):  # power holds until the next row, unless the log has a gap there
                    lasts = np.minimum(np.diff(times[part], append=times[part[-1]] + interval), 2 * interval)
                    used = np.where(np.isnan(used), power[part] * lasts / (60 * MINUTE), used)
                registers.append(Register(period, times[part], interval, amounts=used * (fixed or 1)))
            else:
                part = _in_dial_order(part, times, readings, previous)
                factors = np.full(len(part), fixed) if fixed else _filled(multipliers[part])
                told = said[meter.name]
                remarks = {n: told[part[n]] for n in np.flatnonzero(np.isin(part, list(told))).tolist()}
                dial = _dial(times[part], readings[part], previous[part], factors, remarks, closes_day=closes_day)
                registers.append(replace(dial, period=period))
        if registers:
            yield replace(meter, registers=registers)


def _remarks(energy: pd.DataFrame) -> dict[str, dict[int, str]]:
    """For each meter, by row. Of a remark that several share, the part that names another one is left out."""
    found: dict[str, dict[int, str]] = defaultdict(dict)
    if "remark" not in energy or "reading" not in energy:
        return found
    lines = energy["line"].to_numpy(str)
    names = np.where(energy["meter"] == "", lines, energy["meter"].to_numpy(str)) if "meter" in energy else lines
    groups: dict[Any, Any] = energy.groupby("remark", observed=True).indices
    for text, rows in (pair for pair in groups.items() if is_about_meter(pair[0])):
        sharing = np.unique(names[rows]).tolist()
        for name in sharing:
            own = about_meter(text, name, sharing) if len(sharing) > 1 else text
            found[name] |= dict.fromkeys(rows[names[rows] == name].tolist(), own)
    return found


def _in_dial_order(
    rows: NDArray[np.intp], times: NDArray[np.int64], readings: Floats, previous: Floats
) -> NDArray[np.intp]:
    """Of the rows of one time, that which opens where the last one closed is first."""
    rows, (_, starts, counts) = rows.copy(), np.unique(times[rows], return_index=True, return_counts=True)
    for start, count in np.column_stack([starts, counts])[(counts > 1) & ~np.isnan(previous[rows[starts]])].tolist():
        same, last = rows[start : start + count], readings[rows[start - 1]] if start else 0
        rows[start : start + count] = same[np.lexsort((previous[same], previous[same] < last))]
    return rows


def _dial(
    times: NDArray[np.int64],
    readings: NDArray[np.float64],
    previous: NDArray[np.float64],
    factors: NDArray[np.float64],
    remarks: dict[int, str],
    *,
    closes_day: bool,
) -> Register:
    """Readings, with what the book says beside them."""
    # A transformer is not changed for one reading: that is a slip, or Excel counting on as the cell is dragged down.
    differs = (np.abs(np.diff(factors)) > 0) & (np.diff(times) > 0)
    lone = [(int(times[n]), int(times[n + 2])) for n in np.flatnonzero(differs[:-1] & differs[1:])]
    if not closes_day and np.isnan(previous).all():
        _date_changes(times, readings, factors, remarks)
    changes = [
        (int(times[one.row]), one.new) for one in apply_changes(factors, readings, remarks, closes_day=closes_day)
    ]
    told = {row: numbers_in(text) for row, text in remarks.items()}
    at_swap = {row for row, text in remarks.items() if tells_of_swap(text)}
    for row in (row for row in at_swap if row - 1 in at_swap):  # the old meter's last reading, and the new one's first
        if 0 < times[row] - times[row - 1] <= _SWAP_TIME:
            told[row].append(readings[row])
    for row in np.flatnonzero(np.abs(previous[1:] - readings[:-1]) > 0).tolist():
        told.setdefault(row + 1, []).append(previous[row + 1])
    faults: list[tuple[Fault, int, int]] = []
    stated = _stated_rises(times, readings, previous)
    if told and times[-1] > times[0]:
        readings, swaps, breaks = continued(times, readings, told)
        faults += [("meter_swap", int(times[row - 1]), int(times[row])) for row in swaps]
        for row in (row for row in breaks if readings[row] > readings[row - 1]):  # a fall is always noticed
            if tells_of_swap(remarks.get(row, "") + remarks.get(row - 1, "")):
                faults.append(("meter_jump", int(times[row - 1]), int(times[row])))
    if not np.isnan(stated).all():
        readings = readings + np.nan_to_num(stated - np.diff(readings, prepend=np.nan)).cumsum()
        at, rises = np.unique(times, return_inverse=True)[1], np.diff(readings, prepend=previous[0]).clip(min=1e-9)
        mixed = (np.bincount(at, rises * factors) / np.bincount(at, rises))[at]  # the rows of one time are one step
        factors = np.where(np.isnan(mixed), factors, mixed)
    steps = np.diff(np.unique(times)).astype(float)
    is_unfilled = previous[0] == 0 and len(steps) and readings[0] > _FIRST_RISE * np.diff(readings).max()
    if (
        previous[0] <= readings[0] and not is_unfilled and (len(steps) or closes_day)
    ):  # the book's first row has its use too
        times = np.append(times[0] - (int(np.median(steps)) if len(steps) else 24 * 60 * MINUTE), times)
        readings, factors = np.append(previous[0], readings), np.append(factors[0], factors)
    read = read_meter(times, readings, np.nan_to_num(factors, nan=1))
    read = replace(read, faults=read.faults + faults)
    return Register("", read.times, read.interval, read, changes=tuple(changes), lone_multipliers=tuple(lone))


def _stated_rises(times: NDArray[np.int64], readings: Floats, previous: Floats) -> Floats:
    """A row's closing less its opening reading, where it follows another row of its time, as at a swap. Else NaN."""
    is_own = np.diff(times, prepend=times[0] - 1) == 0
    is_own[1:] &= (previous[1:] >= readings[:-1]) | (readings[1:] <= previous[:-1])  # else one repeats the other
    return np.where(is_own & (readings >= previous), readings - previous, np.nan)


def _date_changes(
    times: NDArray[np.int64], readings: NDArray[np.float64], factors: NDArray[np.float64], remarks: dict[int, str]
) -> None:
    """A row's new multiplier is for the rise up to it, unless a remark beside it or the dial's pace says it is not."""
    for row in (np.flatnonzero(np.abs(np.diff(factors)) > 0) + 1).tolist():
        near = slice(max(row - _STEPS_COMPARED, 0), row + _STEPS_COMPARED)
        pace, at = np.diff(readings[near]) / np.maximum(np.diff(times[near]), 1), row - near.start - 1
        before, after = (some[some > 0] for some in (pace[:at], pace[at + 1 :]))
        said = remarks.get(row, "")
        is_old = bool(multipliers_in(said))
        if not is_old and pace[at] > 0 and len(before) and len(after):
            old, new = (abs(np.log(pace[at] / np.median(some))) for some in (before, after))
            is_old = old < new / 2
        if is_old and pace[at] >= 0 and not tells_of_swap(said):
            factors[row] = factors[row - 1]


def _by_period(
    rows: NDArray[np.intp], periods: NDArray[np.str_], times: NDArray[np.int64], readings: Floats
) -> list[tuple[str, NDArray[np.intp]]]:
    names = np.unique(periods[rows]).tolist()
    # Several dials that are read minutes apart fall and rise in turn.
    is_one_run = not np.isnan(readings).all() and (np.diff(readings) < 0).sum() <= max(1, len(rows) / 10)
    if len(names) > 1 and is_one_run and len(np.unique(times[rows])) > len(rows) / 1.5:
        return [("", rows)]  # one dial, whose rows only say in which period it was read
    parts = [name for name in names if not _ALL_PERIODS.search(name)] or names
    return [(name, rows[periods[rows] == name]) for name in parts]


def _filled(multipliers: NDArray[np.float64]) -> NDArray[np.float64]:
    """A multiplier is often written only once."""
    if not (multipliers > 0).any():
        return np.full(len(multipliers), np.nan)
    return np.array(pd.Series(multipliers).where(multipliers > 0).ffill().bfill())
