"""What each format says, and what it keeps back."""

import os
import subprocess
import sys
from hashlib import sha256

import pytest

from reportlib.drafting import write_up
from reportlib.render import render
from reportlib.render.layout.company import side_by_side_scores
from reportlib.report import Report, Wording
from tests.render.reports import APPROVED, FORMATS, QUOTE, build, pdf_pages, read_mail, reworded, squeezed, texts

SENT = ("html", "pdf", "mail", "mail text")


@pytest.mark.parametrize("language", ["zh", "en"])
def test_the_whole_draft_and_the_evidence_are_in_every_format(language):
    report = build(language, findings=5)
    draft, seen = report.draft, texts(render(report, FORMATS))
    lines = [draft.title, draft.overview, *draft.conclusions, *draft.focus.splitlines()]
    for finding in report.findings:
        lines += [finding.headline, finding.impact, finding.causes[0].text if finding.causes else finding.explanation]
    for name in SENT:
        for expected in (
            *lines,
            QUOTE,
            "N1",
            "白班",
            "97.13%",
            "1号线电表缺少读数",
            "94.11% → 97.13%",
            "试产顺利",
            "8,765",
        ):
            assert squeezed(expected) in seen[name], (name, expected)


def test_a_notes_words_stand_once_in_the_conclusion_and_once_on_the_card():
    fields = build(findings=1).model_dump()
    quoted = [{"text": QUOTE, "evidence": [{"record_id": key, "quote": QUOTE}]} for key in ("N1", "N2")]
    causes = [
        quoted[0] | {"role": "primary", "category": "method"},
        quoted[1] | {"role": "secondary", "category": None},
    ]
    report = write_up(Report.model_validate(fields | {"findings": [fields["findings"][0] | {"causes": causes}]}))
    printed = texts(render(report, FORMATS))["pdf"]
    assert printed.count(squeezed(QUOTE)) == 2 and "N1" in printed and "N2" in printed
    assert "的工艺问题" in report.draft.focus


def test_each_rewording_is_shown_as_typed(report):
    parts = {"title": "新标题", "overview": "改写的总述", "anomalies": "1.5倍的停机\n第二行", "focus": "3. 只留这一条"}
    for name, text in texts(render(reworded(report, **parts), FORMATS)).items():
        assert all(squeezed(part) in text for part in parts.values()), name
        assert "分析员撰写" in text
        assert squeezed(QUOTE) in text


def test_a_models_line_replaces_the_rules_on_its_card(report):
    wording = Wording.model_validate({"findings": {"a0": {"text": "模型写的这一句。"}}})
    seen = texts(render(write_up(report.model_copy(update={"wording": wording})), FORMATS))
    assert seen["pdf"].count("模型写的这一句") == 1
    assert "主因·工艺换模后参数未固化" in seen["pdf"]


def test_suspect_notes_go_nowhere(files):
    assert not [name for name, text in texts(files).items() if "SUSPECT" in text or "N666" in text]


def test_a_stale_edit_is_quoted_only_on_the_page_and_only_in_a_draft():
    stale = [{"key": "a0", "message": "UNAPPLIED"}]
    seen = texts(render(build(stale_edits=stale), FORMATS))
    assert [name for name, text in seen.items() if "UNAPPLIED" in text] == ["html"]
    assert all("有1处修改" in text for text in seen.values())
    assert b"UNAPPLIED" not in render(build(stale_edits=stale, **APPROVED), ["html"])["html"]


def test_a_dismissed_finding_is_only_listed():
    dismissed = {"anomaly_ids": ["a0"], "status": "insufficient_evidence", "dismissed": "计划内试产"}
    fields = build(findings=1).model_dump() | {"findings": [dismissed]}
    seen = texts(render(write_up(Report.model_validate(fields)), FORMATS))
    assert all("计划内试产" in text for text in seen.values())
    assert "90.12%" not in seen["html"]


def test_the_draft_mark_and_a_number_are_on_every_page_until_approval(files):
    pages = pdf_pages(files["pdf"])
    assert all("草稿" in page and f"第{n}页，共{len(pages)}页" in page for n, page in enumerate(pages, 1))
    assert all("草稿" in text for text in texts(files).values())
    approved = render(build(**APPROVED), FORMATS)
    assert "草稿" not in read_mail(approved["eml"])["Subject"]
    for text in texts(approved).values():
        assert "草稿" not in text and "已审定" in text and "approver-7" in text


def test_warnings_come_before_the_conclusions():
    report = build(sample=True, revision=2, changes=["CHANGED"], run={"degraded": ["DEGRADED"]})
    seen = texts(render(report, FORMATS))
    for name in SENT:
        top = seen[name].partition("主要结论")[0]
        assert all(mark in top for mark in ("DEGRADED", "CHANGED", "电表缺少读数", "示例数据", "第2版")), name


