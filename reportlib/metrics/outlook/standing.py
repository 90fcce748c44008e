"""The losses that are there every week. They are medians of the earlier weeks, so single events do not count."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

import numpy as np
import pandas as pd

from reportlib.definitions import metric_detected_by, metric_spec
from reportlib.definitions.metric import MetricSpec
from reportlib.metrics.arrays import Codes, Floats, day_numbers, groups, ratio, total
from reportlib.metrics.definitions import unit_name
from reportlib.metrics.outlook.recent import WEEKS, Recent, by_week
from reportlib.report import StandingLoss
from reportlib.report.outlook import largest_first
from reportlib.settings import Site
from reportlib.variation import LEAST_WEEKS

_YIELD, _PLAN, _STOPS = metric_detected_by("pass_rate"), metric_detected_by("plan"), metric_detected_by("stops")
_SPEED = metric_spec("performance")

_MOST = 3
_BEST_WEEKS = 3
_EVERY_WEEK = 0.75  # of the weeks, for a defect or a stop reason
_ALWAYS = 0.9  # of the weeks, for a line or shift that trails; by chance, one in 600 would
_LEAST_SHARE = 0.05  # of the largest loss
_MAIN_LINE = 0.4  # a line is named if it has this share of a loss


def standing_losses(recent: Recent, defects: pd.DataFrame | None, site: Site) -> tuple[StandingLoss, ...]:
    """The largest in quality, in stops and in speed, and then the next largest that overlaps none of those."""
    losses, metrics = _Losses(recent, site), recent.facts.definitions
    found = list(losses.defects(defects)) or list(losses.rejects())
    found += [*losses.stops(), *losses.speed()]
    for metric in (_YIELD, _SPEED if _SPEED.key in metrics else _PLAN):
        found += [*losses.trailing(metric, "line"), *losses.trailing(metric, "shift")] if metric.key in metrics else []
    ranked = largest_first([loss for loss in found if loss.amount >= 0.5 and loss.minutes > 0])
    leading = {metric_spec(loss.metric).family: loss for loss in reversed(ranked)}
    others = [
        loss
        for loss in ranked
        if loss not in leading.values() and loss.kind == leading[metric_spec(loss.metric).family].kind
    ]
    chosen = largest_first([*leading.values(), *others][:_MOST])
    return tuple(loss for loss in chosen if loss.minutes >= _LEAST_SHARE * chosen[0].minutes or loss.money)


@dataclass(frozen=True)
class _Losses:
    recent: Recent
    site: Site

    def defects(self, rows: pd.DataFrame | None) -> Iterator[StandingLoss]:
        recent = self.recent
        if rows is None or self._is_withheld("defects"):
            return
        step, example = self._steps
        made = recent.measure("produced")
        step_of_line = np.full(len(recent.names["line"]) + 1, -1)
        step_of_line[recent.codes["line"][made > 0]] = step[made > 0]
        day, line, name, names, quantity = self._recent_rows(rows, "defect", "quantity")
        own = np.flatnonzero(step_of_line[line] >= 0)
        day, line, name, quantity = day[own], line[own], name[own], quantity[own]
        group, first = groups(step_of_line[line], name)
        lost, volume = by_week(group, day, quantity, len(first)), by_week(step, recent.day, made, len(example))
        volume = volume * (lost.sum(0) > 0)  # a week with no defect at all was not exported
        for n in np.argsort(-lost.sum(1))[: 2 * _MOST]:
            at = step_of_line[line[first[n]]]
            if names[name[first[n]]] and (sizes := _against_best_weeks(lost[n], volume[at])):
                lines = int((step_of_line == at).sum())
                where = self._main_line(line[group == n], day[group == n], quantity[group == n], lines)
                values = sizes | self._in_units(sizes["amount"], at, _YIELD)
                values["stage"] = recent.names["stage"][recent.codes["stage"][example[at]]]
                yield StandingLoss(kind="defect", metric=_YIELD.key, name=names[name[first[n]]], where=where, **values)

    def rejects(self) -> Iterator[StandingLoss]:
        recent, (step, example) = self.recent, self._steps
        inspected = recent.measure("inspected")
        lost, volume = (
            by_week(step, recent.day, x, len(example)) for x in (inspected - recent.measure("good"), inspected)
        )
        for at, row in enumerate(example):
            if sizes := _against_best_weeks(lost[at], volume[at]):
                values = sizes | self._in_units(sizes["amount"], at, _YIELD)
                stage = recent.names["stage"][recent.codes["stage"][row]]
                yield StandingLoss(kind="rejects", metric=_YIELD.key, stage=stage, **values)

    def stops(self) -> Iterator[StandingLoss]:
        recent = self.recent
        if (rows := recent.facts.unplanned) is None or self._is_withheld("downtime"):
            return
        day, line, reason, names, minutes = self._recent_rows(rows, "reason", "minutes")
        known = ~np.isnan(recent.measure("unplanned_minutes"))
        known &= recent.measure("worked") > 0 if "worked" in recent.rows else True
        days = np.bincount(np.unique(recent.day[known]) // 7, minlength=WEEKS + 1)[:WEEKS].astype(float)
        lost, lines = by_week(reason, day, minutes, len(names)), len(recent.names["line"]) - 1
        for n in np.argsort(-lost.sum(1))[: 2 * _MOST]:
            if names[n] and (sizes := _against_best_weeks(lost[n], days)):
                where = self._main_line(line[reason == n], day[reason == n], minutes[reason == n], lines)
                values = sizes | self._in_minutes(sizes["amount"])
                yield StandingLoss(kind="stop", metric=_STOPS.key, name=names[n], where=where, **values)

    def speed(self) -> Iterator[StandingLoss]:
        ideal, timed = self._weekly("ideal_minutes"), self._weekly("timed_minutes")
        if sizes := _against_best_weeks(timed - ideal, timed):
            usual = float(np.median(timed[timed > 0]))
            sizes |= {key: 1 - sizes[key] / usual for key in ("usual", "best")} | self._in_minutes(sizes["amount"])
            yield StandingLoss(kind="speed", metric=_SPEED.key, share_of_lost_time=self._speed_share, **sizes)

    def trailing(self, metric: MetricSpec, by: Literal["line", "shift"]) -> Iterator[StandingLoss]:
        """A line against the other lines on the same products, or a shift against the others on its line too."""
        recent, codes = self.recent, self.recent.codes
        top, bottom = (recent.measure(name) for name in metric.measures)
        if metric is _SPEED:
            bottom = recent.shared_out(bottom, bottom)
        named = (codes[by] > 0) & (codes["product"] > 0 if by == "line" else True)
        rows = np.flatnonzero(named & (recent.day < 7 * WEEKS) & ~(np.isnan(top) & np.isnan(bottom)))
        step, week, part, product = (x[rows] for x in (self._steps[0], recent.day // 7, codes[by], codes["product"]))
        peers = groups(step, product, codes["line"][rows] * (by == "shift"), week)[0]
        cell, first = groups(peers, part)
        got, base = total(cell, top[rows]), total(cell, bottom[rows])
        got, peers, step, week, part, product = (
            got * (base > 0),
            *(x[first] for x in (peers, step, week, part, product)),
        )
        of_others = ratio(total(peers, got)[peers] - got, (total(peers, base)[peers] - base).round(6))
        whose, example = groups(step, part)
        gaps, bases, gots = (
            by_week(whose, 7 * week, np.where(np.isnan(of_others), 0, x), len(example))
            for x in (of_others * base - got, base, got)
        )
        compared, behind = (bases > 0).sum(1), (gaps > 0).sum(1)
        always = np.flatnonzero((compared >= LEAST_WEEKS) & (behind >= _ALWAYS * compared))
        for n in always[np.argsort(-gaps[always].sum(1))][:_MOST]:
            weeks, at = bases[n] > 0, step[example[n]]
            gap, usual = (float(np.median(x[n, weeks] / bases[n, weeks])) for x in (gaps, gots))
            if gap < metric.least_gap:
                continue
            amount = gap * float(bases[n, weeks].sum()) / max((bases.sum(0) > 0).sum(), 1)
            worst = total(product[whose == n], (of_others * base - got)[whose == n]).argmax()
            yield StandingLoss(
                kind=by,
                metric=metric.key,
                name=recent.names[by][part[example[n]]],
                where=recent.names["product"][worst],
                usual=usual,
                best=usual + gap,
                amount=amount,
                weeks=behind[n],
                of_weeks=compared[n],
                share_of_lost_time=self._speed_share if metric is _SPEED else None,
                **(self._in_minutes(amount) if metric is _SPEED else self._in_units(amount, at, metric)),
            )

    @cached_property
    def _steps(self) -> tuple[Codes, Codes]:
        """Quantities are added and compared only within one stage and unit."""
        return groups(self.recent.codes["stage"], self.recent.codes["unit"])

    @cached_property
    def _speed_share(self) -> float | None:
        facts = self.recent.facts
        if "oee" not in facts.definitions:
            return None
        sums = facts.table.sums(
            (facts.week - WEEKS).first_day, (facts.week - 1).last_day, only=facts.definitions["oee"].measures
        ).measures
        available, fast, good = (float(ratio(*terms)[0]) for terms in facts.definitions["oee"].terms(sums))
        lost = 1 - available * fast * good
        return available * (1 - fast) / lost if lost > 0 and fast < 1 else None

    def _weekly(self, name: str) -> Floats:
        return np.asarray(by_week(0 * self.recent.day, self.recent.day, self.recent.measure(name), 1)[0])

    def _is_withheld(self, table: str) -> bool:
        week = self.recent.facts.week
        doubts = (
            d for d in self.recent.facts.table.doubts if d.overlaps((week - WEEKS).first_day, (week - 1).last_day)
        )
        return any(d.source == table or (table == "downtime" and "unplanned_minutes" in d.measures) for d in doubts)

    def _recent_rows(self, rows: pd.DataFrame, name: str, amount: str) -> tuple[Codes, Codes, Codes, list[str], Floats]:
        """The day, line (-1 if unknown), name, all names and amount of the rows in the weeks before this one."""
        day = day_numbers(rows["date"]) - self.recent.first
        own = (day >= 0) & (day < 7 * WEEKS)
        lines, names = (pd.Categorical(rows[key]) for key in ("line", name))
        line = self.recent.rows["line"].cat.categories.get_indexer(lines.categories)[lines.codes[own]]
        return (
            day[own],
            line,
            names.codes[own].astype(np.int64),
            names.categories.tolist(),
            rows[amount].to_numpy()[own],
        )

    def _main_line(self, line: Codes, day: Codes, amounts: Floats, lines: int) -> str:
        """The line with far more than its even share, among the `lines` that could have had the loss."""
        names = self.recent.names["line"]
        usual = np.median(by_week(np.maximum(line, 0), day, amounts, len(names)), axis=1)
        is_main = lines > 1 and usual.max() > max(_MAIN_LINE, 1.5 / lines) * amounts.sum() / WEEKS
        return names[usual.argmax()] if is_main else ""

    def _in_minutes(self, amount: float) -> dict[str, Any]:
        rate = self.site.rates.price_of(_STOPS.loss)
        return {"unit": unit_name("minutes", self.site), "minutes": amount, "money": rate and amount * rate}

    def _in_units(self, amount: float, step: int, metric: MetricSpec) -> dict[str, Any]:
        rate = self.site.rates.price_of(metric.loss)
        recent, (steps, example) = self.recent, self._steps
        produced = recent.measure("produced")
        own = (steps == step) & (np.fmax(produced, recent.measure("inspected")) > 0)
        made = np.nansum(produced[own]) or np.nansum(recent.measure("inspected")[own])
        time = np.nansum(recent.measure("scheduled_minutes")[own])
        time = time or 24 * 60 * len(groups(recent.day[own], recent.codes["line"][own])[1])
        # A price for each unit fits only finished goods, in the factory's one unit.
        units = np.unique(recent.codes["unit"][recent.finished & (produced > 0)])
        is_priced = rate and recent.finished[example[step]] and len(units) == 1
        return {
            "unit": recent.unit(recent.codes["unit"][example[step]]),
            "minutes": amount * time / made if made else 0,
            "money": amount * rate if rate and is_priced else None,
        }


def _against_best_weeks(lost: Floats, volume: Floats) -> dict[str, Any]:
    """A usual week's loss, and that of the best weeks at the same volume. Empty unless it is there every week."""
    rates = np.sort(lost[volume > 0] / volume[volume > 0])
    seen = int((rates > 0).sum())
    if len(rates) < LEAST_WEEKS or seen < _EVERY_WEEK * len(rates):
        return {}
    size = np.median(volume[volume > 0])
    usual, best = float(np.median(rates) * size), max(float(rates[:_BEST_WEEKS].mean() * size), 0)
    usual, best = (round(value, 0 if usual >= 20 else 1) for value in (usual, best))  # so that they add up in print
    return {"usual": usual, "best": best, "amount": usual - best, "weeks": seen, "of_weeks": len(rates)}
