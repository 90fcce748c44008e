import pytest

from tests.edits.site import WEEK

RAISED = """\
findings: {yield: {cause: 新模具未调好}}
actions:
  - {what: 重调新模具, owner: 工艺科, due: 2026-08-21}
  - {what: 更换密封圈, metric: unplanned_downtime_minutes, line: 1号线}
  - {what: 整理仓库}
"""


def test_open_actions_cross_a_skipped_week_beside_their_metric(site):
    then = site.edit(RAISED)
    now = site.publish(week=WEEK + 2)
    mould, seal, store = now.actions
    assert (mould.opened, mould.overdue, mould.metric, mould.line) == (str(WEEK), True, "first_pass_yield", "2号线")
    stops = [report.metrics["unplanned_downtime_minutes"].by_line["1号线"].value for report in (then, now)]
    assert [seal.value_then, seal.value_now] == stops
    assert store.metric is None and not then.actions[0].overdue
    assert not site.publish(week=WEEK - 1).actions


def test_a_closed_action_is_shown_once_and_then_dropped(site):
    site.edit(RAISED)
    closing = site.edit("actions: [{what: 重调新模具, done: true}]", week=WEEK + 1)
    assert [(action.owner, action.done) for action in closing.actions] == [("工艺科", True), ("", False), ("", False)]
    assert [action.what for action in site.publish(week=WEEK + 2).actions] == ["更换密封圈", "整理仓库"]
    assert not site.publish().actions[0].done


def test_an_earlier_week_need_not_be_rerun_for_its_actions_to_count(site):
    site.publish()
    site.publish(week=WEEK + 1)
    site.write("actions: [{what: 巡检}]")
    assert [action.what for action in site.publish(week=WEEK + 2).actions] == ["巡检"]
    site.write("actions: [{what: 巡检, closed: true}]")
    assert not site.publish(week=WEEK + 2).actions


def test_the_same_words_for_another_owner_are_another_action(site):
    site.edit("actions: [{what: 巡检, owner: 甲}]")
    report = site.edit("actions: [{what: 巡检, owner: 乙}]", week=WEEK + 1)
    assert [action.owner for action in report.actions] == ["甲", "乙"]


def test_a_mistake_in_an_earlier_week_does_not_stop_this_week(site):
    site.edit(RAISED)
    site.write(RAISED + "  - [")
    report = site.publish(week=WEEK + 1)
    assert len(report.actions) == 3 and "edits.yaml 第" in report.stale_edits[0].message


def test_the_same_words_on_two_lines_are_two_actions(site):
    site.edit("actions: [{what: 换密封圈, line: 1号线}, {what: 换密封圈, line: 2号线}]")
    site.edit("actions: [{what: 换密封圈, line: 2号线, done: true}]", week=WEEK + 1)
    assert [action.line for action in site.publish(week=WEEK + 2).actions] == ["1号线"]


@pytest.mark.parametrize("rerun", [True, False])
@pytest.mark.parametrize("corrected", ["{what: 重调新模具, owner: 模具科}", "{what: 重调5号新模具, owner: 工艺科}"])
def test_correcting_a_closed_action_by_hand_neither_duplicates_nor_reopens_it(site, corrected, rerun):
    (raised,) = site.edit("actions: [{what: 重调新模具, owner: 工艺科}]").actions
    site.edit("actions: [{what: 重调新模具, owner: 工艺科, done: true}]", week=WEEK + 1)
    (site.edit if rerun else site.write)(f"actions: [{corrected}]")
    for _ in range(2):
        assert [(action.id, action.done) for action in site.publish(week=WEEK + 1).actions] == [(raised.id, True)]
    assert not site.publish(week=WEEK + 2).actions


def test_another_action_in_the_place_of_a_closed_one_is_open(site):
    site.edit("actions: [{what: 重调新模具, owner: 工艺科}]")
    site.edit("actions: [{what: 重调新模具, done: true}]", week=WEEK + 1)
    site.edit("actions: [{what: 整理仓库, owner: 工艺科}]")
    assert [action.what for action in site.publish(week=WEEK + 2).actions] == ["整理仓库"]
