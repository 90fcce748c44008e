"""Anomalies, and what is known of their causes."""

import datetime as dt
from typing import Annotated, Literal

from reportlib.report.exhibits import Table
from reportlib.report.optional import UNLESS_EMPTY, OptionalText
from reportlib.report.run import ModelUse
from reportlib.storage import Document

Category = Literal["equipment", "material", "method", "people", "measurement", "environment", "planning"]
ContributorKind = Literal[
    "defect", "reason", "shift", "product", "customer", "late_product", "stop", "not_stops", "use", "output"
]


class Cost(Document):
    amount: float
    unit: Literal["units", "minutes", "kwh", "orders", "metric"]  # "metric": in the unit of a site's own metric
    money: float | None = None


class Point(Document):
    """One day of an anomaly's chart, or one week (dated by its Monday) where the rule judges weeks."""

    day: dt.date
    value: float | None
    expected: float | None = None
    low: float | None = None
    high: float | None = None


class Contributor(Document):
    """The name that carries the largest share of an anomaly's excess, or of the late orders.

    Four kinds differ. "stop" names a long stop's reason code, and "not_stops" says that stops cost little output. For
    "use" and "output", the share is the change in a day's amount on the four weeks before.
    """

    by: ContributorKind
    name: str = ""
    share: float | None = None


class Anomaly(Document):
    id: str
    metric: str
    factory: OptionalText = None  # in the company's report, the one where it was raised
    line: str | None
    start: dt.date
    end: dt.date
    rule: Literal["spike", "long_stop", "sustained", "drift", "late_orders", "limit", "analyst"]
    shifts: tuple[str, ...] = ()  # the shifts that contribute; empty when it is spread over the day
    observed: float | None = None  # the metric over those days and shifts; for a long stop, its minutes
    expected: float | None = None
    cost: Cost | None = None
    weight: float = 0  # the cost on one scale for all kinds of anomaly, for ranking
    began: dt.datetime | None = None  # of the (longest) stop, in the site's time zone
    ended: dt.datetime | None = None
    reason: str | None = None  # the MES's own reason code for that stop
    products: tuple[str, ...] = ()
    customers: tuple[str, ...] = ()
    contributors: Annotated[tuple[Contributor, ...], UNLESS_EMPTY] = ()
    series: tuple[Point, ...] = ()
    rows: Table | None = None  # the rows behind the figure


class Detection(Document):
    anomalies: tuple[Anomaly, ...]  # most costly first
    rules: dict[str, str] = {}  # each rule that was applied, in a sentence
    remarks: tuple[str, ...] = ()  # such as too little history to judge a line


class ShiftNote(Document):
    id: str
    date: dt.date
    shift: str = ""
    line: str = ""  # empty for a note on the whole factory
    text: str


class Evidence(Document):
    record_id: str
    quote: str


class Cause(Document):
    role: Literal["primary", "secondary"]
    category: Category | None  # only an analyst may leave it out
    text: str
    evidence: tuple[Evidence, ...] = ()


class Ask(Document):
    """The line, shifts and day whose staff should be asked about the cause."""

    line: str | None
    shifts: tuple[str, ...] = ()
    day: dt.date


class Recurrence(Document):
    kind: Literal["new", "continuing", "repaired", "recurring"] = "new"  # "repaired": it continued until a repair
    count: int = 1  # the weeks with this symptom on this line, this one included
    weeks: int = 8  # that were looked at; for a new one, those that have a report
    last_week: str | None = None  # when it was last seen
    last_cause: str | None = None
    anomaly_id: Annotated[str, UNLESS_EMPTY] = ""  # whose symptom and line are counted
    same_cause: Annotated[int | None, UNLESS_EMPTY] = None  # how many of those weeks had this cause, if several did


class Finding(Document):
    anomaly_ids: tuple[str, ...]  # most costly first
    status: Literal["explained", "insufficient_evidence"]
    source: Literal["rules", "model", "analyst"] = "rules"
    causes: tuple[Cause, ...] = ()
    leads: tuple[Evidence, ...] = ()
    ask: Ask | None = None
    recurrence: Recurrence = Recurrence()
    dismissed: str | None = None  # the analyst's reason; a dismissed finding is listed last, without a write-up
    # The drafting step words these five.
    headline: str = ""  # what happened, where and when, against what was expected
    impact: str = ""  # what it cost
    breakdown: Annotated[str, UNLESS_EMPTY] = ""  # what the tables show
    explanation: str = ""  # the causes, or that evidence is insufficient and whom to ask
    history: str = ""  # new, continuing, or "third time in eight weeks"

    @property
    def id(self) -> str:
        return self.anomaly_ids[0]

    @property
    def cited(self) -> tuple[Evidence, ...]:
        """The evidence of all its causes."""
        return tuple(evidence for cause in self.causes for evidence in cause.evidence)


class Attribution(Document):
    findings: tuple[Finding, ...]  # most costly first
    suspect_notes: tuple[ShiftNote, ...] = ()
    use: ModelUse | None = None
