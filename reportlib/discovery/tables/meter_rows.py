"""Whose each row of a meter book is, and which rows are no use of the factory's."""

from dataclasses import replace

import numpy as np
import pandas as pd

from reportlib.definitions.carriers import carrier_named
from reportlib.discovery.drafts import Draft
from reportlib.discovery.sheets.cells import mostly, numbers
from reportlib.discovery.sheets.fields import DAYS, Field
from reportlib.discovery.words import SURE, carrier_in, has, meanings, plain
from reportlib.metrics.energy.hierarchy import is_named_generator
from reportlib.sources.recipes.people import names_people
from reportlib.sources.values.units import header_scale

_MOST_KINDS = 12
_NAMES = ("meter", "line", "carrier", "period")


def place_names(draft: Draft) -> None:
    texts = [one for one in draft.form.fields if one.kind == "text" and not one.across and not names_people(one.words)]
    periods = [one for one in texts if len(one.distinct) <= _MOST_KINDS and _are_periods(one)]
    draft.put("period", *periods[:1])
    draft.place("meter", least=SURE - 1)
    draft.place("line")
    if not {"meter", "line"} & set(draft.placed) and not draft.is_extra and not draft.place("meter"):
        draft.put("meter", *[one for one in draft.free(texts) if not meanings(one.words)][:1])
    for one in draft.free(texts):
        if meanings(one.words) and not one.score("carrier") and not all(has("carrier", v) for v in one.distinct):
            continue
        if len(one.distinct) < 9 and all(map(carrier_named, one.distinct)) and not draft.gives("carrier"):
            draft.put("carrier", *[one] * (not any(has("not_use", value) for value in one.distinct)))
    if draft.is_extra:
        return
    texts = [one for one in texts if not any(map(one.score, ("unit", "text", "shift", "factory", "product", "status")))]
    for one in texts:  # reactive energy, demand and the like
        if 0 < len(other := [value for value in one.distinct if has("not_use", value)]) < len(one.distinct):
            draft.set("skip", one.name, other)
    for one in draft.free(texts):
        if one.name not in draft.options.get("skip", ()) and _parts_rows(one, draft):
            draft.put("meter", *draft.placed.get("meter", ()), one)  # then a total among them is found as a main meter
    _leave_out_other_units(draft)


def _are_periods(one: Field) -> bool:
    kinds = [value for value in one.distinct if not has("not_use", value) and not has("all_periods", value)]
    return len(kinds) > 1 and mostly(has("period", value) or has("tariff", value) for value in kinds)


def _parts_rows(one: Field, draft: Draft) -> bool:
    """Whether rows of one time and meter differ in this column."""
    keys = [f for f in draft.form.fields if f.kind in ("date", "datetime", "day", "clock", "range") or f.score("date")]
    keys += [f for some in draft.placed.values() for f in some] + draft.form.ranked("factory")
    keys = [f for f in keys + draft.form.ranked("shift") if len(f.cells) == len(one.cells)]
    table = pd.DataFrame([[n for n, _ in draft.form.numbered_rows], *(f.cells for f in keys)]).T
    if not keys or len(table) != len(one.cells) or not all(one.cells) or len(one.distinct) > len(one.cells) / 3:
        return False
    table = table.mask(table == "").ffill()
    return bool(table.duplicated().mean() > 0.2 > 4 * table.assign(own=one.cells).duplicated().mean())


def _leave_out_other_units(draft: Draft) -> None:
    """With no word for the carrier, a meter's name or else its unit must say."""
    if draft.gives("carrier") or not (unit := draft.form.best("unit")):
        return
    names = draft.placed.get("meter", draft.placed.get("line", [unit]))[0].cells
    pairs = zip(names, unit.cells, strict=False)
    other = sorted({u for name, u in pairs if u and header_scale("kwh", f"({u})") is None and not carrier_in(name)})
    if not 0 < len(other) < len(unit.distinct):
        return
    if all(has("not_use", one) for one in other) or draft.confirm("other_units", names=", ".join(other)):
        draft.set("skip", unit.name, other)


def names_own_power(name: str) -> bool:
    """Whether it is a meter of what the plant generates, or of where that goes."""
    return is_named_generator(plain(name)) or has("own_power_flow", name)


def leave_out_generation(draft: Draft, column: str) -> None:
    names, used = draft.placed.get("meter") or draft.placed.get("line"), draft[column]
    every = names[0].distinct if names else [one.variable for one in used.columns]
    making = [name for name in every if names_own_power(name)]
    if not 0 < len(making) < len(every):
        return
    # Meters on what uses power have counted the plant's own already. Those on what it buys have not.
    used_here = [name for name in making if has("own_use", name)] or making
    is_supply = all(has("bought", name) for name in every if name not in making)
    is_made = any(not has("exported", name) for name in used_here)
    if is_supply and is_made and draft.confirm("own_power", names=", ".join(used_here)):
        making = [name for name in making if name not in used_here]
    elif not (is_supply and is_made) and not draft.confirm("generation", names=", ".join(making)):
        return
    if not making:
        return
    if names:
        draft.set("skip", names[0].name, [*draft.options.get("skip", {}).get(names[0].name, ()), *making])
    else:
        draft.put(column, replace(used, columns=tuple(one for one in used.columns if one.variable not in making)))


def each_meter(one: Field, draft: Draft) -> list[tuple[str, np.ndarray]]:
    """Each series of numbers in the order of the sheet, with its meter's name where the sheet has one."""
    table = np.array([numbers(column.cells) for column in one.columns])
    keys = [field.cells for name in _NAMES for field in draft.placed.get(name, ())]
    keys += [field.cells for field in draft.form.ranked("factory")[:1]]
    keys += [field.cells for field in draft.form.fields if field.name in draft.options.get("skip", ())]
    rows = list(zip(*keys, strict=False))
    if len(rows) != table.shape[1]:
        rows = [("",)] * table.shape[1]
    if one.across & {*DAYS, "time"}:
        return [(row[0], values) for row, values in zip(rows, table.T, strict=True)]
    groups = [[n for n, row in enumerate(rows) if row == key] for key in list(dict.fromkeys(rows))[:50]]
    pairs = zip(one.columns, table, strict=True)
    return [(column.variable or rows[at[0]][0], values[at]) for column, values in pairs for at in groups]
