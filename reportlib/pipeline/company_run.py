"""The company's report, in the same five steps as a factory's. They only gather what the factories' reports say."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypeVar

import pandas as pd

from reportlib import company, drafting
from reportlib.errors import InputError
from reportlib.outputs import ReportId
from reportlib.pipeline.run import WeeklyRun
from reportlib.pipeline.shared_sources import SnapshotSource
from reportlib.report import Attribution, Detection, Measurements, Report, ShiftNote
from reportlib.run_options import RunOptions
from reportlib.settings import Project
from reportlib.snapshot import Snapshot
from reportlib.storage import Document

D = TypeVar("D", bound=Document)


@dataclass
class CompanyRun(WeeklyRun):
    _combined: Report | None = field(default=None, init=False, repr=False)

    def read(self, frames: Mapping[str, pd.DataFrame] | None = None) -> Snapshot:
        """Step 1: read the factories' reports. The only table is of the notes that they cite."""
        if frames:
            raise InputError("The company's report reads no tables. Hand them to a factory's report.")
        self._combined = None
        report = self._report()
        notes = pd.DataFrame([dict(note) for note in report.notes.values()], columns=list(ShiftNote.model_fields))
        tables = {"shift_logs": notes.astype({"date": "datetime64[us]", "id": str, "text": str})}
        return Snapshot(report.factory, self.week, tables)

    def measure(self, snapshot: Snapshot) -> Measurements:
        return self._part(Measurements)

    def detect(self, snapshot: Snapshot) -> Detection:
        return self._part(Detection)

    def attribute(self, snapshot: Snapshot, detection: Detection) -> Attribution:
        kept = {anomaly.id for anomaly in detection.anomalies}
        return Attribution(findings=tuple(f for f in self._report().findings if kept.issuperset(f.anomaly_ids)))

    def draft(
        self, snapshot: Snapshot, measurements: Measurements, detection: Detection, causes: Attribution
    ) -> Report:
        parts = {**dict(measurements), **dict(detection), "findings": causes.findings}
        return drafting.write_up(self._report().model_copy(update=parts))

    def _part(self, kind: type[D]) -> D:
        return kind(**{name: getattr(self._report(), name) for name in kind.model_fields})

    def _report(self) -> Report:
        if self._combined is None:
            with self.journal.step("read"):
                factories = company.read_factories(self.project, self.id.week)
                if not any(factory.report for factory in factories):
                    raise InputError(
                        f"The company's report is made from the factories', and {self.id.week} has none. "
                        f"Run `reportlib run --week {self.id.week}`."
                    )
                self._combined = company.combine(factories, self.project, self.week)
        return self._combined


def run_of(
    project: Project, report_id: ReportId, options: RunOptions | None = None, shared: SnapshotSource | None = None
) -> WeeklyRun:
    """A factory's run, or the company's."""
    kind = CompanyRun if project.is_company(report_id.scope_id) else WeeklyRun
    return kind(project, report_id, options or RunOptions(), shared)
