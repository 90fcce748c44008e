"""Data that looks like a slip and is none. Its figures must stand."""

# ruff: noqa: E501 (a sheet is easier to read on one line)

from datetime import date, timedelta

import pytest

from reportlib.week import Week
from tests.discovery.folders import DAYS, each_day, figures, init, write
from tests.discovery.test_what_rows_mean import MADE, OUTPUT, STOPS, made_on, table

ODD = DAYS[9]
PLAN = "日期,产线,计划\n" + each_day("{d},1号线,1000")
ORDERS = "Order No,Order Qty,Due Date,Ship Date,Shipped Qty"
HOT_FURNACE = table("日期,产线,用电量(kWh)", lambda day: f"{day},1号线,{20_000 + made_on(day)}")
WITHOUT_A_DAY = "\n".join(row for row in OUTPUT.splitlines() if not row.startswith(str(ODD)))
ATTAINED, YIELD, ON_TIME = "plan_attainment", "first_pass_yield", "on_time_delivery"


def orders(header, cells):
    return {"orders.csv": table(f"{ORDERS},{header}", lambda day: f"K{700 + day.day},50,{day},{cells(day)}")}


def jobs(day):
    return "\n".join(f"{day},1号线,{amount}" for amount in ([640] if day == ODD else range(100 + day.day, 160, 10)))


CASES = {
    "a day's breakdown with the furnace hot": (
        {"日报.csv": WITHOUT_A_DAY, "计划.csv": PLAN, "用电.csv": HOT_FURNACE, "停机.csv": f"{STOPS}\n1号线,{ODD} 00:00,1440,故障"},
        ATTAINED, (MADE - made_on(ODD)) / 7000,
    ),
    "a monthly plan, and a day between batches": (
        {"日报.csv": WITHOUT_A_DAY, "计划.csv": "月份,产线,计划产量\n2026-08,1号线,31000", "用电.csv": HOT_FURNACE},
        ATTAINED, (MADE - made_on(ODD)) / 7000,
    ),
    "a ramp-up": (
        {"日报.csv": table("日期,产线,产量", lambda day: f"{day},1号线,{made_on(day) if day >= DAYS[7] else day.day}"), "计划.csv": "日期,产线,计划\n" + each_day("{d},1号线,3000")},
        ATTAINED, MADE / 21_000,
    ),
    "a plan in 斤": (
        {"日报.csv": OUTPUT.replace("产量", "产量(kg)"), "计划.csv": PLAN.replace("计划", "计划(斤)").replace("1000", "2000")},
        ATTAINED, MADE / 7000,
    ),
    "a large day that the plan table bears out": (
        {"日报.csv": OUTPUT.replace(f"{ODD},1号线,{made_on(ODD)}", f"{ODD},1号线,7000"), "计划.csv": PLAN.replace(f"{ODD},1号线,1000", f"{ODD},1号线,7100")},
        "produced_qty", MADE - made_on(ODD) + 7000,
    ),
    "one job that fills a day": (
        {"日报.csv": table("日期,产线,产量", jobs)},
        "produced_qty", sum(int(row.split(",")[2]) for day in DAYS[7:] for row in jobs(day).splitlines()),
    ),
    "a shortfall on a day with no plan": (
        {"日报.csv": table("日期,产线,计划,其中:上日欠产,产量", lambda day: f"{day},1号线,{0 if day == ODD else 1040},40,{made_on(day)}")},
        "produced_qty", MADE,
    ),
    "an export under its limit": ({"日报.csv": f"{OUTPUT}\n共14条记录，最多导出5000条,,"}, "produced_qty", MADE),
    "a title that counts the lines": ({"日报.csv": f"2026年8月（截至16日，目前共20条产线）\n{OUTPUT}"}, "produced_qty", MADE),
    "a day with no rejects": (
        {"日报.csv": table("日期,产线,产量,不良数", lambda day: f"{day},1号线,{made_on(day)},{'' if day == DAYS[11] else 6}")},
        YIELD, 1 - 36 / MADE,
    ),
    "a day of rework": (
        {"日报.csv": table("日期,产线,产量,一次合格数,报废数,返工数", lambda day: f"{day},1号线,{made_on(day)},{made_on(day) - 9 - 150 * (day == ODD)},9,{150 * (day == ODD)}")},
        YIELD, 1 - 213 / MADE,
    ),
    "a stop that a negative row reverses": (
        {"日报.csv": OUTPUT, "停机.csv": "产线,开始时间,结束时间,停机分钟\n" + each_day("1号线,{d} 09:00,{d} 09:40,40") + f"\n1号线,{ODD} 09:00,{ODD} 09:40,-40"},
        "unplanned_downtime_minutes", 240,
    ),
    "a shift from 00:00 to 23:59": (
        {"日报.csv": table("日期,产线,计划时间(min),开班,收班,产量", lambda day: f"{day},1号线,1440,00:00,23:59,{made_on(day)}"), "停机.csv": STOPS},
        "availability", 1 - 48 / 1440,
    ),
    "an invoice that is not issued": (orders("Invoice", lambda day: f"{day},50,{'Not issued' if day > ODD else 'Issued'}"), ON_TIME, 1),
    "a delivery that is not confirmed": (orders("Status", lambda day: f"{day},50,{'Awaiting delivery confirmation' if day > ODD else 'Delivered'}"), ON_TIME, 1),
    "a quantity filled in before it ships": (orders("Status", lambda day: ",50,Not shipped" if day == ODD else f"{day},50,Shipped"), ON_TIME, 6 / 7),
    "a part that has shipped, beside a booking": (
        orders("Status", lambda day: f"{day}," + {DAYS[2]: "50,Not shipped", ODD: "20,Not shipped"}.get(day, "50,Shipped")),
        "order_attainment", 320 / 350,
    ),
    "each day beside the two years before": (
        {"日报.csv": table("日期,产线,产量", lambda day: "\n".join(f"{day.replace(year=year)},1号线,{made_on(day) + 2026 - year}" for year in (2024, 2025, 2026)))},
        "produced_qty", MADE,
    ),
}  # fmt: skip


