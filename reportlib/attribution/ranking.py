"""For each event, the sentences that may state its cause, each with its probability."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np

from reportlib.attribution.clause_table import ClauseTable, Ints
from reportlib.attribution.clues import Clues
from reportlib.attribution.columns import Block
from reportlib.attribution.events import Event
from reportlib.attribution.logbook import Logbook
from reportlib.attribution.reach import notes_in_reach
from reportlib.attribution.text_model import CATEGORIES, Floats, TextModel
from reportlib.attribution.weights import LinearModel, Weights, shipped_weights
from reportlib.report import Category, Evidence, ShiftNote

SHORTLIST = 25  # clauses
_SURE_CATEGORY = 0.8
_SITE_WORD_ODDS = 3  # for a word under `vocabulary.causes`, which no labelled plant has
_SMALL_SHARE_ODDS = 0.05  # enough for a lead, and far too little for a cause
_SEARCH, _MAY_EXPLAIN = 0.5, 0.2  # of the text model


@dataclass(frozen=True)
class Candidate:
    note: ShiftNote
    quote: str  # a sentence of the note, or a part of a very long one
    sentence: int  # its number in the note
    rows: range  # its clauses, in the table
    probability: float  # that it states the event's cause
    category: Category | None  # None unless it is sure
    is_search: bool  # it only tells of looking for the cause, or of ruling one out

    @property
    def evidence(self) -> Evidence:
        return Evidence(record_id=self.note.id, quote=self.quote)

    def overlaps(self, other: "Candidate") -> bool:
        return self.rows.start < other.rows.stop and other.rows.start < self.rows.stop


@dataclass(frozen=True, eq=False)
class Ranking:
    event: Event
    table: ClauseTable
    rows: Ints  # the clauses that were read for it
    blocks: list[Block]  # their clues

    @property
    def names(self) -> list[str]:
        return [name for block in self.blocks for name in block.names]

    def clues(self, clauses: Ints) -> Floats:
        """A row for each of these places in `rows`, and a column for each name."""
        return np.hstack([block.values[block.rows[clauses]] for block in self.blocks])

    def primary(self, weights: Weights) -> Iterator[Candidate]:
        """The linear model makes a shortlist. There, its log-odds and the trees' are averaged."""
        if len(self.rows):
            linear = self._log_odds(weights.primary)
            shortlist = np.argsort(-linear)[:SHORTLIST]
            best = weights.trees.score(self.names, self.clues(shortlist))
            trees = np.full(len(linear), best.min())
            trees[shortlist] = best
            odds = np.exp((linear + trees) / 2)
            odds[self.table.has("site_cause")[self.rows]] *= _SITE_WORD_ODDS
            for at in np.flatnonzero(odds > _SMALL_SHARE_ODDS):
                if self.table.is_small_share(int(self.rows[at])):
                    odds[at] = _SMALL_SHARE_ODDS
            yield from self._candidates(odds)

    def secondary(self, weights: Weights) -> Iterator[Candidate]:
        odds = np.exp(self._log_odds(weights.secondary))
        odds[np.argsort(-self._log_odds(weights.primary))[SHORTLIST:]] = 0
        return self._candidates(odds)

    def _log_odds(self, model: LinearModel) -> Floats:
        return np.asarray(
            sum(model.weigh(names, values)[rows] for names, values, rows in self.blocks) + model.intercept
        )

    def _candidates(self, odds: Floats) -> Iterator[Candidate]:
        """Best first. The clauses compete with each other and with "no note states it", which has the odds 1."""
        left = odds / (odds.sum() + 1)
        while left.any():
            best = int(left.argmax())
            quoted = self.table.quoted_rows(row := int(self.rows[best]))
            within = slice(best + quoted.start - row, best + quoted.stop - row)
            note, probability = self.table.notes[self.table.note[row]], float(left[within].sum())
            quote, category = self.table.quote(quoted), self._category(quoted, left[within])
            sentence = self.table.clauses[row].sentence
            yield Candidate(note, quote, sentence, quoted, probability, category, self._is_search(quoted))
            left[within] = 0

    def _is_search(self, rows: range) -> bool:
        search, explains = (self.table.score(name)[rows.start : rows.stop] for name in ("search", "explains"))
        others = search <= _SEARCH
        repairs = np.array(["remedy" in self.table.contents[row].concepts for row in rows])
        return not others.all() and not (others & (repairs | (explains > _MAY_EXPLAIN))).any()

    def _category(self, rows: range, weights: Floats) -> Category | None:
        concepts = {concept for row in rows for concept in self.table.contents[row].concepts}
        if len(named := [name for name in CATEGORIES if f"site_cause.{name}" in concepts]) == 1:
            return named[0]
        scores = np.array([self.table.score(f"category.{name}")[rows.start : rows.stop] for name in CATEGORIES])
        shares = (scores / scores.sum(axis=0)) @ weights / weights.sum()
        return CATEGORIES[shares.argmax()] if shares.max() >= _SURE_CATEGORY else None


def rank_events(events: Sequence[Event], logbook: Logbook, text: TextModel) -> Iterator[Ranking]:
    """The events share one table, so that each note is read once."""
    reached = [notes_in_reach(event, logbook) for event in events]
    table = ClauseTable(list({note.id: note for notes in reached for note in notes}.values()), logbook, text)
    clues = Clues(table)
    for event, notes in zip(events, reached, strict=True):
        rows = np.fromiter(chain.from_iterable(table.rows_of_note.get(note.id, ()) for note in notes), np.int64)
        yield Ranking(event, table, rows, clues.of(event, rows) if len(rows) else [])


def rank_sentences(event: Event, logbook: Logbook) -> list[Candidate]:
    """Every sentence that could bear on the event, best first. Prompt injections are left out."""
    weights = shipped_weights()
    return list(next(rank_events([event], logbook, weights.text)).primary(weights))


def rank_notes(event: Event, logbook: Logbook) -> list[Candidate]:
    """The best sentence of each note, best first."""
    best: dict[str, Candidate] = {}
    for candidate in rank_sentences(event, logbook):
        best.setdefault(candidate.note.id, candidate)
    return list(best.values())
