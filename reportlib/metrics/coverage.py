"""The days that each table covers, so that a ratio of two tables is taken over the days that both do."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
import pandas as pd

from reportlib.metrics.arrays import Days, Mask, day_number, day_numbers
from reportlib.metrics.definitions import Definition
from reportlib.report import QualityNote
from reportlib.settings import Site
from reportlib.snapshot import Snapshot, window

_RECENT_DAYS = 91
RETIRED_AFTER_DAYS = 28  # days without use, after which a meter is no longer expected
_TIME_MEASURES = ("loading_minutes", "running_minutes", "timed_minutes", "ideal_minutes")


@dataclass(frozen=True)
class RestDays:
    """The calendar's closed days, and the weekdays that the factory is seen not to work."""

    site: Site
    weekdays: Days  # day numbers modulo 7

    @classmethod
    def of(cls, snapshot: Snapshot, site: Site) -> Self:
        production, end = snapshot.tables.get("production"), day_number(snapshot.week.last_day)
        if production is None or production.empty:
            return cls(site, np.empty(0, np.int64))
        dates = day_numbers(production["date"])
        days = np.arange(max(dates.min(), end - _RECENT_DAYS), end + 1)
        worked = np.unique(dates[production["produced_qty"].to_numpy() > 0])
        chances, used = (np.bincount(days % 7, weights, 7) for weights in (None, np.isin(days, worked)))
        return cls(site, np.flatnonzero((chances >= 2) & (used <= chances / 4) & (used.max() > chances / 2)))

    def includes(self, days: Days) -> Mask:
        distinct, positions = np.unique(days, return_inverse=True)
        closed = np.array([self.site.is_closed(day) for day in distinct.astype("datetime64[D]").tolist()], bool)
        return np.asarray((closed | np.isin(distinct % 7, self.weekdays))[positions])


def noted_days(notes: Iterable[QualityNote], source: str, kinds: Sequence[str], line: str | None = None) -> list[int]:
    return [day_number(d) for n in notes if (n.source, n.line) == (source, line) and n.kind in kinds for d in n.days]


def uncovered_days(snapshot: Snapshot, rest: RestDays, missed: Days) -> dict[str, Days]:
    """For each table, the working days that it lacks in whole or in part. `missed` had a plan and made nothing."""
    days = np.arange(day_number(window(snapshot.week)[0]), day_number(snapshot.week.last_day) + 1)
    working, found = ~rest.includes(days), {}
    for name, rows in snapshot.tables.items():
        lacking = np.isin(days, noted_days(snapshot.quality, name, ("unfinished_shift",)))
        if name == "production":
            lacking |= ~np.isin(days, day_numbers(rows["date"])) & ~np.isin(days, missed)
        else:
            lacking |= np.isin(days, noted_days(snapshot.quality, name, ("stale", "missing_days")))
        found[name] = days[lacking & working]
    return found


def unmetered(frame: pd.DataFrame, measure: str, estimated: str) -> tuple[Days, Mask]:
    """The days on which some meter's use is unknown, and the rows of those meters' lines on those days."""
    days, lines = day_numbers(frame["date"]), frame["line"].cat.codes.to_numpy()
    first = days.min()
    shape = len(frame["line"].cat.categories), days.max() - first + 1

    def marked(rows: Any) -> Mask:
        cells = np.zeros(shape, dtype=bool)
        cells[lines[rows], days[rows] - first] = True
        return cells

    read = marked(frame[measure].notna().to_numpy())
    worked = marked((frame["worked"] > 0).to_numpy()) if "worked" in frame else np.zeros(shape, dtype=bool)
    day = np.arange(shape[1])
    begins, ends = read.argmax(1)[:, None], shape[1] - 1 - read[:, ::-1].argmax(1)[:, None]
    in_service = read.any(1, keepdims=True) & (day >= begins - 6) & (day <= ends + RETIRED_AFTER_DAYS)
    # An idle line may have no row. A meter that serves no line is missed only once its rows end.
    expected = np.where(worked.any(1, keepdims=True), worked, day > ends)
    lacking = in_service & expected & ~read
    if estimated in frame:  # the readings begin or end part of the way through the day
        lacking |= marked((frame[estimated] > 0).to_numpy()) & ((day == begins) | (day == ends))
    lacking |= worked & ~read.any(0)
    return np.flatnonzero(lacking.any(0)) + first, lacking[lines, days - first]


def _has_use_without_output(frame: pd.DataFrame, measure: str) -> bool:
    """Whether it is measured on a line that never makes anything."""
    lines = frame["line"].cat.codes.to_numpy()
    working = lines[frame["worked"].to_numpy() > 0] if "worked" in frame else lines[:0]
    return not np.isin(lines[~np.isnan(frame[measure].to_numpy())], working).all()


def cut_to_common_days(
    frame: pd.DataFrame, definitions: Iterable[Definition], uncovered: Mapping[str, Days], *, is_staged: bool
) -> dict[str, Days]:
    """Add each ratio's own copy of its measures to `frame`, where needed. Returns the days that each metric lacks."""
    days, lacking = day_numbers(frame["date"]), {}
    absent = {name: np.isin(days, found) for name, found in uncovered.items() if len(found)}
    if outside := [absent[name] for name in ("production", "downtime") if name in absent]:
        for name in (name for name in _TIME_MEASURES if name in frame):
            frame[name] = frame[name].mask(np.any(outside, axis=0))
    meters: dict[str, tuple[Days, Mask]] = {}
    measures = set(frame) if len(frame) else set()
    for definition in (one for one in definitions if measures.issuperset(one.measures)):
        tables = [name for name in definition.tables if name != "energy"]
        lacking[definition.key] = np.concatenate([uncovered.get(name, days[:0]) for name in definition.tables])
        left_out = np.any([np.zeros(len(frame), bool), *(absent[name] for name in tables if name in absent)], axis=0)
        if "energy" in definition.tables:
            use = definition.measures[definition.tables.index("energy")]
            if use not in meters:
                meters[use] = unmetered(frame, use, f"{use}_estimated")
            unread_days, unread = meters[use]
            lacking[definition.key] = np.union1d(lacking[definition.key], unread_days)
            # Parallel lines each stand alone. A stage's or a utility's use is part of every unit made that day.
            shared = is_staged or _has_use_without_output(frame, use)
            left_out |= np.isin(days, unread_days) if shared else unread
        is_paired = len(definition.tables) == len(definition.measures) == 2 and (
            "energy" in definition.tables or definition.detector == "general"
        )
        if is_paired and left_out.any():
            for name in definition.measures:
                frame[definition.paired(name)] = frame[name].mask(left_out)
    return lacking
