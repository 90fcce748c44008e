"""Tidy tables whose obvious column does not give the figure."""

import pytest

from tests.discovery.folders import DAYS, each_day, figures, init, write

STOPS = "产线,开始时间,停机分钟,原因\n" + each_day("1号线,{d} 09:00,48,故障")
SHIFTS = "日期,产线,班次,排班分钟,产品,标准节拍(秒),产量"


def shifts(minutes_each, made_each):
    """One product on odd days, and two on even days."""
    alone = ["1号线,白班,480,甲,10,{}".format]
    both = [f"1号线,白班,{minutes_each},{name},10,{{}}".format for name in "甲乙"]
    rows = (
        f"{day},{row((2000 if day.day % 2 else made_each) + day.day * 7 % 10 + n)}"
        for day in DAYS
        for n, row in enumerate(alone if day.day % 2 else both)
    )
    return {"报工.csv": "\n".join([SHIFTS, *rows]), "停机.csv": STOPS}


@pytest.mark.parametrize(
    ("minutes_each", "made_each", "asked", "scheduled"),
    [(480, 1000, ["shift_length"], 7 * 480), (240, 1000, [], 7 * 480), (480, 2000, [], 11 * 480)],
    ids=["the shift's", "each product's share", "each machine's"],
)
def test_equal_scheduled_times_on_one_shifts_rows(tmp_path, minutes_each, made_each, asked, scheduled):
    write(tmp_path, shifts(minutes_each, made_each))
    assert init(tmp_path) == asked
    assert figures(tmp_path, "availability") == [round(1 - 7 * 48 / scheduled, 4)]


def test_the_analyst_may_say_that_each_row_has_its_own_time(tmp_path):
    write(tmp_path, shifts(480, 1000))
    init(tmp_path, lambda _: 2)
    assert figures(tmp_path, "availability") == [round(1 - 7 * 48 / (11 * 480), 4)]


def test_a_shifts_time_that_is_first_repeated_later_withholds_only_availability(tmp_path):
    write(tmp_path, shifts(240, 1000))
    init(tmp_path)
    made = figures(tmp_path, "produced_qty")
    write(tmp_path, shifts(480, 1000))
    assert figures(tmp_path, "availability", "produced_qty") == [None, *made]


def orders(header, status, sent=50):
    rows = (
        f"K{700 + n},50,{day},{day}," + (f"{sent},{status}" if n in (8, 9) else "50,已发货")
        for n, day in enumerate(DAYS)
    )
    return {"订单.csv": "\n".join([f"订单号,订单数量,交期,发货日期,发货数量,{header}", *rows])}


@pytest.mark.parametrize("header", ["状态", "仓库确认"])
@pytest.mark.parametrize(("choice", "on_time"), [(1, 5 / 7), (2, 1)])
def test_a_date_of_delivery_on_a_row_that_has_not_shipped(tmp_path, header, choice, on_time):
    write(tmp_path, orders(header, "未发货"))
    assert init(tmp_path, lambda _: choice) == ["booked"]
    assert figures(tmp_path, "on_time_delivery", "otif") == [round(on_time, 4)] * 2


def test_not_shipped_beside_a_part_of_the_order_is_about_the_rest(tmp_path):
    write(tmp_path, orders("状态", "待发货", sent=20))
    assert init(tmp_path) == []
    assert figures(tmp_path, "order_attainment") == [round(290 / 350, 4)]


def test_a_booking_that_first_appears_later_is_a_question(tmp_path):
    write(tmp_path, orders("状态", "已发货"))
    init(tmp_path)
    write(tmp_path, orders("状态", "未发货"))
    assert figures(tmp_path, "on_time_delivery") == [None]


def test_faults_are_not_added_to_the_units_that_have_them(tmp_path):
    rows = (f"{day},Line 1,{900 + n * 7 % 10},{70 + n % 4},{40 + n % 3}" for n, day in enumerate(DAYS))
    write(tmp_path, {"output.csv": "\n".join(["Date,Line,Output,Defects,Panels Rejected", *rows])})
    assert init(tmp_path) == ["column"]
    made, rejected = (
        sum(amount(n) for n in range(7, 14)) for amount in (lambda n: 900 + n * 7 % 10, lambda n: 40 + n % 3)
    )
    assert figures(tmp_path, "first_pass_yield") == [round(1 - rejected / made, 4)]


def test_a_log_of_units_with_a_quantity_of_one_keeps_its_verdicts(tmp_path):
    rows = (f"{day},1号线,SN{day:%m%d}{n:03},{'NG' if n == 3 else 'OK'},1" for day in DAYS for n in range(10))
    write(tmp_path, {"下线测试.csv": "\n".join(["日期,产线,序列号,判定,数量", *rows])})
    init(tmp_path)
    assert figures(tmp_path, "produced_qty", "first_pass_yield") == [70, 0.9]


def test_waiting_for_the_plan_is_no_planned_stop(tmp_path):
    write(tmp_path, shifts(240, 1000) | {"停机.csv": STOPS.replace("故障", "等排产计划")})
    assert init(tmp_path) == []
    assert figures(tmp_path, "unplanned_downtime_minutes") == [7 * 48]
