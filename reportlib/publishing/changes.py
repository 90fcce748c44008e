"""What differs from the approved report. Only such a difference makes a new revision.

Left out are the things that can change while the week's data does not: generated wording, leads, the outlook,
next week's orders, and the row numbers in a data-quality note.
"""

import math
from collections.abc import Callable, Iterator
from typing import Any

from reportlib.edits.basis import name_anomaly
from reportlib.i18n import catalog, format_figure, join_with_commas
from reportlib.report import Anomaly, Finding, Report

say = catalog(__file__)

# Words, and what follows from the other figures.
_NOT_COMPARED = {"label", "definition", "reason", "signal", "usual", "missed", "month_close"}


def describe_changes(approved: Report, report: Report) -> tuple[str, ...]:
    approved = _with_ids_of(report, approved)
    changes = [*_metrics(approved, report), *_anomalies(approved, report), *_findings(approved, report)]
    for part in dict.fromkeys((*approved.draft.reworded, *report.draft.reworded)):
        if getattr(approved.draft, part) != getattr(report.draft, part):
            how = "reworded" if part in report.draft.reworded else "regenerated"
            changes.append(say(report.language, how, part=say(report.language, f"part_{part}")))
    changes += [*_actions(approved, report), *_sections(approved, report)]
    changes += [say(report.language, key) for key, of in _OTHERS.items() if not _same(of(approved), of(report))]
    return tuple(changes)


_OTHERS: dict[str, Callable[[Report], object]] = {
    "breakdowns": lambda report: report.breakdowns.model_dump(exclude={"open_orders"}),
    "data_quality": lambda report: sorted({(n.source, n.kind, n.line or "", n.days) for n in report.data_quality}),
    "corrections": lambda report: [correction.text for correction in report.corrections if correction.recent],
    # That a factory's report has been approved since is no change.
    "factories": lambda report: [
        f.model_dump(include={"name", "metrics", "written", "actions"}, exclude={"metrics": {"__all__": _NOT_COMPARED}})
        for f in report.factories
    ],
    "stale_edits": lambda report: [flag.key for flag in report.stale_edits],
    "settings": lambda report: (report.factory, report.language, report.recipients, report.currency, report.sample),
}


def _with_ids_of(report: Report, approved: Report) -> Report:
    """The id of a finding that the analyst added comes from its words. One on the same figure and day is the same."""
    then, now = (
        {a.id: (a.metric, a.line, a.start) for a in r.anomalies if a.rule == "analyst"} for r in (approved, report)
    )
    new = {place: key for key, place in now.items() if key not in then}
    ids = {key: new.pop(place) for key, place in then.items() if key not in now and place in new}
    anomalies = [a.model_copy(update={"id": ids.get(a.id, a.id)}) for a in approved.anomalies]
    findings = [f.model_copy(update={"anomaly_ids": (ids[f.id],)}) if f.id in ids else f for f in approved.findings]
    return approved.model_copy(update={"anomalies": anomalies, "findings": findings})


def _metrics(approved: Report, report: Report) -> Iterator[str]:
    language, behind = report.language, []
    for key, metric in (approved.metrics | report.metrics).items():
        then, now = (each.metrics.get(key) for each in (approved, report))
        before, after = (format_figure(m.value if m else None, metric.unit, metric.decimals) for m in (then, now))
        if before != after and not (then and now and _same(then.value, now.value)):
            yield say(language, "metric", name=metric.label, then=before, now=after)
        elif not _same(*(m.model_dump(exclude=_NOT_COMPARED) if m else None for m in (then, now))):
            behind.append(metric.label)
    if behind:
        yield say(language, "behind", names=join_with_commas(behind, language))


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
        if before and report.anomalies_of(finding)[0].rule == "analyst" and before[0].headline != finding.headline:
            yield say(report.language, "finding_reworded", then=before[0].headline, now=finding.headline)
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
    is_own = finding.source == "analyst"
    return finding.dismissed, [
        (is_own and c.text, c.category, [e.record_id for e in c.evidence]) for c in finding.causes
    ]


def _actions(approved: Report, report: Report) -> Iterator[str]:
    language = report.language
    then, now = ({action.id: action for action in each.actions} for each in (approved, report))
    for key, action in (then | now).items():
        if key not in then or key not in now:
            yield say(language, "action_new" if key in now else "action_gone", name=action.what)
            continue
        before, after = then[key].model_dump(), action.model_dump()
        for field in (field for field in ("what", "owner", "due") if before[field] != after[field]):
            moved = {"then": before[field] or "—", "now": after[field] or "—"}
            yield say(language, "action_changed", name=then[key].what, field=say(language, f"field_{field}"), **moved)
        if before["done"] != action.done:
            yield say(language, "action_done" if action.done else "action_reopened", name=action.what)
        if not all(_same(before[field], after[field]) for field in ("metric", "line", "value_then", "value_now")):
            yield say(language, "action_figures", name=action.what)


def _sections(approved: Report, report: Report) -> Iterator[str]:
    then, now = ({s.title: s.model_dump(exclude={"computed"}) for s in each.sections} for each in (approved, report))
    for title in then | now:
        if not _same(then.get(title), now.get(title)):
            how = "new" if title not in then else "gone" if title not in now else "changed"
            yield say(report.language, f"section_{how}", name=title)


def _same(one: Any, other: Any) -> bool:
    """Equal, except for the last digits of a sum whose rows came in another order."""
    if isinstance(one, float) and isinstance(other, float):
        return math.isclose(one, other, rel_tol=1e-9, abs_tol=1e-12)
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(_same(one[key], other[key]) for key in one)
    if isinstance(one, list | tuple) and isinstance(other, list | tuple):
        return len(one) == len(other) and all(map(_same, one, other))
    return bool(one == other)
