"""The facts of the week and the thirteen before it, as arrays."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from reportlib.metrics.arrays import Codes, Floats, Mask, day_number, day_numbers, groups, ratio, total
from reportlib.metrics.definitions import unit_name
from reportlib.metrics.fact_table import LABELS
from reportlib.metrics.facts import Facts
from reportlib.settings import Site

WEEKS = 13


@dataclass(frozen=True)
class Recent:
    """What is withheld is NaN. Days count from the first of these weeks, so the week reported on is number WEEKS."""

    facts: Facts
    rows: pd.DataFrame
    first: int
    day: Codes
    codes: dict[str, Codes]
    names: dict[str, list[str]]
    default_unit: str
    _read: dict[str, Floats] = field(default_factory=dict)

    @classmethod
    def of(cls, facts: Facts, site: Site) -> Self:
        start = (facts.week - WEEKS).first_day
        rows, first = facts.between(start, facts.week.last_day), day_number(start)
        labels: dict[str, Any] = {key: rows[key].array for key in LABELS}
        codes = {key: column.codes.astype(np.int64) for key, column in labels.items()}
        names = {key: column.categories.tolist() for key, column in labels.items()}
        return cls(facts, rows, first, day_numbers(rows["date"]) - first, codes, names, unit_name("units", site))

    def measure(self, name: str) -> Floats:
        if name not in self._read:
            self._read[name] = self.rows[name].to_numpy() if name in self.rows else np.full(len(self.day), np.nan)
        return self._read[name]

    def unit(self, code: int) -> str:
        return self.names["unit"][code] or self.default_unit

    @cached_property
    def finished(self) -> Mask:
        return np.isin(self.names["stage"], list(self.facts.table.plant.finished))[self.codes["stage"]]

    @cached_property
    def _shifts(self) -> Codes:
        """Each row's shift on its line and day, or only its line and day where production names no shifts."""
        shift = self.codes["shift"]
        is_named = (shift[self.measure("worked") > 0] > 0).all() and (
            shift[self.measure("unplanned_minutes") > 0] > 0
        ).all()
        return groups(self.day, self.codes["line"], shift * is_named)[0]

    def shared_out(self, amounts: Floats, weights: Floats) -> Floats:
        """Stops name no product, so each shift's amount is shared among its rows by weight."""
        own = np.where(weights > 0, weights, np.nan)
        return np.asarray(
            total(self._shifts, amounts)[self._shifts] * ratio(own, total(self._shifts, own)[self._shifts])
        )


def by_week(group: Codes, day: Codes, values: NDArray[Any], size: int) -> Floats:
    """Group × week, without the week reported on."""
    return total(group * (WEEKS + 1) + day // 7, values, size * (WEEKS + 1)).reshape(size, WEEKS + 1)[:, :WEEKS]
