"""Orders and a separate table of deliveries, joined into a row a shipment."""

import re

import numpy as np
import pandas as pd

from reportlib.snapshot import order_lines
from reportlib.sources.values.names import plain_key
from reportlib.sources.values.units import factor_between

# Without case or spaces. The whole text must fit, so 未关闭 and "partially completed" do not.
_CLOSED = re.compile(
    r"(?:已|业务|手[工动]|自动|强制|行|订单|整单|短[交装]|[欠尾]数|正常)*(?:关闭|结案|结单|完结|结清|完成|终止)"
    r"|(?:short|manually|force)?-?(?:closed|completed?)(?:short)?|completelyprocessed|是|y|yes|true"
)
_LEAST_SHIPPED = 0.6  # of a usual line, if the two units are the same
_BETWEEN = r"[/、,，;；&+\n]"


def says_closed(text: str, column: str = "status") -> bool:
    """Under `closed`, a tick or the date of closing says so too."""
    key = plain_key(text)
    return bool(_CLOSED.fullmatch(key) or (column == "closed" and re.fullmatch(r"1(?:\.0)?|[tx√✓✔]|20\d\d\D.+", key)))


def with_deliveries(
    orders: pd.DataFrame, deliveries: pd.DataFrame, unread: "pd.Series[str]"
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The shipments, and the orders with a delivery that fits no one line or its unit, or that are `unread`."""
    orders = orders.drop(columns=["delivered_date", "delivered_qty"], errors="ignore")
    line = order_lines(orders)
    call_off = orders.groupby([line, orders["due_date"]], sort=False).ngroup() if "ordered_qty" in orders else line
    if "ordered_qty" in orders and "order_line" not in orders:  # these rows are no shipments, so each adds its own
        orders = orders.assign(ordered_qty=orders["ordered_qty"].groupby(call_off).transform("sum", min_count=1))
    first = np.unique(call_off, return_index=True)[1]
    lines, line = orders.iloc[first].reset_index(drop=True), line[first]
    deliveries, shared = _of_these_orders(deliveries, lines["order_id"].drop_duplicates())

    owner = np.full(len(deliveries), -1)
    for column in ("order_line", "product", None):
        keys = ["order_id", *filter(None, [column])]
        if (owner < 0).any() and set(keys) <= set(lines) & set(deliveries):
            single = lines.loc[~pd.Index(line).duplicated(), keys].astype("str").drop_duplicates(keep=False)
            found = pd.MultiIndex.from_frame(single).get_indexer(
                pd.MultiIndex.from_frame(deliveries[keys].astype("str"))
            )
            owner = np.where(owner < 0, np.append(single.index, -1)[found], owner)

    unplaced, placed, owner = deliveries["order_id"][owner < 0], deliveries[owner >= 0], owner[owner >= 0]
    if {"unit", "ordered_qty"} <= set(lines) and "unit" in placed:
        lines, placed, unconverted = _in_one_unit(lines, placed, owner)
        shared += unconverted
    if (has_several := pd.Index(line).duplicated(keep=False)).any():
        placed, owner = _earliest_due_first(lines, line, placed, owner)
        names = lines.get("order_line", pd.Series("", lines.index)).astype("str")
        lines["order_line"] = pd.Categorical(np.where(has_several, "#" + lines.index.astype("str"), names))
    shipped = lines.take(owner).assign(
        delivered_date=placed["delivered_date"].to_numpy(), delivered_qty=placed["delivered_qty"].to_numpy()
    )
    waiting = lines[~lines.index.isin(owner)].assign(delivered_date=np.datetime64("NaT", "us"), delivered_qty=0.0)
    rows = pd.concat([shipped, waiting]).sort_index(kind="stable").reset_index(drop=True)
    if "ordered_qty" in rows:  # what is still to ship is a row with no date, as in a table of shipments
        sent = np.bincount(owner, placed["delivered_qty"], len(lines))
        short = lines[(sent > 0) & (sent < lines["ordered_qty"] * (1 - 1e-12))]
        for column in {"status", "closed"} & set(short):  # a line that was closed short has nothing more to ship
            short = short[~short[column].isin([text for text in short[column].unique() if says_closed(text, column)])]
        rest = short.assign(delivered_date=np.datetime64("NaT", "us"), delivered_qty=0.0)
        rows = pd.concat([rows, rest], ignore_index=True)
    return rows, lines[lines["order_id"].isin([*unplaced, *unread, *shared])]


def _in_one_unit(
    lines: pd.DataFrame, shipped: pd.DataFrame, owner: np.ndarray
) -> tuple[pd.DataFrame, pd.DataFrame, list[str]]:
    """Both in the commonest unit of shipping where they convert, and the orders whose two units do not."""
    units, amounts = lines["unit"].astype("str").to_numpy(), shipped["delivered_qty"].to_numpy(copy=True)
    ordered, usual = lines["ordered_qty"].to_numpy(copy=True), shipped["unit"].astype("str").mode()
    pairs = pd.DataFrame({"ours": units[owner], "theirs": shipped["unit"].astype("str").to_numpy()})
    unconverted: list[str] = []
    is_converted = False
    for (ours, theirs), rows in pairs.query("'' != ours != theirs != ''").groupby(["ours", "theirs"]):
        at = rows.index.to_numpy()
        sent = pd.Series(amounts[at]).groupby(owner[at]).sum()
        share = float(np.nanmedian(sent.to_numpy() / ordered[sent.index]))
        if _LEAST_SHIPPED < share < 1 / _LEAST_SHIPPED and (share == 1 or not factor_between(str(theirs), str(ours))):
            continue  # two names for one unit
        if factor := factor_between(str(theirs), str(ours)):
            amounts[at], is_converted = np.round(amounts[at] * factor, 9), is_converted or factor != 1
        else:
            unconverted += lines["order_id"].iloc[sent.index].tolist()
    if is_converted:
        factors = (
            pd.Series(units).map({unit: factor_between(unit, usual[0]) or np.nan for unit in set(units)}).to_numpy()
        )
        lines = lines.assign(unit=pd.Categorical(np.where(np.isnan(factors), units, usual[0])))
        factors = np.nan_to_num(factors, nan=1)
        ordered, amounts = np.round(ordered * factors, 6), np.round(amounts * factors[owner], 6)
    return lines.assign(ordered_qty=ordered), shipped.assign(delivered_qty=amounts), unconverted


def _of_these_orders(deliveries: pd.DataFrame, ids: "pd.Series[str]") -> tuple[pd.DataFrame, list[str]]:
    """The deliveries of these orders however they spell the id, and the orders that share one with another order."""

    def keys(texts: "pd.Series[str]") -> "pd.Series[str]":  # Excel drops leading zeros, and typists drop dashes
        return texts.str.normalize("NFKC").str.upper().str.replace(r"^0+|[-_\s]", "", regex=True)

    is_known = deliveries["order_id"].isin(ids)
    others = deliveries["order_id"][~is_known]
    spelled = ids.set_axis(keys(ids))
    spelled = spelled[~spelled.index.duplicated(keep=False)]
    listed = others[others.str.contains(_BETWEEN)].drop_duplicates().str.split(_BETWEEN, regex=True).explode()
    named = deliveries["order_id"].where(is_known, keys(others).map(spelled).astype("str"))
    shared = keys(listed.astype("str")).map(spelled).dropna().tolist()
    return deliveries.assign(order_id=named)[named.notna()], shared


def _earliest_due_first(
    parts: pd.DataFrame, line: np.ndarray, shipped: pd.DataFrame, owner: np.ndarray
) -> tuple[pd.DataFrame, np.ndarray]:
    """A line has a part for each of its due dates. Its shipments fill them in turn, and the last takes the rest."""
    due = parts[["due_date", "ordered_qty"]].assign(line=line, part=parts.index).sort_values("due_date", kind="stable")
    due["upto"] = due["ordered_qty"].fillna(0).groupby(due["line"]).cumsum()
    due["after"] = due.groupby("line")["upto"].shift(fill_value=0)
    due.loc[~due["line"].duplicated(keep="last"), "upto"] = np.inf
    sent = shipped[["delivered_date", "delivered_qty"]].assign(line=line[owner]).sort_values("delivered_date")
    pairs = sent.assign(total=sent.groupby("line")["delivered_qty"].cumsum()).merge(due, on="line")
    before = pairs["total"] - pairs["delivered_qty"]
    pairs["delivered_qty"] = (np.minimum(pairs["total"], pairs["upto"]) - np.maximum(before, pairs["after"])).round(9)
    pairs = pairs[pairs["delivered_qty"] > 0]
    return pairs, pairs["part"].to_numpy()
