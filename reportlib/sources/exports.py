"""Several exports of one table: where they overlap, the later one wins."""

from functools import cmp_to_key

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from reportlib.definitions.tables import DAY
from reportlib.sources.convert import AT, EXPORT, WHERE
from reportlib.sources.names import categorical, key_for, rename
from reportlib.sources.schema import Spec

REPLACED_BY = "_replaced_by"

_ONE_DAY = np.timedelta64(1, "D")

Export = dict[str, np.ndarray]  # the few columns that decide what is replaced


def mark_replaced(rows: pd.DataFrame, spec: Spec) -> pd.DataFrame:
    """The rows, each with the name of the export that replaces it, if one does."""
    names, replaced_by = [""], np.zeros(len(rows), dtype=np.int32)
    exports = _overlapping(rows, spec) if rows[EXPORT].nunique() > 1 else []
    exports.sort(key=cmp_to_key(_later))
    replaced = {"days": _replaced_days, "times": _replaced_times, "orders": _replaced_orders}[spec.schema.replaces]
    while exports:
        later = exports.pop()
        names.append(rows[WHERE].iloc[later["position"][0]])
        for earlier in exports:
            if not replaced_by[earlier["position"]].all() and np.isin(earlier["slot"], later["slot"]).any():
                positions = earlier["position"][replaced(earlier, later)]
                replaced_by[positions[replaced_by[positions] == 0]] = len(names) - 1
    return rows.assign(**{REPLACED_BY: categorical(names, replaced_by)})


def _overlapping(rows: pd.DataFrame, spec: Spec) -> list[Export]:
    """The exports that overlap another, in the order of their names."""
    slots = _hashes(rows, _slot_columns(rows, spec))
    holders = pd.DataFrame({"slot": slots, EXPORT: rows[EXPORT]})[rows[DAY].notna()].drop_duplicates()
    overlapping = np.unique(holders[EXPORT][holders["slot"].duplicated(keep=False)])
    if not len(overlapping):
        return []
    columns: dict[str, ArrayLike] = {
        "position": np.arange(len(rows)),
        "slot": slots,
        "factory_day": _hashes(rows, [DAY]),
        "day": rows[DAY],
        "start": rows[AT],
        EXPORT: rows[EXPORT],
    }
    if spec.schema.has_duration:
        columns |= {"end": rows["end"].dt.tz_localize(None), "stop": _hashes(rows, ["line", AT])}
    if spec.schema.replaces == "times":
        columns["factory_day"] = _hashes(rows, [DAY, "carrier"])  # an export of water replaces no electricity
    if spec.schema.replaces == "orders":
        columns |= {"delivered": rows["delivered_date"], "whole": np.ones(len(rows), dtype=bool)}
        if "ordered_qty" in rows and "delivered_qty" in rows:
            columns["whole"] = (
                rows["delivered_qty"].groupby([rows[EXPORT], slots]).transform("sum") >= rows["ordered_qty"]
            )
    arrays = {name: np.asarray(values) for name, values in columns.items()}
    positions = rows.groupby(EXPORT).indices
    return [{name: values[positions[export]] for name, values in arrays.items()} for export in overlapping]


def _slot_columns(rows: pd.DataFrame, spec: Spec) -> list[str]:
    if "id" in rows and (rows["id"] != "").all():
        return [DAY, "id"]
    # A column that only some of the exports have cannot tell them apart.
    optional = [name for name in ("shift", "product", "meter") if name in spec.schema.overlap_key]
    lacking = [name for name in optional if not (rows[name] != "").groupby(rows[EXPORT]).any().all()]
    return [name for name in spec.schema.overlap_key if name not in lacking]


def _hashes(rows: pd.DataFrame, columns: list[str]) -> np.ndarray:
    """Equal for rows of one factory that agree in these columns, however the names are spelled."""
    keys = rows[["factory", *columns]]
    named = {str(name): rename(keys[name], key_for(str(name))) for name in keys.select_dtypes("category")}
    return pd.util.hash_pandas_object(keys.assign(**named), index=False).to_numpy()


def _later(one: Export, other: Export) -> int:
    """The export with later dates is the later. Where one lies within the other, their names decide."""
    for sign, a, b in ((1, one["day"], other["day"]), (-1, other["day"], one["day"])):
        if np.nanmin(a) >= np.nanmin(b) and np.nanmax(a) > np.nanmax(b):
            return sign
    return int(one[EXPORT][0] - other[EXPORT][0])


def _covered(earlier: Export, later: Export, first: np.datetime64, last: np.datetime64) -> np.ndarray:
    """The rows between these times, on the days that the later export has for their factory."""
    between = (earlier["start"] >= first) & (earlier["start"] <= last)
    return np.asarray(np.isin(earlier["factory_day"], later["factory_day"]) & (between | np.isnat(earlier["day"])))


def _replaced_times(earlier: Export, later: Export) -> np.ndarray:
    """A meter's export may begin or end with one reading of another day."""
    return _covered(earlier, later, np.nanmin(later["start"]), np.nanmax(later["start"]))


def _replaced_days(earlier: Export, later: Export) -> np.ndarray:
    """Whole days, unless one export begins after the other ends."""
    starts = later["start"]
    if np.nanmax(earlier["start"]) < np.nanmin(starts) or np.nanmax(starts) < np.nanmin(earlier["start"]):
        return np.zeros(len(earlier["start"]), dtype=bool)
    # A stop that began before the export does not replace the rest of its first day.
    first = np.fmin.reduce(later.get("end", starts)).astype("datetime64[D]")
    last = np.nanmax(starts).astype("datetime64[D]") + _ONE_DAY - np.timedelta64(1, "us")
    covered = _covered(earlier, later, first, last)
    return covered | np.isin(earlier["stop"], later["stop"]) if "stop" in later else covered


def _replaced_orders(earlier: Export, later: Export) -> np.ndarray:
    """An export of recent shipments keeps an order's earlier ones, unless it has the whole order."""
    covered = np.isin(earlier["slot"], later["slot"])
    # An order that is gone was cancelled only if the export goes by due date, and so has most of those days' orders.
    due_then = np.isin(earlier["factory_day"], later["factory_day"])
    if covered.sum() >= due_then.sum() / 2:
        covered |= due_then
    stands = earlier["delivered"] < np.fmin.reduce(later["delivered"])
    return np.asarray((covered & ~stands) | np.isin(earlier["slot"], later["slot"][later["whole"]]))
