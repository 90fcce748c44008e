import pytest

from reportlib.drafting import write_up
from reportlib.outputs import ReportId
from reportlib.pipeline import WeeklyRun
from reportlib.report import Anomaly, Ask, Cause, Cost, Evidence, Finding, FindingWording, Recurrence, Wording
from tests.plant import WEEK, daily, write_plant

DAY = WEEK.days[2]


def quiet_report(tmp_path, language):
    rows = daily("date,line,produced_qty,planned_qty,good_qty", "A,1000,1000,980", WEEK - 1, weeks=12)
    rows += "".join(f"{day},A,1000,1000,979\n" for day in WEEK.days)
    tables = {"production": rows, "downtime": daily("start,line,minutes", "A,5", weeks=13)}
    project = write_plant(tmp_path, tables, {"first_pass_yield": 0.99}, language=language)
    return WeeklyRun(project, ReportId(WEEK, "works"), checkpoints=False).generate()


def with_finding(report, **finding):
    def anomaly(metric, rule, observed, expected, cost):
        where = {"line": "A", "start": DAY, "end": DAY}
        return Anomaly(id=metric, metric=metric, rule=rule, observed=observed, expected=expected, cost=cost, **where)

    anomalies = (
        anomaly("unplanned_downtime_minutes", "long_stop", 90, 5, Cost(amount=85, unit="minutes", money=850)),
        anomaly("plan_attainment", "spike", 0.8, 1, Cost(amount=200, unit="units", money=800)),
    )
    finding = {"status": "insufficient_evidence", "anomaly_ids": [a.id for a in anomalies]} | finding
    return write_up(report.model_copy(update={"anomalies": anomalies, "findings": (Finding(**finding),)}))


@pytest.mark.parametrize(
    ("language", "overview", "anomalies"),
    [
        ("zh", "各项指标均在正常波动范围内。", "未发现异常"),
        ("en", "Every figure is within its usual variation.", "No anomaly"),
    ],
)
def test_a_quiet_week_has_all_four_parts(tmp_path, language, overview, anomalies):
    draft = quiet_report(tmp_path, language).draft
    assert overview in draft.overview
    assert anomalies in draft.anomalies
    assert "99.00%" in draft.overview
    assert "Works" in draft.title
    assert draft.focus
    assert len(draft.conclusions) == 3


def test_without_evidence_it_says_so_and_whom_to_ask(tmp_path):
    draft = with_finding(quiet_report(tmp_path, "zh"), ask=Ask(line="A", shifts=["早班"], day=DAY)).draft
    assert "证据不足，待查。请向A核实8月12日早班的情况。" in draft.anomalies
    assert "待查" in draft.focus
    assert "证据不足，待查" in draft.conclusions[0]


def test_a_stop_and_its_lost_output_are_costed_once(tmp_path):
    assert "850 CNY" in with_finding(quiet_report(tmp_path, "en")).findings[0].impact


def test_a_cause_names_its_note_and_its_history(tmp_path):
    evidence = [Evidence(record_id="J7", quote="belt snapped")]
    cause = Cause(role="primary", category="equipment", text="belt {snapped}\nagain", evidence=evidence)
    seen = Recurrence(kind="recurring", count=3)
    report = with_finding(quiet_report(tmp_path, "en"), status="explained", causes=[cause], recurrence=seen)
    assert (
        "(equipment): belt {snapped} again (note J7). Third time in 8 weeks that A had trouble with unplanned"
        in report.draft.anomalies
    )
    assert "seen before" not in report.draft.focus
    assert write_up(report) == report


def test_a_models_sentence_goes_when_the_analyst_changes_its_finding(tmp_path):
    wording = Wording(
        overview="From the model.", findings={"unplanned_downtime_minutes": FindingWording(text="Worded.")}
    )
    report = quiet_report(tmp_path, "en").model_copy(update={"wording": wording})
    assert with_finding(report).draft.anomalies == "1. Worded."
    changed = with_finding(report, source="analyst").draft
    assert "Worded" not in changed.anomalies
    assert "model" not in changed.overview


