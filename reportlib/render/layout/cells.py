"""Figures as table cells."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date

from reportlib.i18n import PERCENT, Language, format_change, format_days, format_figure, paragraph
from reportlib.render.layout.blocks import Cell, Grid, Head, Tone
from reportlib.render.words import words
from reportlib.report import Change, Metric, Table

MARK = "※"  # on a figure that a note on the data touches
_EXCEL_DAY_ZERO = date(1899, 12, 30)


def pattern(unit: str, decimals: int) -> str:
    fraction = "." + "0" * decimals if decimals else ""
    return f"0{fraction}%" if unit == PERCENT else f"#,##0{fraction}"


def digits(value: float | None, unit: str = "", decimals: int = 0) -> str:
    """A figure whose unit stands elsewhere, such as in a column's head."""
    return format_figure(value, unit if unit == PERCENT else "", decimals)


def number(value: float | None, unit: str = "", decimals: int = 0) -> Cell:
    return Cell(digits(value, unit, decimals), number=value, pattern=pattern(unit, decimals))


def quantity(value: float | None) -> Cell:
    """Quantities are whole at most sites, but may be fractional."""
    return number(value, "", 0 if value is None or value == round(value) else 2)


def day(value: date | None, language: Language) -> Cell:
    if value is None:
        return Cell("—")
    return Cell(format_days(value, None, language), number=(value - _EXCEL_DAY_ZERO).days, pattern="yyyy-mm-dd")


def month_head(day: date, is_closed: bool, language: Language) -> str:
    say = words(language)
    return say("head.closed" if is_closed else "head.to_date", month=say("months").split()[day.month - 1])


def plain_unit(unit: str) -> str:
    return "" if unit == PERCENT else unit


def with_unit(name: str, unit: str, language: Language) -> str:
    return words(language)("with_unit", name=name, unit=unit) if plain_unit(unit) else name


def tone(good: bool | None) -> Tone:
    return "" if good is None else "good" if good else "bad"


def change(moved: Change | None, metric: Metric, language: Language) -> Cell:
    """A change: its size, and an arrow. It may be routine, so it has no colour."""
    say = words(language)
    if moved is None:
        return Cell("—")
    if moved.better is None:
        return Cell(say("change.per_day", size=say("change.flat")) if moved.per_working_day else say("change.flat"))
    size = format_change(moved.amount, metric.unit, metric.decimals, language)
    return Cell(
        say("change.per_day", size=size) if moved.per_working_day else size,
        sign="▲" if moved.amount > 0 else "▼",
    )


def change_with_signal(metric: Metric, language: Language) -> Cell:
    """The change on last week, with a word and a colour only if the week is outside its usual variation."""
    cell = change(metric.change_on_last_week, metric, language)
    if not metric.has_changed:
        return cell
    cell = cell if metric.change_on_last_week else Cell("")
    shade = tone(metric.signal == "better")
    return replace(cell, note=words(language)(f"signal.{metric.signal}"), tone=shade, note_tone=shade)


def target(value: float | None, met: bool | None, metric: Metric, language: Language) -> Cell:
    verdict = "" if met is None else words(language)("target.met" if met else "target.missed")
    return Cell(digits(value, metric.unit, metric.decimals), note=verdict, note_tone="bad" if met is False else "")


def bars(values: Sequence[float]) -> list[tuple[float, float]]:
    """Bars from a common zero, scaled to fill a cell."""
    low, high = min(0, *values), max(0, *values)
    span = (high - low) or 1
    return [(round((min(value, 0) - low) / span, 3), round((max(value, 0) - low) / span, 3)) for value in values]


def grid(
    title: str,
    heads: Sequence[Head],
    rows: Iterable[Sequence[Cell]],
    language: Language,
    *,
    caption: str = "",
    most: int | None = None,
) -> Grid | None:
    """A table without the columns that are empty throughout, and with at most `most` rows in sight."""
    full = list(rows)
    used = [n for n in range(len(heads)) if any(row[n].bar or row[n].text not in ("", "—") for row in full)]
    if not used:
        return None
    kept = tuple(tuple(row[n] for n in used) for row in full)
    shown = kept[:most]
    if overflow := kept[len(shown) :]:
        caption = paragraph([caption, words(language)("more_rows", count=len(overflow))], language)
    return Grid(title, tuple(heads[n] for n in used), shown, caption, overflow)


def table_grid(title: str, table: Table | None, language: Language, most: int | None = None) -> Grid | None:
    if table is None:
        return None
    width = len(table.columns)
    rows = [(*row, *[None] * width)[:width] for row in table.rows]
    heads = [
        Head(
            with_unit(column.name, column.unit, language),
            "text" if any(isinstance(row[n], str) for row in rows) else "number",
        )
        for n, column in enumerate(table.columns)
    ]
    cells = (
        [
            Cell(value) if isinstance(value, str) else number(value, column.unit, column.decimals)
            for value, column in zip(row, table.columns, strict=True)
        ]
        for row in rows
    )
    return grid(title, heads, cells, language, most=most)


def dotted(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))
