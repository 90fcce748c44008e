"""An excursion as an anomaly: its shifts and products, its figures, its chart and the rows behind it."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from reportlib.anomalies.costs import Costs
from reportlib.anomalies.excursions import Excursion
from reportlib.anomalies.grid import (
    CHART_DAYS,
    DAYS,
    MONDAY,
    Floats,
    Grid,
    Mask,
    Positions,
    add,
    anomaly_id,
    figure,
    median,
)
from reportlib.anomalies.tables import MOST_NAMES, heading, metric_columns, table
from reportlib.anomalies.yardsticks import Yardsticks
from reportlib.i18n import join_words
from reportlib.report import Anomaly, Point, Table

_CARRIES = 1 / 3  # a shift or product carries an anomaly if it is at least this far off as the worst one


@dataclass(frozen=True)
class Exhibits:
    grid: Grid
    sticks: Yardsticks
    costs: Costs

    def anomaly(self, found: Excursion, others: list[Excursion]) -> Anomaly:
        """`others` are the line's other excursions: a spike inside a bad week is costed once, as the spike."""
        grid, signal, line = self.grid, self.sticks.signal, found.line
        metric, days = signal.definition.key, found.days
        expected = self.sticks.baseline.expected[line] * found.level
        shifts = self._shifts(found)
        amount = self._amount(found) - sum(self._amount(other) for other in others if _inside(other, found))
        daily = self.sticks.work[line] if signal.failures else expected
        cost, weight = self.costs.of(signal.definition.loss, line, max(amount, 0), float(median(add(daily))))
        [observed], [usual] = self._figures(line, shifts, [days], expected)
        when = grid.day(days.start) if found.rule == "spike" else grid.facts.week
        return Anomaly(
            id=anomaly_id(metric, grid.lines[line], when),
            metric=metric,
            line=grid.lines[line],
            start=grid.day(days.start),
            end=grid.day(days.stop - 1),
            rule=found.rule,
            shifts=() if shifts.all() else tuple(np.array(grid.shifts)[shifts].tolist()),
            observed=observed,
            expected=usual,
            cost=cost,
            weight=weight,
            products=self._products(found, shifts),
            series=self._series(found, shifts, expected),
            rows=self._rows(found, expected),
        )

    @cached_property
    def _sums(self) -> list[Floats]:
        """The metric's own numerator and denominator, so that a figure here is the scorecard's for the same cells."""
        return [self.grid.total(measure) for measure in self.sticks.signal.definition.measures]

    @cached_property
    def _lots(self) -> Positions:
        """The position, line, day and shift of each lot of the reported week that names a product."""
        lots = self.sticks.signal.lots
        line, day, shift = np.unravel_index(lots.cell, self.grid.shape)
        kept = np.flatnonzero((day >= MONDAY) & (lots.product > 0))
        return np.array([kept, line[kept], day[kept], shift[kept]])

    def _excess(self, found: Excursion) -> Floats:
        """Day × shift, over the excursion's days."""
        signal = self.sticks.signal
        excess = signal.actual[found.line] - self.sticks.baseline.expected[found.line] * found.level
        return np.asarray(np.nan_to_num(signal.worse * excess[found.days]))

    def _amount(self, found: Excursion) -> float:
        return float(self._excess(found)[:, self._shifts(found)].sum())

    def _shifts(self, found: Excursion) -> Mask:
        """Those that carry it; all of them where it is spread over the day."""
        worked = np.isfinite(self.sticks.baseline.expected[found.line, found.days]).any(0)
        excess = self._excess(found).sum(0)
        carries = excess >= excess.max() * (_CARRIES if found.rule == "spike" else _CARRIES / 2)
        spread = carries[worked].all() or not carries.any() or carries[self.grid.shifts.index("")]
        return np.asarray(carries | spread)

    def _figures(self, line: int, shifts: Mask, periods: list[range], *amounts: Floats) -> list[list[float | None]]:
        """The metric in each period, as it was and as it would have been with each of these day × shift amounts."""
        signal = self.sticks.signal
        inside = np.array([(np.arange(DAYS) >= period.start) & (np.arange(DAYS) < period.stop) for period in periods])

        def total(cells: Floats) -> Floats:
            return add(np.where(inside, add(cells[:, shifts]), np.nan))

        top, *bottom = (total(sums[line]) for sums in self._sums)
        changes = (total(amount - signal.actual[line]) * (-1 if signal.failures else 1) for amount in amounts)
        tops = [top, *(np.maximum(top + change, 0) for change in changes)]
        return [[figure(value) for value in values / (bottom[0] if bottom else 1)] for values in tops]

    def _series(self, found: Excursion, shifts: Mask, expected: Floats) -> tuple[Point, ...]:
        """A spike has its limit drawn. The other rules judge days together, so no one day has a limit."""
        weeks = [range(day, day + 7) for day in range(0, DAYS, 7)]
        periods = weeks if found.rule == "drift" else [range(day, day + 1) for day in CHART_DAYS]
        limit = self._limit(found, shifts, expected) if found.rule == "spike" else expected * np.nan
        side = "low" if self.sticks.signal.definition.good == "up" else "high"
        values, usual, bounds = self._figures(found.line, shifts, periods, expected, limit)
        return tuple(
            Point(day=self.grid.day(period.start), value=None if due is None else value, expected=due, **{side: bound})
            for period, value, due, bound in zip(periods, values, usual, bounds, strict=True)
        )

    def _limit(self, found: Excursion, shifts: Mask, expected: Floats) -> Floats:
        """Day × shift amounts that add up, over these shifts, to the nearest limit that applies to them."""
        by_shift, room = (rooms[found.line] * max(found.level, 1) for rooms in self._rooms)
        if shifts.sum() == 1:
            room = np.minimum(room, by_shift[:, shifts][:, 0])
        return np.asarray(expected * (1 + self.sticks.signal.worse * room / add(expected[:, shifts]))[:, None])

    @cached_property
    def _rooms(self) -> tuple[Floats, Floats]:
        """From the expected amount to the limit, for shifts and for days."""
        sticks, level = self.sticks, np.ones(self.grid.shape[:2])
        by_shift = np.abs(sticks.shift_limits(level) - sticks.baseline.expected)
        return by_shift, np.abs(sticks.day_limits(level) - sticks.days.expected)

    def _products(self, found: Excursion, shifts: Mask) -> tuple[str, ...]:
        signal, baseline = self.sticks.signal, self.sticks.baseline
        lot, day, shift = self._lots_of(found)
        lot, day, shift = lot[shifts[shift]], day[shifts[shift]], shift[shifts[shift]]
        share = baseline.share[lot]
        actual = (
            share * signal.actual[found.line, day, shift] if signal.lots.actual is None else signal.lots.actual[lot]
        )
        excess = signal.worse * (actual - share * baseline.expected[found.line, day, shift] * found.level)
        sums = np.bincount(signal.lots.product[lot], np.nan_to_num(excess), 1)
        worst = [code for code in np.argsort(-sums)[:MOST_NAMES] if sums[code] > sums.max() * _CARRIES]
        return tuple(self._product_names[code] for code in worst)

    @cached_property
    def _product_names(self) -> list[str]:
        return list(self.grid.rows["product"].cat.categories)

    def _lots_of(self, found: Excursion) -> Positions:
        lot, line, day, shift = self._lots
        own = (line == found.line) & (day >= found.days.start) & (day < found.days.stop)
        return np.array([lot[own], day[own], shift[own]])

    def _rows(self, found: Excursion, expected: Floats) -> Table:
        """Every shift of those days, so that the ones that were fine can be seen beside the ones that were not."""
        grid, signal, line = self.grid, self.sticks.signal, found.line
        lot, lot_day, lot_shift = self._lots_of(found)
        periods = [range(day, day + 1) for day in found.days]
        rows: dict[tuple[int, int], list[float | str | None]] = {}
        by_shift = np.isnan(expected[found.days, grid.shifts.index("")]).all()
        groups = np.eye(len(grid.shifts), dtype=bool) if by_shift else np.ones((1, len(grid.shifts)), dtype=bool)
        for shift, shifts in enumerate(groups):
            for day, value, usual in zip(found.days, *self._figures(line, shifts, periods, expected), strict=True):
                if usual is not None:
                    codes = np.unique(signal.lots.product[lot[(lot_day == day) & shifts[lot_shift]]])[:MOST_NAMES]
                    products = join_words([self._product_names[code] for code in codes], grid.site.language)
                    sums = [figure(add(sums[line, day, shifts])) for sums in self._sums]
                    names = [str(grid.day(day)), grid.shifts[shift] if by_shift else "", products]
                    rows[day, shift] = [*names, *(sums if len(sums) > 1 else []), value, usual]
        columns = [heading(name, grid.site) for name in ("date", "shift", "product")]
        columns += metric_columns(signal.definition, grid.site)
        columns.append(columns[-1].model_copy(update={"name": heading("expected", grid.site).name}))
        return table(columns, [rows[key] for key in sorted(rows)])


def _inside(spike: Excursion, lasting: Excursion) -> bool:
    return spike.rule == "spike" and lasting.rule != "spike" and spike.days.start in lasting.days
