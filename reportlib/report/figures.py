"""What the metrics step finds."""

from datetime import date
from typing import Literal

from reportlib.storage import Document


class QualityNote(Document):
    source: str  # the table
    kind: str  # such as unavailable, missing_days, unfinished_shift, set_aside, meter_gap
    message: str
    line: str | None = None
    days: tuple[date, ...] = ()  # days on which this table (on this line, if any) is incomplete: no anomaly there
    metrics: tuple[str, ...] = ()  # the metrics that it affects; the metrics step fills this in


class Change(Document):
    amount: float  # a difference of fractions for a percentage, otherwise relative: -0.05 is 5% lower
    per_working_day: bool = False
    better: bool | None = None  # None when it rounds to no change


class LineFigure(Document):
    value: float | None
    last_week: float | None = None
    change: Change | None = None
    average: float | None = None
    target: float | None = None
    on_target: bool | None = None
    marked: bool = False


class Contribution(Document):
    name: str
    mix: float  # from this part's share of the volume moving; zero for a sum
    rate: float  # from this part's own figure moving


class Bridge(Document):
    """A change on last week, in the metric's own unit, as contributions that add up to `total`. Largest first."""

    by: Literal["line", "product", "shift"]
    total: float
    parts: tuple[Contribution, ...]


class Metric(Document):
    label: str
    unit: str
    decimals: int
    good: Literal["up", "down"]
    is_sum: bool
    definition: str  # the definition in force, as a sentence
    version: str  # changes whenever that definition does
    value: float | None
    reason: str | None = None  # why there is no value
    marked: bool = False  # a data-quality note applies to it
    target: float | None = None
    on_target: bool | None = None
    last_week: float | None = None
    last_year: float | None = None
    change_on_last_week: Change | None = None
    change_on_last_year: Change | None = None
    month_to_date: float | None = None  # the month of the week's Sunday
    average: float | None = None  # over the 13 weeks before this one
    trend: dict[str, float | None] = {}  # those of the 13 weeks since the data began, then this week
    by_line: dict[str, LineFigure] = {}
    by_day: dict[date, float | None] = {}
    bridges: tuple[Bridge, ...] = ()


class Share(Document):
    name: str
    value: float
    share: float
    cumulative: float
    count: int | None = None


class Order(Document):
    order_id: str
    customer: str
    product: str
    due_date: date
    ordered_qty: float | None
    delivered_qty: float | None  # by the week's end
    delivered_date: date | None  # the last shipment by the week's end
    open: bool = False  # some of it was still to ship at the week's end
    days_late: int = 0  # up to the week's end, for an order that is still open


class Breakdowns(Document):
    downtime: tuple[Share, ...] = ()  # unplanned minutes by reason
    defects: tuple[Share, ...] = ()  # units by defect
    oee_losses: tuple[Share, ...] = ()  # minutes lost to stops, to speed and to defects
    late_orders: tuple[Order, ...] = ()
    open_orders: tuple[Order, ...] = ()  # due next week


class Measurements(Document):
    metrics: dict[str, Metric]
    breakdowns: Breakdowns
    data_quality: tuple[QualityNote, ...]
    working_days: int
