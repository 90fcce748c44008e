"""Tiny projects written out as a user's files, for tests that go from rows to a report."""

from textwrap import dedent

import yaml

from reportlib.outputs import ReportId
from reportlib.pipeline import WeeklyRun
from reportlib.settings import open_project
from reportlib.week import Week

WEEK = Week.parse("2026-W33")  # 10 to 16 August


def write_plant(folder, tables, targets=None, **site):
    """`tables` is CSV text with canonical headers and no factory column."""
    (folder / "data").mkdir(parents=True, exist_ok=True)
    (folder / "parameters").mkdir(exist_ok=True)
    sources = {}
    for name, text in tables.items():
        text = dedent(text).strip() + "\n"
        (folder / "data" / f"{name}.csv").write_text(text, encoding="utf-8")
        columns = {header: header for header in text.splitlines()[0].split(",")}
        sources[name] = {"path": f"data/{name}.csv", "constants": {"factory": "Works"}, "columns": columns}
    settings = {
        "site": {"timezone": "Asia/Shanghai", "language": "en", "sources": sources} | site,
        "works": {"factory": "Works", "targets": targets or {}},
    }
    for name, content in settings.items():
        (folder / "parameters" / f"{name}.yaml").write_text(yaml.safe_dump(content, sort_keys=False), encoding="utf-8")
    return open_project(folder)


def measured(folder, week=WEEK, targets=None, site=None, **tables):
    run = WeeklyRun(write_plant(folder, tables, targets, **site or {}), ReportId(week, "works"), checkpoints=False)
    return run.measure(run.read())


def daily(header, row, week=WEEK, weeks=1):
    """A table with `row` after each date of the weeks that end with `week`."""
    days = [day for back in reversed(range(weeks)) for day in (week - back).days]
    return "\n".join([header, *(f"{day},{row}" for day in days)]) + "\n"
