"""Causes without a model. A wrong cause is worse than none, so each doubt ends in "insufficient evidence"."""

from collections.abc import Sequence
from typing import Literal

from reportlib.attribution import figures
from reportlib.attribution.events import Event, group_anomalies
from reportlib.attribution.logbook import Logbook
from reportlib.attribution.ranking import Candidate, rank_notes
from reportlib.attribution.verify import MOST_LEADS, complete, holds_clause, verify
from reportlib.metrics import Facts
from reportlib.report import Anomaly, Attribution, Cause, Finding
from reportlib.settings import Site
from reportlib.snapshot import Snapshot

_LEAST_FIT = 5.0
_LEAST_EXPLANATION = 1.5
_LEAST_SCORE = 7.5
_MARGIN = 1.0  # by which the best account must beat a rival that tells another story
_LEAST_LEAD = 3.0


def attribute_by_rules(snapshot: Snapshot, facts: Facts, anomalies: Sequence[Anomaly], site: Site) -> Attribution:
    logbook = Logbook(snapshot, site)
    findings = [_finding(event, logbook) for event in group_anomalies(anomalies, facts)]
    return Attribution(findings=complete(_joined(findings), anomalies), suspect_notes=logbook.suspects())


def _finding(event: Event, logbook: Logbook) -> Finding:
    ranked = [c for c in rank_notes(event, logbook) if c.score >= _LEAST_LEAD and holds_clause(c.note.text, c.quote)]
    chosen = _choose(event, ranked)
    causes = tuple(_cause(c, "secondary" if number else "primary") for number, c in enumerate(chosen))
    leads = [c.evidence for c in ranked if c not in chosen and (not chosen or c.fit >= _LEAST_FIT)]
    status: Literal["explained", "insufficient_evidence"] = "explained" if causes else "insufficient_evidence"
    finding = Finding(anomaly_ids=event.ids, status=status, causes=causes, leads=tuple(leads[:MOST_LEADS]))
    if verify([finding], event.anomalies, logbook):
        return Finding(anomaly_ids=event.ids, status="insufficient_evidence")
    return finding


def _cause(candidate: Candidate, role: Literal["primary", "secondary"]) -> Cause:
    account = candidate.account
    return Cause(role=role, category=account.category, text=account.phrase, evidence=(candidate.evidence,))


def _choose(event: Event, ranked: list[Candidate]) -> list[Candidate]:
    """The primary cause and then any secondary ones, or nothing."""
    about = [c for c in ranked if c.fit >= _LEAST_FIT]
    standing = [c for c in about if not any(_takes_back(later, c) for later in about)]
    able = [c for c in standing if c.account.explanation >= _LEAST_EXPLANATION and c.score >= _LEAST_SCORE]
    if not able:
        return []
    primary = next((c for c in able if not any(_is_lesser(c, other) for other in able)), able[0])
    others = [c for c in able if c is not primary]
    secondary = [c for c in others if _is_lesser(c, primary) and c.symptom >= 2.5 and c.place >= 2 and c.time >= 1.5]
    rivals = [c for c in others if c not in secondary and c.account.category != primary.account.category]
    if rivals and primary.score - rivals[0].score < _MARGIN:
        return []
    return [primary, *secondary[:2]]


def _takes_back(later: Candidate, earlier: Candidate) -> bool:
    """A correction, which voids what was said before it even if it has no cause to offer instead."""
    return (
        "retraction" in later.account.marks
        and (later.note.date, later.note.id) > (earlier.note.date, earlier.note.id)
        and later.score >= earlier.score - 3
    )


def _is_lesser(one: Candidate, other: Candidate) -> bool:
    """Both tell of a loss of their own, and the first one's is the smaller."""
    mine, theirs = one.account, other.account
    if mine.durations and theirs.durations:
        return one.size > 0 and other.size > 0 and max(mine.durations) < 0.8 * max(theirs.durations)
    if "lesser" in mine.marks and "major" not in mine.marks:
        return "major" in theirs.marks or ("lesser" not in theirs.marks and other.score > one.score - 2)
    if (counts := figures.counts(mine.folded)) and (larger := figures.counts(theirs.folded)):
        return min(one.symptom, other.symptom) >= 2.5 and 10 <= max(counts) < 0.7 * max(larger)
    return False


def _joined(findings: list[Finding]) -> list[Finding]:
    """Events that one account explains are one finding, such as a utility's failure on several lines."""
    joined: dict[object, Finding] = {}
    for finding in findings:
        source = finding.causes[0].evidence[0] if finding.causes else finding.id
        if first := joined.get(source):
            causes = tuple(dict.fromkeys(first.causes + finding.causes))
            finding = first.model_copy(
                update={"anomaly_ids": first.anomaly_ids + finding.anomaly_ids, "causes": causes}
            )
        joined[source] = finding
    return list(joined.values())
