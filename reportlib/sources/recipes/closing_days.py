"""A month's sheet whose books close before the month ends, such as on the 25th, so that its days lie in two months."""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise

from reportlib.sources.raw import Column, RawTable
from reportlib.sources.values.names import narrow

_DAY = re.compile(r"(\d\d?)(?:\.0)?[日号]?")
_MONTH_AND_DAY = r"(?<!\d)(\d\d?)[月./-](\d\d?)日?"
_PERIOD = re.compile(rf"{_MONTH_AND_DAY} ?(?:[-~—–至到]+|to) ?(?:\d{{4}}[年./-])?{_MONTH_AND_DAY}(?!\d)")
_DECEMBER_OF_A_YEAR = re.compile(r"\d\d ?年 ?12|\d{4}[./-]12")
_EARLIEST_START = 16  # of days down a column; 2 to 31 and then 1 runs on into the next month


def in_their_months(table: RawTable, titles: Sequence[Sequence[str]], *, are_across: bool) -> RawTable:
    """A title may state the period. Otherwise days that run from the 26th to the 25th begin in the month before."""
    if (column := table.columns.get("day")) is None or _names_its_months(table):
        return table
    texts = column.texts.to_pylist()
    days = {text: int(found[1]) for text in texts if (found := _DAY.fullmatch(text or ""))}
    title = narrow(" ".join(cell for row in titles for cell in row))
    if period := _stated_period(title):
        month, first = period
        # A year's books begin with the month that closes in its January.
        if month == 12 and not _DECEMBER_OF_A_YEAR.search(f"{title} {table.where}"):
            table = table.assign({"month": Column.constant("1", len(table.rows))})
        dated = {text: f"{month if day >= first else month % 12 + 1}月{day}日" for text, day in days.items()}
    elif first := _first_day(
        [days[texts[n]] for n, _ in groupby(column.positions.tolist()) if texts[n] in days],
        1 if are_across else _EARLIEST_START,
    ):
        dated = {text: f"-{day}" for text, day in days.items() if day >= first}
    else:
        return table
    return table.assign({"day": column.map(lambda text: dated.get(text, text))})


def _names_its_months(table: RawTable) -> bool:
    return "month" in table.columns and len(set(table.columns["month"].texts.to_pylist()) - {""}) > 1


def _stated_period(title: str) -> tuple[int, int] | None:
    """The month and the day on which it begins, if it ends in the next month and has no day twice."""
    for found in _PERIOD.finditer(title):
        month, first, next_month, last = map(int, found.groups())
        if month <= 12 and next_month == month % 12 + 1 and last < first <= 31:
            return month, first
    return None


def _first_day(days: list[int], earliest: int) -> int:
    """0 unless the days only rise when they are counted from the first, in each line's list."""
    if not days or days[0] < earliest or days[0] <= days[-1]:
        return 0
    counted = [(day - days[0]) % 31 for day in days]
    begins_again = (after == 0 and before > 1 for before, after in pairwise(counted) if after < before)
    may_fall = len(set(days)) == 2 and max(counted) > 15  # 26, 25; but not 31, 1
    return days[0] if all(begins_again) and not may_fall else 0
