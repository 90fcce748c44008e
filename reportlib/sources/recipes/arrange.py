"""The second half of running a recipe: from named columns to one row for each record."""

import re
from dataclasses import replace
from functools import partial

import numpy as np
import pandas as pd

from reportlib.sources.doubts import ask_each_file
from reportlib.sources.raw import ACROSS, IS_TOTAL, ORIGIN, STRUCK, TOTAL, Column, RawTable, combine, number_rows
from reportlib.sources.recipes.date_repairs import with_dates_repaired
from reportlib.sources.recipes.headers import without_unit
from reportlib.sources.recipes.marked_rows import with_marks
from reportlib.sources.recipes.non_data_rows import blank_or_header, count_filled, is_total, remarks, total_labels
from reportlib.sources.recipes.patterns import matches_any
from reportlib.sources.recipes.totals import NO_SUM, TotalCheck, check_totals, unlabelled_totals
from reportlib.sources.schema import Spec
from reportlib.sources.values.date_parts import complete_dates
from reportlib.sources.values.durations import split_ranges, with_hours_and_minutes
from reportlib.sources.values.numbers import NOT_ZERO, NOTHING
from reportlib.sources.values.units import is_a_rate, unit_in
from reportlib.sources.wording import DataError, shorten

_DITTO = r'同上|〃|々|"|”|ditto'
# As a remark, 无 or "nil" only says that there is none, and 故障 does not say for how long.
_RESTED = (
    r"(?:全[厂天])?(?:公?休[息假]?|放假|节?假日|停[产工](?:检修)?|[未无]生产)|全天停[机线]"
    r"|(?:public |bank )?holiday|rest(?: day)?|(?:day )?off|(?:plant|factory|site) closed|shut ?down|no production"
)
_WANTED, _BARE = "_wanted", "_bare"


def arrange(cells: RawTable, spec: Spec, order: str, mark: str) -> tuple[RawTable, list[TotalCheck]]:
    """The data rows of stacked blocks, and how they compare with the blocks' own totals."""
    cells = _with_idle_days(cells.keep(~blank_or_header(cells, spec)), spec)
    is_remark = remarks(cells, spec)
    names = [cells.columns[name] for name in cells.written if spec.fields.get(name, "number") != "number"]
    if spec.source.fill_down:
        cells = cells.assign({_BARE: _marks(count_filled(names, len(cells.rows)) == 0)})
    cells = _with_ranges(_filled_down(cells, spec), spec)
    cells = cells.assign({TOTAL: total_labels(cells, spec), _WANTED: _marks(_wanted(cells, spec))}).keep(~is_remark)
    cells = with_marks(cells, spec, _WANTED, mark)
    cells = with_hours_and_minutes(with_dates_repaired(cells, complete_dates(cells, spec, order), spec, order), spec)
    cells = _with_lone_totals(cells, spec)
    if spec.source.measures:
        cells = _one_row_for_all_measures(cells, spec)
    if entries := [name for name in cells.across if name in spec.kinds]:
        nothing = f"{NOTHING}|0" if spec.schema.no_row_means_zero else NOTHING
        empty = count_filled((cells.columns[name] for name in entries), len(cells.rows), nothing) == 0
        cells = cells.keep(~empty & ~_on_no_day(cells, spec, entries))
    if _BARE in cells.columns:
        found = unlabelled_totals(cells, spec, mark, cells.columns[_BARE].equals("yes"))
        cells = cells.assign({TOTAL: cells.columns[TOTAL].replaced(found, Column.constant("=", len(found)))})

    wanted, totals = cells.columns[_WANTED].equals("yes"), ~cells.columns[TOTAL].equals("")
    if IS_TOTAL in cells.columns:
        totals |= cells.columns[IS_TOTAL].equals("yes")
    checks: list[TotalCheck] = []
    if spec.source.check_totals and totals.any():
        cells, checks = check_totals(cells, spec, mark, wanted)
    return cells.keep(wanted & ~totals), checks


def _with_idle_days(cells: RawTable, spec: Spec) -> RawTable:
    """Where lines run across, a day with no figures and a remark such as 休息 made nothing. It is no gap."""
    is_said = np.zeros(len(cells.rows), dtype=bool)
    if _has_a_row_a_day(cells):
        for name in set(spec.source.remarks) & set(cells.columns):
            is_said |= cells.columns[name].matches(_RESTED)
    if not is_said.any():
        return cells
    row, made = _sheet_rows(cells), cells.columns["produced_qty"]
    figures = (one for name, one in cells.columns.items() if spec.kinds.get(name) == "number")
    has_figures = np.isin(row, row[count_filled(figures, len(row), f"{NOTHING}|0") > 0])
    is_idle, is_total_row = is_said & ~has_figures, ~total_labels(cells, spec).equals("")
    # A form may have its days off written in ahead, so one counts only once the day before it is filled in.
    has_output = pd.Series(np.isin(row, row[made.matches(NOT_ZERO)]), dtype=float).mask(is_idle | is_total_row)
    is_reached = has_output.groupby(cells.parts()).ffill().to_numpy() != 0
    return cells.assign({"produced_qty": made.replaced(is_idle & is_reached, Column.constant("0", len(row)))})


