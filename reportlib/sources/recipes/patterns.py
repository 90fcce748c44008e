"""A recipe's patterns: text with * for anything, and {field} for a value to take."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

from reportlib.sources.values.names import narrow

MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
MONTH_NAME = f"(?:{'|'.join(MONTHS)})[a-z]{{0,6}}"
WEEKDAY_NAME = "(?:(?:星期|周)[一二三四五六日天]|(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*)"
HALF_OF_DAY = "(?:[上下中]午|[早晚]上|凌晨)"
DATE_PARTS = ("year", "month", "day")

FILLED = "{filled}"  # for choosing rows: any cell but a blank, a dash or zeros
FIELD = re.compile(r"\{(\w+)\}")
_SOMETHING = re.compile(r"(?i)^(?!(?:null|none|n/?a|no?|false|[无否])$).*[^\W0_]")
_LONGEST = 200  # a longer cell is no header or title, and would make several wildcards slow
_DATE = (
    r"(?:\d{1,4} ?[-/.年] ?\d\d? ?[-/.月] ?\d{1,4}|\d\d? ?[-/.月] ?\d\d?|20\d{6}|[45]\d{4}"
    rf"|\d\d?[- ]{MONTH_NAME}(?:[-, ]+\d{{2,4}})?|{MONTH_NAME}[- ]\d\d?(?:, ?\d{{4}})?) ?[日号]?"
)
_WEEKDAY = rf"(?: ?\(?{WEEKDAY_NAME}\)?)?"
_CLOCK = r"\d\d?(?::\d\d(?::\d\d)?|[时点])"
_MONTH = rf"1[0-2]|0?[1-9]|十[一二]?|[一二三四五六七八九]|{MONTH_NAME}"
WEEK_DAY = (
    r"(?<!\d)(?:20\d\d ?[-/.年] ?\d\d? ?[-/.月] ?\d\d?日?|\d\d?[-/.]\d\d?[-/.]20\d\d|\d\d?/\d\d?/\d\d"
    r"|\d\d?[-/.月]\d\d?日?"
    rf"|\d\d?[- ]{MONTH_NAME}(?:[-, ]+20\d\d|-\d\d(?! ))?|{MONTH_NAME} \d\d?(?:, 20\d\d)?)(?!\d)"
)
WEEK_RANGE = rf"(?>{WEEK_DAY}) ?(?:[-~～–—至到]+|to) ?(?:{WEEK_DAY}|\d\d?日?)"
WEEK_NUMBER = (
    r"(?:20\d\d[-年 ]?)?(?:(?:\d\d?月份?)?第? ?(?:\d\d?|[一二三四五六七八九十]{1,3}) ?周"
    r"|(?<![a-z])(?:w|wk|week|kw|cw)\.? ?\d\d?(?!\d))"
)
# By a field's name, or else its kind: what it matches, and what may follow it unsaid.
_VALUES = {
    "{year}": (r"20\d\d|\d\d", "年?"),
    "{month}": (rf"20\d\d(?:[-/.]\d\d?(?:-01)?|年\d\d?月)|{_MONTH}", "(?:月份?)?"),
    "{day}": (r"[12]\d|3[01]|0?[1-9]", f"(?:[日号]|st|nd|rd|th)?{_WEEKDAY}"),
    "{weekday}": (WEEKDAY_NAME, r"\.?"),
    "{week}": (rf"(?:{WEEK_NUMBER}[ (:]*|w/?[ce] ?)?(?:{WEEK_RANGE}|{WEEK_DAY})\)?|{WEEK_NUMBER}", ""),
    "day": (_DATE, _WEEKDAY),
    "instant": (rf"{_DATE}(?:[ T]?{_CLOCK})?|{_CLOCK}(?: ?[-~] ?{_CLOCK})?", _WEEKDAY),
    "number": (r"[-+]?[\d.,/]*", ""),
}


def fields_in(patterns: Iterable[str], kinds: Mapping[str, str]) -> list[str]:
    """Braces around any other word are plain text."""
    found = (name for pattern in patterns for name in FIELD.findall(pattern))
    return [name for name in dict.fromkeys(found) if name in kinds]


def literal_part(pattern: str) -> str:
    return FIELD.sub("", pattern).replace("*", "").strip()


def match(pattern: str, text: str, kinds: Mapping[str, str]) -> dict[str, str] | None:
    """The fields' values if the whole text fits, whatever its case, width and spaces."""
    if len(text) > _LONGEST:
        return None
    typed = tuple((name, kinds[name]) for name in fields_in([pattern], kinds))
    found = _compiled(pattern, typed).fullmatch(narrow(text))
    return {name: found[f"f{n}"].strip() for n, (name, _) in enumerate(typed)} if found else None


def matches_any(patterns: Iterable[str], text: str) -> bool:
    return any(
        bool(_SOMETHING.search(text)) if pattern == FILLED else match(pattern, text[:_LONGEST], {}) is not None
        for pattern in patterns
    )


@lru_cache(maxsize=1024)
def _compiled(pattern: str, typed: tuple[tuple[str, str], ...]) -> re.Pattern[str]:
    fields = {f"{{{name}}}": (f"f{n}", name, kind) for n, (name, kind) in enumerate(typed)}
    tokens = re.findall("|".join([*map(re.escape, fields), r"\*+", r"\S"]), narrow(pattern))
    parts, seen = [], set()
    for before, token, after in zip(["", *tokens], tokens, [*tokens[1:], ""], strict=False):
        if token not in fields:
            parts.append(".*?" if token[0] == "*" else re.escape(token))
        elif token in seen:
            parts.append(".+?")
        else:
            seen.add(token)
            group, name, kind = fields[token]
            value, suffix = _VALUES.get(token if kind == "part" or name == "week" else kind, (".+?", ""))
            if name == "year" and (before[:1], after[:1]) == ("*", "*"):
                value = r"20\d\d"
            # A wildcard takes no digit of a number.
            start, end = (r"(?<!\d)" if before[:1] == "*" else ""), (r"(?!\d)" if after[:1] == "*" else "")
            parts.append(f"{start}(?P<{group}>{value}){end}{suffix}")
    return re.compile(" ?".join(parts), re.IGNORECASE)
