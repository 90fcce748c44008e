"""From anomalies to findings: which anomalies belong together, and which sentence of the notes states their cause."""

from reportlib.attribution.events import Event, group_anomalies
from reportlib.attribution.injection import is_suspect
from reportlib.attribution.logbook import Logbook
from reportlib.attribution.ranking import Candidate, rank_notes, rank_sentences
from reportlib.attribution.recurrence import mark_recurrence
from reportlib.attribution.rules import attribute_by_rules
from reportlib.attribution.search import search_notes
from reportlib.attribution.self_check import describe_self_check
from reportlib.attribution.verify import Problem, complete, verify

__all__ = [
    "Candidate",
    "Event",
    "Logbook",
    "Problem",
    "attribute_by_rules",
    "complete",
    "describe_self_check",
    "group_anomalies",
    "is_suspect",
    "mark_recurrence",
    "rank_notes",
    "rank_sentences",
    "search_notes",
    "verify",
]
