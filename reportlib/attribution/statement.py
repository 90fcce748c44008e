"""The cause that an account states: its category, a phrase for it in the note's own words, and the quote."""

import re
from collections import defaultdict
from typing import cast

from reportlib.attribution.account import Account
from reportlib.attribution.explanation import NO_CAUSE, lead_up
from reportlib.attribution.lexicon import fold
from reportlib.attribution.reading import CAUSAL
from reportlib.report import Category

_LEAD_IN = re.compile(
    r".{0,40}?(?:原因[是为系]|是因为|由于|确认[是为]|原来是|其实是|实际是|而是|查出|查明)"
    r"|.{0,40}?(?<![不就都还但于倒总老全净])是(?!否)|因为?"
    r"|.{0,80}?\b(?:due to|caused by|because(?: of)?|traced to|down to|cause (?:is|was)|turned out to be) "
)
_CONSEQUENCE = re.compile(r"(?<=.{4})(?:导致|造成|引起|致使|所致| (?:caused|causing|led to|resulting in|so) )")
_AFTERMATH = re.compile(r"已|只[好能得]|所以|导致|造成|结果|害|so |we had to ")  # opens what came of the cause
_PHRASE_LENGTH = 40  # Chinese characters; English gets three times as many letters
_QUOTE_LENGTH = 300


def category(account: Account) -> Category:
    votes: dict[str, float] = defaultdict(float)
    for clause, weight in zip(account.clauses, _weights(account), strict=True):
        for kind in set(clause.things) - {"parameter"}:
            votes[kind] += (weight + 0.2) * (1 if kind == "equipment" else 1.1)
        for kind in clause.faults.keys() - {""}:
            # A machine is where most causes show, so a fault of any other kind says more about the root.
            votes[kind] += weight * (1.5 if kind == "equipment" else 2.8)
        if "people" in clause.things and "method" in clause.faults:  # one person's slip, and not the method
            votes["people"] += 2.8 * weight
        if "parameter" in clause.things and "change" in clause.marks:
            votes["method"] += 2 * weight
    return cast(Category, max(sorted(votes), key=votes.__getitem__, default="equipment"))


def phrase(account: Account) -> str:
    at = _core(account)
    core = first = account.clauses[at]
    longest = _PHRASE_LENGTH * (3 if core.text.isascii() else 1)
    # A chain of faults is told from its root, and a clause may leave its subject to the one before.
    for before in reversed(account.clauses[:at]):
        is_root = before.strength >= 2 and not (before.symptoms or first.marks & CAUSAL - {"therefore"})
        is_subject = first is core and before.things and set(core.things) <= {"parameter"}
        near = before.sentence == core.sentence and core.end - before.start <= longest
        if not (near and before.mood == "fact" and (is_root or is_subject)) or before.marks & NO_CAUSE:
            break
        first = before
    text = account.note.text[first.start : core.end]
    if (lead_in := _LEAD_IN.match(fold(text))) and len(text) - lead_in.end() >= 4:
        text = text[lead_in.end() :]
    if consequence := _CONSEQUENCE.search(fold(text)):
        text = text[: consequence.start()]
    text = text.strip(" ,，:：")
    return text if len(text) <= longest else text[:longest].rsplit(" ", text.isascii())[0] + "…"


def quote(account: Account) -> str:
    """The whole account, or of a long one the clauses around its cause."""
    clauses = account.clauses
    first = last = _core(account)
    for _ in clauses:
        earlier, later = max(first - 1, 0), min(last + 1, len(clauses) - 1)
        if clauses[later].end - clauses[earlier].start <= _QUOTE_LENGTH:
            first, last = earlier, later
    return account.note.text[clauses[first].start : clauses[last].end]


def _core(account: Account) -> int:
    weights = _weights(account)
    return weights.index(max(weights))


def _weights(account: Account) -> list[float]:
    """How likely each clause is to be the one that states the cause."""
    clauses = account.clauses
    weights, leading = [], set(lead_up(clauses))
    for before, clause, after in zip([None, *clauses], clauses, [*clauses[1:], None], strict=False):
        announced = before and not before.troubled and before.marks & {"because", "conclusion"}
        weight = max(min(clause.strength, 2), clause in leading and not clause.symptoms)
        weight *= 1.6 if clause.marks & CAUSAL or announced or (after and "therefore" in after.marks) else 1
        weight *= 1 if clause.mood == "fact" else 0.2
        weight *= 0.3 if "contrast" in clause.marks and after else 1
        weight *= 0.6 if "remedy" in clause.marks else 1
        weight *= 0.7 if clause.symptoms else 1
        is_heading = after and account.note.text[clause.end] in ":："
        weights.append(weight * (0.3 if is_heading or _AFTERMATH.match(clause.text) else 1))
    return weights
