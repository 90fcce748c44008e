"""What is tried in a notebook does not last, and does not pass unnoticed."""

import subprocess
import sys
from dataclasses import replace

import nbformat
import pytest

import reportlib
from reportlib.batch import run_report
from reportlib.edits.extent import Extent, edit_extent
from reportlib.errors import InputError
from reportlib.notebook.template import WEEKLY, has_own_code
from reportlib.operations.history import history
from reportlib.outputs import ReportId
from reportlib.publishing import approve
from reportlib.run_options import RunOptions
from reportlib.tracing import read_runs
from tests.plant import WEEK, daily, write_plant

REPORT = ReportId(WEEK, "works")
ROWS = daily("date,line,produced_qty,good_qty", "A,100,90", weeks=2)
TRIED = """
factory, week, scheduled = "", "2026-W32", False
recipients, targets = ["me@example.com"], {"produced_qty": 1}
"""
SECTION = 'review.add_section("Daily", text=f"From {run.week.first_day}", table=run.query("produced_qty", by="day"))'
LEFT_IN = 'review.reword(focus="Tried once"); review.add_action("Tried once")'


@pytest.fixture
def project(tmp_path):
    return write_plant(tmp_path, {"production": ROWS})


@pytest.fixture
def attended(monkeypatch):
    for module in ("starting", "steps"):
        monkeypatch.setattr(f"reportlib.analysis.{module}.is_attended", lambda: True)


def change_template(project, more="", **sources):
    notebook = nbformat.read(WEEKLY, 4)
    for cell in notebook.cells:
        cell.source = sources.get(cell.id, cell.source)
    notebook.cells.append(nbformat.v4.new_code_cell(more))
    (project.root / "notebooks").mkdir(exist_ok=True)
    nbformat.write(notebook, project.root / "notebooks" / WEEKLY.name)


def test_values_saved_in_the_parameters_cell_reach_neither_the_run_nor_the_cron_line(project):
    change_template(project, parameters=TRIED)
    assert not has_own_code(project.root)
    run_report(project, REPORT, RunOptions(formats=["ipynb"]))
    (project.root / "parameters/works.yaml").write_text("factory: Works")
    cron = [sys.executable, "-m", "papermill", f"notebooks/{WEEKLY.name}", "out.ipynb", "-f", "parameters/works.yaml"]
    subprocess.run(cron, cwd=project.root, check=True, capture_output=True)
    reports = [project.store.latest(key) for key in project.store.reports("works")]
    assert [report.week for report in reports] == [str(WEEK), str(project.site.last_finished_week())]
    assert not any(report.recipients or report.metrics["produced_qty"].target for report in reports)


def test_a_step_changed_in_the_template_shows_in_the_report_and_the_terminal(project, cli):
    change_template(project, detect="detection = run.detect(snapshot).model_copy(update={'remarks': ()})")
    done = cli("run", "--week", WEEK, "--format", "ipynb,html", cwd=project.root)
    page = project.store.current(REPORT).file("html").read_text("utf-8")
    assert all("“detect” was changed in the notebook" in text for text in (done.stderr, page))


@pytest.mark.parametrize("only_for_measure", [False, True])
def test_a_row_dropped_in_an_open_notebook_is_a_trial(project, attended, capsys, caplog, only_for_measure):
    run = reportlib.start("works", str(WEEK), project=project.root)
    run.options = run.options.model_copy(update={"formats": ()})
    whole = run.read()
    fewer = replace(whole, tables={"production": whole.tables["production"][:-1]})
    rest = whole if only_for_measure else fewer
    detection = run.detect(rest)
    report = run.publish(run.draft(rest, run.measure(fewer), detection, run.attribute(rest, detection)), rest)
    assert [change.text[-26:] for change in report.run.by_hand] == ["Production data: 14 → 13)."]
    assert "To make it last" in capsys.readouterr().err and read_runs(project, WEEK)[0].attended
    with pytest.raises(InputError, match="changed in an open notebook"):
        approve(project, REPORT, "Ann")
    assert not run_report(project, REPORT, RunOptions(formats=[])).run.by_hand and "undid" in caplog.text


def test_recipients_tried_in_an_open_notebook_cannot_be_approved(project, attended):
    run = reportlib.start("works", str(WEEK), recipients=["me@example.com"], project=project.root)
    run.publish(run.generate(), run.read())
    with pytest.raises(InputError, match="changed in an open notebook"):
        approve(project, REPORT, "Ann")


def test_a_section_of_the_template_follows_the_data_and_no_call_there_is_an_edit(project, cli):
    def last_row(report):
        return report.sections[0].table.rows[-1]

    options = RunOptions(formats=["ipynb"])
    change_template(project, f"{SECTION}\n{LEFT_IN}")
    assert last_row(run_report(project, REPORT, options)) == ("2026-08-16", 100)
    done = cli("run", "--week", WEEK, "--format", "html", cwd=project.root)
    assert "weekly_report.ipynb is not run" in done.stderr and project.store.latest(REPORT).sections

    write_plant(project.root, {"production": ROWS + "2026-08-16,A,5,5"})
    report = run_report(project, REPORT, options)
    assert last_row(report) == ("2026-08-16", 105) and not report.stale_edits
    assert not history(project)[-1].edits and edit_extent(project.store, REPORT) == Extent()

    review = reportlib.start("works", str(WEEK), project=project.root).review()
    review.leave_out_row("production", {"date": "2026-08-16", "produced_qty": 5}, "a test entry")
    assert last_row(review.report) == ("2026-08-16", 100)
    approve(project, REPORT, "Ann")
    assert run_report(project, REPORT, options).status == "approved"
    change_template(project)
    assert run_report(project, REPORT, options).changes == ("Section removed: Daily",)