def _with_lone_totals(cells: RawTable, spec: Spec) -> RawTable:
    """A day with a total and blank lines would be lost. As zeros they fail that total, which withholds the day."""
    if not _has_a_row_a_day(cells) or IS_TOTAL not in cells.columns or not spec.source.check_totals:
        return cells
    row, made = _sheet_rows(cells), cells.columns["produced_qty"]
    totals = cells.columns[IS_TOTAL].equals("yes")
    stated = totals & made.matches(NOT_ZERO) & cells.columns[TOTAL].equals("") & ~cells.columns[ACROSS].matches(NO_SUM)
    is_blank = ~totals & np.isin(row, np.setdiff1d(row[stated], row[~totals & ~made.matches(NOTHING)]))
    return cells.assign({"produced_qty": made.replaced(is_blank, Column.constant("0", len(row)))})


def _has_a_row_a_day(cells: RawTable) -> bool:
    """With the output across."""
    return "produced_qty" in cells.across and any(map(cells.written.get, ("date", "day")))


def _sheet_rows(cells: RawTable) -> np.ndarray:
    """Equal for the rows that were made from one row of a sheet."""
    return number_rows([cells.columns[ORIGIN].positions, cells.rows])


def _marks(rows: np.ndarray) -> Column:
    return Column.of(["", "yes"], rows.astype(np.int8))


def _filled_down(cells: RawTable, spec: Spec) -> RawTable:
    listed, new = set(spec.source.fill_down), {}
    listed |= {name for name, header in cells.written.items() if header in listed}
    listed |= {"date"} if "week" in listed and "date" not in cells.written else set()
    listed |= {name for lookup in spec.source.lookups if lookup.key in listed for name in lookup.columns}
    within = spec.source.fill_within or ("order_id" if "order_id" in listed else "")
    for name in (name for name in cells.columns if name in listed or (name in cells.written and name != "text")):
        column = cells.columns[name]
        repeats = ditto = column.matches(_DITTO)
        if name in listed:
            repeats = ditto | column.equals("")
            if within in cells.columns:  # a new document takes nothing from the last
                repeats &= ditto | cells.columns[within].equals("")
        if repeats.any():
            repeats = repeats & (np.diff(cells.parts(), prepend=-1) == 0)
            above = np.maximum.accumulate(np.where(repeats, 0, np.arange(len(repeats))))
            if spec.fields.get(name) == "name" and (totals := column.where(is_total)).any():
                # In a pivot table, a factory's total follows its last line's, and is not that line's.
                above = np.where(totals[above] & ~total_labels(cells, spec).equals(""), np.arange(len(above)), above)
            new[name] = Column(column.texts, column.positions[above])
    return cells.assign(new)


def _with_ranges(cells: RawTable, spec: Spec) -> RawTable:
    """8:30-9:15 under `start` gives the end too. Under a meter's `time`, it stands for its start."""
    name = spec.schema.dated_by
    if spec.kinds[name] != "instant" or name not in cells.columns:
        return cells
    if not (split := split_ranges(cells.columns[name])):
        if spec.schema.has_duration and not {"end", "minutes"} & {*cells.columns, *spec.supplied}:
            if not len(cells.rows) or spec.source.running_states:  # a week with no stops, or the next row ends each
                return cells.assign({"end": Column.constant("", len(cells.rows))})
            raise DataError("no_end", where=cells.where, header=cells.headers[name])
        return cells
    start, end = split
    if not spec.schema.has_duration:
        return cells.assign({name: start})
    if "end" in cells.columns and cells.written.get("end") != cells.written.get(name):
        end = end.replaced(~cells.columns["end"].equals(""), cells.columns["end"])
    headers = {"end": cells.headers[name]} | cells.headers
    return replace(cells.assign({name: start, "end": end}), headers=headers)


def _wanted(cells: RawTable, spec: Spec) -> np.ndarray:
    wanted = cells.columns.get(STRUCK, Column.constant("", len(cells.rows))).equals("")
    for rules, keeps in ((spec.source.only, True), (spec.source.skip, False)):
        for name, patterns in rules.items():
            if name not in cells.columns:
                raise DataError(
                    "no_filter_header", where=cells.where, row=1, header=name, found=", ".join(cells.headers)
                )
            wanted &= cells.columns[name].where(partial(matches_any, patterns)) == keeps
    return wanted


