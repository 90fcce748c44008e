import re
import shutil
from pathlib import Path

import pytest

import reportlib
from reportlib.outputs import ReportId
from reportlib.review import Review
from tests.edits.site import FACTORY, WEEK

GUIDES = [Path(__file__).parents[2] / "docs" / name for name in ("analyst-guide.md", "analyst-guide.zh.md")]


def example(guide, language):
    return re.search(f"```{language}\n(.*?)```", guide.read_text(encoding="utf-8"), re.DOTALL)[1]


@pytest.mark.parametrize("guide", GUIDES, ids=["en", "zh"])
def test_the_python_example_runs(site, guide):
    shutil.copytree(site.source / "data", site.project.root / "data")
    site.publish()
    review = Review(site.project, ReportId(WEEK, FACTORY), site.snapshot())
    exec(example(guide, "python"), {"review": review, "run": reportlib.start(FACTORY, WEEK, project=site.project.root)})
    (section,) = review.report.sections
    assert "2026-08-10" in section.text and section.table.columns[-1].unit == section.chart.unit == "%"
    assert review.report.findings[0].source == "analyst"


@pytest.mark.parametrize("guide", GUIDES, ids=["en", "zh"])
def test_the_yaml_example_applies(site, guide):
    names = iter(["stop", "K2", "output", "yield", "3号线", "an-action", "1号线", "1号线"])
    report = site.edit(re.sub("<.*?>", lambda _: next(names), example(guide, "yaml")))
    assert len(report.findings) == 4 and len(report.actions) == 2
    assert [flag.key.partition(" ")[0] for flag in report.stale_edits] == [
        "rows.production",
        "rows.downtime",
    ]  # not run
