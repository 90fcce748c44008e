"""A site's fixed limits, which need no history."""

from collections.abc import Iterator, Sequence

import numpy as np
import pandas as pd

from reportlib.anomalies.costs import Costs
from reportlib.anomalies.cube import CHART_DAYS, WEEK_START, WEEKS, Cube, add, anomaly_id, figure, median, runs
from reportlib.anomalies.deliveries import order_rows
from reportlib.anomalies.tables import heading, table, value_column
from reportlib.i18n import PERCENT
from reportlib.metrics import Definition
from reportlib.report import Anomaly, Point
from reportlib.settings.detection import Limit
from reportlib.sources import line_key


def breaches(cube: Cube, costs: Costs, orders: pd.DataFrame | None, raised: Sequence[Anomaly]) -> list[Anomaly]:
    """Each breach of a limit that no other rule has raised."""
    found: list[Anomaly] = []
    for metric in dict.fromkeys(limit.metric for limit in cube.site.detection.limits):
        definition = cube.facts.definitions.get(metric)
        limits = [limit for limit in cube.site.detection.limits if limit.metric == metric]
        if definition is None or not set(definition.measures) <= set(cube.rows):
            continue
        earlier = [anomaly for anomaly in raised if anomaly.metric == metric]
        if "line" in definition.dimensions:
            found += _on_lines(cube, costs, definition, limits, earlier)
        elif orders is not None and not earlier:
            found += _on_orders(cube, costs, definition, limits[-1], orders)
    return found


def _bounds(limit: Limit) -> tuple[float, float]:
    return -np.inf if limit.min is None else limit.min, np.inf if limit.max is None else limit.max


def _on_lines(
    cube: Cube, costs: Costs, definition: Definition, limits: list[Limit], earlier: list[Anomaly]
) -> Iterator[Anomaly]:
    sums = {name: add(cube.total(name)) for name in definition.measures}
    idle = (add(cube.total("produced")) == 0) & ~(add(cube.total("planned")) > 0)
    values = np.where(cube.excluded(definition) | idle, np.nan, definition.value(sums))
    bounds = np.tile([-np.inf, np.inf], (len(cube.lines), 1))
    keys = [line_key(name) for name in cube.lines]
    for limit in sorted(limits, key=lambda limit: limit.line is not None):  # a line's own limit wins
        bounds[[limit.line is None or line_key(limit.line) == key for key in keys]] = _bounds(limit)
    out = np.array([values < bounds[:, :1], values > bounds[:, 1:]])
    for anomaly in earlier:
        first, last = ((day - cube.first).days for day in (anomaly.start, anomaly.end))
        out[:, cube.lines.index(anomaly.line or ""), first : last + 1] = False

    # A ratio's shortfall is counted in its numerator, and that of OEE in minutes of loading time.
    base = np.ones_like(values) if definition.is_sum else sums[definition.measures[1]]
    daily = base if definition.unit == PERCENT else sums[definition.measures[0]]
    columns = [heading("date", cube.site), value_column(definition)]
    for side, line in np.argwhere(out[..., WEEK_START:].any(2)).tolist():
        low, high = map(figure, bounds[line])
        for days in runs(out[side, line, WEEK_START:]):
            bound = bounds[line, side] * (len(days) if definition.is_sum else 1)
            observed = float(definition.value({name: part[line, days].sum() for name, part in sums.items()}))
            amount = abs(observed - bound) * (1 if definition.is_sum else base[line, days].sum())
            cost, weight = costs.of(definition.loss, line, float(amount), float(median(daily[line])))
            is_loss = bool(side) == (definition.good == "down")
            yield Anomaly(
                id=anomaly_id(definition.key, cube.lines[line], cube.day(days[0])),
                metric=definition.key,
                line=cube.lines[line],
                start=cube.day(days[0]),
                end=cube.day(days[-1]),
                rule="limit",
                observed=observed,
                expected=bound,
                cost=cost if is_loss else None,
                weight=weight if is_loss else 0,
                series=tuple(
                    Point(day=cube.day(d), value=figure(values[line, d]), low=low, high=high) for d in CHART_DAYS
                ),
                rows=table(columns, [(str(cube.day(day)), values[line, day]) for day in days]),
            )


def _on_orders(cube: Cube, costs: Costs, definition: Definition, limit: Limit, orders: pd.DataFrame) -> list[Anomaly]:
    """Orders have no line, and too few fall due in a day, so the limit is on the factory's week."""
    weeks = orders.groupby(orders["day"] // 7)[definition.measures].sum().reindex(range(WEEKS))
    values = definition.value({name: weeks[name] for name in definition.measures})
    low, high = _bounds(limit)
    if not (values[-1] < low or values[-1] > high):
        return []
    week, (met, due) = orders[orders["day"] >= WEEK_START], definition.measures
    missed = week[week[met] < week[due]]
    cost, weight = costs.of_orders(definition.loss, len(missed), len(week))
    return [
        Anomaly(
            id=anomaly_id(definition.key, None, cube.facts.week),
            metric=definition.key,
            line=None,
            start=cube.facts.week.first_day,
            end=cube.facts.week.last_day,
            rule="limit",
            observed=values[-1],
            expected=low if values[-1] < low else high,
            cost=cost,
            weight=weight,
            series=tuple(
                Point(day=cube.day(7 * n), value=figure(value), low=limit.min, high=limit.max)
                for n, value in enumerate(values)
            ),
            rows=order_rows(cube, missed),
        )
    ]
