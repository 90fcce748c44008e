"""Facts of a plant that make a plain sum wrong."""

from datetime import timedelta

import pytest

from tests.discovery.folders import DAYS, figures, init, write
from tests.discovery.test_counted import sheet
from tests.discovery.test_hidden_meanings import LAST_WEEK, VARIED, by_day
from tests.discovery.test_layouts import DAILY, KWH, MADE, ON_TIME

ATTAINED = "order_attainment"
COUNTS = [5000 + sum(VARIED[:n]) for n in range(15)]
POSTED = "Date,Line,Output,Reversed,Reversal Doc\n"
ORDERS = (
    "订单号,交期,订单数量,单位\nA1,2026-08-11,10,{0}\nA2,2026-08-12,10,{0}\nA3,2026-08-12,10,{0}\nA4,2026-08-13,120,双"
)
SHIPPED = (
    "订单号,发货日期,发货数量,单位\nA1,2026-08-11,{0},{2}\nA2,2026-08-12,{0},{2}\n"
    "A3,2026-08-12,{1},{2}\nA4,2026-08-13,120,双"
)


def counter(header, more=""):
    return {"a.csv": f"{header}\n" + by_day(lambda d, n: f"{d},1号机,{COUNTS[n]},{COUNTS[n + 1]}{more}")}


def dial(steps, remark=""):
    """The multiplier is 100 until the row of 13 August, and 200 from it on."""
    readings = [1000 + sum(steps[:n]) for n in range(15)]
    rows = (
        f"2026-08-{3 + n:02} 00:00,总表,{r},{100 if n < 10 else 200},{remark * (n == 10)}"
        for n, r in enumerate(readings)
    )
    return {"产量.csv": DAILY, "抄表.csv": "\n".join(["抄表时间,电表,读数,倍率,备注", *rows])}


def power(header, row):
    return {"产量.csv": DAILY, "用电.csv": sheet(header, row)}


def shipping(unit, *shipped):
    return {"产量.csv": DAILY, "订单.csv": ORDERS.format(unit), "发货记录.csv": SHIPPED.format(*shipped)}


# Each has its files, the figures once the proposed answers are taken, and the kinds of question.
CASES = {
    "offcuts by their store": (
        {"a.csv": sheet("日期,产线,品名,仓库,产量", "{d},1号线,板材,成品库,100", "{d},1号线,碎板,边角料库,9")},
        {MADE: 700},
        ["marked"],
    ),
    "offcuts by their name": (
        {"a.csv": sheet("Date,Line,Product,Output", "{d},L1,Sheet,100", "{d},L1,Offcuts,9")},
        {MADE: 700},
        ["marked"],
    ),
    "another store beside that for finished goods": (
        {"a.csv": sheet("日期,产线,品名,仓库,产量", "{d},1号线,甲,成品库,100", "{d},1号线,乙,二号库,9")},
        {MADE: 763},
        ["marked"],
    ),
    "not void": (
        {"a.csv": sheet("日期,产线,作废状态,产量", "{d},1号线,未作废,100", "{d},1号线,已作废,90")},
        {MADE: 700},
        [],
    ),
    "a reversed posting and its reversal": (
        {"a.csv": POSTED + by_day(lambda d, n: f"{d},L1,{90 + n},X,0\n{d},L1,{90 + n},,49{n}\n{d},L1,100,,0")},
        {MADE: 700},
        [],
    ),
    "only the reversal is marked": (
        {"a.csv": POSTED + by_day(lambda d, n: f"{d},L1,{70 + n},,\n{d},L1,{70 + n},,49{n}\n{d},L1,100,,")},
        {MADE: 700},
        ["marked"],
    ),
    "this year is no running total": (
        {"a.csv": "日期,产线,本年产量,去年同期\n" + by_day(lambda d, n: f"{d},1号线,{VARIED[n]},{VARIED[-n]}")},
        {MADE: LAST_WEEK},
        [],
    ),
    "a counter": (counter("日期,机台,起始产量,结束产量"), {MADE: LAST_WEEK}, []),
    "a counter with no name": (counter("Date,Press,Counter Start,Counter End"), {MADE: LAST_WEEK}, ["column"]),
    "a counter of shots": (counter("日期,机台,起始模次,结束模次,穴数", ",4"), {MADE: 4 * LAST_WEEK}, ["column"]),
    "a multiplier from its row on": (dial([20] * 10 + [10] * 4), {KWH: 14000}, []),
    "a multiplier up to its row": (dial([20] * 9 + [10] * 5), {KWH: 14000}, []),
    "a multiplier with a remark": (dial([20] * 14, "换互感器，倍率改为200"), {KWH: 22000}, []),
    "a place in brackets": (power("日期,用电量(东区),用电量(西区)", "{d},300,200"), {KWH: 3500}, None),
    "own power": (power("日期,购电量,光伏发电量,上网电量", "{d},500,200,50"), {KWH: 4550}, ["own_power"]),
    "own power that is used here": (
        power("日期,市电用电量,光伏发电量,光伏自用电量", "{d},500,200,150"),
        {KWH: 4550},
        ["own_power"],
    ),
    "dozens and pairs": (shipping("打", 120, 60, "双"), {ON_TIME: 0.75, ATTAINED: 0.875}, []),
    "two names for one unit": (shipping("箱", 10, 5, "CTN"), {ON_TIME: 0.75}, []),
    "units that do not convert": (shipping("箱", 240, 120, "双"), {ON_TIME: None}, []),
}  # fmt: skip


