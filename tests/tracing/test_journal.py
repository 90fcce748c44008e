import os
import socket
import subprocess
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import pytest
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from reportlib import tracing
from reportlib.errors import InputError, RunError
from reportlib.outputs import ReportId
from reportlib.report import ModelUse, RunInfo
from reportlib.settings import open_project
from reportlib.week import Week

WEEK = Week.parse("2026-W33")
REPORT = SimpleNamespace(run=RunInfo())
ONE_RUN = """
from types import SimpleNamespace
from reportlib import tracing
from reportlib.report import RunInfo
from reportlib.settings import open_project
from reportlib.week import Week

from reportlib.outputs import ReportId
journal = tracing.Journal(open_project(), ReportId(Week.parse("2026-W33"), "east"))
with journal.step("attribute"), tracing.span("chat flash"):
    tracing.paid(input_tokens=10, cached_tokens=0, output_tokens=1, cost=0.25)
journal.finish(SimpleNamespace(run=RunInfo()))
"""


def new_project(folder, site="language: en"):
    (folder / "parameters").mkdir(parents=True)
    (folder / "parameters/site.yaml").write_text(site, encoding="utf-8")
    (folder / "parameters/east.yaml").write_text("factory: 一厂", encoding="utf-8")
    return open_project(folder)


@pytest.fixture
def project(tmp_path):
    return new_project(tmp_path / "周报 site")


def start_run(project, **env):
    return subprocess.Popen([sys.executable, "-c", ONE_RUN], cwd=project.root, env=os.environ | env)


def tree(project, run):
    return [line.split("  (")[0] for line in tracing.outline(tracing.read_trace(project, WEEK, run.trace_id))]


def pay(cost):
    tracing.paid(input_tokens=1000, cached_tokens=600, output_tokens=50, cost=cost)


def test_one_tree_across_the_kernel_boundary(project):
    with tracing.kernel_span(project, ReportId(WEEK, "east")) as env:
        assert start_run(project, **env).wait() == 0
    (run,) = tracing.read_runs(project, WEEK)
    assert tree(project, run) == ["notebook", "  invoke_agent weekly_report", "    step attribute", "      chat flash"]
    spans = tracing.read_trace(project, WEEK, run.trace_id)
    assert {span.attributes["gen_ai.conversation.id"] for span in spans} == {"2026-W33/east"}


def test_only_real_replies_are_paid_for(project):
    journal = tracing.Journal(project, ReportId(WEEK, "east"))
    with journal.step("attribute") as step:
        step.reused, step.use = True, ModelUse(turns=9, cost=9)
    with journal.step("draft"):
        pay(0.5)
        pay(0.25)
    pay(100)  # outside any step, as for a card
    journal.finish(REPORT)
    (run,) = tracing.read_runs(project, WEEK)
    assert (run.outcome, run.paid.turns, run.paid.cost, run.paid.cache_hit_ratio) == ("done", 2, 0.75, 0.6)
    assert [step.paid.turns for step in run.steps] == [0, 2]


def test_discarded_steps_are_not_a_run_unless_they_cost_something(project):
    journal = tracing.Journal(project, ReportId(WEEK, "east"))
    with journal.step("read"):
        pass
    journal.discard()
    with journal.step("attribute"):
        pay(0.5)
    journal.discard()
    assert [run.paid.cost for run in tracing.read_runs(project, WEEK)] == [0.5]


def test_an_unknown_price_is_not_zero(project):
    with tracing.Journal(project, ReportId(WEEK, "east")).step("draft"):
        pay(0.5)
        pay(None)
    assert tracing.read_runs(project, WEEK)[0].paid.cost is None


def test_a_failed_run_keeps_what_it_paid_and_the_next_cell_begins_another(project):
    journal = tracing.Journal(project, ReportId(WEEK, "east"))
    with pytest.raises(InputError), journal.step("attribute"):
        pay(0.5)
        raise InputError("Fix row 7.")
    with journal.step("attribute"):
        pass
    journal.finish(REPORT)
    failed, done = tracing.read_runs(project, WEEK)
    assert (failed.outcome, failed.problems, failed.paid.cost) == ("failed", ("Fix row 7.",), 0.5)
    assert (done.outcome, done.paid.cost) == ("done", 0)


