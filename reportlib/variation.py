"""A figure against its own past: whether it is a real change (an XmR chart), and how long it has missed its target."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import pairwise
from statistics import fmean, median, median_high

from reportlib.definitions import metric_spec
from reportlib.i18n import PERCENT
from reportlib.report import Metric, MissedRun, UsualRange
from reportlib.report.comparison import is_on_target

LEAST_WEEKS = 8
_LIMIT = 3  # standard deviations from the centre
_MOVING_RANGE = 1.128  # the average one, in standard deviations
_EXCEPTIONAL = 6  # median distances from the median, beyond which an earlier week is no part of the usual
_ONE_IN = 4  # at most one week in so many is left out
_CHANCE = 2.5  # for the root of a small count, this many are as rare as three are for other figures
_FEW = 10
_LEAST_CHANGE = 0.01  # of an amount; a rate must move by five in its last printed digit


def with_signal(key: str, metric: Metric, days: Mapping[str, float], count: float | None = None) -> Metric:
    """`days` are the working days with data in each week of the trend. `count` is how many things a share is of."""
    weeks = [(value, days.get(week, 0)) for week, value in metric.trend.items() if value is not None]
    if not any(worked for _, worked in weeks):
        weeks = [(value, 1) for value, _ in weeks]
    history = [(value, worked) for value, worked in weeks[:-1] if worked]
    if metric.value is None or len(history) < LEAST_WEEKS or not weeks[-1][1]:
        return metric.model_copy(update={"signal": None})
    usual = _usual_range(key, metric, history, weeks[-1][1], count)
    is_above = metric.value > usual.high
    outside = "better" if is_above == (metric.good == "up") else "worse"
    signal = outside if is_above or metric.value < usual.low else "routine"
    return metric.model_copy(update={"signal": signal, "usual": usual})


def with_plan_signal(metrics: dict[str, Metric]) -> dict[str, Metric]:
    """The product mix hides a change in output. Where attainment really changed, output is held to its limits."""
    output, attained = metrics.get("produced_qty"), metrics.get("plan_attainment")
    if not (output and output.signal == "routine" and output.usual and output.value is not None):
        return metrics
    if not (attained and attained.has_changed and attained.usual and attained.usual.centre):
        return metrics
    scale, is_worse = output.usual.centre / attained.usual.centre, attained.signal == "worse"
    least = _LEAST_CHANGE * output.usual.centre
    low = min(attained.usual.low * scale, output.usual.centre - least)
    high = max(attained.usual.high * scale, output.usual.centre + least)
    if not (output.value < low if is_worse else output.value > high):
        return metrics
    usual = output.usual.model_copy(update={"low": low} if is_worse else {"high": high})
    return metrics | {"produced_qty": output.model_copy(update={"signal": attained.signal, "usual": usual})}


def counted(key: str, terms: Callable[[str], Sequence[float] | None]) -> float | None:
    """How many orders or whole units this week's share is of. `terms` gives a metric's numerator and denominator."""
    spec = metric_spec(key)
    if spec.family not in ("delivery", "quality") or spec.ceiling != 1:
        return None
    found = terms("on_time_delivery" if spec.family == "delivery" else key)
    return found[1] if found and all(float(term).is_integer() for term in found) else None


def with_missed_weeks(metric: Metric, earlier: Iterable[tuple[float | None, float | None]]) -> Metric:
    """`earlier` has the value and the target of each week that was worked, from the week before backwards."""
    if metric.on_target is not False:
        return metric
    count, is_open_ended = 1, True
    for value, target in earlier:
        if value is None:
            break
        if is_on_target(value, target, metric.good) is not False:
            is_open_ended = False
            break
        count += 1
    return metric.model_copy(update={"missed": MissedRun(weeks=count, at_least=is_open_ended)})


def _usual_range(
    key: str, metric: Metric, history: list[tuple[float, float]], days: float, count: float | None
) -> UsualRange:
    spec, full_week = metric_spec(key), median_high(worked for _, worked in history)
    # Meters run on days off too, so energy has no one figure for each working day.
    runs_when_closed = "energy" in spec.tables
    if runs_when_closed and len(alike := [week for week in history if week[1] == full_week]) >= LEAST_WEEKS:
        history = alike
    values = [value * days / worked if metric.is_sum else value for value, worked in history]

    # Stops, rejects and late orders have a long tail on their bad side. Their square roots do not.
    is_share = spec.ceiling == 1 and max(values) <= 1
    is_loss = is_share or (spec.family == "stop" and metric.is_sum)
    # With few orders, one late order is a large step. Anscombe's 3/8 keeps the step from none to one in proportion.
    offset, chance = (3 / 8 / count, _CHANCE / (2 * math.sqrt(count))) if count and is_share else (0, 0)
    points = [math.sqrt(max(1 - v if is_share else v, 0) + offset) if is_loss else v for v in values]
    points = _without_exceptions(points, chance)
    centre = fmean(points)
    # Moving ranges alone miss a slow drift, as with long runs of one product.
    deviation = math.dist(points, [centre] * len(points)) / math.sqrt(len(points) - 1)
    spread = max(fmean(_moving_ranges(points)) / _MOVING_RANGE, deviation)
    # The centre is itself an estimate, and a short week varies more.
    limit = _CHANCE if chance and (count or 0) * centre**2 < _FEW else _LIMIT
    margin = limit * spread * math.sqrt((1 + 1 / len(points)) * max(full_week / days, 1))
    low, high = centre - max(margin, chance), centre + max(margin, chance)
    if is_loss:
        low, centre, high = (max(max(x, 0) ** 2 - offset, 0) for x in (low, centre, high))
    if is_share:
        low, centre, high = max(1 - high, 0), 1 - centre, 1 - low
    if runs_when_closed:
        low, high = low * min(full_week / days, 1), high * max(full_week / days, 1)
    least = 5 * 10.0 ** -(metric.decimals + 2) if metric.unit == PERCENT else _LEAST_CHANGE * abs(centre)
    low, high = min(low, centre - least), max(high, centre + least)
    return UsualRange(
        centre=centre, low=max(low, 0) if min(values) >= 0 else low, high=min(high, 1) if is_share else high
    )


def _moving_ranges(points: Sequence[float]) -> list[float]:
    return [abs(after - before) for before, after in pairwise(points)]


def _without_exceptions(points: list[float], chance: float) -> list[float]:
    """A few bad weeks would otherwise widen the limits for the next thirteen."""
    middle = median(points)
    distances = sorted(abs(point - middle) for point in points)
    reach = max(_EXCEPTIONAL * median(distances), chance)
    most = distances[-1 - len(points) // _ONE_IN]
    return [point for point in points if abs(point - middle) <= max(reach, most)] if reach else points
