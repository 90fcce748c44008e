"""What each clause of a note says, whatever event it is later compared with."""

import re
import zlib
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from itertools import groupby

from reportlib.attribution import figures
from reportlib.attribution.days import days_named
from reportlib.attribution.injection import injected_spans
from reportlib.attribution.lexicon import Lexicon, Term, fold, stem, units
from reportlib.attribution.sentences import Clause, split_clauses
from reportlib.attribution.text_model import tokens

WORD_IDS = 1 << 20
_PAIR = re.compile(r"(?=([^\W\x00-\x7f]{2}))")
_WORD = re.compile("[a-z]{3,}")
_DENIAL_REACH = 2  # characters or words between a negation and the trouble that it denies
_CHANGE_REACH = 5  # and between a quantity and its "high" or "low"


@dataclass(frozen=True, eq=False)
class Content:
    text: str  # folded
    concepts: frozenset[str]  # from the word lists
    tokens: list[str]  # for the text model
    words: list[int]  # see word_ids
    minutes: list[float]
    clock_times: list[int]
    numbers: list[float]  # other than those


@lru_cache(maxsize=20_000)
def usable_clauses(text: str) -> list[Clause]:
    """The clauses of a note, without those of a prompt injection, and with a run of equal ones cut to its first."""
    injected = {at for start, end in injected_spans(text) for at in range(start, end)}
    clauses = (clause for clause in split_clauses(fold(text)) if clause.start not in injected)
    return [next(run) for _, run in groupby(clauses, lambda clause: text[clause.start : clause.end])]


@lru_cache(maxsize=20_000)
def read_note(text: str, lexicon: Lexicon) -> list[Content]:
    folded = fold(text)
    return [read_clause(folded[start:end], lexicon) for start, end, _ in usable_clauses(text)]


@lru_cache(maxsize=20_000)
def days_by_clause(text: str, written: date) -> list[tuple[int, ...]]:
    """The days that each clause names, as ordinals."""
    folded = fold(text)
    named = (days_named(folded[start:end], written) for start, end, _ in usable_clauses(text))
    return [tuple(map(date.toordinal, days)) if days else () for days in named]


@lru_cache(maxsize=100_000)
def read_clause(folded: str, lexicon: Lexicon) -> Content:
    parts = units(folded)
    concepts = _concepts(lexicon.find(tuple(parts)))
    minutes, clock_times, numbers = figures.stated_figures(folded)
    return Content(folded, concepts, tokens(parts, sorted(concepts)), word_ids(folded), minutes, clock_times, numbers)


def word_ids(folded: str) -> list[int]:
    """English words and pairs of Chinese characters show that two texts are about the same things.

    They are hashed, so that arrays can count and compare them.
    """
    return list(set(map(_word_id, _PAIR.findall(folded) + _WORD.findall(folded))))


@lru_cache(maxsize=200_000)
def _word_id(word: str) -> int:
    return zlib.crc32(stem(word).encode() if word.isascii() else word.encode()) % WORD_IDS


def _concepts(terms: list[Term]) -> frozenset[str]:
    found: set[str] = set()
    for at, term in enumerate(terms):
        before = terms[at - 1].concepts if at and term.gap <= _DENIAL_REACH else frozenset()
        following = terms[at + 1 : at + 3]
        after = {concept for other in following if other.gap <= _CHANGE_REACH for concept in other.concepts}
        for concept in term.concepts:
            kind, _, family = concept.partition(".")
            if kind in ("fault", "symptom") and "negation" in before:
                found.add("denied_trouble")
            elif kind in ("proper", "normal") and "negation" in before:
                found.add("fault")  # 没关, "not tight"
            elif kind in ("wanted", "unwanted") and after & {"fall" if kind == "wanted" else "rise", "fault"}:
                found |= {"symptom", f"symptom.{family}"}
            elif kind in ("wanted", "unwanted"):
                found.add(f"hint.{family}")
            elif kind == "parameter" and after & {"rise", "fall"}:
                found |= {kind, "fault"}
            else:
                found |= {kind, concept, *(["named_fault"] if kind == "fault" and family else [])}
    return frozenset(found)
