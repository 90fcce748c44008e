"""Words around a table that look as if they gave its unit, its dates or its header."""

# ruff: noqa: E501 (a sheet is easier to read on one line)

from importlib.resources import files

import pytest
import yaml

from reportlib.week import Week
from tests.discovery.folders import DAYS, figures, init, write
from tests.discovery.test_arithmetic import MADE_EACH_DAY, PASSED, WEEK
from tests.discovery.test_layouts import MADE, PLAN, YIELD
from tests.discovery.test_readings import ON_TIME, STOPPED, sheet, shipped

WEEKDAYS, WEEKS = "Mon,Tue,Wed,Thu,Fri,Sat,Sun", range(0, len(DAYS), 7)


def week(first):
    return ",".join(map(str, MADE_EACH_DAY[first : first + 7]))


def stops(title, other="备注"):
    return f"{title}\n" + sheet(f"日期,产线,停机时长,原因,{other}", lambda day, *_: f"{day},1号线,1.5,故障,")


def pages():
    header, *rows = sheet("Run Date,Line,Scheduled Tons,Actual Tons", lambda day, made, *_: f"{day},Line 1,1100,{made}").split("\n")  # fmt: skip
    return "\n".join(line for n in range(0, len(rows), 5) for line in (f"Acme Ltd,Run Register,,Page {n // 5 + 1}", header, *rows[n : n + 5]))  # fmt: skip


def month(last):
    days, use = ",".join(f"{day + 1}号" for day in range(last)), [300 + day * 3 % 7 * 100 for day in range(last)]
    return f"2026年8月用电\n计量点,{days},月计\n总表,{','.join(map(str, use))},{sum(use)}"


def form(day, made):
    return f"生产日报,,\n版本生效：2023-05-01,,生产日期：{day}\n项目,1号线,2号线\n计划数,600,500\n包装完成(件),{made - 400},400\n其中：一次合格,{made - 410},400"


# Each has its files, the figures once the proposed answers are taken, and the kinds of question.
CASES = {
    "分析 is no minute": ({"停机.csv": stops("停机分析（小时）")}, {STOPPED: 630}, []),
    "nor is 分厂": ({"停机.csv": stops("一分厂停机记录")}, {STOPPED: 630}, ["time_unit"]),
    "nor aluminium": ({"停机.csv": stops("Aluminium downtime")}, {STOPPED: 630}, ["time_unit"]),
    "another column's minutes": ({"停机.csv": stops("停机记录", "响应(分钟)")}, {STOPPED: 630}, ["time_unit"]),
    "a title's minutes": ({"停机.csv": stops("停机记录（分钟）")}, {STOPPED: 10.5}, []),
    "a week's last day in a column": (
        {"output.csv": f"Week ending,Line,{WEEKDAYS}\n" + "\n".join(f"{DAYS[n + 6]},Line 1,{week(n)}" for n in WEEKS)}, {MADE: WEEK}, [],
    ),
    "a week's last day in a title": (
        {f"output {n}.csv": f"Output for week ending {DAYS[n + 6]}\nLine,{WEEKDAYS}\nLine 1,{week(n)}" for n in WEEKS}, {MADE: WEEK}, [],
    ),
    "a week's first day in a title": (
        {f"output {n}.csv": f"Output for week of {DAYS[n]}\nLine,{WEEKDAYS}\nLine 1,{week(n)}" for n in WEEKS}, {MADE: WEEK}, [],
    ),
    "a title on each printed page": ({"register.csv": pages()}, {MADE: WEEK, PLAN: WEEK / 7700}, []),
    "1号 to 31号 are days": ({"电.csv": month(31)}, {"energy_kwh": 4200}, []),
    "and so are fewer before a month's total": ({"电.csv": month(20)}, {"energy_kwh": 4200}, []),
    "the day on which a form was issued": (
        {f"日报{day.month}.{day.day}.csv": form(day, made) for day, made in zip(DAYS, MADE_EACH_DAY, strict=True)}, {MADE: WEEK, PLAN: WEEK / 7700, YIELD: 1 - 70 / WEEK}, [],
    ),
    "an hourly target, and overtime beside the failures": (
        {"output.csv": sheet("Date,Line,Target / hr,Day target,Output,Bonus,Failed first check", lambda day, made, failed, n: f"{day},Line 1,110,1100,{made},{n * 7 % 30},{failed}")}, {PLAN: WEEK / 7700, YIELD: PASSED}, [],
    ),
    "an order that is not shipped": (
        {"订单.csv": sheet("订单号,订单数量,交期,发货日期,发货数量", lambda day, _, __, n: f"K{700 + n},50,{day}," + (f"{shipped(day, n)},50" if n < 13 else "未发,未发"))}, {ON_TIME: 4 / 7}, [],
    ),
    "a subtotal of the unplanned stops": (
        {"停机.csv": "停机统计（单位：分钟）\n日期,产线,计划停机,计划停机,非计划停机,非计划停机,非计划停机\n" + sheet(",,保养,用餐,机械,电气,小计", lambda day, _, __, n: f"{day},1号线,{40 + n},30,20,10,30")}, {STOPPED: 210}, [],
    ),
    "samples beside the good units": (
        {"packs.csv": sheet("Date,Line,Produced,Rejected,Good,QC Samples", lambda day, made, failed, _: f"{day},Line 1,{made},{failed},{made - failed},20")}, {YIELD: PASSED}, [],
    ),
    "each line's plan and actual": (
        {"日报.csv": sheet("日期,听装线计划,听装线实际,瓶装线计划,瓶装线实际", lambda day, made, _, n: f"{day},600,{made - 400 - n},500,{400 + n}")}, {MADE: WEEK, PLAN: WEEK / 7700}, [],
    ),
    "only some dates have their year": (
        {"日报.csv": "2026年生产日报\n" + sheet("日期,产线,产量", lambda day, made, _, n: f"{day if n % 2 else f'{day.month}月{day.day}日'},1号线,{made}")}, {MADE: WEEK}, [],
    ),
}  # fmt: skip


