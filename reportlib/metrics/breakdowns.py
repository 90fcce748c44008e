"""The week's Paretos and lists of orders."""

from dataclasses import replace

import pandas as pd

from reportlib.i18n import Language, catalog
from reportlib.metrics.arrays import Mask, in_week, is_in_week
from reportlib.metrics.definitions import Definition
from reportlib.metrics.facts import Facts
from reportlib.report import Breakdowns, Order, Share
from reportlib.snapshot import Snapshot
from reportlib.sources.values.names import rename
from reportlib.week import Week

say = catalog(__file__)

_ORDER_COLUMNS = [name for name in Order.model_fields if name != "days_late"]


def breakdowns(snapshot: Snapshot, facts: Facts, language: Language) -> Breakdowns:
    week, found = facts.week, {}
    unstated = say(language, "unstated")
    withheld = {
        name
        for doubt in facts.table.doubts
        if doubt.overlaps(week.first_day, week.last_day)
        for name in (doubt.source, *doubt.measures)
    }
    if facts.unplanned is not None and "unplanned_minutes" not in withheld:
        reasons = in_week(facts.unplanned, "date", week).groupby("reason", observed=True)
        found["downtime"] = Share.pareto(
            reasons["minutes"].sum().to_dict(), unstated, reasons["stop"].nunique().to_dict()
        )
    if (defects := snapshot.tables.get("defects")) is not None and "defects" not in withheld:
        found["defects"] = _defects(in_week(defects, "date", week), facts, unstated)
    if oee := facts.definitions.get("oee"):
        found["oee_losses"] = _oee_losses(facts, oee, language)
    if facts.orders is None or "orders_due" in withheld:
        return Breakdowns(**found)
    orders = facts.orders
    is_late = is_in_week(orders["due_date"], week) & orders["late"].to_numpy()
    unfinished = orders["open"].to_numpy() | (orders["delivered_qty"].to_numpy() < orders["ordered_qty"].to_numpy())
    is_coming = is_in_week(orders["due_date"], week + 1) & unfinished
    late = sorted(_orders(orders, is_late, week), key=lambda order: (-order.days_late, order.order_id))
    still_open = sorted(_orders(orders, is_coming, week), key=lambda order: (order.due_date, order.order_id))
    return Breakdowns(**found, late_orders=tuple(late), open_orders=tuple(still_open))


def _defects(rows: pd.DataFrame, facts: Facts, unstated: str) -> tuple[Share, ...]:
    """Where the lines count in different units, each unit has its own shares, and is named."""
    units: dict[str, str] = {}
    if facts.table.has_parts:
        lines = facts.table.sums(facts.week.first_day, facts.week.last_day, ["line"])
        units = {line: unit or "" for (line,), unit in zip(lines.groups, lines.units, strict=True)}
    by_unit = rows.assign(unit=rename(rows["line"], lambda line: units.get(line, ""))).groupby("unit", observed=True)
    return tuple(
        share.model_copy(update={"name": f"{share.name} ({unit!s})"}) if unit and len(by_unit) > 1 else share
        for unit, own in by_unit
        for share in Share.pareto(own.groupby("defect", observed=True)["quantity"].sum().to_dict(), unstated)
    )


def _oee_losses(facts: Facts, oee: Definition, language: Language) -> tuple[Share, ...]:
    """Loading time that did not become good units, in minutes: together, (1 − OEE) of it."""
    totals = facts.table.sums(facts.week.first_day, facts.week.last_day).measures
    available, fast, good = (replace(oee, factors=(factor,)).value(totals)[0] for factor in oee.factors)
    if pd.isna(available * fast * good):
        return ()
    loading = totals["loading_minutes"][0]
    losses = {"stops": 1 - available, "speed": available * (1 - fast), "defects": available * fast * (1 - good)}
    return Share.pareto({say(language, f"loss.{name}"): loading * share for name, share in losses.items()})


def _orders(orders: pd.DataFrame, rows: Mask, week: Week) -> list[Order]:
    listed = []
    for values in zip(*(orders[name].array[rows].tolist() for name in _ORDER_COLUMNS), strict=True):
        row = {name: None if pd.isna(value) else value for name, value in zip(_ORDER_COLUMNS, values, strict=True)}
        order = Order.model_validate(row)
        finished = week.last_day if order.open or order.delivered_date is None else order.delivered_date
        listed.append(order.model_copy(update={"days_late": max((finished - order.due_date).days, 0)}))
    return listed
