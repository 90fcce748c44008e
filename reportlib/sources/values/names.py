"""One name for every spelling of it."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache

import numpy as np
import pandas as pd

_DIGITS = {character: value for value, character in enumerate("〇一二三四五六七八九")} | {"零": 0}
_NUMERAL = re.compile("[〇零一二三四五六七八九十]{1,8}(?=[号#线厂]|生?产线|工厂|分厂|车间)")
_LINE = re.compile(
    r"(?:line|生?产线)[-_]?(?:no\.?|#)?(\d+|[a-z]\d*)|(?:第|#|no\.?)?(.+?)(?:[号#]?(?:生?产)?线|[号#])|#(\d+)"
)
_STANDARD = re.compile("[0-9]+号线")


def narrow(text: str) -> str:
    """With full-width characters as their usual forms, and single spaces."""
    return " ".join(unicodedata.normalize("NFKC", text).split())


def plain_key(name: str) -> str:
    """The same for any case, width and spacing."""
    return re.sub(r"[\s\u200b-\u200f\ufeff]", "", unicodedata.normalize("NFKC", name)).casefold()


def _arabic(numeral: re.Match[str]) -> str:
    tens, ten, units = numeral[0].rpartition("十")
    if not ten:
        return "".join(str(_DIGITS[digit]) for digit in units)
    if len(tens) > 1 or len(units) > 1 or tens == "十":
        return numeral[0]
    return str(_DIGITS.get(tens, 1) * 10 + _DIGITS.get(units, 0))


def in_digits(text: str) -> str:
    """With Chinese numerals up to 99 as digits."""
    return re.sub("[〇零一二三四五六七八九十]+", _arabic, text)


@lru_cache(maxsize=16384)
def line_key(name: str) -> str:
    """The same for 5号线, 5#线, 五号线 and Line 05. A bare code such as 007 keeps its zeros."""
    key = _NUMERAL.sub(_arabic, plain_key(name).translate(str.maketrans("線號產廠", "线号产厂")))
    if match := _LINE.fullmatch(key):
        key = re.sub(r"^(?=\d+$)0+(?=\d)", "", match[1] or match[2] or match[3])
    return re.sub(r"(?<=\D)[-_](?=\d)", "", key)


def key_for(column: str) -> Callable[[str], str]:
    return line_key if column in ("factory", "line") else plain_key


def categorical(names: Iterable[str], positions: np.ndarray) -> pd.Categorical:
    """The names at these positions, with sorted categories. The names need not be distinct."""
    given = list(names)
    place = {name: code for code, name in enumerate(sorted(set(given)))}
    codes = np.array([place[name] for name in given], np.min_scalar_type(-len(place) - 2))  # in the fewest bytes
    by_row = np.zeros(len(positions), codes.dtype) if len(place) == 1 else codes.take(positions)
    return pd.Categorical.from_codes(by_row, pd.Index(list(place), dtype="str"), validate=False)


def rename(column: pd.Series, new_name: Callable[[str], str]) -> pd.Categorical:
    return categorical([new_name(name) for name in column.cat.categories.tolist()], column.cat.codes.to_numpy())


def usual_spellings(columns: Iterable[pd.Series], key: Callable[[str], str]) -> dict[str, str]:
    """Each key's commonest spelling in the first of the columns that has it."""
    spellings: dict[str, str] = {}
    for column in columns:
        uses = np.bincount(column.cat.codes.to_numpy(), minlength=len(column.cat.categories))
        used = {name: count for name, count in zip(column.cat.categories.tolist(), uses, strict=True) if count}
        # Among spellings that are about as common, a few rows should not change the choice.
        for name in sorted(used, key=lambda name: -used[name] * (3 if _STANDARD.fullmatch(name) else 1)):
            spellings.setdefault(key(name), name)
    return spellings


def decoded(names: Iterable[str], codes: Mapping[str, str], key: Callable[[str], str]) -> list[str]:
    """The names, with each of a source's own codes replaced by what it stands for."""
    by_key = {key(code): name for code, name in codes.items()}
    return [codes.get(name) or by_key.get(key(name), name) for name in names]
