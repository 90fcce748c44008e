"""The canonical tables of one factory as one week's report sees them, and the plant's calendar."""

from reportlib.snapshot.calendar import day_start, production_days, shift_slots
from reportlib.snapshot.orders import order_lines
from reportlib.snapshot.snapshot import HISTORY_WEEKS, Snapshot, window

__all__ = ["HISTORY_WEEKS", "Snapshot", "day_start", "order_lines", "production_days", "shift_slots", "window"]
