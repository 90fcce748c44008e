"""Rows that are not data: blank rows, repeated headers, totals, and the lines under a table."""

import re
from collections.abc import Iterable, Sequence
from functools import partial

import numpy as np

from reportlib.sources.raw import LABEL, MARGIN, Column, RawTable
from reportlib.sources.recipes.patterns import matches_any
from reportlib.sources.schema import Spec
from reportlib.sources.values.dates import read_moments
from reportlib.sources.values.numbers import NOTHING

TOTAL_WORD = r"(?:[合总總小累共][\s　]*[计計]|汇[\s　]*总|总和|平均值?|(?:grand |sub[- ]?)?totals?|sum|average)"
CARRIED = (  # a printed ledger's total so far, which may have a date
    r"(?:[承接][前上]页|[过转接][次下后]页|(?:上[页月期年]|本[月期年])结转|结转下[页月期年]|期初(?:余额|结存|数)?"
    r"|(?:balance |total )?(?:(?:brought|carried) (?:forward|fwd|over)|[bc]/f(?:wd)?))[\s:：]*"
)
BARE_TOTAL = rf"{CARRIED}|{TOTAL_WORD}[\s:：]*|.*[合总小累]计[\s:：]*|[my]td|cumulative"
_LABELLED = rf"(?:.*[^a-z])?{TOTAL_WORD}(?:[^a-z].*)?"  # 1号线小计, Total for August
_NAMED = rf"{BARE_TOTAL}|.*汇总[\s:：]*|.* (?:sub)?total|(?:sub-?)?totals? for .*|[合总小累]计 ?[(（].*[)）]"
_EMPTY = f"{NOTHING}|=+"
_LABEL = r"[^\d:：]{1,12}[:：].*"  # 制表：张三


def is_total(text: str, more: Iterable[str] = ()) -> bool:
    return bool(re.fullmatch(_NAMED, text[:200], re.IGNORECASE)) or matches_any(more, text)


def is_label(text: str) -> bool:
    return bool(re.fullmatch(_LABEL, text))


def labels_in(columns: Sequence[Column], spec: Spec) -> Column:
    """The label of a total in any of these columns. SAP marks one with stars."""
    labels = Column.constant("", len(columns[0].positions))
    for column in columns:
        rows = column.matches(rf"{BARE_TOTAL}|\*{{1,5}}")
        rows |= column.where(partial(matches_any, spec.source.totals)) if spec.source.totals else False
        labels = labels.replaced(rows, column) if rows.any() else labels
    return labels


def _own(cells: RawTable, spec: Spec) -> dict[str, Column]:
    """The columns that are the rows' own cells."""
    return {name: cells.columns[name] for name in cells.written if name in spec.fields}


def count_filled(columns: Iterable[Column], count: int, nothing: str = _EMPTY) -> np.ndarray:
    """How many of each row's cells have something in them."""
    filled = np.zeros(count, dtype=np.int16)
    for column in columns:
        filled += ~column.matches(nothing)
    return filled


def blank_or_header(cells: RawTable, spec: Spec) -> np.ndarray:
    own = _own(cells, spec)
    headed = [column.equals(cells.written[name]) for name, column in own.items() if cells.written[name]]
    repeats = sum(one.astype(np.int8) for one in headed)
    is_blank = np.ones(len(cells.rows), dtype=bool)
    for column in own.values():
        if is_blank.any():  # in a clean file, the first column settles it
            is_blank &= column.matches(_EMPTY)
    return np.asarray(is_blank | (repeats > len(headed) / 2))


def total_labels(cells: RawTable, spec: Spec) -> Column:
    """Each total row's label, and nothing for any other row."""
    own, nowhere = _own(cells, spec), Column.constant("", len(cells.rows))
    when = own.get("date") or own.get("day") or own.get(spec.schema.dated_by, nowhere)
    undated = ~when.matches(r".*[\d０-９].*")
    found = [(when, when.matches(f"{_LABELLED}|{CARRIED}"))]
    if undated.any() and (margin := cells.columns.get(MARGIN)):
        has_gaps = count_filled(own.values(), len(cells.rows)) < len(own)
        found.append((margin, undated & has_gaps & margin.matches(_NAMED if when is nowhere else _LABELLED)))
    if label := cells.columns.get(LABEL):
        found.append((label, ~label.equals("")))
    names = {name: one for name, one in cells.columns.items() if spec.kinds.get(name) == "name" or name == "order_id"}
    for name, column in names.items():
        if name in own or not cells.across:  # a total column is not a total row
            # A customer may be called Total, and so may a site's only meter. A reason may be "Power loss, total".
            total = column.matches(BARE_TOTAL if name == "reason" else _NAMED) & (
                undated if name == "customer" else True
            )
            if total.any() and (~total & ~np.logical_or.reduce([rows for _, rows in found])).any():
                found.append((column, total))
    for column in (when, cells.columns.get(MARGIN, nowhere), *names.values()) if spec.source.totals else ():
        found.append((column, column.where(partial(matches_any, spec.source.totals))))
    labels = nowhere
    for column, rows in found:
        labels = labels.replaced(rows, column) if rows.any() else labels
    return labels


def remarks(cells: RawTable, spec: Spec) -> np.ndarray:
    """A remark has no date, quantity or note, and leaves most cells empty: 制表人：张三, or a title on each page."""
    own = _own(cells, spec)
    found = np.ones(len(cells.rows), dtype=bool)
    for name in (name for name in own if spec.fields[name] == "number"):
        found &= ~own[name].matches(r"[-+]?[\d.,]+")
    if "text" in own and cells.written.get(MARGIN) != cells.written["text"]:
        found &= own["text"].equals("")
    if not found.any():
        return found
    found &= count_filled(own.values(), len(found), f"{_EMPTY}|{_LABEL}") <= max(1, len(own) // 3)
    rows = np.flatnonzero(found)
    # A date alone in its row is a heading, where dates are filled down.
    for name in ({"date", spec.schema.dated_by} & set(own)) - set(spec.source.fill_down) if len(rows) else ():
        for order in ("dmy", "mdy"):
            moments = read_moments(own[name].take(rows), order, spec.source.date_format)
            found[rows] &= np.isnat(moments.day) & np.isnat(moments.clock)
    return found
