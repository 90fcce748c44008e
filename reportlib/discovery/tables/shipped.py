"""What a quantity shipped is, by how it adds up against the quantity ordered."""

import pandas as pd

from reportlib.discovery.drafts import Draft
from reportlib.discovery.sheets.cells import mostly
from reportlib.discovery.sheets.fields import Field
from reportlib.discovery.words import SURE, has
from reportlib.sources.deliveries import says_closed

USUAL_SHORTFALL = 0.2  # of the quantity ordered: a line that lacks no more has usually been accepted


def free_numbers(draft: Draft) -> list[Field]:
    found = [one for one in draft.free(draft.form.fields) if one.kind == "number"]
    return [one for one in found if not any(map(one.score, ("aside", "order_line", "factory", "order_id")))]


def _by_line(draft: Draft, one: Field, other: Draft) -> "pd.Series[float]":
    """A column's numbers, each under the keys of its order line that both tables have."""
    names = [name for name in ("order_id", "order_line", "product") if name in draft.placed and name in other.placed]
    keys = pd.DataFrame({name: draft[name].cells for name in names}).replace("", None).ffill().fillna("")
    return pd.Series(one.numbers, keys.agg("|".join, axis=1).str.replace(r"\b0+", "", regex=True))


def place_quantity_that_fits(shipped: Draft, orders: Draft) -> None:
    """Of pieces, cartons and weight, the quantity shipped is the one that adds up to what was ordered."""
    if not orders.gives("ordered_qty") or shipped.across:
        return
    ordered = _by_line(orders, orders["ordered_qty"], shipped).groupby(level=0).max()
    others = (one for one in free_numbers(shipped) if not one.across and one.score("ordered_qty") < SURE)
    fits = {
        one: _by_line(shipped, one, orders).groupby(level=0).sum().eq(ordered).sum()
        for one in (shipped["delivered_qty"], *others)
        if not has("running", one.words)
    }
    if not fits.get(shipped["delivered_qty"]) and max(fits.values(), default=0) > 1:
        shipped.put("delivered_qty", max(fits, key=fits.__getitem__))


def short_lines_are_accepted(shipped: Draft, orders: Draft) -> bool:
    """Several lines that lack only a little, with no column to say whether the rest will follow, are a question."""
    statuses = orders["status"].distinct if "status" in orders.placed else []
    is_said = orders.gives("closed") or any(says_closed(text) or has("shipped", text) for text in statuses)
    if is_said or not orders.gives("ordered_qty") or shipped.across or "running_totals" in shipped.options:
        return False
    ordered = _by_line(orders, orders["ordered_qty"], shipped).groupby(level=0).max()
    sent = pd.concat(_by_line(shipped, one, orders) for one in shipped.placed["delivered_qty"]).groupby(level=0).sum()
    lacking = (1 - sent / ordered).round(6)
    is_little = lacking[lacking.between(0, 1, "neither")] <= USUAL_SHORTFALL
    return is_little.sum() > 2 and mostly(is_little, 0.6) and orders.confirm("accepted_short", count=is_little.sum())


def mark_totals_to_date(shipped: Draft, orders: Draft) -> None:
    """A line's quantities are totals to date if their header says so, or if the last alone is the quantity ordered."""
    if len(shipped.placed.get("delivered_qty", ())) != 1 or shipped.across or shipped["delivered_qty"].kind != "number":
        return
    amounts = _by_line(shipped, shipped["delivered_qty"], orders)
    lines = amounts[amounts.abs() > 0].groupby(level=0).agg(["size", "max", "sum", "last", "nunique"])
    lines = lines.query("size > 1")
    is_said = has("running", shipped["delivered_qty"].words)
    if orders.gives("ordered_qty") and len(lines):
        ordered = _by_line(orders, orders["ordered_qty"], shipped).groupby(level=0).max().reindex(lines.index)
        rises = (lines["last"] == lines["max"]) | (lines["nunique"] == lines["size"])  # a reversal repeats its note
        rises &= lines["nunique"] > 1  # and so does a voided one
        if not is_said and len(lines) > 1 and mostly(rises & (lines["max"] == ordered) & (lines["sum"] > ordered), 0.6):
            is_said = shipped.confirm("shipped_to_date", name=shipped["delivered_qty"].name)
    if is_said:
        shipped.set("running_totals", "delivered_qty", "order")
