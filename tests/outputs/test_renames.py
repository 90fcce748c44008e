import shutil

import pytest
from typer.testing import CliRunner

import reportlib
from reportlib.batch import run_report
from reportlib.cli import app
from reportlib.errors import InputError
from reportlib.operations.report_status import report_statuses
from reportlib.outputs import ReportId
from reportlib.publishing import approve
from reportlib.run_options import RunOptions
from reportlib.settings import open_project
from tests.plant import WEEK, daily, write_plant


def run(root, week, factory_id):
    return run_report(open_project(root), ReportId(week, factory_id), RunOptions(formats=["json"]))


@pytest.fixture
def root(tmp_path):
    """Last week's report, with an action, under the id `works`. The factory's file is now east.yaml."""
    write_plant(tmp_path, {"production": daily("date,line,produced_qty", "A,100", weeks=2)})
    (folder := tmp_path / f"outputs/{WEEK - 1}/works").mkdir(parents=True)
    (folder / "edits.yaml").write_text("actions: [{what: Replace the seal}]")
    run(tmp_path, WEEK - 1, "works")
    (tmp_path / "parameters/works.yaml").rename(tmp_path / "parameters/east.yaml")
    return tmp_path


def printed(root, *args):
    return CliRunner().invoke(app, [*map(str, args), "--project", str(root)], catch_exceptions=False).output


def test_actions_reports_and_runs_follow_a_renamed_file(root):
    assert [action.what for action in run(root, WEEK, "east").actions] == ["Replace the seal"]
    project = open_project(root)
    assert [report.week for report in project.store.earlier(ReportId(WEEK, "east"))] == [str(WEEK - 1)]
    assert len(report_statuses(project, WEEK - 1)["east"].runs) == 1
    assert "east continues the reports and actions stored under works" in printed(root, "check")


def test_an_old_week_is_rerun_edited_and_approved_in_its_old_folder(root):
    run(root, WEEK - 1, "east")
    reportlib.start("east", str(WEEK - 1), project=root).review().add_action("Train the night shift")
    approve(open_project(root), ReportId(WEEK - 1, "east"), "analyst")
    assert [path.name for path in (root / f"outputs/{WEEK - 1}").iterdir()] == ["works"]
    assert f"{WEEK - 1}/works/report.html" in (root / "outputs/index.html").read_text(encoding="utf-8")
    assert len(run(root, WEEK, "east").actions) == 2


def test_a_copy_of_a_folder_is_not_a_former_id(root):
    shutil.copytree(root / f"outputs/{WEEK - 1}/works", root / f"outputs/{WEEK - 1}/works - Copy")
    assert open_project(root).store.stored_ids("east") == ["east", "works"]


@pytest.mark.parametrize("factory_id", ["east", "works"])
def test_an_id_that_passed_to_another_factory_is_refused(root, factory_id):
    (root / "parameters/works.yaml").write_text("factory: West")
    with pytest.raises(InputError, match=r"works\.yaml is for West, but the reports under that id are on Works"):
        run(root, WEEK, factory_id)


def test_reports_that_match_no_file_are_named(root):
    for path in (root / "parameters").iterdir():
        path.write_text(path.read_text().replace("Works", "East"))
    for output in (printed(root, "check"), printed(root, "run", "--week", WEEK, "--format", "json")):
        assert "reports on Works under the id works" in output
