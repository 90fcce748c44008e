"""Errors that only the other rows can show: a mistyped year, and order numbers that have lost their zeros."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from reportlib.sources.raw import Column, RawTable, row_keys

_APART, _FAR_APART = 300, 5 * 365  # days
_YEAR, _NEXT = np.timedelta64(365, "D"), np.timedelta64(9, "D")  # the next row may come after a week's holiday
_MOST_JUMPS = 100
_MOST_DAYS = 3  # so many different days, far from the others, can be typing errors


def mistyped_years(days: np.ndarray, files: np.ndarray, *, may_be_far: bool) -> np.ndarray:
    """The few rows that are years away from the rest of their file, or of all the files.

    One that is only a year or so away must be ahead of the others, or stand between them. An order's date may be.
    """
    # Neighbouring rows mostly share their day, so each run of them is judged once.
    begins = np.flatnonzero(np.r_[True, (days[1:] != days[:-1]) | (files[1:] != files[:-1])][: len(days)])
    lengths = np.diff(begins, append=len(days))
    numbers, found = days[begins].astype("datetime64[D]").astype(np.int64), np.zeros(len(begins), dtype=bool)
    runs, files = np.flatnonzero(~np.isnat(days[begins])), files[begins]
    if not len(runs) or np.ptp(numbers[runs]) < _APART:
        return np.zeros(len(days), dtype=bool)
    found[runs] = _isolated(numbers[runs], lengths[runs], _FAR_APART)
    spans = pd.Series(numbers[runs]).groupby(files[runs])
    wide = (spans.max() - spans.min()) >= _APART
    for file in wide.index[wide]:
        at = runs[files[runs] == file]
        found[at] |= _isolated(numbers[at], lengths[at], _FAR_APART)
        if not may_be_far and (near := _isolated(numbers[at], lengths[at], _APART)).any():
            others = at[~near]
            found[at] |= near & ((numbers[at] > numbers[others].max()) | ((at > others[0]) & (at < others[-1])))
    return np.repeat(found, lengths)


def days_to_right_year(days: np.ndarray, files: np.ndarray, series: Sequence[np.ndarray]) -> np.ndarray | None:
    """What to add to the dates that are a year out, and follow on from their neighbours once that is fixed.

    Excel gives 30/12 the year in which it is typed, and in January people still write the old year.
    """
    steps = np.diff(days)
    far = np.flatnonzero((steps > _YEAR - _NEXT) | (steps < _NEXT - _YEAR))
    far = far[(np.abs(steps[far]) < _YEAR + _NEXT) & (files[far] == files[far + 1])]
    if not 0 < len(far) <= _MOST_JUMPS:
        return None
    shifts = np.zeros(len(days), "m8[D]")
    for file in np.unique(files[far]):
        at, jumps = np.flatnonzero((files == file) & ~np.isnat(days)), far[files[far] == file]
        signs = np.sign(steps[jumps].astype(np.int64))
        years = np.r_[0, signs.cumsum()][np.searchsorted(jumps, at)]
        years -= np.bincount(years - years.min()).argmax() + years.min()
        is_out = years != 0
        if is_out.mean() > 0.25 or np.abs(years).max() > 1:
            continue
        written = days[at].astype("M8[D]")
        # A whole year that is listed line by line jumps back too, and a line may have only its first or last month.
        names, rest = row_keys([codes[at] for codes in series]), written[~is_out]
        is_within = (written > rest.min() - _NEXT) & (written < rest.max() + _NEXT)
        if (is_within & ~np.isin(names, names[~is_out]))[is_out].all():
            continue
        months = written.astype("M8[M]")
        meant = (months - 12 * years).astype("M8[D]") + (written - months)
        # At either end of a file, such rows may be another year's, unless the year has just turned.
        is_inside = (at > at[~is_out][0]) & (at < at[~is_out][-1])
        is_at_turn = months.astype(np.int64) % 12 == np.where(years > 0, 11, 0)
        slots = row_keys([*(codes[at] for codes in series), (meant - meant.min()).astype(np.int64)])
        if (is_inside | is_at_turn)[is_out].all() and not np.isin(slots[is_out], slots[~is_out]).all():
            shifts[at] = meant - written
    return shifts


def days_to_undo_dragging(days: np.ndarray) -> np.ndarray | None:
    """Dragged down, a date that is text counts on by its last number: 18.08.2026, 18.08.2027, 18.08.2028."""
    steps = np.diff(days)
    if not (is_next := (steps >= _YEAR) & (steps <= _YEAR + np.timedelta64(1, "D"))).any():
        return None
    is_next &= np.append(is_next[1:], False) | np.append(False, is_next[:-1])  # one alone may be a real year
    if not 0 < is_next.mean() < 0.25:  # more is a list that sets each day beside earlier years'
        return None
    is_dragged = np.append(False, is_next)
    first = np.maximum.accumulate(np.where(is_dragged, 0, np.arange(len(days))))
    return np.where(is_dragged, days[first] - days, np.timedelta64(0, "D"))


def _isolated(days: np.ndarray, rows: np.ndarray, gap: int) -> np.ndarray:
    counts = np.bincount(days - days.min(), rows)
    used = np.flatnonzero(counts)
    cluster = np.cumsum(np.diff(used, prepend=0) > gap)
    sizes = np.bincount(cluster, counts[used])
    is_small = (np.bincount(cluster) <= _MOST_DAYS) & (sizes <= sizes.max() / 4)
    return np.isin(days, used[is_small[cluster]] + days.min())


def with_their_zeros(exports: Sequence[RawTable]) -> Sequence[RawTable]:
    """Saving from Excel turns 002240 into 2240. An export with no leading zero gets back those that others have."""
    ids = [cells.columns.get("order_id") for cells in exports]
    padded = [one is not None and bool(one.matches(r"0\d+").any()) for one in ids] if len(ids) > 1 else []
    if all(padded) or not any(padded):
        return exports
    whole = {text for one, has in zip(ids, padded, strict=True) if one and has for text in one.texts.to_pylist()}
    return [
        cells
        if has or one is None
        else cells.assign({"order_id": Column.of(restored(one.texts.to_pylist(), whole), one.positions)})
        for cells, one, has in zip(exports, ids, padded, strict=True)
    ]


def restored(ids: Sequence[str], whole: set[str]) -> list[str]:
    """Each id with the zeros that it has among the whole ones, or else those that all of them are padded to."""
    padded = {text.lstrip("0"): text for text in whole if text[:1] == "0" and text.isdecimal()}
    widths = {len(text) for text in padded.values()}
    width = widths.pop() if len(widths) == 1 and not padded.keys().isdisjoint(ids) else 0
    return [text if text in whole or not text.isdecimal() else padded.get(text, text.zfill(width)) for text in ids]
