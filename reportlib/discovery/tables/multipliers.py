"""What a meter's readings are multiplied by: from a column, the meter's own rows, a remark, or the use beside them."""

import re

import numpy as np

from reportlib.discovery.drafts import Draft, Form
from reportlib.discovery.sheets.cells import mostly
from reportlib.discovery.sheets.fields import Field
from reportlib.discovery.sheets.regions import Region
from reportlib.discovery.tables.meter_rows import each_meter
from reportlib.discovery.words import expression, meanings
from reportlib.metrics.energy.remarks import about_meter, multipliers_in
from reportlib.sources.recipes.headers import without_unit
from reportlib.sources.values.names import narrow

_BARE = re.compile(r"(1|[1-9]\d{0,3}[05]|5)")  # transformers come in round ratios


def is_stated(form: Form) -> bool:
    return bool(form.best("multiplier") or set(_in_remarks(form.first)) - {1})


def implied_multipliers(draft: Draft, readings: list[Field], uses: list[Field]) -> dict[str, float]:
    """By meter: what turns the rise up to each reading into the use beside it. Empty unless every meter has one."""
    if len(readings) != 1 or not uses:
        return {}
    dials, used = each_meter(readings[0], draft), each_meter(max(uses, key=lambda one: np.nansum(one.numbers)), draft)
    earlier, found = draft.form.best("earlier_reading"), {}
    before = each_meter(earlier, draft) if earlier else [(name, np.append(np.nan, dial[:-1])) for name, dial in dials]
    for (name, dial), (_, last), (_, use) in zip(dials, before, used, strict=False):
        if not len(dial) == len(last) == len(use) or not (known := (dial > last) & (use > 0)).any():
            return {}
        ratios = use[known] / (dial - last)[known]
        found[name] = float(f"{np.median(ratios):.3g}")
        if found[name] < 1 or not mostly(np.isclose(ratios, found[name], rtol=0.02)):
            return {}
    return found if len(dials) == len(used) else {}


def place_multiplier(draft: Draft, implied: dict[str, float]) -> None:
    stated = draft.form.best("multiplier")
    if numeric := [one for one in draft.form.ranked("multiplier") if one.kind == "number"]:  # 120 beside 600/5
        draft.put("multiplier", *draft.free(numeric)[:1])
        return
    names = next((draft[name] for name in ("meter", "line") if name in draft.placed), None)
    if set(implied.values()) - {1}:
        _take(draft, implied)
        return
    for one in (one for one in draft.form.fields if one is names or (draft.free([one]) and not one.across)):
        is_remark = "text" in meanings(one.words)  # a run reads those, with their dates
        listed = {} if is_remark else _one_for_each_meter(one, names)
        if listed and (one is stated or draft.confirm("multipliers", one.name, names=_shown(listed))):
            _take(draft, listed)
            return
    columns = [without_unit(column.variable) for column in draft["reading"].columns if column.variable]
    _take_from_remarks(draft, list(dict.fromkeys(columns)) or (names.distinct if names else []))


def _take(draft: Draft, listed: dict[str, float]) -> None:
    if "" in listed:
        draft.set("constants", "multiplier", f"{listed['']:g}")
    else:
        draft.codes["multiplier"] = {name: f"{value:g}" for name, value in listed.items()}


def _shown(listed: dict[str, float]) -> str:
    return ", ".join(f"{name} ×{value:g}".strip() for name, value in listed.items())


def _one_for_each_meter(one: Field, names: Field | None) -> dict[str, float]:
    listed: dict[str, float] = {}
    may_be_bare = one is not names and not {"aside", "use", "meter", "line", "year", "month", "date"} & set(
        meanings(one.words)
    )
    for name, cell in dict.fromkeys(zip(names.cells if names else [""] * len(one.cells), one.cells, strict=False)):
        found = [float(cell)] if may_be_bare and _BARE.fullmatch(cell) else multipliers_in(cell)
        if found and (name or not names) and listed.setdefault(name, found[0]) != found[0]:
            return {}
        if cell and not found and one.kind == "number":
            return {}
    return listed if set(listed.values()) - {1} else {}


def _in_remarks(region: Region) -> list[float]:
    return [] if expression("multiplied").search(region.remarks) else multipliers_in(region.remarks)


def _take_from_remarks(draft: Draft, names: list[str]) -> None:
    """倍率：200 in a title, or each meter's after its name in a footnote."""
    region = max([draft.form.first, *draft.form.regions], key=lambda one: bool(_in_remarks(one)))
    if not (stated := _in_remarks(region)):
        return
    remarks = region.remarks.replace(" ".join(cell for row in region.header.levels for cell in row if cell), "")
    own = {name: multipliers_in(about_meter(remarks, name, names)) for name in names}
    listed = {name: found[0] for name, found in own.items() if found}
    if len(stated) == 1 and len(listed) == len(names):
        draft.multiplier_in_titles = True
        return
    is_clear = names and all(len(found) == 1 for found in own.values()) and set(listed.values()) == set(stated)
    is_clear = is_clear and all(_in_remarks(one) in ([], stated) for one in draft.form.regions)
    if len(stated) == len(names) and all(found == stated for found in own.values()):  # in the meters' order
        listed = dict(zip(names, stated, strict=True))
    listed = listed or {"": stated[0]}
    if is_clear or draft.confirm("multipliers", names=_shown(listed)):
        _take(draft, listed)


def stated_multiplier(region: Region) -> tuple[str, tuple[str, str] | None] | None:
    """With the title from which a run can take it, so that next month's may differ."""
    if not (stated := _in_remarks(region)):
        return None
    value = f"{stated[0]:g}"
    titles = (one for one in region.places if one[0] == "title" and multipliers_in(one[1]) == stated[:1] != [1])
    return value, next((one for one in titles if re.findall(rf"{value}[\d/]*", narrow(one[1])) == [value]), None)
