"""Single long stops. Records that overlap or touch on a line are one stop."""

import itertools
from dataclasses import dataclass
from typing import Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from reportlib.anomalies.costs import priced
from reportlib.anomalies.cube import (
    CHART_DAYS,
    DAYS,
    LEAST_HISTORY,
    WEEK_START,
    Cube,
    Positions,
    add,
    anomaly_id,
    days_since,
    figure,
)
from reportlib.anomalies.noise import allowance, smallest
from reportlib.anomalies.tables import MOST_NAMES, heading, table
from reportlib.definitions import metric_detected_by
from reportlib.metrics.arrays import Floats, Mask
from reportlib.report import Anomaly, Point

METRIC = metric_detected_by("stops")

_ALARMS = 0.03  # by chance, in a report
_SHORTEST = 30  # minutes; no shorter stop is long
_LONG_WHERE_RARE = 60  # minutes, where there are too few stops to learn from
_FEW_STOPS, _ENOUGH_STOPS = 5, 30
_TOGETHER_SECONDS = 15 * 60
_MOST_WIDENING = 1.5  # of the limit, by the reported week's own stops
_TAIL_STOPS = 100  # the limit is drawn from so many of the longest stops, but from 5% to 25% of all


@dataclass(frozen=True, eq=False)
class Stops:
    cube: Cube
    records: pd.DataFrame  # the unplanned rows of the downtime table, each with its `episode`
    pieces: pd.DataFrame  # the facts' pieces of them on open days, each with its `episode` and `day`
    line: Positions  # of each episode
    minutes: Floats  # of each episode, from its start to its end
    usual: Floats  # each line's median
    limit: Floats  # each line's; NaN where there is too little history

    @classmethod
    def of(cls, cube: Cube, stops: pd.DataFrame, pieces: pd.DataFrame) -> Self:
        day = days_since(cube.first, pieces["date"])
        kept = np.flatnonzero((day >= 0) & ~cube.closed[np.maximum(day, 0)])
        pieces, day = pieces.take(kept), day[kept]
        record, labels = pd.factorize(pieces["stop"].to_numpy())
        records = stops.take(stops.index.get_indexer(pd.Index(labels)))
        line = pd.Index(cube.lines).get_indexer(records["line"].cat.categories)[records["line"].cat.codes]
        start, end = (records[name].to_numpy("datetime64[s]").view(np.int64) for name in ("start", "end"))
        order = np.lexsort((start, records["timed"], line))
        line, start, end = line[order], start[order], end[order]
        timed = records["timed"].to_numpy()[order]
        begins = ~timed  # with no clock time, a record cannot be seen to touch another
        begins[:1] = True
        # Pieces leave out a record inside another.
        begins[1:] |= (line[1:] != line[:-1]) | (start[1:] > end[:-1]) | ~timed[:-1]
        episodes = begins.cumsum() - 1
        episode = episodes[np.argsort(order)[record]]
        records, pieces = records.take(order).assign(episode=episodes), pieces.assign(day=day, episode=episode)
        minutes = (end[np.roll(begins, -1)] - start[begins]) / 60
        is_past = np.bincount(episode, day < WEEK_START) > 0
        distinct = ~(_repeats_of_one_stop(start[begins], minutes, len(cube.lines)) & timed[begins])
        usual, limit = _limits(cube, line[begins], minutes, distinct, is_past)
        return cls(cube, records, pieces, line[begins], minutes, usual, limit)

    def count_step(self) -> Floats:
        """The size of one count of each line's ordinary downtime: the variance of its total over the mean."""
        minutes = np.where(self.minutes >= self.limit[self.line], 0, self.minutes)
        squares, sums = (np.bincount(self.line, minutes**power, len(self.limit)) for power in (2, 1))
        pooled = squares.sum() / sums.sum() if sums.any() else _SHORTEST
        return (squares + 5 * pooled**2) / (sums + 5 * pooled)

    def long_days(self) -> Mask:
        """Line × day."""
        days = np.zeros(self.cube.shape[:2], dtype=bool)
        episode, day = self.pieces["episode"].to_numpy(), self.pieces["day"].to_numpy()
        long = (self.minutes >= self.limit[self.line])[episode]
        days[self.line[episode[long]], day[long]] = True
        return days

    def anomalies(self) -> list[Anomaly]:
        episode, day = self.pieces["episode"].to_numpy(), self.pieces["day"].to_numpy()
        minutes, count = self.pieces["minutes"].to_numpy(), len(self.minutes)
        this_week = np.bincount(episode, minutes * (day >= WEEK_START), count)
        first_day = day[np.unique(episode, return_index=True)[1]]
        # What is left of a stop that last week's report raised must be long in itself.
        long = (np.where(first_day < WEEK_START, this_week, self.minutes) >= self.limit[self.line]) & (this_week > 0)
        if not long.any():
            return []

        longest = self._longest_each_day(episode, day, minutes)
        records = self.records[long[self.records["episode"]]].groupby("episode")
        pieces = self.pieces[long[episode] & (day >= WEEK_START)].groupby("episode")
        found: dict[str, Anomaly] = {}
        for line, (_, own_records), (_, own_pieces) in zip(self.line[long], records, pieces, strict=True):
            anomaly = self._anomaly(line, own_records, own_pieces, longest[line])
            numbered = (anomaly.id + (f"-{n}" if n > 1 else "") for n in itertools.count(1))  # a day may have several
            key = next(key for key in numbered if key not in found)
            found[key] = anomaly.model_copy(update={"id": key})
        return list(found.values())

    def _longest_each_day(self, episode: Positions, day: Positions, minutes: Floats) -> Floats:
        keys, inverse = np.unique(episode * DAYS + day, return_inverse=True)
        longest = add(self.cube.total("unplanned_minutes")) * 0
        np.fmax.at(longest, (self.line[keys // DAYS], keys % DAYS), np.bincount(inverse, minutes))
        return longest

    def _anomaly(self, line: int, records: pd.DataFrame, pieces: pd.DataFrame, longest: Floats) -> Anomaly:
        cube, site = self.cube, self.cube.site
        first, last, minutes = pieces["day"].min(), pieces["day"].max(), float(pieces["minutes"].sum())
        usual, limit = figure(self.usual[line]), figure(self.limit[line])
        shifts = tuple(dict.fromkeys(name for name in pieces["shift"] if name))
        rows = [
            _row(*record) for record in records[["start", "end", "open", "reason", "timed"]].itertuples(index=False)
        ]
        timed = records["timed"].all()
        series = [
            Point(day=cube.day(day), value=figure(longest[day]), expected=usual, high=limit) for day in CHART_DAYS
        ]
        return Anomaly(
            id=anomaly_id(METRIC.key, cube.lines[line], cube.day(first)),
            metric=METRIC.key,
            line=cube.lines[line],
            start=cube.day(first),
            end=cube.day(last),
            rule="long_stop",
            shifts=() if set(shifts) == set(site.shifts) else shifts,
            observed=minutes,
            expected=usual,
            cost=priced(minutes, METRIC.loss, site.rates),
            weight=minutes,
            began=records["start"].min().to_pydatetime() if timed else None,
            ended=records["end"].max().to_pydatetime() if timed and not records["open"].any() else None,
            reason=max(rows, key=lambda row: row[2])[3] or None,
            products=self._products(line, first, pieces["shift"].iloc[0]),
            series=tuple(series),
            rows=table([heading(name, site) for name in ("start", "end", "minutes", "reason")], rows),
        )

    def _products(self, line: int, day: int, shift: str) -> tuple[str, ...]:
        """What the line was making."""
        cube = self.cube
        rows = cube.facts.between(cube.day(day), cube.day(day))
        making = rows["product"][(rows["line"] == cube.lines[line]) & rows["shift"].isin([shift, ""])]
        return tuple(sorted(set(making) - {""})[:MOST_NAMES])


def _row(
    start: pd.Timestamp, end: pd.Timestamp, is_open: bool, reason: str, timed: bool
) -> tuple[str, str, float, str]:
    began = f"{start:%Y-%m-%d %H:%M}" if timed else str(start.date())
    ended = f"{end:%Y-%m-%d %H:%M}" if timed and not is_open else ""
    return began, ended, (end - start).total_seconds() / 60, reason


def _repeats_of_one_stop(start: NDArray[np.int64], minutes: Floats, lines: int) -> Mask:
    """Where many lines stopped together for long, all those stops but one."""
    long, repeats = np.flatnonzero(minutes >= _SHORTEST), np.zeros(len(start), dtype=bool)
    _, first, when, counts = np.unique_all(start[long] // _TOGETHER_SECONDS)
    repeats[long] = counts[when] >= max(3, lines / 4)
    repeats[long[first]] = False
    return repeats


def _limits(cube: Cube, line: Positions, minutes: Floats, distinct: Mask, is_past: Mask) -> tuple[Floats, Floats]:
    """Each line's median stop, and the length that its ordinary stops would rarely reach."""
    settings, lines = cube.site.detection, range(len(cube.lines))
    covered = np.isfinite(add(cube.total("unplanned_minutes"), (0, 2)))
    lengths, count = pd.Series(minutes).groupby(line), np.bincount(line, minlength=len(lines))
    usual = np.where(count >= _FEW_STOPS, lengths.median().reindex(lines), np.nan)
    if settings.long_stop_minutes is not None:
        return usual, np.full(len(lines), settings.long_stop_minutes)
    if len(minutes) < _ENOUGH_STOPS:
        known = covered[:WEEK_START].sum() >= LEAST_HISTORY
        return usual, np.full(len(lines), smallest(_LONG_WHERE_RARE, settings.sensitivity) if known else np.nan)

    # Each line's scale is estimated from its own stops, and the shape of the tail from all the factory's.
    logs = np.log(np.maximum(minutes, 0.5))
    scale = np.exp((np.bincount(line, logs, len(lines)) + _FEW_STOPS * logs.mean()) / (count + _FEW_STOPS))
    rarity = allowance(_ALARMS, settings.sensitivity) / (len(minutes) / max(covered.sum() / 7, 1))
    relative = minutes / scale[line]
    rare = _rare_length(relative[distinct], rarity)
    if (distinct & is_past).sum() >= _ENOUGH_STOPS:  # a week full of long stops must not make them ordinary
        rare = min(rare, _MOST_WIDENING * _rare_length(relative[distinct & is_past], rarity))
    # Among many lines, some have had short stops by luck. So a line's scale is raised by its standard error.
    limit = scale * np.exp(logs[distinct].std() / np.sqrt(count + _FEW_STOPS)) * rare
    before = pd.Series(np.where(is_past, minutes, np.nan)).groupby(line)
    routine = np.where(count >= 2 * _ENOUGH_STOPS, before.quantile(0.95).reindex(lines).fillna(0), 0)
    return usual, np.maximum(np.maximum(limit, 1.5 * routine), smallest(_SHORTEST, settings.sensitivity))


def _rare_length(lengths: Floats, rarity: float) -> float:
    """The length that this share of stops exceed, if the longest fall off exponentially."""
    tail = min(max(_TAIL_STOPS / len(lengths), 0.05), 0.25)
    threshold = np.quantile(lengths, 1 - tail)
    over = lengths[lengths >= threshold] - threshold
    slope = np.median(over) / np.log(2)
    for _ in range(2):
        slope = over[over <= 6 * slope].mean()  # without the past long stops
    return float(threshold + slope * np.log(max(tail / rarity, 2)))
