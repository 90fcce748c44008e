"""A shift's length that stands again on the row of each product made in it, and so must count once."""

import numpy as np
import pandas as pd

from reportlib.definitions.tables import DAY
from reportlib.sources.doubts import with_question, worded
from reportlib.sources.raw import are_distinct, number_rows, row_keys
from reportlib.sources.rows import EXPORT, FAULT, ROW, WHERE
from reportlib.sources.schema import Spec

COLUMN = "scheduled_minutes"
_LONGEST_SHIFT, _LONGEST_DAY = 13 * 60, 24 * 60
_MORE_WORK = 1.4  # times a lone row's: nearer to that of two machines or shifts than of one


def work_of(rows: pd.DataFrame) -> "pd.Series[float]":
    """What each row's share of a shift goes by."""
    has_cycles = "ideal_cycle_seconds" in rows and rows["ideal_cycle_seconds"].notna().mean() > 0.9
    return rows["produced_qty"].clip(lower=0) * (rows["ideal_cycle_seconds"] / 60 if has_cycles else 1)


def with_repeated_lengths_asked(rows: pd.DataFrame, spec: Spec) -> pd.DataFrame:
    """Equal lengths on one shift's rows may also be shares of it, or several machines'. Their output tells."""
    if COLUMN not in rows or COLUMN in spec.source.once_per or not len(rows):
        return rows
    names = [rows[name].cat.codes.to_numpy() for name in ("factory", "line", "shift", "stage") if name in rows]
    days = rows[DAY].to_numpy("datetime64[D]").view(np.int64) % 2**20
    if are_distinct(keys := row_keys([rows[EXPORT].to_numpy(), *names, days])):
        return rows
    own = rows[(rows[FAULT] == "") & (rows[COLUMN] > 0)]
    own = own.assign(slot=number_rows([keys])[own.index], work=work_of(own), row=own.index)
    slots = own.groupby("slot").agg(
        line=("line", "first"),
        shift=("shift", "first"),
        row=("row", "first"),
        count=(COLUMN, "size"),
        length=(COLUMN, "min"),
        most=(COLUMN, "max"),
        work=("work", "sum"),
        products=("product", "nunique"),
    )
    slots["lone"] = slots["work"].where(slots["count"] == 1)
    slots["lone"] = slots.groupby(["line", "length"], observed=True)["lone"].transform("median")
    several = slots[(slots["count"] > 1) & (slots["length"] == slots["most"])]
    is_too_long = several["count"] * several["length"] > np.where(several["shift"] == "", _LONGEST_DAY, _LONGEST_SHIFT)
    if "ideal_cycle_seconds" in rows:  # several machines make more than one could
        is_too_long &= several["work"] <= several["length"]
    else:
        is_too_long &= several["products"] == several["count"]
    is_repeated = (several["work"] < _MORE_WORK * several["lone"]) | (several["lone"].isna() & is_too_long)
    repeated = several[is_repeated.groupby(several["line"], observed=True).transform("mean") > 0.7]
    if repeated.empty:
        return rows
    first = rows.loc[repeated["row"].iloc[-1]]
    about = {"where": first[WHERE], "row": first[ROW], "value": f"{first[COLUMN]:g}"}
    asked = own.index[own["slot"].isin(repeated.index)].tolist()
    return with_question(rows, dict.fromkeys(asked, worded(spec, "shift_length", (COLUMN,), about)))
