"""The model's draft: code prints the numbers, and the model's own words add nothing."""

import json

import pytest

from reportlib.drafting import write_up
from reportlib.drafting.model import word_by_model
from reportlib.report import Evidence
from tests.endpoint import Endpoint, drafts


@pytest.fixture
def draft(works, session_for):
    def run(*script, then=drafts, report=works.report):
        with Endpoint(*script, then=then) as endpoint:
            session = session_for(endpoint, kept=False, language=report.language, mask=["液压泵"])
            wording = word_by_model(report, works.snapshot, session)
        assert not endpoint.objections
        return write_up(report.model_copy(update={"wording": wording})).draft, wording.use, endpoint.requests

    return run


@pytest.fixture
def names(works):
    """What the model calls the explained finding, and the unexplained one."""
    order = [finding.id for finding in works.report.findings]
    return f"F{order.index(works.stop) + 1}", f"F{order.index(works.scrap) + 1}"


def test_code_prints_the_facts_that_the_model_names(works, draft, names):
    stop, scrap = names
    answer = {
        "title": "{factory} {week} 运营简报",
        "overview": "{produced_qty}。质量需要关注：{first_pass_yield}。",
        "anomalies": {key: f"请留意：{{{key}.what}}。{{{key}.why}}。" for key in names},
        "focus": {stop: f"{{{stop}.where}}：设备科把轴承列入点检。", scrap: "请1号线班组回顾当天的生产记录。"},
    }
    text, use, requests = draft(answer)
    assert (use.turns, use.failure) == (1, None)
    assert text.title == "一厂 2026-W33 运营简报"
    assert text.overview.startswith("产量为21,000件，属正常波动。质量需要关注：一次合格率降至97.")
    assert "未达目标：一次合格率" in text.overview
    assert "请留意：8月12日，2号线单次非计划停机150分钟。主因（设备）：" in text.anomalies
    assert "液压泵" in text.anomalies and "液压泵" not in json.dumps(requests, ensure_ascii=False)
    assert "证据不足，待查" in text.anomalies
    assert "2号线：设备科把轴承列入点检。" in text.focus
    assert "回顾当天的生产记录。证据不足，待查。" in text.focus


INVENTIONS = [
    "本周产量99999件。",
    "良率下滑了三个百分点。",
    "产量翻倍。",
    "Output was up by twelve percent.",
    "良率波动是因为月相。",
    "停机与良率问题有关。",
    "受外部环境影响，{produced_qty}。",
    "Yield suffered due to the moon.",
    "问题在于月相。",
    "请联系[customer-Z]。",
    "本周模具磨损。",
    "供应商出了问题。",
    "详见 https://example.com/a",
    "3号线表现突出。",
    "{profit}。",
    "{produced_qty.__class__}",
]


@pytest.mark.parametrize("invention", INVENTIONS)
def test_an_invention_is_never_printed(works, draft, names, invention):
    findings = {key: f"{{{key}.what}}。{{{key}.why}}。{invention}" for key in names}
    answer = {
        "title": invention,
        "overview": invention,
        "anomalies": findings,
        "focus": dict.fromkeys(names, invention),
    }
    text, use, requests = draft(then=answer)
    assert text == works.report.draft
    assert (len(requests), bool(use.failure)) == (3, True)


@pytest.mark.parametrize(
    "line",
    [
        "{SCRAP.what}。",
        "{SCRAP.what}。{STOP.why}。",
        "{SCRAP.what}。{SCRAP.why}。原因已查明。",
        "{SCRAP.what}。{SCRAP.why}。2号线同样。",
    ],
)
def test_to_be_checked_is_neither_dropped_nor_explained_away(draft, names, line):
    line = line.replace("STOP", names[0]).replace("SCRAP", names[1])
    text, use, requests = draft({"anomalies": {names[1]: line}})
    assert f"anomalies.{names[1]}: " in requests[1]["messages"][-1]["content"]
    assert (text.anomalies.count("(scripted)"), use.failure) == (2, None)


