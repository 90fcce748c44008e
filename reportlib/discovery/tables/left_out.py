"""Columns that no header placed, but whose cells say that adding up the rows would be wrong."""

from copy import deepcopy
from dataclasses import replace

import numpy as np
import pandas as pd

from reportlib.discovery.drafts import Draft
from reportlib.discovery.questions import say
from reportlib.discovery.remarks import sentences_of
from reportlib.discovery.sheets.cells import is_unit, mostly
from reportlib.discovery.sheets.fields import Field
from reportlib.discovery.site.stages import ALIKE, LIKELY, POSSIBLE, Stated, likeliest_process, stem
from reportlib.discovery.words import has, meanings, stage_rank
from reportlib.metrics.orders import is_in_force
from reportlib.sources.recipes.people import names_people
from reportlib.sources.values.names import plain_key
from reportlib.sources.values.numbers import read_flags
from reportlib.sources.values.units import units_of

MOST_KINDS = 12
_FEWEST_SUMS = 4  # different ones, so that they are no chance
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


def filled(draft: Draft, column: str) -> "pd.Series[str]":
    """Each row's value, with a blank repeating the one above."""
    is_own = column in draft.placed and len(draft[column].cells) == len(draft.form.rows)
    cells = pd.Series(draft[column].cells if is_own else [""] * len(draft.form.rows))
    return cells.mask(cells == "").ffill().fillna("")


def leave_out_sums(draft: Draft) -> None:
    """Whatever it is called, a name whose amount is always the sum of the day's other rows is their total."""
    amounts, keys = draft.amounts, ("line", "shift", "product", "stage")
    columns = {draft[name]: name for name in ("factory", *keys[:3]) if name in draft.placed}
    for one in [*columns, *draft.free(draft.form.fields)]:
        if one.kind != "text" or one.across or one.pattern or len(one.cells) != len(amounts):
            continue
        cells, rest = pd.Series(one.cells), replace(draft, placed=dict(draft.placed))
        rest.placed.pop(columns.get(one, ""), None)
        for slots in (rest.slots(*keys[:count]) for count in (4, 1, 0)):
            sums = amounts.where(amounts > 0).groupby(slots)
            is_sum = np.isclose(2 * amounts, sums.transform("sum"), rtol=0, atol=0.011)
            has_parts = (amounts > 0) & (sums.transform("count") > 2)
            for name in cells[is_sum & has_parts].unique().tolist():
                rows = (cells == name) & has_parts
                # A last stage may well take in all that the lines before it make.
                is_stage = stage_rank(name) not in (None, *map(stage_rank, set(one.distinct) - {name}))
                if is_stage or amounts[rows].nunique() < _FEWEST_SUMS or not mostly(is_sum[rows], 0.8):
                    continue
                if name and one in columns:
                    draft.options.setdefault("totals", []).append(name)
                else:
                    key = columns.get(one, one.name)
                    draft.set("skip", key, [*draft.options.get("skip", {}).get(key, ()), name])
                amounts = amounts.mask(cells == name, 0)


def keep_last_steps(draft: Draft) -> None:
    """Where routes end at different stages, a mark says which rows are finished. A yield would need the others too."""
    marks = (one for one in draft.free(draft.form.fields) if _marks_last_step(one, draft))
    if (mark := next(marks, None)) and not {"good_qty", "rejected_qty"} & set(draft.placed):
        values = [value for value, flag in zip(mark.distinct, read_flags(mark.distinct), strict=True) if flag == 1]
        if values and set(mark.cells) - set(values) and draft.confirm("last_step", name=mark.name, names=values[0]):
            draft.set("only", mark.name, values)
            draft.placed.pop("stage", None)


def _marks_last_step(one: Field, draft: Draft) -> bool:
    return has("last_step", one.words) and not one.across and draft.gives("stage")


