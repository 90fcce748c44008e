"""Further examples, made from the labelled ones, of what the plants themselves have too little of."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta
from random import Random

from reportlib.attribution.events import Event
from reportlib.report import Anomaly
from training.examples import Example

_EARLIER = timedelta(hours=2)


def moved_events(event: Event, example: Example, random: Random) -> Iterator[Event]:
    """The same loss on another line, and on another day. The real event's cause does not explain those."""
    if event.lasting or len(event.lines) != 1:
        return
    others = sorted(set(example.snapshot.tables["production"]["line"]) - set(event.lines))
    week = example.snapshot.week
    for line, days in ((random.choice(others), 0), (event.lines[0], random.choice([-2, -1, 1, 2]))):
        moved = tuple(_moved(anomaly, line, timedelta(days)) for anomaly in event.anomalies)
        # Half of them do not know of the real event, as when it was too small to raise or fell in the week before.
        found = Event(moved, event.stops, event.others + event.anomalies * (random.random() < 0.5))
        if week.monday <= found.start < week.sunday and not example.truths_of(found):
            yield found


def _moved(anomaly: Anomaly, line: str, by: timedelta) -> Anomaly:
    days = {"start": anomaly.start + by, "end": anomaly.end + by}
    times = {name: at + by - _EARLIER for name in ("began", "ended") if (at := getattr(anomaly, name))}
    return anomaly.model_copy(update={"line": line} | days | times)


def without_routine_notes(example: Example) -> Example:
    """A site that writes only when something has happened, or has just begun to write."""
    labelled = {label.record_id for truth in example.truths for label in truth.labels}
    notes = example.snapshot.tables["shift_logs"]
    tables = {**example.snapshot.tables, "shift_logs": notes[notes["id"].isin(labelled)]}
    return replace(example, snapshot=replace(example.snapshot, tables=tables))
