"""The worker process: it launches DBOS, keeps its heartbeat, takes over from dead workers, and stops cleanly."""

import logging
import threading
from datetime import UTC, datetime
from logging.handlers import RotatingFileHandler
from typing import NoReturn

from dbos import DBOS
from sqlalchemy import URL

from reportlib.errors import InputError, RunError
from reportlib.notebook import exit_now
from reportlib.operations import jobs
from reportlib.operations.heartbeats import Heartbeat, HeartbeatMonitor, worker_name, write_heartbeat
from reportlib.operations.jobs import log
from reportlib.operations.timetable import latest_week_past, on_run_day
from reportlib.settings import Project
from reportlib.tracing import redact

# DBOS resumes only jobs of its own version. Change this only if the steps of a workflow in jobs.py change.
WORKFLOWS_VERSION = "1"
GRACE_SECONDS = 10
BEATS_BEFORE_TAKEOVER = 6
_SQLITE_REMEDY = "If the disk has room, delete outputs/_operations/queue.sqlite, which holds no report"
_STATES = {"ENQUEUED": "waiting", "DELAYED": "waiting to retry", "PENDING": "running"}


def work(project: Project, stop: threading.Event) -> NoReturn:
    if stop.is_set():
        exit_now(0)
    jobs.set_project(project)
    with worker_name(project) as name:
        _set_up_logging(project, name)
        _launch(project, name)
        _catch_up(project, name)
        threading.Thread(target=_send_heartbeats, args=(project, name, stop), daemon=True).start()
        while not stop.wait(1):  # on Windows, Ctrl+C does not interrupt a wait without a time-out
            pass
        _stop(project, name)


def _set_up_logging(project: Project, name: str) -> None:
    class Redacting(logging.Formatter):
        def format(self, record: logging.LogRecord) -> str:
            at = datetime.fromtimestamp(record.created, project.site.timezone)
            return f"{at:%Y-%m-%d %H:%M:%S} {record.levelname} {redact(jobs.last_good(), super().format(record))}"

    path = project.store.operations.worker_log(name)
    file = RotatingFileHandler(path, maxBytes=2**20, backupCount=5, encoding="utf-8")
    handlers: list[logging.Handler] = [logging.StreamHandler(), file]
    for handler in handlers:
        handler.setFormatter(Redacting())
    logging.basicConfig(level=logging.WARNING, handlers=handlers, force=True)
    logging.getLogger("dbos").handlers = [logging.NullHandler()]  # or DBOS adds its own, which does not redact
    logging.getLogger("dbos").propagate = True
    log.setLevel(logging.INFO)


def _queue_url(project: Project) -> str:
    given = project.site.operations.queue_url
    if given is None:
        return URL.create("sqlite", database=str(project.store.operations.queue)).render_as_string()
    url = project.expand(given)
    if not url.startswith("postgres"):
        raise InputError("site.yaml: operations.queue_url must be a postgresql:// URL. Leave it out to use SQLite.")
    return url


def _launch(project: Project, name: str) -> None:
    url = _queue_url(project)
    try:
        DBOS(
            config={
                "name": "reportlib",
                "system_database_url": url,
                "executor_id": name,
                "application_version": WORKFLOWS_VERSION,
                "log_level": "CRITICAL",  # a failure to launch is said once, below
            }
        )
        DBOS.launch()
    except Exception as error:
        DBOS.destroy()
        reason = redact(project, str(getattr(error, "orig", error)).splitlines()[0])
        remedy = "Check operations.queue_url" if project.site.operations.queue_url else _SQLITE_REMEDY
        raise RunError(f"The queue's database cannot be used: {reason}. {remedy}.") from None
    logging.getLogger("dbos").setLevel(logging.WARNING)
    jobs.declare(project)


def _catch_up(project: Project, name: str) -> None:
    """DBOS catches up on missed Mondays only after it has run once, so a first start queues the last week here."""
    site = project.site
    week = latest_week_past(site, site.operations.start, datetime.now(UTC))
    jobs.queue_week(str(week))
    next_run = on_run_day(site, week + 1, site.operations.start)
    log.info("Worker %s is ready. Next run: %s (%s)", name, f"{next_run:%A %Y-%m-%d %H:%M}", site.timezone.key)
    if site.operations.alerts is None:
        log.warning("Nobody will be told of a missed deadline: site.yaml has no operations.alerts")


def _send_heartbeats(project: Project, name: str, stop: threading.Event) -> None:
    monitor = HeartbeatMonitor(project)
    while not stop.is_set():
        try:
            open_jobs = jobs.open_jobs()
            queue = {job.workflow_id: _STATES[job.status] for job in open_jobs if job.queue_name == jobs.QUEUE}
            write_heartbeat(project, Heartbeat(worker=name, at=datetime.now(UTC), queue=queue))
            busy = {job.executor_id for job in open_jobs if job.status == "PENDING" and job.executor_id}
            for dead in monitor.dead_among(busy - {name}):
                for job in DBOS.recover_workflows([dead]):
                    log.warning("Taking over %s from %s, which has no heartbeat", job.workflow_id, dead)
        except Exception as error:
            log.error("No heartbeat: %s", error)
        stop.wait(project.site.operations.takeover_seconds / BEATS_BEFORE_TAKEOVER)


def _stop(project: Project, name: str) -> NoReturn:
    log.info("Stopping. A report that is not done within %d s goes on from its checkpoint later", GRACE_SECONDS)
    try:
        DBOS.destroy(workflow_completion_timeout_sec=GRACE_SECONDS)
        write_heartbeat(project, Heartbeat(worker=name, at=datetime.now(UTC), stopped=True))
    except Exception as error:  # the kernels must be ended, whatever has happened to the database or the folder
        log.error("%s", error)
    log.info("Stopped")
    exit_now(0)
