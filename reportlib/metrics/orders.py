"""Shipments gathered into order lines, each judged at the end of the week in which it was due."""

import re
from collections.abc import Callable
from datetime import date, timedelta
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from reportlib.definitions import metrics_using
from reportlib.i18n import catalog, join_words
from reportlib.metrics.arrays import is_in_week
from reportlib.report import Doubt, QualityNote
from reportlib.settings import Site
from reportlib.snapshot import order_lines
from reportlib.sources.deliveries import says_closed
from reportlib.sources.values.names import plain_key
from reportlib.sources.values.numbers import NOT_YET_LEFT
from reportlib.week import Week

say = catalog(__file__)

_NO_DAY = np.datetime64("NaT", "D")
# Statuses, without case or spaces. A draft or a quotation is no order yet.
_CANCELLED = re.compile(
    r"(?:已|客户|订单|整单|行)?(?:作废|取消|撤销|撤单|删除|驳回|暂存|草稿|报价单?)|cancell?ed|cancel|void(?:ed)?|deleted|rejected"
    r"|draft|quotation(?:sent)?"
)
_IN_FORCE = re.compile(
    r"|.*(?:审核|审批|批准|确认|生效|有效|正常|下达|执行|进行|生产|排产|备货|发货|发运|出货|出库|交付|交货|交清|签收|完成|完工|逾期|延期|延误|未交"
    r"|[待未已][发交出送]|未关闭|未结|未作废|未取消|销售订单|open|approved|confirmed|released|active|progress|process|production|pending|ship|deliver"
    r"|partial|complete|done|late|overdue|backorder|sale|invoiced).*"
    r"|(?!.*(?:停|取消|作废|退|冻结|挂起|报价))(?:.+中|待.+)"  # at or before a step of the process
)
_LEFT = re.compile(r"(?:已|全部){1,2}(?:发货|出货|出库|交货|交付|签收|送达|[自]?提货?)|(?:fully)?(?:shipped|delivered)")
_OPEN = re.compile(r"部分|未(?:关闭|结|完|交清|发完)|[执进]行中|partial|^open$|backorder|inpro[gc]")


def is_cancelled(status: str) -> bool:
    return bool(_CANCELLED.fullmatch(plain_key(status)))


def is_in_force(status: str) -> bool:
    return bool(_IN_FORCE.fullmatch(plain_key(status)))


def orders_in_force(rows: pd.DataFrame, site: Site) -> tuple[pd.DataFrame, list[Doubt]]:
    """Without the cancelled rows. An unshipped order whose status may mean either raises a question."""
    if "status" not in rows:
        return rows, []
    statuses, given = rows["status"].cat.categories, site.definitions.cancelled_statuses
    if given is not None:
        return rows[~rows["status"].isin([s for s in statuses if plain_key(s) in map(plain_key, given)])], []
    rows = rows[~rows["status"].isin([s for s in statuses if is_cancelled(s)])]
    unclear = rows["status"].isin([s for s in statuses if not is_in_force(s)])
    unshipped = rows["delivered_date"].groupby(order_lines(rows)).transform("count") == 0
    doubts = []
    for day, own in rows["status"][unclear & unshipped].groupby(rows["due_date"].dt.date):
        words = partial(say, site.language, names=join_words(own.unique(), site.language))
        doubts.append(Doubt.worded(words, "status", source="orders", first=day, last=day))
    return rows, doubts


def undated_shipments(rows: pd.DataFrame, site: Site) -> list[Doubt]:
    """A line with no date is open, unless its quantity or its status says that it has all left."""
    if not (is_undated := rows["delivered_date"].isna()).any():
        return []
    has_left = pd.Series(False, rows.index)
    if {"ordered_qty", "delivered_qty"} <= set(rows):
        has_left |= (rows["delivered_qty"] >= rows["ordered_qty"]) & (rows["ordered_qty"] > 0)
    if "status" in rows:
        statuses = rows["status"].cat.categories
        has_left &= ~rows["status"].isin([s for s in statuses if re.fullmatch(NOT_YET_LEFT, s, re.IGNORECASE)])
        has_left |= rows["status"].isin([s for s in statuses if _LEFT.fullmatch(plain_key(s))])
    if not (has_left := has_left & is_undated).any():
        return []
    has_left &= is_undated.groupby(order_lines(rows)).transform("all")
    doubts = []
    for day, ids in rows["order_id"][has_left].groupby(rows["due_date"].dt.date):
        words = partial(say, site.language, names=join_words(ids.unique()[:5], site.language))
        doubts.append(Doubt.worded(words, "undated", source="orders", first=day, last=day))
    return doubts


