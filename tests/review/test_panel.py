import base64
import re

import pytest

from reportlib.errors import InputError
from reportlib.outputs import ReportId
from reportlib.publishing import approve
from reportlib.report import Evidence, QualityNote
from tests.edits.site import FACTORY, NOTES, WEEK, finding
from tests.review.screen import Screen


@pytest.fixture
def screen(site):
    site.publish()
    return Screen(site)


def test_one_save_takes_what_was_typed_on_every_tab(screen):
    screen.click("排除此异常")
    screen.type("reason", "试产")
    screen.click("2. ")
    screen.type("cause", "新模具未调好")
    screen.type("keywords", "K2")
    screen.click("引用")
    screen.click("补充遗漏")
    screen.type("what", "偏慢")
    screen.type("metric", "oee")
    screen.type("start", "2026-08-11")
    screen.click("正文")
    screen.type("text", "新标题")
    screen.click("行动项")
    screen.type("what", "重调")
    screen.type("due", "2026-08-21")
    screen.click("补充内容")
    screen.type("title", "安全")
    report = screen.click("保存6处修改")
    assert finding(report, "stop").dismissed == "试产" and finding(report, "stop").source == "rules"
    assert finding(report, "yield").causes[0].evidence[0].record_id == "K2"
    assert (report.findings[1].headline, report.draft.title, report.sections[0].title) == ("偏慢", "新标题", "安全")
    assert (
        str(report.actions[0].due) == "2026-08-21" and "保存并刷新" in screen.text and "新标题" in screen.reply["page"]
    )


def test_one_click_makes_a_lead_the_cause_and_its_sentence_is_marked_in_the_whole_note(site):
    generated, quote = site.generated(), "换新模具后参数没有固化"
    led = generated.findings[1].model_copy(update={"leads": (Evidence(record_id="K2", quote=quote),)})
    site.publish(generated.model_copy(update={"findings": (led,), "notes": site.snapshot().shift_notes(["K2"])}))
    screen = Screen(site)
    assert (screen.page.mark.text, screen.page.mark.parent.text) == (quote, NOTES["K2"])
    (cause,) = screen.click("设为原因").findings[0].causes
    assert (cause.text, cause.evidence) == (quote, led.leads)
    assert screen.page.select_one(".cited mark").text == quote


@pytest.mark.parametrize(("words", "kept"), [("全厂停电", False), ("液压泵漏油，密封圈老化", True)])
def test_a_rewritten_cause_does_not_keep_the_old_evidence_or_category(screen, words, kept):
    screen.type("cause", words)
    assert bool(screen.page.select(".cited")) == kept
    (cause,) = finding(screen.save(), "stop").causes
    assert (bool(cause.evidence), cause.category == "equipment") == (kept, kept)


def test_the_old_note_can_be_cited_again_for_a_rewritten_cause(screen):
    screen.type("cause", "密封圈老化")
    screen.click("引用")
    screen.type("cause", "密封圈老化了")
    assert finding(screen.save(), "stop").causes[0].evidence[0].record_id == "K1"


@pytest.mark.parametrize("reword", [lambda text: text + "请关注", lambda text: "1号线停机是本周最大的问题"])
def test_conclusions_that_keep_a_finding_dismissed_in_the_same_save_are_flagged(screen, reword):
    screen.click("排除此异常")
    screen.type("reason", "试产")
    screen.click("正文")
    screen.type("text", reword(screen.value("text", "conclusions")), "conclusions")
    assert [flag.key for flag in screen.save().stale_edits] == ["draft.conclusions"]
    assert screen.click("审定", by="王工").status == "draft"
    screen.type("text", "2号线合格率偏低", "conclusions")
    assert screen.save().draft.conclusions == ("2号线合格率偏低",)


def test_a_flagged_text_or_cause_is_reworded_in_place(site):
    site.edit("findings: {yield: {cause: 停电}}\ndraft: {focus: 先查2号线}")
    site.publish(site.with_anomaly("yield", observed=0.5))
    screen = Screen(site)
    screen.click("2. ")
    screen.type("cause", screen.value("cause") + "两次")
    screen.click("正文")
    screen.type("text", screen.value("text", "focus") + "的供电", "focus")
    report = screen.save()
    assert (finding(report, "yield").causes[0].text, report.draft.focus) == ("停电两次", "先查2号线的供电")


@pytest.mark.parametrize(
    ("tab", "typed", "words"),
    [
        ("正文", [("text", "一\n二\n三\n四", "conclusions")], "最多3条"),
        ("补充遗漏", [("what", "慢", 0)], "请填写“指标”"),
        ("补充遗漏", [("what", "慢", 0), ("metric", "oee", 0), ("start", "2026-09-01", 0)], "须在"),
        ("行动项", [("what", "查", 0), ("due", "20260-01-01", 0)], "完成期限：日期请先写年份"),
    ],
)
def test_mistakes_are_explained_in_chinese(screen, tab, typed, words):
    screen.click(tab)
    for entry in typed:
        screen.type(*entry)
    screen.save()
    assert words in screen.status and not re.search("[a-z]", screen.status)


