"""Causes without a model. A wrong cause is worse than none, so each doubt ends in "insufficient evidence"."""

from collections.abc import Sequence
from typing import Literal

from reportlib.attribution import statement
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
_LEAST_SCORE = 7.8
_MARGIN = 1.0  # by which the best account must beat a rival that tells another story
_LEAST_LEAD = 4.5
_LONG_NOTE = 24


def attribute_by_rules(snapshot: Snapshot, facts: Facts, anomalies: Sequence[Anomaly], site: Site) -> Attribution:
    logbook = Logbook(snapshot, site)
    findings = [_finding(event, logbook) for event in group_anomalies(anomalies, facts)]
    return Attribution(findings=complete(_joined(findings), anomalies), suspect_notes=logbook.suspects())


def _finding(event: Event, logbook: Logbook) -> Finding:
    ranked = [c for c in rank_notes(event, logbook) if c.score >= _LEAST_LEAD and holds_clause(c.note.text, c.quote)]
    chosen = _choose(event, ranked)
    causes = tuple(_cause(c, "secondary" if number else "primary") for number, c in enumerate(chosen))
    leads = [c.evidence for c in ranked if c not in chosen and _is_worth_reading(c, chosen)]
    status: Literal["explained", "insufficient_evidence"] = "explained" if causes else "insufficient_evidence"
    finding = Finding(anomaly_ids=event.ids, status=status, causes=causes, leads=tuple(leads[:MOST_LEADS]))
    if verify([finding], event.anomalies, logbook):
        return Finding(anomaly_ids=event.ids, status="insufficient_evidence")
    return finding


def _is_worth_reading(candidate: Candidate, chosen: list[Candidate]) -> bool:
    if chosen:
        tied = candidate.fit >= _LEAST_FIT and candidate.symptom + candidate.size + candidate.link >= 2
        return tied and not _takes_back(chosen[0], candidate)
    # A long note on the right shift may say it all in words that the lexicon lacks.
    telling = candidate.account.explanation or candidate.account.length >= _LONG_NOTE
    return bool(telling or max(candidate.symptom, candidate.size) > 0)


def _cause(candidate: Candidate, role: Literal["primary", "secondary"]) -> Cause:
    category, text = statement.category(candidate.account), statement.phrase(candidate.account)
    return Cause(role=role, category=category, text=text, evidence=(candidate.evidence,))


def _choose(event: Event, ranked: list[Candidate]) -> list[Candidate]:
    """The primary cause and then any secondary ones, or nothing."""
    about = [c for c in ranked if c.fit >= _LEAST_FIT or (c.link and c.account.corrects and c.fit >= _LEAST_FIT - 1)]
    standing = [c for c in about if not any(_takes_back(later, c) for later in about)]
    able = [c for c in standing if _is_able(c) and (event.lines or c.account.symptoms & event.families)]
    main = [c for c in able if not _is_a_part(c) and not any(_is_lesser(c, other) for other in able)]
    if not main:
        return []
    primary, *rivals = (c for c in main if main[0].score - c.score < _MARGIN)
    if foretold := [c for c in (primary, *rivals) if c.link >= 2 and c.note.date < event.start]:
        primary = foretold[0]  # the others tell the same story from the day on which it struck
    elif len({statement.category(c.account) for c in (primary, *rivals)}) > 1:
        return []
    further = [c for c in standing if c is not primary and _is_secondary(c, primary)]
    return [primary, *further[:2]]


def _is_able(candidate: Candidate) -> bool:
    """It names a cause, and no strength of wording makes up for the wrong day or the wrong line."""
    in_time = candidate.time >= 0 or (candidate.link >= 2 and bool(candidate.account.marks & {"onset", "plan"}))
    in_place = candidate.place > 0 or (candidate.place == 0 and candidate.symptom + candidate.size >= 2.5)
    # Small troubles come on every shift. One that is not tied to the loss must be argued well to count.
    tied = candidate.symptom >= 1.5 or candidate.size > 0 or candidate.link > 0 or "gradual" in candidate.account.marks
    explains = candidate.account.explanation >= (_LEAST_EXPLANATION if tied else 2 * _LEAST_EXPLANATION)
    return in_time and in_place and explains and candidate.score >= _LEAST_SCORE


def _is_a_part(candidate: Candidate) -> bool:
    """It owns to a small part of the loss, so the main cause is elsewhere, written down or not."""
    return candidate.account.part == "lesser" and candidate.size < 3


def _is_secondary(candidate: Candidate, primary: Candidate) -> bool:
    there = candidate.place >= 2 and candidate.time >= 1.5 and candidate.symptom >= 1
    return there and candidate.account.explanation >= 2 and _is_lesser(candidate, primary)


def _takes_back(later: Candidate, earlier: Candidate) -> bool:
    """A correction, which voids what was said before it even if it has no cause to offer instead."""
    mine, theirs = later.account, earlier.account
    if mine.written == theirs.written:
        corrects = "retraction" in mine.marks - theirs.marks
    else:
        corrects = mine.written > theirs.written and ("retraction" in mine.marks or (mine.corrects and later.link > 0))
    return corrects and not _is_lesser(later, earlier) and (later.link > 0 or later.fit >= earlier.fit - 4)


def _is_lesser(one: Candidate, other: Candidate) -> bool:
    """Both tell of a loss of their own, and the first one's is the smaller."""
    mine, theirs = one.account, other.account
    if mine.part == "lesser":
        return theirs.part != "lesser"
    if mine.durations and theirs.durations and 0 < one.size <= other.size:
        return max(mine.durations) < 0.8 * max(theirs.durations)
    if mine.counts and theirs.counts:
        return min(one.symptom, other.symptom) >= 2.5 and 10 <= max(mine.counts) < 0.7 * max(theirs.counts)
    return False


def _joined(findings: list[Finding]) -> list[Finding]:
    """Events that one account explains are one finding, such as a utility's failure on several lines."""
    joined: dict[object, Finding] = {}
    for finding in findings:
        source = finding.causes[0].evidence[0] if finding.causes else finding.id
        if first := joined.get(source):
            causes = tuple(dict.fromkeys(first.causes + finding.causes))
            ids = first.anomaly_ids + finding.anomaly_ids
            finding = first.model_copy(update={"anomaly_ids": ids, "causes": causes})
        joined[source] = finding
    return list(joined.values())
