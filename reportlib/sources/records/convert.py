"""The one conversion from text to typed rows. A row that cannot be used is kept, with its fault."""

from collections.abc import Sequence

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from pandas.api.types import union_categoricals

from reportlib.definitions.carriers import CARRIERS
from reportlib.sources.doubts import with_questions
from reportlib.sources.raw import DOUBT, ORIGIN, OVERFLOW, Column, RawTable, stack
from reportlib.sources.recipes.arrange import arrange
from reportlib.sources.recipes.totals import TotalCheck
from reportlib.sources.records.date_checks import with_doubtful_dates
from reportlib.sources.records.faults import Faults
from reportlib.sources.records.late_entries import with_late_entries
from reportlib.sources.records.meters import (
    METER_COLUMNS,
    USE_COLUMNS,
    use_column,
    with_meter_names,
)
from reportlib.sources.records.mixed_units import in_usual_units, with_units_apart
from reportlib.sources.records.packs import as_pieces
from reportlib.sources.records.prepaid import as_rising_readings
from reportlib.sources.records.quantities import as_count, first_days, missed_plans
from reportlib.sources.records.repeats import without_repeats
from reportlib.sources.records.row_times import add_times, find_mistyped_years
from reportlib.sources.records.running_totals import as_daily_amounts
from reportlib.sources.records.shift_lengths import with_repeated_lengths_asked
from reportlib.sources.records.shipments import one_row_a_shipment
from reportlib.sources.records.stop_rows import compare_lengths, one_row_a_stop
from reportlib.sources.records.typing_errors import with_their_zeros
from reportlib.sources.rows import EXPORT, FAULT, HEADER, MINUTES, ROW, TWO_READINGS, VALUE, WHERE
from reportlib.sources.schema import Spec
from reportlib.sources.values.dates import day_orders
from reportlib.sources.values.names import categorical, decoded, key_for, plain_key
from reportlib.sources.values.numbers import (
    NOT_GIVEN,
    NOT_SHIPPED,
    NOTHING,
    decimal_mark,
    plainly_planned,
    read_flags,
    read_numbers,
)
from reportlib.sources.values.quantity_words import without_quantity_words
from reportlib.sources.values.weeks import with_week_dates, with_week_spans

_LONGEST_DAY_MINUTES = 25 * 60
_LONGEST_NIGHT = 16 * 60  # minutes; beyond it, an end before its start is more likely a slip
_LONGEST_STOP = pd.Timedelta(days=180)


def convert(exports: Sequence[RawTable], spec: Spec) -> tuple[pd.DataFrame, list[TotalCheck]]:
    """Exports that are written alike are converted together, so that a year of small files is as quick as one."""
    exports = [one_row_a_stop(one_row_a_shipment(cells)) for cells in with_their_zeros(exports)]
    exports = [with_week_dates(cells, spec) for cells in exports]
    alike: dict[tuple[str, str, bool, tuple[str, ...]], list[RawTable]] = {}
    for cells, order in zip(exports, day_orders(exports, spec), strict=True):
        when = cells.columns.get(spec.schema.dated_by)
        layout = (*cells.columns, *cells.headers.values())
        timed = when is not None and when.has_any(b":")
        alike.setdefault((order, decimal_mark(cells, spec), timed, layout), []).append(cells)
    elsewhere = {name: cells.where for cells in exports if len(cells.rows) for name in cells.columns}
    frames, totals = [], []
    for (order, mark, _, _), group in alike.items():
        cells, checks = arrange(without_quantity_words(stack(group), spec.source.nothing_made), spec, order, mark)
        frames.append(_convert(with_units_apart(with_questions(cells, spec, elsewhere), spec), spec, order, mark))
        totals += checks
    rows = concat_rows(frames)
    numbers = {cells.where: n for n, cells in enumerate(exports)}
    rows[EXPORT] = np.array([numbers[name] for name in rows[WHERE].cat.categories], np.int32)[rows[WHERE].cat.codes]
    if spec.source.running_totals or spec.source.once_per:
        rows = as_daily_amounts(rows, rows[FAULT] == "", rows[EXPORT], spec)
    return as_rising_readings(with_repeated_lengths_asked(rows, spec)), totals


def concat_rows(frames: list[pd.DataFrame]) -> pd.DataFrame:
    if len(frames) == 1:
        return frames[0].reset_index(drop=True)
    names = [str(name) for name in frames[0].select_dtypes("category")]
    rows = pd.concat([frame.drop(columns=names) for frame in frames], ignore_index=True).fillna({"id": ""})
    return rows.assign(**{name: union_categoricals([frame[name] for frame in frames], True) for name in names})


