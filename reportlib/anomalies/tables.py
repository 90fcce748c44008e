"""The rows behind an anomaly, labelled in the site's language."""

from collections.abc import Sequence

from reportlib.i18n import catalog
from reportlib.metrics import Definition
from reportlib.report import Column, Table
from reportlib.settings import Site

say = catalog(__file__)

MOST_NAMES = 3  # products or customers
_MOST_ROWS = 40


def heading(name: str, site: Site, decimals: int = 0) -> Column:
    return Column(name=say(site.language, f"column.{name}"), decimals=decimals)


def value_column(definition: Definition) -> Column:
    return Column(name=definition.label, unit=definition.unit, decimals=definition.decimals)


def metric_columns(definition: Definition, site: Site) -> list[Column]:
    """The sums that a ratio is made of, then the metric."""
    value = value_column(definition)
    if definition.is_sum:
        return [value]
    if own := site.metrics.get(definition.key):
        return [*(Column(name=column, decimals=2) for _, column in own.operands), value]
    return [*(heading(measure, site) for measure in definition.measures), value]


def table(columns: Sequence[Column], rows: Sequence[Sequence[float | str | None]]) -> Table:
    """The first rows, without the columns that are blank in all of them."""
    rows = rows[:_MOST_ROWS]
    kept = [i for i in range(len(columns)) if any(row[i] not in ("", None) for row in rows)]
    return Table(columns=tuple(columns[i] for i in kept), rows=tuple(tuple(row[i] for i in kept) for row in rows))
