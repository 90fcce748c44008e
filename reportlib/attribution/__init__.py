"""From anomalies to findings: which have one source, which notes explain them, and whether that can be believed."""

from reportlib.attribution.events import Event, group_anomalies
from reportlib.attribution.logbook import Logbook
from reportlib.attribution.ranking import Candidate, rank_notes
from reportlib.attribution.recurrence import mark_recurrence
from reportlib.attribution.rules import attribute_by_rules
from reportlib.attribution.search import search_notes
from reportlib.attribution.suspect import is_suspect
from reportlib.attribution.verify import Problem, complete, verify

__all__ = [
    "Candidate",
    "Event",
    "Logbook",
    "Problem",
    "attribute_by_rules",
    "complete",
    "group_anomalies",
    "is_suspect",
    "mark_recurrence",
    "rank_notes",
    "search_notes",
    "verify",
]
