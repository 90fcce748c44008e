"""The energy table split into meters, each with its settings."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from reportlib.definitions.carriers import CARRIERS, Carrier
from reportlib.metrics.energy.readings import Readings, read_meter
from reportlib.metrics.slots import ticks
from reportlib.settings.energy import MeterSettings

_ALL_PERIODS = re.compile("总|合计|total", re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class Register:
    """One series of readings or amounts. A time-of-use meter has one for each period."""

    period: str
    times: NDArray[np.int64]
    interval: float  # the usual time between rows
    readings: Readings | None = None
    amounts: NDArray[np.float64] | None = None


@dataclass(frozen=True, eq=False)
class Meter:
    name: str
    line: str  # or the workshop or utility that it serves
    carrier: Carrier
    settings: MeterSettings | None
    registers: list[Register]


def meters_of(energy: pd.DataFrame, settings: dict[str, MeterSettings]) -> Iterator[Meter]:
    def numbers(name: str) -> NDArray[np.float64]:
        return energy[name].to_numpy() if name in energy else np.full(len(energy), np.nan)

    times, readings, multipliers = ticks(energy["time"]), numbers("reading"), numbers("multiplier")
    amounts = np.where(np.isnan(numbers("kwh")), numbers("amount"), numbers("kwh"))
    periods = energy["period"].to_numpy(str) if "period" in energy else np.full(len(energy), "")
    names = [energy[key] if key in energy else np.zeros(len(energy), bool) for key in ("line", "meter", "carrier")]
    groups: dict[Any, Any] = energy.groupby(names, observed=True).indices
    for (line, name, carrier), rows in sorted(groups.items()):
        rows = rows[~np.isnan(np.fmax(readings[rows], amounts[rows]))]
        rows, own = rows[np.argsort(times[rows], kind="stable")], settings.get(name or line)
        fixed, registers = own and own.multiplier, []
        for period, part in _by_period(rows, periods, times, np.isnan(readings[rows]).all()):
            if np.isnan(readings[part[0]]):  # an export's amounts have been multiplied already
                steps = np.diff(np.unique(times[part])).astype(float)
                interval = float(np.median(steps)) if len(steps) else np.inf
                registers.append(Register(period, times[part], interval, amounts=amounts[part] * (fixed or 1)))
            else:
                factors = np.full(len(part), fixed) if fixed else _filled(multipliers[part])
                read = read_meter(times[part], readings[part], factors)
                registers.append(Register(period, read.times, read.interval, read))
        if registers:
            yield Meter(name or line, line, CARRIERS[(own and own.carrier) or carrier or "electricity"], own, registers)


def _by_period(
    rows: NDArray[np.intp], periods: NDArray[np.str_], times: NDArray[np.int64], are_amounts: np.bool_
) -> list[tuple[str, NDArray[np.intp]]]:
    names = np.unique(periods[rows]).tolist()
    if len(names) > 1 and not are_amounts and len(np.unique(times[rows])) > len(rows) / 1.5:
        return [("", rows)]  # one dial, whose rows only say in which period it was read
    parts = [name for name in names if not _ALL_PERIODS.match(name)] or names
    return [(name, rows[periods[rows] == name]) for name in parts]


def _filled(multipliers: NDArray[np.float64]) -> NDArray[np.float64]:
    """A multiplier is often written only once."""
    if not (multipliers > 0).any():
        return np.ones(len(multipliers))
    return np.asarray(pd.Series(multipliers).where(multipliers > 0).ffill().bfill())
