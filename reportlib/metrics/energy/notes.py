"""Notes on each meter's faults in the week."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from functools import partial

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from reportlib.i18n import catalog, format_days, join_words
from reportlib.metrics.arrays import Floats
from reportlib.metrics.coverage import RETIRED_AFTER_DAYS
from reportlib.metrics.energy.hierarchy import is_generated
from reportlib.metrics.energy.meter import Meter
from reportlib.metrics.energy.readings import Readings
from reportlib.metrics.energy.use import ON_THE_BOUND, Use, by_day
from reportlib.metrics.slots import MINUTE, Slots
from reportlib.report import Doubt, QualityNote
from reportlib.settings import Site

say = catalog(__file__)

_LONGEST_ESTIMATE = 12 * 60 * MINUTE
_SELDOM = 0.03  # of the shifts with output
_FEWEST_STEPS = 2  # of a dial, that the output should have moved it by. It can hide one, and use per unit varies


def meter_note(meter: Meter, kind: str, site: Site, days: Iterable[date] = (), **values: object) -> QualityNote:
    language, found = site.language, tuple(sorted(days))
    name = meter.name if meter.name == meter.line else f"{meter.line} {meter.name}"
    when = format_days(found[0], found[-1], language) if found else ""
    if kind == "meter_missing":  # such days need not be in a row
        when = join_words([format_days(day, None, language) for day in found], language)
    message = say(language, f"note.{kind}", meter=name, carrier=meter.carrier.words[language], days=when, **values)
    return QualityNote(
        source="energy", kind=kind, line=meter.line, days=found, message=message, metrics=meter.carrier.metrics
    )


def fault_notes(use: Use, slots: Slots, site: Site, said: Sequence[QualityNote]) -> list[QualityNote]:
    """`said` are the notes that the energy table already has."""
    days: dict[str, set[date]] = defaultdict(set)
    for register in use.meter.registers:
        for kind, found in _faults(register.readings, slots) if register.readings else ():
            days[kind] |= found
    if not use.meter.registers[0].readings:
        noted = {day for note in said if note.line in (None, use.meter.line) for day in note.days}
        if missing := _days_without_rows(use, slots, site) - noted:
            days["meter_missing"] = missing
    notes = [meter_note(use.meter, kind, site, found) for kind, found in days.items()]
    for time, new in use.meter.registers[0].changes:
        if new and time < slots.edges[-1]:  # each week, until the settings have it: the book may be put away
            day = format_days(_day(time - (site.energy.time_marks == "end"), slots), None, site.language)
            note = meter_note(use.meter, "meter_multiplier", site, day=day, value=f"{new:g}")
            notes.append(note.model_copy(update={"for_managers": ""}))
    return notes


def fault_doubts(use: Use, slots: Slots, site: Site) -> Iterator[Doubt]:
    """Where a day or more of the meter's use could only be guessed, or the week that it belongs to."""
    meter, spans = use.meter, list[tuple[str, int, int]]()
    for register in meter.registers:
        faults = register.readings.faults if register.readings else []
        spans += [("jump", a, b) for kind, a, b in faults if kind == "meter_jump" and b - a > _LONGEST_ESTIMATE]
        spans += [("bound", bound - 1, bound + 1) for bound in _bounds_left_out(register.readings, slots)]
        spans += [("multiplier", time - 1, slots.edges[-1]) for time, new in register.changes if not new]
        for since, until in register.lone_multipliers:
            is_next = spans and spans[-1][0] == "lone_multiplier" and since <= spans[-1][2]
            spans.append(("lone_multiplier", spans.pop()[1] if is_next else since, until))
    for key, since, until in dict.fromkeys(spans):
        if since < slots.edges[-1] and until > slots.edges[0]:
            first, last = _day(since, slots), _day(until - 1, slots)
            words = partial(say, site.language, meter=meter.name, day=format_days(first, None, site.language))
            measures = (meter.carrier.measure, meter.carrier.cost)
            line = None if use.is_excluded else meter.line
            yield Doubt.worded(words, key, source="energy", measures=measures, line=line, first=first, last=last)


