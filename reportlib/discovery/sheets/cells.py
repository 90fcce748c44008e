"""Tests on cells: what they hold, whether they rise, and whether some add up to others."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import islice, pairwise

import numpy as np

from reportlib.sources.recipes.patterns import HALF_OF_DAY, MONTH_NAME
from reportlib.sources.values.dates import NEXT_DAY
from reportlib.sources.values.durations import minutes_in
from reportlib.sources.values.numbers import NOTHING

DAY_OR_MACHINE, SHORTEST_MONTH = re.compile(r"\d\d?号"), 28  # so many of them across are days
_WEEKDAY = r"\(?(?:(?:星期|周)[一二三四五六日天]|\b(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\b)\)?,?"
FULL_DATE = (
    r"\d{4} ?[-/.年] ?\d\d? ?[-/.月] ?\d\d? ?[日号]?|\d\d?[-/.]\d\d?[-/.](?:\d{4}|\d\d)|\d\d年\d\d?月\d\d?日?"
    rf"|20\d\d[01]\d[0-3]\d|\d\d?[- ]{MONTH_NAME}[-, ]+\d{{2,4}}|{MONTH_NAME} \d\d?,? \d{{4}}"
)
_DATE = rf"(?:{FULL_DATE}|\d\d?月\d\d?[日号]?|\d\d?[-/]\d\d?|\d\d?[- ]{MONTH_NAME}|{MONTH_NAME}[- ]\d\d?)"
_CLOCK = (
    rf"(?:{NEXT_DAY})?{HALF_OF_DAY}? ?\d\d?(?::\d\d(?::\d\d(?:\.\d+)?)?|[时点](?:\d\d?分?|半)?)(?: ?[ap]m)?"
    rf"(?: ?{NEXT_DAY}| ?\(?\+1\)?)?"
)
_HOURS = r"\d\d?[-~]\d\d?[点时]"  # 8-10点 is not midnight on 1 August
_UNIT = r"%|[万千]?[件个只台套箱吨米度片支瓶包袋双桶卷张升]|公斤|千克|[平立]方米?|pcs?|ea|kg|t|lbs?|[km]wh|m[23]?"
_KINDS = {
    kind: re.compile(expression, re.IGNORECASE)
    for kind, expression in {
        "": rf"{NOTHING}|#[a-z/0!?]+|同上|〃|\"",
        "date": _DATE,
        "datetime": rf"(?!{_HOURS}$){_DATE}[ t]*{_CLOCK} ?(?:z|[-+]\d\d:?\d\d)?",
        "clock": _CLOCK,
        "range": rf"(?:{_DATE} ?)?{_CLOCK} ?(?:[-~–—至到]+|to) ?(?:{_DATE} ?)?(?:{_CLOCK})?|{_HOURS}",
        "day": r"\d\d?(?:日|st|nd|rd|th)",
        "month": rf"20\d\d[-/年]\d\d?月?份?|\d\d?月份?|{MONTH_NAME}(?:[- ]20\d\d)?",
        "number": rf"[-+(]?[¥$€£]?\d[\d,. ]*(?:e[-+]?\d+)?\)?-? ?(?:{_UNIT})?|=.+",
    }.items()
}
_SAMPLED = 300


@lru_cache(maxsize=65536)
def kind_of(cell: str) -> str:
    """One of _KINDS, or "text"."""
    if len(cell) > 60:
        return "text"
    text = unicodedata.normalize("NFKC", cell).strip()
    text = re.sub(_WEEKDAY, "", text, flags=re.IGNORECASE).strip() or text
    kind = next((kind for kind, form in _KINDS.items() if form.fullmatch(text)), "text")
    return "number" if kind == "text" and minutes_in(text.lower()) is not None else kind


def usual_kind(cells: Iterable[str]) -> str:
    """What most of the filled cells hold. Words such as 休息 among numbers or dates count for less."""
    counts = Counter(islice(filter(None, map(kind_of, cells)), _SAMPLED))
    if counts["datetime"]:  # a typed time at midnight looks like a date
        counts["datetime"] += counts.pop("date", 0)
    return max(+counts, key=lambda kind: counts[kind] * (0.5 if kind == "text" else 1), default="")


def is_unit(cell: str) -> bool:
    return cell != "%" and bool(re.fullmatch(_UNIT, unicodedata.normalize("NFKC", cell), re.IGNORECASE))


def has_year(cell: str) -> bool:
    return bool(re.search(rf"{FULL_DATE}|^[45]\d{{4}}(?:\.\d+)?$", unicodedata.normalize("NFKC", cell), re.IGNORECASE))


def has_day_first(texts: Iterable[str]) -> bool:
    """In dates with no year, such as 03.08, the day is the number that passes 12, or else the one that changes more."""
    pairs = [pair for text in texts for pair in re.findall(r"(?<![\d./-])(\d\d?)[-./](\d\d?)(?![-./]?\d)", text)]
    return is_day_first(pairs)


def is_day_first(pairs: Sequence[Sequence[str]]) -> bool:
    first, second = ({int(pair[n]) for pair in pairs} for n in (0, 1))
    return bool(pairs) and max(second) <= 12 and (max(first) > 12 or len(first) > len(second))


def numbers(cells: Iterable[str]) -> np.ndarray:
    """Good enough to compare columns. The reader of sources does the exact work."""
    found = (
        re.match(r"[-(]?(\d+(?:\.\d+)?(?:[eE][-+]?\d\d?)?)(-$)?", cell.replace(",", ""))
        if kind_of(cell) == "number"
        else None
        for cell in cells
    )
    return np.array([float(one[1]) * (-1 if one[0][0] in "-(" or one[2] else 1) if one else np.nan for one in found])


def mostly(tests: Iterable[object], share: float = 0.8) -> bool:
    results = [bool(test) for test in tests]
    return bool(results) and sum(results) >= share * len(results)


def rises(series: Iterable[np.ndarray]) -> bool | None:
    """Whether these are a meter's readings, in either order of time. None where there are too few to tell."""
    steps = np.concatenate([np.diff(one[~np.isnan(one)]) for one in series] or [[]])
    if len(moves := steps[steps != 0]) < 5:
        return None
    return bool(max((moves > 0).mean(), (moves < 0).mean()) >= 0.85)


