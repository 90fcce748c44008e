"""Rows that a status, a kind or a remark marks as void, as a reversal, or as no output."""

import re

import numpy as np
import pandas as pd

from reportlib.discovery.drafts import Draft
from reportlib.discovery.sheets.fields import Field
from reportlib.discovery.tables.left_out import MOST_KINDS, filled
from reportlib.discovery.words import expression, has, meanings
from reportlib.sources.recipes.marked_rows import BY_PRODUCT, may_void
from reportlib.sources.recipes.patterns import FILLED, matches_any
from reportlib.sources.values.numbers import read_flags

_COUNTED = ("production", "quality", "deliveries")
_TREATMENTS = {"skip": "rows_void", "negative": "rows_reverse", "keep": "rows_count"}


def skip_void_rows(draft: Draft) -> None:
    """A status says so for certain. The same words in any other column are a question."""
    if draft.table not in (*_COUNTED, "plan", "downtime"):
        return
    amounts, slots = draft.amounts, draft.slots("line")
    is_reversed = pd.MultiIndex.from_arrays([slots, amounts]).isin(pd.MultiIndex.from_arrays([slots, -amounts]))
    is_open = np.asarray(amounts > 0) & ~is_reversed  # a row with a minus takes itself off, and its posting
    own = [one for one in draft.free(draft.form.fields) if not one.across and not one.pattern]
    for one in sorted(own, key=lambda one: (_is_remark(one), not has("cancelled", one.words))):
        if one.name in draft.options.get("only", ()) or len(one.cells) != len(is_open):
            continue
        cells, is_status = np.array(one.cells), one.score("status") and not has("refused", one.words)
        settled = {"skip": _void_statuses(one, draft) if is_status else [], "negative": [], "keep": []}
        if _voids_when_filled(one):
            is_open = _skip_filled(draft, one, is_open)
            continue
        proposed: dict[str, list[str]] = {}
        for value in one.distinct if one.kind == "text" else ():
            if value not in settled["skip"] and _is_marked(value, one, draft):
                is_return = draft.table == "deliveries" and has("goods_returned", value)  # it cancels no shipment
                rows = (cells == value) & (is_open | is_return)
                if rows.any() and len(set(one.cells)) > 1:
                    proposed.setdefault(_likeliest(value, one, draft, rows), []).append(value)
                elif _is_remark(one):
                    settled["keep"].append(value)
        for likeliest, values in proposed.items():
            settled[ask_how_to_treat(draft, one, likeliest, values)] += values
        is_open = is_open & ~np.isin(cells, settled["skip"] + settled["negative"])
        _write(draft, one, settled)
    for column in (name for name in ("line", "product") if draft.table == "production" and name in draft.placed):
        names = draft[column]
        left = np.array(names.cells)[is_open].tolist() if len(names.cells) == len(is_open) else names.cells
        others = [name for name in names.distinct if _is_no_product(name, column) and name in left]
        is_some = 0 < len(others) < len(names.distinct) and not names.score("stage")
        if is_some and ask_how_to_treat(draft, names, "skip", others) == "skip":
            draft.set("skip", column, others)


def _is_no_product(name: str, column: str) -> bool:
    return bool(re.search(BY_PRODUCT, name, re.IGNORECASE)) or (column == "line" and has("other_line", name))


def _postings(draft: Draft) -> pd.MultiIndex:
    return pd.MultiIndex.from_arrays([filled(draft, "line"), filled(draft, "product"), draft.amounts])


def _voids_when_filled(one: Field) -> bool:
    """Such as who voided the row, when or why, or the number of the posting that it cancels."""
    is_about = has("cancelled", one.words) or has("reversal", one.words)
    values = [value for value in one.distinct if matches_any([FILLED], value)]
    is_flag = one.kind == "text" and any(value == "X" or may_void(value, "orders") for value in values)
    is_seldom = np.isin(one.cells, values).mean() < 0.5
    return bool(is_about and is_seldom and not is_flag and not has("of_units", one.words))


def _skip_filled(draft: Draft, one: Field, is_open: np.ndarray) -> np.ndarray:
    """Such a row takes off the posting that it repeats, unless that is left out too. Returns the rows still open."""
    values = [value for value in one.distinct if matches_any([FILLED], value)]
    marked, postings = np.isin(one.cells, values), _postings(draft)
    own, treatment = postings[marked & is_open], "skip"
    if not own.isin(postings[~is_open]).all() and not (read_flags(values) == 1).all():
        takes_off = draft.table in _COUNTED and own.isin(postings[is_open & ~marked]).all()
        treatment = ask_how_to_treat(draft, one, "negative" if takes_off else "skip", values)
    if treatment == "keep":
        return is_open
    draft.set(treatment, one.name, [FILLED])
    return np.asarray(is_open & ~marked)


