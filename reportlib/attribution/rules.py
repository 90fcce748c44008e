"""Causes without a model. A wrong cause is worse than none, so each doubt ends in "insufficient evidence"."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Literal

from reportlib.attribution.events import Event, group_anomalies, may_share_a_cause
from reportlib.attribution.logbook import Logbook
from reportlib.attribution.ranking import Candidate, Ranking, rank_events
from reportlib.attribution.self_check import threshold_for
from reportlib.attribution.verify import MOST_LEADS, complete, holds_clause
from reportlib.attribution.weights import Weights, shipped_weights
from reportlib.metrics import Facts
from reportlib.report import Anomaly, Attribution, Cause, Finding
from reportlib.settings import Site
from reportlib.snapshot import Snapshot

_AHEAD = 1.5  # times the probability of the next sentence
_LEAST_SECONDARY = 0.5
_LEAST_LEAD = 0.004
_LEAST_LEAD_BESIDE_A_CAUSE = 0.03
_LEAST_CONTESTED_LEAD = 0.2  # a sentence that is another finding's cause


@dataclass
class _Answer:
    """One event, or several that one sentence explains."""

    events: list[Event]
    candidates: list[Candidate]  # best first
    causes: list[Candidate] = field(default_factory=list)  # the primary one first

    @property
    def probability(self) -> float:
        return self.candidates[0].probability if self.candidates else 0

    @property
    def is_clear(self) -> bool:
        """The best sentence is more likely than not, or far ahead of the next."""
        return self.probability > 0.5 or all(self.probability > _AHEAD * c.probability for c in self.candidates[1:])


def attribute_by_rules(
    snapshot: Snapshot, facts: Facts, anomalies: Sequence[Anomaly], site: Site, weights: Weights | None = None
) -> Attribution:
    logbook, weights = Logbook(snapshot, site), weights or shipped_weights()
    events = group_anomalies(anomalies, facts)
    ranked = [(_unexplained(ranking, weights), ranking) for ranking in rank_events(events, logbook, weights.text)]
    threshold = threshold_for((answer.probability for answer, _ in ranked), logbook, facts, weights)

    answers: list[_Answer] = []
    for answer, ranking in sorted(ranked, key=lambda pair: -pair[0].probability):
        if answer.probability > threshold and answer.is_clear:
            best = answer.candidates[0]
            owner = next((other for other in answers if any(map(best.overlaps, other.causes))), None)
            if owner is None:
                answer.causes = [best, *_secondary(ranking, best, weights)]
            elif best.overlaps(owner.causes[0]) and _is_shared(ranking.event, owner.events):
                owner.events.append(ranking.event)
                continue
        answers.append(answer)
    stated = [cause for answer in answers for cause in answer.causes]
    findings = [_finding(answer, stated) for answer in answers]
    return Attribution(findings=complete(findings, anomalies), suspect_notes=logbook.suspects())


def _unexplained(ranking: Ranking, weights: Weights) -> _Answer:
    best = islice(ranking.primary(weights), 3 * MOST_LEADS)
    quotable = [c for c in best if not c.is_search and holds_clause(c.quote, c.quote)]
    return _Answer([ranking.event], sorted(quotable, key=lambda candidate: -candidate.probability))


def _secondary(ranking: Ranking, primary: Candidate, weights: Weights) -> list[Candidate]:
    best = islice(ranking.secondary(weights), 1)
    return [c for c in best if c.probability > _LEAST_SECONDARY and not (c.is_search or c.overlaps(primary))]


def _is_shared(event: Event, others: list[Event]) -> bool:
    """A sentence explains one event, unless the events happened together."""
    return any(may_share_a_cause(a, b) for other in others for a in event.anomalies for b in other.anomalies)


def _finding(answer: _Answer, stated: list[Candidate]) -> Finding:
    least = _LEAST_LEAD_BESIDE_A_CAUSE if answer.causes else _LEAST_LEAD
    leads = [c for c in answer.candidates if c.probability >= least and not any(map(c.overlaps, answer.causes))]
    leads = [c for c in leads if c.probability >= _LEAST_CONTESTED_LEAD or not any(map(c.overlaps, stated))]
    return Finding(
        anomaly_ids=tuple(key for event in answer.events for key in event.ids),
        status="explained" if answer.causes else "insufficient_evidence",
        causes=tuple(_cause(c, "secondary" if number else "primary") for number, c in enumerate(answer.causes)),
        leads=tuple(lead.evidence for lead in leads[:MOST_LEADS]),
    )


def _cause(candidate: Candidate, role: Literal["primary", "secondary"]) -> Cause:
    return Cause(role=role, category=candidate.category, text=candidate.quote, evidence=(candidate.evidence,))
