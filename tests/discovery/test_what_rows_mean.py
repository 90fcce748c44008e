"""Tables that are easy to read, but whose obvious column does not give the figure."""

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


@pytest.mark.parametrize(("sent", "asked"), [("50,00", ["booked"]), ("0,0", ["booked"]), ("5,0", [])])
def test_a_booked_quantity_may_have_a_decimal_comma(tmp_path, sent, asked):
    rows = orders("状态", "未发货", "@")["订单.csv"].replace(",", ";").replace("@", sent)
    write(tmp_path, {"订单.csv": rows})
    assert init(tmp_path) == asked
    assert figures(tmp_path, "order_attainment") == [round((250 + 10 * (not asked)) / 350, 4)]


@pytest.mark.parametrize("header", ["状态", "仓库确认"])
@pytest.mark.parametrize(("choice", "on_time"), [(1, 5 / 7), (2, 1)])
def test_a_date_of_delivery_on_a_row_that_has_not_shipped(tmp_path, header, choice, on_time):
    write(tmp_path, orders(header, "未发货"))
    assert init(tmp_path, lambda _: choice) == ["booked"]
    assert figures(tmp_path, "on_time_delivery", "otif") == [round(on_time, 4)] * 2


def test_a_status_that_says_open_and_not_shipped(tmp_path):
    write(tmp_path, orders("状态", "Open - not shipped", sent="50.00"))
    assert init(tmp_path) == ["booked"]


def test_a_days_sheet_that_keeps_the_date_of_the_week_before(tmp_path):
    def sheet(day):
        written = DAYS[6] if day == DAYS[7] else day
        return f"日期,产线,产量\n{written},1号线,{made_on(day)}\n{written},2号线,{made_on(day) - 300}"

    write(tmp_path, {"日报.xlsx": {f"8月{day.day}日": sheet(day) for day in DAYS[:7]}})
    init(tmp_path)
    write(tmp_path, {"日报.xlsx": {f"8月{day.day}日": sheet(day) for day in DAYS}})
    assert figures(tmp_path, "produced_qty") == [None]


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


def test_a_break_at_the_same_time_each_day_may_be_planned(tmp_path):
    rows = [f"1号线,{day} 15:00,{day} 15:20,Prayer break" for day in DAYS]
    rows += [f"1号线,{day} 09:{day.day + 10},{day} 10:{day.day + 10},Wire break" for day in DAYS]
    write(tmp_path, shifts(240, 1000) | {"停机.csv": "\n".join(["产线,开始时间,结束时间,停机原因", *rows])})
    assert init(tmp_path) == ["planned"]
    assert figures(tmp_path, "unplanned_downtime_minutes") == [7 * 60]


def made_on(day):
    return 900 + day.day * 37 % 100


MADE = sum(map(made_on, DAYS[7:]))


def table(header, row):
    return "\n".join([header, *(row(day) for day in DAYS)])


OUTPUT = table("日期,产线,产量(kg)", lambda day: f"{day},1号线,{made_on(day)}")


@pytest.mark.parametrize(
    "files",
    [
        {"日报.csv": OUTPUT, "计划.csv": table("日期,产线,计划产量(吨)", lambda day: f"{day},1号线,1.0")},
        {"日报.csv": OUTPUT, "计划.csv": "单位：吨\n" + table("日期,产线,计划产量", lambda day: f"{day},1号线,1.0")},
        {"日报.csv": table("日期,产线,计划(kg),产量(吨)", lambda day: f"{day},1号线,1000,{made_on(day) / 1000:.4f}")},
    ],
    ids=["header", "title", "one sheet"],
)
def test_a_plan_in_another_unit_is_converted(tmp_path, files):
    write(tmp_path, files)
    init(tmp_path)
    assert figures(tmp_path, "plan_attainment") == [round(MADE / 7000, 4)]