def ask_about_kinds_of_row(draft: Draft) -> None:
    """A column of a few values that parts each day's rows: they may be lines, stages, factories, or not output."""
    if draft["produced_qty"].pattern:
        return
    amounts, slots = draft.amounts, draft.slots("line", "shift", "product", "stage")
    for one in draft.free(draft.form.fields):
        if one.across or one.name in draft.filters or names_people(one.words) or _marks_last_step(one, draft):
            continue
        cells, known, lines = pd.Series(one.cells), set(meanings(one.words)), filled(draft, "line")
        if one.cells[0] and (not known or has("lot", one.words)):  # a name may be written once for its group
            cells = cells.mask(cells == "").ffill()
        if has("lot", one.words) and len(one.distinct) > 3:
            draft.passes_lots |= _pass_each_lot(amounts, cells, lines)
        is_status = "status" in known and not has("cancelled", one.words)
        if len(one.distinct) > MOST_KINDS or not (is_status or (one.kind == "text" and not known & _NO_KIND)):
            continue
        totals = amounts.groupby(cells, sort=False).sum().reindex(one.distinct).loc[lambda sums: sums != 0]
        if len(totals) < 2:
            continue
        usual = (slots.groupby(cells).nunique()[totals.index] > slots.nunique() / 4).sum()  # not a stray label
        parts_rows = mostly(cells.groupby(slots).nunique() >= max(2, usual), 0.6)
        goes_with_lines = lines.nunique() > 1 and not known and (cells.groupby(lines).nunique() == 1).all()
        is_unknown_status = is_status and not all(map(_is_known_status, totals.index))
        weight = _weight_as_stages(draft, cells) if (parts_rows or goes_with_lines) and not is_status else 0
        are_numbered = len({*map(stem, totals.index)}) < len(totals) or mostly(has("line", v) for v in totals.index)
        if parts_rows and are_numbered and weight < POSSIBLE and not is_status and not draft.gives("line"):
            draft.put("line", one)
        elif weight < LIKELY and not is_status and _are_goods(one) and not draft.gives("product"):
            draft.put("product", one)
        elif parts_rows or is_unknown_status or weight >= LIKELY:
            is_plain_step = parts_rows and draft.gives("line") and weight >= POSSIBLE  # a line's rows, of like sizes
            _ask_what_counts(draft, one, totals, are_stages=weight >= LIKELY or is_plain_step)
        else:
            continue
        slots = slots.groupby([slots, cells]).ngroup()  # a column that parts them alike is not asked about


def _are_goods(one: Field) -> bool:
    """The header says so, and no value may be a stage or something that is not output."""
    others = ("unfinished", "finished_goods", "other_goods", "defective")
    return has("goods", one.words) and not any(
        stage_rank(value) is not None or any(has(name, value) for name in others) for value in one.distinct
    )


def _is_known_status(value: str) -> bool:
    return is_in_force(value) or has("unconfirmed", value) or has("system_status", value)


def _pass_each_lot(amounts: "pd.Series[float]", lots: "pd.Series[str]", lines: "pd.Series[str]") -> bool:
    """Whether most lots are counted on several lines, and on each a little less than on the one before."""
    counted = amounts.groupby([lots, lines], sort=False).sum()
    kept = (counted / counted.groupby(level=0).shift()).groupby(level=0).agg(["min", "max"])
    return mostly((kept["min"] >= ALIKE) & (kept["max"] <= 1), 0.7)


def _weight_as_stages(draft: Draft, names: "pd.Series[str]") -> int:
    good = draft.placed.get("good_qty", ())
    passed = good[0].numbers if good and len(good[0].cells) == len(names) else np.nan
    rows = {"day": draft.slots(), "name": names, "made": draft.amounts, "passed": passed}
    table = pd.DataFrame(rows).assign(product=filled(draft, "product"))[names != ""]
    return likeliest_process(table, Stated(sentences=list(sentences_of(draft.form)))).weight


def _ask_what_counts(draft: Draft, one: Field, totals: "pd.Series[float]", *, are_stages: bool) -> None:
    roles = [name for name in ("stage", "factory") if not draft.gives(name) and "status" not in meanings(one.words)]
    likely = "factory" if has("site", one.words) and draft.gives("line") else "stage" if are_stages else ""
    choices = draft.asker.words(*{likely}.intersection(roles), "add", *roles)
    for key in ("only", "skip")[: 1 + (len(totals) > 2)]:
        choices |= {f"{key} {name}": say(draft.asker.language, f"choice.{key}", name=name) for name in one.distinct}
    names = ", ".join(f"{name} {total:,.0f}" for name, total in totals.items())
    answer, _, value = draft.ask("kinds", choices, one.name, name=one.name, names=names).partition(" ")
    if value:
        draft.set(answer, one.name, [value])
    elif answer in roles:
        draft.put(answer, one)
