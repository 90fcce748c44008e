"""What the metrics step finds."""

from collections.abc import Callable, Mapping
from datetime import date
from typing import Annotated, Any, Literal, Self

from pydantic import SerializerFunctionWrapHandler, model_serializer

from reportlib.report.optional import UNLESS_EMPTY, UNLESS_NONE, OptionalText
from reportlib.report.outlook import Outlook
from reportlib.report.totals import Totals
from reportlib.storage import Document


class Doubt(Document):
    """Something unsettled. Every figure that it touches is withheld, and raises no anomaly."""

    source: str  # the table
    reason: str  # whole sentences, which managers read too
    question: str
    advice: str = ""  # for the analyst: the setting that settles it
    columns: tuple[str, ...] = ()  # canonical names; with no columns or measures, it is about the whole table
    measures: tuple[str, ...] = ()  # of the facts, for a doubt that arises after reading
    first: date | None = None
    last: date | None = None
    line: str | None = None
    factory: str | None = None
    totals_only: bool = False  # each line's and each stage's own figures stand
    key: str = ""  # of its messages, by which code knows what it is about

    @classmethod
    def worded(cls, say: Callable[[str], str], key: str, *, has_advice: bool = True, **fields: object) -> Self:
        """With the messages `<key>.reason`, `<key>.question` and `<key>.advice`."""
        parts = ("reason", "question", "advice") if has_advice else ("reason", "question")
        return cls.model_validate({part: say(f"{key}.{part}") for part in parts} | {"key": key} | fields)

    def overlaps(self, first: date, last: date) -> bool:
        return (self.first or date.min) <= last and (self.last or date.max) >= first


class QualityNote(Document):
    source: str  # the table
    kind: str  # such as unavailable, missing_days, unfinished_shift, set_aside, meter_gap
    message: str
    line: str | None = None
    days: tuple[date, ...] = ()  # days on which this table (on this line, if any) is incomplete: no anomaly there
    metrics: tuple[str, ...] = ()  # the metrics that it affects; the metrics step fills this in
    for_managers: OptionalText = None  # replaces the message in what is sent; "" where only the analyst can act on it

    @property
    def shown(self) -> str:
        return self.message if self.for_managers is None else self.for_managers


class Change(Document):
    amount: float  # a difference of fractions for a percentage, otherwise relative: -0.05 is 5% lower
    per_working_day: bool = False
    better: bool | None = None  # its direction, or None when it rounds to nothing; `Metric.signal` says if it is real


class LineFigure(Document):
    value: float | None
    last_week: float | None = None
    change: Change | None = None
    average: float | None = None
    target: float | None = None
    on_target: bool | None = None
    marked: bool = False
    unit: OptionalText = None  # where it is not the metric's


class Part(Document):
    by: Literal["stage", "workshop", "unit"]
    name: str
    finished: bool = False  # a stage that makes finished goods
    figures: dict[str, LineFigure]  # by metric


class Contribution(Document):
    name: str
    mix: float  # from this part's share of the volume moving; zero for a sum
    rate: float  # from this part's own figure moving


class Bridge(Document):
    """A change on last week, in the metric's own unit, as contributions that add up to `total`. Largest first."""

    by: Literal["line", "product", "shift"]
    total: float
    parts: tuple[Contribution, ...]


class UsualRange(Document):
    """Where routine variation would put this week's figure, given its working days."""

    centre: float
    low: float
    high: float


class MissedRun(Document):
    weeks: int  # in a row, this one included
    at_least: bool = False  # the run reaches back as far as the figure is known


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
    question: OptionalText = None  # what must be settled, if the value is withheld
    marked: bool = False  # a data-quality note applies to it
    target: float | None = None
    on_target: bool | None = None
    missed: Annotated[MissedRun | None, UNLESS_NONE] = None
    signal: Literal["routine", "better", "worse"] | None = None  # None with under eight weeks of history
    usual: Annotated[UsualRange | None, UNLESS_NONE] = None
    last_week: float | None = None
    last_year: float | None = None
    last_year_week: OptionalText = None  # where it was chosen by Spring Festival, and not by its number
    change_on_last_week: Change | None = None
    change_on_last_year: Change | None = None
    month_to_date: float | None = None  # the month of the week's Sunday
    month_close: Annotated[float | None, UNLESS_NONE] = None  # of the month that ended in this week
    average: float | None = None  # over the 13 weeks before this one
    trend: dict[str, float | None] = {}  # those of the 13 weeks since the data began, then this week
    by_line: dict[str, LineFigure] = {}
    by_day: dict[date, float | None] = {}
    bridges: tuple[Bridge, ...] = ()

    @model_serializer(mode="wrap")
    def _without_unjudged_signal(self, serialize: SerializerFunctionWrapHandler):  # type: ignore[no-untyped-def]
        """A report stored without signals keeps its hash. With no return type, the schema stays the model's."""
        fields = serialize(self)
        if "signal" not in self.model_fields_set:
            fields.pop("signal", None)
        return fields

    @property
    def has_changed(self) -> bool:
        return self.signal in ("better", "worse")

    def for_part(self, figure: LineFigure | None) -> "Metric":
        """The metric with the unit of a line or a stage, and a decimal place if it counts in fractions."""
        if figure is None or figure.unit is None:
            return self
        is_fractional = figure.value is not None and figure.value % 1 > 0
        return self.model_copy(update={"unit": figure.unit, "decimals": max(self.decimals, int(is_fractional))})

    @property
    def is_measured(self) -> bool:
        """False where the site has never had its inputs."""
        if self.question or self.by_line:  # withheld, or known only for its parts
            return True
        return self.value is not None or any(value is not None for value in self.trend.values())

    def for_line(self, line: str | None) -> "Metric":
        return self.for_part(self.by_line.get(line or ""))


class Share(Document):
    name: str
    value: float
    share: float
    cumulative: float
    count: int | None = None

    @classmethod
    def pareto(
        cls, values: Mapping[Any, float], unstated: str = "", counts: Mapping[Any, int] | None = None
    ) -> tuple[Self, ...]:
        """The positive values, largest first."""
        ranked = sorted((item for item in values.items() if item[1] > 0), key=lambda item: (-item[1], item[0]))
        total, so_far, shares = sum(value for _, value in ranked), 0.0, []
        for name, value in ranked:
            so_far += value
            count = counts[name] if counts else None
            shares.append(
                cls(name=name or unstated, value=value, share=value / total, cumulative=so_far / total, count=count)
            )
        return tuple(shares)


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
    parts: Annotated[tuple[Part, ...], UNLESS_EMPTY] = ()  # stages in process order, then workshops, then units


class Measurements(Document):
    metrics: dict[str, Metric]
    breakdowns: Breakdowns
    data_quality: tuple[QualityNote, ...]
    working_days: int
    totals: Totals | None = None
    outlook: Outlook | None = None