def _convert(cells: RawTable, spec: Spec, order: str, mark: str) -> pd.DataFrame:
    count = len(cells.rows)
    constants = dict.fromkeys(spec.of_kind("name", "flag"), "") | spec.source.constants
    columns = {name: Column.constant(text.strip(), count) for name, text in constants.items()} | cells.columns
    if spec.schema.dated_by not in columns and "date" in columns:
        columns[spec.schema.dated_by] = columns["date"]
    if "month" in spec.kinds and "date" not in columns:
        columns["date"] = first_days(columns["month"])
    elif "month" in spec.kinds:  # a row with a date is a day's
        columns["month"] = Column.constant("", count)
    if "work_order" in spec.fields:  # an export that lacks it must not pass for one with a plan by day
        columns.setdefault("work_order", Column.constant("", count))
    faults = Faults(cells, columns)
    if OVERFLOW in columns:
        faults.add("overflow", OVERFLOW, ~columns[OVERFLOW].equals(""))

    rows = pd.DataFrame({name: _names(columns[name], name, spec) for name in spec.of_kind("name")})
    if "meter" in rows:
        rows = with_meter_names(rows)
        faults.add("blank", "line", rows["line"] == "")
        faults.add("unknown_carrier", "carrier", ~rows["carrier"].isin(["", *CARRIERS]))
    rows[WHERE] = categorical(columns[ORIGIN].texts.to_pylist(), columns[ORIGIN].positions)
    for name in {*spec.of_kind("text"), "work_order"} & set(columns):
        texts = columns[name].texts if name == "text" else _unwrapped(columns[name])
        rows[name] = pd.array(texts.take(columns[name].positions), dtype="str")
    for name in spec.schema.required:
        if name in rows and name not in ("text", "defect"):
            faults.add("blank", name, rows[name] == "")
    add_times(rows, columns, spec, order, faults)
    find_mistyped_years(rows, columns, spec, faults)
    if "week" in spec.kinds and "week" in cells.columns:
        rows = with_week_spans(rows, columns["week"], cells.headers["week"], spec)
    _add_quantities(rows, columns, spec, mark, faults)
    if spec.schema.has_duration:
        _finish_stops(rows, columns, spec, faults)
    _find_impossible(rows, faults)

    rows = rows.assign(**dict(zip((FAULT, HEADER, VALUE), faults.as_columns(), strict=True)), **{ROW: cells.rows})
    questions = columns.get(DOUBT, Column.constant("", count))
    rows[DOUBT] = categorical(questions.texts.to_pylist(), questions.positions)
    packs = None if spec.source.in_packs else columns.get("pack_size")
    rows = in_usual_units(rows, packs, cells.headers.get("pack_size", ""))
    rows = with_doubtful_dates(with_late_entries(without_repeats(rows, columns, spec), cells, spec), cells, spec)
    return rows[~columns["text"].equals("")] if "text" in rows else rows  # a shift may have nothing to hand over


def _unwrapped(column: Column) -> pa.StringArray:
    """Without the ="007" or '007 by which an export stops a spreadsheet from taking a code for a number."""
    return pc.replace_substring_regex(column.texts, r"""^="(.*)"$|^'(\d+)$|^(?:NULL|\\N)$""", r"\1\2")


def _names(column: Column, name: str, spec: Spec) -> pd.Categorical:
    names = _unwrapped(column).to_pylist()
    if codes := getattr(spec.site.codes, name, None):
        names = decoded(names, codes, key_for(name))
    if name == "order_line":  # 10, 10.0 and 000010 are one line
        names = [plain_key(text).removesuffix(".0").lstrip("0") or text[:1] for text in names]
    if name in ("line", "shift", "stage", "unit") and name not in spec.schema.required:
        names = ["" if text in ("-", "—", "/") else text for text in names]
    return categorical(names, column.positions)