def _one_row_for_all_measures(cells: RawTable, spec: Spec) -> RawTable:
    """Rows such as 计划, 实际 and 不良 that agree in everything else become the columns of one row."""
    measure, value = cells.columns["measure"], cells.columns["value"]
    keys = [
        one.codes()
        for name, one in cells.columns.items()
        if spec.fields.get(name, "number") != "number" and name != "measure"
    ]
    key = number_rows([cells.parts(), cells.columns[TOTAL].codes(), *keys])
    rows_of, by_label = {}, dict[str, list[np.ndarray]]()
    for name, patterns in spec.source.measures.items():
        is_it = measure.where(lambda text: any(matches_any(patterns, one) for one in (text, without_unit(text))))  # noqa: B023
        rows_of[name], labels = np.flatnonzero(is_it), measure.codes()
        # Several labels, such as 合格 and 不良 for the output, are added up.
        by_label[name] = [rows_of[name]]
        if len(patterns) > 1 and is_it.any():
            by_label[name] = [np.flatnonzero(labels == label) for label in np.unique(labels[is_it])]
        if len(cells.rows) and not is_it.any():
            found = ", ".join(map(shorten, list(dict.fromkeys(measure.texts.take(measure.positions).to_pylist()))[:12]))
            raise DataError("no_measure", where=cells.where, column=name, label=patterns[0], found=found)
    cells = _with_mistyped_measures(cells, spec, key, rows_of)
    # A line may have several sets of rows, one for each lot: the nth plan goes with the nth output.
    nth = np.zeros(len(key), dtype=np.int64)
    for rows in (rows for some in by_label.values() for rows in some):
        nth[rows] = pd.Series(key[rows]).groupby(key[rows]).cumcount()
    record = number_rows([key, nth])
    shown = np.full(len(key), -1)  # the row by which a record is named: that of a required measure, if it has one
    for name in sorted(rows_of, key=lambda name: name in spec.schema.required):
        shown[record[rows_of[name]]] = rows_of[name]
    kept = np.sort(shown[shown >= 0])

    columns, headers = {}, {}
    for name, rows in rows_of.items():
        parts = []
        for some in by_label[name]:
            source = np.full(len(key), -1)
            source[record[some]] = some
            at = source[record[kept]]
            parts.append(value.take(at).replaced(at < 0, Column.constant("", len(at))))
        columns[name] = parts[0] if len(parts) == 1 else combine(parts, _added)
        label = measure.at(rows[0]) if len(rows) else name
        is_count = name.endswith("_qty") and not is_a_rate(label)
        unit = spec.source.units.get(name) or unit_in(label) or (unit_in(cells.headers["value"]) if is_count else "")
        headers[name] = label if unit in ("", unit_in(label)) else f"{label}({unit})"
    wanted = np.ones(len(key), dtype=bool)
    wanted[
        record[cells.columns[_WANTED].equals("") & np.isin(np.arange(len(key)), np.concatenate([*rows_of.values()]))]
    ] = False
    cells = cells.take(kept).assign(columns | {_WANTED: _marks(wanted[record[kept]])})
    return replace(cells, headers=cells.headers | headers, across=(*cells.across, *columns) if cells.across else ())


def _added(*texts: str) -> str:
    return " + ".join(text for text in texts if not re.fullmatch(NOTHING, text, re.IGNORECASE))


def _with_mistyped_measures(cells: RawTable, spec: Spec, key: np.ndarray, rows_of: dict[str, np.ndarray]) -> RawTable:
    """A label that only ever stands where a measure is lacking may be that measure: 实绩 for 实际."""
    measure = cells.columns["measure"]
    unknown = cells.columns["value"].matches(NOT_ZERO) & cells.columns[TOTAL].equals("")
    unknown &= ~measure.where(lambda text: is_total(text, spec.source.ignore))
    unknown[np.concatenate([*rows_of.values()])] = False
    for name, rows in rows_of.items():
        has_it, labels = np.isin(key, key[rows]), measure.codes()
        strays = unknown & ~np.isin(labels, labels[has_it])
        cells = ask_each_file(cells, spec, "measure", (name,), "measure", strays, whole_file=True)
    return cells


def _on_no_day(cells: RawTable, spec: Spec, entries: list[str]) -> np.ndarray:
    """A form with 31 columns has formulas that give 0 or an error on 31 September."""
    when = cells.columns.get("date") or cells.columns.get(spec.schema.dated_by)
    if when is None:
        return np.zeros(len(cells.rows), dtype=bool)
    no_day = when.matches(r"\d+-(?:02-3\d|(?:0[469]|11)-31)|\d\d(?:[02468][^048]|[13579][^26])-02-29")
    filled = count_filled((cells.columns[name] for name in entries), len(no_day), f"{NOTHING}|0|#.*")
    return np.asarray(no_day & (filled == 0))
