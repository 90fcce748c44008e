"""Single long stops. Records that overlap or touch on a line are one stop."""

from collections import Counter
from dataclasses import dataclass
from typing import Self

import numpy as np
import pandas as pd

from reportlib.anomalies.costs import priced
from reportlib.anomalies.grid import (
    CHART_DAYS,
    DAYS,
    LEAST_HISTORY,
    MONDAY,
    Floats,
    Grid,
    Mask,
    Positions,
    add,
    anomaly_id,
    days_since,
    figure,
)
from reportlib.anomalies.noise import allowance, smallest
from reportlib.anomalies.tables import heading, table
from reportlib.report import Anomaly, Point

METRIC = "unplanned_downtime_minutes"

_ALARMS = 0.02  # by chance, in a report
_SHORTEST = 30  # minutes; no shorter stop is long
_LONG_WHERE_RARE = 60  # minutes, where there are too few stops to learn from
_ENOUGH_STOPS = 30
_TAIL = 0.2  # the share of stops, the longest, from which the limit is drawn
_BORROWED = 20  # stops' worth of the factory's tail in each line's


@dataclass(frozen=True, eq=False)
class Stops:
    grid: Grid
    records: pd.DataFrame  # the unplanned rows of the downtime table, each with its `episode`
    pieces: pd.DataFrame  # the facts' pieces of them on open days, each with its `episode` and `day`
    line: Positions  # of each episode
    minutes: Floats  # of each episode, from its start to its end
    usual: Floats  # each line's median
    limit: Floats  # each line's; NaN where there is too little to go by

    @classmethod
    def of(cls, grid: Grid, stops: pd.DataFrame, pieces: pd.DataFrame) -> Self:
        pieces = pieces[pieces["date"] >= pd.Timestamp(grid.first)]
        day = days_since(grid.first, pieces["date"])
        pieces = pieces.assign(day=day)[~grid.closed()[day]]
        records = stops.loc[pieces["stop"].unique()]
        line = pd.Index(grid.lines).get_indexer(records["line"].cat.categories)[records["line"].cat.codes]
        start, end = (records[name].to_numpy("datetime64[s]").view(np.int64) for name in ("start", "end"))
        order = np.lexsort((start, line))
        line, start, end = line[order], start[order], end[order]
        begins = np.ones(len(line), dtype=bool)
        begins[1:] = (line[1:] != line[:-1]) | (start[1:] > end[:-1])  # pieces leave out a record inside another
        records = records.iloc[order].assign(episode=begins.cumsum() - 1)
        pieces = pieces.assign(episode=records["episode"].loc[pieces["stop"]].to_numpy())
        minutes = (end[np.roll(begins, -1)] - start[begins]) / 60
        usual, limit = _limits(grid, line[begins], minutes)
        return cls(grid, records, pieces, line[begins], minutes, usual, limit)

    def quantum(self) -> Floats:
        """The step in which each line's ordinary downtime comes: the variance of its total over the mean."""
        minutes = np.where(self.minutes >= self.limit[self.line], 0, self.minutes)
        squares, sums = (np.bincount(self.line, minutes**power, len(self.limit)) for power in (2, 1))
        pooled = squares.sum() / sums.sum() if sums.any() else _SHORTEST
        return (squares + 5 * pooled**2) / (sums + 5 * pooled)

    def long_days(self) -> Mask:
        """Line × day."""
        days = np.zeros(self.grid.shape[:2], dtype=bool)
        episode, day = self.pieces["episode"].to_numpy(), self.pieces["day"].to_numpy()
        long = (self.minutes >= self.limit[self.line])[episode]
        days[self.line[episode[long]], day[long]] = True
        return days

    def anomalies(self) -> list[Anomaly]:
        episode, day = self.pieces["episode"].to_numpy(), self.pieces["day"].to_numpy()
        minutes, count = self.pieces["minutes"].to_numpy(), len(self.minutes)
        this_week = np.bincount(episode, minutes * (day >= MONDAY), count)
        began_before = np.bincount(episode, day < MONDAY, count) > 0
        # What is left of a stop that last week's report raised must be long in itself.
        long = (np.where(began_before, this_week, self.minutes) >= self.limit[self.line]) & (this_week > 0)
        if not long.any():
            return []
        longest = self._longest_each_day(episode, day, minutes)
        made = add(self.grid.total("produced")) > 0
        pieces = self.pieces[long[episode] & (day >= MONDAY)]
        records = dict(list(self.records[long[self.records["episode"]]].groupby("episode")))
        seen: Counter[str] = Counter()
        found = []
        for key, own in pieces.groupby("episode"):
            rows, line = records[key], self.line[own["episode"].iloc[0]]
            if rows["open"].any() and made[line, max(int(self.pieces["day"][episode == key].min()), 0) + 1 :].any():
                continue  # the line has run since: the record was never closed, and its length is not known
            anomaly = self._anomaly(int(line), rows, own, longest[line])
            seen[anomaly.id] += 1
            found.append(
                anomaly.model_copy(update={"id": f"{anomaly.id}-{seen[anomaly.id]}"})
                if seen[anomaly.id] > 1
                else anomaly
            )
        return found

    def _longest_each_day(self, episode: Positions, day: Positions, minutes: Floats) -> Floats:
        keys, inverse = np.unique(episode * DAYS + day, return_inverse=True)
        longest = add(self.grid.total("unplanned_minutes")) * 0
        np.fmax.at(longest, (self.line[keys // DAYS], keys % DAYS), np.bincount(inverse, minutes))
        return longest

    def _anomaly(self, line: int, records: pd.DataFrame, pieces: pd.DataFrame, longest: Floats) -> Anomaly:
        grid, site = self.grid, self.grid.site
        first, last, minutes = pieces["day"].min(), pieces["day"].max(), float(pieces["minutes"].sum())
        usual, limit = figure(self.usual[line]), figure(self.limit[line])
        rows = [
            (
                f"{start:%Y-%m-%d %H:%M}",
                "" if is_open else f"{end:%Y-%m-%d %H:%M}",
                (end - start).total_seconds() / 60,
                reason,
            )
            for start, end, reason, is_open in zip(
                *(records[name] for name in ("start", "end", "reason", "open")), strict=True
            )
        ]
        touched = set(pieces["shift"])
        return Anomaly(
            id=anomaly_id(METRIC, grid.lines[line], grid.day(first)),
            metric=METRIC,
            line=grid.lines[line],
            start=grid.day(first),
            end=grid.day(last),
            rule="long_stop",
            shifts=tuple(dict.fromkeys(name for name in pieces["shift"] if name))
            if touched != set(site.shifts)
            else (),
            observed=minutes,
            expected=usual,
            cost=priced(minutes, "minutes", site.rates.downtime_minute),
            weight=minutes,
            began=records["start"].min().to_pydatetime(),
            ended=None if records["open"].any() else records["end"].max().to_pydatetime(),
            reason=max(rows, key=lambda row: row[2])[3] or None,
            products=self._products(line, pieces),
            series=tuple(
                Point(day=grid.day(day), value=figure(longest[day]), expected=usual, high=limit) for day in CHART_DAYS
            ),
            rows=table([heading(name, site) for name in ("start", "end", "minutes", "reason")], rows),
        )

    def _products(self, line: int, pieces: pd.DataFrame) -> tuple[str, ...]:
        """What the line was making in the shift in which the stop began."""
        grid = self.grid
        day = (line * DAYS + pieces["day"].iloc[0]) * len(grid.shifts)
        cells = [day + grid.shifts.index(name) for name in (pieces["shift"].iloc[0], "")]
        rows = np.flatnonzero(np.isin(grid.cell, cells) & (grid.column("produced") >= 0))
        return tuple(sorted(set(grid.rows["product"].iloc[rows]) - {""})[:3])


def _limits(grid: Grid, line: Positions, minutes: Floats) -> tuple[Floats, Floats]:
    """Each line's median stop, and the length that the tail of its ordinary stops would rarely reach."""
    settings, lines = grid.site.detection, len(grid.lines)
    lengths, count = pd.Series(minutes), np.bincount(line, minlength=lines)

    def quantile(share: float) -> Floats:
        own = lengths.groupby(line).quantile(share).reindex(range(lines)).to_numpy()
        return np.where(count >= _ENOUGH_STOPS / 3, own, lengths.quantile(share))

    covered = np.isfinite(grid.total("unplanned_minutes")).any((0, 2))
    usual = quantile(0.5) if len(minutes) >= _ENOUGH_STOPS else np.full(lines, np.nan)
    if settings.long_stop_minutes is not None:
        return usual, np.full(lines, settings.long_stop_minutes)
    if len(minutes) < _ENOUGH_STOPS:
        known = covered[:MONDAY].sum() >= LEAST_HISTORY
        return usual, np.full(lines, smallest(_LONG_WHERE_RARE, settings.sensitivity) if known else np.nan)

    # Past a high quantile, lengths fall off about exponentially. Past long stops are left out of that slope.
    knee = quantile(1 - _TAIL)
    in_tail = _TAIL * len(minutes) / max(covered.sum() / 7, 1)
    reach = np.log(max(in_tail / allowance(_ALARMS, settings.sensitivity), 2))
    over = minutes - knee[line]
    slope = np.maximum(knee - usual, 1) / np.log(0.5 / _TAIL)
    for _ in range(2):
        ordinary = (over > 0) & (over < 6 * slope[line])
        pooled = over[ordinary].sum() / max(knee[line[ordinary]].sum(), 1e-9) * knee
        sums, seen = np.bincount(line, over * ordinary, lines), np.bincount(line, ordinary, lines)
        slope = (sums + _BORROWED * pooled) / (seen + _BORROWED)
    return usual, np.maximum(knee + reach * slope, smallest(_SHORTEST, settings.sensitivity))
