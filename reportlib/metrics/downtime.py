"""Stopped time as measures, and the days on which no row means no stop."""

import re
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from reportlib.i18n import catalog, join_words
from reportlib.metrics.arrays import day_number, day_numbers, groups, week_starts
from reportlib.report import Doubt
from reportlib.settings import Site
from reportlib.snapshot import Snapshot
from reportlib.week import Week

say = catalog(__file__)

_MANY_STOPS = 10  # if a usual week has this many stops, a week with none is treated as missing data
_WHERE = ("date", "line", "shift")


def days_with_known_stops(snapshot: Snapshot, stopped: pd.DataFrame) -> "pd.Series[Any]":
    if "downtime" not in snapshot.coverage or snapshot.tables["downtime"].empty:
        return stopped["date"].drop_duplicates()
    # The last stop may run on past the last day on which one began.
    first, last = map(day_number, snapshot.coverage["downtime"])
    numbers = np.union1d(np.arange(first, last + 1), day_numbers(stopped["date"]))
    days = pd.Series(numbers.astype("datetime64[D]").astype("datetime64[us]"))
    weeks, counts = np.unique(week_starts(stopped["date"], snapshot.week), return_counts=True)
    return (
        days[np.isin(week_starts(days, snapshot.week), weeks)]
        if len(weeks) and np.median(counts) >= _MANY_STOPS
        else days
    )


def downtime_facts(
    unplanned: pd.DataFrame, stopped: pd.DataFrame, production: pd.DataFrame | None, week: Week, site: Site
) -> pd.DataFrame:
    """Time that is in both a planned and an unplanned stop is unplanned, and comes off the schedule once."""
    pieces = pd.concat([stopped, unplanned], ignore_index=True)
    group, example = groups(day_numbers(pieces["date"]), *(pd.Categorical(pieces[key]).codes for key in _WHERE[1:]))
    sums, is_lost = pieces.take(example), np.arange(len(pieces)) >= len(stopped)
    every, lost = ((pieces["minutes"] * own).groupby(group).sum().to_numpy() for own in (~is_lost, is_lost))
    measures = {"unplanned_minutes": lost, "planned_stop_minutes": every - lost}
    if production is not None:
        lines = production["line"].cat.categories
        planned_for, stopped_in = _line_weeks(production, lines, week), _line_weeks(sums, lines, week)
        less = site.definitions.scheduled_less
        back = {None: 0, "planned_stops": every - lost, "all_stops": every}[less]  # the source has taken these off
        changes = {"loading_minutes": back - (every - lost), "running_minutes": back - every}
        changes |= {"timed_minutes": back - every} | ({"scheduled_minutes": back} if less else {})
        for name, minutes in changes.items():
            if name in production:  # a line with no schedule in a week has no time to lose
                given = production[name].to_numpy()
                scheduled = np.isin(stopped_in, planned_for[given >= 0 if less else given > 0])
                measures[name] = np.where(scheduled, minutes, np.nan)
    return pd.DataFrame({key: sums[key].array for key in _WHERE} | measures)


def unjoined_stops(stopped: pd.DataFrame, production: pd.DataFrame, site: Site) -> list[Doubt]:
    """Time lost on a line that production never names would come off no line's schedule."""
    if "loading_minutes" not in production:
        return []
    lines = production["line"].unique().tolist()
    if set(lines).issuperset(stopped["line"].cat.categories.tolist()):
        return []
    # A code that stands for itself says that the name is no line's. Even so, some stop must be on a line.
    named = stopped["line"].unique().tolist()
    meant = [name for code, name in site.codes.line.items() if code == name] if set(lines) & set(named) else []
    if set(lines).issubset(named):  # then 3号线 beside 1号线 and 2号线 is an idle line
        forms = {re.sub(r"\d", "0", line) for line in lines}
        meant += [name for name in named if re.sub(r"\d", "0", name) in forms]
    unknown = stopped[~stopped["line"].isin([*lines, *meant])]
    return [
        Doubt.worded(
            partial(say, site.language, names=join_words(rows["line"].unique()[:8], site.language)),
            "stop_line",
            source="downtime",
            measures=("loading_minutes", "running_minutes", "timed_minutes"),
            first=rows["date"].min().date(),
            last=rows["date"].max().date(),
        )
        for _, rows in unknown.groupby(unknown["date"].dt.to_period("W"))
    ]


def days_without_stops(known: "pd.Series[Any]", stops: pd.DataFrame) -> pd.DataFrame:
    """Zeros for each line and covered day, where no production table says which days a line ran."""
    line_days = pd.MultiIndex.from_product([known, stops["line"].unique()], names=["date", "line"])
    return line_days.to_frame(index=False).assign(unplanned_minutes=0.0, planned_stop_minutes=0.0)


def _line_weeks(rows: pd.DataFrame, lines: pd.Index, week: Week) -> NDArray[np.int64]:
    line = lines.get_indexer(rows["line"].cat.categories)[rows["line"].cat.codes]
    return np.asarray(week_starts(rows["date"], week) * (len(lines) + 1) + line + 1)
