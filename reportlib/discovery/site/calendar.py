"""The calendar that the rows suggest: rest days, shifts, and when a production day begins."""

import re

import pandas as pd

from reportlib.definitions.tables import DAY
from reportlib.discovery.questions import Asker
from reportlib.discovery.site.energy import daily_use
from reportlib.discovery.site.plant import Settings, Tables
from reportlib.discovery.words import expression, has
from reportlib.settings.calendar import WEEKDAYS
from reportlib.sources.rows import AT
from reportlib.sources.values.names import narrow

_FEWEST_WEEKS = 3
_IDLE_USE = 0.4  # of a working day's
_USUAL_START, _OTHER_STARTS = "08:00", ("06:00", "07:00", "07:30", "08:00", "08:30")


def rest_days(tables: Tables) -> list[str]:
    """The weekdays on which nothing was ever made."""
    if (rows := tables.get("production")) is None:
        return []
    days = pd.DatetimeIndex(rows[DAY][rows["produced_qty"] > 0].unique())
    if days.empty or (days.max() - days.min()).days < 7 * _FEWEST_WEEKS - 3:
        return []
    idle: list[str] = [name for n, name in enumerate(WEEKDAYS) if not (days.day_of_week == n).any()]
    return idle if len(idle) <= 2 else []


def closed_days(tables: Tables, rest: list[str], time_marks: str | None, asker: Asker) -> list[str]:
    """Days with no output on which the meters nearly stood still: holidays, and no gap in the export."""
    if (made := tables.get("production")) is None or (meters := tables.get("energy")) is None:
        return []
    used = daily_use(meters, time_marks)[made[DAY].min() : made[DAY].max()]
    # A day that is written down as 0 is no gap, but a plan must not be shared out to it.
    worked = used.index.isin(made[DAY][made["produced_qty"] > 0] if "plan" in tables else made[DAY])
    quiet = pd.DatetimeIndex(used.index[~worked & (used < _IDLE_USE * used[worked].median())])
    days = [f"{day:%Y-%m-%d}" for day in quiet if WEEKDAYS[day.weekday()] not in rest]
    return days if days and asker.confirm("closed_days", "", names=", ".join(days[-10:])) else []


def day_and_shifts(tables: Tables, remarks: str, asker: Asker) -> Settings:
    """`tables` were read with days that begin at midnight. `remarks` is what the sheets say around their data."""
    having = [rows for name, rows in tables.items() if name in ("production", "downtime")]
    names = next((found for rows in having if len(found := [n for n in rows["shift"].unique().tolist() if n]) > 1), [])
    shifts, is_stated = _shifts(names, narrow(remarks))
    first = next((start for name, start in shifts.items() if has("first_shift", name)), None)
    if is_stated and first not in (None, "00:00") and expression("calendar_day").search(remarks):  # the sheets differ
        return {"day_start": asker.ask("day_start", "", {one: one for one in ("00:00", str(first))}), "shifts": shifts}
    if stated := expression("day_from").search(narrow(remarks)):
        return {"day_start": f"{int(stated[1]):02}:{stated[2] or '00'}"} | ({"shifts": shifts} if is_stated else {})
    start, read_at = first, _daily_reading_time(tables)
    if is_stated and "00:00" in shifts.values() and names and shifts[names[0]] == "00:00":
        return {"day_start": "00:00", "shifts": shifts}
    if read_at and not is_stated:
        start, shifts = read_at, shifts if read_at == first else {}
    meters, is_known = tables.get("energy"), bool(start)
    start = start or _USUAL_START
    # A stop log alone, with no shifts, has only calendar days.
    has_own_days = is_known or names or {"production", "quality"} & set(tables)
    # Times that no file states are assumed only where no figure depends on them.
    if has_own_days and not is_stated and (moved := _rows_that_change_week(tables, start)):
        start, shifts = (later, {}) if (later := _after_last_night_row(moved[0], start)) else (start, shifts)
        stamps = next((rows[AT] for rows in having if (rows[AT] != rows[DAY]).any() and "end" not in rows), None)
        follows_shifts = read_at or (is_known and any((rows["shift"] != "").any() for rows in moved))
        if stamps is not None:  # an export begins with a whole day
            follows_shifts = f"{stamps.min():%H:%M}" >= start
        order = [start, "00:00"] if follows_shifts else ["00:00", start]
        evidence = [f"{at:%Y-%m-%d %H:%M} {line}" for rows in moved for at, line in rows[[AT, "line"]].to_numpy()[:2]]
        start = asker.ask("day_start", "", {one: one for one in (*order, *_OTHER_STARTS)}, evidence)
        shifts = shifts if start == first else {}
    elif not is_known or (not is_stated and not read_at and meters is not None and meters["_is_timed"].any()):
        start = "00:00"
    return {"day_start": start} | ({"shifts": shifts} if shifts and start != "00:00" else {})


