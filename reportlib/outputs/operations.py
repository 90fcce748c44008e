"""outputs/_operations: what runs and workers record apart from the reports."""

import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from reportlib.outputs.identity import ReportId
from reportlib.week import WEEK_GLOB, Week

if TYPE_CHECKING:
    from filelock import BaseFileLock


@dataclass(frozen=True)
class OperationsFolder:
    root: Path

    @property
    def queue(self) -> Path:
        return self.root / "queue.sqlite"

    @property
    def sent_alerts(self) -> Path:
        return self.root / "alerts.json"

    @property
    def workers(self) -> Path:
        return self.root / "workers"

    @property
    def traces(self) -> Path:
        return self.root / "traces"

    @property
    def exchanges(self) -> Path:
        return self.root / "exchanges"

    @property
    def workbooks(self) -> Path:
        """What was read from each workbook. It only saves time, and may be deleted."""
        return self.root / "workbooks"

    @property
    def refused_logins(self) -> Path:
        return self.root / "refused-logins"

    def forget_refused_logins(self) -> None:
        """For a command, whose user may have had the account put right."""
        shutil.rmtree(self.refused_logins, ignore_errors=True)

    @property
    def evaluations(self) -> Path:
        return self.root / "ledger" / "evaluations"

    def worker_log(self, worker: str) -> Path:
        return self.workers / f"{worker}.log"

    def trace(self, week: Week | str, trace_id: str) -> Path:
        return self.traces / str(week) / f"{trace_id}.jsonl"

    def ledger(self, week: Week | str) -> Path:
        return self.root / "ledger" / str(week)

    def ledger_weeks(self) -> list[Week]:
        return sorted(Week.parse(folder.name) for folder in self.root.glob(f"ledger/{WEEK_GLOB}"))

    def exchanges_of(self, report_id: ReportId) -> Path:
        return self.exchanges / str(report_id.week) / report_id.scope_id

    def checkpoints_of(self, report_id: ReportId) -> Path:
        return self.root / "checkpoints" / str(report_id.week) / report_id.scope_id

    def failed_notebook(self, report_id: ReportId) -> Path:
        return self.root / "failed" / f"{report_id.week}.{report_id.scope_id}.ipynb"

    def unsaved_forms(self, report_id: ReportId) -> Path:
        return self.root / "unsaved" / f"{report_id.week}-{report_id.scope_id}.json"

    def lock(self, name: str) -> "BaseFileLock":
        """Excludes other processes and threads. The thread that holds it may take it again."""
        from filelock import FileLock  # `status` takes no lock, and starts faster without this

        return FileLock(self.root / "locks" / f"{name}.lock", is_singleton=True)
