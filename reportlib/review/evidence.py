"""Picking evidence: the notes that a cause cites, and a search for others."""

from collections.abc import Sequence
from datetime import timedelta
from functools import partial

import ipywidgets as widgets

from reportlib.attribution import Event, Logbook, is_suspect, rank_notes, search_notes
from reportlib.i18n import Language, catalog
from reportlib.report import Finding, ShiftNote
from reportlib.review.controls import Fields, Widget, button, column, fill, markup, row, styled, text
from reportlib.review.session import ReviewSession

say = catalog(__file__)

_PAGE = 5
_RECENT = timedelta(weeks=2)


def note_row(note: ShiftNote, language: Language, action: Widget = None, classes: str = "") -> Widget:
    """A suspect note is marked as one, and cannot be cited."""
    suspect = is_suspect(note.text)
    where = " · ".join(filter(None, [note.id, str(note.date), note.shift, note.line or say(language, "whole_factory")]))
    body = markup(
        '<div class="rl-muted">{} <b class="rl-alarm">{}</b></div><div class="rl-verbatim">{}</div>',
        where,
        say(language, "suspect") if suspect else "",
        note.text,
        classes="grow",
    )
    return row(body, None if suspect else action, classes=f"note {classes} {'suspect' if suspect else ''}")


class EvidencePicker:
    def __init__(self, session: ReviewSession, fields: Fields, finding: Finding | None) -> None:
        self._session, self._fields, self._language = session, fields, session.report.language
        self._likely = self._likely_notes(finding) if finding else []
        self._cited, self._results = column(), column(classes="results")
        self._keywords = styled(widgets.Text(placeholder=fields.say("search_hint")), "input grow search")
        self._all_weeks = styled(widgets.Checkbox(description=fields.say("all_weeks"), indent=False), "tick")
        for control in (self._keywords, self._all_weeks):
            control.observe(lambda _: self._draw(), "value")
        self.widget = column(
            text(fields.say("field_evidence"), "label"),
            self._cited,
            row(self._keywords, self._all_weeks),
            self._results,
        )
        self._draw()

    def _likely_notes(self, finding: Finding) -> list[ShiftNote]:
        session = self._session
        event = Event(tuple(session.report.anomalies_of(finding)))
        ranked = [candidate.note for candidate in rank_notes(event, Logbook(session.snapshot, session.project.site))]
        leads = [
            session.report.notes[lead.record_id] for lead in finding.leads if lead.record_id in session.report.notes
        ]
        return list({note.id: note for note in (*leads, *ranked)}.values())

    def _found(self) -> Sequence[ShiftNote]:
        if not (keywords := self._keywords.value.strip()):
            return self._likely
        snapshot = self._session.snapshot
        first = None if self._all_weeks.value else self._session.report.start - _RECENT
        return [*snapshot.shift_notes([keywords]).values(), *search_notes(snapshot, keywords, first=first)]

    def _draw(self, most: int = _PAGE) -> None:
        cited: list[str] = self._fields.values["evidence"]
        notes = self._session.snapshot.shift_notes(cited)
        rows = []
        for key in cited:
            remove = button(self._fields.say("remove"), partial(self._cite, [k for k in cited if k != key]))
            usable = key in notes and not is_suspect(notes[key].text)
            rows.append(note_row(notes[key], self._language, remove, "cited") if usable else row(text(key), remove))
        fill(self._cited, rows or [text(self._fields.say("no_evidence"), "muted")])

        found = [note for note in self._found() if note.id not in cited]
        heading = ("matches" if self._keywords.value.strip() else "likely") if found else "no_match"
        rows = [text(self._fields.say(heading), "muted")] if found or self._keywords.value else []
        for note in found[:most]:
            cite = button(self._fields.say("cite"), partial(self._cite, [*cited, note.id]))
            rows.append(note_row(note, self._language, cite))
        if len(found) > most:
            rows.append(button(self._fields.say("more"), partial(self._draw, most + 2 * _PAGE), "link"))
        fill(self._results, rows)

    def _cite(self, ids: list[str]) -> None:
        self._fields.set("evidence", ids)
        self._draw()
