import json

import pytest

from reportlib.outputs import ReportId
from reportlib.publishing import approve
from tests.company.firm import PRODUCTION, days, run, table, write_firm
from tests.plant import WEEK

EAST, WEST = "East,L1,100,100,90", "West,L1,1000,900,891"


def said(report):
    return " ".join(note.shown for note in report.data_quality)


def test_a_ratio_is_a_sum_over_a_sum_and_lines_of_one_name_stay_apart(tmp_path):
    files = {"east": {"factory": "East"}, "west": {"factory": "West"}}
    files["company"] = {"name": "Acme", "recipients": "gm@example.com", "targets": {"first_pass_yield": 0.98}}
    report = run(write_firm(tmp_path, files=files))
    assert (report.scope, report.factory, report.recipients) == ("company", "Acme", ("gm@example.com",))
    made, passed = report.metrics["produced_qty"], report.metrics["first_pass_yield"]
    assert (made.value, made.last_week, made.month_to_date, set(made.by_day.values())) == (7000, 7000, 14000, {1000})
    assert (passed.value, passed.on_target) == (pytest.approx(0.981), True)  # the mean of the two is 0.945
    assert report.metrics["plan_attainment"].value == pytest.approx(1000 / 1100)
    assert {line: figure.value for line, figure in made.by_line.items()} == {"East L1": 700, "West L1": 6300}


def test_it_equals_one_factory_with_all_the_rows(sample):
    from reportlib.settings import open_project

    company = run(open_project(sample))
    for path in (sample / "data").glob("*.csv"):
        path.write_text(path.read_text("utf-8").replace("South Plant", "North Plant"), "utf-8")
    (sample / "parameters/factory-2.yaml").unlink()
    run(project := open_project(sample))
    merged = project.store.latest(ReportId(WEEK, "factory-1"))
    assert company.metrics.keys() == merged.metrics.keys()
    for key, metric in merged.metrics.items():
        own = company.metrics[key]
        assert own.value is not None
        for field in ("value", "last_week", "month_to_date", "average", "trend", "by_day"):
            assert getattr(own, field) == pytest.approx(getattr(metric, field)), (key, field)
        assert own.change_on_last_week.amount == pytest.approx(metric.change_on_last_week.amount)
    assert [(s.name, s.count) for s in company.breakdowns.downtime] == [
        (s.name, s.count) for s in merged.breakdowns.downtime
    ]


def test_different_units_are_never_added(tmp_path):
    energy = table("time,factory,line,kwh", *days("East,L1,10", "West,L1,30"))
    production = table(f"{PRODUCTION},unit", *days(f"{EAST},t", f"{WEST},pcs"))
    report = run(write_firm(tmp_path, production, energy=energy))
    for key in ("produced_qty", "plan_attainment", "first_pass_yield", "energy_per_unit"):
        metric = report.metrics[key]
        assert {metric.value, metric.month_to_date, *metric.trend.values(), *metric.by_day.values()} == {None}
    assert "East counts in t and West counts in pcs" in said(report)
    assert report.metrics["energy_kwh"].value == 280
    assert [(f.metrics["produced_qty"].value, f.metrics["produced_qty"].unit) for f in report.factories] == [
        (700, "t"),
        (6300, "pcs"),
    ]


def test_a_figure_that_one_factory_withholds_has_no_total(tmp_path):
    rows = [*days(f"{EAST},"), *days("West,L1,1000,900,891,cut", "West,L2,1000,880,870,weld")]
    report = run(write_firm(tmp_path, table(f"{PRODUCTION},stage", *rows)))
    made = report.metrics["produced_qty"]
    assert report.factories[1].metrics["produced_qty"].question
    assert (made.value, made.month_to_date, set(made.by_day.values())) == (None, None, {None})
    assert made.question.startswith("West: ") and "West has no figure" in said(report)


