"""What the names of folders, files and sheets say, and titles too, as patterns for a recipe's `take`."""

import re
from collections.abc import Iterable, Iterator

from reportlib.discovery.sheets.cells import FULL_DATE, kind_of
from reportlib.discovery.words import MAYBE, expression, has, meanings
from reportlib.sources.raw import Column
from reportlib.sources.recipes.patterns import DATE_PARTS, MONTH_NAME, match
from reportlib.sources.values.date_parts import of_parts
from reportlib.sources.values.dates import read_moments
from reportlib.sources.values.names import narrow

Place = tuple[str, str]  # a key under `take`, and its text

_KINDS = dict.fromkeys(DATE_PARTS, "part") | {"date": "day"}
_PERIOD = re.compile(f"{FULL_DATE}|{expression('periods').pattern}", re.IGNORECASE)
_LABELLED = re.compile(r"((?:^[A-Za-z]{2,12} )?[^\s:()]{1,12}) ?: ?([^:]+?)(?=\s+[^\s:]+ ?:|\)|$)")
_BETWEEN = " _-—·,.()[]【】:~、"
# Patterns for each part of a date, the fullest first.
_FORMS = {
    ("year", "month", "day"): ["*{year}_{month}_{day}*", "*{year}{month}{day}*"],
    ("month", "day"): ["*{month}月{day}*", "*{month}.{day}*", "*{month}-{day}*", "*{day} {month}*", "*{month} {day}*"],
    ("day",): ["{day}", "*{day}日*"],
    ("year", "month"): [
        *(f"*{{year}}{mark}{{month}}*" for mark in ("年", "-", ".", "/", "_", "")),
        *(f"*{{month}}{mark}{{year}}*" for mark in (" ", "-", "_", "/")),
    ],
    ("month",): ["*{month}月*", "{month}", "*{month}*"],
    ("year",): ["*{year}*"],
}


def without_periods(text: str, stand_in: str = "*") -> str:
    """With a wildcard for each date, so that next month's name fits too."""
    codes = [found.span() for found in expression("plant_code").finditer(text)]
    text = _PERIOD.sub(lambda one: one[0] if any(a <= one.start() < b for a, b in codes) else stand_in, text)
    return re.sub(r"\*(?:[-_.~至到 ]*\*)+", "*", text)


def name_in(text: str, known: Iterable[str] = ()) -> str:
    """What is left of a name without its dates, its shift, the words for a report, and these names."""
    rest = expression("up_to_company").sub("", narrow(text))
    for name in known:
        rest = rest.replace(name, "\0")
    rest = expression("shift").sub("\0", expression("generic").sub("\0", without_periods(rest, "\0")))
    pieces = (piece.strip(_BETWEEN) for piece in re.split(r"[\0()]", rest))
    return max((piece for piece in pieces if not piece.isdigit() or has("plant_code", piece)), key=len, default="")


def factory_in(text: str, *, or_company: bool = False) -> str:
    if stated := labelled(text, "factory"):
        return stated
    rest = expression("generic").sub(" ", without_periods(expression("up_to_group").sub("", narrow(text)), " "))
    found = expression("factory").search(rest)
    found = found or (expression("company").search(narrow(text).rpartition(":")[2]) if or_company else None)
    return found[0] if found and not has("any_factory", found[0]) else ""


def labelled(text: str, meaning: str) -> str:
    """The value after a label that has this meaning, as in 产线：1号线."""
    pairs = _LABELLED.findall(narrow(text))
    return next((value.strip() for label, value in pairs if meanings(label).get(meaning, 0) > MAYBE), "")


def pattern_for(text: str, value: str, field: str) -> str | None:
    """One that takes this value from this text, and its like from the text's like."""
    before, found, after = narrow(text).partition(value)
    if before.rstrip().endswith(":"):
        before = "*" + before.split()[-1 if before.split()[-1] != ":" else -2]
    after = without_periods(after).rstrip()
    after = after if len(after) < 4 else after[:4].partition("*")[0] + "*"
    pattern = f"{without_periods(before)}{{{field}}}{after}"
    taken = match(pattern, text, {field: "name"}) if found else None
    return pattern if taken and taken[field] == value else None


