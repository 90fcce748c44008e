"""Checking a block's rows against its own total rows and columns."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import numpy as np
import pandas as pd
import pyarrow.compute as pc

from reportlib.sources.doubts import ask
from reportlib.sources.raw import ACROSS, IS_TOTAL, ORIGIN, TOTAL, Column, RawTable, number_rows
from reportlib.sources.recipes.non_data_rows import CARRIED, TOTAL_WORD
from reportlib.sources.schema import Spec
from reportlib.sources.values.names import key_for, plain_key
from reportlib.sources.values.numbers import read_numbers
from reportlib.sources.values.units import header_scale, is_a_rate

# The columns whose total is their sum.
_ADDED = re.compile(r"(?!ordered).*_qty|quantity|minutes|kwh|amount")
NO_SUM = rf"{CARRIED}|.*(?:累|平均|年|上[月周]|同期|average|[my]td|cumul|to date|running).*"
_A_PERIOD = r".*(?:月|周|month|week).*"


@dataclass(frozen=True)
class TotalCheck:
    where: str
    row: int
    header: str
    column: str
    stated: float
    found: float  # the sum of its rows
    agrees: bool


@dataclass(frozen=True)
class _Runs:
    """Rows in the order in which a total follows or leads its parts: down a column, or along a row."""

    order: np.ndarray  # positions in the table
    run: np.ndarray  # which column of which block, or which row
    wider: np.ndarray  # the same for the blocks of one sheet
    labels: Column  # of the totals


def check_totals(cells: RawTable, spec: Spec, mark: str, wanted: np.ndarray) -> tuple[RawTable, list[TotalCheck]]:
    """The table with a question on the rows of each total that fits none of the sums that it could be."""
    checks: list[TotalCheck] = []
    for runs in _runs(cells):
        keys = _keys(cells, spec, runs)
        for name, numbers in _added_columns(cells, spec, mark):
            subsets = (subset[runs.order] for subset in _subsets(cells, spec, wanted, name))
            sums, scale = _Sums(runs, keys, numbers[runs.order]), header_scale(name, cells.headers[name]) or 1
            failed, questions = np.full(len(numbers), -1, dtype=np.int32), list[dict[str, object]]()
            for nth, (found, agrees) in enumerate(zip(*sums.compare(subsets, scale), strict=True)):
                row = runs.order[sums.totals[nth]]
                found = found if agrees else sums.sum_of_parts(nth)
                place = (cells.columns[ORIGIN].at(row), int(cells.rows[row]), cells.header(name, row))
                checks.append(check := TotalCheck(*place, name, float(numbers[row]), float(found), bool(agrees)))
                if not agrees:
                    failed[runs.order[sums.parts_of(nth)]] = len(questions)
                    figures = {"stated": f"{check.stated:,.10g}", "found": f"{check.found:,.10g}"}
                    questions.append({"where": check.where, "row": check.row, "header": check.header} | figures)
            cells = ask(cells, spec, "total", (name,), questions, failed)
    return cells, checks


def unlabelled_totals(cells: RawTable, spec: Spec, mark: str, has_no_names: np.ndarray) -> np.ndarray:
    """A block's last row, where it has only numbers and each is the sum of those above."""
    parts, is_data = cells.parts(), cells.columns[TOTAL].equals("")
    columns = dict(_added_columns(cells, spec, mark)) if has_no_names.any() else {}
    found = has_no_names & is_data & (np.diff(parts, append=-1) != 0) & bool(columns)
    for numbers in columns.values():
        values = np.nan_to_num(numbers) * is_data
        found &= np.isclose(np.bincount(parts, values)[parts], 2 * values) | np.isnan(numbers)
    return np.asarray(found & (np.bincount(parts)[parts] > 2))


def _added_columns(cells: RawTable, spec: Spec, mark: str) -> Iterator[tuple[str, np.ndarray]]:
    for name, column in cells.columns.items():
        is_added = name in spec.kinds and _ADDED.fullmatch(name) and not is_a_rate(cells.headers[name])
        if is_added and not column.matches(".*[%％]").any():
            yield name, read_numbers(column, name, cells.headers[name], mark)


