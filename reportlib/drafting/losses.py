"""What a finding cost, and what the week's findings cost together."""

import math
from collections import defaultdict
from collections.abc import Sequence

from reportlib.definitions import metric_spec, topics
from reportlib.drafting.phrases import label, money, say
from reportlib.i18n import format_figure, join_words
from reportlib.report import Anomaly, Report


def counted_money(anomalies: Sequence[Anomaly]) -> dict[str, float]:
    """Each priced anomaly's part of its finding's cost, by id."""
    priced = [anomaly for anomaly in anomalies if _money(anomaly) is not None]
    counted = {anomaly.id for anomaly in _counted_once(priced)}
    return {anomaly.id: (_money(anomaly) or 0) * (anomaly.id in counted) for anomaly in priced}


def cost_in_brief(anomalies: Sequence[Anomaly], report: Report) -> str:
    """In money, or else in its own units."""
    if total := sum(counted_money(anomalies).values()):
        return say(report.language, "cost.brief", amount=money(total, report))
    losses = join_words(loss_clauses(_counted_once(anomalies), report), report.language)
    return losses and say(report.language, "cost.brief_units", losses=losses)


def week_loss(report: Report) -> str:
    """The findings that stand. Where two have lost the same line's time on the same days, only the larger counts."""
    language, findings = report.language, [report.anomalies_of(finding) for finding in report.standing_findings]
    if len(findings) < 2:
        return ""
    priced = [[anomaly for anomaly in own if _money(anomaly)] for own in findings]
    parts = [anomaly for own in (priced if any(priced) else findings) for anomaly in _counted_once(own)]
    counted = _counted_once(parts, same_days=True)
    if any(priced):
        kept = {anomaly.id for anomaly in counted}
        total = sum(round(sum(_money(a) or 0 for a in own if a.id in kept)) for own in priced)  # each as it is printed
        amount = say(language, "about", amount=money(total, report))
        unpriced = sum(not own for own in priced)
    else:
        repeated = {a.id for own in findings for a in _lost_again(own, report)}
        counted = [anomaly for anomaly in counted if anomaly.id not in repeated]
        amount = join_words(loss_clauses(counted, report), language)
        unpriced = sum(all(anomaly.cost is None for anomaly in own) for own in findings)
    notes = [
        say(language, "loss.once") if len(counted) < len(parts) else "",
        say(language, "loss.without", count=unpriced) if unpriced else "",
    ]
    note = say(language, "between_parts").join(filter(None, notes))
    key = "loss.total" if any(priced) else "loss.total_units"
    return amount and say(
        language, key, count=len(findings), amount=amount, note=note and say(language, "aside", text=note)
    )


def loss_clauses(anomalies: Sequence[Anomaly], report: Report) -> list[str]:
    """A clause for each kind of loss and unit."""
    amounts: dict[tuple[str, str, str], float] = defaultdict(float)
    for anomaly in anomalies:
        if (cost := anomaly.cost) is None:
            continue
        loss, metrics = metric_spec(anomaly.metric).loss, report.of_factory(anomaly.factory).metrics
        output = metrics.get(topics()["output"][0])
        unit = output.for_line(anomaly.line).unit if output and cost.unit == "units" else ""
        key = (loss.amount_of or anomaly.metric) if cost.unit == "metric" else ""
        if used := metrics.get(loss.amount_of or ""):
            unit = used.unit
        # Each as it is printed, so that the week's total is the sum of the findings'.
        amounts[loss.wording or cost.unit, key, unit] += round(cost.amount, 0 if cost.amount >= 10 else 1)
    clauses = []
    for (kind, key, unit), amount in amounts.items():
        own = report.metrics.get(key)
        size = format_figure(amount, unit, 0 if amount >= 10 or amount == round(amount) else 1)
        clauses.append(say(report.language, f"cost.{kind}", amount=size, metric=label(own) if own else ""))
    return clauses


def _lost_again(anomalies: Sequence[Anomaly], report: Report) -> list[Anomaly]:
    """What one stage fails to make is lost again at the next, so there a finding's lost output counts on one line."""
    lost = [anomaly for anomaly in anomalies if metric_spec(anomaly.metric).loss.rate == "lost_unit"]
    output = report.of_factory(anomalies[0].factory).metrics.get(topics()["output"][0])
    if not lost or output is None:
        return []
    own = [line.value or 0 for name, line in output.by_line.items() if name.startswith(anomalies[0].factory or "")]
    is_staged = output.value is None or not math.isclose(sum(own), output.value)
    return [anomaly for anomaly in lost if is_staged and anomaly.line != lost[0].line]


def _money(anomaly: Anomaly) -> float | None:
    return anomaly.cost.money if anomaly.cost else None


def _counted_once(anomalies: Sequence[Anomaly], *, same_days: bool = False) -> list[Anomaly]:
    """A stop and the output that it lost are one loss, so on each line only the costlier of the two counts."""
    lost_time: dict[str | None, list[Anomaly]] = defaultdict(list)
    for anomaly in (a for a in anomalies if a.cost and metric_spec(a.metric).loss.is_lost_time):
        lost_time[anomaly.line].append(anomaly)

    def is_repeat(anomaly: Anomaly, on_line: list[Anomaly]) -> bool:
        def overlapping(a: Anomaly) -> list[Anomaly]:
            return [b for b in on_line if not same_days or (a.start <= b.end and b.start <= a.end)]

        rivals = [other for other in overlapping(anomaly) if other.metric != anomaly.metric]
        ways: dict[str, float] = defaultdict(float)
        for other in (a for a in on_line if a in rivals or any(a in overlapping(rival) for rival in rivals)):
            ways[other.metric] += _money(other) or other.weight
        return bool(rivals) and anomaly.metric != max(ways, key=ways.__getitem__)

    repeats = {a.id for on_line in lost_time.values() for a in on_line if is_repeat(a, on_line)}
    return [anomaly for anomaly in anomalies if anomaly.id not in repeats]
