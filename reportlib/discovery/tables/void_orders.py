"""Order lines that do not count: those that are rejected, cancelled or returns; and shipments that have not left."""

import re
from itertools import zip_longest

import numpy as np

from reportlib.discovery.drafts import Draft
from reportlib.discovery.sheets.cells import has_year, kind_of
from reportlib.discovery.sheets.fields import Field
from reportlib.discovery.words import expression, has, meanings
from reportlib.sources.raw import Column
from reportlib.sources.recipes.marked_rows import is_all_or_none, may_void
from reportlib.sources.recipes.patterns import matches_any
from reportlib.sources.values.numbers import NOT_YET_LEFT, read_flags

_MANY = 5


def is_filter(draft: Draft, one: Field) -> bool:
    return one.name in {*draft.options.get("skip", ()), *draft.options.get("only", ())}


def marks_whole_orders(draft: Draft, one: Field) -> bool:
    """Whether a mark is only ever on an order's first row, and no line under such a mark was shipped."""
    sent = draft["delivered_date"].cells if draft.table == "orders" and "delivered_date" in draft.placed else []
    is_marked = False
    for order, cell, day in zip_longest(draft["order_id"].cells, one.cells, sent, fillvalue=""):
        if order:
            is_marked = matches_any(draft.options["skip"][one.name], cell)
        elif cell or (is_marked and day):
            return False
    return True


def skip_void_lines(draft: Draft) -> None:
    """Lines that are rejected, returns, or cancelled by a mark or a remark. One that was shipped is not cancelled."""
    sent = draft["delivered_date"].cells if draft.gives("delivered_date") else []
    for one in (one for one in draft.free(draft.form.fields) if not one.pattern):
        live = {cell for cell, day in zip(one.cells, sent, strict=False) if kind_of(day) in ("date", "datetime")}
        returns = [value for value in one.distinct if has("returned", value) and not one.score("text")]
        if has("refused", one.words):
            draft.set("only", one.name, sorted({"", *live, *(set(one.cells) - set(one.distinct))}))
        elif has("cancelled", one.words) or has("valid", one.words):
            flags, void = read_flags(one.distinct), float(has("cancelled", one.words))
            marks = [v for v, flag in zip(one.distinct, flags, strict=True) if flag == void or (void and v == "X")]
            if marks := marks + [v for v in one.distinct if v not in marks and has("cancelled", v)]:
                draft.set("skip", one.name, marks)
        elif returns and len(returns) < len(one.distinct):
            draft.set("skip", one.name, returns)
        elif kinds := _never_shipped(one, live):
            choices = draft.asker.yes_or_no(likely=all(has("no_order_yet", value) for value in kinds))
            about = {"name": one.name, "names": ", ".join(kinds)}
            if draft.ask("unconfirmed", choices, one.name, **about) == "yes":
                draft.set("skip", one.name, kinds)
        elif not one.score("status") and one.kind in ("text", ""):
            _skip_by_remarks(draft, one, [value for value in one.distinct if value not in live])


def _never_shipped(one: Field, shipped: set[str]) -> list[str]:
    """Among a few kinds of row, those that are no orders by their name, or that are many and never ship."""
    if one.kind != "text" or one.score("status") or one.score("text") or not 1 < len(one.distinct) <= 4:
        return []
    unshipped = (value for value in one.distinct if value not in shipped and not may_void(value, "orders"))
    is_kind = bool(shipped) and has("kind", one.words)
    return [v for v in unshipped if has("no_order_yet", v) or (is_kind and one.cells.count(v) >= _MANY)]


def ask_if_booked(draft: Draft) -> None:
    """Rows that have a date of delivery, and a column of a few values that says that they have not left."""
    sent = draft["delivered_date"].cells if draft.gives("delivered_date") else []
    if draft.gives("ordered_qty") and draft.gives("delivered_qty"):
        rows = np.arange(len(draft.form.rows))
        ordered, delivered = (Column.of(draft[name].cells, rows) for name in ("ordered_qty", "delivered_qty"))
        is_whole = np.any([is_all_or_none(ordered, delivered, mark, {}) for mark in ".,"], axis=0)  # not yet known
        sent = [day if whole else "" for day, whole in zip(sent, is_whole, strict=False)]
    texts = (one for one in draft.form.fields if one.kind == "text" and len(one.distinct) <= 8 and not one.across)
    for one in (one for one in texts if not has("not_of_shipping", one.words)):
        dated = {cell for cell, day in zip(one.cells, sent, strict=False) if has_year(day) or kind_of(day) == "date"}
        if values := [v for v in one.distinct if v in dated and re.fullmatch(NOT_YET_LEFT, v, re.IGNORECASE)]:
            is_booked = draft.confirm("booked", one.name, name=one.name, names=", ".join(values))
            draft.set("unshipped", one.name, values if is_booked else [])


def _skip_by_remarks(draft: Draft, one: Field, unshipped: list[str]) -> None:
    """取消彩盒 cancels only a part of the order. A run asks about any new remark that may cancel it."""
    void = [value for value in unshipped if has("only_cancelled", value)]
    unshipped = [value for value in unshipped if value not in void]
    likely = [value for value in unshipped if has("order_cancelled", value) or may_void(value, "")]
    likely = [value for value in likely if not has("only_threatens", value)]
    possible = [value for value in unshipped if value not in likely and may_void(value, "orders")]
    for values, order in ((likely, ("yes", "no")), (possible, ("no", "yes"))):
        about, words = one.name + "?" * (order[0] == "no"), {"name": one.name, "names": ", ".join(values[:6])}
        if values and draft.ask("unconfirmed", draft.asker.words(*order), about, **words) == "yes":
            void += values
    others = [value for value in one.distinct if value not in void]
    if void:
        draft.set("skip", one.name, _patterns(void, others))
    if "text" in meanings(one.words):
        draft.set("remarks", one.name, [value for value in others if may_void(value, "orders")])


def _patterns(void: list[str], others: list[str]) -> list[str]:
    """Next week's remark will have other words before the same one, and perhaps another clause after it."""
    found = (word[0].lower() for value in void if (word := expression("order_cancelled").search(value)))
    patterns = [one for word in dict.fromkeys(found) for one in (f"*{word}", f"*{word},*")]
    patterns = [one for one in patterns if not any(matches_any([one], value) for value in others)]
    return patterns + [value for value in void if not matches_any(patterns, value)]
