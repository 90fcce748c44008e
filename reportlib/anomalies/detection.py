"""Every rule applied to one week, with a sentence for each and a remark on what could not be judged."""

from collections import defaultdict

import numpy as np

from reportlib.anomalies import deliveries, stops
from reportlib.anomalies.baseline import fit_baseline
from reportlib.anomalies.costs import Costs, ranked
from reportlib.anomalies.excursions import find_excursions
from reportlib.anomalies.exhibits import Exhibits
from reportlib.anomalies.grid import BASELINE_WEEKS, LEAST_HISTORY, MONDAY, Grid, Mask, by_week
from reportlib.anomalies.limits import breaches
from reportlib.anomalies.signals import Signal, signals
from reportlib.anomalies.yardsticks import Yardsticks
from reportlib.i18n import catalog, join_words
from reportlib.metrics import Facts
from reportlib.report import Anomaly, Detection
from reportlib.settings import Site
from reportlib.snapshot import Snapshot

say = catalog(__file__)

_LINES_NAMED = 6


# NaN stands for "not known" throughout, and a division that makes one is no fault.
@np.errstate(divide="ignore", invalid="ignore", over="ignore")
def detect(snapshot: Snapshot, facts: Facts, site: Site) -> Detection:
    grid = Grid.of(facts, site)
    costs = Costs(grid)
    anomalies: list[Anomaly] = []
    applied: list[str] = []
    unjudged: dict[tuple[str, ...], list[str]] = defaultdict(list)  # the metrics that lack history on these lines

    quantum, stopped = np.zeros(len(grid.lines)), np.zeros(grid.shape[:2], dtype=bool)
    if facts.stops is not None and facts.unplanned is not None:
        found = stops.Stops.of(grid, facts.stops, facts.unplanned)
        quantum, stopped = found.quantum(), found.long_days()
        anomalies += found.anomalies()
        if np.isfinite(found.limit).any():
            applied.append("long_stop")

    for signal in signals(grid, quantum, stopped):
        known = by_week(np.isfinite(signal.actual).any(2).astype(float)).sum(2)
        running = known[:, -1] > 0
        judged = running & (known[:, :-1].sum(1) >= LEAST_HISTORY)
        if judged.any():
            anomalies += _judge(grid, costs, signal, judged)
            applied += ["spike", "sustained", "drift"]
        if (new := running & ~judged).any():
            unjudged[tuple(np.array(grid.lines)[new].tolist())].append(signal.definition.label)

    orders = None if facts.orders is None else deliveries.orders_to_judge(grid, facts.orders)
    if orders is not None and (orders["day"] >= MONDAY).any():
        if deliveries.has_history(orders):
            anomalies += deliveries.late_orders(grid, orders, costs)
            applied.append("late_orders")
        else:
            unjudged[()].append(facts.definitions[deliveries.METRIC.key].label)

    if site.detection.limits:
        anomalies += breaches(grid, costs, orders, anomalies)
        applied.append("limit")
    remarks = [_too_little_history(lines, labels, site) for lines, labels in unjudged.items()]
    return Detection(
        anomalies=ranked(anomalies), rules={rule: _sentence(rule, site) for rule in applied}, remarks=tuple(remarks)
    )


def _judge(grid: Grid, costs: Costs, signal: Signal, judged: Mask) -> list[Anomaly]:
    work = grid.gather(signal.lots.cell, signal.lots.work)
    sticks = Yardsticks(signal, fit_baseline(signal), work, judged, grid.site.detection.sensitivity)
    by_line = defaultdict(list)
    for excursion in find_excursions(sticks):
        by_line[excursion.line].append(excursion)
    exhibits = Exhibits(grid, sticks, costs)
    return [exhibits.anomaly(excursion, others) for others in by_line.values() for excursion in others]


def _sentence(rule: str, site: Site) -> str:
    if rule == "long_stop" and (minutes := site.detection.long_stop_minutes):
        return say(site.language, "rule.long_stop.fixed", minutes=f"{minutes:g}")
    return say(site.language, f"rule.{rule}", weeks=BASELINE_WEEKS)


def _too_little_history(lines: tuple[str, ...], labels: list[str], site: Site) -> str:
    language = site.language
    where = join_words(lines, language) if len(lines) <= _LINES_NAMED else say(language, "lines", count=len(lines))
    key = "remark.history" if lines else "remark.history.orders"
    return say(language, key, lines=where, metrics=join_words(labels, language), days=LEAST_HISTORY)
