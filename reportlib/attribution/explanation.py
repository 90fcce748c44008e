"""Whether some clauses explain a trouble, or only describe it, guess at it or give up on it."""

import re

from reportlib.attribution.figures import NUMBER, SIZEABLE, counts, durations
from reportlib.attribution.reading import CAUSAL, Clause

NO_CAUSE = {"normal", "cleared", "referred", "sudden", "contrast", "containment", "however"}
_LEAD_UP = 9  # Chinese characters; fewer only say where and when
_BARE_LEAD_UP = 14  # where no thing is recognised
_NO_STORY = NO_CAUSE - {"however"} | {"routine", "unknown", "minor", "harmless"}
_SETTING = re.compile(
    rf"(?:{NUMBER})(?:[点时][多半]?|[号#]?线)?|[今昨前]天|[上中下]午|[早晚][上班]|[本白夜中接开]班|左右|\W"
)
_A_LINE = re.compile(rf"(?:{NUMBER})[号#]?线|line (?:{NUMBER})")
WORD = 1.5  # an English word, in Chinese characters


def facts_of(clauses: list[Clause]) -> list[Clause]:
    return [clause for clause in clauses if clause.mood == "fact"]


def explanation(clauses: list[Clause]) -> float:
    """How plainly they name a cause: 0 for not at all, 2 for a thing at fault, about 5 for a cause looked into."""
    facts = facts_of(clauses)
    before = lead_up(clauses) or _knocked_on(facts)
    strongest, *others = sorted((clause.strength for clause in facts), reverse=True) or [0.0]
    score = max(strongest + min(0.3 * sum(others), 1), 1.5 * bool(before))
    if not score or _is_open(clauses):
        return 0
    marks = {mark for clause in facts for mark in clause.marks}
    score += 0.5 * ("remedy" in marks) + bool(marks & {"because", "therefore", "major"})
    if "conclusion" in marks or corrects(clauses):
        return score + 1.5
    if marks & CAUSAL:
        return score

    # Whoever lists what is not the matter, sorts the product, hands the trouble on or saw it come from nowhere is
    # likely describing a symptom.
    if not any(clause.names_fault for clause in facts):
        stands_apart = any(clause.strength >= 1.5 and not clause.symptoms for clause in facts)
        score -= "cleared" in marks or ("containment" in marks and not stands_apart)
    score -= 0.5 * any("referred" in clause.marks for clause in clauses) + 1.25 * ("sudden" in marks)
    # And a fault in one sentence need not have to do with a symptom in another.
    told = {clause.sentence for clause in facts if clause.symptoms}
    telling = {clause.sentence for clause in facts if clause.strength >= 1 or clause in before}
    return max(score - 0.5 * bool(told and not told & telling), 0)


def corrects(clauses: list[Clause]) -> bool:
    """They take something back, or clear one suspect and go on to another."""
    if any("retraction" in clause.marks for clause in clauses):
        return True
    facts = facts_of(clauses)
    cleared = next((at for at, clause in enumerate(facts) if "contrast" in clause.marks), len(facts))
    return any(clause.strength >= 1.5 for clause in facts[cleared + 1 :])


def lead_up(clauses: list[Clause]) -> list[Clause]:
    """What happened before the loss. A cause is told first, so this is one even if its words are unknown."""
    facts = facts_of(clauses)
    first = next(filter(_tells_a_loss, facts), None)
    if first is None or "however" in first.marks:
        return []
    english = first.text.isascii()  # whose sentences are short, so the one before counts too
    before = [c for c in facts if first.sentence - english <= c.sentence and c.start <= first.start and not c.denied]
    before = [c for c in before if c is first or not c.marks & NO_CAUSE]
    scale = WORD if english else 1
    if not english and _is_a_story(before[:-1], clauses):
        return before[:-1]
    # A thing that is only named may be where the symptom showed, unless it was put right, led on or has a story.
    followed = any(clause.marks & {"remedy", "therefore"} for clause in facts)
    followed = followed or sum(c.lead_up for c in before if c is not first) * scale >= 2 * _LEAD_UP
    before = [c for c in before if c.faults or "change" in c.marks or (c is not first and _leads_on(c, followed))]
    return before if sum(c.lead_up for c in before) * scale >= _LEAD_UP else []


def _tells_a_loss(clause: Clause) -> bool:
    return bool(clause.symptoms or durations(clause.text) or max(counts(clause.text), default=0) >= SIZEABLE)


def _is_a_story(before: list[Clause], clauses: list[Clause]) -> bool:
    """Causes have endless words, but a writer who has none shows it in a few: checked, reported, sorted, sudden."""
    if any(clause.marks & _NO_STORY or clause.denied or clause.mood == "guess" for clause in clauses):
        return False
    told = [c for c in before if "scene" not in c.marks and (c.things or not (c.hints or "large" in c.marks))]
    length = sum(len(_SETTING.sub("", clause.text)) for clause in told)
    if not any(clause.things for clause in told):
        return length >= _BARE_LEAD_UP and len(told) == len(before) > 1
    return length >= _LEAD_UP


def _leads_on(clause: Clause, followed: bool) -> bool:
    """A thing that was missed out, or went up or down, needs no more of a story."""
    amiss = followed or clause.marks & {"omission", "rise", "fall"}
    return bool(clause.things and amiss and "scene" not in clause.marks)


def _knocked_on(facts: list[Clause]) -> list[Clause]:
    """The stop of one thing, where a line went without for it."""
    for at, clause in enumerate(facts):
        if clause.things and "stop" in clause.symptoms:
            starved = any(c.marks & {"starved", "omission"} and _A_LINE.search(c.text) for c in facts[at + 1 :])
            return [clause] if starved else []
    return []


def _is_open(clauses: list[Clause]) -> bool:
    """The last word on the cause is a guess, or that it was not that, or that nobody knows."""
    cause_follows = resolved = False
    for clause in reversed(clauses):
        doubt = "unknown" in clause.marks or (clause.mood == "guess" and bool(clause.faults or clause.things))
        if (doubt and not (cause_follows and resolved)) or ("dismissal" in clause.marks and not cause_follows):
            return True
        if clause.mood == "fact":
            if clause.strength >= 1 and clause.marks & CAUSAL - {"therefore"}:
                return False
            cause_follows = cause_follows or clause.strength >= 1
            resolved = resolved or bool(clause.marks & {"conclusion", "retraction", "dismissal"})
    return False
