"""Shipments gathered into orders, each judged at the end of the week in which it was due."""

import numpy as np
import pandas as pd

from reportlib.settings import Site
from reportlib.week import Week


def gather_orders(shipments: pd.DataFrame, week: Week, site: Site) -> pd.DataFrame:
    """A row an order, with its measures. `delivered_qty` and `delivered_date` are as at the reported week's end."""
    sunday = pd.Timestamp(week.sunday)
    order, ids = pd.factorize(shipments["order_id"])
    due = shipments["due_date"].groupby(order).transform("min")
    deadline = due + pd.Timedelta(days=site.definitions.due_grace_days)
    due_sunday = due + pd.to_timedelta(6 - due.dt.day_of_week, unit="D")
    shipped = shipments["delivered_date"]
    blank = pd.Series(np.nan, index=shipments.index)
    quantity = shipments.get("delivered_qty", blank)

    def total(values: "pd.Series[float] | pd.Series[bool]") -> "pd.Series[float]":
        return pd.Series(np.bincount(order, values.fillna(0).to_numpy(float), len(ids)))

    first = shipments.iloc[np.unique(order, return_index=True)[1]].reset_index(drop=True)
    ordered = shipments.get("ordered_qty", blank).groupby(order).max()
    # A row with no date is the part still to ship, unless the other rows have shipped it all.
    waiting = (total(shipped.isna()) > 0) & ~(total(quantity.where(shipped.notna())) >= ordered)
    after_deadline = total(shipped > deadline) > 0
    # With days of grace, an open order may not be overdue yet: it is neither a hit nor a miss.
    judged = ~(waiting & ~after_deadline & (deadline.groupby(order).first() > sunday))
    counted = ordered.notna() & (total(shipped.notna() & quantity.isna()) == 0)
    so_far = total(quantity.where(shipped <= sunday))
    orders = pd.DataFrame(
        {
            "order_id": first["order_id"],
            "customer": first["customer"],
            "product": first["product"],
            "due_date": due.groupby(order).first(),
            "ordered_qty": ordered,
            "delivered_qty": so_far.where(counted),
            "delivered_date": shipped.where(shipped <= sunday).groupby(order).max(),
            "open": waiting | (total(shipped > sunday) > 0),
            "late": judged & (waiting | after_deadline),
            "orders_due": judged.astype(float),
            "orders_on_time": (~waiting & ~after_deadline).astype(float),
        }
    )
    if not {"ordered_qty", "delivered_qty"} <= set(shipments):
        return orders
    in_full = total(quantity.where(shipped <= deadline)) >= ordered * (1 - 1e-12)
    return orders.assign(
        orders_counted=judged.astype(float).where(counted),
        orders_in_full=(in_full & judged).astype(float).where(counted),
        ordered=ordered.where(counted),
        delivered=total(quantity.where(shipped <= due_sunday)).clip(upper=ordered).where(counted),
    )
