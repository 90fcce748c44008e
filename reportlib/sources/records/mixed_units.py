"""A line's output that some rows give in another unit: tonnes among kilograms, or bags of a stated size."""

import re
from functools import partial
from itertools import combinations, product

import numpy as np
import pandas as pd

from reportlib.sources.raw import Column, RawTable
from reportlib.sources.schema import Spec
from reportlib.sources.values.names import categorical, plain_key
from reportlib.sources.values.units import factor_between, ratio, unit_in

_PACK_SIZE = re.compile(r"(?:每(?P<each>\D+?))?(?P<size>\d+(?:\.\d+)?)(?P<unit>[^\d/*×]*?)装?(?:/(?P<pack>\D+))?")
_WITH_UNIT = r"([\d.,]+) ?([^\d\s.,%百千万kK][^\d\s]{0,5}|千克|kg|km)"
_PLAUSIBLE = 5  # times the line's usual amount, or that part of it


def with_units_apart(cells: RawTable, spec: Spec) -> RawTable:
    """Where each output has its unit after it, as 3394米 and 2441个 do, the units become a column."""
    made = cells.columns.get("produced_qty")
    if made is None or "unit" in (*cells.columns, *spec.source.constants):
        return cells
    if made.matches(_WITH_UNIT).sum() <= 0.9 * len(cells.rows):
        return cells
    units = made.map(lambda text: found[2] if (found := re.fullmatch(_WITH_UNIT, text)) else "")
    names = set(units.texts.to_pylist()) - {""}
    if all(factor_between(*pair) for pair in combinations(names, 2)):
        return cells
    bare = partial(re.sub, f"^{_WITH_UNIT}$", r"\1")
    return cells.assign(
        {name: one.map(bare) for name, one in cells.columns.items() if "_qty" in name} | {"unit": units}
    )


def in_usual_units(rows: pd.DataFrame, packs: Column | None, header: str) -> pd.DataFrame:
    """Each line keeps one of its own units: the commonest. A unit that does not convert stays, and has no sum."""
    quantities = [name for name in map(str, rows) if name.endswith("_qty")]
    if "unit" not in rows or "line" not in rows or len(rows["unit"].cat.categories) < 2:
        return rows
    uses = rows["unit"][rows["unit"] != ""].value_counts()
    common = [str(unit) for unit in uses.index[uses > 0]]
    if not packs and not any(ratio(*pair) for pair in combinations(common, 2)):
        return rows
    names = {unit: next(one for one in common if _is_synonym(unit, one)) for unit in common}
    units = np.array([names.get(unit, unit) for unit in rows["unit"].cat.categories], object)[rows["unit"].cat.codes]
    sizes = packs.by_row(packs.texts.to_numpy(zero_copy_only=False)) if packs else np.full(len(rows), "")
    values, products = {name: rows[name].to_numpy(copy=True) for name in quantities}, rows["product"].to_numpy()
    main = next(name for name in ("produced_qty", "inspected_qty", "planned_qty") if name in values)
    for line in rows.groupby(["factory", "line", *(["stage"] * ("stage" in rows))], observed=True).indices.values():
        at = np.asarray(line)
        used = sorted(set(pd.unique(units[at])) - {""}, key=common.index)
        if len(used) < 2 or "ideal_cycle_seconds" in rows:  # a cycle is for one of either unit
            continue
        usual = at[units[at] == used[0]]
        for unit, size in product(used[1:], pd.unique(sizes[at])):
            some = at[(units[at] == unit) & (sizes[at] == size)]
            by_pack = _by_pack(unit, used[0], size, header) if np.isin(products[some], products[usual]).all() else None
            factor = by_pack or ratio(unit, used[0])
            if factor and len(some) and _fits(values[main][some], values[main][usual], factor):
                units[some] = used[0]
                for name, amounts in values.items():  # a plan may be filled in ahead, in the usual unit
                    if name != "planned_qty" or _fits(amounts[some], amounts[usual], factor):
                        amounts[some] = np.round(amounts[some] * factor, 9)
    codes, distinct = pd.factorize(units)
    return rows.assign(unit=categorical(distinct, codes), **values)


def _is_synonym(unit: str, other: str) -> bool:
    """公斤 is kg. But one line's 件 may be cartons of another's 个."""
    return unit == other or (ratio(unit, other) == 1 and not ratio(unit, "pcs"))


def _by_pack(unit: str, usual: str, text: str, header: str) -> float | None:
    """From a size such as 40kg/包, where one of the two units is the pack."""
    if not (found := _PACK_SIZE.fullmatch(plain_key(text))) or not float(found["size"]):
        return None
    stated, _, per = unit_in(header).partition("/")
    inner, pack = found["unit"] or stated or "pcs", found["pack"] or found["each"] or per
    for outer, other, power in ((unit, usual, 1), (usual, unit, -1)):
        is_pack = plain_key(outer) == pack if pack else not ratio(outer, inner)
        if is_pack and (factor := ratio(inner, other)):
            return float((float(found["size"]) * factor) ** power)
    return None


def _fits(amounts: np.ndarray, usual: np.ndarray, factor: float) -> bool:
    """False where the number is of the usual size as it stands, so that the unit may be the mistake."""
    amounts, usual = amounts[amounts > 0], usual[usual > 0]
    if not len(amounts) or not len(usual):
        return True
    before, after = (np.abs(np.log(amounts * by / np.median(usual))) for by in (1, factor))
    return bool(((after < before) | (after < np.log(_PLAUSIBLE))).all())
