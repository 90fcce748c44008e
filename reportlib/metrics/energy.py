"""Energy by line and shift, from cumulative meters or from amounts, with a note on each fault of the week."""

from collections import defaultdict
from datetime import date

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from reportlib.i18n import catalog, format_days
from reportlib.metrics.meters import Meter, read_meter
from reportlib.metrics.slots import MINUTE, Slots, ticks
from reportlib.report import QualityNote
from reportlib.settings import Site

say = catalog(__file__)

_ON_THE_BOUND = 5 * MINUTE  # a reading this near a shift's start counts as taken at the start
_RETIRED_AFTER = 28 * 24 * 60 * MINUTE


def energy_facts(energy: pd.DataFrame, slots: Slots, site: Site) -> tuple[pd.DataFrame, list[QualityNote]]:
    if "kwh" in energy:
        return _from_amounts(energy, slots), []
    readings = energy.dropna(subset="reading").sort_values(["line", "time"], kind="stable")
    times, values = ticks(readings["time"]), readings["reading"].to_numpy()
    lines = readings["line"].cat.categories
    starts = np.searchsorted(readings["line"].cat.codes, np.arange(len(lines) + 1))
    kwh = np.full((len(lines), len(slots.table)), np.nan)
    estimated = np.zeros(kwh.shape, dtype=bool)
    by_shift = np.zeros(len(lines), dtype=bool)
    notes: list[QualityNote] = []
    for code, line in enumerate(lines):
        own = slice(starts[code], starts[code + 1])
        if own.stop == own.start:
            continue
        meter = read_meter(times[own], values[own])
        kwh[code], estimated[code] = _spread(meter, slots)
        by_shift[code] = meter.interval < 1.25 * 24 * 60 * MINUTE / slots.per_day
        notes += _notes(meter, str(line), slots, site)
    codes, slot = np.nonzero(~np.isnan(kwh))
    rows = slots.rows(
        slot,
        line=pd.Categorical.from_codes(codes, lines),
        kwh=kwh[codes, slot],
        kwh_estimated=estimated[codes, slot].astype(float),
    )
    return _without_shift(rows, ~by_shift[codes]), notes


def _from_amounts(energy: pd.DataFrame, slots: Slots) -> pd.DataFrame:
    times = ticks(energy["time"])
    inside = (times >= slots.edges[0]) & (times < slots.edges[-1])
    slot = slots.containing(times[inside])
    rows = slots.rows(slot, line=energy["line"].array[inside], kwh=energy["kwh"].to_numpy()[inside], kwh_estimated=0.0)
    one_a_day = len(np.unique(slot % slots.per_day)) == 1
    return _without_shift(rows, np.full(len(rows), one_a_day))


def _without_shift(rows: pd.DataFrame, daily: NDArray[np.bool_]) -> pd.DataFrame:
    """Clear the shift where a meter is read only once a day."""
    shift = rows["shift"].cat.set_categories(rows["shift"].cat.categories.union([""]))
    return rows.assign(shift=shift.mask(daily, ""))


def _spread(meter: Meter, slots: Slots) -> tuple[NDArray[np.float64], NDArray[np.bool_]]:
    """Each slot's use, and whether it is an estimate. Nothing is extrapolated."""
    edges, times = slots.edges, meter.times
    use = np.diff(np.interp(edges - edges[0], times - edges[0], meter.used))
    use[(edges[1:] <= times[0]) | (edges[:-1] >= times[-1]) | (len(times) == 1)] = np.nan
    estimates = np.interp(edges - edges[0], times - edges[0], np.append(0, meter.estimated.cumsum()))
    partly_read = (edges[:-1] < times[0] - _ON_THE_BOUND) | (edges[1:] > times[-1] + _ON_THE_BOUND)
    return use, (np.diff(estimates) > 0) | partly_read | (meter.interval > 36 * 60 * MINUTE)


def _notes(meter: Meter, line: str, slots: Slots, site: Site) -> list[QualityNote]:
    begins, ends = slots.week_bounds
    first, last = int(meter.times[0]), int(meter.times[-1])
    if last < begins - _RETIRED_AFTER or first >= ends:
        return []  # not in service
    spans: list[tuple[str, int, int]] = [*meter.faults]
    if first > begins + _ON_THE_BOUND:
        spans.append(("meter_unread", begins, first))
    if last < ends - _ON_THE_BOUND:
        spans.append(("meter_unread", last, ends))
    days: dict[str, set[date]] = defaultdict(set)
    for kind, since, until in spans:
        until = max(until, since + 1)
        if since < ends and until > begins:
            low, high = slots.containing(np.array([max(since, begins), min(until, ends) - 1]))
            days[kind] |= set(slots.table["date"].iloc[low : high + 1].dt.date)
    if any(first < bound < last and np.abs(meter.times - bound).min() > _ON_THE_BOUND for bound in (begins, ends)):
        days["meter_bound"] = set()
    return [
        QualityNote(
            source="energy",
            kind=kind,
            line=line,
            days=tuple(sorted(found)),
            message=say(
                site.language,
                f"note.{kind}",
                line=line,
                days=format_days(min(found), max(found), site.language) if found else "",
            ),
        )
        for kind, found in days.items()
    ]
