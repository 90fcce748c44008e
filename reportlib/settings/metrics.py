"""site.yaml: the metric definitions that a site may choose, and metrics of its own."""

from typing import Annotated, Literal

from pydantic import Field

from reportlib.definitions import metric_spec
from reportlib.definitions.tables import REFERENCE_TABLE, TABLES
from reportlib.storage import Document


def is_beyond_a_rate(metric: str, value: float) -> bool:
    """Whether a target or limit is too large for a rate, as 98 is where 98% was meant."""
    ceiling = metric_spec(metric).ceiling
    return ceiling is not None and value > ceiling


class Definitions(Document):
    rework_counts_as_good: bool = False
    defects_are_rejects: bool = False  # the defects table lists each failed unit once, so it gives the yield
    planned_reasons: tuple[str, ...] = ()  # stops for these reasons are planned, whatever the source says
    unplanned_reasons: tuple[str, ...] = ()  # and for these, unplanned
    scheduled_less: Literal["planned_stops", "all_stops"] | None = None  # what `scheduled_minutes` is already net of
    due_grace_days: Annotated[int, Field(ge=0, le=60)] = 0
    delivery_unit: Literal["line", "order"] = "line"
    cancelled_statuses: tuple[str, ...] | None = None  # when absent, the usual words, and a question about any other


_MEASURED = "|".join(name for name, table in TABLES.items() if table.is_measured)
Operand = Annotated[str, Field(pattern=rf"^(({_MEASURED})\.)?\w+$")]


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
        return [(table or REFERENCE_TABLE, column) for table, _, column in parts]

    @property
    def sides(self) -> dict[str, tuple[str, str]]:
        return dict(zip(("numerator", "denominator"), self.operands, strict=False))
