"""Output, losses, energy and delivery, each as far as the site has the data."""

from collections.abc import Sequence

from reportlib.definitions import topics
from reportlib.i18n import PERCENT, Language
from reportlib.render.layout import cells
from reportlib.render.layout.blocks import Cell, Figure, Grid, Head, Section, section, side_by_side
from reportlib.render.layout.charts import daily_chart, figure, trend_figure
from reportlib.render.layout.energy import energy_section
from reportlib.render.layout.outlook import orders_at_risk
from reportlib.render.words import words
from reportlib.report import Order, Report, Share

_MOST_SHARES = 8
_MOST_LATE = 20
_MOST_OPEN = 6


def topic_sections(report: Report) -> list[Section | None]:
    return [_output(report), _losses(report), energy_section(report), _delivery(report)]


def _output(report: Report) -> Section | None:
    say = words(report.language)
    output_key, quality_key = (topics()[name][0] for name in ("output", "quality"))
    made = report.metrics.get(output_key)
    in_one_unit = made and not any(line.unit for line in made.by_line.values())
    unit = made.unit if made and in_one_unit else say("head.quantity")
    defects = _pareto("defects", report.breakdowns.defects, unit, report.language)
    output = side_by_side(_daily(report, output_key), trend_figure(report.metrics.get(output_key), report.language))
    quality = side_by_side(
        trend_figure(report.metrics.get(quality_key), report.language), defects or _daily(report, quality_key)
    )
    return section("output", say("section.output" if made else "title.defects"), output, quality)


def _losses(report: Report) -> Section | None:
    say, found = words(report.language), report.breakdowns
    stops = _pareto("downtime", found.downtime, say("head.minutes"), report.language)
    losses = _pareto("oee_losses", found.oee_losses, say("head.minutes"), report.language)
    return section("losses", say("section.losses" if losses else "section.downtime"), side_by_side(stops, losses))


def _delivery(report: Report) -> Section | None:
    found, language = report.breakdowns, report.language
    late = _orders("late_orders", found.late_orders, _MOST_LATE, language)
    coming = _orders("open_orders", found.open_orders, _MOST_OPEN, language)
    return section("delivery", words(language)("section.delivery"), late, orders_at_risk(report), coming)


def _daily(report: Report, key: str) -> Figure | None:
    return figure(daily_chart(report.metrics[key], report.language)) if key in report.metrics else None


def _pareto(name: str, shares: Sequence[Share], unit: str, language: Language) -> Grid | None:
    if not shares:
        return None
    say = words(language)
    heads = [Head(say(f"head.{name}"), "text"), Head("", "bar"), Head(unit)]
    heads += [Head(say("head.count")), Head(say("head.share")), Head(say("head.cumulative"))]
    rows = (
        (
            Cell(share.name),
            Cell("", bar=bar),
            cells.quantity(share.value) if name == "defects" else cells.number(share.value),
            cells.number(share.count),
            cells.number(share.share, PERCENT),
            cells.number(share.cumulative, PERCENT),
        )
        for share, bar in zip(shares, cells.bars([share.value for share in shares]), strict=True)
    )
    return cells.grid(say(f"title.{name}"), heads, rows, language, most=_MOST_SHARES)


def _orders(name: str, orders: Sequence[Order], most: int, language: Language) -> Grid | None:
    say, late = words(language), name == "late_orders"
    heads = [Head(say(f"head.{column}"), "text") for column in ("order", "customer", "product", "due_date")]
    heads += [Head(say(f"head.{column}")) for column in ("ordered", "delivered", "completed", "days_late")]
    outstanding = Cell(say("outstanding"), sign="!", tone="bad")
    rows = (
        (
            Cell(order.order_id),
            Cell(order.customer or "—"),
            Cell(order.product or "—"),
            cells.day(order.due_date, language),
            cells.quantity(order.ordered_qty),
            cells.quantity(order.delivered_qty),
            outstanding if late and order.open else cells.day(order.delivered_date if late else None, language),
            cells.number(order.days_late if late else None),
        )
        for order in orders
    )
    title = say(f"title.{name}", count=len({order.order_id for order in orders}))  # an order may have several lines
    return cells.grid(title, heads, rows, language, most=most)
