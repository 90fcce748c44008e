"""Several exports of one table: where they overlap, the later one wins."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cmp_to_key

import numpy as np
import pandas as pd
from pandas.api.types import union_categoricals

from reportlib.sources.convert import AT, DAY, FAULT, WHERE
from reportlib.sources.names import key_for, rename
from reportlib.sources.schema import Spec

REPLACED_BY = "_replaced_by"

# Exports with no such slot in common are parts of one whole, such as a file for each line, and replace nothing.
_SLOTS = {
    "production": [DAY, "line", "shift", "product"],
    "downtime": [DAY, "line"],
    "energy": [DAY, "line"],
    "orders": ["order_id"],
    "defects": [DAY, "line", "shift", "product", "defect"],
    "shift_logs": [DAY, "text"],
}


@dataclass(frozen=True)
class _Export:
    rows: pd.DataFrame
    position: int  # in the order of the files' names
    first: pd.Timestamp
    last: pd.Timestamp


def _later(one: _Export, other: _Export) -> int:
    """The export that reaches further is the later. Where one lies within the other, their names decide."""
    for sign, a, b in ((1, one, other), (-1, other, one)):
        if a.first >= b.first and a.last > b.last:
            return sign
    return one.position - other.position


def join_exports(frames: Sequence[pd.DataFrame], spec: Spec) -> pd.DataFrame:
    """All the rows, earliest export first, with the export that replaces each, if one does."""
    exports = [_Export(rows, n, rows[DAY].min(), rows[DAY].max()) for n, rows in enumerate(frames)]
    exports.sort(key=cmp_to_key(_later))
    marked = []
    for n, export in enumerate(exports):
        replaced_by = np.zeros(len(export.rows), dtype=np.int32)
        names = [""]
        for later in reversed(exports[n + 1 :]):
            meet = later.first <= export.last and export.first <= later.last
            if len(later.rows) and not replaced_by.all() and (meet or spec.table == "orders"):
                replaced_by[_replaced(export.rows, later.rows, spec) & (replaced_by == 0)] = len(names)
                names.append(later.rows[WHERE].iloc[0])
        by = pd.array(names, dtype="str").astype("category").take(replaced_by)
        marked.append(export.rows.assign(**{REPLACED_BY: by}))
    return _concat(marked)


def _within(earlier: pd.DataFrame, later: pd.DataFrame, columns: list[str]) -> np.ndarray:
    """Which earlier rows have a later one of the same factory that agrees in these columns, however it is spelled."""

    def hashes(rows: pd.DataFrame) -> pd.Series:
        keys = rows[["factory", *columns]]
        named = {name: rename(keys[name], key_for(str(name))) for name in keys.select_dtypes("category")}
        return pd.util.hash_pandas_object(keys.assign(**named), index=False)

    return hashes(earlier).isin(hashes(later)).to_numpy()


def _replaced(earlier: pd.DataFrame, later: pd.DataFrame, spec: Spec) -> np.ndarray:
    slot = _SLOTS[spec.table]
    if spec.table == "shift_logs" and "id" in earlier and "id" in later:
        slot = [DAY, "id"]
    rivals = _within(earlier, later, slot)
    if not rivals.any():
        return rivals
    covered = _within(earlier, later, [DAY])
    if spec.table == "orders":
        # An export of recent shipments leaves an order's earlier ones standing, unless it has the whole order.
        stands = (earlier["delivered_date"] < later["delivered_date"].min()).to_numpy()
        whole = later
        if "ordered_qty" in later and "delivered_qty" in later:
            shipped = later.groupby(["factory", "order_id"])["delivered_qty"].transform("sum")
            whole = later[shipped >= later["ordered_qty"]]
        return np.asarray(((rivals | covered) & ~stands) | _within(earlier, whole, slot))
    # An export that begins or ends in the middle of a day covers only that part of it.
    reached = (_ends(earlier) >= later[AT].min()) & (earlier[AT] <= _ends(later).max())
    return np.asarray(covered & (reached | (earlier[FAULT] != "")).to_numpy())


def _ends(rows: pd.DataFrame) -> pd.Series:
    return rows["end"].dt.tz_localize(None).fillna(rows[AT]) if "end" in rows else rows[AT]


def _concat(frames: list[pd.DataFrame]) -> pd.DataFrame:
    if len(frames) == 1:
        return frames[0].reset_index(drop=True)
    names = list(frames[0].select_dtypes("category"))
    rows = pd.concat([frame.drop(columns=names) for frame in frames], ignore_index=True)
    if "id" in rows:
        rows["id"] = rows["id"].fillna("")
    return rows.assign(**{str(n): union_categoricals([frame[n] for frame in frames], True) for n in names})