@pytest.mark.parametrize("name", CASES)
def test_figures(tmp_path, name):
    files, expected, questions = CASES[name]
    write(tmp_path, files)
    asked = init(tmp_path)
    assert figures(tmp_path, *expected) == list(expected.values())
    assert questions in (None, asked)


@pytest.mark.parametrize(
    ("files", "row"),
    [
        ({"a.csv": sheet("日期,产线,仓库,产量", "{d},1号线,成品库,100")}, f"{DAYS[-1]},1号线,废料库,9"),
        (counter("日期,机台,起始产量,结束产量"), f"{DAYS[-1]},1号机,{COUNTS[-1]},40"),
        (counter("日期,机台,起始产量,结束产量"), f"{DAYS[-1]},1号机,,9000"),
    ],
)
def test_a_later_row_that_cannot_be_counted_withholds_the_output(tmp_path, files, row):
    write(tmp_path, files)
    init(tmp_path)
    write(tmp_path, {"a.csv": f"{files['a.csv']}\n{row}"})
    assert figures(tmp_path, MADE) == [None]


def test_own_power_is_not_priced_as_bought(tmp_path):
    write(tmp_path, power("日期,购电量,光伏发电量,上网电量", "{d},500,200,50"))
    init(tmp_path)
    with (tmp_path / "parameters/site.yaml").open("a", encoding="utf-8") as settings:
        settings.write("\nrates: {kwh: 2}\n")
    assert figures(tmp_path, KWH, "electricity_cost") == [4550, 7000]


@pytest.mark.parametrize(
    ("friday", "saturday", "kwh", "made"),
    [
        pytest.param("60,40,100,500,", "休息", 2540, 500, id="a day off"),
        pytest.param(",,0,500,", "休息", 2020, 400, id="written in ahead"),
        *(("60,40,100,500,", remark, 2520, 500) for remark in ("", "无", "nil", "故障")),  # perhaps not filled in
    ],
)
def test_a_day_whose_remark_says_that_nothing_was_made_is_covered(tmp_path, friday, saturday, kwh, made):
    days = [*(day - timedelta(14) for day in DAYS), *DAYS]
    cells = {day: ",,0,20,休息" if day.weekday() == 6 else "60,40,100,500," for day in days}
    cells |= {DAYS[11]: friday, DAYS[12]: f",,0,20,{saturday}"}
    rows = "\n".join(f"{day},{row}" for day, row in cells.items())
    write(tmp_path, {"产量.csv": f"日期,1号线产量,2号线产量,合计,用电量,备注\n{rows}"})
    init(tmp_path)
    assert figures(tmp_path, MADE, "energy_per_unit") == [made, kwh / made]
