"""Corrections of source rows, from the file to the report."""

import json

import pytest

import reportlib
from reportlib.batch import run_report
from reportlib.errors import InputError
from reportlib.outputs import ReportId
from reportlib.publishing import approve
from reportlib.run_options import RunOptions
from tests.plant import WEEK, daily, write_plant
from tests.review.screen import Screen

ROW = {"date": "2026-08-12", "line": "A"}
STOPS = "line,start,end,reason\nA,2026-08-11 09:30,2026-08-11 10:30,jam\nA,2026-08-13 08:00,2026-08-13 08:20,jam"


class Plant:
    """100 a day, but 1,000 was typed on the Wednesday, which withholds the output."""

    def __init__(self, folder):
        self.folder = folder
        self.export()

    def export(self, wednesday="1000,90", reverse=False, more=""):
        rows = daily("date,line,produced_qty,good_qty", "A,100,90", WEEK + 1, weeks=3)
        header, *rows = (rows.replace("2026-08-12,A,100,90", f"2026-08-12,A,{wednesday}") + more).splitlines()
        production = "\n".join([header, *(reversed(rows) if reverse else rows)])
        self.project = write_plant(self.folder, {"production": production, "downtime": STOPS})

    def run(self, week=WEEK, **options):
        return run_report(self.project, ReportId(week, "works"), RunOptions(formats=["json", "html"], **options))

    def review(self):
        return reportlib.start("works", str(WEEK), project=self.folder).review()

    def file(self, name, week=WEEK):
        return self.folder / f"outputs/{week}/works/{name}"


@pytest.fixture
def plant(tmp_path, monkeypatch):
    monkeypatch.setattr("reportlib.review.session.RENDERED", ("html",))
    plant = Plant(tmp_path)
    plant.run()
    return plant


def made(report):
    return report.metrics["produced_qty"].value


def test_a_correction_reaches_every_step_reruns_other_exports_and_later_weeks_and_is_disclosed(plant):
    review = plant.review()
    review.correct_row("production", ROW, "a zero too many", produced_qty=100)
    assert (made(review.report), review.report.metrics["first_pass_yield"].value) == (700, 0.9)
    plant.export(reverse=True)
    assert made(report := plant.run(fresh=True)) == 700 and not report.stale_edits
    assert plant.run(WEEK + 1).metrics["produced_qty"].last_week == 700
    for week in (WEEK, WEEK + 1):
        page = plant.file("report.html", week).read_text("utf-8")
        assert "units made changed from 1000 to 100. Reason: a zero too many" in page
    assert not plant.run(WEEK - 1).corrections
    review.discard("rows.production 2026-08-12 A")
    assert made(review.report) is None and not review.report.corrections


def test_a_hand_written_correction_is_flagged_when_its_row_changes_and_can_be_confirmed(plant):
    edit = "rows: [{table: production, where: {date: 2026/8/12, line: A}, set: {produced_qty: 100}, reason: typo}]"
    plant.file("edits.yaml").write_text(edit)
    assert made(plant.run()) == 700
    plant.export("120,90")
    for _ in range(2):
        report = plant.run()
        assert made(report) == 720 and "went from 1000 to 120" in report.stale_edits[0].message
    later = plant.run(WEEK + 1)
    assert "is not applied" in later.corrections[0].text and not later.stale_edits
    with pytest.raises(InputError, match="stale"):
        approve(plant.project, ReportId(WEEK, "works"), "Ann")
    plant.review().confirm(report.stale_edits[0].key)
    report = plant.run()
    assert made(report) == 700 and not report.stale_edits


def test_a_row_that_is_put_right_at_its_source_troubles_no_later_week(plant):
    plant.review().correct_row("production", ROW, "typo", produced_qty=100)
    plant.export("100,90")
    assert not plant.run(WEEK + 1).corrections and made(plant.run()) == 700


def test_one_of_two_equal_rows_is_left_out_and_never_the_last(plant):
    plant.export("100,90", more="2026-08-12,A,100,90")
    assert made(plant.run()) == 800
    plant.review().leave_out_row("production", ROW, "entered twice")
    assert made(plant.run()) == 700
    plant.export("100,90")
    assert made(report := plant.run()) == 700 and report.stale_edits