@pytest.mark.parametrize(
    ("language", "shift", "opening"),
    [
        ("zh", "甲", "8月12日甲班，A单次"),
        ("zh", "夜班", "8月12日夜班，A单次"),
        ("en", "Night", "A, 12 Aug (Night shift): an unplanned"),
        ("en", "Shift 2", "A, 12 Aug (Shift 2): an unplanned"),
    ],
)
def test_a_shift_reads_as_one_whatever_the_source_calls_it(tmp_path, language, shift, opening):
    report = with_finding(quiet_report(tmp_path, language))
    anomalies = tuple(anomaly.model_copy(update={"shifts": (shift,)}) for anomaly in report.anomalies)
    assert write_up(report.model_copy(update={"anomalies": anomalies})).findings[0].headline.startswith(opening)


def test_a_missed_target_is_concluded_before_any_other_figure(tmp_path):
    assert quiet_report(tmp_path, "en").draft.conclusions[1].startswith("Target missed: first-pass yield")


def test_a_site_with_one_figure_still_has_an_overview_and_three_conclusions(tmp_path):
    rows = daily("time,line,kwh", "A,100", WEEK - 1, weeks=4)
    rows += "".join(f"{day},A,{97 + n}\n" for n, day in enumerate(WEEK.days))
    draft = WeeklyRun(write_plant(tmp_path, {"energy": rows}, language="en"), ReportId(WEEK, "works")).generate().draft
    assert "The 4 weeks before averaged 700 kWh." in draft.overview
    assert draft.conclusions[2] == "The highest day was 16 Aug (103 kWh) and the lowest 10 Aug (97 kWh)."


def test_a_site_with_only_defects_is_not_said_to_have_no_figures(tmp_path):
    project = write_plant(tmp_path, {"defects": daily("date,line,defect,quantity", "A,Dent,3")}, language="en")
    overview = WeeklyRun(project, ReportId(WEEK, "works")).generate().draft.overview
    assert overview == "21 defects were recorded, most often “Dent” (100%)."


def test_a_target_with_no_figure_is_not_said_to_be_met(tmp_path):
    report = quiet_report(tmp_path, "en")
    met = report.metrics["first_pass_yield"].model_copy(update={"on_target": True})
    metrics = {"first_pass_yield": met, "oee": met.model_copy(update={"value": None, "on_target": None})}
    assert "that could be measured" in write_up(report.model_copy(update={"metrics": metrics})).draft.overview


def test_a_day_within_a_findings_own_days_is_not_named_again(tmp_path):
    report = with_finding(quiet_report(tmp_path, "en"))
    week = report.anomalies[1].model_copy(update={"id": report.anomalies[0].id, "start": WEEK.first_day})
    assert (
        "also on" not in write_up(report.model_copy(update={"anomalies": (week, report.anomalies[1])})).draft.anomalies
    )


def test_a_finding_on_several_lines_and_days_gives_each_figure_and_asks_about_all(tmp_path):
    report = with_finding(quiet_report(tmp_path, "en"), ask=Ask(line="A", day=DAY))
    first = report.anomalies[1].model_copy(update={"id": report.anomalies[0].id, "end": WEEK.days[4]})
    second = first.model_copy(update={"id": report.anomalies[1].id, "line": "B", "observed": 0.7})
    draft = write_up(report.model_copy(update={"anomalies": (first, second)})).draft
    for text in (draft.anomalies, draft.conclusions[0]):
        assert "fell to 80.0% (expected 100.0%); on B, plan attainment was 70.0% (expected 100.0%)" in text
    assert draft.anomalies.endswith("Ask those who worked A and B on 12–14 Aug.")


def test_lines_with_the_same_figure_share_a_clause(tmp_path):
    report = with_finding(quiet_report(tmp_path, "en"))
    stops = tuple(report.anomalies[0].model_copy(update={"id": f"s{n}", "line": f"L{n}"}) for n in range(20))
    finding = Finding(anomaly_ids=[stop.id for stop in stops], status="insufficient_evidence")
    report = write_up(report.model_copy(update={"anomalies": stops, "findings": (finding,)}))
    assert report.findings[0].headline.endswith("lasted 90 min; 19 more lines stopped for 90 min")
