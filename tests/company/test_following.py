"""The company's report through corrections, approval and renames."""

import json
import shutil
from datetime import UTC, datetime

import pytest

from reportlib.errors import InputError
from reportlib.operations.report_status import company_needs_run, report_statuses
from reportlib.outputs import ReportId
from reportlib.publishing import approve
from reportlib.review import Review
from reportlib.settings import open_project
from tests.company.firm import COMPANY_ID, run, write_firm
from tests.plant import WEEK
from tests.review.screen import Screen

NORTH, SOUTH = ReportId(WEEK, "factory-1"), ReportId(WEEK, "factory-2")


@pytest.fixture
def project(sample):
    with (sample / "parameters/site.yaml").open("a", encoding="utf-8") as site:
        site.write("formats: [html]\n")
    run(project := open_project(sample), formats=["html"])
    return project


def page(project):
    return project.store.current(COMPANY_ID).file("html").read_text("utf-8")


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def edit(project, report_id, text):
    project.store.revision(report_id).edits_path.write_text(text, encoding="utf-8")


def test_it_has_every_finding_the_costliest_first_and_reads_no_source(project):
    shutil.rmtree(project.root / "data")
    company = run(project, "company")
    own = [finding.impact for key in (NORTH, SOUTH) for finding in project.store.latest(key).findings]
    assert sorted(finding.impact for finding in company.findings) == sorted(own)
    money = [int(f.impact.split("about ")[1].split()[0].replace(",", "")) for f in company.findings]
    assert money == sorted(money, reverse=True) and len(money) > 2
    assert all(" Plant" in finding.headline for finding in company.findings)


def test_a_factorys_saved_correction_reaches_it_at_once(project):
    first, second, *_ = project.store.latest(SOUTH).findings
    edit(
        project,
        SOUTH,
        f"findings: {{{first.id}: {{cause: A worn guide rail}}, {second.id}: {{dismissed: A trial}}}}\n"
        "actions: [{what: Replace the rail, owner: Maintenance}]\n",
    )
    with pytest.raises(InputError, match=r"edits\.yaml of South Plant"):
        approve(project, COMPANY_ID, "A")
    Review(project, SOUTH, None).reword(focus="Audit the rails.")
    company = project.store.latest(COMPANY_ID)
    assert all(words in page(project) for words in ("A worn guide rail", "Replace the rail", "Audit the rails."))
    assert f"factory-2:{second.id}" not in [finding.id for finding in company.findings]


def test_it_says_which_are_not_approved_and_a_later_correction_is_a_new_revision(project):
    assert "North Plant and South Plant: not approved" in page(project)
    approve(project, NORTH, "A")
    assert "North Plant and" not in page(project) and "South Plant: not approved" in page(project)
    approve(project, COMPANY_ID, "A")
    frozen = files_in(folder := project.store.current(COMPANY_ID).folder)
    approve(project, SOUTH, "A")
    run(project, formats=["html", "pptx"])
    assert len(project.store.revisions(COMPANY_ID)) == 1
    edit(project, SOUTH, "actions: [{what: Replace the rail}]")
    second = run(project, "factory-2")
    assert (second.revision, second.status) == (2, "draft") and "Replace the rail" in page(project)
    assert files_in(folder) == frozen


def test_it_cannot_be_approved_if_it_could_not_follow(project):
    edit(project, COMPANY_ID, "draft: [")
    edit(project, SOUTH, "actions: [{what: Replace the rail}]")
    run(project, "factory-2", formats=["html"])
    project.store.revision(COMPANY_ID).edits_path.unlink()
    with pytest.raises(InputError, match="a factory's report has changed"):
        approve(project, COMPANY_ID, "A")


def test_its_own_edits_stay_when_a_factory_changes(project):
    finding = project.store.latest(COMPANY_ID).findings[0]
    edit(
        project,
        COMPANY_ID,
        f"findings: {{'{finding.id}': {{cause: Shared supplier}}}}\nactions: [{{what: Review suppliers}}]\n"
        f"added: [{{what: Late trucks, metric: otif, start: {WEEK.first_day}}}]\n",
    )
    Review(project, COMPANY_ID, None).reword(title="The week at Acme")
    approve(project, NORTH, "A")
    assert all(text in page(project) for text in ("Shared supplier", "Review suppliers", "Late trucks", "at Acme"))
    assert approve(project, COMPANY_ID, "A")[0].status == "approved"


