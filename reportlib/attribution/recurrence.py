"""Whether a finding is new, continuing or recurring, from the earlier reports as their analysts left them."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from reportlib.attribution.events import family_of, is_lasting
from reportlib.attribution.lexicon import units
from reportlib.attribution.repairs import noted_repair
from reportlib.report import Anomaly, Cause, Finding, Recurrence, Report
from reportlib.sources import line_key
from reportlib.week import Week

WEEKS = 8  # this one included
_SAME_WORDS = 0.7  # notes on different faults share less: the machine, the symptom, "stopped … minutes"
_WEEKEND_DAYS = 3  # from a Friday to the Monday


class _Earlier(NamedTuple):
    week: Week
    anomaly: Anomaly
    cause: Cause | None
    repaired: bool


def mark_recurrence(report: Report, earlier: Sequence[Report]) -> Report:
    """What is counted is one symptom on one line, and among those, the times with this finding's cause."""
    week = Week.parse(report.week)
    history: dict[tuple[str, str], list[_Earlier]] = defaultdict(list)
    recent = [(then, past) for past in earlier if week - WEEKS < (then := Week.parse(past.week)) < week]
    for then, past in recent:
        for finding in past.standing_findings:
            repaired = bool(noted_repair(finding, past.notes))
            for anomaly in past.anomalies_of(finding):
                history[_symptom(anomaly)].append(_Earlier(then, anomaly, _primary(finding), repaired))

    findings = []
    for finding in report.findings:
        cause, repaired = _primary(finding), bool(noted_repair(finding, report.notes))
        each = [_recurrence(a, cause, repaired, history[_symptom(a)], week) for a in report.anomalies_of(finding)]
        most = max(each, key=lambda seen: (seen.same_cause or 0, seen.count))
        seen = Recurrence(weeks=len(recent) + 1) if most.kind == "new" else most
        findings.append(finding.model_copy(update={"recurrence": seen}))
    return report.model_copy(update={"findings": tuple(findings)})


def _recurrence(anomaly: Anomaly, cause: Cause | None, repaired: bool, times: list[_Earlier], week: Week) -> Recurrence:
    if not times:
        return Recurrence()
    last = max(times, key=lambda time: (time.week, bool(time.cause)))
    runs_on = any(time.week == week - 1 and not time.repaired and _runs_on(time.anomaly, anomaly) for time in times)
    same_cause = {time.week for time in times if _is_same(cause, time.cause)}
    return Recurrence(
        kind="recurring" if not runs_on else "repaired" if repaired else "continuing",
        count=len({time.week for time in times}) + 1,
        weeks=WEEKS,
        last_week=str(last.week),
        last_cause=last.cause.text if last.cause else None,
        anomaly_id=anomaly.id,
        same_cause=len(same_cause) + 1 if same_cause else None,
    )


def _symptom(anomaly: Anomaly) -> tuple[str, str]:
    return line_key(anomaly.line) if anomaly.line else "", family_of(anomaly.metric)


def _runs_on(old: Anomaly, new: Anomaly) -> bool:
    if "long_stop" in (old.rule, new.rule):  # only if it is one stop, which ran over the end of the week
        return old.began is not None and old.began == new.began
    if is_lasting(old) and is_lasting(new):
        return new.rule == "drift" or (new.start - old.end).days <= _WEEKEND_DAYS
    return (new.start - old.end).days <= 1


def _primary(finding: Finding) -> Cause | None:
    return next((cause for cause in finding.causes if cause.role == "primary"), None)


def _is_same(one: Cause | None, other: Cause | None) -> bool:
    """Only where they are written in nearly the same words. A shared category is not enough."""
    if not (one and other) or len({one.category, other.category} - {None}) > 1:
        return False
    ours, theirs = (set(pairwise(u for u in units(cause.text) if not u.isdigit())) for cause in (one, other))
    return one.text == other.text or 2 * len(ours & theirs) > _SAME_WORDS * (len(ours) + len(theirs))
