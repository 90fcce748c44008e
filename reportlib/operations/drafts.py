"""Where one factory's report for one week stands, judged by its files and the ledger."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, time
from typing import Literal

from pydantic import BaseModel, ValidationError

from reportlib.operations.timetable import monday_at
from reportlib.report import RunInfo
from reportlib.settings import Project
from reportlib.tracing import Paid, RunRecord, read_runs
from reportlib.week import Week

# A preview was made before its week was over, so it is not Monday's draft.
State = Literal["missing", "preview", "degraded", "draft", "approved"]


class _Heading(BaseModel):
    """The little of report.json that matters here."""

    status: Literal["draft", "approved"]
    run: RunInfo


@dataclass(frozen=True)
class Standing:
    week: Week
    factory_id: str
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
    def finished(self) -> list[datetime]:
        """When each run that made a draft ended."""
        return [run.ended for run in self.runs if run.ended and run.outcome in ("done", "degraded")]


def standings(project: Project, week: Week) -> dict[str, Standing]:
    runs = read_runs(project, week)
    return {key: _standing(project, week, key, [r for r in runs if r.factory_id == key]) for key in project.factories}


def _standing(project: Project, week: Week, factory_id: str, runs: list[RunRecord]) -> Standing:
    try:
        heading = _Heading.model_validate_json((project.revisions(week, factory_id)[-1] / "report.json").read_bytes())
    except (IndexError, ValidationError):
        return Standing(week, factory_id, "missing", RunInfo(), runs)
    began = [run.started for run in runs if run.outcome in ("done", "degraded")]
    state: State = heading.status
    if state == "draft" and began and max(began) < monday_at(project.site, week, time(0)):
        state = "preview"
    elif state == "draft" and heading.run.degraded:
        state = "degraded"
    return Standing(week, factory_id, state, heading.run, runs)


def needs_run(project: Project, standing: Standing, now: datetime) -> bool:
    """Whether the worker should make this report. It leaves alone what an analyst may be working on."""
    site, week = project.site, standing.week
    if standing.state == "approved":
        return False
    if not standing.has_draft:
        return True
    from_older_data = bool(standing.finished) and max(standing.finished) < monday_at(site, week, site.operations.start)
    return (standing.state == "degraded" or from_older_data) and now < monday_at(
        site, week, site.operations.retry_until
    )


def is_settled(project: Project, standing: Standing, now: datetime) -> bool:
    """Whether a queued try has been overtaken, by a person or by a worker that died only after finishing."""
    if standing.state != "draft" or needs_run(project, standing, now):
        return standing.state == "approved"
    notebook = project.revisions(standing.week, standing.factory_id)[-1] / "report.ipynb"  # written last
    return notebook.exists() and all(run.outcome == "done" for run in standing.runs[-1:])
