"""A note's account of some trouble: the symptoms it tells of, and whether it explains them."""

import re
from collections import Counter
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Literal, cast

from reportlib.attribution import days, figures
from reportlib.attribution.lexicon import fold, units
from reportlib.attribution.reading import Clause
from reportlib.report import Category, ShiftNote

_CAUSAL = {"because", "therefore", "conclusion", "retraction", "major"}
_NO_CAUSE = {"normal", "cleared", "referred", "sudden", "contrast", "containment", "however"}
_LEAD_UP = 9  # characters or words; fewer only say where and when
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
    def length(self) -> int:
        return len(units(self.folded))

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
    def hints(self) -> set[str]:
        """The families that it foresees, guesses at, or has the words of."""
        return {
            family for c in self.clauses if c.mood != "talk" for family in (*c.hints, *(c.symptoms - self.symptoms))
        }

    @cached_property
    def is_emphatic(self) -> bool:
        """It does more than mention a symptom: it says how much, or why."""
        sized = self.durations or self.counts or self.marks & {"large", "gradual", "rise", "fall"}
        return bool(sized or self.marks & _CAUSAL or self.explanation >= 2)

    @cached_property
    def symptom_days(self) -> set[date]:
        """The days on which it says the trouble struck, if its first symptom comes with one: "上周五停了两小时"."""
        named = [days.days_named(self._folded(clause), self.note.date) for clause in self.facts if clause.symptoms]
        return set().union(*named) if named and named[0] else set()

    @cached_property
    def counts(self) -> list[float]:
        """Numbers of pieces lost. A count beside a thing and no symptom is of that thing: "两个吸嘴堵了"."""
        losses = (clause for clause in self.facts if clause.symptoms or not clause.things)
        return [count for clause in losses for count in figures.counts(self._folded(clause))]

    @cached_property
    def part(self) -> Literal["major", "lesser"] | None:
        """Which part of a loss it claims, where it says."""
        claims = [c for c in self.facts if c.marks & {"tally", "lesser", "major", "odds"}]
        if shares := [share for clause in claims for share in figures.shares(self._folded(clause))]:
            return "major" if max(shares) >= 0.5 else "lesser"
        if "lesser" in self.marks:
            # One that turns to a smaller matter at its end has begun with the main one.
            first = next(at for at, clause in enumerate(self.clauses) if "lesser" in clause.marks)
            if not any(c.marks & {"large", "major", "conclusion", "retraction"} for c in self.clauses[:first]):
                return "lesser"
        return "major" if "major" in self.marks else None

    def _folded(self, clause: Clause) -> str:
        return fold(self.note.text[clause.start : clause.end])

    @cached_property
    def days(self) -> set[date]:
        return days.days_named(self.folded, self.note.date)

    @cached_property
    def durations(self) -> list[float]:
        stated = [minutes for clause in self.facts for minutes in figures.durations(self._folded(clause))]
        if not stated and len(times := figures.clock_times(self.folded)) > 1:
            return [(times[-1] - times[0]) % figures.DAY]
        return stated

    @cached_property
    def is_open(self) -> bool:
        """Its last word on the cause is a guess, or that it was not that, or that nobody knows."""
        settled = False
        for clause in reversed(self.clauses):
            doubt = "unknown" in clause.marks or (clause.mood == "guess" and bool(clause.faults or clause.things))
            if doubt and not (settled and self._is_resolved_after(clause)):
                return True
            if "dismissal" in clause.marks and not settled:
                return True
            if clause.mood == "fact" and self._strength(clause) >= 1:
                if clause.marks & _CAUSAL - {"therefore"}:
                    return False
                settled = True
        return False

    @cached_property
    def explanation(self) -> float:
        """How plainly it names a cause: 0 for not at all, 2 for a thing at fault, about 5 for a cause looked into."""
        if not self.facts or self.is_open:
            return 0
        strengths = sorted(map(self._strength, self.facts), reverse=True)
        marks = {mark for clause in self.facts for mark in clause.marks}
        score = max(strengths[0] + min(0.3 * sum(strengths[1:]), 1), 1.5 * bool(self._lead_up))
        if not score:
            return 0
        score += 0.5 * ("remedy" in marks) + bool(marks & {"because", "therefore", "major"})
        score += 1.5 * ("conclusion" in marks or self.corrects)
        if not (marks & _CAUSAL or self.corrects):
            # Whoever lists what is not the matter, or hands the trouble on, is likely describing a symptom.
            specific = any(clause.faults.keys() - {""} for clause in self.facts)
            score -= (
                ("cleared" in marks and not specific) + 0.5 * ("referred" in self.marks) + 1.25 * ("sudden" in marks)
            )
            # And a fault in one sentence need not have to do with a symptom in another.
            told = {clause.sentence for clause in self.facts if clause.symptoms}
            telling = {
                clause.sentence for clause in self.facts if self._strength(clause) >= 1 or clause in self._lead_up
            }
            score -= 0.5 * bool(told and not told & telling)
        return max(score, 0)

    @cached_property
    def corrects(self) -> bool:
        """It takes something back, or clears one suspect and goes on to another."""
        cleared = next((at for at, clause in enumerate(self.facts) if "contrast" in clause.marks), len(self.facts))
        return "retraction" in self.marks or any(self._strength(c) >= 1.5 for c in self.facts[cleared + 1 :])

    @cached_property
    def _lead_up(self) -> list[Clause]:
        """What happened before the symptom. A cause is told first, so this is one even if its words are unknown."""
        first = next((c for c in self.facts if c.symptoms or figures.durations(self._folded(c))), None)
        if first is None or "however" in first.marks:
            return []
        english = self.folded.isascii()  # its sentences are short, and its words hold more than a character does
        before = [c for c in self.facts if first.sentence - english <= c.sentence and c.start <= first.start]
        # In the symptom's own clause, what goes before is mostly its subject.
        before = [c for c in before if c.faults or "change" in c.marks or (c is not first and c.things)]
        before = [c for c in before if not c.denied and (c is first or not c.marks & _NO_CAUSE)]
        return before if sum(c.lead_up for c in before) * (1.5 if english else 1) >= _LEAD_UP else []

    def _is_resolved_after(self, doubt: Clause) -> bool:
        return any(c.marks & {"conclusion", "retraction", "dismissal"} for c in self.facts if c.start > doubt.start)

    def _strength(self, clause: Clause) -> float:
        if "containment" in clause.marks and not clause.faults.keys() - {""}:
            return 0
        at = self.clauses.index(clause)
        has_subject = any(other.things for other in self.clauses[max(at - 1, 0) : at + 1])
        if any(clause.faults.keys() - {""}) or (clause.faults and has_subject):
            return 2 + 0.25 * min(clause.faults.total() - 1, 2)
        if clause.faults:
            return 1 + 0.25 * min(clause.faults.total() - 1, 2)
        if clause.marks & {"normal", "cleared", "routine", "contrast"}:
            return 0
        if clause.things and clause.marks & {"change", *_CAUSAL}:
            return 1.5
        # Slang has verbs that no list holds, but a thing that gave trouble and was put right is a cause all the same.
        if clause.things and not clause.symptoms and "remedy" in self.marks and self.symptoms | self.hints:
            return 1
        return 0.5 * bool(clause.marks & {"change", *_CAUSAL} or (clause.things and clause.symptoms))

    @cached_property
    def _weights(self) -> list[float]:
        """How likely each clause is to be the one that states the cause."""
        weights = []
        for before, clause, after in zip([None, *self.clauses], self.clauses, [*self.clauses[1:], None], strict=False):
            weight = max(self._strength(clause), clause in self._lead_up and not clause.symptoms) * (
                1 if clause.mood == "fact" else 0.2
            )
            pointed_at = (
                clause.marks & _CAUSAL
                or (before and not before.troubled and before.marks & {"because", "conclusion"})
                or (after and "therefore" in after.marks)
            )
            weight *= 0.3 if "contrast" in clause.marks and after else 1
            weight *= 0.7 if clause.symptoms else 1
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
        clause = first = self.clauses[at]
        longest = _PHRASE_LENGTH * (3 if self.folded.isascii() else 1)
        # A chain of faults is told from its root, and a clause may leave its subject to the one before.
        for before in reversed(self.clauses[:at]):
            is_root = self._strength(before) >= 2 and not (before.symptoms or first.marks & _CAUSAL - {"therefore"})
            is_subject = before.things and not first.things and first is clause
            near = before.sentence == clause.sentence and clause.end - before.start <= longest
            if not (near and before.mood == "fact" and (is_root or is_subject)) or before.marks & _NO_CAUSE:
                break
            first = before
        text = self.note.text[first.start : clause.end]
        if (lead_in := _LEAD_IN.match(fold(text))) and len(text) - lead_in.end() >= 4:
            text = text[lead_in.end() :]
        if consequence := _CONSEQUENCE.search(fold(text)):
            text = text[: consequence.start()]
        return text.strip(" ,，") if len(text) <= longest else text[:longest].rsplit(" ", text.isascii())[0] + "…"

    @property
    def quote(self) -> str:
        """The whole account, or of a long one the clauses around its cause."""
        first = last = max(range(len(self.clauses)), key=self._weights.__getitem__)
        for _ in self.clauses:
            wider = max(first - 1, 0), min(last + 1, len(self.clauses) - 1)
            if self.clauses[wider[1]].end - self.clauses[wider[0]].start <= _QUOTE_LENGTH:
                first, last = wider
        return self.note.text[self.clauses[first].start : self.clauses[last].end]
