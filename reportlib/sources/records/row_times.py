"""Each row's dates and times, and its production day."""

import re
from dataclasses import replace

import numpy as np
import pandas as pd

from reportlib.definitions.tables import DAY
from reportlib.snapshot import production_days
from reportlib.sources.raw import Column
from reportlib.sources.records import times
from reportlib.sources.records.faults import Faults
from reportlib.sources.records.meters import METER_COLUMNS, inside_intervals, meter_numbers, use_column
from reportlib.sources.records.typing_errors import days_to_right_year, days_to_undo_dragging, mistyped_years
from reportlib.sources.rows import AT, WHERE
from reportlib.sources.schema import Spec
from reportlib.sources.values.date_parts import with_dated_ends
from reportlib.sources.values.dates import read_moments
from reportlib.sources.values.numbers import NOTHING

_STILL_OPEN = (
    rf"{NOTHING}|0|n/?a|无|(?:尚?未|待)\p{{Han}}{{1,3}}|\p{{Han}}{{2}}中|open|pending|ongoing|tbd|not \w+"
    r"|(?:0000|0001|1753|1899|1900|1970|9999)[-/.]?\d\d?[-/.]?\d\d?(?:[ T].*)?|00\.00\.0000"
    r"|0?0:00:00"  # Excel's day 0, which a lookup gives for an empty cell
)
_OF_A_SHIFT = re.compile(r"[当接值]班日|班次日|shift.?date", re.IGNORECASE)
_MAY_BE_OPEN = ("end", "delivered_date")
_LONGEST_DELAY = pd.Timedelta(days=5 * 365)


def is_in_utc(header: str) -> bool:
    return bool(re.search(r"(?:UTC|Utc|(?<![a-zA-Z])utc)(?![a-zA-Z]| ?[-+])", header))


def add_times(rows: pd.DataFrame, columns: dict[str, Column], spec: Spec, order: str, faults: Faults) -> None:
    site, dated_by = spec.site, spec.schema.dated_by
    written = {
        name: read_moments(columns[name], order, spec.source.date_format)
        for name in spec.of_kind("day", "instant")
        if name in columns
    }
    for name, one in written.items():
        if is_in_utc(faults.cells.headers.get(name, "")) and times.has_times(one):
            is_bare = np.isnat(one.offset) & ~np.isnat(one.day)
            written[name] = replace(one, offset=np.where(is_bare, np.timedelta64(0, "us"), one.offset))
    if spec.source.days_late:
        name = "date" if "date" in written else dated_by
        written[name] = replace(written[name], day=written[name].day - np.timedelta64(spec.source.days_late, "D"))
    if dated_by in spec.of_kind("day"):
        for name, moments in written.items():
            rows[name] = times.days(moments, site, production=name == "date")
        for name in set(spec.of_kind("day")) - set(written):
            rows[name] = np.datetime64("NaT", "us")
        rows[DAY] = rows[dated_by]
        timed = times.has_times(written[dated_by])
        rows[AT] = times.wall_clock(written[dated_by], site) if timed else rows[DAY]
    else:
        moments = written[dated_by]
        if beside := written.pop("date", None):
            if "minutes" in columns:  # a stop's time may be left blank
                moments = written[dated_by] = times.or_days(moments, beside.day, columns[dated_by].matches(NOTHING))
            is_shifts_date = _OF_A_SHIFT.search(faults.cells.headers.get("date", ""))
            opening = times.first_shift(site) if is_shifts_date else times.opening(site)
            moments = times.on_days(moments, beside.day, opening)
        # A typed cell at midnight looks like a date alone. If the ends have times, assume that the starts do too.
        untimed = [name for name, one in written.items() if np.isnat(one.clock).all()]
        dates_alone = dated_by in untimed and (len(untimed) == len(written) or "minutes" in columns)
        if dates_alone:
            written |= {name: times.at_opening(written[name], site) for name in untimed}
            moments = written[dated_by]
        if spec.schema.has_duration:
            rows["timed"] = ~(dates_alone | (columns[dated_by].matches(NOTHING) & ("minutes" in columns)))
            moments = times.at_opening(moments, site, ~rows["timed"].to_numpy())
        else:
            are_readings = use_column(list(columns), list(spec.source.columns)) == "reading"
            moments = inside_intervals(
                moments, meter_numbers(rows), site, are_readings=are_readings, dates_alone=dates_alone
            )
        rows[AT] = times.wall_clock(moments, site)
        is_log = not spec.schema.has_duration  # then a repeated time is the hour in which the clocks go back
        again = rows.duplicated([WHERE, "factory", *METER_COLUMNS, AT]).to_numpy() if is_log else None
        rows[dated_by] = times.instants(moments, site, again)
        rows[DAY] = production_days(rows[dated_by], site)
        if "end" in written:
            start = rows[AT].to_numpy()
            day = times.midnights(start)
            if (ends := with_dated_ends(columns["end"], day)) is not columns["end"]:
                written["end"] = read_moments(ends, order, spec.source.date_format)
            if beside:  # "the next day" follows the row's date, even if the start is on that day too
                day = np.where((written["end"].clock > np.timedelta64(1, "D")) & (beside.day < day), beside.day, day)
            end = times.on_days(times.past_noon(written["end"], written[dated_by]), day, start - day)
            rows["end"] = times.instants(end, site, np.asarray(times.instants(end, site) < rows["start"]))
    for name in written:
        may_be_open = name in _MAY_BE_OPEN and name != dated_by
        empty = columns[name].matches(_STILL_OPEN if may_be_open else "")
        faults.add("not_a_date", name, rows[name].isna() & ~empty)
        faults.add("blank", name, empty & rows[name].isna().to_numpy() & (not may_be_open))


def find_mistyped_years(rows: pd.DataFrame, columns: dict[str, Column], spec: Spec, faults: Faults) -> None:
    """One that its neighbours do not fix has no day, so it is named in every week and makes no export the later."""
    dated_by, files = spec.schema.dated_by, rows[WHERE].cat.codes.to_numpy()
    series = [rows[name].cat.codes.to_numpy() for name in ("line", "shift") if name in rows]
    is_daily = spec.schema.arrives == "daily" and dated_by == "date"
    if is_daily and (shifts := days_to_undo_dragging(rows[DAY].to_numpy())) is not None:
        for name in (DAY, AT, dated_by):
            rows[name] += shifts
    if spec.schema.days_ahead <= 1 and (shifts := days_to_right_year(rows[DAY].to_numpy(), files, series)) is not None:
        if "end" in rows:  # it may have been typed with the right year
            rows["end"] += np.where((rows["end"] - rows["start"]).abs().dt.days < 300, shifts, np.timedelta64(0, "D"))
        for name in {DAY, AT, dated_by}:
            rows[name] += shifts
    wrong = mistyped_years(rows[DAY].to_numpy(), files, may_be_far=spec.schema.days_ahead > 1)
    if wrong.any():
        faults.add("wrong_year", "date" if "date" in columns else dated_by, wrong)
        rows.loc[wrong, [DAY, AT]] = np.datetime64("NaT", "us")
    for name in set(spec.of_kind("day")) & set(columns) - {dated_by, "date"}:
        faults.add("wrong_year", name, (rows[name] - rows[DAY]).abs() > _LONGEST_DELAY)
