"""Days as numbers, and sums by group. They use numpy, since pandas has a high fixed cost for each call."""

from datetime import date
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from reportlib.week import Week

Floats = NDArray[np.float64]  # NaN is not known
Mask = NDArray[np.bool_]
Codes = NDArray[Any]  # whole numbers that stand for names or groups
Days = NDArray[np.int64]  # counted from 1970-01-01


def day_number(day: date) -> int:
    return day.toordinal() - date(1970, 1, 1).toordinal()


def day_numbers(days: "pd.Series[Any]") -> Days:
    return days.to_numpy("datetime64[D]").view(np.int64)


def week_starts(days: "pd.Series[Any]", week: Week) -> Days:
    """The day number on which each day's week begins, in the calendar of `week`."""
    numbers = day_numbers(days)
    return numbers - (numbers + 3 - week.first_weekday) % 7  # day 0 was a Thursday


def is_in_week(days: "pd.Series[Any]", week: Week) -> Mask:
    numbers = day_numbers(days)
    return (numbers >= day_number(week.first_day)) & (numbers <= day_number(week.last_day))


def in_week(rows: pd.DataFrame, column: str, week: Week) -> pd.DataFrame:
    return rows.take(np.flatnonzero(is_in_week(rows[column], week)))


def groups(*keys: Codes, sort: bool = False) -> tuple[Codes, Codes]:
    """Each row's group, and a row of each group. They are numbered in order of first use, or else of their keys."""
    combined, size = np.zeros(len(keys[0]), np.int64), 1
    for key in keys if len(combined) else ():
        low, high = int(key.min()), int(key.max())
        combined *= high - low + 1
        combined += key
        combined -= low
        size *= high - low + 1
    if sort and size <= 4 * len(combined):  # a place for every possible group is quicker than hashing
        is_used = np.zeros(size, dtype=bool)
        is_used[combined] = True
        group = (np.cumsum(is_used) - 1)[combined]
    else:
        group = pd.factorize(combined, sort=sort)[0]
    example = np.zeros(group.max(initial=-1) + 1, np.intp)
    example[group] = np.arange(len(group))
    return group, example


def add_up(group: Codes, values: Floats, size: int) -> Floats:
    """Each group's sum, and NaN where none of its rows has a value."""
    known, sums = ~np.isnan(values), np.full(size, np.nan)
    group = group[known]
    sums[group] = 0
    np.add.at(sums, group, values[known])  # faster than bincount where a group's rows are together
    return sums


def total(group: Codes, values: NDArray[Any], size: int = 0) -> Floats:
    """Each group's sum, and 0 where none of its rows has a value."""
    return np.bincount(group, np.where(np.isnan(values), 0, values), size).astype(float)


def single(group: Codes, codes: Codes, size: int) -> Codes:
    """Each group's one code; -1 where it has no rows, and -2 where they differ."""
    low, high = np.full(size, np.iinfo(np.int64).max), np.full(size, -1)
    np.minimum.at(low, group, codes.astype(np.int64))
    np.maximum.at(high, group, codes.astype(np.int64))
    return np.where(low < high, -2, high)


def ratio(top: Any, bottom: Any) -> Floats:
    """NaN where the denominator is not positive."""
    return np.asarray(top / np.where(bottom > 0, bottom, np.nan))
