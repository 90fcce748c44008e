"""Sheets, or saves of one file, with other figures for the same days and lines, where nothing says which counts."""

import re
from datetime import timedelta

import numpy as np
import pandas as pd

from reportlib.definitions.tables import DAY
from reportlib.sources.doubts import with_question, worded
from reportlib.sources.merging.exports import REPLACED_BY, is_named_correction
from reportlib.sources.rows import AT, WHERE
from reportlib.sources.schema import Spec
from reportlib.sources.values.names import in_digits

_LONGEST_BREAK = timedelta(days=4)
_SAVED_AS = re.compile(
    r"副本|复件|备份|最[终新]|终版|定稿|[新旧]版?|(?<![a-z])(?:copy|backup|final|latest|new|old)(?![a-z])"
)


def is_a_save(name: str) -> bool:
    return bool(_SAVED_AS.search(name.casefold()))


def with_conflicting_saves(rows: pd.DataFrame, spec: Spec) -> pd.DataFrame:
    """Two saves that end on one day are ordered by a number in their names. "Copy" or "final" is often the older."""
    saves = [name for name in rows[WHERE].cat.categories if is_a_save(name)]
    if not saves or len(rows[REPLACED_BY].cat.categories) == 1:
        return rows
    figures = [AT, *(name for name in (*spec.of_kind("number", "day", "instant"), "line") if name in rows)]
    ends = rows.groupby(WHERE, observed=True)[DAY].max()
    for pair in rows.loc[rows[REPLACED_BY] != "", [WHERE, REPLACED_BY]].drop_duplicates().to_numpy().tolist():
        earlier, later = pair
        numbers, words = (
            {tuple(re.findall(one, in_digits(name).casefold())) for name in pair} for one in (r"\d+", _SAVED_AS)
        )
        if len(numbers) > 1 or len(words) == 1 or ends[earlier] != ends[later] or is_named_correction(later):
            continue
        lost, theirs = (rows[WHERE] == earlier) & (rows[REPLACED_BY] == later), rows[WHERE] == later
        content = pd.util.hash_pandas_object(rows.loc[lost | theirs, figures], index=False)
        days = rows[DAY][lost][~content[lost].isin(content[theirs])]
        for day in days.dropna().unique():
            question = worded(spec, "conflicting_saves", (), {"where": later, "other": earlier, "day": day.date()})
            rows = with_question(rows, dict.fromkeys(np.flatnonzero(theirs & (rows[DAY] == day)).tolist(), question))
    return rows


def with_conflicting_sheets(rows: pd.DataFrame, spec: Spec) -> pd.DataFrame:
    """Lists of stops or defects add up. Other such sheets may be teams or versions, so they raise a question."""
    figures = [name for name in spec.of_kind("number") if name in rows]
    if not spec.of_kind("number") or not rows[REPLACED_BY].cat.categories.str.contains(" [", regex=False).any():
        return rows
    for earlier, later in rows.loc[rows[REPLACED_BY] != "", [WHERE, REPLACED_BY]].drop_duplicates().to_numpy():
        book = earlier.rpartition(" [")[0]
        if not book or book != later.rpartition(" [")[0] or is_named_correction(later.removeprefix(book)):
            continue
        own, theirs = rows[WHERE] == earlier, rows[WHERE] == later
        lost = own & (rows[REPLACED_BY] == later)
        content = pd.util.hash_pandas_object(rows.loc[lost | theirs, [AT, *figures]], index=False)
        if (~content[lost].isin(content[theirs])).sum() <= own.sum() / 2:
            continue  # a copy, or a later state of the same sheet
        if spec.schema.no_row_means_zero:
            rows = rows.assign(**{REPLACED_BY: rows[REPLACED_BY].mask(lost, "")})
        else:
            about, day = {"where": later, "other": earlier}, rows[DAY][theirs].max()
            question = worded(spec, "conflicting_sheets", (), about)
            if rows[DAY][theirs].nunique() == 1:  # a copied sheet may be for any day up to the next that has rows
                until = min(rows[DAY][rows[DAY] > day], default=day + _LONGEST_BREAK)
                for meant in pd.date_range(day, min(until, day + _LONGEST_BREAK)).date[1:-1]:
                    if not spec.site.is_closed(meant):
                        question += "\n" + worded(spec, "conflicting_sheets", (), about | {"day": meant})
            rows = with_question(rows, dict.fromkeys(np.flatnonzero(theirs).tolist(), question))
    return rows
