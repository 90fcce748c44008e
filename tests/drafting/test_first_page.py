"""The costs on the first screen, and what is called better or worse."""

import pytest

from reportlib.attribution import mark_recurrence
from reportlib.drafting import write_up
from reportlib.drafting.losses import loss_clauses
from reportlib.render import render
from reportlib.render.layout.charts import anomaly_chart
from reportlib.report import Finding, Point, UsualRange
from tests.drafting.test_partial_data import drafted
from tests.drafting.test_write_up import DAY, quiet_report, with_finding
from tests.plant import WEEK, daily


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    """A stop that cost 850, and its lost output, worth 800."""
    return with_finding(quiet_report(tmp_path_factory.mktemp("plant"), "en"))


def apart(report, day, dismissed=None):
    stop, output = report.anomalies
    findings = (
        Finding(anomaly_ids=[stop.id], status="insufficient_evidence"),
        Finding(anomaly_ids=[output.id], status="insufficient_evidence", dismissed=dismissed),
    )
    anomalies = (stop, output.model_copy(update={"start": day, "end": day}))
    return write_up(report.model_copy(update={"anomalies": anomalies, "findings": findings})).draft


def test_the_total_counts_a_lines_time_once_and_no_dismissed_finding(report):
    assert "about 1,650 CNY in all." in apart(report, WEEK.last_day).loss
    assert "about 850 CNY in all (overlaps count once)." in apart(report, DAY).loss
    assert apart(report, WEEK.last_day, dismissed="a trial").loss == ""


def test_a_conclusion_has_its_cost_and_links_to_its_finding(report):
    page = render(report, ["html"])["html"].decode()
    assert "costing about 850 CNY" in report.draft.conclusions[0]
    assert 'href="#finding-1"' in page and 'id="finding-1"' in page
    assert "worse than usual" not in page  # its yield is a tenth of a point down


def test_a_real_improvement_is_reported_with_its_line(tmp_path):
    header = "date,line,produced_qty,good_qty"
    rows = daily(header, "A,1000,950", weeks=10) + daily(header, "B,1000,950", WEEK - 1, weeks=9).partition("\n")[2]
    overview = drafted(tmp_path, production=rows + daily(header, "B,1000,990").partition("\n")[2]).draft.overview
    assert "rose to 97.00%, clearly better than the usual 95.00%, and B moved most" in overview


def test_a_lines_missed_target_is_not_called_met(tmp_path):
    rows = "date,line,produced_qty,good_qty\n2026-08-10,A,1000,999\n2026-08-10,B,10,9"
    assert (
        "some lines missed theirs: B." in drafted(tmp_path, {"first_pass_yield": 0.98}, production=rows).draft.overview
    )


def test_a_chart_of_one_shift_says_so(report):
    anomaly = report.anomalies[1].model_copy(update={"shifts": ("Night",), "series": (Point(day=DAY, value=0.9),)})
    assert (
        anomaly_chart(anomaly, report.metrics["plan_attainment"], "en").title == "A · Plan attainment, Night shift only"
    )


def test_a_dismissed_finding_does_not_come_back_as_a_conclusion(report):
    usual = UsualRange(centre=1, low=0, high=2)
    key = report.anomalies[0].metric
    worse = report.metrics[key].model_copy(update={"signal": "worse", "usual": usual, "value": 90})
    findings = tuple(finding.model_copy(update={"dismissed": "a trial"}) for finding in report.findings)
    draft = write_up(report.model_copy(update={"metrics": report.metrics | {key: worse}, "findings": findings})).draft
    assert "clearly worse" in draft.overview and "clearly worse" not in " ".join(draft.conclusions)


@pytest.mark.parametrize(("weeks", "said"), [(0, ""), (3, "Not in the 3 earlier reports."), (7, "New.")])
def test_a_finding_is_new_only_against_reports_that_exist(report, weeks, said):
    earlier = [report.model_copy(update={"week": str(WEEK - n - 1), "findings": ()}) for n in range(weeks)]
    assert write_up(mark_recurrence(report, earlier)).findings[0].history == said


def test_the_overview_names_every_figure_that_the_scorecard_marks(tmp_path):
    made = daily("date,line,produced_qty,scheduled_minutes", "A,1000,480", weeks=10)
    usual, long = (f"A,{{day}} 09:00,{minutes},jam" for minutes in (10, 60))
    days = [day for n in range(10) for day in (WEEK - n).days]
    stops = "\n".join(["line,start,minutes,reason", *((long if d in WEEK.days else usual).format(day=d) for d in days)])
    overview = drafted(tmp_path, production=made, downtime=stops).draft.overview
    assert "Unplanned downtime rose" in overview and "Also outside the usual variation: availability." in overview


def test_losses_add_up_as_they_are_printed(report):
    lost = report.anomalies[1]
    part = lost.model_copy(update={"cost": lost.cost.model_copy(update={"amount": 354.6, "money": None})})
    assert [loss_clauses(some, report)[0].split()[0] for some in ([part], [part, part])] == ["355", "710"]
