"""The five steps, in order, with a checkpoint after each."""

from reportlib.pipeline.checkpoints import stored_snapshot
from reportlib.pipeline.company_run import CompanyRun, run_of
from reportlib.pipeline.run import WeeklyRun, with_corrections
from reportlib.pipeline.shared_sources import SharedSources, SnapshotSource

__all__ = [
    "CompanyRun",
    "SharedSources",
    "SnapshotSource",
    "WeeklyRun",
    "run_of",
    "stored_snapshot",
    "with_corrections",
]
