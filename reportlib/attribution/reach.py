"""Which notes are read for an event."""

from datetime import date, timedelta
from functools import lru_cache
from itertools import islice

from reportlib.attribution.days import days_named
from reportlib.attribution.events import Event
from reportlib.attribution.lexicon import fold
from reportlib.attribution.logbook import Logbook
from reportlib.report import ShiftNote

_DAYS_AROUND = 4  # further away, a note must name the event's day
_DAYS_BEFORE = 14
_DAYS_BEFORE_LASTING = 35  # a drift is noticed long after it began
_FEW_NOTES = 60  # a day; up to this, other lines' notes of the day are read even if they name no line


def earliest_day(event: Event) -> date:
    """The first day on which a note about this event can have been written."""
    return event.start - timedelta(_DAYS_BEFORE_LASTING if event.lasting else _DAYS_BEFORE)


def notes_in_reach(event: Event, logbook: Logbook) -> list[ShiftNote]:
    first, last = earliest_day(event), min(event.end + timedelta(7), logbook.last_day)
    notes = [note for line in (*event.lines, "") for note in logbook.between(first, last, line)]
    if not (event.lines and event.lasting):
        near = event.start - timedelta(_DAYS_AROUND), event.end + timedelta(_DAYS_AROUND)
        days = set(event.days)
        notes = [note for note in notes if near[0] <= note.date <= near[1] or days & _days_in(note.text, note.date)]
        others, most = logbook.between(event.start, event.end), _FEW_NOTES * len(event.days)
        if len(some := list(islice(others, most + 1))) <= most:
            notes += some
        elif not event.lines:
            notes += [note for note in (*some, *others) if _names_a_customer(note, event)]
    return list({note.id: note for note in notes}.values())


@lru_cache(maxsize=20_000)
def _days_in(text: str, written: date) -> frozenset[date]:
    return days_named(fold(text), written)


def _names_a_customer(note: ShiftNote, event: Event) -> bool:
    return any(name and fold(name) in fold(note.text) for a in event.anomalies for name in a.customers)
