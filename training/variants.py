"""Further examples, made from the labelled ones, of what the plants themselves have too little of."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta
from random import Random

import pandas as pd

from reportlib.attribution.events import Event
from reportlib.report import Anomaly
from training.examples import Example

_EARLIER = timedelta(hours=2)
_QUIET_DAYS = 11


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
        if week.first_day <= found.start < week.last_day and not example.truths_of(found):
            yield found


def _moved(anomaly: Anomaly, line: str, by: timedelta) -> Anomaly:
    days = {"start": anomaly.start + by, "end": anomaly.end + by}
    times = {name: at + by - _EARLIER for name in ("began", "ended") if (at := getattr(anomaly, name))}
    return anomaly.model_copy(update={"line": line} | days | times)


def without_routine_notes(example: Example) -> Example:
    """A site that writes only when something has happened, or has just begun to write."""
    labelled = {label.record_id for truth in example.truths for label in truth.labels}
    notes = example.snapshot.tables["shift_logs"]
    return _with_notes(example, notes[notes["id"].isin(labelled)])


def without_labels(example: Example) -> Example:
    return replace(example, truths=[])


def without_causes(example: Example) -> Example:
    """The notes with each cause struck out. What is left (symptoms, searches, remedies) explains nothing."""
    notes = example.snapshot.tables["shift_logs"].set_index("id", drop=False)
    for label in (label for truth in example.truths for label in truth.labelled("primary", "secondary")):
        if label.record_id in notes.index:
            # With the words that lead into it, such as "原因是".
            clause = rf"[^,，.。;；\s]{{0,8}}{re.escape(label.clause)}[,，]?"
            notes.loc[label.record_id, "text"] = re.sub(clause, "", notes.loc[label.record_id, "text"])
    return without_labels(_with_notes(example, notes))


def with_longer_notes(example: Example, random: Random) -> Example:
    """Each note of a line among the topics of two of that line's early notes, which tell of no event."""
    notes = example.snapshot.tables["shift_logs"]
    early = notes[notes["date"] < notes["date"].min() + timedelta(_QUIET_DAYS)]
    routine = {line: rows["text"].tolist() for line, rows in early.groupby("line") if line}
    texts = [
        "\n".join(random.sample([text, *random.choices(routine[line], k=2)], 3)) if line in routine else text
        for line, text in zip(notes["line"], notes["text"], strict=True)
    ]
    return _with_notes(example, notes.assign(text=texts))


def _with_notes(example: Example, notes: pd.DataFrame) -> Example:
    tables = {**example.snapshot.tables, "shift_logs": notes.reset_index(drop=True)}
    return replace(example, snapshot=replace(example.snapshot, tables=tables))
