"""Recipes for orders and deliveries, and the ids that join the two."""

import os
import re
from collections.abc import Iterator, Sequence

import pandas as pd

from reportlib.discovery.cells import mostly
from reportlib.discovery.drafts import Draft, Form
from reportlib.discovery.fields import Field
from reportlib.discovery.questions import Asker
from reportlib.discovery.words import MAYBE, SURE, has
from reportlib.sources.deliveries import says_closed


def order_drafts(form: Form, asker: Asker) -> list[Draft]:
    if not _ids(form) or (form.best("produced_qty", SURE - 1) and form.topic != "orders"):
        return []
    is_shipping = form.topic == "deliveries" and not (form.best("due_date") and form.best("ordered_qty", SURE))
    if form.best("due_date") and not is_shipping and form.topic not in ("plan", "downtime", "quality", "other"):
        return [_orders(Draft("orders", form, asker.branch())), *_shipments_across(form, asker)]
    if is_shipping or (form.topic in ("", "orders") and (form.best("delivered_qty") or form.best("delivered_date"))):
        return [draft] if (draft := as_deliveries(form, asker)) else []
    return []


def _shipments_across(form: Form, asker: Asker) -> Iterator[Draft]:
    """A first and a second shipment beside their order, each with a date and a quantity, are two sources."""
    paths = [
        (column.levels[0], Field(column.name, column.levels[-1], (column,)))
        for one in form.fields
        for column in one.columns
        if len(column.levels) == 2
    ]
    groups = {name: [one for other, one in paths if other == name] for name, _ in paths if has("shipped", name)}
    for some in groups.values() if len(groups) > 1 else ():
        date, count = (next((one for one in some if one.kind == kind), None) for kind in ("date", "number"))
        if date and count:
            draft = Draft("deliveries", form, asker.branch(), options={"skip": {"delivered_date": [""]}})
            draft.placed = {"delivered_date": [date], "delivered_qty": [count]}
            draft.put("order_id", _ids(form))
            draft.place("order_line")
            draft.place("product")
            yield draft


def _ids(form: Form) -> Field | None:
    """Beside a due date and a date of delivery, the column of codes is the order's id, whatever its header."""
    codes = (one for one in form.fields if one.kind in ("text", "number") and len(one.distinct) > len(one.cells) / 3)
    codes = (one for one in codes if mostly(re.fullmatch(r"\D+\d{3}\S*|\d{5,}", cell) for cell in one.distinct))
    is_order_book = form.best("due_date", SURE - 1) and form.best("delivered_date", SURE - 1)
    return form.best("order_id") or (next(codes, None) if is_order_book else None)


def _orders(draft: Draft) -> Draft:
    draft.put("order_id", _ids(draft.form))
    dues = draft.form.ranked("due_date")
    if len(dues) > 1 and dues[1].score("due_date") >= SURE - 1 and dues[0].cells != dues[1].cells:
        draft.put("due_date", draft.choose("due_date", dues))
    draft.place("due_date")
    draft.place("delivered_date", decides=True)
    draft.place("ordered_qty", decides=True)
    if "delivered_date" in draft.placed:
        draft.place("delivered_qty", decides=True)
    for column in ("order_line", "product", "customer", "unit"):
        draft.place(column)
    numbers = [
        one
        for one in draft.form.fields
        if one.kind == "number" and not one.score("aside") and not one.score("order_line")
    ]
    for column in ("ordered_qty", "delivered_qty")[: 1 + draft.gives("delivered_date")]:
        if not draft.gives(column) and (unknown := draft.free(numbers)):
            draft.put(column, draft.choose(column, unknown, may_lack=True))
    if "ordered_qty" in draft.placed and not draft.gives("order_line") and not draft.gives("product"):
        _place_what_tells_lines_apart(draft)
    if (
        "delivered_qty" in draft.placed
        and _repeats_shipments(draft)
        and draft.confirm("to_date", name=draft["delivered_qty"].name)
    ):
        del draft.placed["delivered_qty"]
    statuses = draft.free(draft.form.ranked("status"))
    worded = [one for one in statuses if any(has("cancelled", value) for value in one.distinct)]
    draft.put("status", next(iter(worded), None) or draft.form.best("status", SURE))
    return draft


def _place_what_tells_lines_apart(draft: Draft) -> None:
    """Shipments repeat the ordered quantity, so an order's rows with different quantities are its lines."""
    ids = pd.Series(draft["order_id"].cells, dtype="str").replace("", None).ffill().tolist()

    def is_one_line_each(*cells: Sequence[str]) -> bool:
        rows = {row for row in zip(draft["ordered_qty"].cells, ids, *cells, strict=False) if row[0]}
        return len({row[1:] for row in rows}) == len(rows)

    texts = [one for one in draft.free(draft.form.fields) if one.kind == "text" and not one.score("status")]
    if not is_one_line_each() and (found := [one for one in texts if is_one_line_each(one.cells)]):
        draft.put("product", found[0] if len(found) == 1 else draft.choose("product", found, may_lack=True))


