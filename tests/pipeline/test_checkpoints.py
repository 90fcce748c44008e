import pytest

from reportlib import tracing
from reportlib.outputs import ReportId
from reportlib.pipeline import WeeklyRun, checkpoints, stored_snapshot
from reportlib.publishing import approve, publish
from reportlib.run_options import RunOptions
from reportlib.settings import open_project
from tests.plant import WEEK, daily, write_plant

STEPS = ["read", "measure", "detect", "attribute", "draft"]


def rerun(folder, **options):
    """The report, and the steps that had to be done again for it."""
    project = open_project(folder)
    run = WeeklyRun(project, ReportId(WEEK, "factory-1"), RunOptions(**options))
    report = run.generate()
    run.journal.finish(report)
    latest = max(tracing.read_runs(project, WEEK), key=lambda record: record.started)
    return report, [step.name for step in latest.steps if not step.reused]


def append(path, text):
    path.write_text(path.read_text(encoding="utf-8") + text, encoding="utf-8")


def test_only_what_a_change_affects_is_redone(sample):
    first, redone = rerun(sample)
    assert redone == STEPS
    assert rerun(sample) == (first, [])
    assert rerun(sample, fresh=True) == (first, STEPS)

    append(sample / "parameters/factory-1.yaml", "  produced_qty: 1\n")
    assert rerun(sample)[1] == ["measure", "draft"]

    notes = sample / "data/shift_logs.csv"
    notes.write_text(notes.read_text(encoding="utf-8").replace(" the ", " The "), encoding="utf-8")
    assert rerun(sample)[1][:2] == ["read", "attribute"]


def test_changed_code_redoes_its_step(sample, monkeypatch):
    rerun(sample)
    version = checkpoints.code_version
    monkeypatch.setattr(checkpoints, "code_version", lambda *code: "new" if "anomalies" in code else version(*code))
    assert rerun(sample)[1] == ["detect"]


@pytest.mark.parametrize(
    "damage",
    [lambda raw: raw[: len(raw) // 2], lambda raw: b"", lambda raw: raw.replace(b'version":1', b'version":0', 1)],
    ids=["cut short", "empty", "older"],
)
def test_a_damaged_checkpoint_is_recomputed(sample, damage):
    first, _ = rerun(sample)
    for path in sample.glob("outputs/*/*/checkpoints/*"):
        path.write_bytes(damage(path.read_bytes()))
    assert rerun(sample) == (first, STEPS)


def test_a_run_after_approval_changes_nothing_in_the_approved_folder(sample):
    project = open_project(sample)
    publish(project, rerun(sample)[0], stored_snapshot(project.store, ReportId(WEEK, "factory-1")), ["json"])
    approve(project, ReportId(WEEK, "factory-1"), "analyst")
    approved = {
        path: path.read_bytes() for path in project.store.revision(ReportId(WEEK, "factory-1")).folder.rglob("*.*")
    }

    append(sample / "parameters/factory-1.yaml", "  produced_qty: 1\n")
    changed, redone = rerun(sample)
    assert redone == ["measure", "draft"]
    assert rerun(sample) == (changed, [])
    assert {
        path: path.read_bytes() for path in project.store.revision(ReportId(WEEK, "factory-1")).folder.rglob("*.*")
    } == approved


def test_a_result_that_the_analyst_changed_flows_on(sample):
    run = WeeklyRun(open_project(sample), ReportId(WEEK, "factory-1"))
    snapshot = run.read()
    before = run.measure(snapshot).metrics["produced_qty"].value
    snapshot.tables["production"]["produced_qty"] *= 2
    assert run.measure(snapshot).metrics["produced_qty"].value == 2 * before


def test_late_data_restates_last_week(tmp_path):
    def report(week, rows):
        project = write_plant(tmp_path, {"production": rows})
        run = WeeklyRun(project, ReportId(week, "works"))
        snapshot = run.read()
        return publish(project, run.generate(snapshot), snapshot, ["json"])

    rows = daily("date,line,produced_qty", "A,100", weeks=2)
    report(WEEK - 1, rows)
    assert not report(WEEK, rows).data_quality
    restated = report(WEEK, rows + "2026-08-05,A,30\n")
    (note,) = restated.data_quality
    assert (note.kind, note.metrics) == ("restated", ("produced_qty",))
    assert "from 700 units to 730 units" in note.message
    assert restated.metrics["produced_qty"].marked