def test_a_stop_is_corrected_or_left_out(plant):
    review = plant.review()
    review.correct_row("downtime", {"start": "2026-08-11 09:30"}, "closed late", end="2026-08-11 09:45", reason="belt")
    review.leave_out_row("downtime", {"start": "2026-08-13 08:00"}, "a test")
    assert review.report.metrics["unplanned_downtime_minutes"].value == 15
    assert [share.name for share in review.report.breakdowns.downtime] == ["belt"]


@pytest.mark.parametrize(
    ("where", "values", "words"),
    [
        (ROW | {"line": "B"}, {"produced_qty": 1}, "no such row"),
        ({"line": "A"}, {"produced_qty": 1}, "rows match; add date"),
        (ROW, {"made": 1}, "no column made"),
        (ROW, {"produced_qty": "many"}, "not a possible value"),
        (ROW, {"produced_qty": -1}, "not a possible value"),
        (ROW, {"produced_qty": 10}, "good units would be above units made"),
    ],
)
def test_a_bad_correction_is_refused_and_writes_nothing(plant, where, values, words):
    with pytest.raises(InputError, match=words):
        plant.review().correct_row("production", where, "typo", **values)
    assert not plant.file("edits.yaml").exists()


def test_figures_computed_before_a_correction_cannot_pass_for_corrected(plant):
    run = reportlib.start("works", str(WEEK), project=plant.folder)
    snapshot = run.read()
    plant.review().correct_row("production", ROW, "typo", produced_qty=100)
    assert "computed without it" in run.publish(run.generate(snapshot), snapshot).stale_edits[0].message


def test_the_panel_corrects_a_row_and_keeps_unsaved_typing(plant):
    screen = Screen.on(plant.project, ReportId(WEEK, "works"))
    screen.click("Figures")
    screen.type("day", "2026-08-12")
    screen.click("Correct")
    screen.type("cell.produced_qty", "100")
    screen = Screen.on(plant.project, ReportId(WEEK, "works"))
    screen.click("Figures")
    assert made(screen.save()) is None and "fill in “Why”" in screen.status
    screen.type("why", "typo")
    assert made(screen.save()) == 700 and "(was 1000)" in screen.text
    assert made(screen.click("Undo")) is None


def test_a_stop_picked_in_the_panel_is_still_found_when_its_reason_is_changed(plant):
    screen = Screen.on(plant.project, ReportId(WEEK, "works"))
    screen.send({"do": "go", "tab": "rows", "table": "downtime"})
    screen.click("Correct")
    screen.type("leave_out", True)
    screen.type("why", "a test")
    screen.save()
    (plant.folder / "data/downtime.csv").write_text(STOPS.replace("jam", "belt"))
    assert "went from jam to belt" in plant.run(WEEK + 1).corrections[0].text


def figures_and_notes(report):
    return report.metrics, report.data_quality, report.anomalies


@pytest.mark.parametrize(
    ("line", "where", "values"),
    [
        ("2026-08-12,A,1OO,90", ROW, {"produced_qty": 100}),
        ("2026-08-12,A,100,900", ROW, {"good_qty": 90}),
        ("2026-08-12,A,-100,", ROW, {"produced_qty": 100, "good_qty": 90}),
        ("2026-08-12,,100,90", {"date": "2026-08-12"}, {"line": "A"}),
        ("2026-08-32,A,100,90", {"date": ""}, {"date": "2026-08-12"}),
        ("2062-08-12,A,100,90", {"date": "2062-08-12"}, {"date": "2026-08-12"}),
    ],
)
def test_a_row_that_reading_set_aside_is_corrected_and_gives_the_clean_files_report(plant, line, where, values):
    plant.export("100,90")
    clean = [figures_and_notes(plant.run(week)) for week in (WEEK, WEEK + 1)]
    path = plant.folder / "data/production.csv"
    path.write_text(path.read_text().replace("2026-08-12,A,100,90", line))
    assert made(plant.run()) == (None if "1OO" in line or line.endswith(",900") else 600)
    with pytest.raises(InputError, match=r"still faulty|above"):
        plant.review().correct_row(
            "production", where, "typo", **{"good_qty": 101} if "900" in line else {"shift": "Day"}
        )
    plant.review().correct_row("production", where, "typo", **values)
    assert [figures_and_notes(plant.run(week, fresh=True)) for week in (WEEK, WEEK + 1)] == clean
    assert "this faulty row now counts" in plant.file("report.html").read_text("utf-8")