def test_the_first_two_pages_serve_the_meeting_in_a_bad_week():
    report = build(lines=30, findings=12)
    meeting = "".join(pdf_pages(render(report, ["pdf"])["pdf"])[:2])
    cards = (f"{n}.{finding.headline}。{finding.impact}" for n, finding in enumerate(report.findings[:3], 1))
    for line in (*cards, *report.draft.focus.splitlines(), "固化参数"):
        assert squeezed(line) in meeting


def test_a_site_with_one_metric_has_no_section_for_the_others(report):
    energy = report.metrics["energy_kwh"].model_copy(update={"by_line": {}, "bridges": ()})
    bare = build("en", findings=0, metrics={"energy_kwh": energy}, breakdowns={}, actions=[], sections=[])
    page = render(bare, ["html"])["html"].decode()
    assert 'id="energy"' in page
    assert not [key for key in ("lines", "output", "losses", "delivery", "bridges", "actions") if f'id="{key}"' in page]


def test_a_report_with_nothing_in_it_still_renders():
    empty = build("en", findings=0, metrics={}, breakdowns={}, actions=[], sections=[], working_days=0)
    assert all(squeezed(empty.draft.overview) in text for text in texts(render(empty, FORMATS)).values())


def test_another_process_makes_the_same_bytes_without_pandas(report, files):
    program = (
        "import sys, hashlib; from reportlib.render import render; from reportlib.report import Report;"
        "files = render(Report.model_validate_json(sys.stdin.buffer.read()), ['html', 'pdf', 'eml', 'xlsx']);"
        "print(*[hashlib.sha256(raw).hexdigest() for raw in files.values()], 'pandas' in sys.modules)"
    )
    env = os.environ | {"TZ": "America/Lima", "PYTHONHASHSEED": "7"}
    raw = report.model_dump_json().encode()
    done = subprocess.run([sys.executable, "-c", program], input=raw, env=env, capture_output=True, check=True)
    assert done.stdout.decode().split() == [*(sha256(raw).hexdigest() for raw in files.values()), "False"]


def test_lines_are_in_counting_order():
    page = texts(render(build(lines=11, findings=0), FORMATS))["pdf"].partition("产线对比")[2]
    assert page.index("2号线") < page.index("10号线")


def test_text_longer_than_a_page_is_not_cut_off_in_the_pdf():
    cause = {"role": "primary", "category": None, "text": "很长的原因说明，" * 500 + "到此为止"}
    finding = {"anomaly_ids": ["a0"], "status": "explained", "source": "analyst", "causes": [cause]}
    report = write_up(Report.model_validate(build(findings=1).model_dump() | {"findings": [finding]}))
    pages = pdf_pages(render(report, ["pdf"])["pdf"])
    start = next(n for n, page in enumerate(pages) if "主因很长" in page)
    assert "分析员判定" not in pages[start] and "到此为止" in "".join(pages[start + 1 :])


def test_a_holiday_is_compared_per_working_day_and_not_bridged(report):
    change = {"amount": -0.009, "per_working_day": True, "better": False}
    output = report.metrics["produced_qty"].model_dump() | {"change_on_last_week": change}
    page = texts(render(build(findings=0, metrics={"produced_qty": output}), FORMATS))["html"]
    assert "▼日均0.9%" in page and "环比变动分解" not in page


def test_what_is_not_known_or_not_so_is_left_unsaid(report):
    action = report.actions[0].model_dump() | {"opened": report.week, "value_now": None}
    part_shipped = report.breakdowns.late_orders[0].model_dump() | {"delivered_date": report.end, "open": False}
    by_no_shift = {"by": "shift", "total": -5, "parts": [{"name": "", "mix": 0, "rate": -5}]}
    metrics = {
        "first_pass_yield": report.metrics["first_pass_yield"].model_dump() | {"bridges": [by_no_shift]},
    }
    page = render(build(actions=[action], breakdowns={"open_orders": [part_shipped]}, metrics=metrics), ["html"])
    text = page["html"].decode()
    assert "94.11%" in text and "SO-9" in text
    assert not [words for words in ("→", "交齐日期", "未注明") if words in text]


@pytest.mark.parametrize(
    ("on_target", "signal", "marks"),
    [(False, None, ("×", "bad", "")), (False, "better", ("×", "bad", "")), (True, "worse", ("", "", "bad"))],
)
def test_a_factorys_missed_target_colours_the_cross_and_not_the_change(report, on_target, signal, marks):
    metric = report.metrics["first_pass_yield"].model_copy(update={"on_target": on_target, "signal": signal})
    ((_, cell),) = side_by_side_scores([("一厂", {"first_pass_yield": metric})], "zh").rows
    assert cell.note and (cell.sign, cell.tone, cell.note_tone) == marks
