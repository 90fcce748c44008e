"""A note's account of some trouble: the symptoms it tells of, and whether it explains them."""

import re
from collections import Counter
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import cast

from reportlib.attribution import days, figures
from reportlib.attribution.lexicon import fold
from reportlib.attribution.reading import Clause
from reportlib.report import Category, ShiftNote

_CAUSAL = {"because", "therefore", "conclusion", "retraction"}
_LEAD_IN = re.compile(
    r"^(?:.{0,40}?(?:原因[是为系]|是因为|由于|确认[是为]|原来是|其实是|实际是|而是|查出|查明|发现|(?<![不就都还但于])是(?!否))|因为?|"
    r".{0,80}?\b(?:due to|caused by|because of|because|traced to|down to|cause (?:is|was)|turned out to be|found(?: that)?) )"
)
_CONSEQUENCE = re.compile(
    r"(?<=.{4})(?:导致|造成|引起|致使|所致| (?:caused|causing|led to|resulting in|so) ).*", re.DOTALL
)
_PHRASE_LENGTH = 40  # Chinese characters; English gets three times as many letters
_QUOTE_LENGTH = 300


@dataclass(frozen=True, eq=False)
class Account:
    """The sentences of one note that belong together. Most notes hold one account; a list of topics holds several."""

    note: ShiftNote
    clauses: list[Clause]
    lines: frozenset[str]  # the keys of the lines that it names

    @cached_property
    def folded(self) -> str:
        return fold(self.note.text[self.clauses[0].start : self.clauses[-1].end])

    @cached_property
    def facts(self) -> list[Clause]:
        return [clause for clause in self.clauses if clause.mood == "fact"]

    @cached_property
    def marks(self) -> set[str]:
        return {mark for clause in self.clauses for mark in clause.marks}

    @cached_property
    def symptoms(self) -> set[str]:
        return {family for clause in self.facts for family in clause.symptoms}

    @cached_property
    def foreseen(self) -> set[str]:
        return {family for clause in self.clauses if clause.mood in ("plan", "guess") for family in clause.symptoms}

    @cached_property
    def days(self) -> set[date]:
        return days.days_named(self.folded, self.note.date)

    @cached_property
    def durations(self) -> list[float]:
        stated = [
            n for clause in self.facts for n in figures.durations(fold(self.note.text[clause.start : clause.end]))
        ]
        if not stated and len(times := figures.clock_times(self.folded)) > 1:
            return [(times[-1] - times[0]) % figures.DAY]
        return stated

    @cached_property
    def is_open(self) -> bool:
        """Its last word on the cause is a guess, or that nobody knows."""
        for clause in reversed(self.clauses):
            if "unknown" in clause.marks or (clause.mood == "guess" and (clause.faults or clause.things)):
                return True
            if clause.mood == "fact" and clause.marks & _CAUSAL - {"therefore"} and self._strength(clause) >= 1:
                return False
        return False

    @cached_property
    def explanation(self) -> float:
        """How plainly it names a cause: 0 for not at all, 2 for a thing at fault, about 5 for a cause looked into."""
        strengths = sorted((self._strength(clause) for clause in self.facts), reverse=True)
        marks = {mark for clause in self.facts for mark in clause.marks}
        if not strengths or self.is_open:
            return 0
        score = strengths[0] + min(0.3 * sum(strengths[1:]), 1)
        if score:
            score += bool(marks & {"because", "therefore"}) + 1.5 * bool(marks & {"conclusion", "retraction"})
            score += 0.5 * ("remedy" in marks)
        # Whoever lists what is not the matter, and draws no conclusion, is describing a symptom.
        return max(score - ("cleared" in marks and not marks & _CAUSAL), 0)

    def _strength(self, clause: Clause) -> float:
        at = self.clauses.index(clause)
        has_subject = any(other.things for other in self.clauses[max(at - 1, 0) : at + 1])
        if any(clause.faults.keys() - {""}) or (clause.faults and has_subject):
            return 2 + 0.25 * min(clause.faults.total() - 1, 2)
        if clause.faults:
            return 1 + 0.25 * min(clause.faults.total() - 1, 2)
        if clause.marks & {"normal", "cleared", "routine"}:
            return 0
        if clause.things and clause.marks & {"change", *_CAUSAL}:
            return 1.5
        return 0.5 * bool(clause.marks & {"change", *_CAUSAL} or (clause.things and clause.symptoms))

    @cached_property
    def _weights(self) -> list[float]:
        """How likely each clause is to be the one that states the cause."""
        weights = []
        for before, clause, after in zip([None, *self.clauses], self.clauses, [*self.clauses[1:], None], strict=False):
            weight = self._strength(clause) * (1 if clause.mood == "fact" else 0.2)
            pointed_at = (
                clause.marks & _CAUSAL
                or (before and not before.troubled and before.marks & {"because", "conclusion"})
                or (after and "therefore" in after.marks)
            )
            weights.append(weight * (1.6 if pointed_at else 1) * (0.6 if "remedy" in clause.marks else 1))
        return weights

    @property
    def category(self) -> Category:
        votes: Counter[str] = Counter()
        for clause, weight in zip(self.clauses, self._weights, strict=True):
            for category in set(clause.things) - {"parameter"}:
                votes[category] += round(10 * weight) + 2
            for category in clause.faults.keys() - {""}:
                # A machine is where most causes show, so a fault of any other kind says more about the root.
                votes[category] += round((15 if category == "equipment" else 28) * weight)
            if "parameter" in clause.things and "change" in clause.marks:
                votes["method"] += round(15 * weight)
        return cast(Category, max(sorted(votes), key=votes.__getitem__, default="equipment"))

    @property
    def phrase(self) -> str:
        """The cause in the note's own words."""
        at = max(range(len(self.clauses)), key=self._weights.__getitem__)
        clause, before = self.clauses[at], self.clauses[max(at - 1, 0)]
        needs_subject = not clause.things and before.things and before.sentence == clause.sentence
        text = self.note.text[(before if needs_subject else clause).start : clause.end]
        if (lead_in := _LEAD_IN.match(fold(text))) and len(text) - lead_in.end() >= 4:
            text = text[lead_in.end() :]
        if consequence := _CONSEQUENCE.search(fold(text)):
            text = text[: consequence.start()]
        longest = _PHRASE_LENGTH * (3 if text.isascii() else 1)
        return text.strip() if len(text) <= longest else text[:longest].rsplit(" ", text.isascii())[0] + "…"

    @property
    def quote(self) -> str:
        """The whole account, or of a long one the clauses around its cause."""
        first = last = max(range(len(self.clauses)), key=self._weights.__getitem__)
        for _ in self.clauses:
            wider = max(first - 1, 0), min(last + 1, len(self.clauses) - 1)
            if self.clauses[wider[1]].end - self.clauses[wider[0]].start <= _QUOTE_LENGTH:
                first, last = wider
        return self.note.text[self.clauses[first].start : self.clauses[last].end]