def test_a_kernel_that_dies_before_its_first_step_is_in_the_ledger(project):
    with pytest.raises(RunError), tracing.kernel_span(project, ReportId(WEEK, "east")):
        raise RunError("The kernel died.")
    assert [(run.outcome, run.problems) for run in tracing.read_runs(project, WEEK)] == [
        ("failed", ("The kernel died.",))
    ]


@pytest.mark.parametrize(
    "error",
    [
        ValueError("三号线换模 sk-0123456789"),
        RunError("sk-0123456789 was refused by postgresql://me:hunter@2@db/x and http://mes/api?token=hunter"),
    ],
)
def test_no_secret_or_note_is_kept(tmp_path, error):
    project = new_project(tmp_path, "model: {}")
    (tmp_path / ".env").write_text("DEEPSEEK_API_KEY=sk-0123456789", encoding="utf-8")
    with (
        pytest.raises(type(error)),
        tracing.Journal(project, ReportId(WEEK, "east")).step("read"),
        tracing.span("chat flash"),
    ):
        raise error
    kept = "".join(path.read_text(encoding="utf-8") for path in project.store.operations.root.rglob("*.json*"))
    assert type(error).__name__ in kept
    assert not any(secret in kept for secret in ("换模", "sk-0123456789", "hunter"))


def test_two_projects_in_one_process_stay_apart(project, tmp_path):
    other = new_project(tmp_path / "other")
    with tracing.Journal(project, ReportId(WEEK, "east")).step("read"):
        with tracing.Journal(other, ReportId(WEEK, "east")).step("draft"), tracing.span("chat flash"):
            pay(1)
        with tracing.span("execute_tool search"):
            pass
    (mine,), (theirs,) = tracing.read_runs(project, WEEK), tracing.read_runs(other, WEEK)
    assert tree(project, mine) == ["invoke_agent weekly_report", "  step read", "    execute_tool search"]
    assert tree(other, theirs) == ["invoke_agent weekly_report", "  step draft", "    chat flash"]
    assert (mine.paid.cost, theirs.paid.cost) == (0, 1)


def test_processes_that_write_at_once_lose_nothing(project):
    assert [process.wait() for process in [start_run(project) for _ in range(3)]] == [0, 0, 0]
    assert tracing.Paid.total(run.paid for run in tracing.read_runs(project, WEEK)).cost == 0.75


def test_a_ledger_that_cannot_be_written_fails_no_run(project):
    project.outputs.mkdir()
    project.store.operations.root.write_bytes(b"")
    assert start_run(project).wait() == 0


def test_spans_reach_a_collector(project):
    names = []

    class Collector(BaseHTTPRequestHandler):
        def do_POST(self):
            request = ExportTraceServiceRequest.FromString(self.rfile.read(int(self.headers["Content-Length"])))
            names.extend(s.name for r in request.resource_spans for scope in r.scope_spans for s in scope.spans)
            self.send_response(200)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Collector) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        start_run(project, OTEL_EXPORTER_OTLP_ENDPOINT=f"http://127.0.0.1:{server.server_port}").wait()
        server.shutdown()
    assert sorted(names) == ["chat flash", "invoke_agent weekly_report", "step attribute"]


def test_a_collector_that_never_answers_holds_up_no_run(project):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        endpoint = f"http://127.0.0.1:{silent.getsockname()[1]}"
        process = start_run(project, OTEL_EXPORTER_OTLP_ENDPOINT=endpoint, OTEL_EXPORTER_OTLP_TIMEOUT="600")
        assert process.wait(60) == 0
    assert tracing.read_runs(project, WEEK)[0].outcome == "done"


def test_retention_takes_exchanges_first_and_never_reports_edits_or_the_ledger(project):
    ages = {
        "_operations/exchanges/2026-W20/east/old.json": 31,
        "_operations/traces/2025-W01/old.jsonl": 401,
        "_operations/exchanges/2026-W33/east/new.json": 29,
        "_operations/traces/2026-W20/new.jsonl": 31,
        "_operations/ledger/2020-W01/east.1.json": 3000,
        "2020-W01/east/report.json": 3000,
        "2020-W01/east/edits.yaml": 3000,
    }
    for name, days in ages.items():
        path = project.outputs / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
        os.utime(path, (time.time() - days * 86400,) * 2)
    assert start_run(project).wait() == 0
    assert [name for name in ages if not (project.outputs / name).exists()] == list(ages)[:2]
