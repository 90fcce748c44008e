"""The tables behind the month, the standing losses and the orders at risk."""

from collections.abc import Iterator
from dataclasses import replace

from reportlib.i18n import PERCENT, quantity_decimals
from reportlib.render.layout import cells
from reportlib.render.layout.blocks import Cell, Grid, Head, Section, section
from reportlib.render.words import words
from reportlib.report import Month, Report

_MOST_PRODUCTS = 10
_MOST_ORDERS = 10


def plan_section(report: Report) -> Section | None:
    """Plan and actual: by factory for the company, and by product for a factory."""
    months = report.beyond_the_week.months
    tables = [months_table(report)] if report.factories else [_products(month, months, report) for month in months]
    has_plan = any(month.planned_to_date for month in months)
    return section("plan", words(report.language)("section.plan" if has_plan else "section.month_output"), *tables)


def months_table(report: Report) -> Grid | None:
    say = words(report.language)
    heads = [Head(say(f"head.{name}"), "text") for name in ("month", "unit")]
    names = (
        "to_date_actual",
        "to_date_plan",
        "month_plan",
        "forecast",
        "forecast_low",
        "forecast_high",
        "needed_daily",
    )
    heads += [Head(say(f"head.{name}")) for name in names]
    months = report.beyond_the_week.months

    def row(month: Month) -> Iterator[Cell]:
        name = cells.month_head(month.first, month.is_closed, report.language)
        yield Cell(cells.dotted(name, month.factory or (report.factory if report.factories else "")))
        yield Cell(month.unit)
        yield from map(_amount, (month.actual, month.planned_to_date))
        estimate = month.about(month.planned) if month.planned and month.plan_is_estimated else None
        yield replace(_amount(estimate), note=say("estimated")) if estimate else _amount(month.planned)
        for name in ("value", "low", "high"):
            yield _amount(month.about(getattr(month.forecast, name)) if month.forecast else None)
        yield _amount(month.daily_rates[1])

    return cells.grid("", heads, (tuple(row(month)) for month in months), report.language)


def standing_table(report: Report) -> Grid | None:
    say = words(report.language)
    heads = [Head(say(f"head.{name}"), "text") for name in ("factory", "metric", "part", "mostly")]
    heads += [Head(say(f"head.{name}")) for name in ("usual", "best", "gain")]
    heads += [Head(say("head.unit"), "text"), Head(say("head.money"))]
    rows = []
    for loss in report.beyond_the_week.standing_losses:
        metric, is_rate = report.metrics.get(loss.metric), loss.kind in ("speed", "line", "shift")
        label, decimals = (metric.label, metric.decimals) if metric else (say("head.defects"), 0)
        levels = (cells.number(x, PERCENT, decimals) if is_rate else _amount(x) for x in (loss.usual, loss.best))
        names = map(Cell, (loss.factory or "", label, loss.name, loss.where or loss.stage))
        rows.append((*names, *levels, _amount(loss.amount), Cell(loss.unit), cells.number(loss.money)))
    return cells.grid("", heads, rows, report.language)


def orders_at_risk(report: Report) -> Grid | None:
    say, orders = words(report.language), report.beyond_the_week.orders_at_risk
    heads = [Head(say(f"head.{name}"), "text") for name in ("order", "customer", "product", "due_date", "risk")]
    rows = (
        (
            Cell(f"{order.factory or ''} {order.order_id}".lstrip()),
            Cell(order.customer or "—"),
            Cell(order.product),
            cells.day(order.due_date, report.language),
            Cell(say(f"risk.{order.reason}")),
            cells.quantity(order.outstanding),
        )
        for order in orders
    )
    title = say("title.at_risk", count=len({(order.factory, order.order_id) for order in orders}))
    heads.append(Head(say("head.outstanding")))
    return cells.grid(title, heads, rows, report.language, caption=say("caption.at_risk"), most=_MOST_ORDERS)


def _products(month: Month, months: tuple[Month, ...], report: Report) -> Grid | None:
    say, is_latest = words(report.language), month.first == months[-1].first
    names = ("week_plan", "week_actual", "to_date_plan", "to_date_actual", "gap", "month_plan")
    rows = []
    for product in month.products:
        gap = Cell("—") if product.planned is None else _amount(-product.shortfall)
        week = (product.week_planned, product.week_actual) if is_latest else (None, None)
        rows.append(
            (
                Cell(product.name),
                *map(_amount, (*week, product.planned, product.actual)),
                replace(gap, sign="×", tone="bad") if product.is_behind else gap,
                _amount(None if month.is_closed else product.month_plan),
            )
        )
    name = cells.month_head(month.first, month.is_closed, report.language)
    title = cells.with_unit(say("title.by_product", month=name), month.unit, report.language)
    caption = say("caption.behind") if any(product.is_behind for product in month.products) else ""
    heads = [Head(say("head.product"), "text"), *(Head(say(f"head.{name}")) for name in names)]
    return cells.grid(title, heads, rows, report.language, caption=caption, most=_MOST_PRODUCTS)


def _amount(value: float | None) -> Cell:
    return cells.number(value, "", quantity_decimals(value))