def test_a_plan_in_a_unit_that_nothing_states_is_withheld(tmp_path):
    write(tmp_path, {"日报.csv": OUTPUT, "计划.csv": table("日期,产线,计划产量", lambda day: f"{day},1号线,40")})
    init(tmp_path)
    assert figures(tmp_path, "plan_attainment", "produced_qty") == [None, MADE]


def test_a_shortfall_that_is_planned_again_counts_once(tmp_path):
    header = "日期,产线,计划数量,其中:上日欠产,完成数量"
    write(
        tmp_path,
        {"日报.csv": table(header, lambda d: f"{d},1号线,{1000 + d.day * 7 % 50},{d.day * 7 % 50},{made_on(d)}")},
    )
    assert init(tmp_path) == ["carried_over"]
    assert figures(tmp_path, "plan_attainment") == [round(MADE / 7000, 4)]


def test_a_jobs_size_on_each_of_its_days_is_no_daily_plan(tmp_path):
    rows = table(
        "日期,产线,工单号,计划数量,当日产量", lambda day: f"{day},1号线,GD{(day.day + 1) // 2:03},1900,{made_on(day)}"
    )
    write(tmp_path, {"报工.csv": rows})
    assert init(tmp_path) == ["large_plan"]
    assert figures(tmp_path, "plan_attainment", "produced_qty") == [None, MADE]


def jobs(days, sizes=(2900, 3800)):
    """One from Monday to Wednesday, and one from Thursday to Sunday."""
    rows = (
        f"{day},1号线,GD{day.isocalendar().week}{int(day.weekday() > 2)},{sizes[day.weekday() > 2]},{made_on(day)}"
        for day in days
    )
    return "\n".join(["日期,产线,工单号,计划数量,当日产量", *rows])


def test_the_size_of_a_job_within_one_week_counts_once(tmp_path):
    write(tmp_path, {"报工20260814.csv": jobs(DAYS[:12]), "报工20260816.csv": jobs(DAYS[8:])})
    assert init(tmp_path) == ["large_plan"]
    assert figures(tmp_path, "plan_attainment", "produced_qty") == [round(MADE / 6700, 4), MADE]


@pytest.mark.parametrize(
    "later",
    [jobs(DAYS) + "\n2026-08-17,1号线,GD331,3800,50", jobs(DAYS, (2900, 4800)), jobs(DAYS).replace("12,1号", "12,2号")],
    ids=["runs into the next week", "may yet do so", "on two lines"],
)
def test_a_job_that_is_not_one_weeks_withholds_only_plan_attainment(tmp_path, later):
    write(tmp_path, {"报工.csv": jobs(DAYS)})
    init(tmp_path)
    write(tmp_path, {"报工.csv": later})
    assert figures(tmp_path, "plan_attainment", "produced_qty") == [None, MADE]


MEALS = "产线,开始时间,停机分钟,原因\n" + each_day("1号线,{d} 09:00,48,故障", "1号线,{d} 12:00,60,午餐")


@pytest.mark.parametrize(
    ("note", "header", "scheduled"),
    [
        ("注：排班时间已扣除午餐", "排班分钟", 420),
        ("注：排班时间不含计划停机", "排班分钟", 420),
        ("日报", "排班分钟(不含午餐)", 420),
        ("注：排班时间已扣除全部停机", "排班分钟", 372),
        ("注：排班时间已扣除班前保养", "排班分钟", 480),
    ],
)
def test_stops_that_are_off_the_scheduled_time_do_not_come_off_twice(tmp_path, note, header, scheduled):
    rows = table(f"日期,产线,{header},标准节拍(秒),产量", lambda day: f"{day},1号线,{scheduled},18,{made_on(day)}")
    write(tmp_path, {"日报.csv": f"{note}\n{rows}", "停机.csv": MEALS})
    assert init(tmp_path) == ["scheduled_less"]
    assert figures(tmp_path, "availability", "performance") == [round(372 / 420, 4), round(MADE * 0.3 / 7 / 372, 4)]


