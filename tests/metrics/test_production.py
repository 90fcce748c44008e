from datetime import date

import pytest
from pytest import approx

from reportlib.errors import InputError
from reportlib.week import Week
from tests.plant import WEEK, daily, measured

FULL = "date,line,produced_qty,planned_qty,good_qty,scheduled_minutes,ideal_cycle_seconds"


def test_ratios_are_sums_over_sums(tmp_path):
    metrics = measured(
        tmp_path,
        production=f"{FULL}\n2026-08-10,A,100,100,90,480,120\n2026-08-11,B,900,1100,891,480,24",
        downtime="""
            line,start,end,planned
            A,2026-08-10 01:00,2026-08-10 02:00,Y
            B,2026-08-11 01:00,2026-08-11 02:30,N""",
    ).metrics
    assert metrics["first_pass_yield"].value == approx(981 / 1000)
    assert metrics["plan_attainment"].value == approx(1000 / 1200)
    assert metrics["availability"].value == approx(810 / 900)
    assert metrics["performance"].value == approx(560 / 810)
    assert metrics["oee"].value == approx(560 / 900 * 0.981)
    assert metrics["first_pass_yield"].by_line["A"].value == approx(0.9)
    assert metrics["produced_qty"].by_day[date(2026, 8, 12)] is None


def test_a_metric_without_inputs_is_left_out(tmp_path):
    assert list(measured(tmp_path, production=daily("date,line,produced_qty", "A,5")).metrics) == ["produced_qty"]


def test_a_week_without_rows_is_null_with_a_reason(tmp_path):
    output = measured(tmp_path, WEEK + 2, production=daily("date,line,produced_qty", "A,5")).metrics["produced_qty"]
    assert output.value is None
    assert output.reason


def test_a_blank_cell_is_not_a_zero(tmp_path):
    result = measured(tmp_path, production="date,line,produced_qty,good_qty\n2026-08-10,A,100,99\n2026-08-11,A,100,")
    assert result.metrics["first_pass_yield"].value == approx(0.99)
    assert [note.metrics for note in result.data_quality if note.kind == "blank_cells"] == [("first_pass_yield",)]


def test_a_move_in_mix_is_not_blamed_on_a_product(tmp_path):
    rows = """
        date,line,product,produced_qty,good_qty
        2026-08-03,A,X,8000,7920
        2026-08-03,A,Y,2000,1900
        2026-08-10,A,X,5000,4950
        2026-08-10,A,Y,5000,4750"""
    (bridge,) = measured(tmp_path, production=rows).metrics["first_pass_yield"].bridges
    assert bridge.by == "product"
    assert sum(part.mix for part in bridge.parts) == approx(-0.012)
    assert [part.rate for part in bridge.parts] == approx([0, 0])


def test_a_holiday_week_is_compared_per_working_day(tmp_path):
    rows = daily("date,line,produced_qty", "A,100", WEEK - 1) + "".join(f"{day},A,100\n" for day in WEEK.days[:4])
    result = measured(tmp_path, production=rows, site={"closed_days": WEEK.days[4:]})
    change = result.metrics["produced_qty"].change_on_last_week
    assert (result.working_days, change.per_working_day, change.amount, change.better) == (4, True, approx(0), None)


def test_past_comparisons(tmp_path):
    rows = daily("date,line,produced_qty", "A,10", WEEK - 1, weeks=52) + "".join(f"{d},A,20\n" for d in WEEK.days)
    output = measured(tmp_path, production=rows).metrics["produced_qty"]
    assert (output.value, output.last_week, output.last_year, output.average) == (140, 70, 70, 70)
    assert output.month_to_date == 9 * 10 + 140
    assert list(output.trend.values()) == [70] * 13 + [140]


def test_week_53_has_no_last_year(tmp_path):
    week = Week.parse("2026-W53")
    rows = daily("date,line,produced_qty", "A,10", week, weeks=56)
    assert measured(tmp_path, week, production=rows).metrics["produced_qty"].last_year is None


def test_targets_differ_by_line_and_start_on_a_date(tmp_path):
    targets = [{"value": 0.9}, {"value": "96%", "from": "2026-08-10"}, {"value": 0.99, "from": "2026-09-01"}]
    metric = measured(
        tmp_path,
        targets={"first_pass_yield": [*targets, {"value": 0.9, "line": "B"}]},
        production="date,line,produced_qty,good_qty\n2026-08-10,A,100,95\n2026-08-10,B,100,95",
    ).metrics["first_pass_yield"]
    assert (metric.target, metric.on_target) == (0.96, False)
    assert {line: figure.on_target for line, figure in metric.by_line.items()} == {"A": False, "B": True}


def test_both_weeks_are_compared_under_the_definition_in_force(tmp_path):
    rows = daily("date,line,produced_qty,good_qty,reworked_qty", "A,100,90,5", weeks=2)
    plain = measured(tmp_path, production=rows).metrics["first_pass_yield"]
    site = {"definitions": {"rework_counts_as_good": True}}
    changed = measured(tmp_path, production=rows, site=site).metrics["first_pass_yield"]
    assert (plain.value, changed.value, changed.last_week) == approx((0.9, 0.95, 0.95))
    assert changed.version != plain.version
    assert "reworked" in changed.definition


def test_a_sites_own_metric(tmp_path):
    scrap = {"label": "Scrap", "numerator": "scrap_kg", "denominator": "produced_qty", "unit": "kg", "good": "down"}
    rows = daily("date,line,produced_qty,scrap_kg", "A,100,4", weeks=2)
    metric = measured(tmp_path, production=rows, site={"metrics": {"scrap": scrap}}).metrics["scrap"]
    assert (metric.value, metric.last_week, metric.by_line["A"].value) == approx((0.04, 0.04, 0.04))


def test_an_own_metric_on_an_unknown_column_is_refused(tmp_path):
    site = {"metrics": {"scrap": {"label": "Scrap", "numerator": "scrap_kg", "good": "down"}}}
    with pytest.raises(InputError, match="scrap_kg"):
        measured(tmp_path, production=daily("date,line,produced_qty", "A,100"), site=site)
