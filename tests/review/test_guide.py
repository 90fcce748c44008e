import re
from pathlib import Path

import pytest

from reportlib.outputs import ReportId
from reportlib.review import Review
from tests.edits.site import FACTORY, WEEK

GUIDES = [Path(__file__).parents[2] / "docs" / name for name in ("analyst-guide.md", "analyst-guide.zh.md")]


def example(guide, language):
    return re.search(f"```{language}\n(.*?)```", guide.read_text(encoding="utf-8"), re.DOTALL)[1]


@pytest.mark.parametrize("guide", GUIDES, ids=["en", "zh"])
def test_the_python_example_runs(site, guide):
    site.publish()
    review = Review(site.project, ReportId(WEEK, FACTORY), site.snapshot())
    exec(example(guide, "python"), {"review": review, "snapshot": site.snapshot()})
    report = review.report
    assert report.findings[0].source == "analyst" and report.actions and len(report.sections[0].table.rows) == 3


@pytest.mark.parametrize("guide", GUIDES, ids=["en", "zh"])
def test_the_yaml_example_applies(site, guide):
    names = iter(["stop", "K2", "output", "yield", "3号线"])
    report = site.edit(re.sub("<.*?>", lambda _: next(names), example(guide, "yaml")))
    assert len(report.findings) == 4 and len(report.actions) == 2 and not report.stale_edits