@pytest.mark.parametrize(("files", "key", "value"), CASES.values(), ids=CASES)
def test_its_figure_stands(tmp_path, files, key, value):
    write(tmp_path, files)
    init(tmp_path)
    assert figures(tmp_path, key) == [round(value, 4)]


def test_an_ordinary_meter_in_a_book_of_prepaid_ones(tmp_path):
    rows = []
    for day in [*DAYS, date(2026, 8, 17)]:
        credit = 12_000 - 700 * day.day + 7000 * (day.day >= 12)
        rows += [f"{day} 00:00,{n}车间,{credit + 77 * n},{7000 * (day.day == 12) or ''}" for n in (1, 2, 3)]
        rows.append(f"{day} 00:00,4车间,{50_000 + 300 * day.day},")
    write(tmp_path, {"日报.csv": OUTPUT, "电表.csv": "\n".join(["抄表时间,电表,电表读数(度),购电(度)", *rows])})
    init(tmp_path)
    assert figures(tmp_path, "energy_kwh") == [3 * 4900 + 2100]


def test_a_december_that_the_files_name_gives_its_year(tmp_path):
    days = [date(2025, 12, 26) + timedelta(n) for n in range(31)]
    header, row = (",".join(map(cell, days)) for cell in (lambda day: f"{day.day}日", lambda day: str(made_on(day))))
    write(tmp_path, {"产量2025年12月.csv": f"生产日报 12月26日-1月25日\n产线,{header}\n1号线,{row}"})
    init(tmp_path)
    assert figures(tmp_path, "produced_qty", week=Week.parse("2026-W02")) == [sum(map(made_on, days[10:17]))]
