"""What the analyst's review adds to a report."""

from datetime import date, datetime

from reportlib.report.exhibits import Chart, Table
from reportlib.storage import Document


class Action(Document):
    id: str
    what: str
    owner: str = ""
    due: date | None = None
    opened: str  # the week of the report that raised it
    done: bool = False
    overdue: bool = False
    metric: str | None = None
    line: str | None = None
    value_then: float | None = None
    value_now: float | None = None


class AnalystSection(Document):
    title: str
    text: str = ""
    table: Table | None = None
    chart: Chart | None = None


class StaleEdit(Document):
    """An edit that is kept but not applied, because what it was made against has changed."""

    key: str
    message: str


class Approval(Document):
    by: str
    at: datetime
    content_hash: str
