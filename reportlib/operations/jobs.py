"""The worker's DBOS workflows. Their arguments are stored in the queue, so they hold no path and no secret."""

import logging
from datetime import UTC, datetime, timedelta

from dbos import DBOS, SetEnqueueOptions, SetWorkflowID, WorkflowStatus

from reportlib import publishing, tracing
from reportlib.batch import run_report
from reportlib.errors import InputError, RunError
from reportlib.operations.alerts import current_alerts, send_new
from reportlib.operations.report_status import company_needs_run, is_settled, needs_run, report_statuses
from reportlib.operations.timetable import wait_before_retry
from reportlib.outputs import COMPANY, ReportId
from reportlib.run_options import RunOptions
from reportlib.settings import Project, open_project
from reportlib.week import Week

QUEUE = "reports"
WATCH_MINUTES = 5
UNFINISHED = ["ENQUEUED", "DELAYED", "PENDING"]

log = logging.getLogger("reportlib.worker")
_last_good: Project  # DBOS calls a workflow with only its stored arguments, so the project is kept here


def declare(project: Project) -> None:
    """Declare the queue and the schedules, once DBOS is launched."""
    settings, zone = project.site.operations, project.site.timezone.key
    DBOS.register_queue(QUEUE, worker_concurrency=settings.parallel, on_conflict="always_update")
    DBOS.apply_schedules(
        [
            {
                "schedule_name": "monday",
                "workflow_fn": monday,
                "schedule": f"{settings.start.minute} {settings.start.hour} * * {project.site.week_start[:3]}",
                "cron_timezone": zone,
                "automatic_backfill": True,
            },
            {
                "schedule_name": "watch",
                "workflow_fn": watch,
                "schedule": f"{settings.deadline.minute % WATCH_MINUTES}-59/{WATCH_MINUTES} * * * *",
                "cron_timezone": zone,
            },
        ]
    )


def set_project(project: Project) -> None:
    global _last_good
    _last_good = project


def last_good() -> Project:
    return _last_good


def current_project() -> Project:
    """Settings as they are now, or else the last valid ones, so that a mistake in them can still raise an alert."""
    try:
        set_project(open_project(_last_good.root))
    except (InputError, OSError) as error:
        log.error("%s", error)
    return _last_good


@DBOS.workflow()
def monday(at: datetime, _: None) -> None:
    queue_week(_week_before(at))


def queue_week(week: str) -> None:
    for factory_id in _wanted(week):
        jobs = DBOS.list_workflows(workflow_id_prefix=f"{week}/{factory_id}/", load_input=False, load_output=False)
        if not any(job.status in UNFINISHED for job in jobs):
            _enqueue(week, factory_id, number=len(jobs) + 1, tries=1)


def _enqueue(week: str, factory_id: str, number: int, tries: int, wait: float | None = None) -> None:
    # Workers that race here choose the same id, and DBOS keeps one job for an id.
    with SetWorkflowID(f"{week}/{factory_id}/{number}"), SetEnqueueOptions(delay_seconds=wait):
        DBOS.enqueue_workflow(QUEUE, make_report, week, factory_id, number, tries)


@DBOS.workflow()
def make_report(week: str, factory_id: str, number: int, tries: int) -> None:
    """One try. The next is a delayed job of its own, so that waiting for it holds up no other factory."""
    if _try(week, factory_id) or (wait := _wait(week, factory_id, tries)) is None:
        _alert()
    else:
        _enqueue(week, factory_id, number + 1, tries + 1, wait)


@DBOS.workflow()
def watch(at: datetime, _: None) -> None:
    _alert()
    _tidy(at)


def open_jobs() -> list[WorkflowStatus]:
    return DBOS.list_workflows(status=UNFINISHED, load_input=False, load_output=False)


@DBOS.step()
def _week_before(at: datetime) -> str:
    return str(current_project().site.last_finished_week(at))


@DBOS.step(retries_allowed=True, interval_seconds=10, max_attempts=10)  # a shared folder may be unavailable for a while
def _wanted(week: str) -> list[str]:
    project, now = current_project(), datetime.now(UTC)
    statuses = report_statuses(project, Week.parse(week))
    factories = [key for key in project.factories if needs_run(project, statuses[key], now)]
    # Otherwise the company's report is made by the job that ends last.
    return factories or ([COMPANY] if company_needs_run(project, Week.parse(week), now) else [])


@DBOS.step()
def _try(week: str, factory_id: str) -> bool:
    """Try to make the report, and then the company's if it is due. True if no further try is needed."""
    is_made = _make(week, factory_id)
    return _make(week, COMPANY) and is_made if _last_good.company and factory_id != COMPANY else is_made


def _is_needed(project: Project, week: Week, scope_id: str) -> bool:
    if project.is_company(scope_id):
        return company_needs_run(project, week, datetime.now(UTC))
    status = report_statuses(project, week).get(scope_id)
    if status is None or is_settled(project, status, datetime.now(UTC)):
        log.info("%s %s: made, approved or removed in the meantime, so left alone", week, scope_id)
        return False
    return True


def _make(week: str, factory_id: str) -> bool:
    try:
        project = open_project(_last_good.root)
        if not _is_needed(project, Week.parse(week), factory_id):
            return True
        log.info("%s %s: started", week, factory_id)
        options = RunOptions(formats=project.site.formats, scheduled=True)
        report = run_report(project, ReportId(Week.parse(week), factory_id), options)
        publishing.refresh(project, Week.parse(week))
    except Exception as error:
        understood = isinstance(error, InputError | RunError | OSError)
        log.error("%s %s: failed. %s", week, factory_id, error, exc_info=not understood)
        return False
    if report.run.degraded:
        log.warning("%s %s: degraded. %s", week, factory_id, " ".join(report.run.degraded))
        return False
    log.info("%s %s: done", week, factory_id)
    return True


@DBOS.step()
def _wait(week: str, factory_id: str, tries: int) -> float | None:
    wait = wait_before_retry(_last_good.site, Week.parse(week), tries, datetime.now(UTC))
    if wait is None:
        log.error("%s %s: gave up. Fix it, then: reportlib run --week %s", week, factory_id, week)
    else:
        log.info("%s %s: will try again in %.0f s", week, factory_id, wait)
    return wait


@DBOS.step()
def _alert() -> None:
    project = current_project()
    try:
        for alert in send_new(project, current_alerts(project, datetime.now(UTC))):
            log.warning("Alert sent: %s", alert.text("en"))
    except (InputError, RunError, OSError) as error:
        log.error("%s", error)  # the next watch tries again


@DBOS.step()
def _tidy(now: datetime) -> None:
    tracing.prune(_last_good)
    yesterday = (now - timedelta(days=1)).isoformat()
    old = DBOS.list_workflows(schedule_name="watch", end_time=yesterday, load_input=False, load_output=False)
    if old:
        DBOS.delete_workflows([job.workflow_id for job in old])
