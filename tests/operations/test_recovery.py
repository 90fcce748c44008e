"""Real runs that are killed, or lose a source, and are then run again."""

import csv
import json
import shutil
import subprocess
import sys
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
import yaml

from reportlib.batch import Batch, run_batch
from reportlib.operations.traces import headline
from reportlib.outputs import ReportId
from reportlib.publishing import approve
from reportlib.run_options import RunOptions
from reportlib.sample import write_project
from reportlib.settings import open_project
from reportlib.tracing import Paid, read_runs
from reportlib.week import Week
from tests.endpoint import Endpoint, calls, diligent

WEEK = Week.parse("2026-W33")
RUN = ["run", "--week", str(WEEK), "--factory", "factory-1", "--format", "json"]
STEPS = ["read", "measure", "detect", "attribute", "draft"]

# The worst moment of a step: its work is done and paid for, and its checkpoint is written but not yet in place.
DIES_IN_STEP = """
import sys, psutil
from reportlib.cli import main

checkpoint = sys.argv.pop(1) + ".checkpoint"
sys.addaudithook(lambda event, args: event == "os.rename" and args[1].endswith(checkpoint) and psutil.Process().kill())
main()
"""


def searches_first(request):
    if "tools" in request and not any(message["role"] == "tool" for message in request["messages"]):
        return calls(("query_shift_log", {"keywords": "停机"}))
    return diligent(request)


@pytest.fixture(scope="module")
def endpoint():
    with Endpoint(then=searches_first) as endpoint:
        yield endpoint


@pytest.fixture(scope="module")
def untouched(tmp_path_factory, configure, endpoint):
    folder = tmp_path_factory.mktemp("recovery") / "site"
    write_project(folder, "zh", WEEK, seed=1, weeks=16, lines_per_factory=3, planted_weeks=1)
    configure(folder, model=endpoint.settings)
    return folder


@pytest.fixture
def folder(untouched, tmp_path):
    return shutil.copytree(untouched, tmp_path / "site")


@pytest.fixture(scope="module")
def undisturbed(untouched, tmp_path_factory, endpoint):
    """The report of a run that nothing happened to, and how many replies it took."""
    folder, before = shutil.copytree(untouched, tmp_path_factory.mktemp("whole") / "site"), len(endpoint.requests)
    run_again(folder)
    assert report_in(folder)["findings"] and report_in(folder)["run"]["attribution"] == "model"
    return report_in(folder), len(endpoint.requests) - before


def run_again(folder, **options):
    """What RUN does, without the seconds that a new process takes."""
    results = []
    run_batch(
        Batch(open_project(folder), [WEEK], ["factory-1"], RunOptions(formats=["json"], **options)),
        lambda *told: results.append(told[-1]),
    )
    if isinstance(results[0], Exception):
        raise results[0]
    return results[0]


def report_in(folder):
    return json.loads((folder / f"outputs/{WEEK}/factory-1/report.json").read_bytes())


def reused(run):
    return [step.name for step in run.steps if step.reused]


@pytest.mark.parametrize("step", STEPS)
def test_sigkill_in_a_step_and_then_the_same_report(step, folder, undisturbed, endpoint):
    expected, replies = undisturbed
    before = len(endpoint.requests)
    assert subprocess.run([sys.executable, "-c", DIES_IN_STEP, step, *RUN], cwd=folder).returncode != 0
    assert not list(folder.glob("outputs/*/*/report.json"))

    run_again(folder)
    assert report_in(folder) == expected
    assert not list(folder.glob("outputs/*/*/checkpoints/.*"))
    killed, resumed = read_runs(open_project(folder), WEEK)
    assert f": unfinished in {step} " in headline(open_project(folder), killed)
    assert reused(resumed) == STEPS[: STEPS.index(step)]
    assert len(endpoint.requests) - before == replies == Paid.total([killed.paid, resumed.paid]).turns


