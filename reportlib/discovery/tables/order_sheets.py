"""Recipes for orders and deliveries."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import permutations

import numpy as np
import pandas as pd

from reportlib.discovery.drafts import Draft, Form
from reportlib.discovery.questions import Asker, say
from reportlib.discovery.remarks import ruled_for
from reportlib.discovery.sheets.cells import mostly
from reportlib.discovery.sheets.fields import Field
from reportlib.discovery.tables.shipped import (
    USUAL_SHORTFALL,
    free_numbers,
    mark_totals_to_date,
    short_lines_are_accepted,
)
from reportlib.discovery.tables.void_orders import ask_if_booked, is_filter, skip_void_lines
from reportlib.discovery.words import MAYBE, SURE, expression, has, is_quantity, meanings
from reportlib.sources.deliveries import says_closed
from reportlib.sources.records.shipments import DATE


def order_drafts(form: Form, asker: Asker) -> list[Draft]:
    if not _ids(form) or (form.best("produced_qty", SURE - 1) and form.topic not in ("orders", "deliveries")):
        return []
    is_shipping = form.topic == "deliveries" and not (form.best("due_date") and _has_quantity_ordered(form))
    if _dates(form, "due_date") and not is_shipping and form.topic not in ("plan", "downtime", "quality", "other"):
        orders = _orders(Draft("orders", form, asker.branch()))
        return [orders, *_deliveries_by_day(orders)]
    if is_shipping or (form.topic in ("", "orders") and (form.best("delivered_qty") or form.best("delivered_date"))):
        return [draft] if (draft := as_deliveries(form, asker)) else []
    return []


def _has_quantity_ordered(form: Form) -> bool:
    """By its header, or as a second quantity that is on most rows that shipped, and is otherwise more."""
    pairs = permutations([one for one in form.numeric if not one.score("aside") and not one.across][:6], 2)
    return bool(form.best("ordered_qty", SURE)) or any(
        mostly((whole.numbers == part.numbers)[whole.numbers > 0], 0.3) and (whole.numbers > part.numbers).any()
        for whole, part in pairs
        if not whole.score("delivered_qty") > MAYBE and not whole.pattern and not part.pattern
    )


def _ids(form: Form) -> Field | None:
    """Beside a due date and a date of delivery, the column of codes is the order's id, whatever its header."""
    is_of_orders = form.topic in ("orders", "deliveries") or (
        form.best("due_date", SURE - 2) and form.best("delivered_date", SURE - 1)
    )
    return form.best("order_id") or (next(filter(are_ids, form.fields), None) if is_of_orders else None)


def are_ids(one: Field) -> bool:
    are_many = one.kind in ("text", "number") and len(one.distinct) > len(one.cells) / 3
    return are_many and mostly(re.fullmatch(r"\D+(\d\d-)?\d{3}\S*|\d{5,}|\d+-\d{3,}", cell) for cell in one.distinct)


def _dates(form: Form, meaning: str) -> list[Field]:
    """With the columns whose cells have several dates, or words beside them."""
    texts = (one for one in form.fields if one.kind == "text" and mostly(map(DATE.search, one.distinct)))
    named = [one for one in texts if meaning in meanings(one.words) or has("shipped", one.words)]
    return form.ranked(meaning) + [one for one in named if meaning != "due_date" or meaning in meanings(one.words)]


def _orders(draft: Draft) -> Draft:
    draft.put("order_id", _ids(draft.form))
    _place_shipments_across(draft)
    _place_due_date(draft)
    if not draft.place("delivered_date", decides=True):
        draft.put("delivered_date", *draft.free(_dates(draft.form, "delivered_date"))[:1])
    draft.place("ordered_qty", decides=True)
    if "delivered_date" in draft.placed:
        draft.place("delivered_qty", decides=True)
    for column in ("order_line", "product", "customer", "unit"):
        draft.place(column)
    if draft.gives("delivered_date") and not draft.gives("delivered_qty"):
        _place_shipped_by_cells(draft)
    if not draft.gives("ordered_qty") and (unknown := free_numbers(draft)):
        sent = np.nansum([one.numbers for one in draft.placed.get("delivered_qty", ())], axis=0)
        fitting = [one for one in unknown if np.any(sent) and mostly((one.numbers == sent)[sent > 0], 0.5)]
        fitting = [one for one in fitting if (one.numbers > sent).any()]
        draft.put("ordered_qty", fitting[0] if fitting else draft.choose("ordered_qty", unknown, may_lack=True))
    if "ordered_qty" in draft.placed and not draft.gives("order_line") and not draft.gives("product"):
        _place_what_tells_lines_apart(draft)
    skip_void_lines(draft)
    statuses = [one for one in draft.free(draft.form.ranked("status")) if not is_filter(draft, one)]
    worded = [one for one in statuses if any(has("cancelled", value) for value in one.distinct)]
    draft.put("status", *[*worded, *(one for one in statuses if one.score("status") == SURE)][:1])
    place_closed(draft)
    ask_if_booked(draft)
    if draft.gives("delivered_qty") and not draft.gives("closed") and _short_lines_are_open(draft):
        draft.set("constants", "closed", "no")
    mark_totals_to_date(draft, draft)
    return draft