def test_a_plain_draft_is_used_as_far_as_it_verifies(works, draft):
    plain = {
        "title": "一厂2026年第33周简报",
        "overview": "本周有事项需要关注。",
        "anomalies": "都是天气惹的祸。",
        "focus": ["加油。"],
    }
    text, use, _ = draft(plain)
    assert (use.turns, use.failure) == (1, None)
    assert text.title == plain["title"]
    assert text.overview == plain["overview"] + works.report.draft.overview
    assert text.anomalies == works.report.draft.anomalies
    assert "3. 加油。" in text.focus


@pytest.mark.parametrize("invention", INVENTIONS)
def test_general_advice_that_invents_is_left_out(works, draft, invention):
    text, use, _ = draft({"title": "简报", "focus": invention})
    assert (text.focus, use.turns) == (works.report.draft.focus, 1)


@pytest.mark.parametrize("unvouched", ["停机21,000分钟。", "良率明显上升。", "各项目标均已达成。", "本周无异常。"])
def test_a_plain_claim_that_code_cannot_verify_is_left_out(works, draft, unvouched):
    text, use, _ = draft({"title": "简报", "overview": unvouched})
    assert (text.overview, use.turns, use.failure) == (works.report.draft.overview, 1, None)


def test_a_draft_of_which_nothing_can_be_used_is_a_failure(works, draft):
    text, use, _ = draft(then={"overview": "本周无异常。", "anomalies": "全部已查明。"})
    assert (text, use.turns, bool(use.failure)) == (works.report.draft, 3, True)


def test_a_repair_gives_away_no_part_of_a_masked_number(works, draft):
    cause = {"explanation": "轴承抱死，已联系138 1234 5678"}
    report = works.report.model_copy(
        update={"findings": tuple(finding.model_copy(update=cause) for finding in works.report.findings)}
    )
    _, use, requests = draft({"overview": "{produced_qty}。请联系[phone-A]。"}, report=report)
    assert use.turns == 2
    assert "5678" not in json.dumps(requests)


def test_running_text_is_matched_to_findings_by_the_facts_that_it_names(draft):
    text, _, _ = draft({"anomalies": "1. 其次，{F2.what}。{F2.why}。\n2. 首先，{F1.what}。{F1.why}。"})
    assert [line[:5] for line in text.anomalies.splitlines()] == ["1. 首先", "2. 其次"]


def test_an_english_draft(works, draft, names):
    report = write_up(works.report.model_copy(update={"language": "en"}))
    focus = {
        names[0]: "Maintenance should confirm that the repair was fixed for good, and review the spares.",
        names[1]: "Ask the shift leader to go through the day's records and find the cause.",
    }
    text, use, _ = draft({"overview": "Quality needs attention. {targets}.", "focus": focus}, report=report)
    assert (use.turns, use.failure) == (1, None)
    assert "find the cause. Insufficient evidence, to be checked." in text.focus


def test_the_draft_sees_repairs_and_leads_and_ties_a_figure_to_its_finding(works, draft, names):
    lead = Evidence(record_id="N-SYMPTOM", quote="模具好像有点磨损")
    findings = tuple(f if f.causes else f.model_copy(update={"leads": (lead,)}) for f in works.report.findings)
    answer = {"overview": "{first_pass_yield}，{first_pass_yield.behind}。", "focus": {names[1]: "模具磨损，请检查。"}}
    mended = {"focus": {names[1]: "请检查模具是否磨损。"}}
    text, use, requests = draft(answer, mended, report=works.report.model_copy(update={"findings": findings}))
    question = requests[0]["messages"][1]["content"]
    assert lead.quote in question and f"{names[0]}.repair" in question
    assert "其中8月14日，1号线一次合格率降至88.00%" in text.overview
    assert f"见第{names[1][1]}项异常" in text.overview
    assert (use.turns, "请检查模具是否磨损" in text.focus) == (2, True)
