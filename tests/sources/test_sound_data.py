"""Right data that looks like a slip: it is neither repaired nor withheld."""

import pandas as pd
import pytest
from pytest import approx

from reportlib.sources.values.numbers import plainly_planned
from tests.plant import WEEK, daily, measured
from tests.sources.test_slips import HERE, IN_2026, asked, csv, made

DAYS = WEEK.days
OUTPUT = "date,line,product,produced_qty"
ORDERS = "order_id,product,due_date,delivered_date,ordered_qty,delivered_qty"
SET = (("left", 240), ("right", 360), ("top", 510))


def days(first, last):
    return list(pd.date_range(first, last).date)


@pytest.fixture
def figure(tmp_path):
    return lambda key, **tables: measured(tmp_path, **tables).metrics[key].value


def test_a_reason_that_only_contains_a_meal_or_upkeep_is_unplanned():
    faults = "日常保养不到位|午餐肉灌装机卡罐|午休时跳闸|Meal conveyor|Dinner plate stacker|Scheduled delivery missed"
    assert not plainly_planned(faults.split("|")).any()
    assert plainly_planned(
        ["员工用餐", "午餐时间", "吃饭休息", "计划保养更换滤芯", "Lunch (30 min)", "Meal break B"]
    ).all()


def test_a_shift_may_make_a_set_of_parts_twice(figure):
    rows = [(day, "A", "other", 400 + day.day) for day in DAYS[:4]] + [(DAYS[4], "A", *part) for part in SET * 2]
    assert figure("produced_qty", production=csv(OUTPUT, rows)) == 1646 + 2220


def test_an_order_may_leave_on_two_equal_trucks(figure):
    rows = [("S1", "other", DAYS[0], DAYS[0], 7, 7)] + [("S2", name, DAYS[3], DAYS[2], 2 * n, n) for name, n in SET * 2]
    assert figure("otif", orders=csv(ORDERS, rows)) == 1


@pytest.mark.parametrize("other", [("B", "usual")])
@pytest.mark.parametrize("month", ["01", "12"])
def test_a_year_listed_in_blocks_keeps_its_dates(read, other, month):
    year = [(day, "A", "usual", 100) for day in days("2026-01-01", "2026-12-31")]
    short = [(day, *other, 50) for day in days(f"2026-{month}-01", f"2026-{month}-31")]
    rows, week = (year + short, "2026-W03") if month == "01" else (short + year, "2026-W51")
    table = read("production", csv(OUTPUT, rows), source=IN_2026, week=week).tables["production"]
    assert set(table["date"][table["produced_qty"] == 50].dt.year) == {2026}


def test_the_first_of_the_month_before_a_holiday(read):
    rows = [(text, "A", 5) for text in ("10.1", "10.2", "10.8", "10.9")]
    snapshot = read("production", csv("date,line,produced_qty", rows), source=IN_2026, week="2026-W40")
    assert (made(snapshot), asked(snapshot)) == ([5, 5], [])


@pytest.mark.parametrize(("block", "questions"), [("shift", []), ("product", [(1, 1), (10, 10)])])
def test_the_first_of_the_month_at_the_top_of_a_second_block(read, block, questions):
    rows = [(f"8.{day}", "A", name, 5) for name in "XY" for day in range(1, 10)]
    snapshot = read("production", csv(f"date,line,{block},produced_qty", rows), source=IN_2026)
    assert asked(snapshot) == questions
    assert questions or len(made(snapshot)) == 18


def test_due_dates_are_not_swapped_for_another_files_sake(read):
    files = {
        "1.csv": csv(ORDERS, [(month, "P", f"2026-{month}-05", "", 5, "") for month in ("08", "09", "10")]),
        "2.csv": csv(ORDERS, [("07", "P", "20/07/2026", "19/07/2026", 7, 7)]),
    }
    table = read("orders", files, source={"constants": {"factory": "一厂"}}).tables["orders"]
    assert [f"{day:%m-%d}" for day in table["due_date"]] == ["07-20", "08-05"]


