"""A column of daily output that turns into a running total, as when another clerk takes the sheet over."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date

import numpy as np
import pandas as pd
from numpy.lib.stride_tricks import sliding_window_view

from reportlib.definitions.tables import DAY
from reportlib.sources.doubts import with_question, worded
from reportlib.sources.merging.exports import REPLACED_BY
from reportlib.sources.raw import row_keys
from reportlib.sources.records.running_totals import PERIODS
from reportlib.sources.rows import FAULT
from reportlib.sources.schema import Spec

_COMPARED = 5  # days before the turn, and after it
_MOST_A_DAY = 6  # rows of a line; a list of lots has no running totals
_MOST_TRIED = 200


@dataclass(frozen=True)
class Turn:
    period: str
    since: date
    lasts: bool  # to the line's last row
    rows: np.ndarray


def with_turns_asked(rows: pd.DataFrame, spec: Spec) -> pd.DataFrame:
    questions: dict[int, str] = {}
    for turn in find_turns(rows) if spec.table == "production" else ():
        about = {"line": rows["line"].iloc[turn.rows[0]], "since": turn.since, "period": turn.period}
        questions |= dict.fromkeys(turn.rows.tolist(), worded(spec, "turned", (), about))
    return with_question(rows, questions)


def find_turns(rows: pd.DataFrame, column: str = "produced_qty") -> Iterator[Turn]:
    """Each line whose steady amounts jump, and are the usual ones again when taken as totals to date."""
    names = [rows[name].cat for name in ("factory", "line", "stage")]
    days = rows[DAY].to_numpy()
    span = (np.fmax.reduce(days) - np.fmin.reduce(days)) / np.timedelta64(1, "D") + 1 if len(days) else 0
    if not _COMPARED < len(rows) <= _MOST_A_DAY * span * np.prod([len(one.categories) for one in names]):
        return
    is_current = rows[REPLACED_BY] == "" if REPLACED_BY in rows else True
    at = np.flatnonzero((rows[FAULT] == "") & is_current & (rows[column] > 0))
    keys = row_keys([*(one.codes.to_numpy()[at] for one in names)]) << 20 | days[at].astype("M8[D]").astype(np.int64)
    slots, slot = np.unique(keys, return_inverse=True)
    if len(slots) <= _COMPARED:
        return
    values, lines, dates = np.bincount(slot, rows[column].to_numpy()[at]), slots >> 20, (slots % 2**20).astype("M8[D]")
    before = sliding_window_view(values[:-1], _COMPARED).T
    usual = before.mean(axis=0)
    is_steady = (before.max(axis=0) < 2 * before.min(axis=0)) & (lines[:-_COMPARED] == lines[_COMPARED:])
    ahead = sliding_window_view(np.r_[values[_COMPARED:], np.zeros(_COMPARED - 1)], _COMPARED).max(axis=1)
    jumps = is_steady & (values[_COMPARED:] > 1.5 * usual) & (ahead > 2.5 * usual)
    done = 0
    for n in (np.flatnonzero(jumps)[-_MOST_TRIED:] + _COMPARED).tolist():
        first, end = np.searchsorted(lines, [lines[n], lines[n] + 1]).tolist()
        if n >= done and (found := _as_totals(values[first:end], dates[first:end], n - first, usual[n - _COMPARED])):
            done = n + found[1]
            yield Turn(found[0], dates[n].item(), done == end, at[(slot >= n) & (slot < done)])


def _as_totals(values: np.ndarray, dates: np.ndarray, turn: int, usual: float) -> tuple[str, int] | None:
    """The period whose totals they are from this position on, and for how many days."""
    fitting = []
    for period in ("month", "week", "year"):
        periods = pd.DatetimeIndex(dates).to_period(PERIODS[period]).astype("int64").to_numpy()
        so_far = values[:turn][periods[:turn] == periods[turn]].sum()
        begins = np.diff(periods[turn:], prepend=periods[turn]) != 0
        rises = (values[turn:] - np.where(begins, 0, np.r_[so_far, values[turn:-1]])) / usual
        is_usual = ((np.abs(rises - 1) < 0.6) | (rises == 0))[:_COMPARED]
        # The period may have begun before the data did. Then only the later days can tell.
        elapsed = (dates[turn] - np.datetime64(pd.Period(dates[turn], PERIODS[period]).start_time, "D")).astype(int)
        is_late = periods[0] == periods[turn] and 1 < rises[0] < 1.6 * (elapsed + 1)
        rising = np.count_nonzero(rises[:_COMPARED])  # a line that only adds shifts stays at its new level
        is_told = (is_usual[0] and rising > len(is_usual) / 2) or (is_late and rising > 2)
        if is_told and is_usual[1:].all() and values[turn:][:_COMPARED].max() > 2.5 * usual:
            fitting.append((bool(is_usual[0]), period, int(np.argmax(np.r_[rises, -1] < 0))))
    return max(fitting, key=lambda one: one[0])[1:] if fitting else None