@pytest.mark.parametrize(("meal", "asked"), [(60, []), (0, ["scheduled_less"])], ids=["all stops", "the unplanned"])
def test_a_sheets_rate_shows_that_its_hours_are_running_time(tmp_path, meal, asked):
    def row(day):
        running, stopped = 380 + day.day * 7, 48 + meal
        return f"{day},1号线,{made_on(day)},{running},{stopped},{running / (running + stopped):.1%}"

    write(tmp_path, {"日报.csv": table("日期,产线,产量,生产时间(分钟),停机时间(分钟),开机率", row), "停机.csv": MEALS})
    assert init(tmp_path) == asked
    running = sum(380 + day.day * 7 for day in DAYS[7:])
    assert figures(tmp_path, "availability") == [round(running / (running + 7 * 48), 4)]


@pytest.mark.parametrize(
    ("header", "cells", "typed"),
    [("产量", "{made}", "{made}0"), ("产量,合格数,不良数", "{made},{good},{bad}", "1{made},{good},{bad}")],
    ids=["far above the usual", "not the sum of its parts"],
)
def test_a_mistyped_output_is_withheld(tmp_path, header, cells, typed):
    def row(day, slip):
        numbers = {"made": made_on(day), "good": made_on(day) - day.day, "bad": day.day}
        return f"{day},1号线," + (typed if day == slip else cells).format(**numbers)

    write(tmp_path, {"日报.csv": table(f"日期,产线,{header}", lambda day: row(day, None))})
    init(tmp_path)
    assert figures(tmp_path, "produced_qty") == [MADE]
    write(tmp_path, {"日报.csv": table(f"日期,产线,{header}", lambda day: row(day, DAYS[9]))})
    assert figures(tmp_path, "produced_qty") == [None]


def test_a_large_day_that_its_plan_bears_out_stands(tmp_path):
    rows = table(
        "日期,产线,计划,产量", lambda day: f"{day},1号线," + ("9000,9100" if day == DAYS[9] else f"950,{made_on(day)}")
    )
    write(tmp_path, {"日报.csv": rows})
    init(tmp_path)
    assert figures(tmp_path, "produced_qty") == [MADE - made_on(DAYS[9]) + 9100]


@pytest.mark.parametrize("has_good", [True, False])
def test_the_last_days_with_no_rejects_entered_are_not_all_good(tmp_path, has_good):
    def row(day):
        bad = 0 if day in DAYS[-2:] else 30 + day.day
        return f"{day},1号线,{made_on(day)},{bad or ''}" + f",{made_on(day) - bad}" * has_good

    write(tmp_path, {"日报.csv": table("日期,产线,产量,不良数" + ",合格数" * has_good, row)})
    init(tmp_path)
    inspected = DAYS[7:-2]
    passed = 1 - sum(30 + day.day for day in inspected) / sum(map(made_on, inspected))
    assert figures(tmp_path, "first_pass_yield", "produced_qty") == [round(passed, 4), MADE]


def test_a_lot_released_on_concession_did_not_pass(tmp_path):
    header = "日期,产线,产量,合格入库量,检验结论"
    rows = table(header, lambda d: f"{d},1号线,{made_on(d)},{made_on(d)},{'让步接收' if d == DAYS[9] else '合格'}")
    write(tmp_path, {"批记录.csv": rows})
    assert init(tmp_path) == ["concession"]
    assert figures(tmp_path, "first_pass_yield") == [round(1 - made_on(DAYS[9]) / MADE, 4)]


def test_only_the_rows_marked_as_a_routes_last_step_are_output(tmp_path):
    steps = ["甲线,10,否,1003", "甲线,20,是,{}", "乙线,10,否,507", "乙线,20,否,502", "乙线,30,是,500"]
    rows = (f"{day},{step.format(made_on(day))}" for day in DAYS for step in steps)
    write(tmp_path, {"报工.csv": "\n".join(["日期,产线,工序,是否末道,完工数量", *rows])})
    assert init(tmp_path)[0] == "last_step"
    assert figures(tmp_path, "produced_qty") == [MADE + 3500]


