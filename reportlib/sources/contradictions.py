"""A row whose cells contradict each other does not say which is wrong, so no figure that needs it is known."""

from collections.abc import Iterator
from functools import partial

import pandas as pd

from reportlib.definitions.tables import DAY
from reportlib.i18n import format_days
from reportlib.report import Doubt
from reportlib.settings import Site
from reportlib.snapshot import production_days, window
from reportlib.sources.row_notes import describe_faults
from reportlib.sources.rows import FAULT, TWO_READINGS
from reportlib.sources.wording import say, table_name
from reportlib.week import Week

BOUND_MINUTES = 5  # a reading this near a shift's start counts as taken at the start
_FAULTS = ("good_above_produced", "longer_than_a_day", "ends_before_start", "too_long", TWO_READINGS)


def on_doubted_days(faulty: pd.DataFrame, week: Week, site: Site) -> pd.DataFrame:
    """Such rows among those set aside, once for each day up to the week's end that needs them. A row may be later."""
    is_found = faulty[FAULT].isin(_FAULTS)
    if "produced_qty" in faulty:  # a negative part of an output that is not negative
        is_found |= (faulty[FAULT] == "negative") & (faulty["produced_qty"] > 0)
    if (rows := faulty[is_found]).empty:
        return rows
    days = [rows[DAY]]
    if "end" in rows:  # either of a stop's times may be the right one
        days.append(production_days(rows["end"], site).where(rows["end"] < rows["start"]))
    elif "reading" in rows:  # a week's use needs only the readings at its bounds
        near = pd.Timedelta(minutes=BOUND_MINUTES)
        before, after = (production_days(rows["time"] + gap, site) for gap in (-near, near))
        days = [
            one.where((before < after) & (after.dt.day_of_week == week.first_day.weekday())) for one in (before, after)
        ]
    rows = pd.concat(rows.assign(**{DAY: one}) for one in days)
    return rows[rows[DAY].between(str(window(week)[0]), str(week.last_day))]


def contradictions(
    faulty: pd.DataFrame, table: str, week: Week, site: Site, *, in_review: bool = True
) -> Iterator[Doubt]:
    """A question for each line and day with such a row. `in_review` is whether it can be corrected there."""
    if (rows := on_doubted_days(faulty, week, site)).empty:
        return
    rows, place = rows.drop_duplicates(["line", DAY]), say(site.language, "or_in_review") if in_review else ""
    for line, day, fault in zip(rows["line"], rows[DAY].dt.date, describe_faults(rows, site.language), strict=True):
        values = {"table": table_name(table, site.language), "day": format_days(day, None, site.language)}
        words = partial(say, site.language, line=line, fault=fault, review=place, **values)
        yield Doubt.worded(words, "contradiction", source=table, line=line or None, first=day, last=day)