def date_patterns(
    places: list[Place], lacking: set[str], *, may_be_range: bool, day_first: bool
) -> Iterator[tuple[str, str, set[str]]]:
    """For the parts of a date that a table lacks: a place, a pattern, and the parts that it gives."""
    places = [(place, narrow(text)) for place, text in places if not expression("of_printing").search(text[:6])]
    lacking = set(lacking)
    for place, text in places if "day" in lacking else ():
        dates = re.findall(FULL_DATE, text, re.IGNORECASE)
        is_range = len(dates) > 1 or expression("range_of_days").search(text)
        if dates and (may_be_range or not is_range) and kind_of(dates[0]) == "date":
            yield place, f"*{_label_before(dates[0], text)}{{date}}*", set(DATE_PARTS)
            return
    # A part that is known is taken again only where there is no other way.
    for parts, patterns in sorted(_FORMS.items(), key=lambda form: "month" in form[0] and "month" not in lacking):
        if not lacking & set(parts) or ("day" in parts and "day" not in lacking):
            continue
        tried = ["*{day}.{month}*", "*{day}-{month}*"] if day_first and parts == ("month", "day") else patterns
        found = (
            (place, _with_label(one, text))
            for place, text in places
            for one in _with_digits(tried, text)
            if _fits(one, text)
        )
        if hit := next(found, None):
            lacking -= set(parts)
            yield *hit, set(parts)


def by_name_first(
    places: list[Place], lacking: set[str], *, may_be_range: bool, day_first: bool
) -> Iterator[tuple[str, str, set[str]]]:
    """As `date_patterns`, but the day is from a name, and a title gives only what no name does."""
    names = [place for place in places if place[0] != "title"]
    if (first := next(date_patterns(names, lacking, may_be_range=may_be_range, day_first=day_first), None)) and (
        "day" in first[2]
    ):
        yield first
        others = [place for place in (*names, *places) if place[0] != first[0] or first[1] != "{day}"]
        yield from date_patterns(others, lacking - first[2], may_be_range=False, day_first=day_first)


def days_in(places: list[Place], patterns: Iterable[tuple[str, str, set[str]]]) -> set[str]:
    """The days that these patterns may give, as month and day."""
    values: dict[str, str] = {}
    for place, pattern, _ in patterns:
        values |= next(filter(None, (match(pattern, text, _KINDS) for kind, text in places if kind == place)), {})
    text = values.get("date") or of_parts(values.get("day", ""), values.get("year", "2000"), values.get("month", ""))
    days = (read_moments(Column.constant(text, 1), order, None).day[0] for order in ("dmy", "mdy"))
    return {str(day)[5:10] for day in days} - {""}


def _label_before(value: str, text: str) -> str:
    label = re.search(r"[^\s:]{0,4}: ?$", text.partition(value)[0])
    return label[0].strip() if label else ""


def _with_label(pattern: str, text: str) -> str:
    """So that a run does not take the year in which the form was issued."""
    year = (match(pattern, text, _KINDS) or {}).get("year")
    return f"*{_label_before(year, text)}{pattern[1:]}" if year and pattern.startswith("*{year}") else pattern


def _with_digits(patterns: list[str], text: str) -> list[str]:
    is_month_and_day = patterns[0] == "*{month}月{day}*" and re.search(r"(?<!\d)(0\d|1[0-2])[0-3]\d(?!\d)", text)
    return [*patterns, "*{month}{day}*"] if is_month_and_day else patterns


def _fits(pattern: str, text: str) -> bool:
    """Short numbers are everywhere, so a year has four digits, and a month with no mark has a name."""
    if not (found := match(pattern, text, _KINDS)):
        return False
    if (len(year := found.get("year", "2020")) < 4 and "年" not in pattern) or has("plant_code", year):
        return False
    if "day" in found and "year" not in found and re.search(r"20\d\d[-.]\d\d?(?![-.\d])", text):
        return False
    if "{month}{day}" in pattern and not re.search(f"{found['month']}{found['day']}(?![月\\d])", text):
        return False  # 12月 is no 2 January
    needs_name = pattern in ("*{month}*", "*{day} {month}*", "*{month} {day}*", "*{month} {year}*")
    return not needs_name or bool(re.fullmatch(MONTH_NAME, found["month"], re.IGNORECASE) and _PERIOD.search(text))
