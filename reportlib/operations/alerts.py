"""The conditions that raise an alert. An alert holds names, times and counts, and nothing from a report."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from statistics import median
from typing import Literal

from reportlib.errors import InputError
from reportlib.evaluation.records import read_baseline
from reportlib.i18n import Language, catalog
from reportlib.operations.history import WeekSummary, history, latest_drafted, tool_leading_twice
from reportlib.operations.report_status import report_statuses
from reportlib.operations.reviews import differences
from reportlib.operations.timetable import on_run_day
from reportlib.settings import Project
from reportlib.storage import Document, read_json, write_whole

DRIFT_FACTOR = 2
DRIFT_HISTORY_WEEKS = 3
ALERTS_PER_MESSAGE = 8  # about what fits in WeCom's limit

say = catalog(__file__)


@dataclass(frozen=True)
class Alert:
    kind: str
    subject: str  # what makes it the same alert the next time that it is seen
    values: dict[str, object]

    @property
    def key(self) -> str:
        return f"{self.kind}/{self.subject}"

    def text(self, language: Language) -> str:
        return say(language, self.kind, **self.values)


class _Sent(Document):
    format_version: Literal[1] = 1
    keys: tuple[str, ...] = ()


def current_alerts(project: Project, now: datetime, weeks: Sequence[WeekSummary] | None = None) -> list[Alert]:
    weeks = history(project) if weeks is None else weeks
    alerts = list(_deadline(project, now))
    if latest := latest_drafted(weeks):
        alerts += _baseline(project, latest)
    if latest and latest.model_reports:
        with_model = [week for week in weeks if week.model_reports]
        alerts += [*_tool(with_model), *_drift(with_model)]
    return alerts


def _deadline(project: Project, now: datetime) -> Iterator[Alert]:
    site, settings = project.site, project.site.operations
    week = site.last_finished_week(now)
    if now < on_run_day(site, week, settings.deadline):
        return
    statuses = report_statuses(project, week)
    lacks_a_factory = not all(statuses[key].has_draft for key in project.factories)
    for factory_id, status in statuses.items():
        if project.is_company(factory_id) and lacks_a_factory:
            continue  # the factory's alert is the one to act on
        if not status.has_draft or status.state == "degraded":
            values: dict[str, object] = {
                "factory": f"{project.name_of(factory_id)} ({factory_id})",
                "week": week,
                "deadline": f"{on_run_day(site, week, settings.deadline):%m-%d %H:%M}",
                "needed": f"{settings.retry_until:%H:%M}",
            }
            yield Alert("degraded" if status.has_draft else "late", f"{week}/{factory_id}", values)


def _baseline(project: Project, week: WeekSummary) -> Iterator[Alert]:
    with suppress(InputError):  # `status` names a damaged baseline; it must not hold back the other alerts
        baseline = read_baseline(project)
        for kind, found, known in differences(week, baseline) if baseline else ():
            yield Alert(kind, found, {"week": week.week, "found": found, "known": known})


def _tool(weeks: Sequence[WeekSummary]) -> Iterator[Alert]:
    if tool := tool_leading_twice(weeks):
        before, count = (week.tool_errors[tool] for week in weeks[-2:])
        yield Alert("tool", tool, {"tool": tool, "before": before, "count": count})


def _drift(weeks: Sequence[WeekSummary]) -> Iterator[Alert]:
    """A busy week costs more than a quiet one, so drift is twice the usual figure and more than any before it."""
    series = {"cost": [w.cost_per_report for w in weeks], "turns": [w.turns_per_report for w in weeks]}
    for kind, (*before, value) in series.items():
        earlier = [figure for figure in before if figure]
        if value and len(earlier) >= DRIFT_HISTORY_WEEKS and value > max(DRIFT_FACTOR * median(earlier), *earlier):
            yield Alert(kind, "drift", {"week": weeks[-1].week, "value": value, "usual": median(earlier)})


def send_new(project: Project, alerts: Sequence[Alert]) -> list[Alert]:
    """Send those not sent yet, and return them. One that clears is forgotten, and fires again if it comes back."""
    if project.site.operations.alerts is None:
        return []
    from filelock import FileLock

    path = project.store.operations.sent_alerts
    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_suffix(".lock"), timeout=60):
        before = read_json(path, _Sent) or _Sent()
        sent = [alert.key for alert in alerts if alert.key in before.keys]
        new = [alert for alert in alerts if alert.key not in sent]
        for start in range(0, len(new), ALERTS_PER_MESSAGE):
            batch = new[start : start + ALERTS_PER_MESSAGE]
            language = project.site.language
            announce(project, [*(alert.text(language) for alert in batch), say(language, "next_step")], batch)
            sent += [alert.key for alert in batch]
            write_whole(path, _Sent(keys=tuple(sent)).model_dump_json())
        if not new and set(sent) != set(before.keys):
            write_whole(path, _Sent(keys=tuple(sent)).model_dump_json())
    return new


def announce(project: Project, lines: Sequence[str], alerts: Sequence[Alert] = ()) -> None:
    from reportlib.operations.webhook import post

    heading = say(project.site.language, "heading", project=project.root.name)
    post(project, "\n".join([heading, *lines]), [alert.key for alert in alerts])
