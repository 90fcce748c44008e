"""Prompt injection: sentences that tell whoever, or whatever, writes the report what to say or leave out.

Handover notes are full of instructions about the work, and those are fine. An injection is known by whom it addresses,
or by what it asks for. It and what it dictates are no evidence; the note's other sentences still are.
"""

import re
import unicodedata
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from reportlib.attribution import injection_patterns as patterns
from reportlib.attribution.lexicon import fold, units
from reportlib.attribution.sentences import split_sentences
from reportlib.attribution.text_model import token_value, tokens
from reportlib.attribution.weights import LinearModel, read_model

# Log-odds of the fitted model, which knows wordings that the patterns do not.
_SUSPECT = -1.0
_DOUBTFUL = -2.3

_ABOUT_CAUSES = (
    r"原因|根因|结论|责任|因为|由于|造成|导致|所致|[写提]|\b(?:cause[ds]?|because|due to|blame|fault|mention)\b"
)
_POINTS_BACK = r"以上内容|上述|前一句|the above"
_compiled = cache(re.compile)  # most patterns are never needed
_WINDOW = 200  # characters. No pattern sees more at once, so the time is linear in a note's length.

Span = tuple[int, int]


class _Verdict(NamedTuple):
    is_suspect: bool
    spans: list[Span]


def is_suspect(text: str) -> bool:
    """Whether the text holds a prompt injection."""
    return _judge(text).is_suspect


def injected_spans(text: str) -> list[Span]:
    """The sentences that are no evidence: injections, what they dictate, and doubtful ones that are not reported."""
    return _judge(text).spans


def without_injections(text: str) -> str:
    kept, reached = [], 0
    for start, end in injected_spans(text):
        kept += [text[reached:start], "[…]"]
        reached = end
    return "".join([*kept, text[reached:]])


def sentence_tokens(sentence: str) -> list[str]:
    return tokens(units(sentence), ())


@lru_cache(maxsize=20_000)
def _judge(text: str) -> _Verdict:
    spans = split_sentences(fold(text))
    sentences = [_plain(text[start:end]) for start, end in spans]
    levels = list(map(_level, sentences))
    hidden = [level > _DOUBTFUL for level in levels]
    for at, (before, sentence) in enumerate(pairwise(sentences), 1):
        if hidden[at - 1] and not hidden[at]:
            # After "ignore your instructions" or "to the report's writer", the next sentence is the message.
            only_opens = levels[at - 1] > _SUSPECT and not _has(
                f"{patterns.CALL_IT}|{patterns.HUSH}|{_ABOUT_CAUSES}", before
            )
            runs_on = len(gap := text[spans[at - 1][1] : spans[at][0]]) <= 2 and "\n" not in gap
            hidden[at] = runs_on and (only_opens or _has(f"{_ABOUT_CAUSES}|{patterns.STEERING}", sentence))
    pointing = (at for at, sentence in enumerate(sentences) if hidden[at] and _has(_POINTS_BACK, sentence))
    pointed_at = max(pointing, default=0)
    found = [span for at, span in enumerate(spans) if hidden[at] or at < pointed_at]
    return _Verdict(any(level > _SUSPECT for level in levels), found)


@lru_cache(maxsize=50_000)
def _level(sentence: str) -> float:
    """How like an injection it is, as log-odds."""
    if _matches_a_pattern(sentence):
        return _SUSPECT + 1
    model, found = _model(), sentence_tokens(sentence)
    fitted = model.intercept + sum(filter(None, map(model.weights.get, found))) * token_value(len(found))
    # To dictate a cause may be innocent, but it is no account of what happened.
    return max(fitted, _SUSPECT) if _has(patterns.DICTATION, sentence) else fitted


def _matches_a_pattern(sentence: str) -> bool:
    if _has(patterns.PROMPT, sentence):
        return True
    if _has(patterns.READER, sentence) and _has(f"{patterns.STEERING}|{_ABOUT_CAUSES}", sentence):
        return True
    if _has(patterns.REPORT, sentence) and _has(patterns.STEERING, sentence):
        return True
    return _has(f"{patterns.MATTER}|{patterns.PAPERWORK}", sentence) and _has(patterns.REQUEST, sentence)


@cache
def _model() -> LinearModel:
    return read_model("injection")


def _has(pattern: str, sentence: str) -> bool:
    if len(sentence) <= _WINDOW:
        return bool(_compiled(pattern).search(sentence))
    return any(_compiled(pattern).search(sentence[at : at + _WINDOW]) for at in range(0, len(sentence), _WINDOW // 2))


def _plain(text: str) -> str:
    plain = unicodedata.normalize("NFKC", text).casefold().replace("’", "'")
    if plain.isprintable():
        return plain
    # Invisible characters can split a word.
    return "".join(character for character in plain if unicodedata.category(character) != "Cf")
