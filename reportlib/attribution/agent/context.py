"""What the model is shown of the anomalies and the notes."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from reportlib import llm
from reportlib.attribution import Candidate, Event, Logbook, is_suspect, rank_sentences
from reportlib.attribution.injection import without_injections
from reportlib.attribution.lexicon import fold
from reportlib.attribution.reading import usable_clauses
from reportlib.attribution.sentences import split_sentences
from reportlib.report import Anomaly, ShiftNote

SENTENCES_PER_GROUP = 12
_WITH_NEIGHBOURS = 3  # the best ones come with the sentences beside them, which may name the line or the day
_MOST_OWN_NOTES = 12  # a stop of sixty lines, or a shift of chat messages, has more; the best are sent
_LONGEST_NOTE = 1500  # characters; a pasted document must not use up the budget
_ANOMALY_FIELDS = {"id", "metric", "line", "start", "end", "rule", "shifts", "reason", "products", "customers"}


@dataclass
class Context:
    """It remembers which notes it has shown, since only those may be cited."""

    logbook: Logbook
    masker: llm.Masker
    shown: set[str] = field(default_factory=set)
    probabilities: dict[str, float] = field(default_factory=dict)  # that a note states a cause that is being sought

    def opening(self, events: Sequence[Event]) -> str:
        """The first message: each event's own shifts whole, then the best sentences from elsewhere, once each."""
        self.shown.clear()
        self.probabilities.clear()
        ranked = [rank_sentences(event, self.logbook) for event in events]
        for candidate in (candidate for candidates in ranked for candidate in candidates):
            key = candidate.note.id
            self.probabilities[key] = max(candidate.probability, self.probabilities.get(key, 0))
        own = [self._own_notes(event) for event in events]
        whole = {note.id for notes in own for note in notes}
        sent: set[tuple[str, int]] = set()

        week = self.logbook.snapshot.week
        parts = [f"The week is {week.first_day} to {week.last_day}."]
        for event, notes, candidates in zip(events, own, ranked, strict=True):
            elsewhere = [candidate for candidate in candidates if candidate.note.id not in whole]
            new = [note for note in notes if note.id not in self.shown]
            group = {"anomalies": [_described(anomaly) for anomaly in event.anomalies]}
            listed = self.show([*new, *_excerpts(elsewhere[:SENTENCES_PER_GROUP], sent)])
            parts.append(f"{llm.json_lines([self.masker.mask(group)])}\n{listed}")
        return "\n\n".join(parts)

    def show(self, notes: Sequence[ShiftNote]) -> str:
        """Prompt injections are left out."""
        usable = [note for note in notes if usable_clauses(note.text)]
        self.shown.update(note.id for note in usable)
        return llm.untrusted(map(self._record, usable))

    def _own_notes(self, event: Event) -> list[ShiftNote]:
        if event.lasting:
            return []
        notes = [note for line in event.lines for note in self.logbook.between(event.start, event.end, line)]
        on_shift = {
            note.id: note
            for note in notes
            if note.line in ("", *event.lines)
            and (note.shift in event.shifts or not event.shifts or self.logbook.shift_number(note.shift) is None)
        }
        return sorted(on_shift.values(), key=lambda note: -self.probabilities.get(note.id, 0))[:_MOST_OWN_NOTES]

    def _record(self, note: ShiftNote) -> dict[str, str]:
        fields = note.model_dump(mode="json", exclude={"id"}) | {"text": without_injections(note.text)}
        record = self.masker.mask({"record_id": note.id} | fields)
        # Cut after masking, since half a phone number would escape the mask.
        return {name: value[:_LONGEST_NOTE] for name, value in record.items() if value}


def _excerpts(candidates: list[Candidate], sent: set[tuple[str, int]]) -> list[ShiftNote]:
    """The candidates' notes, cut down to those sentences that were not sent before. It adds them to `sent`."""
    wanted: dict[ShiftNote, set[int]] = defaultdict(set)
    for place, candidate in enumerate(candidates):
        near = 1 if place < _WITH_NEIGHBOURS else 0
        usable = {clause.sentence for clause in usable_clauses(candidate.note.text)}
        wanted[candidate.note] |= usable.intersection(range(candidate.sentence - near, candidate.sentence + near + 1))
    excerpts = []
    for note, numbers in wanted.items():
        new = {number for number in numbers if (note.id, number) not in sent}
        sent.update((note.id, number) for number in new)
        sentences, text = split_sentences(fold(note.text)), ""
        for first, last in _runs(sorted(new)):
            before, after = ("[…]" * bool(cut) for cut in (first and not text, last + 1 < len(sentences)))
            text += before + note.text[sentences[first][0] : sentences[last][1]] + after
        if text:
            excerpts.append(note.model_copy(update={"text": note.text if len(new) == len(sentences) else text}))
    return excerpts


def _runs(numbers: list[int]) -> list[tuple[int, int]]:
    """The first and last of each run of consecutive numbers."""
    firsts, lasts = ([n for n in numbers if n + step not in numbers] for step in (-1, 1))
    return list(zip(firsts, lasts, strict=True))


def _described(anomaly: Anomaly) -> dict[str, Any]:
    figures = {"observed": anomaly.observed, "expected": anomaly.expected}
    instants = {"stop_began": anomaly.began, "stop_ended": anomaly.ended}
    withheld = {"reason"} if is_suspect(anomaly.reason or "") else set()  # people type a stop's reason too
    return (
        anomaly.model_dump(mode="json", include=_ANOMALY_FIELDS - withheld, exclude_defaults=True)
        | {name: round(figure, 4) for name, figure in figures.items() if figure is not None}
        | {name: f"{instant:%Y-%m-%d %H:%M}" for name, instant in instants.items() if instant}
    )
