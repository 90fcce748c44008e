"""Shipments gathered into orders, each judged at the end of the week in which it was due."""

from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from reportlib.definitions import metrics_using
from reportlib.i18n import catalog
from reportlib.metrics.fact_table import in_week
from reportlib.report import QualityNote
from reportlib.settings import Site
from reportlib.week import Week

say = catalog(__file__)

_NO_DAY = np.datetime64("NaT", "D")


def gather_orders(shipments: pd.DataFrame, week: Week, site: Site) -> pd.DataFrame:
    """A row an order, with its measures. `delivered_qty` and `delivered_date` are as at the reported week's end."""
    sunday = np.datetime64(week.sunday)
    order, _ = pd.factorize(shipments["order_id"])
    rows = np.argsort(order, kind="stable")
    starts = np.flatnonzero(np.diff(order[rows], prepend=-1))

    def per_order(combine: np.ufunc, values: NDArray[Any]) -> Any:
        return combine.reduceat(values[rows], starts)

    def shipped_by(day: Any) -> Any:
        return per_order(np.add, np.where(shipped <= day, np.nan_to_num(quantity), 0))

    blank = np.full(len(shipments), np.nan)
    shipped = shipments["delivered_date"].to_numpy("datetime64[D]")
    quantity = np.asarray(shipments.get("delivered_qty", blank))
    ordered = per_order(np.fmax, np.asarray(shipments.get("ordered_qty", blank)))
    needed = ordered * (1 - 1e-12)  # fractional shipments need not add up to the last bit
    due = per_order(np.minimum, shipments["due_date"].to_numpy("datetime64[D]"))
    deadline = due + np.timedelta64(site.definitions.due_grace_days, "D")
    due_sunday = due + (6 - (due.view(np.int64) + 3) % 7).astype("timedelta64[D]")

    # A row with no date is the part still to ship, unless the other rows have shipped it all.
    waiting = per_order(np.logical_or, np.isnat(shipped)) & ~(shipped_by(shipped) >= needed)
    last_shipped = per_order(np.fmax, shipped)
    on_time = ~waiting & ~(last_shipped > deadline)
    # With days of grace, an open order may not be overdue yet: it is neither a hit nor a miss.
    judged = on_time | (last_shipped > deadline) | (deadline <= sunday)
    # Multiplying by this blanks the orders whose quantities are not all known.
    counted = np.where(np.isnan(ordered) | per_order(np.logical_or, ~np.isnat(shipped) & np.isnan(quantity)), np.nan, 1)
    columns = {name: shipments[name].array.take(rows[starts]) for name in ("order_id", "customer", "product")} | {
        "due_date": due.astype("datetime64[us]"),
        "ordered_qty": ordered,
        "delivered_qty": shipped_by(sunday) * counted,
        "delivered_date": per_order(np.fmax, np.where(shipped <= sunday, shipped, _NO_DAY)).astype("datetime64[us]"),
        "open": waiting | (last_shipped > sunday),
        "late": judged & ~on_time,
        "orders_due": judged.astype(float),
        "orders_on_time": on_time.astype(float),
    }
    if {"ordered_qty", "delivered_qty"} <= set(shipments):
        columns |= {
            "orders_counted": judged * counted,
            "orders_in_full": (judged & (shipped_by(deadline[order]) >= needed)) * counted,
            "ordered": ordered * counted,
            "delivered": np.minimum(shipped_by(due_sunday[order]), ordered) * counted,
        }
    return pd.DataFrame(columns, copy=False)


def blank_quantity_notes(orders: pd.DataFrame, week: Week, site: Site) -> list[QualityNote]:
    due = in_week(orders, "due_date", week)
    if "ordered" not in due or not (count := int(due["ordered"].isna().sum())):
        return []
    message = say(site.language, "note.blank_quantities", count=count)
    affected = metrics_using("ordered", "orders_counted")
    return [QualityNote(source="orders", kind="blank_cells", metrics=affected, message=message)]
