"""The plan as a table of its own."""

from datetime import date

import pytest
from pytest import approx

from reportlib.outputs import ReportId
from reportlib.pipeline import WeeklyRun
from tests.plant import WEEK, daily, measured, write_plant

PLAN = daily("date,line,planned_qty", "A,100", weeks=4)
MADE = daily("date,line,produced_qty", "A,100", weeks=4)


def without(table, *days):
    return "\n".join(row for row in table.splitlines() if not row.startswith(days))


def test_a_planned_day_with_no_output_is_a_miss_and_an_anomaly(tmp_path):
    project = write_plant(tmp_path, {"production": without(MADE, "2026-08-12"), "plan": PLAN})
    report = WeeklyRun(project, ReportId(WEEK, "works"), checkpoints=False).generate()
    assert report.metrics["plan_attainment"].value == approx(6 / 7)
    assert [note.kind for note in report.data_quality] == ["missed_plan"]
    assert [(a.metric, a.start) for a in report.anomalies] == [("plan_attainment", date(2026, 8, 12))]


def test_days_that_the_export_has_not_reached_are_no_miss(tmp_path):
    result = measured(tmp_path, production=without(MADE, "2026-08-15", "2026-08-16"), plan=PLAN)
    assert result.metrics["plan_attainment"].value == 1


def test_days_that_the_plan_has_not_reached_add_no_output(tmp_path):
    result = measured(tmp_path, production=MADE, plan=without(PLAN, "2026-08-15", "2026-08-16"))
    assert result.metrics["plan_attainment"].value == 1


@pytest.mark.parametrize("month", ["2026-08", "2026年8月", "202608", "Aug-26", "2026-08-01"])
def test_a_months_plan_is_shared_among_its_working_days(tmp_path, month):
    tables = {"production": MADE, "plan": f"month,product,planned_qty\n{month},X,2000\n{month},Y,1000"}
    run = WeeklyRun(
        write_plant(tmp_path, tables, closed_days=["2026-08-31"]), ReportId(WEEK, "works"), checkpoints=False
    )
    snapshot = run.read()
    assert run.measure(snapshot).metrics["plan_attainment"].value == approx(1)
    plan = run.facts(snapshot).plan
    assert plan.groupby("product", observed=True)["planned"].sum().to_dict() == approx({"X": 2000, "Y": 1000})
    assert plan["date"].max().date() == date(2026, 8, 30)


def test_a_plan_for_the_factory_is_for_its_finished_goods(tmp_path):
    made = "date,line,unit,produced_qty\n2026-08-10,Cut,t,9\n2026-08-10,Pack,box,80"
    site = {"plant": {"finished": "Pack"}}
    result = measured(tmp_path, site=site, production=made, plan="date,planned_qty\n2026-08-10,100")
    assert result.metrics["plan_attainment"].value == approx(0.8)


def test_a_plan_for_an_unknown_line_raises_a_question(tmp_path):
    attainment = measured(tmp_path, production=MADE, plan=PLAN + "2026-08-12,B,100").metrics["plan_attainment"]
    assert attainment.value is None and attainment.question and attainment.by_line["A"].value == 1


def test_a_blank_output_beside_a_plan_is_nothing_made(tmp_path):
    rows = daily("date,line,planned_qty,produced_qty", "A,100,100").replace("12,A,100,100", "12,A,100,")
    assert measured(tmp_path, production=rows).metrics["plan_attainment"].value == approx(6 / 7)


@pytest.mark.parametrize(("planned", "attainment"), [(210, 200 / 210), (105, 100 / 105)])
def test_a_plan_on_one_shift_is_the_days_if_it_is_that_large(tmp_path, planned, attainment):
    rows = f"date,line,shift,planned_qty,produced_qty\n2026-08-10,A,Day,{planned},100\n2026-08-10,A,Night,,100"
    assert measured(tmp_path, production=rows).metrics["plan_attainment"].value == approx(attainment)


def test_a_day_off_in_the_plan_is_not_missing_data(tmp_path):
    result = measured(tmp_path, production=without(MADE, "2026-08-12"), plan=without(PLAN, "2026-08-12"))
    assert (result.metrics["plan_attainment"].value, result.data_quality) == (1, ())


@pytest.mark.parametrize(
    "plan", ["month,product,planned_qty\n2026-08,X,9\n2026-08,Z,9\n2026-08,Y,#N/A", PLAN + "2026-08-12,A,#N/A"]
)
def test_a_plan_with_an_unread_row_is_withheld(tmp_path, plan):
    attainment = measured(tmp_path, production=MADE, plan=plan).metrics["plan_attainment"]
    assert attainment.value is None and attainment.question