def run_in(row: Sequence[str]) -> str:
    """The field that runs along a header: date, day, month or time. "" if its values are no such run."""
    values = list(dict.fromkeys(cell for cell in row if kind_of(cell) not in ("", "text")))
    kinds = set(map(kind_of, values))
    if len(values) >= 3 and kinds == {"date"}:
        return "month" if all(value.endswith("-01") for value in values) else "date"
    if len(values) >= 2 and kinds == {"month"}:
        return "month"
    if len(values) >= 4 and kinds <= {"clock", "range"}:
        return "time"
    if len(values) < 5 or not kinds <= {"day", "number"}:
        return ""
    for field, form in (("day", r"([0-3]?\d)\D*"), ("date", r"(?:1?\d\.|[45]\d\d)(\d\d?)")):
        if all(found := [re.fullmatch(form, value) for value in values]):
            steps = [b - a for a, b in pairwise(int(one[1]) for one in found if one)]
            return field if mostly((step == 1 for step in steps), 0.7) else ""
    return ""


def series_of(columns: Sequence[list[str]], keys: Sequence[list[str]], *, along_rows: bool) -> list[np.ndarray]:
    """Each line's or meter's numbers, in the order of the sheet. `keys` are the columns that name a row's own."""
    table = np.array([numbers(cells) for cells in columns])
    if along_rows:
        return list(table.T)
    names = np.array(["|".join(row) for row in zip(*keys, strict=False)])
    if len(names) != table.shape[1]:
        return list(table)
    return [values[names == name] for values in table for name in np.unique(names)[:50]]