def _add_quantities(rows: pd.DataFrame, columns: dict[str, Column], spec: Spec, mark: str, faults: Faults) -> None:
    names = [name for name in spec.of_kind("number") if name in columns]
    used, is_made = use_column(names, list(spec.source.columns)), "produced_qty" in names
    is_operand = any((spec.table, "amount") in metric.operands for metric in spec.site.metrics.values())
    names = [name for name in names if name in (used, is_operand and "amount") or name not in USE_COLUMNS]
    for name in names:
        rows[name] = read_numbers(columns[name], name, faults.cells.headers.get(name, ""), mark)
    if is_made and "counter_start" in spec.fields:  # the output's column is the counter at the end
        start = columns.setdefault("counter_start", Column.constant("", len(rows)))
        counted = rows["produced_qty"] - read_numbers(start, "produced_qty", faults.cells.headers["produced_qty"], mark)
        faults.add("not_a_number", "counter_start", rows["produced_qty"].notna() & ~(counted >= 0))
        rows["produced_qty"] = counted.round(9).where(counted >= 0, rows["produced_qty"])
    if spec.source.in_packs:
        columns.setdefault("pack_size", Column.constant("", len(rows)))
        as_pieces(rows, spec.source.in_packs, columns, mark, faults)
    for name in names:
        if name in ("good_qty", "rejected_qty", "reworked_qty"):
            header, whole = faults.cells.headers.get(name, ""), rows[_whole(rows)].to_numpy()
            rows[name] = as_count(rows[name].to_numpy(), columns[name], header, whole, is_good=name == "good_qty")
        nothing = NOT_SHIPPED if name == "delivered_qty" else NOTHING
        empty = columns[name].matches(NOT_GIVEN if name in ("planned_qty", "good_qty") and is_made else nothing)
        if name == "minutes" and "end" in rows:  # end less start is negative, or ####, for a stop past midnight
            span = (rows["end"] - rows["start"]).dt.total_seconds() / 60
            is_day_short = (span - rows[name] - 1440).abs() <= 1  # any other negative length is a reversal
            empty = empty | (span.between(0, _LONGEST_NIGHT) & (rows[name].isna() | is_day_short)).to_numpy()
            rows[name] = rows[name].mask(empty)
        elif name == "planned_qty" and "carried_over" in columns:
            owed = np.nan_to_num(read_numbers(columns["carried_over"], name, faults.cells.headers[name], mark))
            rows[name] -= np.minimum(owed, rows[name].clip(lower=0))
        if name == "produced_qty":
            rows[name] = rows[name].mask(missed_plans(rows, empty, columns, spec), 0)
        elif name == "planned_qty" and name in spec.schema.required:  # a plan leaves its days off blank
            rows[name] = rows[name].mask(empty, 0)
        empty = empty & rows[name].isna().to_numpy()
        faults.add("not_a_number", name, rows[name].isna() & ~empty)
        if name in (*spec.schema.required, used) or (name == "minutes" and "end" not in columns):
            faults.add("blank", name, empty)
        if name not in spec.own:
            faults.add("negative", name, rows[name] < 0)


def _whole(rows: pd.DataFrame) -> str:
    """The column of which the good and the rejected units are parts."""
    return "inspected_qty" if "inspected_qty" in rows else "produced_qty"


def _finish_stops(rows: pd.DataFrame, columns: dict[str, Column], spec: Spec, faults: Faults) -> None:
    planned = columns["planned"]
    flags = planned.by_row(read_flags(decoded(planned.texts.to_pylist(), spec.site.codes.planned, str.casefold)))
    faults.add("not_yes_or_no", "planned", np.isnan(flags) & ~planned.matches(NOTHING))
    rows["planned"] = flags == 1
    if "planned" not in faults.cells.columns and "planned" not in spec.source.constants:
        reasons = rows["reason"].cat
        rows["planned"] = plainly_planned(reasons.categories)[reasons.codes]
    if "minutes" in rows:
        minutes = rows[MINUTES] = rows.pop("minutes")
        too_long = minutes > _LONGEST_STOP / pd.Timedelta(minutes=1)
        faults.add("too_long", "minutes", too_long)
        length = pd.to_timedelta((minutes.where((minutes >= 0) & ~too_long) * 60).round(3), unit="s").dt.as_unit("us")
        by_length = rows["start"] + length
        if "end" in rows:
            rows["end"] = rows["end"].where(rows["timed"]).fillna(by_length)
            corrected, asked = compare_lengths(rows, faults.cells, spec)
            columns |= asked
        rows["end"] = rows["end"].mask(corrected, by_length) if "end" in rows else by_length
    else:
        rows["timed"] = True
    faults.add("blank", "start", columns["start"].matches(NOTHING) & rows["end"].isna().to_numpy())
    if any((spec.table, "minutes") in metric.operands for metric in spec.site.metrics.values()):
        rows["minutes"] = (rows["end"] - rows["start"]).dt.total_seconds() / 60
    if "end" in columns:
        faults.add("ends_before_start", "end", rows["end"] < rows["start"])
        faults.add("too_long", "end", rows["end"] - rows["start"] > _LONGEST_STOP)


def _find_impossible(rows: pd.DataFrame, faults: Faults) -> None:
    for name in (name for name in ("good_qty", "rejected_qty") if name in rows):
        faults.add("good_above_produced", name, rows[name] > rows[_whole(rows)] + 1e-9)
    if "scheduled_minutes" in rows:
        over = rows["scheduled_minutes"] > _LONGEST_DAY_MINUTES
        faults.add("longer_than_a_day", "scheduled_minutes", over & (over.mean() < 0.5))  # else a row is not a day
    one_reading = [WHERE, "factory", *METER_COLUMNS, "time", *({"previous_reading"} & set(rows))]
    if "reading" in rows and (duplicates := rows.duplicated(one_reading, keep=False)).any():
        readings = rows[duplicates].groupby(one_reading, dropna=False)["reading"]
        low, high = (readings.transform(end).reindex(rows.index) for end in ("min", "max"))
        # An old meter's last reading and its successor's first may share a time, but not every day.
        replaced = (low < high / 2) & ((low < high).mean() <= 0.5)
        faults.add(TWO_READINGS, "reading", (low < high) & ~replaced)
