"""Notes on each meter's faults in the week."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date

import numpy as np

from reportlib.i18n import catalog, format_days, join_words
from reportlib.metrics.coverage import RETIRED_AFTER_DAYS
from reportlib.metrics.energy.meter import Meter
from reportlib.metrics.energy.readings import Readings
from reportlib.metrics.energy.use import ON_THE_BOUND, Use, by_day
from reportlib.metrics.slots import MINUTE, Slots
from reportlib.report import QualityNote
from reportlib.settings import Site

say = catalog(__file__)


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
    return [meter_note(use.meter, kind, site, found) for kind, found in days.items()]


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
