import io
import subprocess
import sys
import zipfile

import openpyxl
import pytest
from pptx import Presentation

from reportlib.render import render
from tests.render.reports import QUOTE, build, slides_text


def deck_of(report):
    return Presentation(io.BytesIO(render(report, ["pptx"])["pptx"]))


def charts(deck):
    return [shape.chart for slide in deck.slides for shape in slide.shapes if shape.has_chart]


@pytest.mark.parametrize("size", [{}, {"lines": 1, "findings": 0}, {"lines": 80, "findings": 30}])
def test_there_are_six_to_ten_titled_slides_and_nothing_leaves_a_slide(size):
    deck = deck_of(build(**size))
    assert 6 <= len(deck.slides) <= 10
    for slide in deck.slides:
        assert slide.shapes.title.text
        for shape in slide.shapes:
            assert shape.left + shape.width <= deck.slide_width
            assert shape.top + shape.height <= deck.slide_height


def test_the_text_is_text_and_each_chart_has_its_figures():
    report = build()
    content = render(report, ["pptx"])["pptx"]
    assert QUOTE in slides_text(content)
    assert not [name for name in zipfile.ZipFile(io.BytesIO(content)).namelist() if name.startswith("ppt/media")]
    found = {chart.chart_title.text_frame.text: chart for chart in charts(Presentation(io.BytesIO(content)))}
    metric = report.metrics["first_pass_yield"]
    chart, values = found[f"每周{metric.label}"], pytest.approx(list(metric.trend.values()))
    assert list(chart.plots[0].series[0].values) == values
    sheet = openpyxl.load_workbook(io.BytesIO(chart.part.chart_workbook.xlsx_part.blob)).active
    assert [cell.value for cell in sheet["B"][1:]] == values


def test_what_does_not_fit_is_counted():
    assert "见完整报告" in slides_text(render(build(findings=30), ["pptx"])["pptx"])


def test_a_label_is_never_a_formula_and_a_control_character_breaks_nothing():
    chart = {
        "kind": "bar",
        "title": "a\x01b",
        "labels": ["=1+1", "<b>\x0b"],
        "series": [{"name": "=A1", "values": [1, 2]}],
    }
    deck = deck_of(build(sections=[{"title": "x\x00", "text": "y\x1b", "chart": chart}]))
    (drawn,) = (one for one in charts(deck) if one.chart_title.text_frame.text == "a b")
    sheet = openpyxl.load_workbook(io.BytesIO(drawn.part.chart_workbook.xlsx_part.blob)).active
    assert [(sheet[at].value, sheet[at].data_type) for at in ("A2", "B1")] == [("=1+1", "s"), ("=A1", "s")]


def test_the_library_is_loaded_only_for_slides(report):
    code = (
        "import sys; from reportlib.render import render; from reportlib.report import Report;"
        "render(Report.model_validate_json(sys.stdin.buffer.read()), ['html']); sys.exit('pptx' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], input=report.model_dump_json().encode()).returncode == 0


def test_short_sections_share_a_slide(report):
    assert "总体情况 · 本周重点" in slides_text(render(report, ["pptx"])["pptx"])


def test_the_findings_share_a_slide_before_a_main_section_is_left_out():
    sections = [{"title": f"专题{n}", "text": "正文"} for n in range(4)]
    text = slides_text(render(build(findings=3, sections=sections), ["pptx"])["pptx"])
    assert all(f"\n专题{n}\n" in text for n in range(4)) and "3号线" in text
    assert "见完整报告。产线对比" in text


@pytest.mark.parametrize(
    ("language", "first"), [("zh", ["7/27", "7/28", "7/29"]), ("en", ["27 Jul", "28 Jul", "29 Jul"])]
)
def test_a_long_axis_has_seven_unbreakable_labels_and_its_workbook_has_them_all(language, first):
    chart = next(one for one in charts(deck_of(build(language))) if len(one.plots[0].categories) == 21)
    drawn = chart._chartSpace.xpath("(.//c:cat)[1]//c:v/text()")
    sheet = openpyxl.load_workbook(io.BytesIO(chart.part.chart_workbook.xlsx_part.blob)).active
    days = [cell.value for cell in sheet["A"][1:]]
    assert days[:3] == first and not {" ", "/"} & set("".join(drawn))
    assert [label.replace("\xa0", " ").replace("\u2215", "/") for label in drawn] == days[::3]


def test_a_target_stands_off_from_the_figure_before_it(report):
    table = next(shape.table for slide in deck_of(report).slides for shape in slide.shapes if shape.has_table)
    name, _, target, *_ = table.rows[0].cells
    assert target.text == "目标" and target.margin_left > 2 * name.margin_left