def _repeats_shipments(draft: Draft) -> bool:
    """A total to date on each of an order line's rows cannot be added up."""
    keys = (draft[name].cells for name in ("order_id", "order_line", "product") if name in draft.placed)
    lines = [key for key, day in zip(zip(*keys, strict=False), draft["delivered_date"].cells, strict=False) if day]
    return has("running", draft["delivered_qty"].words) and len(set(lines)) < len(lines)


def as_deliveries(form: Form, asker: Asker) -> Draft | None:
    draft = Draft("deliveries", form, asker.branch())
    draft.place("order_id")
    has_date = draft.place("delivered_date") or draft.place("delivered_date", "date")
    if not has_date or not draft.place("delivered_qty", least=MAYBE, decides=True):
        return None
    draft.place("order_line")
    draft.place("product")
    return draft


def join_orders(drafts: list[Draft], asker: Asker) -> list[Draft]:
    """Deliveries name their order by whichever column holds the orders' ids. Neither table is of use alone."""
    orders = [one for one in drafts if one.table == "orders"]
    if any("delivered_date" not in one.placed for one in orders):  # a list of shipments may repeat the due date
        for one in [one for one in orders if "delivered_date" in one.placed and one.form.topic == "deliveries"]:
            if shipped := as_deliveries(one.form, asker):
                drafts = [shipped if other is one else other for other in drafts]
                orders.remove(one)
    joined = [one for one in drafts if one.table == "deliveries" and orders and _join(one, orders)]
    for one in orders if joined else ():
        one.placed.pop("delivered_date", None)
        one.placed.pop("delivered_qty", None)
        _place_closed(one)
    for one in (one for one in orders if not joined and "delivered_date" not in one.placed):
        if dates := [field for field in one.free(one.form.fields) if field.kind in ("date", "datetime")]:
            late = [field for field in dates if not all(field.cells)]  # an open order has none
            one.put("delivered_date", one.choose("delivered_date", late, may_lack=True) if late else None)
            one.place("delivered_qty")
    usable = [*joined, *(one for one in orders if joined or "delivered_date" in one.placed)]
    return [one for one in drafts if one.table not in ("orders", "deliveries") or one in usable]


def _place_closed(draft: Draft) -> None:
    """The column that tells a line that was closed short from one with more to ship."""

    def says_so(one: Field) -> bool:  # a bare yes needs its header
        return any(says_closed(cell) and (has("ended", cell) or has("ended", one.words)) for cell in one.distinct)

    texts = [one for one in draft.free(draft.form.fields) if one.kind == "text" and len(one.distinct) <= 8]
    found = [one for one in texts if says_so(one) and not has("not_of_shipping", one.words)]
    if found and "ordered_qty" in draft.placed:
        is_settled = len({tuple(map(says_closed, one.cells)) for one in found}) == 1
        draft.put("closed", found[0] if is_settled else draft.choose("closed", found, may_lack=True))


def _shared(one: Field, other: Field) -> int:
    theirs = {cell.removeprefix(_label_in(other)).lstrip("0") for cell in other.distinct}
    return len({cell.removeprefix(_label_in(one)).lstrip("0") for cell in one.distinct} & theirs)


def _label_in(one: Field) -> str:
    """What stands before each id, as in Sales Order #SO17."""
    return re.sub(r"[^\s#:：]*$", "", os.path.commonprefix(one.distinct))  # noqa: RUF071


def _join(shipped: Draft, orders: list[Draft]) -> bool:
    theirs = [one for one in shipped.form.fields if one.kind == "text" or one.score("order_id")]
    pairs = [
        (draft, ours, one)
        for draft in orders
        for ours in draft.form.ranked("order_id") or [draft["order_id"]]
        for one in theirs
    ]
    draft, ours, one = max(pairs, key=lambda pair: _shared(*pair[1:]))
    if not _shared(ours, one):
        return shipped.confirm("no_join", name=shipped["order_id"].name)
    draft.put("order_id", ours)
    shipped.put("order_id", one)
    if _label_in(one) not in ("", _label_in(ours)):
        shipped.set("split", one.name, _label_in(one) + "{order_id}")
    lines = shipped.form.ranked("order_line")  # a delivery note numbers its own lines too
    of_order = [
        line for line in lines if any(w in line.words.lower() for w in ("订单", "源", "order", "so ", "sales", "ref"))
    ]
    products = [(a, b) for a in draft.form.ranked("product") for b in shipped.form.ranked("product") if _shared(a, b)]
    if products:
        draft.put("product", products[0][0])
        shipped.put("product", products[0][1])
    if of_order:
        shipped.put("order_line", of_order[0])
    elif lines and products and not _lines_agree(draft, shipped):
        del shipped.placed["order_line"]
    return True


def _lines_agree(orders: Draft, shipped: Draft) -> bool:
    def keys(draft: Draft) -> set[tuple[str, ...]]:
        cells = (draft[name].cells for name in ("order_id", "order_line", "product"))
        return {tuple(cell.lstrip("0") for cell in row) for row in zip(*cells, strict=True) if all(row)}

    return "order_line" in orders.placed and keys(shipped) <= keys(orders)
