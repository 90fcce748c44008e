"""The five steps, in order, with a checkpoint after each."""

from reportlib.pipeline.history import earlier_reports
from reportlib.pipeline.run import WeeklyRun, stored_report, stored_snapshot

__all__ = ["WeeklyRun", "earlier_reports", "stored_report", "stored_snapshot"]
