"""The order book, a row an order."""

import numpy as np
import pandas as pd

from reportlib.sample.recipe import FACTORIES, Recipe
from reportlib.sample.schedule import Planting
from reportlib.sample.script import company

LATE_DAYS = 3  # a late customer's orders fall due over so many days


def simulate_orders(recipe: Recipe, plantings: list[Planting]) -> pd.DataFrame:
    """An order ships `first_qty` on `first_day` (nothing, unless it is split) and `last_qty` on `last_day`."""
    random = recipe.random("orders")
    due_days = np.flatnonzero(np.append(recipe.is_open, [True] * 7))
    a_day = max(2, recipe.lines_per_factory // 2)
    due = np.repeat(due_days, FACTORIES * a_day)
    count = len(due)
    position = np.arange(count)
    factory = position // a_day % FACTORIES
    customer = random.randint(len(company().customers), size=count)
    ordered = random.randint(20, 90, count) * 100
    last_day = due + random.choice([-2, -1, 0, 1], count, p=[0.2, 0.35, 0.43, 0.02])
    first_qty = (random.random_sample(count) < 0.12) * (ordered // 200 * 100)
    shortfall = (random.random_sample(count) < 0.015) * 100

    for event in plantings:
        if event.story.late:
            in_days = (due >= event.day) & (due < event.day + LATE_DAYS)
            slipped = in_days & (factory == event.factory) & (position % a_day < a_day * 2 // 3)
            customer[slipped], first_qty[slipped] = event.customer, 0
            last_day[slipped] = due[slipped] + event.story.late

    return pd.DataFrame(
        {
            "factory": factory,
            "customer": customer,
            "product": random.randint(len(company().products), size=count),
            "due": due,
            "ordered": ordered,
            "first_day": last_day - 2,
            "first_qty": first_qty,
            "last_day": last_day,
            "last_qty": ordered - first_qty - shortfall,
        }
    )