def frozen_doubts(uses: Sequence[Use], made: pd.DataFrame, slots: Slots, site: Site) -> Iterator[Doubt]:
    """A dial that stands still up to a week's end, while what it serves makes output. It may catch up much later."""
    week = 7 * slots.per_day
    supplies = [use for use in uses if not use.is_excluded and not is_generated(use, {})]
    for use in (use for use in supplies if use.meter.registers[0].readings):
        if not (use.amount[week - 1 :: week] == 0).any():
            continue
        # A meter that serves no line may be idle while the factory works, unless it is the only one.
        is_served = (made["line"] == use.meter.line) | (len(supplies) == 1 and use.meter.line not in made["line"].array)
        starts, stops, output = _periods_worked(made[is_served & (made["produced_qty"] > 0)], slots)
        moves, week_ends = np.append(0, (use.amount != 0).cumsum()), (starts // week + 1) * week
        is_read, is_still = ~np.isnan(use.amount[starts]), moves[stops] == moves[starts]
        is_frozen = moves[week_ends] == moves[starts]
        for end in np.unique(week_ends[is_frozen]):
            since = starts[is_frozen & (week_ends == end)].min()
            before = is_read & (moves[starts] < moves[since])
            if not before.any() or is_still[before].mean() >= _SELDOM:  # a spare meter often stands still
                continue
            per_unit = np.nansum(use.amount[starts[before].min() : since]) / output[before].sum()
            step = max(_step(one.readings, int(slots.edges[since])) for one in use.meter.registers)
            if per_unit * output[is_frozen & (week_ends == end)].sum() >= _FEWEST_STEPS * step:
                first, last = (_day(int(slots.edges[n]), slots) for n in (since, end))
                words = partial(say, site.language, meter=use.meter.name, day=format_days(first, None, site.language))
                kwh, line = (use.meter.carrier.measure,), use.meter.line
                yield Doubt.worded(words, "frozen", source="energy", measures=kwh, line=line, first=first, last=last)


def _step(read: Readings | None, until: int) -> float:
    """The least use that the dial could show up to then. It is taken to show units, unless its rises differ."""
    if read is None:
        return 0
    rises, used = (np.diff(values[read.times <= until]) for values in (read.dial, read.used))
    if not (is_rise := rises > 0).any():
        return 0
    thousandths = np.unique((rises[is_rise] * 1000).round().astype(np.int64))
    least = np.gcd.reduce(thousandths, initial=0 if len(thousandths) > 1 else 1000) / 1000
    return float(least * np.median(used[is_rise] / rises[is_rise]))


def _periods_worked(made: pd.DataFrame, slots: Slots) -> tuple[NDArray[np.intp], NDArray[np.intp], Floats]:
    """Each one's first slot, the slot after its last, and its output: a shift, or a day if the shift is not known."""
    keys = ["date", "shift"]
    shifts = slots.table[keys].astype({"shift": "str"}).assign(slot=np.arange(len(slots.table)))
    worked = made.groupby(keys, observed=True)["produced_qty"].sum().reset_index()
    worked = worked.astype({"shift": "str"}).merge(shifts, how="left")
    worked = worked[worked["date"].isin(shifts["date"])]
    slot, day = worked["slot"].to_numpy(float), shifts["date"].searchsorted(worked["date"])
    starts = np.where(np.isnan(slot), day, slot).astype(np.intp)
    return starts, starts + np.where(np.isnan(slot), slots.per_day, 1), worked["produced_qty"].to_numpy()


def _bounds_left_out(read: Readings | None, slots: Slots) -> Iterator[int]:
    """The bounds of weeks whose reading does not fit. It is not needed if the dial stood still around it."""
    if read and read.left_out:
        wrong = np.array(list(read.left_out))
        for bound in slots.edges[:: -7 * slots.per_day].tolist():
            n = int(np.searchsorted(read.times, bound))
            stood_still = 0 < n < len(read.times) and read.used[n - 1] == read.used[n]
            if np.abs(wrong - bound).min() <= ON_THE_BOUND < np.abs(read.times - bound).min() and not stood_still:
                yield bound


def _day(time: int, slots: Slots) -> date:
    slot = slots.containing(np.clip([time], slots.edges[0], slots.edges[-1] - 1))[0]
    day: date = slots.table["date"].iloc[slot].date()
    return day


def _days_without_rows(use: Use, slots: Slots, site: Site) -> set[date]:
    """Those of the week's open days on which the meter usually has a row."""
    known = ~np.isnan(by_day(use.amount, slots))[-7 - RETIRED_AFTER_DAYS :].reshape(-1, 7)
    dates = slots.table["date"].iloc[-7 * slots.per_day :: slots.per_day].dt.date
    return {day for day in dates[known[:-1].any(0) & ~known[-1]] if not site.is_closed(day)}


def _faults(read: Readings, slots: Slots) -> Iterator[tuple[str, set[date]]]:
    begins, ends = slots.week_bounds
    first, last = int(read.times[0]), int(read.times[-1])
    if last < begins - RETIRED_AFTER_DAYS * 24 * 60 * MINUTE or first >= ends:
        return  # not in service
    spans: list[tuple[str, int, int]] = [*read.faults]
    if first > begins + ON_THE_BOUND:
        spans.append(("meter_unread", begins, first))
    if last < ends - ON_THE_BOUND:
        spans.append(("meter_unread", last, ends))
    for kind, since, until in spans:
        until = max(until, since + 1)
        if since < ends and until > begins:
            low, high = slots.containing(np.array([max(since, begins), min(until, ends) - 1]))
            yield kind, set(slots.table["date"].iloc[low : high + 1].dt.date)
    if any(first < bound < last and np.abs(read.times - bound).min() > ON_THE_BOUND for bound in (begins, ends)):
        yield "meter_bound", set()
    if read.runs_back:
        yield "meter_net", set()
