"""The real `reportlib worker`, with real kernels."""

import json
import re
import sqlite3
import sys
from contextlib import closing
from datetime import UTC, datetime, time

import nbformat
import psutil
import pytest

from reportlib.notebook.template import template_of
from reportlib.operations.status import overview
from reportlib.operations.timetable import on_run_day
from reportlib.outputs import ReportId
from reportlib.sample import write_project
from reportlib.settings import Site
from reportlib.tracing import read_runs
from tests.endpoint import Endpoint, refuse

WEEK = Site().last_finished_week()
FORMATS = {f"report.{kind}" for kind in ("json", "ipynb", "html", "pdf", "eml", "xlsx", "pptx")}
posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM")

# The site's own code, after the detect step. The first kernel to reach it for factory-1 stays there.
STALLS_ONCE = """
import os, pathlib, time
mark = pathlib.Path("stalled")
if factory == "factory-1" and not mark.exists():
    mark.write_text(str(os.getpid()))
    time.sleep(600)
"""


@pytest.fixture
def folder(tmp_path):
    write_project(tmp_path / "周报 100%", "zh", WEEK, seed=1, weeks=16, lines_per_factory=3, planted_weeks=1)
    return tmp_path / "周报 100%"


def stall_once(folder):
    """A template with the steps alone: drawing each one's result is slow, and is not what these tests are about."""
    notebook = nbformat.read(template_of(folder), 4)
    notebook.cells = [cell for cell in notebook.cells if cell.cell_type == "code" and "review" not in cell.source]
    for cell in notebook.cells:
        cell.source = re.sub(r"\nrun\.show.*", STALLS_ONCE if cell.id == "detect" else "", cell.source)
    (folder / "notebooks").mkdir(exist_ok=True)
    nbformat.write(notebook, folder / "notebooks/weekly_report.ipynb")


def stalled_kernel(folder):
    mark = folder / "stalled"
    return mark.exists() and mark.read_text() and psutil.Process(int(mark.read_text()))


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def outcomes(project, factory_id):
    return [run.outcome for run in read_runs(project, WEEK) if run.factory_id == factory_id]


def test_two_workers_on_postgresql_make_each_report_once_though_one_is_killed(
    folder, configure, start_worker, until, postgres_url
):
    project = configure(folder, {"queue_url": "${QUEUE_URL}", "parallel": 1, "takeover_seconds": 6})
    stall_once(folder)
    url = postgres_url.replace("postgres@", "postgres:db-secret@")
    workers = [start_worker(folder, QUEUE_URL=url) for _ in range(2)]
    kernel = until(lambda: stalled_kernel(folder))
    parents = {parent.pid for parent in kernel.parents()}
    victim, survivor = sorted(workers, key=lambda worker: worker.pid not in parents)
    until(lambda: "factory-2: done" in victim.said() + survivor.said())
    assert "Taking over" not in survivor.said()
    assert not [c for c in psutil.Process(survivor.pid).net_connections() if c.status == psutil.CONN_LISTEN]
    victim.kill()
    victim.wait()

    until(lambda: "factory-1: done" in survivor.said() and "company: done" in survivor.said())
    assert f"Taking over {WEEK}/factory-1/1" in survivor.said()
    assert outcomes(project, "factory-1") == ["unfinished", "done"]
    assert outcomes(project, "factory-2") == ["done"]
    resumed = [run for run in read_runs(project, WEEK) if run.factory_id == "factory-1"][-1]
    assert {"measure", "detect"} <= {step.name for step in resumed.steps if step.reused}
    for factory_id in project.scope_ids:
        assert {path.name for path in project.store.revision(ReportId(WEEK, factory_id)).folder.iterdir()} >= FORMATS
    assert (project.outputs / "index.html").exists()
    assert "db-secret" not in victim.said() + survivor.said()
    until(lambda: is_gone(kernel))


@posix
def test_a_stop_leaves_nothing_and_a_restart_goes_on_until_the_draft_is_whole(
    folder, configure, start_worker, until, tmp_path
):
    (folder / "parameters/factory-2.yaml").unlink()
    stall_once(folder)
    (scratch := tmp_path / "tmp").mkdir()
    with Endpoint(refuse(402)) as endpoint:
        project = configure(folder, {"retry_seconds": 0.1, "takeover_seconds": 30}, model=endpoint.settings)
        worker = start_worker(folder, TMPDIR=str(scratch))
        kernel = until(lambda: stalled_kernel(folder))
        until(lambda: f"Job {WEEK}/factory-1/1: running" in str(list(overview(project, datetime.now(UTC)))))
        worker.terminate()
        assert worker.wait(60) == 0
        until(lambda: is_gone(kernel))
        assert "Traceback" not in worker.said() and not list(scratch.iterdir())

        worker = start_worker(folder)
        until(lambda: "factory-1: done" in worker.said())
    assert outcomes(project, "factory-1") == ["unfinished", "degraded", "done"]
    assert (
        json.loads((project.store.revision(ReportId(WEEK, "factory-1")).folder / "report.json").read_bytes())["run"][
            "degraded"
        ]
        == []
    )


def test_a_missed_deadline_reaches_the_webhook_once_and_missed_mondays_are_caught_up(
    bare, configure, start_worker, until, webhook, cli
):
    project = configure(bare, {"retry_seconds": 0.5, "alerts": {"url": "${HOOK}", "kind": "wecom"}})
    (bare / ".env").write_text(f"HOOK={webhook.url}", encoding="utf-8")
    (bare / "notebooks").mkdir()
    (bare / "notebooks/weekly_report.ipynb").write_text("spoilt", encoding="utf-8")
    worker = start_worker(bare)
    until(lambda: "is ready" in worker.said())
    site = bare / "parameters/site.yaml"
    settings = site.read_bytes()
    site.write_bytes(b"[")  # the alert must not depend on settings that have just been spoilt too
    until(lambda: worker.said().count("gave up") == 2 and "Alert sent" in worker.said())
    site.write_bytes(settings)
    assert worker.said().count(f"{WEEK} east: failed") == 3
    assert cli("status", "--check", cwd=bare).returncode == 1
    worker.kill()
    worker.wait()

    # As if the machine had been off since the Monday that reported on three weeks before.
    with closing(sqlite3.connect(project.store.operations.root / "queue.sqlite")) as queue, queue:
        fired = on_run_day(project.site, WEEK - 3, time(0)).isoformat()
        queue.execute("update workflow_schedules set last_fired_at = ? where schedule_name = 'monday'", [fired])
    worker = start_worker(bare)
    until(lambda: all(f"{week} west: gave up" in worker.said() for week in (WEEK - 2, WEEK - 1, WEEK)))
    assert f"{WEEK - 3} west" not in worker.said()

    (body,) = webhook.bodies
    assert all(word in body["text"]["content"] for word in (str(WEEK), "一厂", "二厂", "not finished"))
    assert "hook-secret" not in worker.said()


def test_a_queue_that_cannot_be_reached_is_one_line_with_no_password(bare, configure, cli, postgres_url):
    configure(bare, {"queue_url": "${QUEUE_URL}"})
    result = cli("worker", cwd=bare, env={"QUEUE_URL": postgres_url.replace("postgres@", "nobody:db-secret@")})
    assert result.returncode == 1
    (line,) = result.stderr.splitlines()
    assert "queue_url" in line and "nobody" in line and "db-secret" not in line
