"""Sources that can be read, but have stopped updating. To a scheduled run, such a source is down."""

from reportlib.definitions.tables import TABLES
from reportlib.report import QualityNote
from reportlib.snapshot import Snapshot

_FEWEST_DAYS = 4  # at the week's end; fewer may be a weekend or a holiday
_FEWEST_ROWS_A_WEEK = 10  # with fewer stops, defects or notes than this, a week may really have none


def stopped_sources(snapshot: Snapshot) -> list[QualityNote]:
    """The note on each."""
    return [note for note in snapshot.quality if _has_stopped(snapshot, note)]


def _has_stopped(snapshot: Snapshot, note: QualityNote) -> bool:
    if note.kind == "stale":
        return len(note.days) >= _FEWEST_DAYS
    table = next((table for name, table in TABLES.items() if name == note.source), None)
    if note.kind != "not_covered" or table is None:
        return False
    rows = len(snapshot.tables.get(note.source, ()))
    if table.is_reference or not rows:  # a factory may have no part in another table
        return table.is_reference
    first, last = snapshot.coverage.get(note.source, (snapshot.week.first_day,) * 2)
    return table.arrives == "daily" or rows * 7 / ((last - first).days + 1) >= _FEWEST_ROWS_A_WEEK
