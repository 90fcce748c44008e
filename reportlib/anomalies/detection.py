"""Every rule applied to one week, with a sentence for each and a remark on what could not be judged."""

from collections import defaultdict

import numpy as np

from reportlib.anomalies import deliveries, stops
from reportlib.anomalies.builder import AnomalyBuilder
from reportlib.anomalies.contributors import Contributors
from reportlib.anomalies.control_limits import ControlChart
from reportlib.anomalies.costs import Costs, ranked
from reportlib.anomalies.cube import LEAST_HISTORY, REFERENCE_WEEKS, WEEK_START, Cube, by_week
from reportlib.anomalies.detectors import MonitoredSeries, monitored_series
from reportlib.anomalies.deviations import find_deviations
from reportlib.anomalies.expectation import fit_expectation
from reportlib.anomalies.fixed_limits import breaches
from reportlib.i18n import catalog, join_words
from reportlib.metrics import Facts
from reportlib.metrics.arrays import Mask
from reportlib.report import Anomaly, Detection
from reportlib.settings import Site
from reportlib.snapshot import Snapshot

say = catalog(__file__)

_LINES_NAMED = 6


# NaN stands for "not known" throughout, and a division that makes one is no fault.
@np.errstate(divide="ignore", invalid="ignore", over="ignore")
def detect(snapshot: Snapshot, facts: Facts, site: Site) -> Detection:
    cube = Cube.of(facts, site)
    costs = Costs(cube)
    anomalies: list[Anomaly] = []
    applied: list[str] = []
    unjudged: dict[tuple[str, ...], list[str]] = defaultdict(list)  # the metrics that lack history on these lines

    count_step, stopped = np.zeros(len(cube.lines)), np.zeros(cube.shape[:2], dtype=bool)
    if facts.stops is not None and facts.unplanned is not None:
        found = stops.Stops.of(cube, facts.stops, facts.unplanned)
        count_step, stopped = found.count_step(), found.long_days()
        anomalies += found.anomalies()
        if np.isfinite(found.limit).any():
            applied.append("long_stop")

    for series in monitored_series(cube, count_step, stopped):
        known = by_week(np.isfinite(series.actual).any(2).astype(float)).sum(2)
        running = known[:, -1] > 0
        judged = running & (known[:, :-1].sum(1) >= LEAST_HISTORY)
        if judged.any():
            anomalies += _judge(cube, costs, series, judged)
            applied += ["spike", "sustained", "drift"]
        if (new := running & ~judged).any():
            unjudged[tuple(np.array(cube.lines)[new].tolist())].append(series.definition.label)

    orders = None if facts.orders is None else deliveries.orders_to_judge(cube, facts.orders)
    if orders is not None and (orders["day"] >= WEEK_START).any():
        if deliveries.has_history(orders):
            anomalies += deliveries.late_orders(cube, orders, costs)
            applied.append("late_orders")
        else:
            unjudged[()].append(facts.definitions[deliveries.METRIC.key].label)

    if site.detection.limits:
        anomalies += breaches(cube, costs, orders, anomalies)
        applied.append("limit")
    anomalies = [one for one in anomalies if not facts.doubts(one.metric, one.start, one.end, one.line)]
    anomalies = list(map(Contributors(snapshot, facts, site).added_to, anomalies))
    remarks = [_too_little_history(lines, labels, site) for lines, labels in unjudged.items()]
    return Detection(
        anomalies=ranked(anomalies), rules={rule: _sentence(rule, site) for rule in applied}, remarks=tuple(remarks)
    )


def _judge(cube: Cube, costs: Costs, series: MonitoredSeries, judged: Mask) -> list[Anomaly]:
    work = cube.gather(series.volumes.cell, series.volumes.work)
    chart = ControlChart(series, fit_expectation(series), work, judged, cube.site.detection.sensitivity)
    by_line = defaultdict(list)
    for deviation in find_deviations(chart):
        by_line[deviation.line].append(deviation)
    builder = AnomalyBuilder(cube, chart, costs)
    return [builder.anomaly(deviation, others) for others in by_line.values() for deviation in others]


def _sentence(rule: str, site: Site) -> str:
    if rule == "long_stop" and (minutes := site.detection.long_stop_minutes):
        return say(site.language, "rule.long_stop.fixed", minutes=f"{minutes:g}")
    return say(site.language, f"rule.{rule}", weeks=REFERENCE_WEEKS)


def _too_little_history(lines: tuple[str, ...], labels: list[str], site: Site) -> str:
    language = site.language
    where = join_words(lines, language) if len(lines) <= _LINES_NAMED else say(language, "lines", count=len(lines))
    key = "remark.history" if lines else "remark.history.orders"
    return say(language, key, lines=where, metrics=join_words(labels, language), days=LEAST_HISTORY)
