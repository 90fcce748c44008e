"""The figures that really changed, each with what lies behind it."""

from reportlib.definitions import metric_spec
from reportlib.drafting.findings import symptom
from reportlib.drafting.phrases import capital, figure, label, say, sentence
from reportlib.report import Metric, Report

_MOST = 4
_STANDS_OUT = 2  # times the next line's change


def real_changes(report: Report) -> dict[str, Metric]:
    """One for each kind of problem, the worse first."""
    leading: dict[tuple[str, str | None], str] = {}
    for key, metric in sorted(report.metrics.items(), key=lambda item: not metric_spec(item[0]).leads_topic):
        spec = metric_spec(key)
        # Energy that only followed output is no news.
        per_unit = report.metrics.get(spec.carrier.metrics[1]) if spec.carrier else None
        if metric.has_changed and (per_unit is None or per_unit is metric or per_unit.signal is None):
            leading.setdefault((spec.carrier.name if spec.carrier else spec.family, metric.signal), key)
    return {
        key: report.metrics[key] for key in sorted(leading.values(), key=lambda k: report.metrics[k].signal != "worse")
    }


def change_sentences(report: Report, keys: list[str] | None = None) -> list[str]:
    language = report.language
    return [
        capital(sentence([change_clause(report.metrics[key], report), _behind(key, report)], language))
        for key in (list(real_changes(report))[:_MOST] if keys is None else keys)
    ]


def change_clause(metric: Metric, report: Report) -> str:
    assert metric.usual and metric.value is not None
    values = {"value": figure(metric, metric.value), "usual": figure(metric, metric.usual.centre)}
    way = "up" if metric.value > metric.usual.centre else "down"
    return say(report.language, f"signal.{metric.signal}.{way}", metric=label(metric), **values)


def routine_sentence(report: Report) -> str:
    known = [metric for metric in report.metrics.values() if metric.value is not None]
    if not any(metric.signal == "routine" for metric in known):
        return ""
    if any(metric.signal is None for metric in known):
        return say(report.language, "routine.judged")
    return say(report.language, "routine.rest" if any(m.has_changed for m in known) else "routine.all")


def _behind(key: str, report: Report) -> str:
    """The costliest finding of the same kind, or else the line that moved most, if one stands out."""
    metric, spec = report.metrics[key], metric_spec(key)
    for number, finding in enumerate(report.standing_findings if metric.signal == "worse" else (), 1):
        for anomaly in (a for a in report.anomalies_of(finding) if a.rule != "analyst"):
            own = metric_spec(anomaly.metric)
            if (own.family, own.carrier) != (spec.family, spec.carrier):
                continue
            if anomaly.line is None:  # it would only repeat the figure
                return say(report.language, "see_finding", number=number)
            text = symptom(anomaly, report.of_factory(anomaly.factory))
            return say(report.language, "behind", text=text, number=number)
    change = metric.change_on_last_week
    if change and change.per_working_day:  # a line's average is for a full week
        return ""
    way = 1 if (metric.signal == "better") == (metric.good == "up") else -1
    moved = sorted(
        (way * (line.value - line.average), name)
        for name, line in metric.by_line.items()
        if line.value is not None and line.average is not None and line.unit is None
    )
    if len(moved) < 2 or moved[-1][0] <= max(_STANDS_OUT * moved[-2][0], 0):
        return ""
    line = metric.by_line[moved[-1][1]]
    values = {"value": figure(metric, line.value), "average": figure(metric, line.average)}
    return say(report.language, "moved_most", line=moved[-1][1], **values)