def test_approval_is_in_her_name_and_waits_for_unsaved_typing(site, screen):
    screen.type("cause", "还没写完")
    assert screen.click("审定", by="王工").status == "draft" and "尚未保存" in screen.status
    with pytest.raises(InputError, match="1 unsaved change"):
        approve(site.project, ReportId(WEEK, FACTORY), "王工")
    screen.click("放弃未保存")
    assert screen.click("审定", by=" ").status == "draft" and "姓名" in screen.status
    assert screen.click("审定", by="王工").approval.by == "王工"
    screen.click("打开邮件")
    assert base64.b64decode(screen.reply["download"]["content"]) == site.files()["report.eml"]


def test_a_report_that_changed_behind_the_page_is_shown_before_it_is_approved(site, screen):
    site.publish(site.with_metric("oee", value=0.5))
    assert screen.click("审定", by="王工").status == "draft" and "page" in screen.reply
    assert screen.click("审定", by="王工").status == "approved"


def test_unsaved_typing_outlives_the_panel(site, screen):
    screen.type("cause", "还没写完")
    again = Screen(site)
    assert again.value("cause") == "还没写完"
    again.click("放弃未保存")
    assert Screen(site).value("cause") == "液压泵漏油"


def test_unsaved_typing_about_a_vanished_finding_is_still_shown(site, screen):
    screen.type("cause", "还没写完")
    site.publish(site.generated().model_copy(update={"findings": (), "anomalies": ()}))
    assert "还没写完" in Screen(site).text


def test_two_panels_do_not_overwrite_each_other_and_the_history_has_times(site, screen):
    other = Screen(site)
    other.type("cause", "停水")
    other.click("2. ")
    other.type("cause", "缺料")
    other.save()
    screen.type("cause", "停电")
    screen.save()
    assert "停水" in screen.status and "停电" not in site.edits_text() and screen.value("cause") == "停电"
    assert [f.causes[0].text for f in screen.save().findings] == ["停电", "缺料"]
    screen.click("修改历史")
    assert re.search(r"\d\d:\d\d 写入.*\d\d:\d\d 删除或替换", screen.text)
    assert finding(screen.click("恢复"), "stop").causes[0].text == "停水"


def test_a_failed_save_says_why_and_keeps_the_typing(site, screen):
    screen.type("cause", "停电")
    site.write("draft: [")
    screen.save()
    assert "edits.yaml 第2行" in screen.status and screen.value("cause") == "停电"
    assert site.edits_text() == "draft: ["


def test_notes_and_typing_stay_text_and_a_suspect_note_is_marked_but_may_be_cited(screen):
    screen.type("keywords", "007")
    assert NOTES["007"] in screen.text
    screen.type("cause", words := "</textarea><b onclick='x'>\"")
    assert screen.value("cause") == words and not screen.page.select("[onclick]")
    screen.type("keywords", "K9")
    assert screen.page.select("[data-region=matches] .note:has(.alarm)")
    screen.page.select_one("[data-region=offers]").clear()
    screen.click("引用")
    assert finding(screen.save(), "stop").causes[0].evidence[0].record_id == "K9"


@pytest.mark.parametrize(("button", "causes"), [("仍然成立", 1), ("舍弃", 0)])
def test_a_flagged_edit_is_confirmed_or_discarded_with_one_click(site, button, causes):
    site.edit("findings: {yield: {cause: 停电}}")
    site.publish(site.with_anomaly("yield", observed=0.5))
    report = Screen(site).click(button)
    assert not report.stale_edits and len(finding(report, "yield").causes) == causes


def test_a_carried_action_is_corrected_and_its_date_cleared_and_it_stays_one_action(site):
    (raised,) = site.edit("actions: [{what: 巡检, owner: 甲, metric: oee, due: 2026-08-21}]").actions
    site.publish(week=WEEK + 1)
    screen = Screen(site, WEEK + 1)
    screen.click("行动项")
    for field, value in {"what": "每班点检", "owner": "乙", "due": ""}.items():
        screen.type(field, value)
    screen.save()
    (action,) = site.publish(week=WEEK + 2).actions
    assert (action.id, action.what, action.owner, action.due) == (raised.id, "每班点检", "乙", None)
    screen.type("done", True)
    assert screen.save().actions[0].done and not site.publish(week=WEEK + 2).actions


def test_an_edit_written_by_hand_that_the_panel_has_not_shown_is_not_overwritten_unasked(site):
    site.publish()
    site.write("findings: {stop: {cause: 停水}}")
    screen = Screen(site)
    screen.type("cause", "停电")
    screen.save()
    assert "停水" in screen.status and "停水" in site.edits_text()


def test_what_only_the_analyst_can_act_on_is_in_the_panel(site):
    note = QualityNote(source="energy", kind="withheld", message="总表不明，请设置 main", for_managers="总表不明")
    site.publish(site.generated().model_copy(update={"data_quality": (note,)}))
    assert "请设置 main" in Screen(site).text


def test_more_notes_are_offered_on_request(screen):
    screen.click("2. ")
    screen.click("更多相关记录")
    assert screen.page.select("[data-region=offers] mark") and not screen.page.select(".status")


def test_a_finding_shows_what_the_tables_say_and_names_the_factory_that_raised_it(site):
    report = site.publish(site.with_anomaly("yield", line=None, factory="二厂"))
    said = report.findings[0].model_copy(update={"breakdown": "停机记录的原因代码为“设备故障”。"})
    screen = Screen(site)
    screen.panel.session.report = report.model_copy(update={"findings": (said, *report.findings[1:])})
    screen.panel.typed.reload()
    screen.click("异常与原因")
    assert said.breakdown in screen.text and "2. 二厂在" in screen.text
