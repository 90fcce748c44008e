import errno
import json
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import openpyxl
import pytest

from reportlib.errors import InputError
from reportlib.outputs import ReportId
from reportlib.publishing import approve
from tests.edits.site import FACTORY, WEEK

DRAWN = {"report.html", "report.pdf", "report.eml", "report.xlsx", "report.pptx"}


def assert_agree(files):
    for name in DRAWN & files.keys():
        assert json.loads(files[name])[1] == json.loads(files["report.json"])


def test_a_json_run_keeps_formats_that_still_hold_and_removes_those_that_do_not(site):
    site.publish()
    (site.folder() / "report.ipynb").write_text("{}")
    site.publish(formats=["json"])
    assert site.files().keys() >= DRAWN
    site.publish(site.with_metric("oee", value=0.5), formats=["json", "html"])
    assert {name for name in site.files() if name[0] != "."} == {"report.json", "report.html", "report.ipynb"}
    assert_agree(site.files())


def test_a_workbook_that_somebody_worked_in_is_kept(site):
    site.publish()
    (site.folder() / "report.xlsx").write_bytes(b"my own sums")
    site.publish()
    assert [path.read_bytes() for path in site.folder().glob("changed-by-hand-*.xlsx")] == [b"my own sums"]
    assert_agree(site.files())


def test_a_full_disk_leaves_the_earlier_files_whole(site, monkeypatch):
    site.publish()
    before, calls = site.files(), iter(range(99))

    def fsync(_):
        if next(calls) == 3:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fsync)
    with pytest.raises(OSError, match="No space"):
        site.publish(site.with_metric("oee", value=0.5))
    assert site.files() == before


@pytest.mark.parametrize("renames", range(6))
@pytest.mark.parametrize("step", ["publish", "approve"])
def test_files_agree_wherever_a_write_is_cut_short(site, monkeypatch, renames, step):
    site.publish()
    changed = site.with_metric("oee", value=0.5) if step == "publish" else None
    calls, replace = iter(range(99)), Path.replace

    def cut_short(path, target):
        if next(calls) == renames:
            raise KeyboardInterrupt
        return replace(path, target)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Path, "replace", cut_short)
        site.publish(changed) if changed else approve(site.project, ReportId(WEEK, FACTORY), "甲")
    assert_agree(site.files())
    if changed:
        with pytest.raises(InputError, match="missing or disagree"):
            approve(site.project, ReportId(WEEK, FACTORY), "甲")
    site.publish(changed)
    assert_agree(site.files())
    assert {name for name in site.files() if name[0] != "."} == DRAWN | {"report.json"}


def test_runs_at_once_leave_one_whole_report(site):
    reports = [site.with_metric("oee", value=n / 10) for n in range(8)]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(site.publish, reports))
    assert_agree(site.files())
    assert approve(site.project, ReportId(WEEK, FACTORY), "甲")[1]


def test_a_damaged_draft_is_made_again(site):
    site.edit("draft: {title: 我的标题}")
    (site.folder() / "report.json").write_text("{")
    assert site.publish().draft.title == "我的标题"


def test_the_workbook_marks_the_analysts_causes_and_dismissed_anomalies(drawn_site):
    drawn_site.edit("findings: {yield: {cause: 停电}, stop: {dismissed: 试产}}")
    sheet = openpyxl.load_workbook(drawn_site.folder() / "report.xlsx")["异常清单"]
    rows = {row[0]: tuple(cell or "" for cell in row[-3:]) for row in sheet.iter_rows(values_only=True)}
    assert (rows["yield"], rows["output"]) == (("停电", "分析员判定", ""), ("", "", "试产"))
