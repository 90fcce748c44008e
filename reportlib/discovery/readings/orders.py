"""An order book and its deliveries, by their codes, dates and quantities."""

from itertools import permutations

import numpy as np
import pandas as pd

from reportlib.discovery.drafts import Form
from reportlib.discovery.readings.reading import Reading, may_be, of_kind, open_amounts
from reportlib.discovery.sheets.arithmetic import (
    share,
)
from reportlib.discovery.sheets.cells import mostly
from reportlib.discovery.sheets.fields import Field
from reportlib.discovery.tables.order_sheets import are_ids
from reportlib.discovery.words import has
from reportlib.sources.records.shipments import DATE

_NEAR = 7  # days between a due date and most deliveries


def lists_shipments(form: Form) -> bool:
    """A "schedule" of orders, with the day on which each was due and that on which it left, is no plan of output."""
    has_left = any(has("shipped", one.words) for one in form.ranked("delivered_date"))
    is_daily = form.best("line") or any(one.across for one in form.fields)
    return form.topic == "plan" and has_left and all(map(form.best, ("order_id", "due_date"))) and not is_daily


def as_orders(form: Form) -> Reading | None:
    """Codes and two dates that are near each other. Open orders have no date of delivery, nor a quantity."""
    dates = [one for one in of_kind(form, "date", "datetime") if not has("of_the_order", one.words)][:6]
    ids = form.best("order_id") or next(filter(are_ids, form.fields), None)
    if not ids or len(dates) < 2 or not may_be(form, "orders"):
        return None
    others = [one for one in dates if not one.score("due_date") and not has("not_shipped", one.words)]
    open_ones = [one for one in others if np.isnan(_days(one.cells))[np.array(ids.cells) != ""].any()]
    last = others[-1:] if (form.topic or len(dates) > 2) and not form.best("due_date") else []
    sent = form.best("delivered_date") or min(open_ones or last, key=lambda one: one.cells.count(""), default=None)
    if not sent or not (due := form.best("due_date") or _nearest(dates, sent, _days(sent.cells))):
        return None
    if (
        due is sent
        or not _nearest([due], sent, _days(sent.cells))
        or (sent.score("delivered_date") and due.score("due_date"))
    ):
        return None
    columns = {"order_id": ids, "due_date": due, "delivered_date": sent}
    amounts = open_amounts(form, "ordered_qty", "delivered_qty")
    if len(amounts) == 1 and not form.best("delivered_qty"):
        columns["ordered_qty"] = amounts[0]
    for whole, part in permutations(amounts, 2):
        is_same = mostly((whole.numbers == part.numbers)[part.numbers > 0], 0.5)
        if is_same and share([part], [whole]) < 1 and "ordered_qty" not in columns:
            columns |= {"ordered_qty": whole, "delivered_qty": part}
    return Reading("orders", columns, form.topic == "orders" and len(open_ones) == 1 and len(dates) == 2)


def _days(cells: list[str]) -> np.ndarray:
    """Good enough to compare columns. Day and month are taken in the order that keeps the dates closest together."""
    texts = pd.Series([found[0] if (found := DATE.search(cell)) else "" for cell in cells])
    texts = texts.str.replace("[年月.]", "/", regex=True).str.strip("日号")
    texts = texts.str.replace(r"^(\d\d?)[-/](\d\d?)$", r"\1/\2/2000", regex=True)
    both = (pd.to_datetime(texts, errors="coerce", format="mixed", dayfirst=first) for first in (False, True))
    counts = ((some.to_numpy("datetime64[D]") - np.datetime64(0, "D")) / np.timedelta64(1, "D") for some in both)
    return np.asarray(min(counts, key=lambda some: np.std(some[~np.isnan(some)]) if np.isfinite(some).any() else 0))


def _nearest(dates: list[Field], other: Field, sent: np.ndarray) -> Field | None:
    """The due date is near the delivery, and not always before it, as the date of the order is."""
    late = {one: sent - _days(one.cells) for one in dates if one is not other and mostly(one.cells, 0.3)}
    late = {one: some[np.isfinite(some)] for one, some in late.items()}
    fitting = [one for one, some in late.items() if mostly(some <= 0, 0.2) and mostly(abs(some) <= _NEAR, 0.6)]
    return min(fitting, key=lambda one: np.abs(late[one]).mean(), default=None)


def as_orders_and_deliveries(book: Form, notes: Form) -> list[Reading]:
    """Two sheets with the same codes, where the quantities of one add up to those of the other."""
    is_known = book.best("due_date") and book.best("order_id") and notes.topic == "deliveries"
    dates = of_kind(notes, "date", "datetime")
    if is_known or book.topic == "deliveries" or notes.topic == "orders" or not dates or notes.best("due_date"):
        return []
    sent = notes.best("delivered_date") or dates[0]
    for ours, theirs in ((a, b) for a in filter(are_ids, book.fields) for b in of_kind(notes, "text", "number")):
        known = set(ours.distinct)
        if theirs.cells == ours.cells or not mostly((cell in known for cell in theirs.distinct), 0.6):
            continue
        fits = {
            (whole, part): _by_id(whole, ours).eq(_by_id(part, theirs)).sum()
            for whole in open_amounts(book, "ordered_qty")
            for part in open_amounts(notes, "delivered_qty")
            if not whole.across and not part.across
        }
        last = pd.Series(_days(sent.cells)).groupby(theirs.cells).max().reindex(_filled_down(ours)).to_numpy()
        due = book.best("due_date") or _nearest(of_kind(book, "date", "datetime"), sent, last)
        is_book = (
            len(ours.cells) / len(known) <= 1.1 * len(theirs.cells) / len(theirs.distinct) or book.topic == "orders"
        )
        if due and is_book and max(fits.values(), default=0) > len(theirs.distinct) / 2:
            whole, part = max(fits, key=fits.__getitem__)
            is_said = bool(book.topic or notes.topic or book.best("customer"))  # or else they may be work orders
            return [
                Reading("orders", {"order_id": ours, "due_date": due, "ordered_qty": whole}, is_said),
                Reading("deliveries", {"order_id": theirs, "delivered_date": sent, "delivered_qty": part}, is_said),
            ]
    return []


def _by_id(amount: Field, ids: Field) -> "pd.Series[float]":
    return pd.Series(amount.numbers).groupby(_filled_down(ids)).sum()


def _filled_down(ids: Field) -> "pd.Series[str]":
    return pd.Series(ids.cells, dtype="str").replace("", None).ffill()