def test_sigkill_between_two_model_calls_pays_for_neither_twice(folder, undisturbed, endpoint, cli):
    def kills(request):
        run.kill()
        run.wait()
        return {}

    expected, replies = undisturbed
    endpoint.script = [searches_first, kills]
    before = len(endpoint.requests)
    run = subprocess.Popen([sys.executable, "-m", "reportlib", *RUN], cwd=folder)
    run.wait()
    shown = cli("trace", cwd=folder).stdout
    assert "unfinished in attribute" in shown and "execute_tool query_shift_log" in shown
    assert "DID NOT END" in shown and "Paid in attribute: 1 turn," in shown

    run_again(folder)
    assert report_in(folder) == expected
    assert len(endpoint.requests) - before == replies + 1  # the one that was never answered
    assert [run.paid.turns for run in read_runs(open_project(folder), WEEK)] == [1, replies - 1]


@pytest.fixture
def meter_platform(folder):
    """Serves the sample's meter readings, but only once `is_up` is set."""
    with (folder / "data/energy.csv").open(encoding="utf-8-sig") as file:
        readings = json.dumps(list(csv.DictReader(file))).encode()

    class Platform(BaseHTTPRequestHandler):
        def do_GET(self):
            server.is_up.wait()
            with suppress(OSError):  # the run has given up
                self.send_response(server.status)
                self.send_header("Content-Type", "application/json")
                self.end_headers()
                self.wfile.write(readings)

    with ThreadingHTTPServer(("127.0.0.1", 0), Platform) as server:
        server.is_up, server.status = threading.Event(), 200
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.is_up.set()
        server.shutdown()


@pytest.fixture
def give_the_meters(folder, meter_platform, configure):
    sources = yaml.safe_load((folder / "parameters/site.yaml").read_bytes())["sources"]

    def give(seconds):
        url = f"http://127.0.0.1:{meter_platform.server_port}/readings"
        energy = {"url": url, "timeout_seconds": seconds, "columns": sources["energy"]["columns"]}
        return configure(folder, sources=sources | {"energy": energy})

    return give


def test_a_meter_source_that_times_out_and_a_resumed_run(
    folder, undisturbed, meter_platform, give_the_meters, endpoint, cli
):
    expected, _ = undisturbed
    project = give_the_meters(0.5)
    assert cli(*RUN, cwd=folder).returncode == 3
    degraded = report_in(folder)
    assert degraded["run"]["degraded"] and degraded["metrics"]["energy_kwh"]["value"] is None
    assert degraded["metrics"]["oee"] == expected["metrics"]["oee"]

    meter_platform.is_up.set()
    give_the_meters(60)
    run_again(folder)
    resumed = report_in(folder)
    assert resumed["run"]["degraded"] == []
    assert all(resumed[part] == expected[part] for part in ("metrics", "anomalies", "findings", "draft"))

    before = len(endpoint.requests)
    run_again(folder)
    assert len(endpoint.requests) == before
    runs = read_runs(project, WEEK)
    assert [run.outcome for run in runs] == ["degraded", "done", "done"]
    assert reused(runs[-1]) == STEPS[1:]


def test_a_source_that_goes_down_takes_nothing_out_of_a_whole_report(folder, meter_platform, give_the_meters, endpoint):
    meter_platform.is_up.set()
    project = give_the_meters(60)
    whole, before = run_again(folder), len(endpoint.requests)

    meter_platform.status = 403
    for _ in range(2):
        kept = run_again(folder)
        (notice,) = kept.run.degraded
        assert "沿用" in notice and kept.model_copy(update={"run": whole.run}) == whole
    assert len(endpoint.requests) == before

    meter_platform.status = 200
    assert run_again(folder) == whole
    approve(project, ReportId(WEEK, "factory-1"), "analyst")
    meter_platform.status = 403
    assert run_again(folder).run.degraded and len(project.store.revisions(ReportId(WEEK, "factory-1"))) == 1
    assert run_again(folder, fresh=True).metrics["energy_kwh"].value is None
