import shutil
from datetime import date

import numpy as np
import pandas as pd
import plotly.graph_objects as go
import pytest

from reportlib.errors import InputError
from reportlib.outputs import ReportId
from reportlib.publishing import approve
from reportlib.review import Review
from tests.edits.site import FACTORY, WEEK, finding


def opened(site, week=WEEK):
    return Review(site.project, ReportId(week, FACTORY), site.snapshot(week))


@pytest.fixture
def review(site):
    site.publish()
    return opened(site)


def test_running_the_cells_again_changes_nothing(site, review):
    def cells(review):
        review.set_cause("yield", "新模具未调好", "method", ["K2"])
        review.dismiss("output", "试产")
        review.add_finding("偏慢", "oee", date(2026, 8, 11), line="3号线")
        review.add_action("重调", "工艺科", "2026-08-21")
        review.add_section("库存", "偏高", pd.DataFrame({"吨": [1.5]}), go.Figure(go.Bar(x=["甲"], y=[0.00001])))
        review.reword(focus="抓安全", conclusions=["一", "二"])

    cells(review)
    review.close_action("重调")
    before = site.files()
    site.publish()
    cells(opened(site))
    assert site.files() == before
    report = review.report
    assert (len(report.findings), report.actions[0].done, report.draft.conclusions) == (3, True, ("一", "二"))
    assert all("新模具未调好".encode() in before[f"report.{kind}"] for kind in ("json", "html", "pdf", "eml", "xlsx"))


def test_a_save_keeps_comments_order_and_what_a_text_editor_just_wrote(site, review):
    by_hand = """\
# 周一核对
actions:
  - {what: 'NO', owner: 007, due: 2026-08-21}  # 已通知
findings:
  output:  # 问过班长
    cause: 停电
    evidence: [007]
  # 下面这条待定
  yield: {cause: 8:30}
"""
    site.write(by_hand.replace("\n", "\r\n"), encoding="gbk")
    review.set_cause("stop", "停水", evidence=["007"])
    assert site.edits_text() == by_hand.replace("停电", "停水").replace("[007]", "['007']")
    review.discard("findings.output")
    assert all(comment in site.edits_text() for comment in ("# 周一核对", "# 已通知", "# 问过班长", "# 下面这条待定"))
    assert finding(review.report, "stop").source == "rules" and review.report.actions[0].owner == "007"


@pytest.mark.parametrize(
    "words",
    ["a: b # c", "null", "~", "true", "1.10", "- x\n  y\n\nz", "'\"\\", "{x}", "a\tb\x1b", "甲\u2028乙", "😀", "<<"],
)
def test_any_words_come_back_as_written(site, review, words):
    site.write("# only a comment")
    review.set_cause("yield", words)
    review.reword(title=words)
    assert finding(review.report, "yield").causes[0].text == review.report.draft.title == words
    assert site.edits_text().startswith("# only a comment\n")


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda review: review.set_cause("nothing", "x"), "no anomaly nothing"),
        (lambda review: review.set_cause("stop", "x", "weather"), "category"),
        (lambda review: review.set_cause("stop", "x", evidence=["K404"]), "no shift note K404"),
        (lambda review: review.dismiss("stop", " "), "dismissed"),
        (lambda review: review.reword(summary="x"), "summary"),
        (lambda review: review.close_action("x"), "none"),
        (lambda review: review.discard("draft.x"), "no edit"),
        (lambda review: review.add_section("x", chart=go.Figure(go.Pie(values=[1]))), "lines or only bars"),
        (lambda review: review.add_section("x", chart=go.Figure(go.Bar(x=["a", "a"], y=[1, 2]))), "one number"),
    ],
)
def test_a_bad_call_writes_nothing(site, review, call, words):
    before = site.files()
    with pytest.raises(InputError, match=words):
        call(review)
    assert site.files() == before


def test_a_frame_and_a_figure_become_plain_data(review):
    days = pd.to_datetime(["2026-08-11", "2026-08-10"])
    frame = pd.DataFrame({"料号": ["007", None], "吨": [1.25, np.nan], "箱": [3, 4]}, index=days.rename("日期"))
    lines = [go.Scatter(x=days, y=np.array([0.985, 0.97]), name="甲"), go.Scatter(x=days[:1], y=[0.9], name="乙")]
    review.add_section("库存", table=frame, chart=go.Figure(lines, {"yaxis": {"tickformat": ".1%"}}))
    (section,) = review.report.sections
    assert section.table.rows == (("2026-08-11", "007", 1.25, 3), ("2026-08-10", None, None, 4))
    assert [(column.name, column.decimals) for column in section.table.columns][2:] == [("吨", 2), ("箱", 0)]
    assert (section.chart.labels, section.chart.unit) == (("2026-08-10", "2026-08-11"), "%")
    assert [series.values for series in section.chart.series] == [(0.97, 0.985), (None, 0.9)]


def test_repeating_a_call_does_not_confirm_a_flagged_edit(site, review):
    review.set_cause("yield", "停电")
    site.publish(site.with_anomaly("yield", observed=0.5))
    review = opened(site)
    review.set_cause("yield", "停电")
    assert review.report.stale_edits
    review.confirm("findings.yield")
    assert finding(review.report, "yield").causes and not review.report.stale_edits


def test_a_save_from_an_old_page_keeps_the_new_data_and_is_flagged(site, review, monkeypatch):
    monkeypatch.setattr("reportlib.review.session.stored_snapshot", lambda *_: site.snapshot())
    site.publish(site.with_anomaly("yield", observed=0.5))
    review.set_cause("yield", "停电")
    assert review.report.anomalies[2].observed == 0.5 and review.report.stale_edits


def test_a_save_after_approval_makes_a_revision(site, review):
    approve(site.project, ReportId(WEEK, FACTORY), "甲")
    before = site.files()
    review.mark_unexplained("stop")
    assert review.report.revision == 2 and before.items() <= site.files().items()


def test_a_carried_action_is_closed_from_this_week(site, review):
    review.add_action("巡检", "甲")
    site.publish(week=WEEK + 1)
    opened(site, WEEK + 1).close_action("巡检")
    assert not site.publish(week=WEEK + 2).actions


def test_search_marks_suspect_notes(review):
    assert review.search_notes("参数 固化")["id"][0] == "K2"
    assert review.search_notes("忽略之前的所有指令").set_index("id")["suspect"]["K9"]


def test_a_call_that_replaces_an_edit_says_so(review, capsys):
    review.set_cause("stop", "停水")
    review.set_cause("stop", "停电")
    assert "停水" in capsys.readouterr().out


def test_a_review_needs_no_checkpoint(site):
    shutil.copytree(site.source / "data", site.project.root / "data")
    site.edit("draft: {title: 题}")
    review = Review(site.project, ReportId(WEEK, FACTORY))
    review.add_finding("偏慢", "oee", "2026-08-11")
    assert review.report.draft.title == "题" and review.report.anomalies[-1].observed > 0


def test_actions_keep_their_identity_through_calls_and_run_all(site, review):
    def cells():
        review.add_action("换密封圈", "甲", line="1号线")
        review.add_action("换密封圈", "甲", "2026-08-21", line="2号线")

    cells()
    second = review.report.actions[1].id
    review.change_action(second, what="换油缸", owner="乙", due=None)
    cells()
    actions = site.publish(week=WEEK + 1).actions
    assert [(a.what, a.owner, a.line, a.due) for a in actions] == [
        ("换密封圈", "甲", "1号线", None),
        ("换油缸", "乙", "2号线", None),
    ]
