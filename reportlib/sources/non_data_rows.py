"""Rows that are not data: blank rows, repeated headers, totals, and the lines under a table."""

from dataclasses import replace

import numpy as np

from reportlib.sources.numbers import NOTHING
from reportlib.sources.raw import MARGIN, Column, RawTable
from reportlib.sources.schema import Spec

_TOTAL = r"(?:[合总總小累共][\s　]*[计計]|汇[\s　]*总|总和|平均值?|(?:grand |sub[- ]?)?totals?|sum|average)"
_LABELLED = rf"(?:.*[^a-z])?{_TOTAL}(?:[^a-z].*)?"  # 1号线小计, Total for August
_BARE = rf"{_TOTAL}[\s:：]*|.*[合总小]计[\s:：]*"
_NAMED = rf"{_BARE}|.*汇总[\s:：]*|.* (?:sub)?total"


def drop_non_data_rows(cells: RawTable, spec: Spec) -> RawTable:
    columns = {name: column for name, column in cells.columns.items() if name in spec.kinds}
    if not columns or not len(cells.rows):
        return cells
    filled = _filled(cells, spec)
    repeats = sum(column.equals(cells.headers[name]).astype(np.int8) for name, column in columns.items())
    dropped = (filled == 0) | (repeats > len(columns) / 2)

    nowhere = Column.constant("", len(cells.rows))
    when = columns.get(spec.schema.dated_by, nowhere)
    undated = ~when.matches(r".*[\d０-９].*")
    dropped |= when.matches(_LABELLED)
    if undated.any():
        dropped |= undated & cells.columns.get(MARGIN, nowhere).matches(_LABELLED) & (filled < len(columns))
    for name in (name for name in columns if spec.kinds[name] == "name" or name == "order_id"):
        # A customer may be called Total, and so may a site's only meter. A reason may be "Power loss, total".
        total = columns[name].matches(_BARE if name == "reason" else _NAMED) & (undated if name == "customer" else True)
        dropped |= total if (~total & ~dropped).any() else False

    if not dropped.any():
        return cells
    kept = np.flatnonzero(~dropped)
    return replace(cells, columns={name: one.take(kept) for name, one in cells.columns.items()}, rows=cells.rows[kept])


def remarks(cells: RawTable, spec: Spec, undated: np.ndarray) -> np.ndarray:
    """A remark has no date, quantity or note, and leaves most cells empty: 制表人：张三, or a title on each page."""
    if not undated.any():
        return undated
    found = undated & (_filled(cells, spec) <= max(1, len(set(spec.kinds) & set(cells.columns)) // 3))
    for name in set(spec.of_kind("number")) & set(cells.columns):
        found &= ~cells.columns[name].matches(r"[-+]?[\d.,]+")
    if "text" in cells.columns and cells.headers.get(MARGIN) != cells.headers["text"]:
        found &= cells.columns["text"].equals("")
    return np.asarray(found)


def _filled(cells: RawTable, spec: Spec) -> np.ndarray:
    """How many of each row's cells have something in them."""
    count = np.zeros(len(cells.rows), dtype=np.int16)
    for name in set(spec.kinds) & set(cells.columns):
        count += ~cells.columns[name].matches(NOTHING + "|=+")
    return count
