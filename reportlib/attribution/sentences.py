"""Cuts a note into sentences and clauses. Text comes in folded, so places in it are places in the note."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

_HAN = "[\u3400-\u9fff]"
_NUMERALS = "一二三四五六七八九"
_POINT = re.compile(rf"(?:^|(?<=[\s,.。;])|(?<=\D:))\(?(\d\d?|[{_NUMERALS}])[).、](?=([\d{_NUMERALS}])?)")
_SENTENCE_END = re.compile(r"[。;!?\n\r|①-⑳•]|\.(?=\s|$)| / |(?=【)")
_CLAUSE_END = re.compile(rf"(?<!\d)[,:]|[,:](?!\d)|(?<={_HAN}) | (?={_HAN})|[—…]| - | (?=but )")
# A form's label is no part of what is written after it, and stands before "unknown" as often as before a cause.
_CAUSE_LABEL = re.compile(
    r"(?:故障|停[机线]|异常|不良|根本|直接)?原因(?:分析)?(?: ?:|(?:主要|就)?[是为](?![否不]))"
    r"|(?:root )?(?:cause|reason) ?:"
)
# Where a run of words with no punctuation is best cut.
_PAUSE = re.compile(
    r"(?<=[了的])(?![的了一两几个])|(?=后来|然后|结果|另外|还有|但是)| (?=(?:and|so|then|which|because) )"
)
_SPACE = re.compile(" ")

# Lengths are in UTF-8 bytes, in which a Chinese and an English sentence of the same content are about equally long.
_LONGEST_CLAUSE = 78
_SHORTEST_PART = 27
LONGEST_QUOTE = 168


class Clause(NamedTuple):
    start: int
    end: int
    sentence: int  # its number in the note


@lru_cache(maxsize=20_000)
def split_sentences(folded: str) -> list[tuple[int, int]]:
    edges = [0, *(at for point in _numbered_points(folded) for at in point.span()), len(folded)]
    points = zip(edges[::2], edges[1::2], strict=True)
    return [sentence for start, end in points for sentence in _between(_SENTENCE_END, folded, start, end)]


def split_clauses(folded: str) -> list[Clause]:
    return [
        Clause(at + start, at + end, number)
        for number, (at, stop) in enumerate(split_sentences(folded))
        for start, end in _clauses_in(folded[at:stop])
    ]


@lru_cache(maxsize=50_000)
def _clauses_in(sentence: str) -> list[tuple[int, int]]:
    label = _CAUSE_LABEL.match(sentence)
    clauses = _between(_CLAUSE_END, sentence, label.end() if label else 0, len(sentence))
    return [part for clause in clauses for part in _short_parts(sentence, *clause)]


def quoted_clauses(text: str, clauses: Sequence[Clause], at: int) -> tuple[int, int]:
    """The first and last clause of the quote around one: its sentence, or as much of a long one as a quote holds."""

    def fits(first: int, last: int) -> bool:
        if first < 0 or last >= len(clauses) or clauses[first].sentence != clauses[last].sentence:
            return False
        return len(text[clauses[first].start : clauses[last].end].encode()) <= LONGEST_QUOTE

    first = last = at
    while True:
        before = first, last
        last += fits(first, last + 1)
        first -= fits(first - 1, last)
        if (first, last) == before:
            return first, last


def _numbered_points(folded: str) -> list[re.Match[str]]:
    """Those that count 1, 2, 3. A number that ends a sentence, "1.5 hours" and "2、3号线" begin no point."""
    points: list[re.Match[str]] = []
    for point in _POINT.finditer(folded):
        number = int(point[1]) if point[1].isdigit() else _NUMERALS.index(point[1]) + 1
        if number == len(points) + 1:
            points.append(point)
    is_list = any(not point[2] for point in points) and (len(points) > 1 or points[0].start() == 0)
    return points if is_list else []


def _between(separator: re.Pattern[str], text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    for stop, resume in [*(match.span() for match in separator.finditer(text, start, end)), (end, end)]:
        if piece := text[start:stop].strip():
            first = text.index(piece, start)
            yield first, first + len(piece)
        start = resume


def _short_parts(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    while len(text[start : min(end, start + _LONGEST_CLAUSE + 1)].encode()) > _LONGEST_CLAUSE:
        head = text[start : start + _LONGEST_CLAUSE].encode()
        low, high = (start + len(head[:size].decode(errors="ignore")) for size in (_SHORTEST_PART, 2 * _SHORTEST_PART))
        pause = _PAUSE.search(text, low, high + (high - low) // 2) or _SPACE.search(text, (low + high) // 2, high)
        cut, resume = pause.span() if pause else (high, high)
        yield start, cut
        start = resume
    if start < end:
        yield start, end
