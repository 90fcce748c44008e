"""The figures that really changed, each with what lies behind it."""

from collections.abc import Sequence

from reportlib.definitions import metric_spec, topics
from reportlib.drafting.phrases import figure, label, say, sentence
from reportlib.i18n import capital, join_words
from reportlib.report import FactorySummary, Metric, Report

_STANDS_OUT = 2  # times the next line's change


def real_changes(report: Report) -> dict[str, Metric]:
    """One for each kind of problem, the worse first, and energy last."""
    leading: dict[tuple[str, str | None], str] = {}
    for key, metric in sorted(report.metrics.items(), key=lambda item: not metric_spec(item[0]).leads_topic):
        spec = metric_spec(key)
        # Use per unit says it better, and use that only followed output is no news.
        instead = (spec.carrier.metrics[1], topics()["output"][0]) if spec.carrier else ()
        is_told = key not in instead and any(report.metrics[k].has_changed for k in instead if k in report.metrics)
        if metric.has_changed and not is_told:
            leading.setdefault((spec.carrier.name if spec.carrier else spec.family, metric.signal), key)
    changed = [(key, metric) for key, metric in report.metrics.items() if key in leading.values()]
    return dict(sorted(changed, key=lambda item: (metric_spec(item[0]).carrier is not None, item[1].signal != "worse")))


def change_sentences(report: Report, keys: Sequence[str]) -> list[str]:
    """The carriers of energy tend to move together, so those after the first are only named."""
    sentences, further = [], [key for key in keys if metric_spec(key).carrier][1:]
    for key in (key for key in keys if key not in further):
        metric = report.metrics[key]
        behind = _finding_behind(key, report) or _line_behind(metric, report)
        sentences.append(capital(sentence([change_clause(metric, report), behind], report.language)))
    for signal in ("worse", "better"):
        if rest := [label(m) for key in further if (m := report.metrics[key]).signal == signal]:
            sentences.append(say(report.language, f"signal.also.{signal}", metrics=join_words(rest, report.language)))
    return sentences


def change_clause(metric: Metric, report: Report) -> str:
    assert metric.usual and metric.value is not None
    values = {"value": figure(metric, metric.value), "usual": figure(metric, metric.usual.centre)}
    way = "up" if metric.value > metric.usual.centre else "down"
    return say(report.language, f"signal.{metric.signal}.{way}", metric=label(metric), **values)


def changes_without_finding(report: Report) -> list[str]:
    """What the analyst dismissed does not come back as a conclusion."""
    dismissed = {metric_spec(a.metric).family for f in report.findings if f.dismissed for a in report.anomalies_of(f)}
    keys = [
        key
        for key, metric in real_changes(report).items()
        if not _finding_behind(key, report) and not (metric.signal == "worse" and metric_spec(key).family in dismissed)
    ]
    return change_sentences(report, keys)


def other_changes(report: Report) -> str:
    """The scorecard marks these too, though a figure of their kind has told the story."""
    told = real_changes(report)
    rest = [label(metric) for key, metric in report.metrics.items() if metric.has_changed and key not in told]
    return say(report.language, "routine.also", metrics=join_words(rest, report.language)) if rest else ""


def routine_sentence(report: Report) -> str:
    known = [metric for metric in report.metrics.values() if metric.value is not None]
    if not any(metric.signal == "routine" for metric in known):
        return ""
    if any(hidden_changes(report, factory) for factory in report.factories):
        return ""  # a total that hides a factory's change is no reassurance
    if any(metric.signal is None for metric in known):
        return say(report.language, "routine.judged")
    if any(metric.has_changed for metric in known):
        return say(report.language, "routine.rest")
    return say(report.language, "routine.despite" if report.standing_findings else "routine.all")


def hidden_changes(report: Report, factory: FactorySummary) -> list[str]:
    """A factory's real changes that the company's totals do not show."""
    changes = real_changes(report.of_factory(factory.name))
    return [key for key, metric in changes.items() if report.metrics[key].signal != metric.signal]


def _finding_behind(key: str, report: Report) -> str:
    """The costliest finding of the same kind."""
    metric, spec = report.metrics[key], metric_spec(key)
    for number, finding in enumerate(report.standing_findings if metric.signal == "worse" else (), 1):
        for anomaly in (a for a in report.anomalies_of(finding) if a.rule != "analyst"):
            own = metric_spec(anomaly.metric)
            if (own.family, own.carrier) != (spec.family, spec.carrier):
                continue
            line = say(report.language, "aside", text=place) if (place := anomaly.line or anomaly.factory) else ""
            return say(report.language, "see_finding", number=number, line=line)
    return ""


def _line_behind(metric: Metric, report: Report) -> str:
    """The line that moved most, if one stands out."""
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
    most = metric.by_line[moved[-1][1]]
    values = {"value": figure(metric, most.value), "average": figure(metric, most.average)}
    return say(report.language, "moved_most", line=moved[-1][1], **values)
