"""The canonical tables, and what a site's settings ask of each."""

from dataclasses import dataclass
from difflib import get_close_matches
from typing import Literal

from reportlib.errors import InputError
from reportlib.settings import Site
from reportlib.settings.sources import Source, TableName

Kind = Literal["name", "text", "day", "instant", "number", "flag"]


@dataclass(frozen=True)
class Schema:
    columns: dict[str, Kind]
    required: tuple[str, ...]
    dated_by: str
    one_of: tuple[str, ...] = ()


def _columns(**by_kind: str) -> dict[str, Kind]:
    kinds: tuple[Kind, ...] = ("day", "name", "instant", "text", "number", "flag")
    return {column: kind for kind in kinds for column in by_kind.get(kind, "").split()}


# In downtime and energy, `date` only serves times that are written without their day.
SCHEMAS: dict[TableName, Schema] = {
    "production": Schema(
        _columns(
            day="date",
            name="factory line shift product",
            number="produced_qty planned_qty good_qty reworked_qty scheduled_minutes ideal_cycle_seconds",
        ),
        required=("date", "factory", "line", "produced_qty"),
        dated_by="date",
    ),
    "downtime": Schema(
        _columns(day="date", name="factory line reason", instant="start end", number="minutes", flag="planned"),
        required=("factory", "line", "start"),
        dated_by="start",
        one_of=("end", "minutes"),
    ),
    "energy": Schema(
        _columns(day="date", name="factory line", instant="time", number="reading kwh"),
        required=("factory", "line", "time"),
        dated_by="time",
        one_of=("reading", "kwh"),
    ),
    "orders": Schema(
        _columns(
            day="due_date delivered_date",
            name="factory customer product",
            text="order_id",
            number="ordered_qty delivered_qty",
        ),
        required=("order_id", "factory", "due_date", "delivered_date"),
        dated_by="due_date",
    ),
    "defects": Schema(
        _columns(day="date", name="factory line shift product defect", number="quantity"),
        required=("date", "factory", "line", "defect", "quantity"),
        dated_by="date",
    ),
    "shift_logs": Schema(
        _columns(day="date", name="factory shift line", text="id text"),
        required=("date", "factory", "text"),
        dated_by="date",
    ),
}


@dataclass(frozen=True)
class Spec:
    """One table as a site describes it."""

    table: TableName
    site: Site
    source: Source
    kinds: dict[str, Kind]  # the canonical columns, and those of the site's own metrics
    own: tuple[str, ...]

    @property
    def schema(self) -> Schema:
        return SCHEMAS[self.table]

    def of_kind(self, *kinds: Kind) -> list[str]:
        return [column for column, kind in self.kinds.items() if kind in kinds]


def spec_of(site: Site, table: TableName) -> Spec:
    source, canonical = site.sources.get(table, Source()), SCHEMAS[table].columns
    named = [column for metric in site.metrics.values() for where, column in metric.operands if where == table]
    own = tuple(dict.fromkeys(column for column in named if column not in canonical))
    kinds: dict[str, Kind] = canonical | dict.fromkeys(own, "number")
    for section, given in (("columns", source.columns), ("constants", source.constants)):
        for column in given:
            if column not in kinds:
                close = get_close_matches(column, kinds, n=1)
                raise InputError(
                    f"parameters/site.yaml: sources.{table}.{section}.{column} is not a column of {table}, and no "
                    f"metric uses it. {f'Did you mean {close[0]}? ' if close else ''}"
                    f"The name goes before the colon, and is one of: {', '.join(kinds)}."
                )
    return Spec(table, site, source, kinds, own)
