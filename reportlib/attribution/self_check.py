"""How sure the ranker must be at this site: sure enough that invented anomalies seldom get a cause."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from reportlib.anomalies import detect
from reportlib.attribution.events import Event
from reportlib.attribution.invented import invent_events
from reportlib.attribution.logbook import Logbook
from reportlib.attribution.ranking import rank_events
from reportlib.attribution.weights import Weights, shipped_weights
from reportlib.metrics import Facts, build_facts
from reportlib.report import Anomaly
from reportlib.settings import Site
from reportlib.snapshot import Snapshot

LEAST_THRESHOLD = 0.5
UNCHECKED_THRESHOLD = 0.7  # for a site with too few notes for the check
_INVENTED = 67
_FEWEST_INVENTED = 34  # with fewer, even one cause is over 3%
_ALLOWED_SHARE = 0.03


@dataclass(frozen=True)
class SelfCheck:
    probabilities: list[float]  # of the best sentence for each invented anomaly, highest first

    @property
    def has_enough_notes(self) -> bool:
        return len(self.probabilities) >= _FEWEST_INVENTED

    @property
    def threshold(self) -> float:
        """A cause is stated only above this probability."""
        least = LEAST_THRESHOLD if self.has_enough_notes else UNCHECKED_THRESHOLD
        allowed = int(_ALLOWED_SHARE * len(self.probabilities))
        return max([least, *self.probabilities[allowed:]])

    @property
    def false_causes(self) -> int:
        return sum(probability > self.threshold for probability in self.probabilities)


def check_site(logbook: Logbook, facts: Facts, anomalies: Sequence[Anomaly], weights: Weights) -> SelfCheck:
    """Where none of the first few invented anomalies gets a cause, the rest are not needed."""
    events = invent_events(logbook, facts, anomalies, _INVENTED)
    found = _best_probabilities(events[:_FEWEST_INVENTED], logbook, weights)
    if max(found, default=0) > LEAST_THRESHOLD:
        found += _best_probabilities(events[_FEWEST_INVENTED:], logbook, weights)
    return SelfCheck(sorted(found, reverse=True))


def _best_probabilities(events: Sequence[Event], logbook: Logbook, weights: Weights) -> list[float]:
    rankings = rank_events(events, logbook, weights.text)
    return [sum(best.probability for best in islice(ranking.primary(weights), 1)) for ranking in rankings]


def describe_self_check(snapshot: Snapshot, site: Site) -> list[str]:
    """For `reportlib check`."""
    if "shift_logs" not in snapshot.tables:
        return []
    facts = build_facts(snapshot, site)
    check = check_site(Logbook(snapshot, site), facts, detect(snapshot, facts, site).anomalies, shipped_weights())
    count, rule = len(check.probabilities), f"Causes are stated above a confidence of {check.threshold:.2f}"
    if not check.has_enough_notes:
        why = f"{count} quiet shifts have notes, and a self-check needs {_FEWEST_INVENTED}"
        return [f"{rule}. That is stricter than usual: {why}."]
    return [f"{rule}. At that level, {check.false_causes} of {count} anomalies invented on quiet shifts got a cause."]
