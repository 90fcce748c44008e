"""A note's account of some trouble: the symptoms, days and sizes that it states, and whether it explains them."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Literal

from reportlib.attribution import figures
from reportlib.attribution.days import days_named
from reportlib.attribution.explanation import WORD, corrects, explanation, facts_of
from reportlib.attribution.lexicon import fold, units
from reportlib.attribution.reading import CAUSAL, Clause
from reportlib.report import ShiftNote


@dataclass(frozen=True, eq=False)
class Account:
    """The sentences of one note that belong together. Most notes hold one account; a list of topics holds several."""

    note: ShiftNote
    written: tuple[date, int]  # the day, and the shift's place in it
    clauses: list[Clause]
    lines: frozenset[str]  # the keys of the lines that it names

    @cached_property
    def folded(self) -> str:
        return fold(self.note.text[self.clauses[0].start : self.clauses[-1].end])

    @cached_property
    def length(self) -> float:
        """In Chinese characters."""
        return len(units(self.folded)) * (WORD if self.folded.isascii() else 1)

    @cached_property
    def facts(self) -> list[Clause]:
        return facts_of(self.clauses)

    @cached_property
    def marks(self) -> set[str]:
        return {mark for clause in self.clauses for mark in clause.marks}

    @cached_property
    def explanation(self) -> float:
        return explanation(self.clauses)

    @cached_property
    def corrects(self) -> bool:
        return corrects(self.clauses)

    @cached_property
    def symptoms(self) -> set[str]:
        return {family for clause in self.facts for family in clause.symptoms}

    @cached_property
    def hints(self) -> set[str]:
        """The families that it foresees, guesses at, or has the words of."""
        meant = [clause for clause in self.clauses if clause.mood != "talk"]
        return {family for clause in meant for family in clause.hints | (clause.symptoms - self.symptoms)}

    @cached_property
    def is_emphatic(self) -> bool:
        """It does more than mention a symptom: it says how much, or why."""
        sized = self.durations or self.counts or self.marks & {"large", "gradual", "rise", "fall"}
        return bool(sized or self.marks & CAUSAL or self.explanation >= 2)

    @cached_property
    def days(self) -> set[date]:
        return days_named(self.folded, self.note.date)

    @cached_property
    def symptom_days(self) -> set[date]:
        """The days on which it says the trouble struck, if its first symptom comes with one: "上周五停了两小时"."""
        named = [days_named(clause.text, self.note.date) for clause in self.facts if clause.symptoms]
        return {day for some in named for day in some} if named and named[0] else set()

    @cached_property
    def durations(self) -> list[float]:
        stated = [minutes for clause in self.facts for minutes in figures.durations(clause.text)]
        if not stated and len(times := figures.clock_times(self.folded)) > 1:
            return [(times[-1] - times[0]) % figures.DAY]
        return stated

    @cached_property
    def counts(self) -> list[float]:
        """Numbers of pieces lost. A count beside a thing and no symptom is of that thing: "两个吸嘴堵了"."""
        losses = (clause for clause in self.facts if clause.symptoms or not clause.things)
        return [count for clause in losses for count in figures.counts(clause.text)]

    @cached_property
    def part(self) -> Literal["major", "lesser"] | None:
        """Which part of a loss it claims, where it says."""
        claims = [clause for clause in self.facts if clause.marks & {"tally", "lesser", "major", "odds"}]
        if shares := [share for clause in claims for share in figures.shares(clause.text)]:
            return "major" if max(shares) >= 0.5 else "lesser"
        for clause in self.clauses:
            if "lesser" in clause.marks:
                return "lesser"
            if clause.marks & {"large", "major", "conclusion", "retraction"}:
                break  # it has begun with the main matter, whatever it turns to later
        return "major" if "major" in self.marks else None
