"""The fact table: additive measures by date, line, shift and product, and sums over it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from reportlib.i18n import natural_key
from reportlib.week import Week

NAMES = ("line", "shift", "product")
KEYS = ("date", "week", *NAMES)

Measures = dict[str, NDArray[np.float64]]


def day_numbers(days: "pd.Series[Any]") -> NDArray[np.int64]:
    return days.to_numpy("datetime64[D]").view(np.int64)


def week_numbers(days: "pd.Series[Any]") -> NDArray[np.int64]:
    return (day_numbers(days) + 3) // 7  # day 0 was a Thursday


def in_week(rows: pd.DataFrame, column: str, week: Week) -> pd.DataFrame:
    return rows[rows[column].between(pd.Timestamp(week.monday), pd.Timestamp(week.sunday))]


@dataclass(frozen=True)
class Sums:
    """Each measure summed for each group, and NaN where none of the group's rows has it."""

    groups: list[tuple[Any, ...]]  # the values of the keys, in order
    measures: Measures


@dataclass(frozen=True)
class FactTable:
    frame: pd.DataFrame  # sorted by date

    @classmethod
    def stack(cls, parts: list[pd.DataFrame], week: Week) -> "FactTable":
        """Built a column at a time, so that a large site needs no second copy."""
        parts = parts or [pd.DataFrame({"date": pd.Series(dtype="datetime64[us]")})]
        days = np.concatenate([part["date"].to_numpy("datetime64[us]") for part in parts])
        order = np.argsort(days, kind="stable")[: np.count_nonzero(days <= np.datetime64(week.sunday))]
        mondays = (week_numbers(pd.Series(days[order])) * 7 - 3).astype("datetime64[D]").astype("datetime64[us]")
        columns: dict[str, Any] = {"date": days[order], "week": mondays}
        for name in NAMES:
            given = [pd.Categorical(part[name]) if name in part else None for part in parts]
            labels = [[""] if column is None else column.categories.tolist() for column in given]
            place = {
                label: code for code, label in enumerate(sorted({""}.union(*labels), key=lambda n: (natural_key(n), n)))
            }
            codes = [
                np.zeros(len(part), np.int32)
                if column is None
                else np.array([place[n] for n in own], np.int32)[column.codes]
                for part, column, own in zip(parts, given, labels, strict=True)
            ]
            columns[name] = pd.Categorical.from_codes(np.concatenate(codes)[order], pd.Index(list(place)))
        for name in dict.fromkeys(str(name) for part in parts for name in part if name not in KEYS):
            values = [part[name].to_numpy(float) if name in part else np.full(len(part), np.nan) for part in parts]
            columns[name] = np.concatenate(values)[order]
        return cls(pd.DataFrame(columns, copy=False))

    def rows(self, first: date, last: date) -> slice:
        bounds = np.array([first, last], "datetime64[D]").view(np.int64) + np.array([0, 1])
        return slice(*np.searchsorted(self._codes["date"], bounds).tolist())

    def sums(self, first: date, last: date, by: Sequence[str] = ()) -> Sums:
        """Sums by these keys. It uses numpy, since pandas' groupby has a high fixed cost for each call."""
        rows = self.rows(first, last)
        codes = [self._codes[key][rows] for key in by]
        combined = np.zeros(rows.stop - rows.start, np.int64)
        for part in codes:
            combined = combined * (int(part.max(initial=0)) + 1) + part
        group, distinct = pd.factorize(combined, sort=True)
        example = np.zeros(len(distinct), np.intp)
        example[group] = np.arange(len(group))
        labels = [self._labels(key, part[example]) for key, part in zip(by, codes, strict=True)]
        groups = list(zip(*labels, strict=True)) if by else [()]
        measures = {}
        for name, values in self._measures.items():
            known = np.flatnonzero(~np.isnan(values[rows]))
            counts, totals = (
                np.bincount(group[known], weights, len(groups)) for weights in (None, values[rows][known])
            )
            measures[name] = np.where(counts > 0, totals, np.nan)
        return Sums(groups, measures)

    def _labels(self, key: str, codes: NDArray[Any]) -> list[Any]:
        labels: list[Any] = (
            self.frame[key].cat.categories[codes] if key in NAMES else codes.astype("datetime64[D]")
        ).tolist()
        return labels

    @cached_property
    def _codes(self) -> dict[str, NDArray[Any]]:
        return {
            key: self.frame[key].cat.codes.to_numpy() if key in NAMES else day_numbers(self.frame[key]) for key in KEYS
        }

    @cached_property
    def _measures(self) -> Measures:
        return {str(name): values.to_numpy() for name, values in self.frame.items() if name not in KEYS}