@pytest.mark.parametrize(
    ("stop", "minutes"),
    [
        ("2026-08-11 23:30,01:00,-1350", 90 + 40),
        ("2026-08-11 23:30,01:00,########", 90 + 40),
        ("2026-08-11 10:00,,7000", None),
        ("2026-08-11 10:00,2026-08-15 10:30,", None),
    ],
    ids=["negative past midnight", "too wide for its cell", "never closed", "a mistyped end"],
)
def test_a_stops_length_against_its_times_and_the_output(tmp_path, stop, minutes):
    usual = [f"1号线,2026-08-{day:02} 09:00,2026-08-{day:02} 09:40,40,故障" for day in (3, 4, 5, 6, 7, 16)]
    stops = "\n".join(["产线,开始时间,结束时间,停机分钟,原因", *usual])
    write(tmp_path, {"日报.csv": OUTPUT, "停机.csv": stops})
    init(tmp_path)
    write(tmp_path, {"停机.csv": f"{stops}\n1号线,{stop},故障"})
    assert figures(tmp_path, "unplanned_downtime_minutes") == [minutes]


@pytest.mark.parametrize(
    ("cells", "on_time"),
    [("00:00:00,0,", round(6 / 7, 4)), (",50,", None), (",,已发货", None)],
    ids=["Excel's day 0", "a quantity and no date", "a status and no date"],
)
def test_an_order_with_no_date_of_delivery(tmp_path, cells, on_time):
    def rows(odd):
        header = "订单号,订单数量,交期,发货日期,发货数量,状态"
        return table(header, lambda d: f"K{700 + d.day},50,{d}," + (cells if d == odd else f"{d},50,已发货"))

    write(tmp_path, {"订单.csv": rows(None)})
    init(tmp_path)
    write(tmp_path, {"订单.csv": rows(DAYS[9])})
    assert figures(tmp_path, "on_time_delivery") == [on_time]


def test_a_delivery_note_whose_goods_have_not_left(tmp_path):
    book = table("订单号,订单数量,交期", lambda day: f"K{700 + day.day},50,{day}")
    header = "订单号,发货日期,发货数量,出库状态"
    notes = table(header, lambda day: f"K{700 + day.day},{day},50,{'待出库' if day == DAYS[9] else '已出库'}")
    write(tmp_path, {"订单.csv": book, "发货单.csv": notes})
    assert init(tmp_path) == ["marked"]
    assert figures(tmp_path, "on_time_delivery") == [round(6 / 7, 4)]


def meter_book(multiplier=lambda day: 80, between=()):
    days = [*DAYS, DAYS[-1].replace(day=17)]
    is_new = [bool(between) and day.day > 12 for day in days]
    rows = [
        f"{day} 00:00,1号线,{(3000 if new else 50_000) + 20 * day.day},{multiplier(day)},"
        for day, new in zip(days, is_new, strict=True)
    ]
    return "\n".join(["抄表时间,产线,电表读数,倍率,备注", *rows[:10], *between, *rows[10:]])


@pytest.mark.parametrize(
    ("book", "kwh"),
    [
        (meter_book(lambda day: max(80, 70 + day.day)), None),
        (meter_book(lambda day: 800 if day.day == 12 else 80), None),
        (
            meter_book(between=["2026-08-12 10:00,1号线,50248,80,旧表止码", "2026-08-12 10:30,1号线,3248,80,新表起码"]),
            11_200,
        ),
    ],
    ids=["dragged down", "mistyped once", "both meters read at a swap"],
)
def test_a_meters_multiplier_and_swap(tmp_path, book, kwh):
    write(tmp_path, {"日报.csv": OUTPUT, "电表.csv": book})
    init(tmp_path)
    assert figures(tmp_path, "energy_kwh") == [kwh]