def _short_lines_are_open(draft: Draft) -> bool:
    """So they are with a column for the next shipment, or with one date for an order. Much still owed is a question."""
    sent = draft["delivered_qty"].numbers
    is_dated, is_first = (np.array(draft[name].cells) != "" for name in ("delivered_date", "order_id"))
    if (sent[~is_first] > 0).any() and not is_dated[~is_first].any():
        draft.options["fill_down"] = ["delivered_date"]
        return True
    if len(draft.placed["delivered_date"]) > 1 or not draft.gives("ordered_qty") or draft.gives("status"):
        return len(draft.placed["delivered_date"]) > 1 and not short_lines_are_accepted(draft, draft)
    rest = draft["ordered_qty"].numbers - np.nan_to_num(sent)
    is_short = is_dated & (rest > USUAL_SHORTFALL * draft["ordered_qty"].numbers)
    owed = [
        one
        for one in draft.free(draft.form.fields)
        if not one.pattern and np.array_equal(one.numbers[is_short], rest[is_short])
    ]
    return bool(is_short.any() and owed and draft.confirm("still_open", name=owed[0].name))


def _may_be_dates(one: Field) -> bool:
    return one.kind in ("date", "datetime", "") or bool(one.score("date"))


def _place_shipments_across(draft: Draft) -> None:
    """Several pairs of a date and a quantity, whose headers differ only by their numbers."""
    sets: dict[str, list[list[Field]]] = {}
    singles = [Field(c.name, c.label, (c,)) for one in draft.form.fields for c in one.columns]
    for date in (one for one in singles if _may_be_dates(one) and has("nth", one.words)):
        mark = expression("nth").findall(date.words)
        counts = [one for one in singles if one is not date and expression("nth").findall(one.words) == mark]
        counts = [one for one in counts if one.kind in ("number", "") and has("of_units", one.words)]
        if counts and not has("of_units", date.words) and not has("not_shipped", date.words):
            sets.setdefault(expression("nth").sub("", date.words), []).append([date, counts[0]])
    if len(pairs := max(sets.values(), key=len, default=[])) > 1:
        draft.put("delivered_date", *(date for date, _ in pairs))
        draft.put("delivered_qty", *(count for _, count in pairs))
        used = {c for pair in pairs for one in pair for c in one.columns}
        draft.form.fields[:] = [one for one in draft.form.fields if not used & set(one.columns)]


def _deliveries_by_day(orders: Draft) -> list[Draft]:
    """A column for each day, with what was shipped on it."""
    days = [one for one in orders.form.fields if one.across == {"date"} and one.kind == "number"]
    days = [one for one in days if not one.words or one.score("delivered_qty")]
    if not days or orders.gives("delivered_date"):
        return []
    draft = Draft("deliveries", orders.form, orders.asker.branch(), options={"skip": {"delivered_qty": ["", "0"]}})
    draft.placed = {name: orders.placed[name] for name in ("order_id", "order_line", "product") if orders.gives(name)}
    draft.put("delivered_qty", replace(days[0], name=days[0].name.replace("{date}", "{delivered_date}")))
    return [draft] if draft.confirm("new_source", table=say(orders.asker.language, "table.deliveries")) else []


def _place_due_date(draft: Draft) -> None:
    """A revised date counts where a row has one, unless the analyst keeps to the first."""
    days = [one for one in draft.free(draft.form.fields) if _may_be_dates(one)]
    revised = [one for one in days if has("revised", one.words)]
    dues = [one for one in draft.free(_dates(draft.form, "due_date")) if one not in revised] or revised
    ruled = ruled_for(draft.form, [*dues, *days])
    dues = dues if not ruled or ruled in revised else [ruled, *(one for one in dues if one is not ruled)]
    rivals = [one for one in dues[1:] if one.score("due_date") >= SURE - 1 or ruled is dues[0]]
    rivals = [one for one in rivals if one.cells != dues[0].cells and not revised]
    if dues and not revised and not rivals:
        rivals = [one for one in days if _is_other_due_date(one, dues[0])]
    ranked = sorted([*dues[:1], *rivals], key=lambda one: one in dues or not has("first_agreed", one.words))
    first = draft.choose("due_date", ranked) if rivals else next(iter(dues), None)
    draft.put("due_date", first)
    if first and not all(first.cells):  # as a confirmed date is blank until it is confirmed
        others = [one for one in (dues[0], *rivals) if one is not first]
        draft.put("due_date", *[one for one in others if len(one.distinct)][:1], first)
    if first and revised and first not in revised:
        choices = draft.asker.yes_or_no(likely=ruled is not first)
        if draft.ask("revised", choices, name=revised[-1].name, other=first.name) == "yes":
            draft.put("due_date", first, *revised)


