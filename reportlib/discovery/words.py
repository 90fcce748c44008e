"""What a header, a title or a value means, by the words in words.yaml."""

import re
import unicodedata
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import yaml

SURE, MAYBE = 10, 3  # the score of a meaning's best sure words, and that of its doubtful ones
_MAY_BE_RUNNING = ("reading", "earlier_reading", "delivered_qty", "month_plan", "aside")


@cache
def _words() -> dict[str, Any]:
    text = Path(__file__).with_name("words.yaml").read_text(encoding="utf-8")
    words: dict[str, Any] = yaml.load(text.replace(">-\n", "|-\n"), yaml.CBaseLoader)
    return words


@cache
def _simplified() -> dict[int, str]:
    return {ord(pair[0]): pair[1] for pair in _words()["traditional"].split()}


@cache
def _compiled(expression: str, flags: int = re.IGNORECASE) -> re.Pattern[str]:
    return re.compile(expression.replace("\n", "|"), re.ASCII | flags)


@lru_cache(maxsize=8192)
def plain(text: str) -> str:
    """Lower case, simplified and in full words. DueDate is two words, and a remark on what is included goes."""
    text = re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z])", " ", unicodedata.normalize("NFKC", text[:200]))
    text = _compiled(_words()["dropped"]).sub("", text.lower().translate(_simplified()))
    text = re.sub(r"(?<=[一-鿿]) (?=[一-鿿])", "", " ".join(re.sub(r"[_.*-]", " ", text).split()))
    text = _compiled(_words()["counted_in"]).sub("数量", text)
    return re.sub("[a-z]+", lambda word: _words()["abbreviations"].get(word[0], word[0]), text)


@lru_cache(maxsize=8192)
def meanings(header: str) -> dict[str, int]:
    """Each meaning that the header may have, with a score."""
    text, found = plain(header), {}
    is_money, is_running = has("money", header), has("running", header)
    is_no_number = is_money or has("identifier", header)
    for name, entry in _words()["columns"].items():
        if entry["cells"] in ("number", "length") and (is_no_number or (is_running and name not in _MAY_BE_RUNNING)):
            continue
        scores = [SURE - rank for rank, words in enumerate(entry["is"]) if _compiled(words).search(text)]
        scores += [MAYBE] if "maybe" in entry and _compiled(entry["maybe"]).search(text) else []
        if scores and not ("not" in entry and _compiled(entry["not"]).search(text)):
            found[name] = scores[0]
    return found | ({"aside": SURE} if is_running or is_money or has("people", header) else {})


def cells_of(meaning: str) -> str:
    return str(_words()["columns"][meaning]["cells"])


def is_quantity(header: str) -> bool:
    """Whether it surely names a number, of use or not."""
    return any(
        score > MAYBE and (name == "aside" or cells_of(name) in ("number", "length"))
        for name, score in meanings(header).items()
    )


def expression(name: str) -> re.Pattern[str]:
    """One of `values`, or an entry at the top of words.yaml. Only a factory's name depends on its case."""
    return _compiled(_words()["values"].get(name) or _words()[name], 0 if name == "factory" else re.IGNORECASE)


def has(name: str, text: str) -> bool:
    return bool(expression(name).search(plain(text)))


def names_a_factory(text: str) -> bool:
    return not has("whole_plant", text) and any(expression(name).fullmatch(text) for name in ("factory", "company"))


def topic_of(text: str) -> str:
    found = (name for name, words in _words()["topics"].items() if _compiled(words).search(plain(text)))
    return next(found, "").replace("output", "production")


def stage_rank(name: str) -> int | None:
    """How late in a process a stage of this name usually is."""
    ranks = [rank for rank, words in enumerate(_words()["stages"]) if _compiled(words).search(plain(name))]
    return max(ranks, default=None)


def carrier_in(text: str) -> str:
    """The carrier that a meter's name or header states. A compressor room or a water pump uses electricity."""
    found = [name for name in ("gas", "water", "steam", "compressed_air") if has(name, text)]
    if has("electricity", text):
        return "" if found and not re.search("(?i)kwh|用电|电表", text) else "electricity"
    return found[-1] if found else ""
