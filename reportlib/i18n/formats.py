"""How figures, days and lists are written. Every format prints them through here, so they agree."""

import re
from collections.abc import Iterable
from datetime import date
from decimal import ROUND_HALF_UP, Decimal

from reportlib.i18n.catalog import Language

PERCENT = "%"  # the unit of a fraction that is shown as a percentage
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


def _digits(value: float, decimals: int) -> str:
    # Halves round up, as in a spreadsheet, so that a figure checked there reads the same.
    rounded = Decimal(f"{value:.14g}").quantize(Decimal(10) ** -decimals, ROUND_HALF_UP)
    return f"{rounded + 0:,f}"


def format_figure(value: float | None, unit: str = "", decimals: int = 0) -> str:
    """98.1%, 1,234件, 1,234 kWh; a dash for a figure that is not known."""
    if value is None:
        return "—"
    if unit == PERCENT:
        return f"{_digits(value * 100, decimals)}%"
    return _digits(value, decimals) + (f" {unit}" if unit and unit[0].isascii() else unit)


def format_points(difference: float, language: Language, decimals: int = 1) -> str:
    """The size of a difference between two rates, without its sign."""
    return _digits(abs(difference) * 100, decimals) + ("个百分点" if language == "zh" else " pp")


def format_change(amount: float, unit: str, decimals: int, language: Language) -> str:
    """The size of a change, without its sign: in points for a rate, and otherwise in per cent."""
    return format_points(amount, language, decimals) if unit == PERCENT else format_figure(abs(amount), PERCENT, 1)


def quantity_decimals(value: float | None) -> int:
    """One for a small quantity that is not whole, and otherwise none."""
    return int(value is not None and abs(value) < 100 and round(value, 1) % 1 > 0)


def format_days(first: date, last: date | None, language: Language) -> str:
    """8月12日, 8月12日至14日; 12 Aug, 30 Aug–2 Sep."""
    last = last or first
    if language == "zh":
        month = "" if first.month == last.month else f"{last.month}月"
        return f"{first.month}月{first.day}日" + ("" if first == last else f"至{month}{last.day}日")
    month = "" if first.month == last.month else f" {_MONTHS[first.month - 1]}"
    return ("" if first == last else f"{first.day}{month}–") + f"{last.day} {_MONTHS[last.month - 1]}"


def format_periods(periods: Iterable[tuple[date, date]], language: Language) -> str:
    """3–5 Aug and 8 Aug. Periods that touch or overlap are written as one."""
    joined: list[list[date]] = []
    for first, last in sorted(periods):
        if joined and (first - joined[-1][1]).days <= 1:
            joined[-1][1] = max(last, joined[-1][1])
        else:
            joined.append([first, last])
    return join_words((format_days(first, last, language) for first, last in joined), language)


def currency_name(currency: str, language: Language) -> str:
    return ("元" if language == "zh" else "CNY") if currency in ("CNY", "RMB") else currency


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def paragraph(sentences: Iterable[str], language: Language) -> str:
    return ("" if language == "zh" else " ").join(filter(None, sentences))


def join_with_commas(words: Iterable[str], language: Language) -> str:
    return ("、" if language == "zh" else ", ").join(words)


def join_words(words: Iterable[str], language: Language) -> str:
    items = list(words)
    if language == "zh" or len(items) < 2:
        return join_with_commas(items, language)
    return f"{', '.join(items[:-1])} and {items[-1]}"


def natural_key(name: str) -> list[str]:
    """Sorts Line 9 before Line 10."""
    return [part.zfill(20) if part.isdigit() else part for part in re.split(r"(\d+)", name.casefold())]