def _is_other_due_date(one: Field, due: Field) -> bool:
    """Whatever its header, it is the due date on many rows and another on the rest, and no order lacks it."""
    same = [a == b for a, b in zip(one.cells, due.cells, strict=False) if b]
    is_taken = one.score("delivered_date") or one.score("due_date") or has("of_an_end", one.words)
    return not is_taken and all(one.cells) and mostly(same, 0.3) and not all(same)


def _place_shipped_by_cells(draft: Draft) -> None:
    """The quantity shipped is filled in on just the rows with a date, and on most of them is that ordered."""
    unknown, is_sent = free_numbers(draft), np.array([bool(DATE.search(c)) for c in draft["delivered_date"].cells])
    if draft["delivered_date"].kind == "text" and mostly(
        re.search(r"\d", DATE.sub("", cell)) for cell in draft["delivered_date"].distinct
    ):
        draft.put("delivered_qty", draft["delivered_date"])
        return
    fitting = [one for one in unknown if ((one.numbers > 0) == is_sent).all() and not is_sent.all()]
    if draft.gives("ordered_qty"):
        fitting = [one for one in fitting if mostly((one.numbers == draft["ordered_qty"].numbers)[is_sent], 0.5)]
    if len(fitting) == 1 and draft.gives("ordered_qty"):
        draft.put("delivered_qty", fitting[0])
    elif unknown := fitting or unknown[not draft.gives("ordered_qty") :]:
        draft.put("delivered_qty", draft.choose("delivered_qty", unknown, may_lack=True))


def _place_what_tells_lines_apart(draft: Draft) -> None:
    """Shipments repeat the ordered quantity, so an order's rows with different quantities are its lines."""
    ids = pd.Series(draft["order_id"].cells, dtype="str").replace("", None).ffill().tolist()

    def is_one_line_each(*cells: Sequence[str]) -> bool:
        rows = {row for row in zip(draft["ordered_qty"].cells, ids, *cells, strict=False) if row[0]}
        return len({row[1:] for row in rows}) == len(rows)

    free = draft.free(draft.form.fields)
    codes = [one for one in free if "product" in meanings(one.words) and not is_quantity(one.words)]  # such as 6206
    texts = [one for one in free if one.kind == "text" and not one.score("status")]
    found = [one for one in codes if is_one_line_each(one.cells)][:1]
    if not is_one_line_each() and (found := found or [one for one in texts if is_one_line_each(one.cells)]):
        draft.put("product", found[0] if len(found) == 1 else draft.choose("product", found, may_lack=True))


def place_closed(draft: Draft) -> None:
    """The column that tells a line that was closed short from one with more to ship."""

    def says_so(one: Field) -> bool:  # a bare yes needs its header
        return any(says_closed(cell) and (has("ended", cell) or has("ended", one.words)) for cell in one.distinct)

    texts = [one for one in draft.free(draft.form.fields) if one.kind == "text" and len(one.distinct) <= 8]
    found = [one for one in texts if says_so(one) and not has("not_of_shipping", one.words)]
    if found and "ordered_qty" in draft.placed:
        is_settled = len({tuple(map(says_closed, one.cells)) for one in found}) == 1
        draft.put("closed", found[0] if is_settled else draft.choose("closed", found, may_lack=True))


def as_deliveries(form: Form, asker: Asker) -> Draft | None:
    draft = Draft("deliveries", form, asker.branch())
    draft.put("order_id", _ids(form))
    if not draft.place("delivered_date") and (
        dates := [one for one in form.ranked("date") if not one.score("due_date")]
    ):
        others = [one for one in dates[1:] if one.cells != dates[0].cells and not has("of_the_order", one.words)]
        draft.put("delivered_date", draft.choose("delivered_date", [dates[0], *others]) if others else dates[0])
    if not draft.place("delivered_date", "date") or not draft.place("delivered_qty", least=MAYBE, decides=True):
        return None
    if draft["delivered_date"].score("delivered_date") == SURE and not all(draft["delivered_date"].cells):
        draft.set("skip", "delivered_date", [""])  # a note that is made out, but whose goods have not left
    draft.place("order_line")
    draft.place("product")
    return draft
