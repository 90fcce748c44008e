"""The notes that the panel offers as evidence, each whole and with the sentence that matters marked."""

from dataclasses import dataclass
from datetime import timedelta
from functools import lru_cache

from reportlib.attribution import Event, Logbook, is_suspect, rank_notes, search_notes
from reportlib.report import Finding, ShiftNote
from reportlib.review.session import ReviewSession
from reportlib.snapshot import Snapshot

_RECENT = timedelta(weeks=2)


@dataclass(frozen=True)
class OfferedNote:
    note: ShiftNote
    quote: str = ""

    @property
    def parts(self) -> tuple[str, str, str]:
        """The text before the quote, the quote, and the text after it."""
        return self.note.text.partition(self.quote) if self.quote else (self.note.text, "", "")

    @property
    def is_suspect(self) -> bool:
        return is_suspect(self.note.text)


def cited_notes(session: ReviewSession, finding: Finding | None, ids: list[str]) -> dict[str, OfferedNote | None]:
    """By id. None for a note that is gone."""
    notes = session.report.notes
    notes = notes if set(ids) <= notes.keys() else notes | session.snapshot.shift_notes(ids)
    quotes = {offer.note.id: offer.quote for offer in reversed(own_notes(session, finding))}
    return {key: OfferedNote(notes[key], quotes.get(key, "")) if key in notes else None for key in ids}


def own_notes(session: ReviewSession, finding: Finding | None) -> list[OfferedNote]:
    """The finding's evidence, which may have been removed from the form, and its leads."""
    quoted = [*(e for cause in finding.causes[:1] for e in cause.evidence), *finding.leads] if finding else []
    notes = session.report.notes
    return [OfferedNote(notes[e.record_id], e.quote) for e in quoted if e.record_id in notes]


def likely_notes(session: ReviewSession, finding: Finding) -> list[OfferedNote]:
    """The finding's own notes, and then the others as the rules rank them."""
    own = own_notes(session, finding)
    others = _ranked(session, session.snapshot, finding)
    return [*own, *(offer for offer in others if all(offer.note != each.note for each in own))]


@lru_cache(maxsize=1)  # the list is drawn again at each keystroke
def _ranked(session: ReviewSession, snapshot: Snapshot, finding: Finding) -> list[OfferedNote]:
    event = Event(tuple(session.report.anomalies_of(finding)))
    return [OfferedNote(c.note, c.quote) for c in rank_notes(event, Logbook(snapshot, session.project.site))]


def found_notes(session: ReviewSession, keywords: str, all_weeks: bool) -> list[OfferedNote]:
    snapshot, first = session.snapshot, None if all_weeks else session.report.start - _RECENT
    notes = [*snapshot.shift_notes([keywords]).values(), *search_notes(snapshot, keywords, first=first)]
    return list(map(OfferedNote, dict.fromkeys(notes)))
