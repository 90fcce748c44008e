"""The source tables. Other code reads these entries, and does not test a table's name."""

from dataclasses import dataclass
from typing import Literal

TableName = Literal[
    "production", "plan", "quality", "downtime", "energy", "orders", "deliveries", "defects", "shift_logs"
]
Kind = Literal["name", "text", "day", "instant", "number", "flag"]
Dimension = Literal["line", "product", "shift"]

DAY = "_day"  # the column that `sources` adds for each row's production day


@dataclass(frozen=True)
class TableDefinition:
    # Columns
    columns: dict[str, Kind]
    required: tuple[str, ...]
    dated_by: str
    one_of: tuple[str, ...] = ()  # at least one of these is required too
    kept: tuple[str, ...] = ()  # a snapshot has these, in this order, and then the numbers
    kept_if_given: tuple[str, ...] = ()  # names that a snapshot has only where the source fills them in
    stand_ins: tuple[tuple[str, str], ...] = ()  # a required column, and one that the settings may name in its place
    completed_by: TableName | None = None  # where a site has that table, its columns are not required of this one

    # Overlapping exports and repeated rows
    # Exports overlap if they have rows that agree in these columns. A file for each line does not.
    overlap_key: tuple[str, ...] = ()
    # What a later export replaces: whole days, the span of time that it covers, or the orders that it lists.
    replaces: Literal["days", "times", "orders"] = "days"
    # A row equal to another is dropped, kept with a note if that is unusual, or kept without a note.
    repeats: Literal["drop", "note", "keep"] = "note"

    # Missing data
    # Rows are expected every working day, only when something happens, as orders are shipped, or at no set time.
    arrives: Literal["daily", "on_event", "on_shipment", "any_time"] = "on_event"
    is_reference: bool = False  # it says which lines exist and which days were worked
    # Whether each of the reference table's lines should appear: always, or once the others have many rows.
    has_every_line: Literal["always", "eventually", "no"] = "no"
    days_ahead: int = 0  # a snapshot includes so many days after the week

    # Metrics
    is_measured: bool = True  # its numbers add up over shifts, so a site's own metric may use them
    dimensions: tuple[Dimension, ...] = ("line", "product", "shift")  # what its figures can be split by
    no_row_means_zero: bool = False

    @property
    def has_duration(self) -> bool:
        """Whether a row lasts from `start` to `end`."""
        return "end" in self.columns


def _columns(**by_kind: str) -> dict[str, Kind]:
    kinds: tuple[Kind, ...] = ("day", "name", "instant", "text", "number", "flag")
    return {column: kind for kind in kinds for column in by_kind.get(kind, "").split()}


# In downtime and energy, `date` is only used for times that are written without their day.
TABLES: dict[TableName, TableDefinition] = {
    "production": TableDefinition(
        _columns(
            day="date",
            name="factory line shift product stage unit",
            number="produced_qty planned_qty good_qty rejected_qty reworked_qty scheduled_minutes ideal_cycle_seconds",
        ),
        required=("date", "factory", "line", "produced_qty"),
        dated_by="date",
        kept=("date", "line", "shift", "product"),
        kept_if_given=("stage", "unit"),
        overlap_key=(DAY, "line", "shift", "product", "stage"),
        arrives="daily",
        is_reference=True,
    ),
    # A row for a month or a week is dated its first day, and keeps `month`, or as `week` its last day.
    "plan": TableDefinition(
        _columns(day="date", name="factory line shift product stage unit month week", number="planned_qty"),
        required=("factory", "planned_qty"),
        dated_by="date",
        one_of=("date", "month", "week"),
        kept=("date", "line", "shift", "product"),
        kept_if_given=("stage", "unit", "month", "week"),
        overlap_key=(DAY, "line", "shift", "product", "stage"),
        arrives="any_time",
        days_ahead=31,  # to the end of the month
        is_measured=False,
    ),
    "quality": TableDefinition(
        _columns(
            day="date", name="factory line shift product stage unit", number="inspected_qty good_qty rejected_qty"
        ),
        required=("date", "factory", "line", "inspected_qty"),
        dated_by="date",
        one_of=("good_qty", "rejected_qty"),
        kept=("date", "line", "shift", "product"),
        kept_if_given=("stage", "unit"),
        overlap_key=(DAY, "line", "shift", "product", "stage"),
    ),
    "downtime": TableDefinition(
        _columns(day="date", name="factory line shift reason", instant="start end", number="minutes", flag="planned"),
        required=("factory", "line", "start"),
        dated_by="start",
        one_of=("end", "minutes"),
        kept=("line", "start", "end", "reason", "planned"),
        kept_if_given=("shift",),
        stand_ins=(("start", "date"),),
        overlap_key=(DAY, "line", "planned"),
        repeats="drop",
        has_every_line="eventually",
        dimensions=("line", "shift"),
        no_row_means_zero=True,
    ),
    "energy": TableDefinition(
        _columns(
            day="date",
            name="factory line meter carrier period remark",
            instant="time",
            number="reading kwh amount kw multiplier previous_reading topped_up",
        ),
        required=("factory", "line", "time"),
        dated_by="time",
        one_of=("reading", "kwh", "amount", "kw"),
        kept=("line", "time"),
        kept_if_given=("meter", "carrier", "period", "remark"),
        stand_ins=(("line", "meter"),),
        overlap_key=(DAY, "line", "meter", "carrier", "period"),
        replaces="times",
        arrives="daily",
        has_every_line="always",
        dimensions=("line", "shift"),
    ),
    "orders": TableDefinition(
        _columns(
            day="due_date delivered_date",
            name="factory customer product order_line status closed unit",
            text="order_id",
            number="ordered_qty delivered_qty",
        ),
        required=("order_id", "factory", "due_date", "delivered_date"),
        dated_by="due_date",
        kept=("order_id", "customer", "product", "due_date", "delivered_date"),
        kept_if_given=("order_line", "status", "closed", "unit"),
        completed_by="deliveries",
        overlap_key=("order_id",),
        replaces="orders",
        arrives="on_shipment",
        days_ahead=7,
        is_measured=False,
        dimensions=("product",),
    ),
    # A snapshot has these rows inside `orders`.
    "deliveries": TableDefinition(
        _columns(day="delivered_date", name="factory product order_line unit", text="order_id", number="delivered_qty"),
        required=("order_id", "delivered_date", "delivered_qty"),
        dated_by="delivered_date",
        kept=("order_id", "product", "delivered_date"),
        kept_if_given=("order_line", "unit"),
        overlap_key=(DAY, "order_id"),
        repeats="keep",
        arrives="any_time",
        is_measured=False,
        dimensions=("product",),
    ),
    "defects": TableDefinition(
        _columns(day="date", name="factory line shift product defect", number="quantity rejected_units"),
        required=("date", "factory", "line", "defect", "quantity"),
        dated_by="date",
        kept=("date", "line", "shift", "product", "defect"),
        overlap_key=(DAY, "line", "shift", "product", "defect"),
        repeats="keep",
        no_row_means_zero=True,
    ),
    "shift_logs": TableDefinition(
        _columns(day="date", name="factory shift line", text="id text"),
        required=("date", "factory", "text"),
        dated_by="date",
        kept=("id", "date", "shift", "line", "text"),
        overlap_key=(DAY, "text"),
        repeats="drop",
        days_ahead=1,  # the week's last handover is written on Monday
        is_measured=False,
    ),
}

REFERENCE_TABLE = next(name for name, table in TABLES.items() if table.is_reference)
