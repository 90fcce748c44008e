"""The shop floor, simulated as arrays by day, line and shift."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from reportlib.sample.recipe import DAY_START_MINUTES, SHIFT_MINUTES, SHIFTS, Recipe
from reportlib.sample.schedule import Planting
from reportlib.sample.script import company

Counts = NDArray[np.int64]

_CHANGEOVER_MINUTES = 30
_ROUTINE_REASONS = {"jam": 0.4, "adjust": 0.25, "material": 0.15, "breakdown": 0.15, "other": 0.05}


@dataclass(frozen=True)
class Floor:
    product: Counts
    cycle_seconds: Counts
    scheduled: Counts
    planned_stops: Counts
    unplanned_stops: Counts
    planned: Counts
    produced: Counts
    good: Counts
    reworked: Counts
    main_defect: Counts  # by day and line
    kwh: Counts  # by day and line
    stops: pd.DataFrame  # line, start (minutes from the first midnight), minutes, reason; none overlap


def simulate_floor(recipe: Recipe, plantings: list[Planting]) -> Floor:
    random = recipe.random("floor")
    shape = (recipe.days, recipe.lines, SHIFTS)
    is_open = np.broadcast_to(recipe.is_open[:, None, None], shape)
    product = _campaigns(recipe)
    cycle_seconds = np.array([p.cycle_seconds for p in company().products])[product]

    scheduled = is_open * SHIFT_MINUTES
    planned_stops = np.zeros(shape, dtype=np.int64)
    planned_stops[1:, :, 0] = (product[1:, :, 0] != product[:-1, :, 0]) * is_open[1:, :, 0] * _CHANGEOVER_MINUTES
    unplanned_stops = is_open * (random.random_sample(shape) < 0.3) * random.randint(6, 36, shape)
    reasons = [list(company().reasons).index(reason) for reason in _ROUTINE_REASONS]
    routine_reason = random.choice(reasons, shape, p=list(_ROUTINE_REASONS.values()))
    stops = [
        _stop_rows(planned_stops, np.zeros_like(product), np.full(shape, list(company().reasons).index("changeover"))),
        _stop_rows(unplanned_stops, random.randint(40, 200, shape), routine_reason),
    ]

    speed = random.uniform(0.89, 0.94, (recipe.lines, 1)) + random.normal(0, 0.012, shape)
    scrap = 1 - np.array([p.first_pass_yield for p in company().products])[product]
    scrap *= random.uniform(0.85, 1.15, (recipe.lines, 1)) * random.lognormal(0, 0.1, shape)
    appetite = random.uniform(0.38, 0.5, recipe.lines) * random.lognormal(0, 0.015, shape[:2])
    main_defect = random.choice(len(company().defects), shape[:2], p=[0.34, 0.2, 0.16, 0.12, 0.1, 0.04, 0.04])

    long_stops = []
    for event in plantings:
        story = event.story
        shifts = slice(None) if story.days > 1 else slice(event.shift, event.shift + 1)
        ramp = np.arange(1, story.days + 1) / story.days
        for line in event.lines:
            speed[event.days, line, shifts] *= 1 - story.slower * ramp[:, None]
            appetite[event.days, line] *= 1 + story.energy * ramp
            if story.scrap:
                scrap[event.days, line, shifts] += story.scrap[0] * ramp[:, None]
                main_defect[event.days, line] = list(company().defects).index(story.scrap[1])
            start = event.start
            for minutes, reason in story.stops:
                long_stops.append((line, start, minutes, list(company().reasons).index(reason)))
                unplanned_stops[event.day, line, event.shift] += minutes
                start += minutes + 10
    stops.append(pd.DataFrame(long_stops, columns=stops[0].columns, dtype=np.int64))

    produced = ((scheduled - planned_stops - unplanned_stops) * 60 * speed / cycle_seconds).astype(np.int64)
    rejected = random.binomial(produced, scrap)
    standing_kwh = np.where(recipe.is_open, 120, 40)[:, None]
    return Floor(
        product=product,
        cycle_seconds=cycle_seconds,
        scheduled=scheduled,
        planned_stops=planned_stops,
        unplanned_stops=unplanned_stops,
        planned=(scheduled - planned_stops) * 54 // cycle_seconds // 10 * 10,
        produced=produced,
        good=produced - rejected,
        reworked=random.binomial(rejected, 0.4),
        main_defect=main_defect,
        kwh=(produced.sum(axis=2) * appetite + standing_kwh).astype(np.int64),
        stops=pd.concat(stops).sort_values(["start", "line"], kind="stable", ignore_index=True),
    )


def _campaigns(recipe: Recipe) -> Counts:
    """Each line alternates between two products, in runs of a few days."""
    changes = recipe.random("campaigns").random_sample((recipe.days, recipe.lines)) < 0.25
    first = np.arange(recipe.lines) % (len(company().products) - 1)
    return np.repeat((first + changes.cumsum(axis=0) % 2)[:, :, None], SHIFTS, axis=2)


def _stop_rows(minutes: Counts, offset: Counts, reason: Counts) -> pd.DataFrame:
    cells = day, line, shift = np.nonzero(minutes)
    start = DAY_START_MINUTES + (day * SHIFTS + shift) * SHIFT_MINUTES + offset[cells]
    return pd.DataFrame({"line": line, "start": start, "minutes": minutes[cells], "reason": reason[cells]})
