"""Columns and sheets that look like something that they are not."""

# ruff: noqa: E501 (a sheet is easier to read on one line)

import pytest

from reportlib.discovery.words import meanings
from tests.discovery.folders import DAYS, across, each_day, figures, init, write
from tests.discovery.test_arithmetic import FAILED, MADE_EACH_DAY, WEEK, sheet
from tests.discovery.test_layouts import MADE, ON_TIME, PLAN, YIELD

GROSS = WEEK + sum(FAILED[7:])
SEWN = 2 * sum(made // 7 for made in MADE_EACH_DAY[7:])
OUTPUT = sheet("产量", lambda made, *_: made)
LINES = "Date,Saws Up,Hawk,Bench,Old Saw,Total\n" + "\n".join(
    f"{day},5,{made - 500 - n},{400 + 3 * n},{100 - 2 * n},{made}"
    for n, (day, made) in enumerate(zip(DAYS, MADE_EACH_DAY, strict=True))
)


def readings(header):
    return "\n".join([header, *(f"{day},{MADE_EACH_DAY[-n]},{FAILED[n]},7.{n % 4}" for n, day in enumerate(DAYS))])


def daily(header, row):
    rows = (f"{day},{row(made, n)}" for n, (day, made) in enumerate(zip(DAYS, MADE_EACH_DAY, strict=True)))
    return {"production.csv": "\n".join([header, *rows])}


def split_but_for_one_day(made, n):
    return f",,{made}" if n == 9 else f"{made // 2 - FAILED[n]},{made - made // 2 + FAILED[n]},{made}"


# Each has its files, the figures once the proposed answers are taken, and the kinds of question.
CASES = {
    "what is lost of the material": (
        sheet("投料(kg),产量(kg),报废(kg),成品率,计划产量(kg)", lambda made, lost, _: f"{made + 9 * lost},{made},{9 * lost},{made / (made + 9 * lost):.4f},1150"), {MADE: WEEK, PLAN: WEEK / 8050, YIELD: None}, ["scrap"],
    ),
    "castings that are scrapped": (
        sheet("投入(kg),产量(kg),废品(kg)", lambda made, failed, _: f"{made + failed},{made},{failed}"), {MADE: GROSS, YIELD: WEEK / GROSS}, ["scrap", "column"],
    ),
    "offcuts by weight": (
        sheet("投入(kg),产量(kg),废料(kg)", lambda made, lost, _: f"{made + lost},{made},{lost}"), {MADE: WEEK, YIELD: None}, [],
    ),
    "offcuts beside rejects": (
        sheet("投入,产量,不良数,废边", lambda made, failed, n: f"{made + 90 + n},{made},{failed},{40 + n}"), {MADE: WEEK, YIELD: 1 - sum(FAILED[7:]) / WEEK}, [],
    ),
    "pieces that go in are the output and the rejects": (
        sheet("投入数,产量,不良数", lambda made, failed, _: f"{made + failed},{made},{failed}"), {MADE: GROSS, YIELD: WEEK / GROSS}, ["column"],
    ),
    "an unknown rate adds the rejects": (
        sheet("产量,不良数,得率", lambda made, failed, _: f"{made},{failed},{made / (made + failed):.5f}"), {MADE: GROSS}, ["column"],
    ),
    "the reject rate adds them": (
        sheet("产量,不良数,不良率", lambda made, failed, _: f"{made},{failed},{failed / (made + failed):.6f}"), {MADE: GROSS}, [],
    ),
    "plan and output in rows, with an empty first day": (
        {"产量.csv": f"产线,项目,2026-08-02,{across('{d}')}\n" + "\n".join(f"{line},目标,,{across('200')}\n,实际,,{','.join(str(made // 7) for made in MADE_EACH_DAY)}" for line in ("1号线", "2号线"))}, {MADE: SEWN, PLAN: SEWN / 2800}, [],
    ),
    "a number that names a vehicle": (
        sheet("罐车号,方量", lambda made, _, n: f"{8 + n * 5 % 13},{12 + n % 3}"), {MADE: 91, PLAN: None}, [],
    ),
    "the same in English": (
        sheet("Truck No,Volume", lambda made, _, n: f"{8 + n * 5 % 13},{12 + n % 3}"), {MADE: 91, PLAN: None}, [],
    ),
    "the number of a plan": (sheet("计划编号,产量", lambda made, _, n: f"{1000 + 7 * n},{made}"), {PLAN: None}, []),
    "a like total is no plan": (sheet("产量,蒸养值", lambda made, _, n: f"{made},{(200, 2000)[n % 2]}"), {PLAN: None}, []),
    "a plan in traditional characters": (sheet("預計產量,生產數量", lambda made, *_: f"1100,{made}"), {MADE: WEEK, PLAN: WEEK / 7700}, []),
    "a plan that is headed as output": (sheet("核定产量,实际产量", lambda made, *_: f"1100,{made}"), {MADE: WEEK, PLAN: WEEK / 7700}, ["column"]),
    "a schedule of shipments": (
        {"Ship Schedule.csv": "Order No,Qty Ordered,Due Date,Ship Date\nA101,5,2026-08-11,2026-08-11\nA102,8,2026-08-12,2026-08-14"}, {ON_TIME: 0.5}, [],
    ),
    "a count that is headed No.": (sheet("Jars No.", lambda made, *_: made), {MADE: WEEK}, ["column"]),
    "presses with a # in their names": (daily("Date,Press C#,Press D#", lambda made, n: f"{made - 300 - FAILED[n]},{300 + FAILED[n]}"), {MADE: WEEK}, []),
    "parts of a total": ({"Daily output.csv": LINES}, {MADE: WEEK, YIELD: None}, ["column", "rejects"]),
    "sizes share one schedule and its stops": (
        daily("Date,Narrow,Wide,Total,Scheduled minutes,Downtime (min)", lambda made, n: f"{made // 2 - n},{made - made // 2 + n},{made},600,30"), {MADE: WEEK, "unplanned_downtime_minutes": 210, "availability": 0.95}, ["column"],
    ),
    "a total of people": (daily("日期,合同工,派遣工,合计,托盘", lambda made, n: f"{30 + n % 5},{20 + n % 7},{50 + n % 5 + n % 7},{made}"), {MADE: WEEK, PLAN: None}, ["column"]),
    "a day with only the total of its markets": (daily("日期,国内,出口,合计", split_but_for_one_day), {MADE: WEEK}, ["column"]),
    "a day with only the total of its lines": (daily("日期,1号线,2号线,合计", split_but_for_one_day), {MADE: None}, []),
    "temperatures": (OUTPUT | {"冰柜.csv": "日期,早℃,晚℃\n" + each_day("{d},-{n}.5,-19")}, {MADE: WEEK}, []),
    "concentrations": (OUTPUT | {"outfall.csv": readings("Date,COD (mg/L),BOD (mg/L),pH")}, {MADE: WEEK}, []),
    "an amount among temperatures": (OUTPUT | {"east.csv": readings("Date,Loaves,Top °C,Base °C")}, {MADE: WEEK}, ["guess"]),
    "goods that sound like conditions": (OUTPUT | {"east.csv": readings("Date,Mirror RH,Templates,PA")}, {MADE: WEEK}, ["guess"]),
    "goods that begin like them": (OUTPUT | {"东区.csv": readings("日期,压力锅,温度计,Templates")}, {MADE: WEEK}, ["guess"]),
    "temperatures of the plant's own kiln": (OUTPUT | {"1号窑.csv": readings("日期,码坯,窑内温度(℃),压力")}, {MADE: WEEK}, ["guess"]),
}  # fmt: skip


@pytest.mark.parametrize("case", CASES)
def test_figures_and_questions(tmp_path, case):
    files, expected, questions = CASES[case]
    write(tmp_path, files)
    assert init(tmp_path) == questions
    assert figures(tmp_path, *expected) == pytest.approx(list(expected.values()), abs=1e-4)


def choosing(text):
    return lambda question: next((n for n, choice in question.choices.items() if text in choice), 1)


def test_scrap_is_rejects_if_the_analyst_says_so(tmp_path):
    write(tmp_path, sheet("Input (kg),Output (kg),Scrap (kg)", lambda made, bad, _: f"{made + bad},{made},{bad}"))
    init(tmp_path, choosing("不良品，"))
    assert figures(tmp_path, MADE, YIELD) == pytest.approx([GROSS, WEEK / GROSS], abs=1e-4)


def test_the_parts_of_a_total_are_lines_if_the_analyst_says_so(tmp_path):
    write(tmp_path, {"Daily output.csv": LINES})
    init(tmp_path, choosing("each is a line"))
    assert figures(tmp_path, MADE) == [WEEK]
    assert "produced_qty: '{line}'" in (tmp_path / "parameters/site.yaml").read_text("utf-8")


@pytest.mark.parametrize(
    ("traditional", "simplified"), [("預交日", "预交日"), ("標準節拍", "标准节拍"), ("噸數", "吨数")]
)
def test_traditional_characters_mean_the_same(traditional, simplified):
    assert meanings(traditional) == meanings(simplified) != {}
