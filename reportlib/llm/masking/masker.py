"""Finding what is private in a text, and the tokens that stand for it."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from reportlib.llm.masking.customers import full_names, short_names
from reportlib.llm.masking.numbers import numbers_in
from reportlib.llm.masking.people import names_in, ways_to_write

_TOKEN = r"\[(?:mail|id|phone|person|customer|term|mark)-[A-Z]+\]"
# A note's own "<" could close the delimiter around it, its own "[phone-A]" would be swapped back, and JSON leaves
# three kinds of line break unescaped.
_MARKS = re.compile(rf"{_TOKEN}|<(?=\s*[/|]|[a-z])|[\x85\u2028\u2029]", re.I)
_LONGEST_NAME = 120


class Masker:
    """Each distinct piece of text has a token of its own, so a quote from a masked note maps back exactly."""

    def __init__(self, terms: Iterable[str] = (), customers: Iterable[str] = (), people: Iterable[str] = ()) -> None:
        companies, persons = ({_half_width(name[:_LONGEST_NAME]) for name in names} for names in (customers, people))
        self._known = _KnownWords()
        self._known.add("customer", (form for name in companies for form in full_names(name)))
        self._known.add("term", (_half_width(term).strip() for term in terms))
        self._known.add("customer", (form for name in companies for form in short_names(name)), is_guess=True)
        self._known.add("person", (form for name in persons for form in ways_to_write(name)), is_guess=True)
        self._tokens: dict[str, str] = {}
        self._originals: dict[str, str] = {}
        self._counts: Counter[str] = Counter()

    def mask(self, value: Any) -> Any:
        """Text, or JSON data with every text in it masked, other than a note's id, which may be a long number."""
        if isinstance(value, dict):
            return {key: item if key == "record_id" else self.mask(item) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return [self.mask(item) for item in value]
        if not isinstance(value, str):
            return value
        pieces, at = [], 0
        for start, end, kind in self._private(_half_width(value)):
            pieces += [value[at:start], self._token(value[start:end], kind)]
            at = end
        return "".join([*pieces, value[at:]])

    def unmask(self, text: str) -> str:
        return re.sub(_TOKEN, lambda match: self._originals.get(match[0], match[0]), text)

    def hidden_in(self, text: str) -> list[str]:
        """What the tokens in a text stand for."""
        return [self.unmask(token) for token in re.findall(_TOKEN, text)]

    def _private(self, text: str) -> list[tuple[int, int, str]]:
        """The stretches to hide, in order. Those that overlap are joined, so that no part of either shows."""
        found = [*self._known.found_in(text), *numbers_in(text), *((*span, "person") for span in names_in(text))]
        found += [(*match.span(), "mark") for match in _MARKS.finditer(text)]
        joined: list[tuple[int, int, str]] = []
        for start, end, kind in sorted(found, key=lambda one: (one[0], -one[1])):
            if joined and start < joined[-1][1]:
                joined[-1] = joined[-1][0], max(end, joined[-1][1]), joined[-1][2]
            else:
                joined.append((start, end, kind))
        return joined

    def _token(self, original: str, kind: str) -> str:
        if original not in self._tokens:
            # Letters, so that a token is never taken for a figure.
            letters = "".join(chr(ord("A") + int(digit)) for digit in str(self._counts[kind]))
            self._counts[kind] += 1
            self._tokens[original] = f"[{kind}-{letters}]"
            self._originals[f"[{kind}-{letters}]"] = original
        return self._tokens[original]


class _KnownWords:
    """Kept by first letter, so that a text is not searched for each of thousands of names."""

    def __init__(self) -> None:
        self._words: defaultdict[str, dict[str, tuple[str, bool]]] = defaultdict(dict)
        self._patterns: dict[str, re.Pattern[str]] = {}

    def add(self, kind: str, words: Iterable[str], is_guess: bool = False) -> None:
        for word in filter(None, words):
            self._words[word[0].lower()].setdefault(word, (kind, is_guess))

    def found_in(self, text: str) -> Iterator[tuple[int, int, str]]:
        for first in {character.lower() for character in text} & self._words.keys():
            words = sorted(self._words[first], key=lambda word: (-len(word), word))
            if first not in self._patterns:
                self._patterns[first] = re.compile("|".join(f"({_whole_word(word)})" for word in words), re.I)
            for match in self._patterns[first].finditer(text):
                word = words[(match.lastindex or 1) - 1]
                kind, is_guess = self._words[first][word]
                # A part of a name may be an ordinary word too, as Brown and Summit are.
                if not (is_guess and word.isalpha() and word.istitle() and match[0].islower()):
                    yield *match.span(), kind


def _half_width(text: str) -> str:
    """With every character in its place, so that a match marks the same stretch of the original."""
    forms = (unicodedata.normalize("NFKC", character) for character in text)
    return "".join(form if len(form) == 1 else character for form, character in zip(forms, text, strict=True))


def _whole_word(word: str) -> str:
    """A customer called Ace is not in "replace", nor C1 in "C12". Chinese has no such bounds, and may be spaced out."""

    def kind(character: str) -> str:
        return "[0-9]" if character.isdigit() else "[a-z]" if character.isascii() and character.isalpha() else ""

    before, after = kind(word[0]), kind(word[-1])
    pieces = map(re.escape, re.findall(r"[a-z0-9]+|\S", word, re.I))
    return (before and f"(?<!{before})") + r"\s*".join(pieces) + (after and f"(?!{after})")
