"""A reversal (红冲) is a negative row that cancels an earlier posting of the same amount."""

from collections import defaultdict

import numpy as np
import pandas as pd

from reportlib.definitions.tables import DAY
from reportlib.sources.convert import AT, FAULT, MINUTES
from reportlib.sources.exports import REPLACED_BY
from reportlib.sources.names import key_for, rename
from reportlib.sources.schema import Spec

REVERSED = "reversed"  # the fault of a reversal and of its posting: neither is counted

_AMOUNTS = (
    "produced_qty",
    "inspected_qty",
    "quantity",
    "ordered_qty",
    "delivered_qty",
    "planned_qty",
    "kwh",
    "amount",
    MINUTES,
)
_LONGEST_DELAY = np.timedelta64(35, "D")  # a month's postings are corrected when it is closed


def cancel_reversals(rows: pd.DataFrame, spec: Spec) -> pd.DataFrame:
    """A negative row with no one posting to cancel stays set aside."""
    current = (rows[REPLACED_BY] == "").to_numpy()
    negative = current & (rows[FAULT] == "negative").to_numpy()
    if not negative.any():
        return rows
    valid, cancelled = current & (rows[FAULT] == "").to_numpy(), np.zeros(len(rows), dtype=bool)
    for name in (name for name in _AMOUNTS if name in rows):
        amount = rows[name].to_numpy()
        reversals = negative & (amount < 0)
        negative &= ~reversals
        for reversal, posting in _pairs(rows, spec, amount, reversals, valid & ~cancelled):
            cancelled[reversal] = True
            if name == "delivered_qty" and "due_date" in rows:  # the shipment is undone, and the order stands
                rows.at[rows.index[posting], "delivered_date"] = None
                rows.at[rows.index[posting], name] = 0.0
            else:
                cancelled[posting] = True
    return rows.assign(**{FAULT: rows[FAULT].cat.add_categories(REVERSED).mask(cancelled, REVERSED)})


def _pairs(
    rows: pd.DataFrame, spec: Spec, amount: np.ndarray, reversals: np.ndarray, valid: np.ndarray
) -> list[tuple[int, int]]:
    """The position of each reversal and of its posting."""
    positions = np.flatnonzero(reversals | (valid & np.isin(amount, -amount[reversals])))
    part = rows.iloc[positions]
    names = [name for name in spec.of_kind("name") if name not in ("status", "reason")]
    columns = [rename(part[name], key_for(name)) for name in names] + [part[n] for n in ("order_id",) if n in part]
    keys = dict(zip(positions.tolist(), zip(np.abs(amount[positions]), *columns, strict=True), strict=True))
    days, times = rows[DAY].to_numpy(), rows["delivered_date" if "delivered_date" in rows else AT].to_numpy()
    postings = defaultdict(list)
    in_order = positions[np.argsort(times[positions], kind="stable")]
    for position in in_order[~reversals[in_order]]:
        postings[keys[position]].append(position)

    pairs = []
    for reversal in in_order[reversals[in_order]]:
        equal, day = postings[keys[reversal]], days[reversal]
        before = [n for n in equal if not times[n] > times[reversal]]
        if "order_id" not in rows:  # without an order to tie them, a posting on another day must be the only one
            earlier = [n for n in equal if day - _LONGEST_DELAY <= days[n] < day]
            that_day = [n for n in before if days[n] == day] or [n for n in equal if days[n] == day]
            before = that_day or (earlier if len(earlier) == 1 else [])
        if before:
            equal.remove(before[-1])
            pairs.append((reversal, before[-1]))
    return pairs
