"""What a note asserts, clause by clause, whatever event it is later held against."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from reportlib.attribution.lexicon import Lexicon, Term, fold, units

Mood = Literal["fact", "plan", "guess", "talk"]

CAUSAL = {"because", "therefore", "conclusion", "retraction", "major"}

_HAN = "[\u3400-\u9fff]"
_SENTENCE_END = re.compile(r"[。;!?\n\r]+|\.+(?=\s|$)")
_CLAUSE_END = re.compile(rf"(?<!\d)[,:]|[,:](?!\d)|(?<={_HAN}) +|[—…]+| - | (?=but )")
_IT_WAS = re.compile(r"(?:[昨前那][天晚]|周.)?(?:那[次事回])?是")
_DENIAL_REACH = 2  # unknown characters or words between a negation and what it denies
_DEVIATION_REACH = 5  # and between a quantity and its "high" or "low"
_SHORT_CLAUSE = 5  # terms; a longer clause is several that were written without commas
_RULED_OUT = 3  # and between a fault and the "is fine" that clears it


@dataclass(eq=False)
class Clause:
    start: int
    end: int
    text: str  # folded
    sentence: int
    mood: Mood = "fact"
    marks: set[str] = field(default_factory=set)  # its concepts from language.yaml, and "cleared"
    symptoms: set[str] = field(default_factory=set)  # families
    denied: set[str] = field(default_factory=set)  # families that it says were not affected
    hints: set[str] = field(default_factory=set)  # families that its words go with
    symptom_at: int = 0  # where its first symptom starts, or else its end
    lead_up: int = 0  # the characters or words before its first symptom; all of them if it has none
    things: list[str] = field(default_factory=list)  # categories; "parameter" for a quantity of the process
    faults: Counter[str] = field(default_factory=Counter)  # by category; "" for trouble of no category
    strength: float = 0  # as the statement of a cause; 2 is a thing at fault

    @property
    def names_fault(self) -> bool:
        """It has a fault that tells its own category, such as 缺料."""
        return any(self.faults)

    @property
    def troubled(self) -> bool:
        return bool(self.faults or self.symptoms)


def split_clauses(folded: str) -> Iterator[tuple[int, int, int]]:
    """The start, end and sentence number of each clause."""
    for number, (first, last) in enumerate(_between(_SENTENCE_END, folded, 0, len(folded))):
        for start, end in _between(_CLAUSE_END, folded, first, last):
            yield start, end, number


def _between(separator: re.Pattern[str], text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    for stop, resume in [*(match.span() for match in separator.finditer(text, start, end)), (end, end)]:
        if piece := text[start:stop].strip():
            first = text.index(piece, start)
            yield first, first + len(piece)
        start = resume


def read_clauses(text: str, lexicon: Lexicon) -> list[Clause]:
    folded, clauses = fold(text), list[Clause]()
    for start, end, sentence in split_clauses(folded):
        for first, last, terms in _by_mood(lexicon.find(folded, start, end), start, end):
            before = [clause for clause in clauses[-3:] if clause.sentence == sentence]
            headed = any("lesson" in clause.marks and folded[clause.end] == ":" for clause in before)  # 提醒：…
            mood = "talk" if headed else _mood(terms, before)
            clause = Clause(first, last, folded[first:last], sentence, mood)
            _read_terms(clause, terms)
            clause.lead_up = len(units(folded[first : clause.symptom_at]))
            clauses.append(clause)
    mended = any("remedy" in c.marks for c in clauses) and any(c.symptoms or c.hints for c in clauses)
    for previous, clause in zip(clauses[:1] + clauses, clauses, strict=False):
        clause.strength = _strength(clause, bool(previous.things or clause.things), mended)
    return clauses


def _strength(clause: Clause, has_subject: bool, mended: bool) -> float:
    if "containment" in clause.marks and not clause.names_fault:
        return 0
    if "scene" in clause.marks and not clause.faults and clause.marks & {"because", "therefore"}:
        return 0  # "回来一看" opens a story, and gives no reason
    if clause.faults:
        return (2 if clause.names_fault or has_subject else 1) + 0.25 * min(clause.faults.total() - 1, 2)
    if clause.marks & {"normal", "cleared", "routine", "contrast"}:
        return 0
    if clause.marks & {"change", *CAUSAL}:
        return 1.5 if clause.things else 0 if clause.symptoms else 0.5
    if clause.things and clause.symptoms:
        return 0.5
    # Slang has verbs that no list holds, but a thing that gave trouble and was put right is a cause all the same.
    return 1 if clause.things and mended else 0


def _by_mood(terms: list[Term], start: int, end: int) -> list[tuple[int, int, list[Term]]]:
    """Cuts a clause where it turns from fact to a guess, a warning or, if it is a long one, a plan."""
    turning = {"guess", "caution", "plan"} if len(terms) > _SHORT_CLAUSE else {"guess", "caution"}
    for at, term in enumerate(terms):
        if at > 1 and term.concepts & turning and at < len(terms) - 1:
            return [(start, term.start, terms[:at]), (term.start, end, terms[at:])]
    return [(start, end, terms)]


def _mood(terms: list[Term], before: list[Clause]) -> Mood:
    concepts = {concept for term in terms for concept in term.concepts}
    if concepts & {"aside", "caution"}:
        return "talk"
    tallied = "tally" in concepts or any("tally" in clause.marks for clause in before)
    if "guess" in concepts or ("odds" in concepts and not tallied):
        return "guess"
    # A plan governs the rest of its sentence: "下周换模，停机半天".
    return "plan" if "plan" in concepts or (before and before[-1].mood == "plan") else "fact"


def _read_terms(clause: Clause, terms: list[Term]) -> None:
    denied, reach, clause.symptom_at = False, 0, clause.end
    for at, term in enumerate(terms):
        concepts, following = term.concepts, terms[at + 1 : at + 4]
        denied = denied and term.gap <= reach
        trouble = _is_trouble(term)
        if denied and concepts & {"proper", "normal"}:
            clause.faults[""] += 1
            denied = False
        elif denied and (trouble or "change" in concepts):
            _clear(clause, term)
            denied = any(other.gap <= 1 and _is_trouble(other) for other in following[:1])  # 无泄漏和异响
        elif trouble and _is_next("normal", following, _RULED_OUT):
            _clear(clause, term)
        elif not denied and not (trouble and term.end - term.start > 1 and _is_next("label", following, 0)):
            _take(clause, term)
            _take_deviation(clause, term, following, terms[at - 1] if at and not term.gap else None)
        if "negation" in concepts:
            # 不 denies only the next word: in "胶不粘报废了" the scrap stands.
            bare = clause.text[term.start - clause.start : term.end - clause.start] == "不"
            denied, reach = True, 0 if bare else _DENIAL_REACH
            if _is_omission(clause, term, following):
                clause.marks.add("omission")
        if clause.symptoms:
            clause.symptom_at = min(clause.symptom_at, term.start)
        if trouble and clause.text[term.end - clause.start :].startswith("是") and following:  # 开裂是…
            clause.marks.add("because")
    if ("discovery" in clause.marks and clause.faults) or (_IT_WAS.match(clause.text) and clause.things):
        clause.marks.add("because")
    if "conclusion" in clause.marks and clause.mood == "fact" and clause.text.endswith("了"):
        clause.marks.discard("unknown")  # 找到原因了


def _is_omission(clause: Clause, negation: Term, following: list[Term]) -> bool:
    """Something was lacking or left undone, as in "没拉闸": a negation that denies no trouble and no change."""
    word = clause.text[negation.start - clause.start : negation.end - clause.start]
    reassures = any(_is_trouble(term) or term.concepts & {"change", "rise", "fall", "label"} for term in following)
    return word in ("没", "未", "没人") and clause.end - negation.end > 1 and not reassures


def _is_trouble(term: Term) -> bool:
    return any(concept.startswith(("fault", "symptom")) for concept in term.concepts)


def _clear(clause: Clause, term: Term) -> None:
    families = {concept.removeprefix("symptom.") for concept in term.concepts if concept.startswith("symptom.")}
    clause.denied |= families
    if not families:
        clause.marks.add("cleared")


def _is_next(concept: str, following: list[Term], reach: int) -> bool:
    return bool(following) and concept in following[0].concepts and following[0].gap <= reach


def _take(clause: Clause, term: Term) -> None:
    for concept in term.concepts:
        kind, _, which = concept.partition(".")
        if kind == "symptom":
            clause.symptoms.add(which)
        elif kind == "hint":
            clause.hints.add(which)
        elif kind == "fault":
            clause.faults[which] += 1
        elif kind in ("thing", "parameter"):
            clause.things.append(which or kind)
        elif not which:
            clause.marks.add(kind)


def _take_deviation(clause: Clause, term: Term, following: list[Term], before: Term | None) -> None:
    """ "产量 … 掉", "high kWh" and "油温偏高": a quantity, and the way that it went."""
    if not any(concept.startswith(("wanted", "unwanted", "parameter", "thing.method")) for concept in term.concepts):
        return
    ways = set(before.concepts if before else ()) & {"rise", "fall"}
    distance = 0
    for other in following:
        distance += other.gap
        if distance > _DEVIATION_REACH or other.concepts & {"negation", "harmless"}:
            break
        if "normal" in other.concepts:
            clause.denied |= {concept.partition(".")[2] for concept in term.concepts if "wanted." in concept}
            break
        if found := other.concepts & {"rise", "fall", "fault"}:
            ways |= found
            break
    for concept in term.concepts:
        kind, _, family = concept.partition(".")
        if kind in ("wanted", "unwanted") and ways & {"fall" if kind == "wanted" else "rise", "fault"}:
            clause.symptoms.add(family)
        elif concept in ("parameter", "thing.method") and ways & {"rise", "fall"}:
            clause.faults[""] += 1