@pytest.mark.parametrize("is_after_reading", [False, True])
def test_a_prepaid_meter_counts_down(tmp_path, is_after_reading):
    credit, rows = 5000, []
    for day in [*DAYS, DAYS[-1].replace(day=17)]:
        bought = 4000 * (day.day % 5 == 0)
        rows.append(f"{day} 00:00,车间表,{credit + bought * (not is_after_reading)},{bought or ''}")
        credit += bought - made_on(day) + 200
    write(tmp_path, {"日报.csv": OUTPUT, "电表.csv": "\n".join(["抄表时间,电表,电表读数(度),购电(度)", *rows])})
    init(tmp_path)
    assert figures(tmp_path, "energy_kwh") == [MADE - 1400]


@pytest.mark.parametrize(("power", "is_miss"), [(1, False), (0.1, True)], ids=["left out", "stood still"])
def test_a_planned_day_with_no_row_is_a_miss_unless_the_meter_shows_that_it_ran(tmp_path, power, is_miss):
    used = table(
        "日期,产线,用电量(kWh)", lambda day: f"{day},1号线,{made_on(day) * (power if day == DAYS[9] else 1):.0f}"
    )
    made = "\n".join(row for row in OUTPUT.splitlines() if not row.startswith(str(DAYS[9])))
    write(tmp_path, {"日报.csv": made, "用电.csv": used, "计划.csv": "日期,产线,计划\n" + each_day("{d},1号线,1000")})
    init(tmp_path, lambda question: 2 if question.id.startswith("closed") else 1)
    assert figures(tmp_path, "plan_attainment") == [round((MADE - made_on(DAYS[9])) / 7000, 4) if is_miss else None]


def test_good_and_rejected_units_in_each_others_cells(tmp_path):
    def row(day):
        counts = [made_on(day) - day.day, day.day][:: -1 if day == DAYS[9] else 1]
        return f"{day},1号线,{made_on(day)},{counts[0]},{counts[1]}"

    write(tmp_path, {"日报.csv": table("日期,产线,产量,合格数,不良数", row)})
    init(tmp_path)
    assert figures(tmp_path, "first_pass_yield", "produced_qty") == [None, MADE]


@pytest.mark.parametrize("is_net", [True, False])
def test_the_sheets_own_rate_says_whether_output_holds_the_scrap(tmp_path, is_net):
    def row(day):
        scrap = 60 + day.day * 7 % 20
        return f"{day},1号线,{made_on(day) - scrap * is_net},{scrap},{scrap / made_on(day):.2%}"

    write(tmp_path, {"日报.csv": table("日期,产线,产量,废品数,废品率", row)})
    init(tmp_path)
    assert figures(tmp_path, "produced_qty") == [MADE]


def test_a_plan_is_dated_by_its_days_and_not_by_its_issue(tmp_path):
    issued = table("下达日期,计划日期,产线,计划产量", lambda d: f"2026-08-{d.day - d.weekday() - 2:02},{d},1号线,1000")
    write(tmp_path, {"日报.csv": OUTPUT, "计划.csv": issued})
    init(tmp_path)
    assert figures(tmp_path, "plan_attainment") == [round(MADE / 7000, 4)]


def test_a_second_due_date_is_known_by_its_cells(tmp_path):
    def row(day):
        moved = day.replace(day=day.day + 2 * (day.day % 3 == 0))
        return f"SO{700 + day.day},50,{moved},{moved},50,{day}"

    write(tmp_path, {"orders.csv": table("Order No,Order Qty,Due Date,Ship Date,Shipped Qty,Contract Date", row)})
    assert init(tmp_path) == ["column"]
    assert figures(tmp_path, "on_time_delivery") == [round(5 / 7, 4)]


def test_a_column_pasted_one_row_low_withholds_the_week(tmp_path):
    rows = [(day, line, size + made_on(day)) for day in DAYS for line, size in (("1号线", 5000), ("2号线", 0))]

    def export(since):
        good = [rows[n - (n >= since)][2] - 20 for n in range(len(rows))]
        lines = (f"{day},{line},{made},{one}" for (day, line, made), one in zip(rows, good, strict=True))
        write(tmp_path, {"日报.csv": "\n".join(["日期,产线,产量,合格数", *lines])})

    export(since=99)
    init(tmp_path)
    export(since=20)
    assert figures(tmp_path, "produced_qty", "first_pass_yield") == [None, None]