def _is_remark(one: Field) -> bool:
    is_prose = one.score("text") or one.score("reason") > 8 or one.score("defect") or has("memo", one.words)
    return bool(is_prose or len(one.distinct) > MOST_KINDS)


def _void_statuses(one: Field, draft: Draft) -> list[str]:
    flags = dict(zip(one.distinct, read_flags(one.distinct), strict=True))
    if has("cancelled", one.words):
        return [value for value, flag in flags.items() if flag == 1 or value == "X" or has("cancelled", value)]
    void = [v for v, flag in flags.items() if has("cancelled", v) or (flag == 0 and has("valid", one.words))]
    made = draft.placed.get("produced_qty", ())
    if made and expression("bare_quantity").search(made[0].words) and any(has("done", value) for value in flags):
        void += [value for value in flags if has("not_done", value)]  # until then, the quantity is what is wanted
    return void


def _is_marked(value: str, one: Field, draft: Draft) -> bool:
    """A remark may well mention rework or a cancelled shift. As a row's kind, the same word decides."""
    if may_void(value, draft.table) or (has("approval", one.words) and has("turned_down", value)):
        return True
    if _is_remark(one):
        return draft.table in _COUNTED and (has("other_goods", value) or has("reversal", value))
    is_waiting = one.score("status") and has("unconfirmed", value)
    is_other = has("no_output", value) or has("other_line", value) or is_waiting
    return has("cancelled", value) or (draft.table in _COUNTED and bool(is_other)) or _is_other_kind(value, one, draft)


def _is_other_kind(value: str, one: Field, draft: Draft) -> bool:
    """Where a column calls some rows finished goods, what are the rest? Stages have a question of their own."""
    is_beside = any(has("finished_goods", other) for other in one.distinct) and not has("finished_goods", value)
    return draft.table == "production" and is_beside and not has("defective", value) and not draft.gives("stage")


def _likeliest(value: str, one: Field, draft: Draft, rows: np.ndarray) -> str:
    """The words say what may be meant, and the other rows whether it is."""
    if draft.table in _COUNTED and has("reversal", value):
        postings = _postings(draft)
        if not _is_remark(one) or postings[rows].isin(postings[~rows]).all():
            return "negative"
    if has("verdict", one.words) and has("second_try", value) and not may_void(value, draft.table):
        return "keep"  # a lot that is sent back was made, and failed
    if not _is_remark(one):
        is_named = may_void(value, draft.table) or has("unfinished", value) or has("no_output", value)
        return "keep" if _is_other_kind(value, one, draft) and not (is_named or has("other_line", value)) else "skip"
    if has("of_other_figures", value):
        return "keep"
    slots = draft.slots("line", "shift", "stage")
    return "skip" if has("struck_out", value) or slots[rows].isin(slots[~rows]).all() else "keep"


def ask_how_to_treat(draft: Draft, one: Field, likeliest: str, values: list[str]) -> str:
    is_counted = draft.table in _COUNTED
    order = dict.fromkeys(
        [likeliest, "skip", "keep", *(["negative"] if has("reversal", values[0]) and is_counted else [])]
    )
    choices = dict(zip(order, draft.asker.words(*map(_TREATMENTS.__getitem__, order)).values(), strict=True))
    where, rows = draft.form.first.where, zip(draft.form.rows, one.cells, strict=False)
    shown = [" | ".join(row[:14]) for row, cell in rows if cell in values][:3]
    about = {"where": where, "name": one.name, "names": ", ".join(values[:6])}
    return draft.asker.ask(
        "marked", f"{where} {one.name} {values[0]}", choices, [draft.form.example[0], *shown], **about
    )


def _write(draft: Draft, one: Field, settled: dict[str, list[str]]) -> None:
    for key in (key for key in ("skip", "negative") if settled[key]):
        others = [value for value in one.distinct if value not in settled[key]]
        patterns = (_pattern(value, others) if _is_remark(one) else value for value in settled[key])
        draft.set(key, one.name, list(dict.fromkeys(patterns)))
    is_watched = {"text", "status"} & set(meanings(one.words)) or has("memo", one.words) or has("approval", one.words)
    is_watched = is_watched or (draft.table == "production" and any(has("finished_goods", v) for v in one.distinct))
    if is_watched or any(settled.values()):  # a run asks about any new one
        draft.set("remarks", one.name, [value for value in settled["keep"] if may_void(value, draft.table)])


def _pattern(remark: str, others: list[str]) -> str:
    """Next week's remark will have other numbers, or other words around a cancellation."""
    word = expression("cancel_word").search(remark)
    patterns = [*([f"*{word[0]}*"] if word else []), re.sub(r"\d+", "*", remark)]
    return next((one for one in patterns if not any(matches_any([one], other) for other in others)), remark)
