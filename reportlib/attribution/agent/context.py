"""What the model is shown of the anomalies and the notes."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from reportlib import llm
from reportlib.attribution import Event, Logbook, is_suspect, rank_notes
from reportlib.report import Anomaly, ShiftNote

NOTES_PER_GROUP = 20
_LONGEST_NOTE = 1000  # characters; a pasted document must not use up the budget
_ANOMALY_FIELDS = {"id", "metric", "line", "start", "end", "rule", "shifts", "reason", "products", "customers"}


@dataclass
class Context:
    """It remembers which notes it has shown, since only those may be cited."""

    logbook: Logbook
    masker: llm.Masker
    shown: set[str] = field(default_factory=set)

    def opening(self, events: Sequence[Event]) -> str:
        """The first message of a new conversation."""
        self.shown.clear()
        week = self.logbook.snapshot.week
        parts = [f"The week is {week.monday} to {week.sunday}."]
        for event in events:
            likeliest = [candidate.note for candidate in rank_notes(event, self.logbook)[:NOTES_PER_GROUP]]
            group = {"anomalies": [_described(anomaly) for anomaly in event.anomalies]}
            parts.append(f"{llm.json_lines([self.masker.mask(group)])}\n{self.show(likeliest)}")
        return "\n\n".join(parts)

    def show(self, notes: Sequence[ShiftNote]) -> str:
        self.shown.update(note.id for note in notes)
        return llm.untrusted(map(self._record, notes))

    def _record(self, note: ShiftNote) -> dict[str, str]:
        record = self.masker.mask({"record_id": note.id} | note.model_dump(mode="json", exclude={"id"}))
        # Cut after masking, since half a phone number would escape the mask.
        return {name: value[:_LONGEST_NOTE] for name, value in record.items() if value}


def _described(anomaly: Anomaly) -> dict[str, Any]:
    figures = {"observed": anomaly.observed, "expected": anomaly.expected}
    instants = {"stop_began": anomaly.began, "stop_ended": anomaly.ended}
    withheld = {"reason"} if is_suspect(anomaly.reason or "") else set()  # people type a stop's reason too
    return (
        anomaly.model_dump(mode="json", include=_ANOMALY_FIELDS - withheld, exclude_defaults=True)
        | {name: round(figure, 4) for name, figure in figures.items() if figure is not None}
        | {name: f"{instant:%Y-%m-%d %H:%M}" for name, instant in instants.items() if instant}
    )
