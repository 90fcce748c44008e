"""Late orders and coming orders, beside the production of their products. Stock is not known, so it is not assumed."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date, timedelta
from statistics import fmean
from typing import Literal

import numpy as np

from reportlib.metrics.arrays import Codes, Floats, Mask, day_number, day_numbers, ratio, single, total
from reportlib.metrics.outlook.recent import WEEKS, Recent, by_week
from reportlib.report import LateProduct, Order, OrderAtRisk
from reportlib.variation import LEAST_WEEKS

_SPANS = (3, 7, 14)  # days of production before a due date; the shortest that shows an unusual shortfall is used
_UNUSUAL = 0.07  # of a week's plan, beyond what the product usually loses; more over fewer days
_LEAST_COVER = 0.5  # of one order, for a shortfall to matter
_LEAST_STOPPED = 0.05  # of the scheduled time, beyond the usual
_LEAST_MINUTES = 120
_MOST_PRODUCTS = 5
_OVERDUE_DAYS = (2, 28)  # sooner, the shipment may be unbooked; later, the order may be abandoned
_RECORD = 1.2  # times the most that was made or shipped in a week


def late_products(recent: Recent, late: Sequence[Order]) -> tuple[LateProduct, ...]:
    orders = _by_product(late)
    if not orders or "produced" not in recent.rows:
        return ()
    time = recent.measure("scheduled_minutes")
    stopped = recent.shared_out(recent.measure("unplanned_minutes"), np.where(time > 0, time, recent.measure("worked")))
    found = []
    for name in sorted(orders, key=lambda name: -len(orders[name]))[:_MOST_PRODUCTS]:
        code, until = recent.names["product"].index(name), max(order.due_date for order in orders[name])
        shortfall, is_unusual, span = (values[code] for values in _shortfalls(recent, until))
        wanted = fmean(order.ordered_qty or 0 for order in orders[name])
        own = (recent.codes["product"] == code) & ~np.isnan(stopped)
        now, before = (own & days for days in _periods(recent, until, int(span)))
        minutes = stopped[now].sum()
        usual = stopped[before].mean() * now.sum() if before.any() else np.inf
        was_stopped = minutes - usual >= max(_LEAST_MINUTES, usual / 2, _LEAST_STOPPED * np.nansum(time[now]))
        was_short = is_unusual and shortfall >= _LEAST_COVER * wanted
        # Stops that were made up for, or that cost too little, delayed nothing.
        was_stopped &= was_short or np.isnan(shortfall)
        unit = _units(recent)[code]
        found.append(
            LateProduct(
                name=name,
                late_orders=len({order.order_id for order in orders[name]}),
                days=span,
                shortfall=shortfall if was_short else None,
                unit=recent.unit(max(unit, 0)),
                stop_minutes=minutes if was_stopped else None,
                line=recent.names["line"][total(recent.codes["line"][now], stopped[now]).argmax()]
                if was_stopped
                else "",
                was_on_plan=not (np.isnan(shortfall) or is_unusual),
            )
        )
    return tuple(found)


def orders_at_risk(recent: Recent, coming: Sequence[Order]) -> tuple[OrderAtRisk, ...]:
    """`coming` are the open orders that are due next week, the earliest first."""
    if not (orders := _by_product(coming)) or (book := recent.facts.orders) is None:
        return ()
    week_end = recent.facts.week.last_day
    age = day_number(week_end) - day_numbers(book["due_date"])
    is_overdue = (
        book["open"].to_numpy() & book["late"].to_numpy() & (age >= _OVERDUE_DAYS[0]) & (age <= _OVERDUE_DAYS[1])
    )
    overdue = list(zip(*(book[name].array[is_overdue] for name in ("product", "customer")), strict=True))
    # One customer's overdue orders, or a few among many, say little about the other orders for that product.
    waiting = Counter(product for product, _ in set(overdue))
    customers = Counter(customer for _, customer in overdue if customer)
    (shortfalls, is_unusual, _), most = _shortfalls(recent, week_end), _most_in_a_week(recent)
    codes, found = {name: code for code, name in enumerate(recent.names["product"])}, []
    for name, own in orders.items():
        code, needed = codes.get(name, 0), 0.0
        for order in own:
            left = None if order.ordered_qty is None else order.ordered_qty - (order.delivered_qty or 0)
            needed += left or 0
            reason: Literal["customer", "overdue", "behind", "volume"]
            if waiting[name] >= max(2, len(own) / 4) or (name, order.customer) in overdue:
                reason = "overdue"
            elif customers[order.customer] > 1:
                reason = "customer"
            elif code and is_unusual[code] and shortfalls[code] >= _LEAST_COVER * (left or 0):
                reason = "behind"
            elif code and needed > _RECORD * most[code]:
                reason = "volume"
            else:
                continue
            names = order.model_dump(include={"order_id", "customer", "product", "due_date"})
            found.append(OrderAtRisk(**names, outstanding=left, reason=reason))
    return tuple(sorted(found, key=lambda order: (order.due_date, order.order_id)))


def _by_product(orders: Sequence[Order]) -> dict[str, list[Order]]:
    found = defaultdict(list)
    for order in (order for order in orders if order.product):
        found[order.product].append(order)
    return found


def _periods(recent: Recent, until: date, span: int) -> tuple[Mask, Mask]:
    """The rows of so many days up to this one, and those before."""
    first, last = (day_number(day) - recent.first for day in (until - timedelta(days=span - 1), until))
    return (recent.day >= first) & (recent.day <= last), recent.day < first


def _units(recent: Recent) -> np.ndarray:
    """Each product's unit as finished goods: -1 if none was made, and -2 if it has several."""
    made = recent.finished & (recent.measure("produced") > 0)
    return single(recent.codes["product"][made], recent.codes["unit"][made], len(recent.names["product"]))


