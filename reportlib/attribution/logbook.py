"""One snapshot's notes, each read at most once and only when an event needs it."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import cached_property
from itertools import groupby

import pandas as pd

from reportlib.attribution.account import Account
from reportlib.attribution.events import family_of
from reportlib.attribution.figures import durations
from reportlib.attribution.lexicon import Lexicon, fold, lexicon
from reportlib.attribution.lines import LineNames
from reportlib.attribution.reading import Clause, read_clauses
from reportlib.attribution.suspect import dictates, is_suspect
from reportlib.report import ShiftNote
from reportlib.settings import Site
from reportlib.snapshot import Snapshot
from reportlib.sources import line_key
from reportlib.week import Week

_NOTABLE_MINUTES = 15
_NARRATIVE = {"because", "therefore", "conclusion", "retraction", "contrast", "dismissal", "unknown", "guess", "onset"}
_NARRATIVE |= {"gradual", "harmless", "lesser", "major", "remedy"}


@dataclass
class _Day:
    notes: list[ShiftNote] = field(default_factory=list)
    by_line: dict[str, list[ShiftNote]] = field(default_factory=lambda: defaultdict(list))  # filed under or naming it


class Logbook:
    def __init__(self, snapshot: Snapshot, site: Site) -> None:
        self.snapshot, self.site = snapshot, site
        self._days: dict[date, _Day] = {}
        self._seen: dict[str, ShiftNote] = {}
        self._accounts: dict[str, list[Account]] = {}

    def get(self, record_id: str) -> ShiftNote | None:
        return self._seen.get(record_id) or self.snapshot.shift_notes([record_id]).get(record_id)

    def suspects(self) -> tuple[ShiftNote, ...]:
        """The suspect notes of the week and of its last handover."""
        week = self.snapshot.week
        return tuple(note for note in self.between(week.monday, (week + 1).monday) if is_suspect(note.text))

    def between(self, first: date, last: date, line: str | None = None) -> Iterator[ShiftNote]:
        """The notes of these days. With a line, those filed under it or naming it; with "", the factory's own."""
        for offset in range((last - first).days + 1):
            day = self._day(first + timedelta(offset))
            yield from day.notes if line is None else self._by_line(day).get(line and line_key(line), ())

    def accounts(self, note: ShiftNote) -> list[Account]:
        """What a note tells. One that gives orders, or dictates a cause, tells nothing."""
        if note.id not in self._accounts:
            clauses = [] if is_suspect(note.text) or dictates(note.text) else read_clauses(note.text, self._lexicon)
            written = (note.date, self.shift_number(note.shift) or 0)
            self._accounts[note.id] = [
                Account(note, written, part, self._lines.named_in(fold(note.text[part[0].start : part[-1].end])))
                for part in self._topics(note, clauses)
            ]
        return self._accounts[note.id]

    def shift_number(self, shift: str) -> int | None:
        """A shift's place in the production day."""
        shifts, opening = self.site.shifts, self.site.day_start
        order = sorted(shifts, key=lambda name: (shifts[name] < opening, shifts[name]))
        return order.index(shift) if shift in shifts else None

    def _topics(self, note: ShiftNote, clauses: list[Clause]) -> list[list[Clause]]:
        """Sentences run on as one account until one turns to another line, or to or from a trifle.

        A note with no symptom and no reasoning is a list, and each of its sentences stands alone.
        """
        topics: list[list[Clause]] = []
        lines, was_trifle = frozenset[str](), False
        narrative = any(clause.symptoms or clause.marks & _NARRATIVE for clause in clauses)
        narrative = narrative or max(durations(fold(note.text)), default=0) >= _NOTABLE_MINUTES
        for _, grouped in groupby(clauses, lambda clause: clause.sentence):
            sentence = list(grouped)
            folded = fold(note.text[sentence[0].start : sentence[-1].end])
            named, trifle = self._lines.named_in(folded), _is_trifle(sentence, folded)
            if not (topics and narrative) or trifle or was_trifle or (named and lines and not named & lines):
                topics.append([])
                lines = frozenset()
            topics[-1] += sentence
            lines, was_trifle = lines | named, trifle
        return topics

    def _day(self, day: date) -> _Day:
        if day not in self._days:
            week = Week.of(day)  # one slice of the table serves seven days
            self._days |= {each: _Day() for each in week.days}
            rows = self._table[self._table["date"].between(pd.Timestamp(week.monday), pd.Timestamp(week.sunday))]
            columns = [rows[name].tolist() for name in ("id", "shift", "line", "text")]
            for written, key, shift, line, text in zip(
                rows["date"].to_numpy("datetime64[D]").tolist(), *columns, strict=True
            ):
                self._seen[key] = ShiftNote(id=key, date=written, shift=shift, line=line, text=text)
                self._days[written].notes.append(self._seen[key])
        return self._days[day]

    def _by_line(self, day: _Day) -> dict[str, list[ShiftNote]]:
        if not day.by_line:
            for note in day.notes:
                for key in {note.line and line_key(note.line), *self._lines.named_in(fold(note.text))}:
                    day.by_line[key].append(note)
        return day.by_line

    @cached_property
    def _table(self) -> pd.DataFrame:
        return self.snapshot.tables.get("shift_logs", pd.DataFrame(columns=list(ShiftNote.model_fields)))

    @cached_property
    def _lines(self) -> LineNames:
        return line_names(self.snapshot, self.site)

    @cached_property
    def _lexicon(self) -> Lexicon:
        words = self.site.vocabulary
        own = [(word, f"fault.{category}") for category, terms in words.causes.items() for word in terms]
        own += [(word, f"symptom.{family_of(key)}") for key, terms in words.symptoms.items() for word in terms]
        own += [(word, "ordinary") for word in words.ordinary]
        for key, metric in self.site.metrics.items():
            own.append((metric.label, f"{'wanted' if metric.good == 'up' else 'unwanted'}.{key}"))
        return lexicon(tuple(own))


def line_names(snapshot: Snapshot, site: Site | None) -> LineNames:
    columns = [table["line"].astype("category") for table in snapshot.tables.values() if "line" in table]
    lines = sorted({line for column in columns for line in column.cat.categories})
    return LineNames(lines, site.vocabulary.lines if site else {})


def _is_trifle(sentence: list[Clause], folded: str) -> bool:
    marks = {mark for clause in sentence for mark in clause.marks}
    return (
        "minor" in marks and not marks & {"large", "gradual"} and max(durations(folded), default=0) < _NOTABLE_MINUTES
    )
