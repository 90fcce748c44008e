"""Whether a finding is new, continuing or recurring, from the earlier reports as their analysts left them."""

from collections import defaultdict
from collections.abc import Sequence

from reportlib.attribution.events import family_of, is_lasting
from reportlib.report import Anomaly, Cause, Finding, Recurrence, Report
from reportlib.sources import line_key
from reportlib.week import Week

WEEKS = 8  # this one included


def mark_recurrence(report: Report, earlier: Sequence[Report]) -> Report:
    """The same trouble is the same symptom on the same line, unless both times have causes of different categories."""
    week = Week.parse(report.week)
    history: dict[tuple[str, str], list[tuple[Week, Finding, Anomaly]]] = defaultdict(list)
    for past in earlier:
        if week - WEEKS < (then := Week.parse(past.week)) < week:
            for finding in past.standing_findings:
                for anomaly in past.anomalies_of(finding):
                    history[_trouble(anomaly)].append((then, finding, anomaly))

    findings = []
    for finding in report.findings:
        times = [
            (then, before, _runs_on(old, anomaly))
            for anomaly in report.anomalies_of(finding)
            for then, before, old in history[_trouble(anomaly)]
            if _could_be_same(finding, before)
        ]
        findings.append(finding.model_copy(update={"recurrence": _recurrence(times, week)}))
    return report.model_copy(update={"findings": tuple(findings)})


def _recurrence(times: list[tuple[Week, Finding, bool]], week: Week) -> Recurrence:
    if not times:
        return Recurrence(weeks=WEEKS)
    last_week, last, _ = max(times, key=lambda time: (time[0], bool(time[1].causes)))
    continuing = any(then == week - 1 and runs_on for then, _, runs_on in times)
    cause = _primary(last)
    return Recurrence(
        kind="continuing" if continuing else "recurring",
        count=len({then for then, _, _ in times}) + 1,
        weeks=WEEKS,
        last_week=str(last_week),
        last_cause=cause.text if cause else None,
    )


def _trouble(anomaly: Anomaly) -> tuple[str, str]:
    return line_key(anomaly.line) if anomaly.line else "", family_of(anomaly.metric)


def _runs_on(old: Anomaly, new: Anomaly) -> bool:
    return is_lasting(old) or is_lasting(new) or (new.start - old.end).days <= 1


def _primary(finding: Finding) -> Cause | None:
    return next((cause for cause in finding.causes if cause.role == "primary"), None)


def _could_be_same(one: Finding, other: Finding) -> bool:
    categories = {cause.category for finding in (one, other) if (cause := _primary(finding)) and cause.category}
    return len(categories) < 2
