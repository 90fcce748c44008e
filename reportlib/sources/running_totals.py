"""Quantities that a sheet gives only as totals to date."""

import pandas as pd

from reportlib.definitions.tables import DAY
from reportlib.sources.schema import Spec

_PERIODS = {"month": "M", "year": "Y"}
_SERIES = ("factory", "line", "stage", "product")
_LATEST_START = 3  # the day of its period by which a sheet's first total is still that day's own amount


def as_daily_amounts(rows: pd.DataFrame, valid: "pd.Series[bool]", spec: Spec) -> pd.DataFrame:
    """Each total less the one before it in its month or year. Data that begins later loses its first day."""
    unknown = pd.Series(False, rows.index)
    for column, period in spec.source.running_totals.items():
        if column not in rows:
            continue
        ours = rows[valid & rows[column].notna()].sort_values(DAY, kind="stable")
        starts = ours[DAY].dt.to_period(_PERIODS[period]).dt.start_time
        series = ours.groupby([*(ours[name] for name in _SERIES if name in ours), starts], observed=True).ngroup()
        # Overlapping exports repeat a row, and each copy gets the same amount.
        slot = ours.groupby([series, DAY, "shift"], observed=True, sort=False).ngroup()
        last = pd.DataFrame({"series": series, "total": ours[column]}).groupby(slot).last()
        before = slot.map(last.groupby("series")["total"].shift())
        is_late = (ours[DAY] == ours[DAY].min()) & ((ours[DAY] - starts).dt.days >= _LATEST_START)
        unknown |= is_late.reindex(rows.index, fill_value=False)
        rows.loc[ours.index, column] = (ours[column] - before.fillna(0)).round(9)
    return rows[~unknown].reset_index(drop=True)
