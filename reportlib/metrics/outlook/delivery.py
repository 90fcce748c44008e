"""Late orders and coming orders, beside the production of their products. Stock is not known, so it is not assumed."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date, timedelta
from typing import Literal

import numpy as np

from reportlib.metrics.coverage import day_number
from reportlib.metrics.fact_table import day_numbers
from reportlib.metrics.outlook.recent import WEEKS, Recent, by_week, ratio, total
from reportlib.metrics.plant_sums import Floats, Mask, single
from reportlib.report import LateProduct, Order, OrderAtRisk
from reportlib.variation import LEAST_WEEKS

_DAYS = 14  # of production before a due date
_UNUSUAL = 0.05  # of the plan, or of the scheduled time, beyond what the product usually loses
_LEAST_COVER = 0.25  # of the orders' quantity, for a shortfall to matter to them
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
        shortfall, is_unusual = (values[code] for values in _shortfalls(recent, until))
        wanted = sum(order.ordered_qty or 0 for order in orders[name])
        now, before = (
            (recent.codes["product"] == code) & ~np.isnan(stopped) & days for days in _periods(recent, until)
        )
        minutes = stopped[now].sum()
        usual = stopped[before].mean() * now.sum() if before.any() else np.inf
        was_stopped = minutes - usual >= max(_LEAST_MINUTES, usual / 2, _UNUSUAL * np.nansum(time[now]))
        was_short = is_unusual and shortfall >= _LEAST_COVER * wanted
        # Stops that were made up for, or that cost too little, delayed nothing.
        was_stopped &= was_short or np.isnan(shortfall)
        unit = _units(recent)[code]
        found.append(
            LateProduct(
                name=name,
                late_orders=len(orders[name]),
                shortfall=shortfall if was_short else None,
                unit=recent.unit(max(unit, 0)),
                stop_minutes=minutes if was_stopped else None,
                line=recent.names["line"][total(recent.codes["line"][now], stopped[now]).argmax()]
                if was_stopped
                else "",
                was_on_plan=bool(shortfall < _LEAST_COVER * wanted and not is_unusual),
            )
        )
    return tuple(found)


def orders_at_risk(recent: Recent, coming: Sequence[Order]) -> tuple[OrderAtRisk, ...]:
    """`coming` are the open orders that are due next week, the earliest first."""
    if not (orders := _by_product(coming)) or (book := recent.facts.orders) is None:
        return ()
    sunday = recent.facts.week.sunday
    age = day_number(sunday) - day_numbers(book["due_date"])
    is_overdue = (
        book["open"].to_numpy() & book["late"].to_numpy() & (age >= _OVERDUE_DAYS[0]) & (age <= _OVERDUE_DAYS[1])
    )
    overdue = list(zip(*(book[name].array[is_overdue] for name in ("product", "customer")), strict=True))
    # One customer's overdue orders say little about the others' orders for the same product.
    waiting = Counter(product for product, _ in set(overdue))
    customers = Counter(customer for _, customer in overdue if customer)
    (shortfalls, is_unusual), most = _shortfalls(recent, sunday), _most_in_a_week(recent)
    codes, found = {name: code for code, name in enumerate(recent.names["product"])}, []
    for name, own in orders.items():
        code, needed = codes.get(name, 0), 0.0
        for order in own:
            left = None if order.ordered_qty is None else order.ordered_qty - (order.delivered_qty or 0)
            needed += left or 0
            reason: Literal["customer", "overdue", "behind", "volume"]
            if waiting[name] > 1 or (name, order.customer) in overdue:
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


def _periods(recent: Recent, until: date) -> tuple[Mask, Mask]:
    """The rows of the two weeks up to this day, and those before."""
    first, last = (day_number(day) - recent.first for day in (until - timedelta(days=_DAYS - 1), until))
    return (recent.day >= first) & (recent.day <= last), recent.day < first


def _units(recent: Recent) -> np.ndarray:
    """Each product's unit as finished goods: -1 if none was made, and -2 if it has several."""
    made = recent.finished & (recent.measure("produced") > 0)
    return single(recent.codes["product"][made], recent.codes["unit"][made], len(recent.names["product"]))


def _shortfalls(recent: Recent, until: date) -> tuple[Floats, Mask]:
    """By product: the finished goods short of the plan (NaN if not known), and whether that is unusual."""
    product, size = recent.codes["product"], len(recent.names["product"])
    (made, planned), (made_before, planned_before) = (
        [total(product[rows], recent.measure(name)[rows], size) for name in ("produced_to_plan", "planned")]
        for rows in (days & recent.finished for days in _periods(recent, until))
    )
    withheld = recent.facts.doubts("plan_attainment", until - timedelta(days=_DAYS - 1), until)
    is_known = (planned > 0) & (_units(recent) > -2) & (made[0] == 0) & (not withheld)
    usual = np.fmin(ratio(made_before, planned_before), 1)
    return np.where(is_known, planned - made, np.nan), is_known & (usual * planned - made >= _UNUSUAL * planned)


def _most_in_a_week(recent: Recent) -> Floats:
    """By product, made or shipped. Infinite where there is too little history, or more than one unit."""
    product, size = recent.codes["product"], len(recent.names["product"])
    shipped = by_week(product, recent.day, recent.measure("delivered"), size)
    made = np.where(recent.finished, recent.measure("produced"), np.nan)
    this_week = total(product, np.where(recent.day >= 7 * WEEKS, made, np.nan), size)
    most = np.max([shipped.max(1), by_week(product, recent.day, made, size).max(1), this_week], axis=0)
    return np.where(((shipped > 0).sum(1) >= LEAST_WEEKS) & (_units(recent) >= 0), most, np.inf)
