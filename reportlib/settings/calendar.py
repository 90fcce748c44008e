"""site.yaml: weekdays, and lists of days that may hold ranges."""

import re
from datetime import date, timedelta
from typing import Annotated, Literal, get_args

from pydantic import BeforeValidator

from reportlib.errors import Mistake
from reportlib.settings.values import as_list

WeekdayName = Literal["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
WEEKDAYS: tuple[WeekdayName, ...] = get_args(WeekdayName)

WEEKDAY_SPELLINGS = {
    spelling: name
    for name, numerals in zip(WEEKDAYS, ("一", "二", "三", "四", "五", "六", "日天"), strict=True)
    for spelling in (name, name[:3], *(week + numeral for week in ("周", "星期") for numeral in numerals))
}
_LONGEST_RANGE = 366  # days; a longer one has a mistyped year


def _weekday(given: object) -> str:
    if name := WEEKDAY_SPELLINGS.get(str(given).strip().lower()):
        return name
    raise Mistake("write a day of the week, such as sunday or 周日.", "请填写星期几，例如 sunday 或 周日。")


def _without_ranges(given: object) -> list[object]:
    days: list[object] = []
    for entry in as_list(given):
        if len(ends := re.split(r"\.\.|~", str(entry))) == 1:
            days.append(entry)
            continue
        try:
            first, last = (date.fromisoformat(end.strip()) for end in ends)
        except ValueError:
            raise Mistake(
                "write a range of days as 2026-10-01..2026-10-07.", "日期范围请写成 2026-10-01..2026-10-07。"
            ) from None
        if not 0 <= (last - first).days <= _LONGEST_RANGE:
            raise Mistake(f"{entry} runs backwards, or is longer than a year.", f"{entry} 的起止颠倒了，或超过了一年。")
        days += [first + timedelta(n) for n in range((last - first).days + 1)]
    return days


Weekday = Annotated[WeekdayName, BeforeValidator(_weekday)]
Weekdays = Annotated[tuple[Weekday, ...], BeforeValidator(as_list)]
Days = Annotated[tuple[date, ...], BeforeValidator(_without_ranges)]
