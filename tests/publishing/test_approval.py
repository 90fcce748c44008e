import pytest

from reportlib.errors import InputError
from reportlib.outputs import ReportId, Revision, content_hash
from reportlib.publishing import approve, write_index
from reportlib.report import RunInfo
from tests.edits.site import FACTORY, WEEK, finding


def approved(site):
    return approve(site.project, ReportId(WEEK, FACTORY), "王工")[0]


def test_approval_names_who_and_is_bound_to_the_content(site):
    draft = site.edit("findings: {yield: {cause: 停电}}")
    approved(site)
    stored = Revision(site.folder()).read()
    assert (stored.status, stored.approval.by) == ("approved", "王工")
    assert stored.approval.content_hash == content_hash(draft) == content_hash(stored) != content_hash(site.generated())
    before = site.files()
    assert approve(site.project, ReportId(WEEK, FACTORY), "another") == (stored, False) and site.files() == before


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda site: (site.folder() / "report.json").unlink(), "has no report"),
        (lambda site: (site.folder() / "report.pdf").unlink(), "report.pdf"),
        (lambda site: (site.folder() / "report.html").write_text("other"), "report.html"),
        (lambda site: site.publish(site.with_metric("oee", value=0.5), formats=["json"]), "report.eml"),
        (lambda site: site.write("findings: {yield: {cause: 停水}}"), "does not show yet"),
        (lambda site: (site.folder() / "edits.yaml").unlink(), "does not show yet"),
        (lambda site: site.publish(site.with_anomaly("yield", observed=0.5)), "stale"),
        (
            lambda site: (site.folder() / "report.json").write_bytes(
                site.files()["report.json"].replace("停电".encode(), b"other")
            ),
            "disagree",
        ),
    ],
)
def test_only_what_the_analyst_could_have_seen_is_approved(site, spoil, words):
    site.edit("findings: {yield: {cause: 停电}}")
    spoil(site)
    before = site.files()
    with pytest.raises(InputError, match=words):
        approved(site)
    assert site.files() == before


def test_formats_that_were_never_drawn_do_not_disagree_and_approval_writes_them(site):
    site.publish(formats=["json", "html"])
    assert approved(site).status == "approved"
    assert b"approved" in site.files()["report.eml"]


def test_a_comment_is_no_change(site):
    site.edit("findings: {yield: {cause: 停电}}")
    site.write("# checked\nfindings:\n  yield:\n    cause: 停电\n")
    assert approved(site).status == "approved"


def test_an_unchanged_rerun_leaves_an_approved_report_alone(site):
    site.edit("findings: {yield: {cause: 停电}}\nactions: [{what: 巡检}]")
    approved(site)
    before, generated = site.files(), site.generated()
    site.edit("actions: [{what: 巡检, done: true}]", week=WEEK + 1)
    incidental = {
        "run": RunInfo(versions={"reportlib": "9"}),
        "breakdowns": generated.breakdowns.model_copy(update={"open_orders": ()}),
        "wording": generated.wording.model_copy(update={"overview": "换个说法"}),
    }
    assert site.publish(generated.model_copy(update=incidental)).status == "approved"
    assert site.files() == before and not site.folder(2).exists()


def test_later_data_make_a_revision_that_says_what_changed(site):
    site.edit("findings: {yield: {cause: 停电}}")
    approved(site)
    before = site.files()
    for _ in range(2):
        report = site.publish(site.with_metric("oee", value=0.5))
        assert (report.revision, report.status, report.approval) == (2, "draft", None)
    assert len(report.changes) == 1 and report.changes[0].endswith("→ 50.0%")
    assert finding(report, "yield").causes[0].text == "停电"
    assert approved(site).revision == 2 and site.files() == before
    assert site.publish().revision == 3


def test_edits_count_in_either_folder_and_the_last_written_stands(site):
    site.publish()
    approved(site)
    assert "甲" in site.edit("findings: {yield: {cause: 甲}}").changes[0]
    report = site.edit("findings: {yield: {cause: 乙}}\ndraft: {title: 题}", revision=2)
    assert finding(report, "yield").causes[0].text == finding(site.publish(), "yield").causes[0].text == "乙"
    site.write("findings: {yield: {cause: 丙}}")
    for report in (site.publish(), site.publish()):
        assert (finding(report, "yield").causes[0].text, report.draft.title, report.revision) == ("丙", "题", 2)


def test_a_revision_whose_change_is_undone_says_so(site):
    site.publish()
    approved(site)
    site.edit("draft: {title: 题}")
    report = site.edit("")
    assert report.draft.title != "题" and report.changes == ("与已审定的第1版内容相同",)


def test_an_approved_report_with_a_damaged_json_is_not_overwritten(site):
    site.publish()
    approved(site)
    (site.folder() / "report.json").write_text("{")
    before = site.files()
    with pytest.raises(InputError, match="approved report"):
        site.publish()
    assert site.files() == before


def test_the_index_links_each_revision_and_survives_a_damaged_report(site):
    site.publish(week=WEEK - 1)
    (site.folder(week=WEEK - 1) / "report.json").write_text("{")
    site.publish()
    approved(site)
    site.edit("draft: {title: 题}")
    write_index(site.project)
    index = (site.project.outputs / "index.html").read_text(encoding="utf-8")
    assert f"{WEEK}/{FACTORY}/report.html" in index and f"{WEEK}/{FACTORY}.r2/report.html" in index


def test_a_revision_names_each_change_as_the_analyst_made_it(site):
    edits = """
        added: [{what: 夜班偏慢, metric: oee, start: 2026-08-11}]
        actions: [{what: 重调新模具, owner: 甲, due: 2026-08-21}, {what: 巡检}]
        sections: [{title: 安全, text: 无事故}]
    """
    site.edit(edits)
    approved(site)
    for old, new in {"偏慢": "节拍偏慢", "甲": "乙", "巡检": "巡检, done: true", "无事故": "一起轻伤"}.items():
        edits = edits.replace(old, new)
    assert site.edit(edits).changes == (
        "异常“夜班偏慢”改写为“夜班节拍偏慢”",
        "行动项“重调新模具”的责任人：甲 → 乙",
        "行动项已完成：巡检",
        "“安全”一节有改动",
    )
