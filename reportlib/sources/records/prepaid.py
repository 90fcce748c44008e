"""A prepaid meter shows the credit that is left: it falls with use, and rises with each top-up."""

import numpy as np
import pandas as pd

from reportlib.sources.records.meters import METER_COLUMNS

_START = 3e6  # far from zero, so that a top-up that was not written down is a jump and never a new meter


def as_rising_readings(rows: pd.DataFrame) -> pd.DataFrame:
    """All the top-ups so far, less the credit. Overlapping exports repeat a top-up, and it counts once."""
    if not {"reading", "topped_up"} <= set(rows):
        return rows
    readings = rows["reading"].copy()
    for _, own in rows[rows["time"].notna()].groupby(["factory", *METER_COLUMNS], observed=True):
        book = own.groupby("time")[["reading", "topped_up"]].last()
        if (book["reading"].diff() > 0).sum() > (book["reading"].diff() < 0).sum():  # an ordinary meter beside them
            continue
        bought = book["topped_up"].fillna(0).cumsum()
        # A row's top-up came before its reading, or else just after it.
        dials = [(paid - book["reading"]).dropna() for paid in (bought, bought.shift(fill_value=0))]
        dial = min(dials, key=lambda one: np.sum(np.diff(one) < 0))
        paid = own["time"].map(dial + book["reading"])  # two readings of one time must still differ
        readings[own.index] = (paid - own["reading"] + _START).round(6)
    return rows.drop(columns="topped_up").assign(reading=readings)
