"""Typed rows: the columns that are added to them, and one factory's rows of one table."""

from dataclasses import dataclass
from datetime import date

import numpy as np
import pandas as pd

# Beside the canonical columns and DAY, each row has these.
AT = "_at"  # its time on the wall clock, or else its day
WHERE, EXPORT, ROW = "_where", "_export", "_row"  # its file, that file's place in the order of names, and its number
FAULT, HEADER, VALUE = "_fault", "_header", "_value"  # what is wrong with it, if anything
MINUTES = "_minutes"  # a stop's length as written

# The faults of rows that are understood, and do not count: a reversal and its posting, a copy, an earlier revision.
UNCOUNTED = REVERSED, REPEATED, SUPERSEDED = "reversed", "repeated", "superseded"
TWO_READINGS = "two_readings"  # the fault of each of a meter's differing readings of one time


@dataclass(frozen=True)
class Rows:
    table: pd.DataFrame  # canonical, in order of day
    days: np.ndarray  # each row's production day; an order's is its due date
    set_aside: pd.DataFrame
    replaced: pd.DataFrame  # by a later export
    repeated: pd.DataFrame  # equal to an earlier row
    counted_once: bool  # whether the repeated rows were dropped

    def between(self, first: date, last: date) -> slice:
        start = np.searchsorted(self.days, np.datetime64(first, "us"), "left")
        return slice(int(start), int(np.searchsorted(self.days, np.datetime64(last, "us"), "right")))
