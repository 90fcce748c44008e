"""Quantities that a sheet gives only as totals: to date, or repeated on several rows."""

import numpy as np
import pandas as pd

from reportlib.definitions.tables import DAY
from reportlib.i18n import format_periods
from reportlib.sources.doubts import with_question, worded
from reportlib.sources.records.shift_lengths import work_of
from reportlib.sources.records.shipments import as_shipments
from reportlib.sources.schema import Spec

PERIODS = {"day": "D", "week": "W", "month": "M", "year": "Y"}
_SERIES = ("factory", "line", "stage", "product")
_LATEST_START = 3  # the day of its period by which a sheet's first total is still that day's own amount
_FIRST_DAYS = (1, 26, 21, 25, 28, 27, 24, 23, 22, 20, 16)  # of a month in the books, the most usual first
_TWO_DAYS = 1.5  # times the usual day: a larger amount is nearer to two days' than to one


def as_daily_amounts(rows: pd.DataFrame, valid: "pd.Series[bool]", file: "pd.Series[int]", spec: Spec) -> pd.DataFrame:
    """Each total less the one before it in its period. Data that begins later loses its first day."""
    column: str
    for column, names in spec.source.once_per.items():
        if column in rows and names:  # each row gets an equal share, or of time as much as its output took
            keys = [file, valid, *(rows[name] for name in ("factory", DAY, *names, column) if name in rows)]
            shares = rows[column] / rows.groupby(keys, observed=True, dropna=False)[column].transform("size")
            if column == "scheduled_minutes":
                work = work_of(rows).fillna(0)
                all_work = work.groupby(keys, observed=True, dropna=False).transform("sum")
                shares = (rows[column] * work / all_work).fillna(shares)
            rows[column] = shares
    unknown = pd.Series(False, rows.index)
    for column, period in spec.source.running_totals.items():
        if period == "order" and {column, "order_id"} <= set(rows):
            rows = as_shipments(rows, valid)
        if period == "order" or column not in rows:
            continue
        ours = rows[valid & rows[column].notna()].sort_values(DAY, kind="stable")
        first = _first_of_month(ours, column) if period == "month" and not spec.source.running_since else 1
        starts = _starts(ours[DAY], period, first)
        keys = [*(ours[name] for name in _SERIES if name in ours), starts]
        series = ours.groupby([*keys, file[ours.index]] if period == "day" else keys, observed=True).ngroup()
        # Overlapping exports repeat a row, and each copy gets the same amount.
        slots = [series, DAY, "shift", *([column] if period == "day" else [])]
        slot = ours.groupby(slots, observed=True, sort=False).ngroup()
        last = pd.DataFrame({"series": series, "total": ours[column]}).groupby(slot).last()
        is_total = ours[DAY] >= pd.Timestamp(spec.source.running_since or ours[DAY].min())
        if not is_total.all():
            own = ours[column][~is_total].groupby([slot, file[ours.index]]).sum().groupby(level=0).last()
            last.loc[own.index, "total"] = own.groupby(last["series"]).cumsum()
        before = slot.map(last.groupby("series")["total"].shift()).where(is_total)
        is_late = (ours[DAY] == ours[DAY][is_total].min()) & ((ours[DAY].min() - starts).dt.days >= _LATEST_START)
        unknown |= is_late.reindex(rows.index, fill_value=False)
        rows.loc[ours.index, column] = (ours[column] - before.fillna(0)).round(9)
        rows = rows if period == "day" else _with_gaps_asked(rows, starts, column, spec)
    return rows[~unknown].reset_index(drop=True)


def _starts(days: pd.Series, period: str, first: int) -> pd.Series:
    later = pd.Timedelta(days=first - 1)
    return (days - later).dt.to_period(PERIODS[period]).dt.start_time + later


def _first_of_month(rows: pd.DataFrame, column: str) -> int:
    """Books may close on the 25th. The month begins on the day on which the totals begin again, and never go on."""
    names = [name for name in _SERIES if name in rows]
    days = rows[rows[column] > 0].groupby([*names, DAY], observed=True)[column].max().reset_index()
    before = days.groupby(names, observed=True)[[DAY, column]].shift()
    rise = days[column] / before[column]
    votes = (rise < 0.25).astype(int) - rise.between(1, 1.5)
    scores = {first: votes[_starts(days[DAY], "month", first) > before[DAY]].sum() for first in _FIRST_DAYS}
    best = max(scores, key=scores.__getitem__)
    return best if scores[1] <= 0 <= scores[best] else 1


def _with_gaps_asked(rows: pd.DataFrame, starts: pd.Series, column: str, spec: Spec) -> pd.DataFrame:
    """After an open day with no row, an unusually large rise holds that day's amount too, and cannot be shared out.

    After a fall, the column may be a running total no longer.
    """
    names = [name for name in ("factory", "line") if name in rows]
    amounts = rows.loc[starts.index].drop_duplicates([name for name in (*_SERIES, DAY, "shift") if name in rows])
    days = amounts.groupby([*names, DAY], observed=True)[column].sum().reset_index()
    lines = days.groupby(names, observed=True)
    days["start"] = days[DAY].map(starts.groupby(rows[DAY]).first())
    days["since"] = (lines[DAY].shift() + pd.Timedelta(days=1)).clip(lower=days["start"])
    is_large = days[column] > _TWO_DAYS * lines[column].transform("median")
    asked: dict[int, str] = {}
    for day in days[days[column] < 0].to_dict("records"):
        on = np.logical_and.reduce([rows[name] == day[name] for name in names]) & (rows[DAY] >= day[DAY])
        on &= starts.reindex(rows.index) == day["start"]
        question = worded(spec, "running_fall", (column,), {"line": day.get("line", ""), "since": day[DAY].date()})
        asked = dict.fromkeys(np.flatnonzero(on).tolist(), question) | asked
    for day in days[(days["since"] < days[DAY]) & is_large].to_dict("records"):
        gap = [one for one in pd.date_range(day["since"], day[DAY]).date[:-1] if not spec.site.is_closed(one)]
        if gap:
            missing = format_periods(zip(gap, gap, strict=True), spec.site.language)
            question = worded(spec, "running_gap", (column,), {"line": day.get("line", ""), "days": missing})
            on = np.logical_and.reduce([rows[name] == day[name] for name in (*names, DAY)])
            asked |= dict.fromkeys(np.flatnonzero(on).tolist(), question)
    return with_question(rows, asked)
