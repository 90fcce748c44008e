"""The status of one report, from its files and the ledger."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, time
from typing import Literal

from reportlib.operations.timetable import on_run_day
from reportlib.outputs import COMPANY, ReportId
from reportlib.report import RunInfo
from reportlib.settings import Project
from reportlib.tracing import Paid, RunRecord, read_runs
from reportlib.week import Week

# A preview was made before its week was over, so it is not Monday's draft.
State = Literal["missing", "preview", "degraded", "draft", "approved"]


@dataclass(frozen=True)
class ReportStatus:
    id: ReportId
    state: State
    info: RunInfo
    runs: Sequence[RunRecord]  # oldest first

    @property
    def has_draft(self) -> bool:
        return self.state not in ("missing", "preview")

    @property
    def paid(self) -> Paid:
        return Paid.total(run.paid for run in self.runs)

    @property
    def unattended_runs(self) -> list[RunRecord]:
        """Only these say whether the system works: a notebook that is left open has not failed, and is not slow."""
        return [run for run in self.runs if not run.attended]

    @property
    def finished(self) -> list[datetime]:
        """When each run that made a draft ended."""
        return [run.ended for run in self.runs if run.ended and run.outcome in ("done", "degraded")]


def report_statuses(project: Project, week: Week) -> dict[str, ReportStatus]:
    """By scope id. The company's report is expected from the first week in which it was run."""
    runs = read_runs(project, week)
    statuses = {report_id.scope_id: _status(project, report_id, runs) for report_id in project.report_ids(week)}
    if project.company and not statuses[COMPANY].runs and not _had_company_report(project, week):
        del statuses[COMPANY]
    return statuses


def _had_company_report(project: Project, week: Week) -> bool:
    store = project.store
    return any(store.revision(ReportId(one, COMPANY)).exists for one in reversed(store.weeks()) if one <= week)


def company_needs_run(project: Project, week: Week, now: datetime) -> bool:
    """Whether the worker should make the company's report: each factory's has been tried, and at least one made."""
    if project.company is None:
        return False
    runs = read_runs(project, week)
    *factories, company = (_status(project, report_id, runs) for report_id in project.report_ids(week))
    tried = [f.has_draft or any(run.outcome == "failed" for run in f.unattended_runs) for f in factories]
    if not all(tried) or not any(f.has_draft for f in factories):
        return False
    return not is_settled(project, company, now)


def _status(project: Project, report_id: ReportId, weeks_runs: list[RunRecord]) -> ReportStatus:
    runs = [run for run in weeks_runs if run.factory_id in project.store.stored_ids(report_id.scope_id)]
    if (header := project.store.current(report_id).header()) is None:
        return ReportStatus(report_id, "missing", RunInfo(), runs)
    began = [run.started for run in runs if run.outcome in ("done", "degraded")]
    state: State = header.status
    if state == "draft" and began and max(began) < on_run_day(project.site, report_id.week, time(0)):
        state = "preview"
    elif state == "draft" and header.run.degraded:
        state = "degraded"
    return ReportStatus(report_id, state, header.run, runs)


def needs_run(project: Project, status: ReportStatus, now: datetime) -> bool:
    """Whether the worker should make this report. It does not touch what an analyst may be working on."""
    site, week = project.site, status.id.week
    if status.state == "approved":
        return False
    if not status.has_draft:
        return True
    from_older_data = bool(status.finished) and max(status.finished) < on_run_day(site, week, site.operations.start)
    return (status.state == "degraded" or from_older_data) and now < on_run_day(site, week, site.operations.retry_until)


def is_settled(project: Project, status: ReportStatus, now: datetime) -> bool:
    """Whether a queued job is no longer needed: a person made the report, or a worker did and then died."""
    if status.state != "draft" or needs_run(project, status, now):
        return status.state == "approved"
    notebook = project.store.current(status.id).file("ipynb")  # written last
    has_notebook = notebook.exists() or "ipynb" not in project.site.formats
    return has_notebook and all(run.outcome == "done" for run in status.unattended_runs[-1:])
