"""Sheets as particular trades keep them, and folders of which nothing can be used."""

# ruff: noqa: E501 (a sheet is easier to read on one line)

import pytest

from reportlib.discovery.start import start
from reportlib.errors import InputError
from reportlib.settings import open_project
from tests.discovery.folders import DAYS, across, each_day, figures, init, write
from tests.discovery.test_arithmetic import FAILED, MADE_EACH_DAY, WEEK, sheet
from tests.discovery.test_layouts import MADE, PLAN

STOPPED = "unplanned_downtime_minutes"
EACH = list(zip(DAYS, MADE_EACH_DAY, FAILED, strict=True))
OUTPUTS = ",".join(map(str, MADE_EACH_DAY))


def indicators(unit, stopped):
    return {"生产指标.csv": f"项目,单位,{across('{d}')}\n计划产量,件,{across('1100')}\n实际产量,件,{OUTPUTS}\n设备停机,{unit},{across(stopped)}"}  # fmt: skip


# Each has its files, and the figures once the proposed answers are taken.
CASES = {
    "uneven slots of the day": (
        {"日产量.csv": "日期,产线,计划,上午,13:00-15:00,15:00-17:30,加班,合计\n" + "\n".join(f"{day},1号线,1100,{made - 400 - 3 * n},{200 + n},{150 + n},{50 + n},{made}" for day, made, n in EACH)}, {MADE: WEEK, PLAN: WEEK / 7700},
    ),
    "slots in whole hours, and overtime": (
        {"日产量.csv": "日期,产线,计划,7-10点,10-12点,13-15点,15-17点,加班,合计\n" + "\n".join(f"{day},1号线,1100,{made - 600 - 4 * n},{200 + n},{200 + n},{150 + n},{50 + n},{made}" for day, made, n in EACH)}, {MADE: WEEK, PLAN: WEEK / 7700},
    ),
    "a row of minutes stopped": (indicators("分钟", "25"), {MADE: WEEK, STOPPED: 175}),
    "a row of hours stopped": (indicators("h", "0.5"), {MADE: WEEK, STOPPED: 210}),
    "a row that counts stops": (indicators("次", "12"), {MADE: WEEK, STOPPED: None}),
    "receipts in a stock book": (
        {"收发存.csv": "日期,品名,完工入库,销售出库,结存\n" + "\n".join(f"{day},甲,{made},{900 + n},{5000 - n}" for day, made, n in EACH)}, {MADE: WEEK},
    ),
    "lots that are sent back": (sheet("产量,化验结果", lambda made, _, n: f"{made},{'粘度返工' if n % 4 == 0 else '放行'}"), {MADE: WEEK}),
    "a form that is filled in later": (
        {"production.csv": "Timestamp,Baking date,Output\n" + "\n".join(f"2026-08-{day.day + 1:02} 09:15:00,{day},{made}" for day, made, _ in EACH)}, {MADE: WEEK},
    ),
    "cans beside bottles": ({"production.csv": "Date,Line,Output\n" + each_day("{d},Canning,500", "{d},Bottling,200")}, {MADE: 4900}),
}  # fmt: skip


@pytest.mark.parametrize("case", CASES)
def test_figures(tmp_path, case):
    files, expected = CASES[case]
    write(tmp_path, files)
    init(tmp_path)
    assert figures(tmp_path, *expected) == pytest.approx(list(expected.values()), abs=1e-4)


@pytest.mark.parametrize(("name", "cause"), [("counts.csv", "No header row"), ("产量.csv", "没有找到下方有数据的表头")])
def test_a_folder_with_no_table_says_why_it_has_no_factory(tmp_path, name, cause):
    write(tmp_path, {name: each_day("{d},{n},{r}")})
    assert cause in start(tmp_path, lambda *_: None).open[0].rows[0]
    assert name in start(tmp_path, lambda *_: 1).said[-1]
    with pytest.raises(InputError, match=name):
        open_project(tmp_path)
