"""Each carrier's use and cost, side by side and by the place that a meter serves."""

from collections.abc import Sequence
from dataclasses import replace

from reportlib.definitions.carriers import CARRIERS, ELECTRICITY, Carrier
from reportlib.i18n import Language
from reportlib.render.layout import cells
from reportlib.render.layout.blocks import Cell, Figure, Grid, Head, Section, section, side_by_side
from reportlib.render.layout.charts import daily_chart, figure, trend_figure
from reportlib.render.layout.scorecard import value_cell
from reportlib.render.words import words
from reportlib.report import Metric, Report

_MOST_PLACES = 10
_LEAST_SHARE = 0.0005  # less is the rounding between a main meter and its sub-meters


def energy_section(report: Report) -> Section | None:
    language, metrics = report.language, report.metrics
    carriers = [one for one in CARRIERS.values() if one.metrics[0] in metrics and metrics[one.metrics[0]].is_measured]
    if not carriers:
        return None
    # The first carrier, which is usually electricity, is shown in full. The others have a trend each.
    (use, per_unit, _), *others = ([metrics.get(key) for key in one.metrics] for one in carriers)
    assert use is not None
    rest: list[Figure | Grid | None] = []
    for other_use, other_per_unit, _ in others:
        rest += [
            trend_figure(other_per_unit, language) or trend_figure(other_use, language),
            _by_place(other_use, language),
        ]
    shown = [block for block in rest if block]
    return section(
        "energy",
        words(language)("section.energy"),
        _side_by_side(carriers, report),
        side_by_side(figure(daily_chart(use, language)), trend_figure(use, language)),
        side_by_side(trend_figure(per_unit, language), _by_place(use, language)),
        *(side_by_side(*shown[n : n + 2]) for n in range(0, len(shown), 2)),
    )


def _side_by_side(carriers: Sequence[Carrier], report: Report) -> Grid | None:
    language, say = report.language, words(report.language)
    if carriers == [ELECTRICITY] and ELECTRICITY.cost not in report.metrics:
        return None  # the scorecard has it all

    def value(key: str) -> Cell:
        return value_cell(report.metrics[key]) if key in report.metrics else Cell("—")

    def change(key: str) -> Cell:
        metric = report.metrics.get(key)
        return cells.change(metric.change_on_last_week, metric, language) if metric else Cell("—")

    rows = (
        (Cell(one.words[language].capitalize()), value(use), value(cost), value(per_unit), change(per_unit))
        for one in carriers
        for use, per_unit, cost in [one.metrics]
    )
    names = ("use", "use_cost", "use_per_unit", "per_unit_change")
    heads = [Head(say("head.carrier"), "text"), *(Head(say(f"head.{name}")) for name in names)]
    return cells.grid("", heads, rows, language)


def _by_place(used: Metric | None, language: Language) -> Grid | None:
    say = words(language)
    if used is None:
        return None
    least = _LEAST_SHARE * (used.value or 0)
    values = {line: own.value for line, own in used.by_line.items() if own.value and abs(own.value) >= least}
    if len(values) < 2:
        return None
    ranked = sorted(values.items(), key=lambda item: -item[1])
    rows = (
        (
            Cell(line),
            Cell("", bar=bar),
            replace(cells.number(value, used.unit, used.decimals), unit=cells.MARK * used.by_line[line].marked),
            cells.change(used.by_line[line].change, used, language),
        )
        for (line, value), bar in zip(ranked, cells.bars([value for _, value in ranked]), strict=True)
    )
    heads = [
        Head(say("head.place"), "text"),
        Head("", "bar"),
        Head(used.unit),
        Head(say("head.on_last_week")),
    ]
    return cells.grid(say("title.use_by_place", metric=used.label), heads, rows, language, most=_MOST_PLACES)