def test_a_factory_whose_rows_have_not_arrived_does_not_count_as_zero(tmp_path):
    report = run(write_firm(tmp_path, table(PRODUCTION, *days(EAST), *days(WEST, weeks=[WEEK - 1]))))
    made = report.metrics["produced_qty"]
    assert (made.value, made.last_week, report.metrics["first_pass_yield"].value) == (None, 7000, None)
    assert "West has no figure" in said(report)


def test_a_total_with_missing_days_is_marked_and_says_whose(tmp_path):
    report = run(write_firm(tmp_path, table(PRODUCTION, *days(EAST), *days(WEST)[:-2])))
    made = report.metrics["produced_qty"]
    assert (made.value, made.marked, made.by_day[WEEK.last_day]) == (700 + 4500, True, None)
    assert "West: " in said(report)
    assert made.change_on_last_week is None or made.change_on_last_week.better is None


def test_a_factory_with_no_meters_is_named_and_its_output_is_not_in_energy_per_unit(tmp_path):
    report = run(write_firm(tmp_path, energy=table("time,factory,line,kwh", *days("East,L1,50"))))
    per_unit = report.metrics["energy_per_unit"]
    assert (per_unit.value, per_unit.marked) == (0.5, True)
    assert "Without West" in said(report)


def test_a_week_with_no_order_due_in_one_factory_still_has_a_total(tmp_path):
    before, now = (WEEK - 1).first_day, WEEK.first_day
    rows = [f"1,East,{before},{before}", f"2,West,{now},{now}", f"3,West,{now},{WEEK.last_day}"]
    report = run(write_firm(tmp_path, orders=table("order_id,factory,due_date,delivered_date", *rows)))
    assert report.metrics["on_time_delivery"].value == 0.5


def test_a_report_that_was_approved_without_its_sums_counts_after_a_run(tmp_path):
    project, east = write_firm(tmp_path, site={"formats": ["json"]}), ReportId(WEEK, "east")
    run(project, "east", "west")
    path = project.store.current(east).file("json")
    path.write_text(
        json.dumps({k: v for k, v in json.loads(path.read_bytes()).items() if k not in ("totals", "scope")})
    )
    for checkpoint in path.parent.glob("checkpoints/*"):
        checkpoint.unlink()
    approve(project, east, "A")
    frozen = path.read_bytes()
    assert "earlier version" in run(project, "company").metrics["produced_qty"].reason
    assert run(project).metrics["produced_qty"].value == 7000
    assert path.read_bytes() == frozen and len(project.store.revisions(east)) == 1


def test_totals_that_hide_a_factorys_change_are_not_called_usual(tmp_path):
    earlier = days("East,L1,100,100,90", "West,L1,100000,90000,89100", weeks=[WEEK - back for back in range(1, 15)])
    now = days("East,L1,100,100,70", "West,L1,100000,90000,89100", weeks=[WEEK])
    files = {name.lower(): {"factory": name, "targets": {"first_pass_yield": 0.995}} for name in ("East", "West")}
    files["company"] = {"targets": {"first_pass_yield": 0.995}}
    overview = run(write_firm(tmp_path, table(PRODUCTION, *earlier, *now), files)).draft.overview
    totals, east, _ = overview.splitlines()
    assert "usual" not in totals and "in all 14 weeks that have a total" in totals
    assert east.startswith("East: First-pass yield fell to 70.00%") and "at least 15 weeks running" in east


def test_defects_are_added_and_orders_keep_their_factory(tmp_path):
    defects = table("date,factory,line,defect,quantity", *days("East,L1,Dent,10", "West,L1,Dent,9", weeks=[WEEK]))
    header = "factory,order_id,due_date,ordered_qty,delivered_date,delivered_qty"
    orders = table(header, *(f"{name},S1,{WEEK.first_day},5,{WEEK.last_day},5" for name in ("East", "West")))
    found = run(write_firm(tmp_path, defects=defects, orders=orders)).breakdowns
    assert [(share.name, share.value) for share in found.defects] == [("Dent", 133)]
    assert [order.order_id for order in found.late_orders] == ["East S1", "West S1"]