def _runs(cells: RawTable) -> Iterator[_Runs]:
    count, origin = len(cells.rows), cells.columns[ORIGIN]
    nowhere = Column.constant("", count)
    in_total_column, labels = cells.columns.get(IS_TOTAL, nowhere).equals("yes"), cells.columns[TOTAL]
    in_total_row = ~labels.equals("")
    if (in_total_row & ~in_total_column).any():
        order = np.flatnonzero(~in_total_column).astype(np.int32)
        wider = number_rows([origin.codes(), cells.columns[ACROSS].codes()]) if cells.across else origin.codes()
        yield _Runs(order, cells.parts()[order], wider[order], Column(labels.texts, labels.positions[order]))
    if (in_total_column & ~in_total_row).any():
        run = number_rows([origin.positions, cells.rows])
        order = np.flatnonzero(~in_total_row).astype(np.int32)
        order = order[np.argsort(run[order], kind="stable")]
        yield _Runs(order, run[order], run[order], nowhere.replaced(in_total_column, cells.columns[ACROSS]).take(order))


def _keys(cells: RawTable, spec: Spec, runs: _Runs) -> dict[str, np.ndarray]:
    """Codes for the names and dates by which a total may say what it covers: 1号线小计 has the code of 1号线."""
    keys, totals = {}, runs.order[~runs.labels.equals("")]
    for name in (name for name in (*spec.of_kind("name", "day"), "order_id") if name in cells.columns):
        texts = pc.utf8_trim(pc.replace_substring_regex(cells.columns[name].texts, f"(?i){TOTAL_WORD}", ""), " :：")
        bare = Column(texts, cells.columns[name].positions)
        bare = bare.map(key_for(name)) if spec.kinds.get(name) == "name" else bare
        if not (blank := bare.equals(""))[totals].all() or name == "date":
            keys[name] = np.where(blank, 0, bare.codes() + 1)[runs.order]
    return keys


def _subsets(cells: RawTable, spec: Spec, wanted: np.ndarray, column: str) -> Iterator[np.ndarray]:
    """The rows that a total may count: all, those that the recipe keeps, or those of some units, stages or stops."""
    yield np.ones(len(wanted), dtype=bool)
    if not wanted.all():
        yield wanted
    if not (is_number := cells.columns[column].matches(r"(?:-?\d+(?:\.\d+)?)?")).all():
        yield is_number  # a spreadsheet's SUM passes over text, such as a pasted 1,234 or a typed 300件
    groupings = [
        cells.columns[name].map(plain_key) for name in ("unit", "stage", "carrier", "planned") if name in cells.columns
    ]
    plant = spec.site.plant
    for model in map(plant.of, ("", *plant.factories)):
        stages = {line: stage for stage, lines in model.stages.items() for line in lines}
        finished = dict.fromkeys([*model.finished, *(line for line in stages if stages[line] in model.finished)], "yes")
        for name in (name for name in ("line", "product", "stage") if name in cells.columns):
            groupings += [
                _mapped(cells.columns[name], name, named) for named in (model.units, stages, finished) if named
            ]
    for grouping in groupings:
        codes = grouping.codes()
        for code in np.unique(codes)[:20]:
            yield codes == code
            yield codes != code


def _mapped(column: Column, name: str, named: Mapping[str, str]) -> Column:
    key = key_for(name)
    by_key = {key(text): value for text, value in named.items()}
    return column.map(lambda text: by_key.get(key(text), ""))


def _step(numbers: np.ndarray, scale: float) -> float:
    """The last decimal place that these numbers are written to."""
    written = pd.unique(numbers) / scale
    places = next((n for n in range(4) if (np.abs(written - written.round(n)) < 1e-7).all()), 6)
    return scale / 10.0**places


def _is_among(codes: np.ndarray, rows: np.ndarray, others: np.ndarray) -> np.ndarray:
    seen = np.zeros(codes.max() + 1, dtype=bool)
    seen[codes[others]] = True
    return np.asarray(seen[codes[rows]])


