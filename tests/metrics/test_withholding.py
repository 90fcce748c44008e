"""Figures that are withheld, and what is said when the data is partial."""

from dataclasses import replace
from datetime import UTC, date, datetime

import pytest
from pytest import approx

from reportlib.outputs import ReportId
from reportlib.pipeline import WeeklyRun
from reportlib.pipeline.unfinished import is_under_way, with_days_to_come
from reportlib.report import Doubt
from tests.metrics.test_plan import without
from tests.plant import WEEK, daily, measured, write_plant

MADE = daily("date,line,produced_qty", "A,100", weeks=4)
USED = daily("time,line,kwh", "A,50", weeks=4)


def start(folder, targets=None, **tables):
    return WeeklyRun(write_plant(folder, tables, targets), ReportId(WEEK, "works"), checkpoints=False)


def changed(header, before, after):
    return daily(header, before, WEEK - 1, weeks=3) + daily(header, after).partition("\n")[2]


def test_a_doubt_withholds_only_the_columns_days_and_line_that_it_touches(tmp_path):
    header = "date,line,produced_qty,good_qty"
    rows = daily(header, "A,1000,990", weeks=4) + daily(header, "B,1000,990", weeks=4).partition("\n")[2]
    run = start(tmp_path, production=rows.replace("08-12,A,1000,990", "08-12,A,1000,500"))
    assert run.generate().anomalies
    day = date(2026, 8, 12)
    doubt = Doubt(source="production", columns=["good_qty"], first=day, last=day, line="A", reason="R.", question="Q?")
    report = run.generate(replace(run.read(), doubts=(doubt,)))
    rate = report.metrics["first_pass_yield"]
    assert (rate.value, rate.reason, rate.question, rate.month_to_date) == (None, "R.", "Q?", None)
    assert [each for each, value in rate.by_day.items() if value is None] == [day]
    assert (rate.by_line["A"].value, rate.by_line["B"].value, rate.last_week) == (None, approx(0.99), approx(0.99))
    assert report.metrics["produced_qty"].value == 14000
    assert report.anomalies == ()


def test_an_impossible_oee_is_withheld_until_it_is_confirmed(tmp_path):
    tables = {
        "production": daily(
            "date,line,produced_qty,good_qty,scheduled_minutes,ideal_cycle_seconds", "A,1200,1200,480,60"
        ),
        "downtime": daily("start,line,minutes", "A,5"),
    }
    metrics = measured(tmp_path, **tables).metrics
    assert metrics["oee"].value is metrics["performance"].value is None and metrics["oee"].question
    assert metrics["availability"].value == approx(475 / 480)
    site = {"plant": {"confirmed": {str(WEEK): "oee"}}}
    assert measured(tmp_path, site=site, **tables).metrics["oee"].value == approx(2.5)


@pytest.mark.parametrize(
    ("table", "header", "before", "after", "key", "is_withheld"),
    [
        ("energy", "time,line,kwh", "A,1500", "A,1.4", "energy_kwh", True),
        ("energy", "time,line,kwh", "A,1500", "A,100", "energy_kwh", False),
        ("production", "date,line,produced_qty", "A,12", "A,11500", "produced_qty", True),
        ("downtime", "start,line,minutes", "A,30", "A,0.5", "unplanned_downtime_minutes", True),
        ("downtime", "start,line,minutes", "A,30", "A,300", "unplanned_downtime_minutes", False),
    ],
)
def test_a_jump_like_a_changed_unit_is_withheld(tmp_path, table, header, before, after, key, is_withheld):
    metric = measured(tmp_path, **{table: changed(header, before, after)}).metrics[key]
    assert (metric.value is None, metric.question == "Has the unit changed?") == (is_withheld, is_withheld)
    assert metric.last_week is not None


def test_one_long_breakdown_is_no_change_of_unit(tmp_path):
    stops = daily("start,line,minutes", "A,10", weeks=4).replace("08-12,A,10", "08-12,A,600")
    assert measured(tmp_path, downtime=stops).metrics["unplanned_downtime_minutes"].value == 660


@pytest.mark.parametrize("days", [("2026-08-12",), ("2026-08-15", "2026-08-16")])
def test_a_ratio_takes_the_days_that_both_tables_cover(tmp_path, days):
    for made, used in ((without(MADE, *days), USED), (MADE, without(USED, *days))):
        assert measured(tmp_path, production=made, energy=used).metrics["energy_per_unit"].value == approx(0.5)


def test_a_rest_day_is_covered(tmp_path):
    made = without(MADE, *(str((WEEK - back).last_day) for back in range(4)))
    assert measured(tmp_path, production=made, energy=USED).metrics["energy_per_unit"].value == approx(350 / 600)


def test_a_short_meter_file_is_no_saving(tmp_path):
    days = [day for back in (1, 0) for day in (WEEK - back).days][:11]
    readings = "time,line,reading\n" + "".join(f"{day} 00:00,A,{50 * n}\n" for n, day in enumerate(days))
    targets = {"energy_kwh": 300}
    metrics = measured(tmp_path, targets=targets, production=MADE, energy=readings + "2026-08-13 06:00,A,512.5").metrics
    assert metrics["energy_per_unit"].value == approx(0.5)
    assert metrics["energy_kwh"].change_on_last_week is metrics["energy_kwh"].on_target is None