def test_the_panel_offers_the_faulty_rows_and_a_change_of_the_faulty_cell_is_flagged(plant):
    plant.export("1OO,90", more="2026-08-13,A,some,")
    plant.run()
    screen = Screen.on(plant.project, ReportId(WEEK, "works"))
    screen.click("Figures")
    screen.send(json.loads(screen.page.select_one(".note:-soup-contains('1OO') button")["data-event"]))
    screen.type("cell.produced_qty", "100")
    screen.type("why", "a letter O")
    report = screen.save()
    assert made(report) == 700 and ["some" in n.message for n in report.data_quality if n.source == "production"] == [
        True
    ]
    plant.export("2OO,90")
    assert made(report := plant.run()) is None and "from 1OO to 2OO" in report.stale_edits[0].message


def test_a_stop_that_ends_before_it_starts_is_corrected(plant):
    (plant.folder / "data/downtime.csv").write_text(STOPS.replace("2026-08-11 10:30", "2026-08-10 10:30"))
    assert plant.run().metrics["unplanned_downtime_minutes"].value is None
    plant.review().correct_row("downtime", {"start": "2026-08-11 09:30"}, "the wrong day", end="2026-08-11 10:30")
    assert plant.run().metrics["unplanned_downtime_minutes"].value == 80


def test_a_day_whose_only_row_is_left_out_is_noted_as_missing(plant):
    plant.review().leave_out_row("production", ROW, "not ours")
    assert [(n.kind, n.days) for n in plant.run().data_quality if n.source == "production"] == [
        ("missing_days", (WEEK.days[2],))
    ]


def two_weeks(project, key):
    options = RunOptions(formats=["json"])
    return [run_report(project, ReportId(week, "works"), options).metrics[key].value for week in (WEEK, WEEK + 1)]


def review_of(plant, week):
    return reportlib.start("works", str(week), project=plant.folder).review()


@pytest.mark.parametrize("week", [WEEK, WEEK + 1], ids=str)
def test_a_later_stop_whose_end_is_in_the_week_is_settled_in_either_review(plant, week):
    (plant.folder / "data/downtime.csv").write_text(STOPS + "\nA,2026-08-19 14:00,2026-08-12 14:30,jam")
    assert two_weeks(plant.project, "unplanned_downtime_minutes") == [None, None]
    review_of(plant, week).correct_row("downtime", {"start": "2026-08-19 14:00"}, "typo", end="2026-08-19 14:30")
    assert two_weeks(plant.project, "unplanned_downtime_minutes") == [80, 30]


@pytest.mark.parametrize("week", [WEEK, WEEK + 1], ids=str)
@pytest.mark.parametrize("values", [{}, {"reading": 1720}, {"time": "2026-08-17 06:00"}], ids=str)
def test_a_doubled_reading_between_two_weeks_is_settled_in_either_review(plant, week, values):
    rows = [f"2026-08-{10 + n} 00:00,A,{1000 + 100 * n + 20 * (n == 7)}" for n in range(15)]
    project = write_plant(plant.folder, {"energy": "\n".join(["time,line,reading", *rows, "2026-08-17 00:00,A,1750"])})
    assert two_weeks(project, "energy_kwh") == [None, None]
    review = review_of(plant, week)
    (review.correct_row if values else review.leave_out_row)("energy", {"reading": 1750}, "typo", **values)
    assert two_weeks(project, "energy_kwh") == [720, 680]
