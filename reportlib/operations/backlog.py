"""Of the reports that have fallen due lately, which were made, and which still need someone."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from reportlib.operations.history import RECENT_WEEKS, WeekSummary
from reportlib.operations.report_status import ReportStatus, report_statuses
from reportlib.operations.timetable import latest_week_past, on_run_day
from reportlib.settings import Project


@dataclass(frozen=True)
class Backlog:
    due: list[ReportStatus]
    on_time: int  # had a draft at the deadline

    @property
    def missing(self) -> list[ReportStatus]:
        return [report for report in self.due if not report.has_draft]

    def in_state(self, state: str) -> list[ReportStatus]:
        return [report for report in self.due if report.state == state]


def backlog(project: Project, weeks: Sequence[WeekSummary], now: datetime) -> Backlog:
    """Counts from the project's first report, so a new site is not behind by the weeks before it began."""
    site = project.site
    last = latest_week_past(site, site.operations.deadline, now)
    first = min(weeks[0].week, last) if weeks else last
    known = {summary.week: summary.reports for summary in weeks}
    due = [
        report
        for week in (last - back for back in reversed(range(RECENT_WEEKS)))
        if week >= first
        for report in known.get(week) or report_statuses(project, week).values()
    ]
    on_time = sum(
        report.has_draft
        and any(end <= on_run_day(site, report.id.week, site.operations.deadline) for end in report.finished)
        for report in due
    )
    return Backlog(due, on_time)
