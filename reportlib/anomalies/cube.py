"""The recent facts as arrays of line × day × shift, so that every line is judged at once."""

import math
import re
from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import cached_property
from typing import Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from reportlib.definitions.carriers import ELECTRICITY
from reportlib.definitions.metric import MetricSpec
from reportlib.metrics import Facts
from reportlib.metrics.arrays import Floats, Mask, add_up, day_number, day_numbers
from reportlib.settings import Site
from reportlib.storage import fingerprint

Positions = NDArray[np.intp]

REFERENCE_WEEKS = 13
WEEKS = REFERENCE_WEEKS + 1
DAYS = 7 * WEEKS
WEEK_START = DAYS - 7  # where the reported week begins on the axis of days
CHART_DAYS = range(DAYS - 21, DAYS)
LEAST_HISTORY = 10  # days of data
LONGEST_SPIKE = 3  # days


@dataclass(frozen=True, eq=False)
class Cube:
    facts: Facts
    site: Site
    first: date
    lines: list[str]
    shifts: list[str]  # in the order of the day
    rows: pd.DataFrame  # the facts' cells on these days
    cell: Positions  # where each of those rows falls in a flattened array
    _totals: dict[str, Floats] = field(default_factory=dict)

    @classmethod
    def of(cls, facts: Facts, site: Site) -> Self:
        first = (facts.week - REFERENCE_WEEKS).first_day
        rows = facts.between(first, facts.week.last_day)
        line, shift = (rows[name].cat.remove_unused_categories().cat for name in ("line", "shift"))
        starts = {name: (clock < site.day_start, clock) for name, clock in site.shifts.items()}
        shifts = [*sorted(starts, key=starts.__getitem__), *sorted({"", *shift.categories} - set(starts))]
        position = pd.Index(shifts).get_indexer(shift.categories)[shift.codes]
        cell = (line.codes.to_numpy(np.intp) * DAYS + days_since(first, rows["date"])) * len(shifts) + position
        return cls(facts, site, first, list(line.categories), shifts, rows, cell)

    @property
    def shape(self) -> tuple[int, int, int]:
        return len(self.lines), DAYS, len(self.shifts)

    def day(self, position: int) -> date:
        return self.first + timedelta(days=int(position))

    def column(self, measure: str) -> Floats:
        return self.rows[measure].to_numpy(float) if measure in self.rows else np.full(len(self.rows), np.nan)

    def total(self, measure: str) -> Floats:
        if measure not in self._totals:
            self._totals[measure] = self.gather(self.cell, self.column(measure))
        return self._totals[measure]

    def gather(self, cell: Positions, values: Floats) -> Floats:
        """The sum in each cell, and NaN where there is nothing to add."""
        return add_up(cell, values, int(np.prod(self.shape))).reshape(self.shape)

    @cached_property
    def closed(self) -> Mask:
        return np.array([self.site.is_closed(self.day(position)) for position in range(DAYS)])

    def excluded(self, definition: MetricSpec, *, needs_whole_days: bool = True) -> Mask:
        """Line × day: the plant was closed, or the metric's data is incomplete or in doubt."""
        excluded = np.tile(self.closed & needs_whole_days, (len(self.lines), 1))
        lines = {name: position for position, name in enumerate(self.lines)}
        for note in self.facts.quality:
            applies = note.source in definition.tables and (needs_whole_days or note.kind == "withheld")
            if applies and (not note.line or note.line in lines):
                days = [position for day in note.days if 0 <= (position := (day - self.first).days) < DAYS]
                excluded[lines[note.line] if note.line else slice(None), days] = True
        if "energy" in definition.tables:
            carrier = definition.carrier or ELECTRICITY  # a site's own metric reads electricity
            excluded |= ((self.total(carrier.estimated) > 0) | (self.total(carrier.unjudged) > 0)).any(axis=2)
        return excluded


def days_since(first: date, days: "pd.Series[pd.Timestamp]") -> Positions:
    return day_numbers(days) - day_number(first)


def add(values: Floats, axis: int | tuple[int, ...] = -1) -> Floats:
    """A sum that skips what is unknown, and is unknown if all of it is."""
    if axis == -1 and values.shape[-1] <= 7:  # numpy is slow along a short last axis, such as shifts or weekdays
        values, axis = values.transpose(-1, *range(values.ndim - 1)).copy(), 0
    unknown = np.isnan(values)
    return np.where(unknown.all(axis), np.nan, np.where(unknown, 0, values).sum(axis))


def median(values: Floats) -> Floats:
    """Along the last axis, skipping what is unknown. numpy's own is ten times slower, and warns of empty rows."""
    ordered = np.sort(values).reshape(math.prod(values.shape[:-1]), values.shape[-1])
    rows, count = np.arange(len(ordered)), (~np.isnan(ordered)).sum(-1)
    return np.asarray((ordered[rows, (count - 1) // 2] + ordered[rows, count // 2]) / 2).reshape(values.shape[:-1])


def by_week(daily: Floats) -> Floats:
    return daily.reshape(len(daily), WEEKS, 7)


def runs(days: Mask) -> list[range]:
    """Each stretch of consecutive true days of the reported week, as positions on the axis of days."""
    edges = np.flatnonzero(np.diff(days, prepend=False, append=False)) + WEEK_START
    return [range(start, stop) for start, stop in edges.reshape(-1, 2)]


def figure(value: float | Floats) -> float | None:
    return float(value) if np.isfinite(value) else None


def anomaly_id(metric: str, line: str | None, when: object) -> str:
    """Such as first_pass_yield-5号线-2026-08-12: no figure and no end date is in it, and YAML needs no quotes."""
    if line is None:
        return f"{metric}-{when}"
    name = re.sub(r"[^\w-]", "_", line)
    if name.replace("_", " ") != line:  # another line could be written the same way
        name += f"_{fingerprint(line)[:4]}"
    return f"{metric}-{name}-{when}"
