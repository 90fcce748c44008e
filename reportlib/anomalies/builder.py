"""Builds an Anomaly from a Deviation: its shifts, products, figures, chart and rows."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from reportlib.anomalies.contributors import largest
from reportlib.anomalies.control_limits import ControlChart
from reportlib.anomalies.costs import Costs
from reportlib.anomalies.cube import CHART_DAYS, DAYS, WEEK_START, Cube, Positions, add, anomaly_id, figure, median
from reportlib.anomalies.deviations import Deviation
from reportlib.anomalies.tables import MOST_NAMES, heading, metric_columns, table
from reportlib.i18n import join_words
from reportlib.metrics.arrays import Floats, Mask
from reportlib.report import Anomaly, Contributor, Point, Table

_MIN_CONTRIBUTION = 1 / 3  # a shift or product is named if its excess is this share of the worst one's


@dataclass(frozen=True)
class AnomalyBuilder:
    cube: Cube
    chart: ControlChart
    costs: Costs

    def anomaly(self, found: Deviation, others: list[Deviation]) -> Anomaly:
        """`others` are the line's other deviations: a spike inside a bad week is costed once, as the spike."""
        cube, series, line = self.cube, self.chart.series, found.line
        metric, days = series.definition.key, found.days
        expected = self.chart.expectation.expected[line] * found.level
        shifts = self._shifts(found)
        amount = self._amount(found) - sum(self._amount(other) for other in others if _inside(other, found))
        daily = self.chart.work[line] if series.failures else expected
        cost, weight = self.costs.of(series.definition.loss, line, max(amount, 0), float(median(add(daily))))
        [observed], [usual] = self._figures(line, shifts, [days], expected)
        when = cube.day(days.start) if found.rule == "spike" else cube.facts.week
        return Anomaly(
            id=anomaly_id(metric, cube.lines[line], when),
            metric=metric,
            line=cube.lines[line],
            start=cube.day(days.start),
            end=cube.day(days.stop - 1),
            rule=found.rule,
            shifts=() if shifts.all() else tuple(np.array(cube.shifts)[shifts].tolist()),
            observed=observed,
            expected=usual,
            cost=cost,
            weight=weight,
            products=self._products(found, shifts),
            contributors=self._contributors(found),
            series=self._series(found, shifts, expected),
            rows=self._rows(found, expected),
        )

    @cached_property
    def _sums(self) -> list[Floats]:
        """The metric's own numerator and denominator, so that a figure here is the scorecard's for the same cells."""
        return [self.cube.total(measure) for measure in self.chart.series.definition.measures]

    @cached_property
    def _volumes(self) -> Positions:
        """The position, line, day and shift of each product volume in the reported week."""
        volumes = self.chart.series.volumes
        line, day, shift = np.unravel_index(volumes.cell, self.cube.shape)
        kept = np.flatnonzero((day >= WEEK_START) & (volumes.product > 0))
        return np.array([kept, line[kept], day[kept], shift[kept]])

    def _excess(self, found: Deviation) -> Floats:
        """Day × shift, over the days of the deviation."""
        series = self.chart.series
        excess = series.actual[found.line] - self.chart.expectation.expected[found.line] * found.level
        return np.asarray(np.nan_to_num(series.worse * excess[found.days]))

    def _amount(self, found: Deviation) -> float:
        return float(self._excess(found)[:, self._shifts(found)].sum())

    def _shifts(self, found: Deviation) -> Mask:
        """The shifts that contribute to it; all of them where it is spread over the day."""
        worked = np.isfinite(self.chart.expectation.expected[found.line, found.days]).any(0)
        excess = self._excess(found).sum(0)
        contributes = excess >= excess.max() * (_MIN_CONTRIBUTION if found.rule == "spike" else _MIN_CONTRIBUTION / 2)
        spread = contributes[worked].all() or not contributes.any() or contributes[self.cube.shifts.index("")]
        return np.asarray(contributes | spread)

    def _figures(self, line: int, shifts: Mask, periods: list[range], *amounts: Floats) -> list[list[float | None]]:
        """The metric in each period, as it was and as it would have been with each of these day × shift amounts."""
        series = self.chart.series
        inside = np.array([(np.arange(DAYS) >= period.start) & (np.arange(DAYS) < period.stop) for period in periods])

        def total(cells: Floats) -> Floats:
            return add(np.where(inside, add(cells[:, shifts]), np.nan))

        top, *bottom = (total(sums[line]) for sums in self._sums)
        changes = (total(amount - series.actual[line]) * (-1 if series.failures else 1) for amount in amounts)
        tops = [top, *(np.maximum(top + change, 0) for change in changes)]
        return [[figure(value) for value in values / (bottom[0] if bottom else 1)] for values in tops]

    def _series(self, found: Deviation, shifts: Mask, expected: Floats) -> tuple[Point, ...]:
        """A spike has its limit drawn. The other rules judge days together, so no one day has a limit."""
        weeks = [range(day, day + 7) for day in range(0, DAYS, 7)]
        periods = weeks if found.rule == "drift" else [range(day, day + 1) for day in CHART_DAYS]
        limit = self._limit(found, shifts, expected) if found.rule == "spike" else expected * np.nan
        side = "low" if self.chart.series.definition.good == "up" else "high"
        values, usual, bounds = self._figures(found.line, shifts, periods, expected, limit)
        return tuple(
            Point(day=self.cube.day(period.start), value=None if due is None else value, expected=due, **{side: bound})
            for period, value, due, bound in zip(periods, values, usual, bounds, strict=True)
        )

    def _limit(self, found: Deviation, shifts: Mask, expected: Floats) -> Floats:
        """Day × shift amounts that add up, over these shifts, to the nearest limit that applies to them."""
        by_shift, distance_to_limit = (margins[found.line] * max(found.level, 1) for margins in self._margins)
        if shifts.sum() == 1:
            distance_to_limit = np.minimum(distance_to_limit, by_shift[:, shifts][:, 0])
        return np.asarray(
            expected * (1 + self.chart.series.worse * distance_to_limit / add(expected[:, shifts]))[:, None]
        )

    @cached_property
    def _margins(self) -> tuple[Floats, Floats]:
        """From the expected amount to the limit, for shifts and for days."""
        chart, level = self.chart, np.ones(self.cube.shape[:2])
        by_shift = np.abs(chart.shift_limits(level) - chart.expectation.expected)
        return by_shift, np.abs(chart.day_limits(level) - chart.days.expected)

    def _contributors(self, found: Deviation) -> tuple[Contributor, ...]:
        """The shift and the product with most of the excess, where it was measured for more than one."""
        series, names = self.chart.series, self.cube.shifts
        worked = np.isfinite(series.actual[found.line, found.days]).any(0)
        parts = largest("shift", pd.Series(self._excess(found).sum(0), names)) if worked.sum() > 1 else []
        by_product = self._product_excess(found, np.ones(len(names), dtype=bool))
        if series.volumes.actual is not None and np.count_nonzero(by_product) > 1:
            parts += largest("product", pd.Series(by_product, self._product_names[: len(by_product)]))
        return tuple(parts)

    def _products(self, found: Deviation, shifts: Mask) -> tuple[str, ...]:
        sums = self._product_excess(found, shifts)
        worst = [code for code in np.argsort(-sums)[:MOST_NAMES] if sums[code] > sums.max() * _MIN_CONTRIBUTION]
        return tuple(self._product_names[code] for code in worst)

    def _product_excess(self, found: Deviation, shifts: Mask) -> Floats:
        """By the product's code."""
        series, expectation = self.chart.series, self.chart.expectation
        entry, day, shift = self._volumes_of(found)
        entry, day, shift = entry[shifts[shift]], day[shifts[shift]], shift[shifts[shift]]
        share = expectation.share[entry]
        actual = (
            share * series.actual[found.line, day, shift]
            if series.volumes.actual is None
            else series.volumes.actual[entry]
        )
        excess = series.worse * (actual - share * expectation.expected[found.line, day, shift] * found.level)
        return np.asarray(np.bincount(series.volumes.product[entry], np.nan_to_num(excess), 1), float)

    @cached_property
    def _product_names(self) -> list[str]:
        return list(self.cube.rows["product"].cat.categories)

    def _volumes_of(self, found: Deviation) -> Positions:
        entry, line, day, shift = self._volumes
        own = (line == found.line) & (day >= found.days.start) & (day < found.days.stop)
        return np.array([entry[own], day[own], shift[own]])

    def _rows(self, found: Deviation, expected: Floats) -> Table:
        """Every shift of those days, so that the ones that were fine can be seen beside the ones that were not."""
        cube, series, line = self.cube, self.chart.series, found.line
        entry, entry_day, entry_shift = self._volumes_of(found)
        periods = [range(day, day + 1) for day in found.days]
        rows: dict[tuple[int, int], list[float | str | None]] = {}
        by_shift = np.isnan(expected[found.days, cube.shifts.index("")]).all()
        groups = np.eye(len(cube.shifts), dtype=bool) if by_shift else np.ones((1, len(cube.shifts)), dtype=bool)
        for shift, shifts in enumerate(groups):
            for day, value, usual in zip(found.days, *self._figures(line, shifts, periods, expected), strict=True):
                if usual is not None:
                    codes = np.unique(series.volumes.product[entry[(entry_day == day) & shifts[entry_shift]]])[
                        :MOST_NAMES
                    ]
                    products = join_words([self._product_names[code] for code in codes], cube.site.language)
                    sums = [figure(add(sums[line, day, shifts])) for sums in self._sums]
                    names = [str(cube.day(day)), cube.shifts[shift] if by_shift else "", products]
                    rows[day, shift] = [*names, *(sums if len(sums) > 1 else []), value, usual]
        columns = [heading(name, cube.site) for name in ("date", "shift", "product")]
        columns += metric_columns(series.definition, cube.site)
        columns.append(columns[-1].model_copy(update={"name": heading("expected", cube.site).name}))
        return table(columns, [rows[key] for key in sorted(rows)])


def _inside(spike: Deviation, lasting: Deviation) -> bool:
    return spike.rule == "spike" and lasting.rule != "spike" and spike.days.start in lasting.days