def test_a_line_that_is_renamed_in_the_output_alone(tmp_path):
    made = table("日期,产线,产量", lambda day: f"{day},{'新线' if day < DAYS[9] else '3号线'},{made_on(day)}")
    write(tmp_path, {"日报.csv": made, "计划.csv": "日期,产线,计划\n" + each_day("{d},新线,1000")})
    init(tmp_path)
    assert figures(tmp_path, "plan_attainment", "produced_qty") == [None, MADE]


def test_a_date_whose_year_counts_on_as_it_is_dragged_down(tmp_path):
    rows = (
        f"{day:%d.%m}.{2026 + n * (day == DAYS[9])},Line {n + 1},{made_on(day) + n}" for day in DAYS for n in range(4)
    )
    write(tmp_path, {"output.csv": "\n".join(["Date,Line,Output", *rows])})
    init(tmp_path)
    assert figures(tmp_path, "produced_qty") == [4 * MADE + 7 * 6]


@pytest.mark.parametrize(("total", "made"), [(19, None), (14, MADE)])
def test_an_export_that_says_it_holds_only_the_first_rows(tmp_path, total, made):
    write(tmp_path, {"日报.csv": f"{OUTPUT}\n共{total}条记录，最多导出14条,,"})
    init(tmp_path)
    assert figures(tmp_path, "produced_qty") == [made]


def test_a_return_cancels_no_shipment(tmp_path):
    book = table("订单号,订单数量,交期", lambda day: f"K{700 + day.day},50,{day}")
    notes = table("订单号,出库日期,单据类型,实发数量", lambda day: f"K{700 + day.day},{day},销售出库,50")
    write(tmp_path, {"订单.csv": book, "出库单.csv": f"{notes}\nK710,2026-08-16,销售退货,-4"})
    assert init(tmp_path) == ["marked"]
    assert figures(tmp_path, "otif") == [1]


def test_a_forecast_is_no_order(tmp_path):
    firm = table("Order No,Type,Order Qty,Due Date,Ship Date", lambda day: f"SO{700 + day.day},Firm,50,{day},{day}")
    write(tmp_path, {"orders.csv": f"{firm}\nSO900,Forecast,80,2026-08-12,"})
    assert init(tmp_path) == ["unconfirmed"]
    assert figures(tmp_path, "on_time_delivery") == [1]


def test_a_plan_that_is_a_copy_of_the_output(tmp_path):
    rows = (f"{day},{n}号线,{made_on(day) * n},{made_on(day) * n}" for day in DAYS for n in (1, 3))
    write(tmp_path, {"日报.csv": "\n".join(["日期,产线,计划数量,完成数量", *rows])})
    assert init(tmp_path) == ["copied_plan"]
    assert figures(tmp_path, "plan_attainment", "produced_qty") == [None, 4 * MADE]


def test_fitters_hours_are_not_the_length_of_a_stop(tmp_path):
    header = "产线,故障现象,维修工时(分钟),故障停机时间,交付生产时间"
    stops = table(header, lambda day: f"1号线,漏油,{90 + day.day * 7},{day} 10:00,{day} 10:40")
    write(tmp_path, {"日报.csv": OUTPUT, "停机记录.csv": stops})
    init(tmp_path)
    assert figures(tmp_path, "unplanned_downtime_minutes") == [280]


def test_a_multiplier_beside_its_transformers_ratio(tmp_path):
    header, *rows = meter_book().splitlines()
    book = "\n".join([header.replace("倍率", "互感器变比,倍率"), *(row.replace(",80,", ",400/5,80,") for row in rows)])
    write(tmp_path, {"日报.csv": OUTPUT, "电表.csv": book})
    init(tmp_path)
    assert "multiplier: 倍率" in (tmp_path / "parameters/site.yaml").read_text(encoding="utf-8")
    assert figures(tmp_path, "energy_kwh") == [11_200]