def test_an_order_is_not_overdue_before_it_is_due(tmp_path):
    run = start(
        tmp_path, orders="order_id,due_date,delivered_date\nA,2026-08-10,2026-08-10\nB,2026-08-11,\nC,2026-08-14,"
    )
    report = run.generate(with_days_to_come(run.read(), datetime(2026, 8, 12, 4, tzinfo=UTC), run.project.site))
    assert report.metrics["on_time_delivery"].value == 0.5
    assert [order.order_id for order in report.breakdowns.late_orders] == ["B"]
    assert "not over" in report.data_quality[0].shown


def test_the_rows_show_that_a_week_is_not_over_whatever_the_clock_says(tmp_path):
    orders = "order_id,due_date,delivered_date\nA,2026-08-10,2026-08-10\nB,2026-08-11,\nC,2026-08-14,"
    run = start(tmp_path, production=MADE.partition("2026-08-13")[0], orders=orders)
    report = run.generate()
    assert report.metrics["on_time_delivery"].value == 0.5
    assert "Nothing is recorded yet" in report.data_quality[0].shown
    clocks = [datetime(2026, month, 13, tzinfo=UTC) for month in (7, 8)]
    assert [is_under_way(run.read(), now, run.project.site) for now in clocks] == [False, True]


def test_a_factory_with_no_rows_is_not_asked_about_its_stages(tmp_path):
    later = daily("date,line,produced_qty", "A,100", WEEK + 2)
    result = measured(tmp_path, site={"plant": {"stages": {"cut": ["A"], "sew": ["B"]}}}, production=later)
    assert [note.kind for note in result.data_quality] == ["not_covered"]


@pytest.mark.parametrize(("follows", "total"), [(True, None), (False, 10600)])
def test_a_meter_that_rises_and_falls_with_all_the_others_is_not_added_to_them(tmp_path, follows, total):
    loads = zip(WEEK.days, (300, 420, 350, 500, 280, 390, 460), strict=True)
    rows = [f"{day},A,{kwh}\n{day},B,200\n{day},T1,{1.3 * kwh + 260 if follows else 6500 / 7}" for day, kwh in loads]
    used = measured(tmp_path, energy="\n".join(["time,meter,kwh", *rows])).metrics["energy_kwh"]
    assert used.value == (total and approx(total)) and bool(used.question) == follows


@pytest.mark.parametrize(("column", "header", "cell"), [("good_qty", "FTQ", 99.4), ("rejected_qty", "废品率", 0.6)])
def test_a_rate_in_per_cent_with_no_sign(tmp_path, column, header, cell):
    source = {"path": "data/production.csv", "constants": {"factory": "Works"}, "columns": {column: header}}
    rows = daily(f"date,line,produced_qty,{header}", f"A,2000,{cell}")
    result = measured(tmp_path, site={"sources": {"production": source}}, production=rows)
    assert result.metrics["first_pass_yield"].value == approx(0.994)


def test_a_target_that_the_data_cannot_show_is_not_called_met(tmp_path):
    targets = {"produced_qty": 600}
    met = start(tmp_path, targets, production=MADE).generate().draft.overview
    report = start(tmp_path, targets | {"first_pass_yield": 0.98}, production=MADE).generate()
    assert "could be measured" in report.draft.overview and "could be measured" not in met
    assert "first_pass_yield" in report.data_quality[0].message


@pytest.mark.parametrize("cells", ["38,95,480", "100,-95,480", "100,95,4800"])
def test_a_row_that_contradicts_itself_withholds_its_line_and_names_the_row(tmp_path, cells):
    rows = daily("date,line,produced_qty,good_qty,scheduled_minutes", "A,100,95,480", weeks=2)
    rows += f"{WEEK.days[2]},B,{cells}\n"
    result = measured(tmp_path, production=rows)
    made = result.metrics["produced_qty"]
    assert (made.value, made.question, result.metrics["first_pass_yield"].value) == (None, "Which cell is wrong?", None)
    (note,) = (note for note in result.data_quality if note.kind == "withheld")
    assert (note.line, "row 16" in note.message, "row 16" in note.shown) == ("B", True, False)
    assert measured(tmp_path, WEEK - 1, production=rows).metrics["produced_qty"].value == 700


def test_a_quality_row_that_contradicts_itself_withholds_only_the_yield(tmp_path):
    checked = daily("date,line,inspected_qty,good_qty", "A,100,95") + f"{WEEK.days[2]},A,38,95\n"
    metrics = measured(tmp_path, production=daily("date,line,produced_qty", "A,100"), quality=checked).metrics
    assert (metrics["produced_qty"].value, metrics["first_pass_yield"].value) == (700, None)


def test_a_stop_that_ends_before_it_starts_withholds_the_week_of_each_time(tmp_path):
    stops = ["line,start,end", *(f"A,{day} 09:00,{day} 09:10" for n in range(3) for day in (WEEK - n).days)]
    stops.append(f"A,{WEEK.days[2]} 12:00,{(WEEK - 2).days[2]} 13:00")
    weeks = (measured(tmp_path, WEEK - n, downtime="\n".join(stops)) for n in range(3))
    assert [one.metrics["unplanned_downtime_minutes"].value for one in weeks] == [None, 70, None]
