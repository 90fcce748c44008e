"""Every format shows the figures of report.json, for a factory and for the company."""

import re

import pytest
from bs4 import BeautifulSoup

from reportlib.drafting.losses import counted_money
from reportlib.formats import RENDERED
from reportlib.i18n import format_figure
from reportlib.outputs import ReportId
from reportlib.render import render
from reportlib.render.layout.scorecard import on_scorecard
from reportlib.render.words import words
from reportlib.sample import write_project
from reportlib.settings import open_project
from tests.company.firm import run
from tests.plant import WEEK
from tests.render.reports import read_workbook, slides_text, squeezed, texts


@pytest.fixture(scope="module", params=[("zh", "company"), ("en", "factory-1")], ids="-".join)
def made(request, tmp_path_factory):
    (language, scope_id), folder = request.param, tmp_path_factory.mktemp("agree")
    write_project(folder, language, WEEK, weeks=16, planted_weeks=1)
    run(project := open_project(folder))
    report = project.store.latest(ReportId(WEEK, scope_id))
    files = render(report, RENDERED)
    printed = texts(files) | {"slides": squeezed(slides_text(files["pptx"]))}
    del printed["xlsx"]  # it holds numbers
    return report, files, printed


def rows_of(files, report, sheet):
    say = words(report.language)
    head, *rows = list(read_workbook(files["xlsx"])[say(sheet)].values)[3:]
    return [lambda column, row=row: row[head.index(say(f"head.{column}"))] for row in rows]


def digits(value, metric):
    return format_figure(value, "%" if metric.unit == "%" else "", metric.decimals)


def test_each_row_of_the_scorecard(made):
    report, files, printed = made
    shown = on_scorecard(report.metrics).values()
    assert len(shown) > 10
    for metric in shown:
        figures = [digits(v, metric) for v in (metric.value, metric.target, metric.month_to_date) if v is not None]
        row = re.escape(squeezed(metric.label)) + "※?" + ".{0,110}?".join(map(re.escape, figures))
        assert [name for name, text in printed.items() if not re.search(row, text)] == [], metric.label
    for row in rows_of(files, report, "section.scorecard"):
        metric = report.metrics[row("key")]
        for field in ("value", "target", "last_week", "month_to_date", "average"):
            assert row(field) == pytest.approx(getattr(metric, field))


def test_each_factorys_and_each_lines_figures(made):
    report, files, printed = made
    for metric in (metric for factory in report.factories for metric in on_scorecard(factory.metrics).values()):
        assert [name for name, text in printed.items() if digits(metric.value, metric) not in text] == []
    by_label = {metric.label: metric for metric in report.metrics.values()}
    for row in rows_of(files, report, "sheet.by_line"):
        assert row("value") == pytest.approx(by_label[row("metric")].by_line[row("line")].value)
    output = report.metrics["produced_qty"]
    for name in ("html", "pdf"):
        assert all(digits(figure.value, output) in printed[name] for figure in output.by_line.values())


def test_each_findings_figures_and_cost(made):
    report, files, printed = made
    assert any(len(finding.anomaly_ids) > 1 for finding in report.findings)
    in_workbook = {row("id"): row("money") for row in rows_of(files, report, "sheet.anomalies")}
    for finding in report.findings[:3]:
        lead = report.anomalies_of(finding)[0]
        for words_of_it in (squeezed(finding.impact), digits(lead.observed, report.metrics[lead.metric])):
            assert [name for name, text in printed.items() if words_of_it not in text] == []
    for finding in report.findings:
        assert format_figure(sum(in_workbook[key] for key in finding.anomaly_ids)) in finding.impact


def test_a_stop_and_its_lost_output_are_counted_once(made):
    report = made[0]
    stop, output, rejects = (
        report.anomalies[0].model_copy(
            update={"id": key, "metric": key, "cost": report.anomalies[0].cost.model_copy(update={"money": money})}
        )
        for key, money in (("unplanned_downtime_minutes", 680), ("plan_attainment", 449), ("first_pass_yield", 314))
    )
    assert sum(counted_money([stop, output, rejects]).values()) == 994


def test_the_same_report_gives_the_same_slides(made):
    report, files, _ = made
    assert render(report, ["pptx"])["pptx"] == files["pptx"]


def test_the_workbook_heads_days_as_days_and_the_page_leads_back_to_the_index(made):
    report, files, _ = made
    say = words(report.language)
    heads = [row[0] for row in read_workbook(files["xlsx"])[say("section.findings")].values]
    assert say("head.day") in heads and say("head.part") not in heads
    assert BeautifulSoup(files["html"], "html.parser").header.a["href"] == "../../index.html"


def test_the_forecast_has_the_same_digits_in_the_text_and_the_table(made):
    report, _, printed = made
    month = report.outlook.months[0]
    assert all(format_figure(month.forecast.value) not in text for text in printed.values())
    assert all(format_figure(month.about(month.forecast.value)) in text for text in printed.values())
