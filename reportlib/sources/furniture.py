"""Rows that are not data: blank rows, repeated headers, totals, and the lines under a table."""

from dataclasses import replace

import numpy as np

from reportlib.sources.cells import MARGIN, Cells, Column
from reportlib.sources.numbers import NOTHING
from reportlib.sources.schema import Spec

_TOTAL = r"(?:[合总總小累共][\s　]*[计計]|汇[\s　]*总|总和|平均值?|(?:grand |sub[- ]?)?totals?|sum|average)"
_LABELLED = rf"(?:.*[^a-z])?{_TOTAL}(?:[^a-z].*)?"  # 1号线小计, Total for August
_NAMED = rf"{_TOTAL}[\s:：]*|.*(?:[合总小]计|汇总)[\s:：]*|.* (?:sub)?total"
_DATED = r"[^\p{Han}:：]{0,12}[\d０-９].*"


def without_furniture(cells: Cells, spec: Spec) -> Cells:
    columns = {name: column for name, column in cells.columns.items() if name in spec.kinds}
    if not columns or not len(cells.rows):
        return cells
    filled = sum((~column.matches(NOTHING + r"|=+")).astype(np.int8) for column in columns.values())
    repeats = sum(column.equals(cells.headers[name]).astype(np.int8) for name, column in columns.items())
    dropped = (filled == 0) | (repeats > len(columns) / 2)

    nowhere = Column.constant("", len(cells.rows))
    when = columns.get(spec.schema.dated_by, nowhere)
    undated = ~when.matches(_DATED)
    dropped |= when.matches(_LABELLED)
    dropped |= undated & cells.columns.get(MARGIN, nowhere).matches(_LABELLED) & (filled < len(columns))
    for name in {*spec.of_kind("name"), "order_id"} & set(columns):
        # A customer may be called Total, and so may a site's only meter.
        total = columns[name].matches(_NAMED) & (undated if name == "customer" else True)
        dropped |= total if (~total & ~dropped).any() else False

    # A remark has no date and no quantity, and leaves most cells empty: 制表人：张三, or a title on each page.
    remark = undated & (filled <= max(1, len(columns) // 3))
    for name in {*spec.of_kind("number")} & set(columns):
        remark &= ~columns[name].matches(r"[-+]?[\d.,]+")
    if "text" in columns and cells.headers.get(MARGIN) != cells.headers["text"]:
        remark &= columns["text"].equals("")
    dropped |= remark

    if not dropped.any():
        return cells
    kept = np.flatnonzero(~dropped)
    return replace(
        cells, columns={name: column.take(kept) for name, column in cells.columns.items()}, rows=cells.rows[kept]
    )