@pytest.mark.parametrize("week", [[1000, 1000, *[3000] * 5], [1000, 2000, *[3000] * 5]])
def test_a_line_may_go_from_one_shift_to_three(figure, week):
    rows = zip(days("2026-08-03", "2026-08-16"), "A" * 14, [1000] * 7 + week, strict=True)
    assert figure("produced_qty", production=csv("date,line,produced_qty", rows)) == sum(week)


@pytest.mark.parametrize(("end", "length", "questions"), [("04 09:30", "1:30", [(3, 3)]), ("03 09:30", "0", [])])
def test_a_length_that_lost_its_days_or_was_never_filled_in(read, end, length, questions):
    rows = [(f"2026-08-0{day} 09:00", f"2026-08-0{day} 09:30", "0:30") for day in (5, 6)]
    rows.append(("2026-08-03 08:00", f"2026-08-{end}", length))
    snapshot = read("downtime", csv("start,end,minutes", rows), source=HERE)
    assert (f"{snapshot.tables['downtime']['end'][0]:%d %H:%M}", asked(snapshot)) == (end, questions)


def test_a_stop_on_a_line_that_made_nothing(figure):
    stops = [(line, f"{day} 09:00", 50) for day in DAYS for line in ("1号线", "2号线")]
    production = daily("date,line,produced_qty,scheduled_minutes", "1号线,100,500")
    assert figure("availability", production=production, downtime=csv("line,start,minutes", stops)) == approx(0.9)


@pytest.mark.parametrize(
    ("column", "first", "last"), [("status", "部分发货", "已完成"), ("closed", 0, 1), ("closed", "", "2026-08-12")]
)
def test_a_line_that_its_last_shipment_closed_short(figure, column, first, last):
    rows = [("S1", "P", DAYS[3], DAYS[1], 100, 60, first), ("S1", "P", DAYS[3], DAYS[2], 100, 38, last)]
    assert figure("on_time_delivery", orders=csv(f"{ORDERS},{column}", rows)) == 1


def test_a_meters_dials_may_be_read_minutes_apart(figure):
    rows = [
        (f"{day} 00:0{late * (day.weekday() > 0)}", "A", start + rise * n, period)
        for n, day in enumerate(days("2026-08-03", "2026-08-17"))
        for late, period, start, rise in ((0, "峰", 50_000, 100), (1, "谷", 20_000, 40))
    ]
    assert figure("energy_kwh", energy=csv("time,line,reading,period", rows)) == approx(980)


def test_a_first_opening_reading_of_zero(figure):
    rows = [(day, "A", 5000 + 100 * n, n and 4900 + 100 * n) for n, day in enumerate(days("2026-08-11", "2026-08-17"))]
    assert figure("energy_kwh", energy=csv("time,line,reading,previous_reading", rows)) == approx(600)


@pytest.mark.parametrize("name", ["包装", "Forklift recharge"])
def test_the_largest_user_is_no_main_meter_and_a_charger_no_tenant(figure, name):
    rows = [(day, *use) for day in DAYS for use in (("注塑", 1000), ("装配", 350), (name, 250))]
    assert figure("energy_kwh", energy=csv("time,line,kwh", rows)) == approx(11_200)


@pytest.mark.parametrize(("sizes", "count"), [(99, 35), (3, 50)], ids=["lines that keep pace", "standard batches"])
def test_days_that_are_pasted_again_count_once_unless_batches_are_standard(read, sizes, count):
    dates = days("2026-07-20", "2026-08-09")
    rows = [(day, line, 900 + n % sizes) for n, day in enumerate(dates) for line in "ABCDE"]
    table = read("production", csv("date,line,produced_qty", rows[:90] + rows[75:]), source=IN_2026).tables[
        "production"
    ]
    assert (table["date"] >= "2026-08-03").sum() == count
