"""The simulation as the six tables that a plant would export, under their canonical column names."""

from collections.abc import Iterable

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from reportlib.sample.floor import Floor
from reportlib.sample.recipe import DAY_START_MINUTES, FACTORIES, Recipe
from reportlib.sample.script import Words, company


def export_tables(recipe: Recipe, floor: Floor, orders: pd.DataFrame, notes: pd.DataFrame) -> dict[str, pd.DataFrame]:
    """Days and times are text, as in a file."""
    tables = {
        "production": _production(recipe, floor),
        "downtime": _downtime(recipe, floor.stops),
        "energy": _energy(recipe, floor),
        "orders": _shipments(recipe, orders),
        "defects": _defects(recipe, floor),
        "shift_logs": {
            "id": notes["id"],
            "date": _dates(recipe, notes["day"]),
            "shift": _named(recipe, notes["shift"], company().shifts),
            **_place(recipe, notes["line"], notes["factory"]),
            "text": notes["text"],
        },
    }
    return {name: pd.DataFrame(columns) for name, columns in tables.items()}


def _production(recipe: Recipe, floor: Floor) -> dict[str, object]:
    worked = day, line, shift = np.nonzero(floor.scheduled)
    return {
        "date": _dates(recipe, day),
        "shift": _named(recipe, shift, company().shifts),
        **_place(recipe, line),
        "product": _products(floor.product[worked]),
        "planned_qty": floor.planned[worked],
        "produced_qty": floor.produced[worked],
        "good_qty": floor.good[worked],
        "reworked_qty": floor.reworked[worked],
        "scheduled_minutes": floor.scheduled[worked],
        "ideal_cycle_seconds": floor.cycle_seconds[worked],
    }


def _downtime(recipe: Recipe, stops: pd.DataFrame) -> dict[str, object]:
    is_changeover = stops["reason"] == list(company().reasons).index("changeover")
    return {
        **_place(recipe, stops["line"]),
        "start": _times(recipe, stops["start"]),
        "end": _times(recipe, stops["start"] + stops["minutes"]),
        "reason": _named(recipe, stops["reason"], company().reasons.values()),
        "planned": _named(recipe, is_changeover.astype(int), company().flags),
    }


def _energy(recipe: Recipe, floor: Floor) -> dict[str, object]:
    """Each meter is read as the production day begins."""
    opening = recipe.random("meters").randint(10_000, 90_000, (1, recipe.lines))
    readings = np.concatenate([opening, floor.kwh]).cumsum(axis=0)
    is_read = np.ones(readings.shape, dtype=bool)
    if min(recipe.planted_weeks, recipe.weeks) >= 10:
        gap, replaced = recipe.days - 7 * 5 + 2, recipe.days - 7 * 9 + 3  # both within a week, whose total stands
        is_read[gap : gap + 3, 0] = False
        readings[replaced + 1 :, -1] -= readings[replaced, -1]
    day, line = np.nonzero(is_read)
    times = _times(recipe, day * 1440 + DAY_START_MINUTES)
    return {**_place(recipe, line), "time": times, "reading": readings[is_read]}


def _shipments(recipe: Recipe, orders: pd.DataFrame) -> dict[str, object]:
    split = orders[(orders["first_qty"] > 0) & (orders["first_day"] < recipe.days)]
    firsts = split.assign(day=split["first_day"], qty=split["first_qty"])
    rows = pd.concat([firsts, orders.assign(day=orders["last_day"], qty=orders["last_qty"])]).sort_index(kind="stable")
    is_shipped = (rows["day"] < recipe.days).to_numpy()
    return {
        "order_id": [f"SO{number + 10001}" for number in rows.index],
        "factory": _named(recipe, rows["factory"], company().factories),
        "customer": _named(recipe, rows["customer"], company().customers),
        "product": _products(rows["product"]),
        "due_date": _dates(recipe, rows["due"]),
        "ordered_qty": rows["ordered"].to_numpy(),
        "delivered_date": pd.Series(_dates(recipe, rows["day"])).where(is_shipped),
        "delivered_qty": pd.Series(rows["qty"].to_numpy(), dtype="Int64").where(is_shipped),
    }


def _defects(recipe: Recipe, floor: Floor) -> dict[str, object]:
    """Two rows for a line's day, which add up to the units that failed first time."""
    random = recipe.random("defects")
    rejected = (floor.produced - floor.good).sum(axis=2)
    kinds = len(company().defects)
    lesser = random.binomial(np.minimum(rejected, 70), 0.35)
    quantity = np.stack([rejected - lesser, lesser], axis=2)
    other = (floor.main_defect + random.randint(1, kinds, rejected.shape)) % kinds
    found = day, line, _ = np.nonzero(quantity)
    return {
        "date": _dates(recipe, day),
        **_place(recipe, line),
        "defect": _named(recipe, np.stack([floor.main_defect, other], axis=2)[found], company().defects.values()),
        "quantity": quantity[found],
    }


def _coded(codes: ArrayLike, names: Iterable[str]) -> "pd.Categorical[str]":
    return pd.Categorical.from_codes(np.asarray(codes), pd.Index(list(names)))


def _named(recipe: Recipe, codes: ArrayLike, names: Iterable[Words]) -> "pd.Categorical[str]":
    return _coded(codes, (words[recipe.language] for words in names))


def _products(codes: ArrayLike) -> "pd.Categorical[str]":
    return _coded(codes, (product.name for product in company().products))


def _place(recipe: Recipe, line: ArrayLike, factory: ArrayLike | None = None) -> dict[str, object]:
    factory = np.asarray(line) // recipe.lines_per_factory if factory is None else factory
    return {
        "factory": _coded(factory, map(recipe.factory_name, range(FACTORIES))),
        "line": _coded(line, map(recipe.line_name, range(recipe.lines))),
    }


def _dates(recipe: Recipe, days: ArrayLike) -> "pd.Categorical[str]":
    distinct, codes = np.unique(days, return_inverse=True)
    return _coded(codes, np.datetime_as_string(np.datetime64(recipe.date(0), "D") + distinct.astype("timedelta64[D]")))


def _times(recipe: Recipe, minutes: ArrayLike) -> "pd.Categorical[str]":
    distinct, codes = np.unique(minutes, return_inverse=True)
    texts = np.datetime_as_string(np.datetime64(recipe.date(0), "m") + distinct.astype("timedelta64[m]"))
    return _coded(codes, np.strings.replace(texts, "T", " "))