@pytest.mark.parametrize("name", CASES)
def test_figures_and_questions(tmp_path, name):
    data, expected, questions = CASES[name]
    write(tmp_path, data)
    assert init(tmp_path) == questions
    assert figures(tmp_path, *expected) == pytest.approx(list(expected.values()), abs=1e-4)


def test_one_unknown_number_is_added_to_the_rejects_only_if_agreed(tmp_path):
    data = sheet("日期,产线,产量,外观不良,甲", lambda day, made, failed, n: f"{day},1号线,{made},{failed},{n * 7 % 30}")
    write(tmp_path, {"日报.csv": data})
    assert init(tmp_path, lambda _: 2) == ["rejects"]
    assert figures(tmp_path, YIELD) == pytest.approx([PASSED], abs=1e-4)


@pytest.mark.parametrize(
    ("title", "days"),
    [
        ("2026年9月产量", [*range(16, 32), *range(1, 16)]),
        ("2026年9月产量（8月16日—9月15日）", range(16, 32)),
        ("2026年8月16日至9月15日产量", [*range(16, 32), *range(1, 16)]),
        ("2026年8月产量", range(31, 15, -1)),
    ],
)
def test_days_down_a_month_whose_books_close_early(tmp_path, title, days):
    rows = (f"{day},{line},{100 + day * 7 % 10}" for line in ("1号线", "2号线") for day in days)
    write(tmp_path, {"产量.csv": "\n".join([title, "日,产线,产量", *rows])})
    init(tmp_path)
    assert figures(tmp_path, MADE) == [2 * (100 + 16 * 7 % 10)]  # the week ends on 16 August


@pytest.mark.parametrize(
    "title",
    [
        "2026年1月产量",
        "2026年产量（12月26日—1月25日）",
        "2025年12月26日至1月25日产量",
        "2025年12月产量（12月26日—1月25日）",
    ],
)
def test_a_month_that_closes_early_across_new_year(tmp_path, title):
    rows = (f"{day},1号线,{100 + day * 7 % 10}" for day in [*range(26, 32), *range(1, 26)])
    write(tmp_path, {"产量.csv": "\n".join([title, "日,产线,产量", *rows])})
    init(tmp_path)
    assert figures(tmp_path, MADE, week=Week.parse("2026-W01")) == [730]


@pytest.mark.parametrize("days", ["31日,1日", "2日,1日"])
def test_a_months_first_two_days_across(tmp_path, days):
    earlier = ",".join(f"{day}日" for day in range(1, 31)) + "\n1号线" + ",400" * 30
    write(tmp_path, {"产量.xlsx": {"2026年8月": f"产线,{earlier}", "2026年9月": f"产线,{days}\n1号线,400,410"}})
    init(tmp_path)
    assert figures(tmp_path, MADE, week=Week.parse("2026-W36")) == [810]


def test_a_prepaid_meters_credit_is_not_its_use(tmp_path):
    book = sheet("日期,表内剩余(度),当日购电(度)", lambda day, _, __, n: f"{day},{9000 - 700 * (n % 8)},{5600 * (n == 7) or ''}")  # fmt: skip
    write(
        tmp_path, {"电表.csv": book, "日报.csv": sheet("日期,产线,产量", lambda day, made, *_: f"{day},1号线,{made}")}
    )
    assert init(tmp_path) == ["time_marks"]
    assert figures(tmp_path, MADE, "energy_kwh") == [WEEK, 4200]  # the last reading opens Sunday


def test_a_factorys_long_name_is_no_shift_note(tmp_path):
    write(tmp_path, {"kpi.csv": sheet("Works,Day,Value", lambda day, made, *_: f"Stoke Valley Works,{day},{made}")})
    assert init(tmp_path)
    assert "shift_logs" not in (tmp_path / "parameters/site.yaml").read_text(encoding="utf-8")


def test_no_word_list_hides_another_of_its_name():
    text = (files("reportlib.discovery") / "words.yaml").read_text(encoding="utf-8")
    for _, section in yaml.compose(text).value:
        names = [name.value for name, _ in section.value] if isinstance(section, yaml.MappingNode) else []
        assert len(names) == len(set(names))