def _after_last_night_row(rows: pd.DataFrame, start: str) -> str | None:
    """A night shift may book its output just after it ends."""
    last = rows[AT].dt.ceil("30min").dt.strftime("%H:%M")[rows[AT].dt.hour < 10].max()
    return last if "end" not in rows and last > start else None


def _shifts(names: list[str], remarks: str) -> tuple[dict[str, str], bool]:
    """Each shift's start, and whether the sheets state them. Otherwise they are the usual ones."""
    found = {
        name: re.search(rf"{re.escape(name)}\D{{0,8}}(\d\d?)(?::([0-5]\d)|[点时]) ?[-~—–至到]", remarks)
        for name in names
    }
    stated = {name: f"{int(one[1]) % 24:02}:{one[2] or '00'}" for name, one in found.items() if one}
    if names and len(set(stated.values())) == len(names):
        return stated, True
    first, last = ([name for name in names if has(words, name)] for words in ("first_shift", "last_shift"))
    middle = [name for name in names if name not in (*first, *last)]
    if len(first) != 1 or len(last) != 1 or len(middle) > 1:
        return {}, False
    starts = ("08:00", "16:00", "00:00") if middle else ("08:00", "20:00")
    return dict(zip([*first, *middle, *last], starts, strict=True)), False


def _daily_reading_time(tables: Tables) -> str | None:
    """Meters that are read once a day, at one time in the morning, are read when the day begins."""
    rows = tables.get("energy")
    if rows is None or "reading" not in rows:
        return None
    clocks = rows[AT][rows["reading"].notna()].dt.round("30min").dt.strftime("%H:%M").value_counts(normalize=True)
    return (
        str(clocks.index[0]) if len(clocks) and clocks.iloc[0] > 0.8 and "00:00" < clocks.index[0] < "10:00" else None
    )


def _rows_that_change_week(tables: Tables, start: str) -> list[pd.DataFrame]:
    """Those that lie on a Monday before this time, unless a date beside their time says whose they are."""
    moved = []
    for name in ("production", "quality", "downtime"):
        if (rows := tables.get(name)) is None or (rows[AT] == rows[DAY]).all():
            continue
        at_night = rows["shift"].isin([one for one in rows["shift"].unique() if has("last_shift", one)])
        # With no night's work, a row at 07:30 is an early start.
        has_nights = (~rows[AT].dt.hour.between(6, 19)).any() or rows["shift"].nunique() > 1
        early = ((rows[AT].dt.strftime("%H:%M") < start) & has_nights) | (at_night & (rows[AT].dt.hour < 10))
        early &= (rows[AT].dt.day_of_week == 0) & ~rows["_has_own_date"]
        if name == "downtime":
            early |= (
                (rows[AT].dt.day_of_week == 6)
                & (rows["end"].dt.day_of_week == 0)
                & (rows["end"].dt.strftime("%H%M") > "0000")
            )
        if early.any():
            moved.append(rows[early].assign(shift=rows.get("shift", "")))
    return moved
