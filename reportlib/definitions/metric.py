"""What an entry in the table of metrics says."""

from dataclasses import dataclass
from typing import Literal

from reportlib.definitions.carriers import Carrier
from reportlib.definitions.tables import TABLES, Dimension
from reportlib.i18n import PERCENT, Language

Factor = tuple[str, str | None]  # a measure, and the measure that it is divided by
LossUnit = Literal["units", "minutes", "kwh", "orders", "metric"]  # "metric": the unit of the anomaly's metric
# Each is a function in anomalies/detectors.py, except late_orders, which is anomalies/deliveries.py.
Detector = Literal["pass_rate", "plan", "output", "stops", "use", "use_per_unit", "general", "late_orders"]


@dataclass(frozen=True)
class Text:
    """A metric's name, and its definition as a sentence, in one language."""

    label: str
    sentence: str


@dataclass(frozen=True)
class Loss:
    """How an anomaly in a metric is costed."""

    unit: LossUnit
    rate: str | None = None  # the setting under `rates` that gives its price
    weight: float = 1  # for ranking without prices: a day's worth of it, against a day of the line's output
    wording: str | None = None  # the `cost.…` message in drafting, if it is not named after the unit
    amount_of: str | None = None  # the metric whose unit that is, if it is another
    is_lost_time: bool = False  # such losses on one line overlap, so only the largest counts in a total


@dataclass(frozen=True)
class MetricSpec:
    """A metric is a sum, a ratio of sums, or a product of such ratios. The measures are listed on `metrics.Facts`."""

    key: str
    texts: dict[Language, Text]
    tables: tuple[str, ...]
    factors: tuple[Factor, ...]
    family: str  # the metrics of a family show the same kind of problem
    loss: Loss
    detector: Detector | None = None  # without one, only a site's fixed limits raise an anomaly
    unit: str = PERCENT
    decimals: int = 1
    good: Literal["up", "down"] = "up"
    ceiling: float | None = None  # of a rate; a target above it is a percentage written without its sign
    version: str = "1"  # raise it when the arithmetic changes; a site's choices are appended to it
    texts_with_rework: dict[Language, Text] | None = None  # used where the site counts rework as good

    carrier: Carrier | None = None
    least_gap: float = 0  # by which a line or shift must always trail the others to be named as a standing loss

    # Where the report shows it. The JSON and the workbook have every metric.
    on_scorecard: bool = True  # one with a target always is
    topic: str | None = None  # the overview has a sentence for each topic
    leads_topic: bool = False  # it comes first in that sentence, and has the topic's charts
    in_line_table: bool = True
    in_notebook_trends: bool = False
    bridge_rank: int | None = None  # its place among the changes on last week that the report breaks down

    @property
    def is_sum(self) -> bool:
        return self.factors[0][1] is None

    @property
    def measures(self) -> list[str]:
        return list(dict.fromkeys(name for factor in self.factors for name in factor if name))

    @property
    def dimensions(self) -> tuple[Dimension, ...]:
        """What it can be split by: those that all its tables have."""
        first, *others = (table.dimensions for name, table in TABLES.items() if name in self.tables)
        return tuple(name for name in first if all(name in other for other in others))