def test_it_is_reviewed_and_approved_in_the_panel(project):
    screen = Screen.on(project, COMPANY_ID)
    assert project.store.latest(COMPANY_ID).findings[0].headline in screen.text
    tabs = [json.loads(button["data-event"]) for button in screen.page.select('button[data-event*="tab"]')]
    assert len(tabs) > 3
    for event in tabs:
        screen.send(event)
    screen.panel.session.save({("draft", "title"): "The week at Acme"})
    assert screen.panel.session.approve("A") and "The week at Acme" in page(project)


def test_a_missing_factory_is_named_and_there_are_no_totals(tmp_path):
    project = write_firm(tmp_path)
    with pytest.raises(InputError, match="has none"):
        run(project, "company")
    report = run(project, "east", "company", formats=["html"])
    assert [factory.status for factory in report.factories] == ["draft", "missing"]
    assert {metric.value for metric in report.metrics.values()} == {None}
    assert "The report on West is missing" in page(project)
    assert run(project, "west").metrics["produced_qty"].value == 7000


def test_the_status_the_worker_and_the_index_know_it(tmp_path):
    project, now = write_firm(tmp_path, site={"formats": ["json"]}), datetime.now(UTC)
    run(project, "east")
    assert not company_needs_run(project, WEEK, now)
    run(project, "west")
    assert company_needs_run(project, WEEK, now) and "company" not in report_statuses(project, WEEK)
    run(project, "company")
    assert not company_needs_run(project, WEEK, now)
    assert [report_statuses(project, week)["company"].state for week in (WEEK, WEEK + 1)] == ["draft", "missing"]
    assert f"{WEEK}/company/report.json" in project.store.index.read_text("utf-8")


def test_a_factory_whose_file_is_called_company_loses_nothing(tmp_path):
    files = {"company": {"factory": "East"}, "west": {"factory": "West"}}
    project = write_firm(tmp_path, files=files, site={"formats": ["json"]})
    assert project.company is None
    for week in (WEEK - 1, WEEK):
        assert run(project, week=week).factory == "East"
        edit(project, ReportId(week, "company"), f"actions: [{{what: Fix it in {week}}}]")
        run(project, week=week)
    approve(project, ReportId(WEEK - 1, "company"), "A")
    frozen = files_in(folder := tmp_path / f"outputs/{WEEK - 1}/company")

    (tmp_path / "parameters/company.yaml").rename(tmp_path / "parameters/east.yaml")
    Review(open_project(tmp_path), ReportId(WEEK, "east"), None).reword(focus="Still East's.")
    for week in (WEEK - 1, WEEK, WEEK + 1):
        company = run(project := open_project(tmp_path), week=week)
        assert (company.scope, company.actions) == ("company", ())
    assert len(company.factories[0].actions) == 2
    assert project.store.latest(ReportId(WEEK, "east")).draft.focus == "Still East's."
    assert project.store.current(ReportId(WEEK + 1, "company")).folder.name == "company"
    assert files_in(folder) == frozen


def test_plain_papermill_makes_it_from_company_yaml(sample):
    import subprocess
    import sys

    from reportlib.notebook.template import WEEKLY

    expected = run(project := open_project(sample))
    shutil.rmtree(project.store.current(COMPANY_ID).folder)
    command = [
        sys.executable,
        "-m",
        "papermill",
        WEEKLY,
        "out.ipynb",
        "-f",
        "parameters/company.yaml",
        "-p",
        "week",
        str(WEEK),
    ]
    done = subprocess.run(command, cwd=sample, capture_output=True, text=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    assert project.store.latest(COMPANY_ID) == expected


def test_the_analyst_rewords_or_leaves_out_the_total_the_month_and_the_standing_losses(project):
    review, generated = Review(project, SOUTH, None), project.store.latest(SOUTH).draft
    review.reword(loss="About ten thousand.", month="The plan was cut.", standing="-")
    own = project.store.current(SOUTH).file("html").read_text("utf-8")
    assert "About ten thousand." in own and "The plan was cut." in own and generated.loss[-20:] not in own
    assert generated.standing and "Standing losses" not in own
    losses = project.store.latest(COMPANY_ID).outlook.standing_losses
    assert {loss.factory for loss in losses} == {"North Plant"} and "The plan was cut." in page(project)
    review.dismiss(project.store.latest(SOUTH).findings[0].id, "A trial")
    assert project.store.latest(SOUTH).draft.reworded == ("month", "standing")  # the total is out of date
