from datetime import date

import pytest

from reportlib.outputs import ReportId
from reportlib.review.panel import Panel
from reportlib.review.session import ReviewSession
from tests.edits.site import FACTORY, WEEK, finding


class Screen:
    """A panel, worked as a person would work it."""

    def __init__(self, site, week=WEEK):
        self.panel = Panel(ReviewSession(site.project, ReportId(week, FACTORY), site.snapshot(week)))

    def widgets(self, box=None):
        for child in (box or self.panel.widget).children:
            yield child
            if hasattr(child, "children"):
                yield from self.widgets(child)

    def click(self, label):
        next(w for w in self.widgets() if hasattr(w, "click") and label in w.description).click()

    def field(self, name):
        styles = (f"rl-field-{name}", f"rl-{name}")
        return next(w for style in styles for w in self.widgets() if style in w._dom_classes)

    def save(self):
        self.field("save").click()
        return self.panel.report

    @property
    def html(self):
        return "\n".join(w.value for w in self.widgets() if type(w).__name__ == "HTML")


@pytest.fixture
def screen(site):
    site.publish()
    return Screen(site)


def test_one_save_takes_what_was_typed_on_every_tab(screen):
    screen.field("verdict").value = "dismissed"
    screen.field("reason").value = "试产"
    screen.click("2. ")
    screen.field("cause").value = "新模具未调好"
    screen.field("search").value = "K2"
    screen.click("引用")
    screen.click("补充遗漏")
    screen.field("what").value = "偏慢"
    screen.field("metric").value = "oee"
    screen.field("start").value = date(2026, 8, 11)
    screen.click("正文")
    screen.field("text").value = "新标题"
    screen.click("行动项")
    screen.field("what").value = "重调"
    screen.field("due").value = date(2026, 8, 21)
    screen.click("补充内容")
    screen.field("title").value = "安全"
    assert screen.field("save").description == "保存6处修改"
    report = screen.save()
    assert finding(report, "stop").dismissed == "试产" and finding(report, "stop").source == "rules"
    assert finding(report, "yield").causes[0].evidence[0].record_id == "K2"
    assert (report.findings[1].headline, report.draft.title, report.sections[0].title) == ("偏慢", "新标题", "安全")
    assert report.actions[0].due == date(2026, 8, 21) and screen.field("save").description == "保存并刷新"


def test_unsaved_typing_outlives_the_panel(site, screen):
    screen.field("cause").value = "还没写完"
    again = Screen(site)
    assert again.field("cause").value == "还没写完"
    again.click("放弃未保存")
    assert Screen(site).field("cause").value == "液压泵漏油"


def test_unsaved_typing_about_a_vanished_finding_is_still_shown(site, screen):
    screen.field("cause").value = "还没写完"
    site.publish(site.generated().model_copy(update={"findings": (), "anomalies": ()}))
    assert "还没写完" in Screen(site).html


def test_two_panels_do_not_overwrite_each_other(site, screen):
    other = Screen(site)
    other.field("cause").value = "停水"
    other.click("2. ")
    other.field("cause").value = "缺料"
    other.save()
    screen.field("cause").value = "停电"
    screen.save()
    assert "停水" in screen.html and "停电" not in site.edits_text() and screen.field("cause").value == "停电"
    assert [f.causes[0].text for f in screen.save().findings] == ["停电", "缺料"]
    screen.click("修改历史")
    screen.click("恢复")
    assert finding(screen.panel.report, "stop").causes[0].text == "停水"


def test_a_failed_save_says_why_and_keeps_the_typing(site, screen):
    screen.field("cause").value = "停电"
    site.write("draft: [")
    screen.save()
    assert "edits.yaml, line" in screen.html and screen.field("cause").value == "停电"
    assert site.edits_text() == "draft: ["


def test_notes_stay_text_and_a_suspect_one_cannot_be_cited(screen):
    screen.field("search").value = "007"
    assert "压力 &lt;0.5 &amp;" in screen.html
    screen.field("search").value = "K9"
    row = screen.field("suspect")
    assert len(row.children) == 1 and "可疑" in row.children[0].value


@pytest.mark.parametrize(("button", "causes"), [("仍然成立", 1), ("舍弃", 0)])
def test_a_flagged_edit_is_confirmed_or_discarded_with_one_click(site, button, causes):
    site.edit("findings: {yield: {cause: 停电}}")
    site.publish(site.with_anomaly("yield", observed=0.5))
    screen = Screen(site)
    screen.click(button)
    assert not screen.panel.report.stale_edits and len(finding(screen.panel.report, "yield").causes) == causes


def test_a_carried_action_is_ticked_off(site):
    site.edit("actions: [{what: 巡检, owner: 甲, metric: oee}]")
    site.publish(week=WEEK + 1)
    screen = Screen(site, WEEK + 1)
    screen.click("行动项")
    screen.field("done").value = True
    assert [(action.opened, action.done) for action in screen.save().actions] == [(str(WEEK), True)]


def test_an_edit_written_by_hand_that_the_panel_has_not_shown_is_not_overwritten_unasked(site):
    site.publish()
    site.write("findings: {stop: {cause: 停水}}")
    screen = Screen(site)
    screen.field("cause").value = "停电"
    screen.save()
    assert "停水" in screen.html and "停水" in site.edits_text()
