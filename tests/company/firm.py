"""A company of two small factories, East and West, each with a line called L1."""

import yaml

from reportlib.batch import Batch, run_batch
from reportlib.outputs import COMPANY, ReportId
from reportlib.run_options import RunOptions
from reportlib.settings import open_project
from tests.plant import WEEK

COMPANY_ID = ReportId(WEEK, COMPANY)
PRODUCTION = "date,factory,line,planned_qty,produced_qty,good_qty"


def days(*rows, weeks=(WEEK - 1, WEEK)):
    return [f"{day},{row}" for week in weeks for day in week.days for row in rows]


def table(header, *rows):
    return "\n".join([header, *rows]) + "\n"


def write_firm(folder, production=None, files=None, site=None, **tables):
    """By default East makes 100 a day at 90% yield, and West 900 at 99%."""
    tables["production"] = production or table(PRODUCTION, *days("East,L1,100,100,90", "West,L1,1000,900,891"))
    (folder / "data").mkdir(parents=True, exist_ok=True)
    (folder / "parameters").mkdir(exist_ok=True)
    for name, text in tables.items():
        (folder / "data" / f"{name}.csv").write_text(text, encoding="utf-8")
    sources = {
        name: {"path": f"data/{name}.csv", "columns": {column: column for column in text.split()[0].split(",")}}
        for name, text in tables.items()
    }
    files = files or {"east": {"factory": "East"}, "west": {"factory": "West"}}
    for name, content in (files | {"site": {"language": "en", "sources": sources} | (site or {})}).items():
        (folder / "parameters" / f"{name}.yaml").write_text(yaml.safe_dump(content), encoding="utf-8")
    return open_project(folder)


def run(project, *scope_ids, week=WEEK, formats=("json",)):
    """The company's report after running these reports, or all of them."""
    results = []
    batch = Batch(project, [week], scope_ids or project.scope_ids, RunOptions(formats=formats))
    run_batch(batch, lambda _, result: results.append(result))
    for result in results:
        if isinstance(result, Exception):
            raise result
    return project.store.latest(ReportId(week, COMPANY))
