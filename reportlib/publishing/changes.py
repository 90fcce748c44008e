"""What differs from the approved report. Only such a difference makes a new revision.

Left out are the things that can change while the week's data does not: generated wording, leads, next week's
orders, and the row numbers in a data-quality note.
"""

import math
from collections.abc import Callable, Iterator
from typing import Any

from reportlib.edits.basis import name_anomaly
from reportlib.i18n import catalog, format_figure
from reportlib.report import Anomaly, Finding, Report

say = catalog(__file__)


def describe_changes(approved: Report, report: Report) -> tuple[str, ...]:
    changes = [*_metrics(approved, report), *_anomalies(approved, report), *_findings(approved, report)]
    for part in dict.fromkeys((*approved.draft.reworded, *report.draft.reworded)):
        if getattr(approved.draft, part) != getattr(report.draft, part):
            how = "reworded" if part in report.draft.reworded else "regenerated"
            changes.append(say(report.language, how, part=say(report.language, f"part_{part}")))
    changes += [say(report.language, key) for key, of in _OTHERS.items() if not _same(of(approved), of(report))]
    return tuple(changes)


_OTHERS: dict[str, Callable[[Report], object]] = {
    "breakdowns": lambda report: report.breakdowns.model_dump(exclude={"open_orders"}),
    "data_quality": lambda report: sorted({(n.source, n.kind, n.line or "", n.days) for n in report.data_quality}),
    "actions": lambda report: [action.model_dump() for action in report.actions],
    "sections": lambda report: report.sections,
    "stale_edits": lambda report: [flag.key for flag in report.stale_edits],
    "settings": lambda report: (report.factory, report.language, report.recipients, report.currency, report.sample),
}


def _metrics(approved: Report, report: Report) -> Iterator[str]:
    language, behind = report.language, []
    for key, metric in (approved.metrics | report.metrics).items():
        then, now = (each.metrics.get(key) for each in (approved, report))
        before, after = (format_figure(m.value if m else None, metric.unit, metric.decimals) for m in (then, now))
        if before != after and not (then and now and _same(then.value, now.value)):
            yield say(language, "metric", name=metric.label, then=before, now=after)
        elif not _same(*(m.model_dump(exclude={"label", "definition", "reason"}) if m else None for m in (then, now))):
            behind.append(metric.label)
    if behind:
        yield say(language, "behind", names=("、" if language == "zh" else ", ").join(behind))


def _anomalies(approved: Report, report: Report) -> Iterator[str]:
    then, now = ({anomaly.id: anomaly for anomaly in each.anomalies} for each in (approved, report))
    for key, anomaly in (then | now).items():
        name = name_anomaly(anomaly, report)
        if key not in then or key not in now:
            yield say(report.language, "anomaly_new" if key in now else "anomaly_gone", name=name)
        elif not _same(_figures(then[key]), _figures(anomaly)):
            yield say(report.language, "anomaly_changed", name=name)


def _figures(anomaly: Anomaly) -> dict[str, Any]:
    return anomaly.model_dump(include={"start", "end", "observed", "expected", "cost"})


def _findings(approved: Report, report: Report) -> Iterator[str]:
    then = {key: finding for finding in approved.findings for key in finding.anomaly_ids}
    for finding in report.findings:
        before = [then[key] for key in finding.anomaly_ids if key in then]
        if all(_conclusion(old) == _conclusion(finding) for old in before):
            continue
        name = name_anomaly(report.anomalies_of(finding)[0], report)
        if finding.dismissed:
            yield say(report.language, "dismissed", name=name, reason=finding.dismissed)
        elif finding.causes:
            yield say(report.language, "cause", name=name, cause=finding.causes[0].text)
        else:
            yield say(report.language, "no_cause", name=name)


def _conclusion(finding: Finding) -> object:
    """A model words one cause in many ways, so unless the analyst wrote it, a cause is compared by its evidence."""
    if finding.source == "analyst":
        return finding.dismissed, finding.causes
    return finding.dismissed, [(cause.category, [e.record_id for e in cause.evidence]) for cause in finding.causes]


def _same(one: Any, other: Any) -> bool:
    """Equal, except for the last digits of a sum whose rows came in another order."""
    if isinstance(one, float) and isinstance(other, float):
        return math.isclose(one, other, rel_tol=1e-9, abs_tol=1e-12)
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(_same(one[key], other[key]) for key in one)
    if isinstance(one, list | tuple) and isinstance(other, list | tuple):
        return len(one) == len(other) and all(map(_same, one, other))
    return bool(one == other)
