"""Anomalies that did not happen, placed on a factory's quiet shifts. Any cause that one of them gets is wrong."""

from collections import Counter
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from itertools import product

import numpy as np
import pandas as pd

from reportlib.attribution.clause_table import Flags
from reportlib.attribution.events import Event, family_of, is_lasting
from reportlib.attribution.logbook import Logbook
from reportlib.attribution.text_model import Floats
from reportlib.metrics import Facts
from reportlib.metrics.definitions import Definition
from reportlib.report import Anomaly, Cost
from reportlib.settings import Site

_LINES_AT_ONCE = 4  # so that a large site's check reads no more notes than a small one's
_MOST_LINES = 12  # further lines are tried where the first have few notes
_UNUSUAL = 3.5  # robust standard deviations
_STOP_MINUTES = (90, 130, 180, 240, 300)
_NEAR = timedelta(4)


def invent_events(logbook: Logbook, facts: Facts, most: int) -> list[Event]:
    """One for each of the latest quiet shifts that have a note, taking the site's kinds of anomaly in turn.

    Where that gives too few, shifts get a second one, of another kind.
    They all lie in earlier weeks, so that no correction of this week's figures or anomalies can change them.
    """
    first, last = logbook.first_recent_day, (facts.week - 1).last_day
    judged = [d for d in facts.definitions.values() if d.detector and "line" in d.dimensions]
    kinds = list({definition.family: definition for definition in reversed(judged)}.values())
    known = list(_unusual_days(judged, facts, first))
    # A real event's cause is often written the day before or after it.
    busy = {
        (anomaly.line, anomaly.start + timedelta(offset))
        for anomaly in known
        for offset in range(-1, (anomaly.end - anomaly.start).days + 2)
    }
    worked = Counter(line for line, _ in facts.table.sums(first, last, ["line", "date"]).groups if line)

    events: list[Event] = []
    spare: list[tuple[Definition, str, date, str, tuple[Anomaly, ...]]] = []
    lines = [line for line, _ in worked.most_common(_MOST_LINES)]
    for start, offset in product(range(0, len(lines), _LINES_AT_ONCE), range((last - first).days + 1 if kinds else 0)):
        day = last - timedelta(offset)
        others = tuple(a for a in known if abs(a.start - day) <= _NEAR and not is_lasting(a))
        # A loss that another line really had that day may have a shared cause, which would not be wrong.
        real = {family_of(a.metric) for a in others if a.start == day}
        for line in (line for line in lines[start : start + _LINES_AT_ONCE] if (line, day) not in busy):
            notes = [*logbook.between(day, day, line)] or [*logbook.between(day, day, "")]
            for shift in dict.fromkeys(note.shift for note in notes):
                turn = (len(events) + offset) % len(kinds)
                kind, *rest = kinds[turn:] + kinds[:turn]
                if kind.family not in real:
                    events.append(Event((_anomaly(len(events), kind, line, day, shift, logbook.site),), (), others))
                spare += [(second, line, day, shift, others) for second in rest if second.family not in real][:1]
        if len(events) >= most:
            break
    for kind, line, day, shift, others in spare[: max(most - len(events), 0)]:
        events.append(Event((_anomaly(len(events), kind, line, day, shift, logbook.site),), (), others))
    return events[:most]


def _unusual_days(metrics: list[Definition], facts: Facts, first: date) -> Iterator[Anomaly]:
    """Earlier weeks' anomalies are not known here, so the days that stand out in the figures stand in for them."""
    sums = facts.table.sums(first, (facts.week - 1).last_day, ["line", "date"])
    lines = pd.DataFrame(sums.groups, columns=["line", "date"]).groupby("line", sort=False).indices
    for definition in metrics:
        loss = definition.value(sums.measures) * (-1 if definition.good == "up" else 1)
        for line, days in lines.items():
            rows = np.asarray(days)[np.isfinite(loss[days])]
            for row in rows[_is_high(loss[rows])] if len(rows) else ():
                day = np.datetime64(sums.groups[row][1], "D").item()
                yield Anomaly(id="", metric=definition.key, line=str(line), start=day, end=day, rule="spike")


def _is_high(values: Floats) -> Flags:
    middle = np.median(values)
    spread = max(1.4826 * np.median(np.abs(values - middle)), values.std() / 3)
    return np.asarray(values > middle + _UNUSUAL * spread)


def _anomaly(number: int, kind: Definition, line: str, day: date, shift: str, site: Site) -> Anomaly:
    shifts = (shift,) if shift in site.shifts else ()
    anomaly = Anomaly(id=str(number), metric=kind.key, line=line, start=day, end=day, rule="spike", shifts=shifts)
    if kind.loss.unit != "minutes":
        return anomaly
    minutes = _STOP_MINUTES[number % len(_STOP_MINUTES)]
    began = datetime.combine(day, site.shifts.get(shift, time(8)), site.timezone) + timedelta(hours=1 + number % 3)
    stop = {"rule": "long_stop", "observed": minutes, "began": began, "ended": began + timedelta(minutes=minutes)}
    return anomaly.model_copy(update=stop | {"cost": Cost(amount=minutes, unit="minutes")})
