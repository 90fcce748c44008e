"""A reversal (红冲) is a negative row that cancels an earlier posting, or part of one."""

import numpy as np
import pandas as pd

from reportlib.definitions.tables import DAY
from reportlib.sources.merging.exports import REPLACED_BY
from reportlib.sources.raw import number_rows
from reportlib.sources.rows import AT, FAULT, MINUTES, REVERSED
from reportlib.sources.schema import Spec
from reportlib.sources.values.names import key_for, rename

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
_PARTS = ("good_qty", "rejected_qty", "reworked_qty")  # of the units made or inspected
_LONGEST_DELAY = np.timedelta64(35, "D")  # a month's postings are corrected when it is closed


def cancel_reversals(rows: pd.DataFrame, spec: Spec) -> pd.DataFrame:
    """A negative row with no posting to cancel stays set aside."""
    current = (rows[REPLACED_BY] == "").to_numpy()
    negative = current & (rows[FAULT] == "negative").to_numpy()
    if not negative.any():
        return rows
    valid, cancelled = current & (rows[FAULT] == "").to_numpy(), np.zeros(len(rows), dtype=bool)
    keys = _keys(rows, negative, spec)
    for name in (name for name in _AMOUNTS if name in rows):
        amount = rows[name].to_numpy()
        regraded = (amount == 0) & (rows[_parts(rows, name)] < 0).any(axis=1).to_numpy()
        reversals = negative & ((amount < 0) | regraded)
        negative &= ~reversals
        in_order = np.flatnonzero(np.isin(keys, keys[reversals]))
        in_order = in_order[np.argsort(_times(rows)[in_order], kind="stable")]
        alike = pd.Series(keys[in_order]).groupby(keys[in_order]).indices
        # Whole postings first, so that a partial reversal does not change one that is cancelled later.
        for undo in (_cancel_whole, _cancel_part):
            for reversal in in_order[reversals[in_order] & ~cancelled[in_order]]:
                postings = in_order[alike[keys[reversal]]]
                undo(rows, name, reversal, postings[valid[postings] & ~cancelled[postings]], cancelled)
    return rows.assign(**{FAULT: rows[FAULT].cat.add_categories(REVERSED).mask(cancelled, REVERSED)})


def _keys(rows: pd.DataFrame, negative: np.ndarray, spec: Spec) -> np.ndarray:
    """Equal for a reversal and the postings that it may be for."""
    names = [name for name in spec.of_kind("name") if name not in ("status", "reason")]
    orders = [pd.factorize(rows[name])[0] + 1 for name in ("order_id",) if name in rows]
    if "work_order" in rows and (rows["work_order"][negative] != "").all():
        orders.append(pd.factorize(rows["work_order"])[0] + 1)
    return number_rows([*(rename(rows[name], key_for(name)).codes for name in names), *orders])


def _parts(rows: pd.DataFrame, name: str) -> list[str]:
    return [part for part in _PARTS if part in rows and name in ("produced_qty", "inspected_qty")]


def _times(rows: pd.DataFrame) -> np.ndarray:
    return rows["delivered_date" if "delivered_date" in rows else AT].to_numpy()


def _not_later(rows: pd.DataFrame, reversal: int, postings: np.ndarray) -> np.ndarray:
    return np.asarray(postings[~(_times(rows)[postings] > _times(rows)[reversal])])


def _cancel_whole(rows: pd.DataFrame, name: str, reversal: int, postings: np.ndarray, cancelled: np.ndarray) -> None:
    amount, days = rows[name].to_numpy(), rows[DAY].to_numpy()
    equal, day = postings[(amount[postings] == -amount[reversal]) & (amount[postings] > 0)], days[reversal]
    found = _not_later(rows, reversal, equal)
    if "order_id" not in rows:
        earlier = equal[(day - _LONGEST_DELAY <= days[equal]) & (days[equal] < day)]
        # With no order to tie them, a posting on another day must be the only one, unless it is entered again.
        is_clear = len(earlier) == 1 or (days[postings] == day).any()
        choices = (found[days[found] == day], equal[days[equal] == day], earlier if is_clear else earlier[:0])
        found = next((one for one in choices if len(one)), earlier[:0])
    if len(found):
        cancelled[reversal] = True
        _undo(rows, name, found[-1], cancelled)


def _undo(rows: pd.DataFrame, name: str, posting: int, cancelled: np.ndarray) -> None:
    if name == "delivered_qty" and "due_date" in rows:  # the shipment is undone, and the order stands
        rows.at[rows.index[posting], "delivered_date"] = None
        rows.at[rows.index[posting], name] = 0.0
    else:
        cancelled[posting] = True


def _cancel_part(rows: pd.DataFrame, name: str, reversal: int, postings: np.ndarray, cancelled: np.ndarray) -> None:
    """Take the amount from the postings of that order, day or time, the latest first."""
    if "order_id" in rows:
        postings = _not_later(rows, reversal, postings)
    else:
        when = rows[AT if name in ("kwh", "amount", MINUTES) else DAY].to_numpy()
        postings = postings[when[postings] == when[reversal]]
    postings = postings[rows[name].to_numpy()[postings] > 0][::-1]
    posted, owed = rows[name].to_numpy()[postings], -rows[name].to_numpy()[reversal]
    is_repeated = name == "ordered_qty" and len(set(posted)) == 1  # on each of an order's shipments
    if not len(posted) or owed > (posted[0] if is_repeated else posted.sum() * (1 + 1e-12)):
        return
    taken = np.full(len(posted), owed) if is_repeated else np.diff(np.minimum(posted.cumsum(), owed), prepend=0)
    left = {name: posted - taken}
    for part in _parts(rows, name):
        own, stated = rows[part].to_numpy()[postings], rows[part].to_numpy()[reversal]
        if owed and (stated > 0 or (stated == 0 and part == "good_qty")):
            return  # a reversal's good units are negative too, so this is a typing error
        kept = own * left[name] / posted  # where the reversal does not say, the rate stands
        weights = left[name] / (left[name].sum() or 1)
        left[part] = kept if np.isnan(stated) else kept + (np.nansum(own - kept) + stated) * weights
        if ((left[part] < -1e-9) | (left[part] > left[name] + 1e-9)).any():
            return
    labels = rows.index[postings]
    for column, values in left.items():
        rows.loc[labels, column] = values
    if name == MINUTES:
        rows.loc[labels, "end"] -= pd.to_timedelta((taken * 60).round(), unit="s")
    cancelled[reversal] = True
    for posting in postings[left[name] <= 0]:
        _undo(rows, name, posting, cancelled)
