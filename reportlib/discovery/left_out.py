"""Columns that no header placed, but whose cells say that adding up the rows would be wrong."""

import re
from copy import deepcopy
from dataclasses import replace

import pandas as pd

from reportlib.discovery.cells import is_unit, mostly
from reportlib.discovery.drafts import Draft
from reportlib.discovery.fields import Field
from reportlib.discovery.questions import say
from reportlib.discovery.words import expression, has, meanings
from reportlib.metrics.orders import is_in_force
from reportlib.sources.names import plain_key
from reportlib.sources.numbers import read_flags
from reportlib.sources.people import names_people
from reportlib.sources.units import units_of

ALIKE = 0.85  # the least of several stages' totals, as a share of the greatest
_MOST_KINDS = 12
_COUNTED = ("production", "quality", "deliveries")
_NO_KIND = {"defect", "customer", "order_id", "product", "shift", "aside", "unit", "date"}


def unit_column(draft: Draft) -> Field | None:
    texts = (one for one in draft.free(draft.form.fields) if one.kind == "text" and not one.across)
    return next((one for one in texts if one.score("unit") or all(map(is_unit, one.distinct))), None)


def for_each_unit(draft: Draft) -> list[Draft]:
    """A column that says hours or minutes, kWh or MWh: the rows in each unit get their own recipe."""
    column = next((name for name in ("minutes", "kwh") if name in draft.placed), None)
    if not column or not (stated := unit_column(draft)):
        return [draft]
    scales = {unit: units_of(column).get(plain_key(unit)) for unit in stated.distinct}
    if not set(scales.values()) - {None, 1}:
        return [draft]
    drafts = {unit: replace(draft, options=deepcopy(draft.options)) for unit in scales if scales[unit]}
    for unit, one in drafts.items():
        one.set("units", column, unit)
        if len(scales) > 1:
            one.set("only", stated.name, [unit])
    return list(drafts.values())


def skip_void_rows(draft: Draft) -> None:
    """A status says so for certain. The same words in any other column are a question."""
    for one in draft.form.fields if draft.table in (*_COUNTED, "orders", "plan", "downtime") else ():
        if one.across or one.pattern or one.name in draft.options.get("only", ()) or not draft.free([one]):
            continue
        void = _void_statuses(one, draft) if one.score("status") else []
        doubtful = [value for value in one.distinct if value not in void and _may_be_void(value, one, draft)]
        if doubtful and len(doubtful) < len(set(one.cells)):
            names = ", ".join(doubtful[:6])
            void += doubtful if draft.confirm("unconfirmed", one.name, name=one.name, names=names) else []
        if void:  # next week's remark will have other words around the same one
            words = (expression("cancel_word").search(value) if one.score("text") else None for value in void)
            patterns = [f"*{word[0]}*" if word else value for word, value in zip(words, void, strict=True)]
            draft.set("skip", one.name, list(dict.fromkeys(patterns)))


def _void_statuses(one: Field, draft: Draft) -> list[str]:
    flags = dict(zip(one.distinct, read_flags(one.distinct), strict=True))
    if has("cancelled", one.words):
        return [value for value, flag in flags.items() if flag == 1 or value == "X" or has("cancelled", value)]
    if has("refused", one.words):
        return one.distinct if draft.table == "orders" else []
    return [
        value for value, flag in flags.items() if has("cancelled", value) or (flag == 0 and has("valid", one.words))
    ]


def _may_be_void(value: str, one: Field, draft: Draft) -> bool:
    is_remark = one.score("text") or one.score("reason") > 8 or one.score("defect") or len(one.distinct) > _MOST_KINDS
    if draft.table in _COUNTED and not (draft.amounts[pd.Series(one.cells) == value] > 0).any():
        return False  # rows with a minus take themselves off
    if has("cancelled", value) and (draft.table == "orders" or not is_remark or has("struck_out", value)):
        return True
    is_waiting = one.score("status") and has("unconfirmed", value)
    return not is_remark and draft.table in _COUNTED and bool(has("no_output", value) or is_waiting)


def ask_about_kinds_of_row(draft: Draft) -> None:
    """A column of a few values that parts each day's rows: they may be stages, factories, or not output at all."""
    if draft["produced_qty"].pattern or "only" in draft.options:
        return
    amounts, slots = draft.amounts, draft.slots("line", "shift", "product", "stage")
    lines = pd.Series(draft["line"].cells) if "line" in draft.placed and not draft["line"].across else None
    for one in draft.free(draft.form.fields):
        if (
            one.across
            or one.name in {*draft.options.get("skip", ()), *draft.options.get("only", ())}
            or names_people(one.words)
        ):
            continue
        cells, known = pd.Series(one.cells), set(meanings(one.words))
        if lines is not None and has("lot", one.words) and len(one.distinct) > 3:
            by_line = amounts.groupby([cells, lines]).sum().groupby(level=0).agg(["size", "min", "max"])
            draft.passes_lots |= mostly((by_line["size"] > 1) & (by_line["min"] >= ALIKE * by_line["max"]), 0.6)
        is_status = "status" in known and not has("cancelled", one.words)
        if not 1 < len(one.distinct) <= _MOST_KINDS or not (is_status or (one.kind == "text" and not known & _NO_KIND)):
            continue
        totals = amounts.groupby(cells, sort=False).sum().reindex(one.distinct)
        are_alike = totals.min() >= ALIKE * totals.max()
        parts_rows = mostly(cells.groupby(slots).nunique() == len(one.distinct), 0.6)
        parts_lines = lines is not None and are_alike and not known and (cells.groupby(lines).nunique() == 1).all()
        is_unknown_status = is_status and not all(is_in_force(v) or has("unconfirmed", v) for v in one.distinct)
        if parts_rows or parts_lines or is_unknown_status:
            _ask_what_counts(draft, one, totals, are_stages=are_alike and not is_status)
            slots = slots.groupby([slots, cells]).ngroup()  # a column that parts them alike is not asked about


def _ask_what_counts(draft: Draft, one: Field, totals: "pd.Series[float]", *, are_stages: bool) -> None:
    roles = [name for name in ("stage", "factory") if not draft.gives(name) and "status" not in meanings(one.words)]
    choices = draft.asker.words(*(roles[:1] if are_stages and "stage" in roles else ()), "add", *roles)
    for key in ("only", "skip")[: 1 + (len(totals) > 2)]:
        choices |= {f"{key} {name}": say(draft.asker.language, f"choice.{key}", name=name) for name in one.distinct}
    names = ", ".join(f"{name} {total:,.0f}" for name, total in totals.items())
    answer, _, value = draft.ask("kinds", choices, one.name, name=one.name, names=names).partition(" ")
    if value:
        draft.set(answer, one.name, [value])
    elif answer in roles:
        draft.put(answer, one)


def take_unit_from_remarks(draft: Draft) -> None:
    """A run reads 单位：万件 above a table, but not in a note under it."""
    titles = " ".join(cell for row in (*draft.form.first.titles, *draft.form.first.header.levels) for cell in row)
    found = expression("scaled").search(draft.form.first.remarks)
    if found and not re.search("(?i)[千万]|thousand|000", titles) and draft.confirm("scaled", name=found[0]):
        for column in (name for name in draft.placed if name.endswith("_qty")):
            draft.set("units", column, "万" if "万" in found[0] else "千")
