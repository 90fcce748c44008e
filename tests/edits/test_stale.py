from dataclasses import replace

import pytest

from reportlib.outputs import ReportId
from reportlib.review.session import ReviewSession
from tests.edits.site import finding

CAUSE = "findings:\n  yield: {cause: 新模具未调好, evidence: [K2]}\n"


def flagged(report):
    return [flag.key for flag in report.stale_edits]


def codes_after(site, report):
    """The confirmation codes that the review offers. The flags' messages must offer the same ones."""
    codes = ReviewSession(site.project, ReportId.of(report), site.snapshot()).confirmation_codes
    assert all(f"[{codes[flag.key]}]" in flag.message for flag in report.stale_edits if flag.key in codes)
    return list(codes.values())


@pytest.mark.parametrize("run_between", [True, False])
def test_an_edit_whose_figures_changed_is_flagged_and_kept(site, run_between):
    site.publish()
    site.write(CAUSE)
    if run_between:
        site.publish()
    for _ in range(2):
        report = site.publish(site.with_anomaly("yield", observed=0.85))
        assert flagged(report) == ["findings.yield"] and not finding(report, "yield").causes
        assert all(words in report.stale_edits[0].message for words in ("新模具未调好", "91.00%", "85.00%", "第2行"))
    assert site.edits_text() == CAUSE
    assert finding(site.publish(), "yield").causes  # the figures are back


def test_a_change_elsewhere_flags_nothing(site):
    site.edit(CAUSE)
    assert not site.publish(site.with_anomaly("stop", observed=999)).stale_edits


def test_a_confirmation_holds_for_just_the_figures_that_were_shown(site):
    site.edit(CAUSE)
    changed = site.with_anomaly("yield", observed=0.85)
    code = codes_after(site, site.publish(changed))[0]
    site.write(f"{CAUSE}confirmed: [{code}]")
    assert finding(site.publish(changed), "yield").causes
    assert flagged(site.publish(site.with_anomaly("yield", observed=0.5)))


def test_rewording_a_flagged_edit_makes_it_a_new_one(site):
    site.edit(CAUSE)
    changed = site.with_anomaly("yield", observed=0.85)
    site.publish(changed)
    site.write(CAUSE.replace("未调好", "没调好"))
    assert not site.publish(changed).stale_edits


def test_losing_the_side_file_confirms_nothing(site):
    site.edit(CAUSE)
    changed = site.with_anomaly("yield", observed=0.85)
    site.publish(changed)
    (site.folder() / ".edits.json").unlink()
    assert flagged(site.publish(changed)) == ["findings.yield"]


def test_an_unknown_anomaly_is_flagged_with_its_line_and_the_nearest_id(site):
    (flag,) = site.edit("\nfindings:\n  yields: {cause: 停电}").stale_edits
    assert "第3行" in flag.message and "yield）" in flag.message and not codes_after(site, site.publish())


def test_a_dismissal_does_not_cover_an_anomaly_that_joins_its_finding(site):
    site.edit("findings: {stop: {dismissed: 试产}}")
    generated = site.generated()
    merged = generated.findings[0].model_copy(update={"anomaly_ids": ("stop", "output", "yield")})
    report = site.publish(generated.model_copy(update={"findings": (merged,)}))
    assert flagged(report) == ["findings.stop"] and report.standing_findings


@pytest.mark.parametrize("change", [lambda logs: logs[logs["id"] != "K2"], lambda logs: logs.assign(text="改过了")])
def test_a_cited_note_that_changes_or_goes_is_flagged(site, change):
    site.edit(CAUSE)
    snapshot = site.snapshot()
    tables = {**snapshot.tables, "shift_logs": change(snapshot.tables["shift_logs"])}
    assert flagged(site.publish(snapshot=replace(snapshot, tables=tables))) == ["findings.yield"]


def test_text_is_flagged_when_the_figures_that_it_speaks_of_change(site):
    made = site.generated().metrics["produced_qty"].value
    site.edit(
        f"""
        draft: {{overview: 一切平稳, focus: 抓好安全}}
        sections: [{{title: 安全, text: 无事故}}, {{title: 产量, text: 共{made:.0f}件}}]
        actions: [{{what: 巡检}}]
        """
    )
    report = site.publish(site.with_metric("produced_qty", value=made + 500))
    assert flagged(report) == ["draft.overview", "sections.产量"]
    assert report.draft.overview != "一切平稳" and report.draft.focus == "抓好安全" and report.actions


@pytest.mark.parametrize(("title", "stale"), [("2026年第33周：100%全检", False), ("合格率97.6%", True)])
def test_a_title_is_flagged_only_for_a_figure_that_it_quotes(site, title, stale):
    site.write(f"draft: {{title: {title}}}")
    site.publish(site.with_metric("first_pass_yield", value=0.9761))
    assert bool(site.publish(site.with_metric("first_pass_yield", value=0.95)).stale_edits) == stale


def test_the_focus_follows_the_anomalies_that_it_names_and_which_there_are(site):
    site.edit("draft: {focus: 先查2号线和11号线, title: 停机240分钟}")
    assert flagged(site.publish(site.with_anomaly("stop", observed=250))) == ["draft.title"]
    assert flagged(site.publish(site.with_anomaly("yield", observed=0.85))) == ["draft.focus"]
    generated = site.generated()
    fewer = generated.model_copy(update={"anomalies": generated.anomalies[2:], "findings": generated.findings[1:]})
    assert "draft.focus" in flagged(site.publish(fewer))


def test_text_that_repeats_a_cause_is_flagged_when_the_cause_is_corrected(site):
    site.edit("draft: {focus: 处理液压泵漏油}")
    assert flagged(site.edit("draft: {focus: 处理液压泵漏油}\nfindings: {stop: {cause: 停电}}")) == ["draft.focus"]
    assert not site.edit("draft: {focus: 查停电, anomalies: 停电}\nfindings: {stop: {cause: 停电}}").stale_edits


def test_an_edit_that_is_commented_out_and_restored_is_still_flagged(site):
    site.edit(CAUSE)
    changed = site.with_anomaly("yield", observed=0.85)
    for text, flags in [(CAUSE, ["findings.yield"]), ("# later", []), (CAUSE, ["findings.yield"])]:
        site.write(text)
        assert flagged(site.publish(changed)) == flags


def test_a_flag_quotes_only_the_start_of_a_long_text(site):
    site.publish()
    site.edit(f"draft: {{overview: {'很长的一段话。' * 50}结尾}}")
    (flag,) = site.publish(site.with_metric("produced_qty", value=1)).stale_edits
    assert "很长的一段话" in flag.message and "结尾" not in flag.message and "结尾" in site.edits_text()
