"""A work order's size is shared among the rows that are left after merging and corrections."""

import pytest
import yaml

import reportlib
from reportlib.batch import run_report
from reportlib.outputs import ReportId
from reportlib.run_options import RunOptions
from reportlib.settings import open_project
from tests.plant import WEEK, write_plant

HEADER = "date,line,work_order,planned_qty,produced_qty"
ROWS = [f"{day},A,J{n + 1},5000,900" for n in (-1, 0, 1) for day in (WEEK + n).days[:5]]


def attainment(folder, week=WEEK):
    report = run_report(open_project(folder), ReportId(week, "works"), RunOptions(formats=["json"]))
    return report.metrics["plan_attainment"]


def export(folder, *exports, daily=()):
    write_plant(folder, {"production": HEADER})
    (folder / "data/production.csv").unlink()
    for n, rows in enumerate(exports):
        (folder / f"data/p{n}.csv").write_text("\n".join([HEADER, *rows]))
    site = yaml.safe_load((path := folder / "parameters/site.yaml").read_text())
    sources = site["sources"]["production"] = [site["sources"]["production"] | {"path": "data/p*.csv"}]
    if daily:
        (folder / "data/daily.csv").write_text("\n".join(["date,line,planned_qty,produced_qty", *daily]))
        sources.append({"path": "data/daily.csv", "constants": {"factory": "Works"}})
    path.write_text(yaml.safe_dump(site))


@pytest.mark.parametrize(
    ("exports", "expected"),
    [
        ([[*ROWS, "2026-08-12,A,J1,5000,-900", "2026-08-12,A,J1,5000,950"]], 4550 / 5000),
        ([[*ROWS, "2026-08-12,A,J1,5000,-100"]], 4400 / 5000),
        ([[*ROWS, "2026-08-12,A,K,1000,900", "2026-08-12,A,J1,5000,-900"]], 4500 / 6000),
        ([[*ROWS[:8], "2026-08-12,A,J1,5000,300"], ROWS[6:]], 0.9),
        ([[*ROWS, "2026-08-12,A,,400,300"]], None),
        ([[*ROWS, "2026-08-32,A,J1,5000,300"]], None),
    ],
    ids=["posted again", "partly reversed", "beside another order", "replaced", "no order", "no date"],
)
def test_only_the_rows_that_stand_share_the_size(tmp_path, exports, expected):
    export(tmp_path, *exports)
    assert attainment(tmp_path).value == pytest.approx(expected)


def test_a_source_without_work_orders_keeps_its_daily_plan(tmp_path):
    export(tmp_path, ROWS, daily=[f"{day},B,1000,500" for day in WEEK.days[:5]])
    assert attainment(tmp_path).value == pytest.approx(0.7)


@pytest.mark.parametrize(
    ("day", "made", "week", "before", "values", "after"),
    [
        ("2026-08-15", 1500, WEEK, 1.2, {}, 0.9),
        ("2026-08-15", 1500, WEEK, 1.2, {"produced_qty": 150}, 0.93),
        ("2026-08-15", -77, WEEK, None, {"produced_qty": 100}, 0.92),
        ("2026-08-22", 100, WEEK + 1, None, {}, 0.9),
        ("2026-08-22", 100, WEEK + 1, None, {"work_order": "J2"}, 0.9),
        ("2026-08-22", 100, WEEK + 1, None, {"produced_qty": 50}, None),
        ("2026-08-22", "1OO", WEEK + 1, None, {}, 0.9),
        ("2026-08-22", "1OO", WEEK + 1, None, {"produced_qty": 100}, None),
    ],
)
def test_a_correction_of_any_week_comes_before_the_sharing(tmp_path, day, made, week, before, values, after):
    export(tmp_path, [*ROWS, f"{day},A,J1,5000,{made}"])
    assert attainment(tmp_path).value == pytest.approx(before)
    attainment(tmp_path, week)
    review = reportlib.start("works", str(week), project=tmp_path).review()
    (review.correct_row if values else review.leave_out_row)("production", {"date": day}, "a slip", **values)
    assert attainment(tmp_path).value == pytest.approx(after)