@pytest.mark.parametrize(("header", "minutes"), [("当班日期", 70), ("日期", 30)])
def test_a_stop_in_the_small_hours_under_its_shifts_date(tmp_path, header, minutes):
    stops = f"{header},班次,产线,开始时间,停机分钟\n2026-08-09,夜班,1号线,03:00,40\n2026-08-16,白班,1号线,10:00,30"
    write(tmp_path, {"日报.csv": f"按自然日统计\n{OUTPUT}", "停机.csv": f"白班8:00-20:00 夜班20:00-8:00\n{stops}"})
    assert "day_start" in init(tmp_path)
    assert figures(tmp_path, "unplanned_downtime_minutes") == [minutes]


def test_calendar_time_is_no_schedule(tmp_path):
    made = table("日期,产线,计划时间(min),开班,收班,产量", lambda day: f"{day},1号线,1440,08:00,17:00,{made_on(day)}")
    write(tmp_path, {"日报.csv": made, "停机.csv": STOPS})
    assert init(tmp_path) == ["calendar_time"]
    assert figures(tmp_path, "availability", "unplanned_downtime_minutes") == [None, 7 * 48]


def test_tonnes_typed_among_kilograms_on_one_day(tmp_path):
    write(tmp_path, {"日报.csv": OUTPUT.replace(f"{DAYS[9]},1号线,{made_on(DAYS[9])}", f"{DAYS[9]},1号线,0.94")})
    init(tmp_path)
    assert figures(tmp_path, "produced_qty") == [None]


@pytest.mark.parametrize(("other", "made"), [("米", None), ("件", MADE + 7 * 300)])
def test_units_written_after_each_number(tmp_path, other, made):
    write(tmp_path, {"日报.csv": table("日期,产线,产量", lambda d: f"{d},1号线,{made_on(d)}个\n{d},2号线,300{other}")})
    init(tmp_path)
    assert figures(tmp_path, "produced_qty") == [made]


@pytest.mark.parametrize(("afternoon", "minutes"), [("2:00,2:10", 145), ("14:00,14:10", 865)])
def test_a_stop_past_noon_on_a_clock_of_twelve_hours(tmp_path, afternoon, minutes):
    stops = table(
        "日期,产线,开始时间,结束时间", lambda day: f"{day},1号线,{'11:15,1:40' if day == DAYS[9] else afternoon}"
    )
    write(tmp_path, {"日报.csv": OUTPUT, "停机.csv": stops})
    init(tmp_path)
    assert figures(tmp_path, "unplanned_downtime_minutes") == [60 + minutes]


def test_the_part_of_a_date_that_changes_is_proposed_as_the_day(tmp_path):
    rows = (f"08/{day:%d}/2026,Line 1,{made_on(day)}" for day in DAYS[:10])
    write(tmp_path, {"output.csv": "\n".join(["Date,Line,Output", *rows])})
    assert init(tmp_path) == ["date_format"]
    assert figures(tmp_path, "produced_qty") == [sum(map(made_on, DAYS[7:10]))]


def test_a_running_total_that_contradicts_itself_on_the_weeks_last_day_is_withheld(tmp_path):
    def row(day, slip):
        made = sum(map(made_on, DAYS[: DAYS.index(day) + 1]))
        return f"{day},1号线,{made // 10 if day == slip else made},{made - 9 * day.day}"

    write(tmp_path, {"日报.csv": table("日期,产线,本月累计产量,本月累计合格数", lambda day: row(day, None))})
    init(tmp_path)
    assert figures(tmp_path, "produced_qty") == [MADE]
    write(tmp_path, {"日报.csv": table("日期,产线,本月累计产量,本月累计合格数", lambda day: row(day, DAYS[-1]))})
    assert figures(tmp_path, "produced_qty") == [None]
