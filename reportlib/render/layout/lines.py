"""The lines compared, and what moved each metric since last week."""

from collections.abc import Sequence
from dataclasses import replace

from reportlib.definitions import METRICS, metric_spec
from reportlib.i18n import PERCENT, Language, format_figure, format_points, natural_key, paragraph
from reportlib.render.layout import cells
from reportlib.render.layout.blocks import (
    ROWS_ON_A_PHONE,
    Cell,
    Grid,
    Group,
    Head,
    Section,
    Tone,
    section,
    side_by_side,
)
from reportlib.render.words import words
from reportlib.report import Bridge, LineFigure, Metric, Report

_BRIDGED = sorted((key for key in METRICS if METRICS[key].bridge_rank), key=lambda key: METRICS[key].bridge_rank or 0)
_MOST_LINES = 60
_MOST_COLUMNS = 7
_MOST_PARTS = 4


def lines_section(report: Report) -> Section | None:
    say, language = words(report.language), report.language
    keys = [key for key in dict.fromkeys([*METRICS, *report.metrics]) if metric_spec(key).in_line_table]
    metrics = [m for key in keys if (m := report.metrics.get(key)) and _lines_with_values(m)][:_MOST_COLUMNS]
    lines = sorted({line for metric in metrics for line in metric.by_line}, key=lambda line: (natural_key(line), line))
    if len(lines) < 2:
        return None
    with_anomaly = {anomaly.line for finding in report.standing_findings for anomaly in report.anomalies_of(finding)}
    names = [
        Cell(line, note=say("has_anomaly"), note_tone="bad") if line in with_anomaly else Cell(line) for line in lines
    ]
    columns = [(metric, [metric.by_line.get(line) for line in lines]) for metric in metrics]
    rows = list(zip(names, *(figure_cells(*column, language) for column in columns), strict=True))
    caption = say("caption.lines")
    if any(figure.on_target is False for metric in metrics for figure in metric.by_line.values()):
        caption = paragraph([caption, say("caption.missed")], language)
    if len(rows) > ROWS_ON_A_PHONE and with_anomaly & set(lines):
        rows.sort(key=lambda row: row[0].text not in with_anomaly)
        caption = paragraph([caption, say("caption.troubled_first")], language)
    heads = [Head(say("head.line"), "text"), *(table_head(*column, language) for column in columns)]
    return section(
        "lines", say("section.lines"), cells.grid("", heads, rows, language, caption=caption, most=_MOST_LINES)
    )


def bridges_section(report: Report) -> Section | None:
    """The three leading metrics that really changed. The workbook has every metric's bridges, in full."""
    moved = [m for key in _BRIDGED if (m := report.metrics.get(key)) and m.bridges and _moved(m)]
    groups = [_bridge_group(metric, report.language) for metric in moved[:3]]
    return section("bridges", words(report.language)("section.bridges"), *groups)


def _lines_with_values(metric: Metric) -> dict[str, float]:
    return {line: figure.value for line, figure in metric.by_line.items() if figure.value is not None}


def table_head(metric: Metric, figures: Sequence[LineFigure | None], language: Language) -> Head:
    return Head(metric.label if _have_own_units(figures) else cells.with_unit(metric.label, metric.unit, language))


def figure_cells(metric: Metric, figures: Sequence[LineFigure | None], language: Language) -> list[Cell]:
    """A column of figures, each with its unit where they differ."""
    with_unit = _have_own_units(figures)
    return [_line_cell(figure, metric.for_part(figure), language, with_unit) for figure in figures]


def _have_own_units(figures: Sequence[LineFigure | None]) -> bool:
    return any(figure and figure.unit for figure in figures)


def _line_cell(figure: LineFigure | None, metric: Metric, language: Language, with_unit: bool) -> Cell:
    if figure is None or figure.value is None:
        return Cell("—")
    moved = cells.change(figure.change, metric, language)
    missed = figure.on_target is False
    return replace(
        cells.number(figure.value, metric.unit, metric.decimals),
        sign="×" if missed else "",
        tone="bad" if missed else "",
        unit=metric.unit * with_unit + cells.MARK * figure.marked,
        note=f"{moved.sign} {moved.text}".strip() if figure.change else "",
    )


def _moved(metric: Metric) -> bool:
    """Routine variation needs no explaining, and over different working days a total would show only those."""
    change = None if metric.signal == "routine" else metric.change_on_last_week
    return change is not None and change.better is not None and not change.per_working_day


def _bridge_group(metric: Metric, language: Language) -> Group | None:
    say, total = words(language), metric.bridges[0].total
    if metric.unit == PERCENT:
        size = format_points(total, language, metric.decimals)
    else:
        size = format_figure(abs(total), metric.unit, metric.decimals)
    title = say("bridge.up" if total > 0 else "bridge.down", metric=metric.label, size=size)
    # Skip a split whose largest part has no name, such as daily meter readings split by shift.
    useful = [bridge for bridge in metric.bridges if bridge.parts and bridge.parts[0].name]
    return side_by_side(*(_bridge_grid(bridge, metric, language) for bridge in useful), title=title)


def _bridge_grid(bridge: Bridge, metric: Metric, language: Language) -> Grid | None:
    say = words(language)
    parts = [(part.name or say("unstated"), part.mix + part.rate) for part in bridge.parts]
    if len(parts) > _MOST_PARTS:
        rest = parts[_MOST_PARTS - 1 :]
        parts[_MOST_PARTS - 1 :] = [(say("others", count=len(rest)), sum(amount for _, amount in rest))]
    rows = (
        (Cell(name), Cell("", bar=bar, tone=_tone(amount, metric) if metric.signal else ""), _signed(amount, metric))
        for (name, amount), bar in zip(parts, cells.bars([amount for _, amount in parts]), strict=True)
    )
    unit = say("points") if metric.unit == PERCENT else metric.unit
    mix, rate = sum(part.mix for part in bridge.parts), sum(part.rate for part in bridge.parts)
    caption = (
        "" if metric.is_sum else say("bridge.split", mix=_signed(mix, metric).text, rate=_signed(rate, metric).text)
    )
    heads = [Head(say(f"by.{bridge.by}"), "text"), Head("", "bar"), Head(unit)]
    return cells.grid("", heads, rows, language, caption=caption)


def _tone(amount: float, metric: Metric) -> Tone:
    return "bad" if (amount > 0) != (metric.good == "up") else ""


def _signed(amount: float, metric: Metric) -> Cell:
    shown = amount * 100 if metric.unit == PERCENT else amount
    size = cells.digits(abs(shown), "", metric.decimals)
    sign = "" if not size.strip("0.") else "+" if amount > 0 else "−"
    return Cell(sign + size, number=shown, pattern=cells.pattern("", metric.decimals))