def _shortfalls(recent: Recent, until: date) -> tuple[Floats, Mask, Codes]:
    """By product: finished goods short of the plan (NaN if unknown), whether that is unusual, and over what days."""
    amounts, unusual = map(np.array, zip(*(_shortfalls_over(recent, until, span) for span in _SPANS), strict=True))
    chosen = np.where(unusual.any(0), unusual.argmax(0), 1)
    return amounts[chosen, np.arange(len(chosen))], np.asarray(unusual.any(0)), np.array(_SPANS)[chosen]


def _shortfalls_over(recent: Recent, until: date, span: int) -> tuple[Floats, Mask]:
    product, size = recent.codes["product"], len(recent.names["product"])
    (made, planned), (made_before, planned_before) = (
        [total(product[rows], recent.measure(name)[rows], size) for name in ("produced_to_plan", "planned")]
        for rows in (days & recent.finished for days in _periods(recent, until, span))
    )
    withheld = recent.facts.doubts("plan_attainment", until - timedelta(days=span - 1), until)
    is_known = (planned > 0) & (_units(recent) > -2) & (made[0] == 0) & (not withheld)
    usual = np.fmin(ratio(made_before, planned_before), 1)
    is_unusual = usual * planned - made >= _UNUSUAL * (7 / span) ** 0.5 * planned
    return np.where(is_known, planned - made, np.nan), is_known & is_unusual


def _most_in_a_week(recent: Recent) -> Floats:
    """By product, made or shipped. Infinite where there is too little history, or more than one unit."""
    product, size = recent.codes["product"], len(recent.names["product"])
    shipped = by_week(product, recent.day, recent.measure("delivered"), size)
    made = np.where(recent.finished, recent.measure("produced"), np.nan)
    this_week = total(product, np.where(recent.day >= 7 * WEEKS, made, np.nan), size)
    most = np.max([shipped.max(1), by_week(product, recent.day, made, size).max(1), this_week], axis=0)
    return np.where(((shipped > 0).sum(1) >= LEAST_WEEKS) & (_units(recent) >= 0), most, np.inf)
