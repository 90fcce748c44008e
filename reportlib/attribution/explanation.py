"""Whether some clauses explain a trouble, or only describe it, guess at it or give up on it."""

from reportlib.attribution.figures import durations
from reportlib.attribution.reading import CAUSAL, Clause

NO_CAUSE = {"normal", "cleared", "referred", "sudden", "contrast", "containment", "however"}
_LEAD_UP = 9  # Chinese characters; fewer only say where and when
WORD = 1.5  # an English word, in Chinese characters


def facts_of(clauses: list[Clause]) -> list[Clause]:
    return [clause for clause in clauses if clause.mood == "fact"]


def explanation(clauses: list[Clause]) -> float:
    """How plainly they name a cause: 0 for not at all, 2 for a thing at fault, about 5 for a cause looked into."""
    facts, before = facts_of(clauses), lead_up(clauses)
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
    """What happened before the symptom. A cause is told first, so this is one even if its verb is unknown."""
    facts = facts_of(clauses)
    first = next((clause for clause in facts if clause.symptoms or durations(clause.text)), None)
    if first is None or "however" in first.marks:
        return []
    english = first.text.isascii()  # whose sentences are short, so the one before counts too
    before = [c for c in facts if first.sentence - english <= c.sentence and c.start <= first.start and not c.denied]
    # A thing that is only named may be where the symptom showed, unless it was put right, led on or has a story.
    followed = any(clause.marks & {"remedy", "therefore"} for clause in facts)
    before = [c for c in before if c is first or not c.marks & NO_CAUSE]
    scale = WORD if english else 1
    followed = followed or sum(c.lead_up for c in before if c is not first) * scale >= 2 * _LEAD_UP
    before = [c for c in before if c.faults or "change" in c.marks or (followed and c is not first and c.things)]
    return before if sum(c.lead_up for c in before) * scale >= _LEAD_UP else []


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
