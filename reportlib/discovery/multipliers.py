"""What a meter's readings are multiplied by: from a column, the meter's own rows, or a remark."""

import re

from reportlib.discovery.drafts import Draft
from reportlib.discovery.fields import Field
from reportlib.discovery.titles import narrow
from reportlib.discovery.words import meanings
from reportlib.sources.headers import without_unit

STATED = re.compile(r"(?i)(?:倍率|变比|multiplier|ct ratio|×|(?<=[ (])[x*](?= ?\d))\D{0,6}?(\d+(?:\.\d+)?)(?:/(\d+))?")
_BARE = re.compile(r"(1|[1-9]\d{0,3}[05]|5)(?:/([15]))?a?", re.IGNORECASE)  # transformers come in round ratios


def place_multiplier(draft: Draft) -> None:
    stated = draft.form.best("multiplier")
    if stated and stated.kind == "number":
        draft.place("multiplier")
        return
    names = next((draft[name] for name in ("meter", "line") if name in draft.placed), None)
    for one in (one for one in draft.form.fields if one is names or (draft.free([one]) and not one.across)):
        if listed := _one_for_each_meter(one, names):
            values = ", ".join(f"{name} ×{value}".strip() for name, value in listed.items())
            if one is not stated and not draft.confirm("multipliers", one.name, names=values):
                continue
            if names:
                draft.codes["multiplier"] = listed
            else:
                draft.set("constants", "multiplier", listed[""])
            return
    _take_stated_multiplier(draft)


def _one_for_each_meter(one: Field, names: Field | None) -> dict[str, str]:
    listed: dict[str, str] = {}
    may_be_bare = one is not names and (
        not {"aside", "meter", "line", "year", "month", "date"} & set(meanings(one.words))
    )
    for name, cell in zip(names.cells if names else [""] * len(one.cells), one.cells, strict=False):
        found = STATED.search(narrow(cell)) or (_BARE.fullmatch(cell) if may_be_bare else None)
        if found and (name or not names) and listed.setdefault(name, _ratio(found)) != _ratio(found):
            return {}
        if cell and not found and one.kind == "number":
            return {}
    return listed if set(listed.values()) - {"1"} else {}


def _ratio(found: re.Match[str]) -> str:
    return f"{float(found[1]) / (float(found[2] or 1) or 1):g}"


def _take_stated_multiplier(draft: Draft) -> None:
    """倍率：200 in a title or a remark."""
    remarks = draft.form.first.remarks
    if not (stated := [float(_ratio(found)) for found in STATED.finditer(remarks)]):
        return
    names = [without_unit(column.variable) for column in draft["reading"].columns if column.variable]
    names = names or next((draft[name].distinct for name in ("meter", "line") if name in draft.placed), [])
    own = {name: re.search(rf"{re.escape(name)}\D{{0,12}}?(\d+)(?![\d#号])", remarks) for name in names}
    listed = {name: found[1] for name, found in own.items() if found and float(found[1]) in stated}
    if len(draft.form.regions) > 1 and len(set(stated)) == 1 and len(names) <= 1:
        draft.multiplier_in_titles = True
    elif len(set(stated)) == 1 and len(listed) in (0, len(names)):
        draft.set("constants", "multiplier", f"{stated[0]:g}")
    elif draft.confirm("multipliers", names=", ".join(f"{name} ×{value}" for name, value in listed.items()) or "×1"):
        draft.codes["multiplier"] = listed


def stated_multiplier(remarks: str) -> str:
    found = STATED.search(remarks)
    return _ratio(found) if found else "1"