class _Sums:
    """The sums that each total of one column may stand for."""

    def __init__(self, runs: _Runs, keys: Mapping[str, np.ndarray], numbers: np.ndarray) -> None:
        self.runs, self.numbers, self.keys = runs, numbers, keys
        is_total = ~runs.labels.equals("")
        self.is_part = ~is_total & ~np.isnan(numbers)
        every = np.flatnonzero(is_total)
        run, labels = runs.run[every], runs.labels.map(lambda text: re.sub(r"[\d\W]", "", text)).codes()[every]
        start, stop = np.searchsorted(runs.run, run), np.searchsorted(runs.run, run, "right")
        at = pd.Series(every)
        bounds = [at.groupby(by).shift(way) for way in (1, -1) for by in (run, [run, labels])]
        above, below = (
            [np.where(one.isna(), end, one).astype(int) for one in some]
            for some, end in ((bounds[:2], start), (bounds[2:], stop))
        )
        spans = [*((top, every) for top in (*above, start)), *((every, end) for end in below), (start, stop)]

        checked = ~np.isnan(numbers[every]) & ~runs.labels.matches(NO_SUM)[every]
        if (
            "date" in keys and runs.labels.matches(_A_PERIOD).any()
        ):  # in one day's sheet, the month's total is a running total
            days = pd.Series(keys["date"][self.is_part]).groupby(runs.run[self.is_part]).nunique()
            checked &= ~runs.labels.matches(_A_PERIOD)[every] | (days.reindex(run).to_numpy() > 1)
        checked &= _is_among(runs.wider, every, self.is_part)  # else it is all that the sheet has
        self.totals, self.spans = every[checked], [(top[checked], end[checked]) for top, end in spans]
        self.named = {name: _is_among(codes, self.totals, self.is_part & (codes > 0)) for name, codes in keys.items()}

    def compare(self, subsets: Iterator[np.ndarray], scale: float) -> tuple[np.ndarray, np.ndarray]:
        """Each total's nearest sum, and whether rounding explains the difference."""
        stated = self.numbers[self.totals]
        total_step, part_step = _step(stated, scale), _step(self.numbers[self.is_part], scale)
        nearest, agrees = np.full(len(stated), np.inf), np.zeros(len(stated), dtype=bool)
        for nth, subset in enumerate(subsets):
            for sums, counts in self._candidates(self.is_part & subset):
                if agrees.all():
                    return nearest, agrees
                off = np.abs(sums - stated)
                fits = off <= total_step / 2 + part_step * np.sqrt(counts) * 0.75 + np.abs(stated) * 1e-9
                fits &= (counts > 0) | (stated == 0)
                is_nearer = (counts > 0) & (off < np.abs(nearest - stated)) & (nth == 0)
                nearest = np.where(~agrees & (fits | is_nearer), sums, nearest)
                agrees |= fits
        return np.where(np.isinf(nearest), 0, nearest), agrees

    def parts_of(self, nth: int) -> np.ndarray:
        """The rows that a total most likely stands for."""
        top, end = (bound[nth] for bound in self.spans[-1])
        total, rows = self.totals[nth], np.arange(top, end)
        for name in (name for name, named in self.named.items() if named[nth]):
            rows = rows[self.keys[name][rows] == self.keys[name][total]]
        since = rows[(rows >= self.spans[1][0][nth]) & (rows < total)]
        return since if self.is_part[since].any() else rows if self.is_part[rows].any() else np.arange(top, end)

    def sum_of_parts(self, nth: int) -> float:
        parts = self.parts_of(nth)
        return float(self.numbers[parts][self.is_part[parts]].sum())

    def _candidates(self, counted: np.ndarray) -> Iterator[tuple[np.ndarray, np.ndarray]]:
        values = np.where(counted, self.numbers, 0)
        bounds = np.unique(np.concatenate([[0], *(bound for span in self.spans for bound in span)]))
        starts = bounds[bounds < len(values)]
        running, counts = (
            np.r_[0, np.add.reduceat(one, starts).cumsum()] for one in (values, counted.astype(np.int32))
        )
        for span in self.spans:
            top, end = np.searchsorted(starts, span)
            yield running[end] - running[top], counts[end] - counts[top]
        forms = set(zip(*self.named.values(), strict=True)) | {(False,) * len(self.named)}
        for form in sorted(forms):
            named = [self.keys[name] for name, is_named in zip(self.named, form, strict=True) if is_named]
            for within in (self.runs.run, self.runs.wider):
                group = number_rows([within, *named])
                yield np.bincount(group, values)[group[self.totals]], np.bincount(group, counted)[group[self.totals]]
