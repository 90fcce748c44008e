"""Finds the terms of words/*.yaml, and a site's own, in a text.

Each file maps a concept to its terms: Chinese ones between spaces, English ones between commas. `(a|b)` and `?` spell
out variants. Text is matched by Chinese character and English word stem, the longest term first, so no segmenter can
miss a trade word.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import product
from pathlib import Path
from typing import NamedTuple

import yaml

_FOLD = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {0x3000: 0x20, 0x2019: 0x27}
_FOLD |= {code: ord(chr(_FOLD.get(code, code)).lower()) for code in (*range(0x41, 0x5B), *range(0xFF21, 0xFF3B))}
_FOLD_TABLE = "".join(chr(_FOLD.get(code, code)) for code in range(0xFF5F))  # faster than a dictionary
_UNIT = re.compile(r"[a-z]+(?:'[a-z]+)?|\d+|[^\W\d_a-z]")
_LETTER = re.compile("[a-z]")
_VARIANTS = re.compile(r"\(([^()]*)\)(\??)|([^(?]+(?!\?)|.)(\??)")
_DENIALS = {"cannot", "wont", "cant", "didnt", "doesnt", "dont", "isnt", "wasnt", "couldnt", "wouldnt"}


class Term(NamedTuple):
    concepts: frozenset[str]
    gap: int  # the characters or words between it and the term before


@lru_cache(maxsize=20_000)
def fold(text: str) -> str:
    """Lower case and half width, with every character in its place, so that a match can be quoted from the text."""
    return text.lower() if text.isascii() else text.translate(_FOLD_TABLE)


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    if word.endswith("n't") or word in _DENIALS:
        return "not"
    word = word.partition("'")[0]
    if len(word) <= 3:
        return word
    root = word[:-3] + "y" if word.endswith(("ies", "ied")) else word
    root = root if root.endswith(("ss", "us")) else root.removesuffix("s")
    root = next((root[: -len(end)] for end in ("ing", "ed", "e") if root.endswith(end) and root[2 + len(end) :]), root)
    root = root[:-1] if root[3:] and root[-1] == root[-2] and root[-1] in "bdgmnprt" else root
    return word if root in ("not", "non", "plan") else root  # a note is no denial, nor a plane a plan


def units(text: str) -> list[str]:
    """The Chinese characters, English stems and numbers of a text."""
    found = _UNIT.findall(folded := fold(text))
    return list(map(stem, found)) if _LETTER.search(folded) else found


def _spellings(pattern: str) -> Iterator[str]:
    if "(" not in pattern and "?" not in pattern:
        return iter([pattern])
    parts = [
        [*(choices or single).split("|"), *[""] * bool(optional or single_optional)]
        for choices, optional, single, single_optional in _VARIANTS.findall(pattern)
    ]
    return map("".join, product(*parts))


@cache
def _built_in() -> dict[tuple[str, ...], frozenset[str]]:
    concepts: dict[tuple[str, ...], set[str]] = defaultdict(set)
    for path in sorted((Path(__file__).parent / "words").glob("*.yaml")):
        for concept, terms in yaml.load(path.read_bytes(), yaml.CBaseLoader).items():
            for pattern in (*terms["zh"].split(), *terms["en"].split(",")):
                for spelling in _spellings(pattern):
                    concepts[tuple(units(spelling))].add(concept)
    return {term: frozenset(found) for term, found in concepts.items()}


class Lexicon:
    def __init__(self, own: Iterable[tuple[str, str]] = ()) -> None:
        """`own` holds a site's (word, concept) pairs. They replace what the same word means in the built-in lists."""
        added: dict[tuple[str, ...], frozenset[str]] = defaultdict(frozenset)
        for word, concept in own:
            added[tuple(units(word))] |= {concept}
        self._concepts = _built_in() | added
        self._initials = {term[0] for term in self._concepts if term}
        self._beginnings = {term[:length] for term in self._concepts for length in range(1, len(term))}

    def find(self, keys: tuple[str, ...]) -> list[Term]:
        """The terms among a text's units, in order and without overlaps."""
        terms, at, last = [], 0, 0
        while at < len(keys):
            if keys[at] not in self._initials:
                at += 1
                continue
            longest = 0
            for reach in range(1, len(keys) - at + 1):
                longest = reach if (key := keys[at : at + reach]) in self._concepts else longest
                if key not in self._beginnings:
                    break
            if longest:
                concepts = self._concepts[keys[at : at + longest]]
                terms.append(Term(concepts, at - last))
                last = at + longest
            at += longest or 1
        return terms


@lru_cache(maxsize=8)
def lexicon(own: tuple[tuple[str, str], ...] = ()) -> Lexicon:
    return Lexicon(own)
