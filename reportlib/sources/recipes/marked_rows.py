"""Rows that a word in another column marks: as a reversal, as failed, as not shipped, or as perhaps void."""

import re
from collections.abc import Mapping, Sequence
from functools import partial

import numpy as np

from reportlib.sources.doubts import ask_each_file
from reportlib.sources.raw import Column, RawTable
from reportlib.sources.recipes.patterns import matches_any
from reportlib.sources.schema import Spec
from reportlib.sources.values.numbers import NOT_SHIPPED, NOT_YET_LEFT, read_numbers
from reportlib.sources.wording import DataError

_VOIDING = (
    r"作废|划[掉去]|(?:^|[已请条行，,])(?:删[掉除]|撤[回销]|驳回|无效)|红[字冲]|冲[销红]|不[计算](?:入|数|产量|$)"
    r"|(?:^|[,，;； (（]|数量?|数据|产量|日期|[条行笔])[记录填写输登抄报]错|错[录记填登]|误[录记填登]"
    r"|(?:录入|数据)[错有]误|不统计|以此.{0,2}为准|重复(?:[录记登报提填]|$)|^(?:已取消|cancell?ed|reversed)$"
    r"|\b(?:void(?:ed)?|duplicate|superseded|(?:struck|crossed) (?:out|off|through)|disregard|reversal|deleted"
    r"|(?:entered|keyed|booked|posted) (?:in error|twice|wrong\w*)|wrong (?:entry|figure)|(?:not|don't) count(?:ed)?"
    r"|withdrawn|test entry|already (?:counted|booked|included))\b|已[计并算]入|单位[为是:：]"
)
_UNAPPROVED = r"^(?:未审核?|待审核?|审[核批]中|草稿|暂存|创建|重新审核|不同意|draft|unposted)$"
# What is weighed in beside the product. Rejected units are part of the output, and are not among these.
BY_PRODUCT = (
    r"^(?:废[料边丝渣屑纸膜铝铜钢铁]|边角|[下边]脚|[边余头尾]料|[料切]头|水口料|回[炉收用]料|副产|[铝铜钢铁木]屑)[一-鿿]{0,3}$"
    r"|^(?:off-?cuts?|trimmings?|edge trim|swarf|regrind|dross|by-?products?|scrap (?:metal|material)s?)$"
)
_ALSO = {
    "orders": r"取消|撤[销单]|退单|cancel",
    "production": f"{_UNAPPROVED}|{BY_PRODUCT}",
    "deliveries": f"{_UNAPPROVED}|^(?:{NOT_YET_LEFT})$",
}
_DENIED = re.compile(
    r"(?:[未不非无]|没有?)被?(?:作废|删除|撤[回销]|驳回|红[字冲]|冲[销红]|取消)"
    r"|\b(?:not|non|no)[- ](?:a )?(?:void|dupl|delet|cancel|revers)",
    re.IGNORECASE,
)


def _words(table: str) -> str:
    return f"{_VOIDING}|{_ALSO[table]}" if table in _ALSO else _VOIDING


def may_void(text: str, table: str) -> bool:
    return bool(re.search(_words(table), _DENIED.sub("_", text), re.IGNORECASE))


def is_all_or_none(ordered: Column, delivered: Column, mark: str, headers: Mapping[str, str]) -> np.ndarray:
    """Beside a part of the order, "not shipped" is about the rest."""
    whole = read_numbers(ordered, "ordered_qty", headers.get("ordered_qty", ""), mark)
    sent = read_numbers(delivered, "delivered_qty", headers.get("delivered_qty", ""), mark)
    return np.asarray((sent == whole) | (sent == 0) | delivered.matches(NOT_SHIPPED))


def _listed(cells: RawTable, rules: Mapping[str, Sequence[str]]) -> np.ndarray:
    rows = np.zeros(len(cells.rows), dtype=bool)
    for name, patterns in rules.items():
        if name not in cells.columns:
            raise DataError("no_filter_header", where=cells.where, row=1, header=name, found=", ".join(cells.headers))
        rows |= cells.columns[name].where(partial(matches_any, patterns))
    return rows


def with_marks(cells: RawTable, spec: Spec, wanted: str, mark: str) -> RawTable:
    """With a minus on the rows under `negative`, no good units on the `failed`, and a question on doubtful remarks.

    `wanted` is the column that is empty on the rows that the recipe leaves out.
    """
    if spec.table == "orders" and "delivered_date" in cells.columns:
        cells = _without_bookings(cells, spec, wanted, mark)
    source, columns = spec.source, cells.columns
    if not source.negative and not source.remarks and not source.failed:
        return cells
    quantities = [name for name in columns if name.endswith("_qty") and name in spec.kinds]
    reverse, failed = _listed(cells, source.negative), _listed(cells, source.failed)
    for name in quantities if reverse.any() else ():
        signed = columns[name].map(partial(re.sub, r"(^|\+ ?)(?=\d)(?![\d.,' ]*-)", r"\1-"))
        cells = cells.assign({name: columns[name].replaced(reverse, signed)})
    for name, part in (("good_qty", "0%"), ("rejected_qty", "100%")):
        if name in columns and failed.any():
            cells = cells.assign({name: cells.columns[name].replaced(failed, Column.constant(part, len(failed)))})
    for name in (name for name in source.remarks if name in columns):
        marked = columns[name].matches(f"(?s).*(?:{_words(spec.table)}).*") & ~columns[wanted].equals("")
        if marked.any():
            marked &= columns[name].where(partial(may_void, table=spec.table))
            marked &= ~columns[name].where(partial(matches_any, source.remarks[name]))
            for quantity in quantities:  # a reversal is dealt with as one
                marked &= ~cells.columns[quantity].matches(r"[-−(].*\d.*|.*\d-")
            cells = ask_each_file(cells, spec, "remark", (), name, marked)
    return cells


def _without_bookings(cells: RawTable, spec: Spec, wanted: str, mark: str) -> RawTable:
    """A date of delivery may be filled in when the truck is booked. A status may also be left as it was."""
    columns, listed = cells.columns, spec.source.unshipped
    said = {name: columns[name].matches(NOT_YET_LEFT) for name in listed or ["status"] if name in columns}
    if not listed and not any(rows.any() for rows in said.values()):
        return cells
    is_booked = columns["delivered_date"].matches(r".*[1-9].*") & ~columns[wanted].equals("")
    if {"ordered_qty", "delivered_qty"} <= set(columns):
        is_booked &= is_all_or_none(columns["ordered_qty"], columns["delivered_qty"], mark, cells.headers)
    settled, blank = is_booked & _listed(cells, listed), Column.constant("", len(cells.rows))
    for name in {"delivered_date", "delivered_qty"} & set(columns):
        cells = cells.assign({name: columns[name].replaced(settled, blank)})
    for name in (name for name in said if listed.get(name, True)):  # an empty list says that the dates are right
        cells = ask_each_file(cells, spec, "unshipped", (), name, is_booked & said[name] & ~settled)
    return cells
