from datetime import datetime

from reportlib.render import render
from tests.render.reports import build, metric, read_workbook


def table(sheet):
    heads, *rows = list(sheet.rows)[3:]
    return [{head.value: cell for head, cell in zip(heads, row, strict=True)} for row in rows]


def test_figures_are_unrounded_numbers_with_formats(files):
    book = read_workbook(files["xlsx"])
    output, good = table(book["关键指标"])[:2]
    assert (output["本期"].value, output["本期"].number_format) == (123456, "#,##0")
    assert (good["本期"].value, good["本期"].number_format) == (0.97126, "0.00%")
    assert (good["目标"].value, good["是否达标"].value, good["环比"].value) == (0.98, "未达标", -0.012)
    assert table(book["分日"])[0]["日期"].value == datetime(2026, 8, 10)


def test_charts_rows_and_the_analysts_figures_are_there(files):
    book = read_workbook(files["xlsx"])
    assert {("8/12", 0.9012, 0.98, 0.96), ("lot-77", 4321, None, None)} <= set(book["异常与原因"].values)
    assert {("b", 2.5), ("B1", 8765)} <= set(book["分析员补充"].values)


def test_it_has_the_lines_that_the_page_has_no_room_for():
    files = render(build(lines=80), ["html", "xlsx"])
    assert "另有20行，见工作簿" in files["html"].decode()
    assert len({row["产线"].value for row in table(read_workbook(files["xlsx"])["分产线"])}) == 80


def test_a_change_keeps_its_direction_and_a_figure_its_unit():
    lines = ["1号线", "2号线"]
    metrics = {
        "energy_kwh": metric("Energy", "kWh", 0, 70000, lines),
        "electricity_cost": metric("Cost", "元", 0, 5, lines),
    }
    sheet = read_workbook(render(build(findings=0, metrics=metrics), ["xlsx"])["xlsx"])["能耗"]
    assert [cell.number_format for cell in sheet[5][1:3]] == ['#,##0 "kWh"', '#,##0 "元"']
    assert ("1号线", 69300, "▼ 1.2%") in set(sheet.values)


def test_the_summary_wraps_within_a_screen(files):
    sheet = read_workbook(files["xlsx"])["摘要"]
    longest = max(sheet["A"], key=lambda cell: len(cell.value or ""))
    assert longest.alignment.wrap_text and 80 < sheet.column_dimensions["A"].width < 100
    assert sheet.row_dimensions[longest.row].height >= 32
