"""site.yaml: the metric definitions that a site may choose, and metrics of its own."""

from typing import Annotated, Literal

from pydantic import Field

from reportlib.storage import Document

BUILT_IN_METRICS = (
    "produced_qty",
    "plan_attainment",
    "order_attainment",
    "first_pass_yield",
    "unplanned_downtime_minutes",
    "availability",
    "performance",
    "oee",
    "energy_kwh",
    "energy_per_unit",
    "on_time_delivery",
    "otif",
)
# The most that a rate can sensibly be. A target or a limit above it is a percentage that lacks its sign.
_RATE_CEILINGS = dict.fromkeys(("order_attainment", "first_pass_yield", "availability", "on_time_delivery", "otif"), 1)
_RATE_CEILINGS |= dict.fromkeys(("plan_attainment", "performance", "oee"), 2)


def is_beyond_a_rate(metric: str, value: float) -> bool:
    return value > _RATE_CEILINGS.get(metric, value)


class Definitions(Document):
    rework_counts_as_good: bool = False
    planned_reasons: tuple[str, ...] = ()  # stops for these reasons are planned, whatever the source says
    unplanned_reasons: tuple[str, ...] = ()  # and for these, unplanned
    due_grace_days: Annotated[int, Field(ge=0, le=60)] = 0


Operand = Annotated[str, Field(pattern=r"^((production|downtime|energy|defects)\.)?\w+$")]


class OwnMetric(Document):
    """The sum of a column, or one sum over another. A column is `table.column`; the table defaults to production."""

    label: str
    numerator: Operand
    denominator: Operand | None = None
    unit: str = ""
    decimals: Annotated[int, Field(ge=0, le=6)] = 1
    good: Literal["up", "down"]

    @property
    def operands(self) -> list[tuple[str, str]]:
        """The table and column of the numerator, and of the denominator if there is one."""
        parts = [operand.rpartition(".") for operand in (self.numerator, self.denominator) if operand]
        return [(table or "production", column) for table, _, column in parts]