def gather_orders(shipments: pd.DataFrame, week: Week, site: Site, today: date | None = None) -> pd.DataFrame:
    """A row an order line, with its measures. `delivered_qty` and `delivered_date` are as at the week's end.

    `today` is given while the week is not over. An open order that is due from that day on is not judged.
    """
    week_end = np.datetime64(week.last_day)
    passed = np.datetime64(today - timedelta(days=1)) if today else week_end
    order = _with_call_offs(shipments, order_lines(shipments))
    rows = np.argsort(order, kind="stable")
    starts = np.flatnonzero(np.diff(order[rows], prepend=-1))

    def per_order(combine: np.ufunc, values: NDArray[Any]) -> Any:
        return combine.reduceat(values[rows], starts)

    def shipped_by(day: Any) -> Any:
        return per_order(np.add, np.where(shipped <= day, np.nan_to_num(quantity), 0))

    blank = np.full(len(shipments), np.nan)
    shipped = shipments["delivered_date"].to_numpy("datetime64[D]")
    quantity = np.asarray(shipments.get("delivered_qty", blank))
    ordered = per_order(np.fmax, np.asarray(shipments.get("ordered_qty", blank)))
    needed = ordered * (1 - 1e-12)  # fractional shipments need not add up to the last bit
    due = per_order(np.minimum, shipments["due_date"].to_numpy("datetime64[D]"))
    deadline = due + np.timedelta64(site.definitions.due_grace_days, "D")
    due_week_end = due + ((week_end - due).view(np.int64) % 7).astype("timedelta64[D]")

    # A row with no date is the part still to ship, unless the other rows have shipped it all.
    last_shipped = per_order(np.fmax, shipped)
    is_last = shipped == last_shipped[order]  # an earlier shipment's row may keep the status of its day
    has_rest = np.isnat(shipped) | (_said_to_be_open(shipments) & is_last & (ordered[order] > 0) & ~np.isnan(quantity))
    waiting = per_order(np.logical_or, has_rest) & ~(shipped_by(shipped) >= needed)
    on_time = ~waiting & ~(last_shipped > deadline)
    # With days of grace, an open order may not be overdue yet: it is neither a hit nor a miss.
    judged = on_time | (last_shipped > deadline) | (deadline <= passed)
    # Multiplying by this blanks the orders whose quantities are not all known.
    counted = np.where(np.isnan(ordered) | per_order(np.logical_or, ~np.isnat(shipped) & np.isnan(quantity)), np.nan, 1)
    names = [name for name in ("order_id", "customer", "product", "unit") if name in shipments]
    columns = {name: shipments[name].array.take(rows[starts]) for name in names} | {
        "due_date": due.astype("datetime64[us]"),
        "ordered_qty": ordered,
        "delivered_qty": shipped_by(week_end) * counted,
        "delivered_date": per_order(np.fmax, np.where(shipped <= week_end, shipped, _NO_DAY)).astype("datetime64[us]"),
        "open": waiting | (last_shipped > week_end),
        "late": judged & ~on_time,
        "orders_due": judged.astype(float),
        "orders_on_time": on_time.astype(float),
    }
    if {"ordered_qty", "delivered_qty"} <= set(shipments):
        is_due = np.where(judged | (due <= passed), counted, np.nan)
        columns |= {
            "orders_counted": judged * counted,
            "orders_in_full": (judged & (shipped_by(deadline[order]) >= needed)) * counted,
            "ordered": ordered * is_due,
            "delivered": np.minimum(shipped_by(due_week_end[order]), ordered) * is_due,
        }
    lines = pd.DataFrame(columns, copy=False)
    return _as_whole_orders(lines, due_week_end) if site.definitions.delivery_unit == "order" else lines


def _with_call_offs(rows: pd.DataFrame, line: NDArray[np.intp]) -> NDArray[np.intp]:
    """Each due date of a line is a line, if it has a quantity of its own: another one, or one that it shipped alone."""
    due = rows["due_date"].to_numpy()
    last = np.empty(line.max(initial=-1) + 1, due.dtype)
    last[line] = due
    if (last[line] == due).all() or not {"ordered_qty", "delivered_qty"} <= set(rows):
        return line
    part = rows.groupby([line, due], sort=False).ngroup().to_numpy()
    ordered = rows["ordered_qty"].groupby(part).transform("max")
    is_own = (rows["delivered_qty"].groupby(part).transform("sum") >= ordered).groupby(line).transform("any")
    is_own |= ordered.groupby(line).transform("nunique") > 1
    return np.asarray(pd.factorize(np.where(is_own, part, -1 - line))[0])


def _said_to_be_open(rows: pd.DataFrame) -> NDArray[np.bool_]:
    """Rows whose `closed` is not yes, or whose `status` says that there is more to ship."""

    def says(column: str, test: Callable[[str], object]) -> NDArray[np.bool_]:
        texts = rows[column] if column in rows else pd.Series("", rows.index)
        return texts.isin([text for text in texts.unique() if test(plain_key(text))]).to_numpy()

    is_open = says("status", _OPEN.search) | ("closed" in rows)
    return np.asarray(is_open & ~says("status", says_closed) & ~says("closed", partial(says_closed, column="closed")))


def _as_whole_orders(lines: pd.DataFrame, weeks: NDArray[Any]) -> pd.DataFrame:
    """The lines of an order that are due in one week count once, on the worst of them."""
    lines = lines.assign(_week=weeks).sort_values(["late", "due_date"], ascending=False, kind="stable")
    orders, is_first = lines.groupby(["order_id", "_week"]), ~lines.duplicated(["order_id", "_week"])
    judged = (orders["late"].transform("max") | (orders["orders_due"].transform("min") > 0)) & is_first
    counts = {"orders_due": judged * 1.0, "orders_on_time": judged * orders["orders_on_time"].transform("min")}
    if "orders_in_full" in lines:
        in_full = judged * orders["orders_in_full"].transform("min", skipna=False)
        counts |= {"orders_in_full": in_full, "orders_counted": judged + 0 * in_full}
    return lines.assign(**counts).drop(columns="_week").sort_index()


def blank_quantity_notes(orders: pd.DataFrame, week: Week, site: Site) -> list[QualityNote]:
    due = is_in_week(orders["due_date"], week)
    if "ordered" not in orders or not (count := int(np.isnan(orders["orders_counted"].to_numpy()[due]).sum())):
        return []
    message = say(site.language, "note.blank_quantities", count=count)
    affected = metrics_using("ordered", "orders_counted")
    return [QualityNote(source="orders", kind="blank_cells", metrics=affected, message=message)]
