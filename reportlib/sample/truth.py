"""What really happened. The figures come from the simulation's own arrays, and share no code with the metrics step."""

from dataclasses import dataclass
from datetime import date

import numpy as np
import pandas as pd

from reportlib.report import Category
from reportlib.sample.floor import Counts, Floor
from reportlib.sample.orders import LATE_DAYS
from reportlib.sample.recipe import FACTORIES, Recipe
from reportlib.sample.schedule import Planting
from reportlib.sample.script import Role
from reportlib.week import Week


@dataclass(frozen=True)
class PlantedNote:
    id: str
    role: Role
    text: str
    clause: str  # the words in it that state the cause, or that play its other role


@dataclass(frozen=True)
class Event:
    story: str
    kind: str
    factory_id: str
    week: Week  # a drift begins in the week before
    lines: tuple[str, ...]  # none for late orders
    start: date
    end: date
    metrics: tuple[str, ...]
    category: Category | None  # None where no cause was written down
    notes: tuple[PlantedNote, ...]


@dataclass(frozen=True)
class Truth:
    events: tuple[Event, ...]
    metrics: dict[tuple[str, Week], dict[str, float]]  # by factory id and week


def factory_id(factory: int) -> str:
    return f"factory-{factory + 1}"


def planted_events(recipe: Recipe, plantings: list[Planting], notes: pd.DataFrame) -> tuple[Event, ...]:
    written: dict[int, list[PlantedNote]] = {}
    for note in notes.dropna(subset="event").to_dict("records"):
        planted = PlantedNote(note["id"], note["role"], note["text"], note["clause"])
        written.setdefault(int(note["event"]), []).append(planted)
    events = []
    for index, planting in enumerate(plantings):
        story = planting.story
        end = recipe.date(planting.day + (LATE_DAYS if story.late else story.days) - 1)
        events.append(
            Event(
                story=planting.name,
                kind=story.kind,
                factory_id=factory_id(planting.factory),
                week=Week.of(end),
                lines=() if story.late else tuple(map(recipe.line_name, planting.lines)),
                start=recipe.date(planting.day),
                end=end,
                metrics=story.metrics,
                category=story.category,
                notes=tuple(written.get(index, ())),
            )
        )
    return tuple(events)


def weekly_metrics(recipe: Recipe, floor: Floor, orders: pd.DataFrame) -> dict[tuple[str, Week], dict[str, float]]:
    def total(values: Counts) -> Counts:
        sums: Counts = values.reshape(recipe.weeks, 7, FACTORIES, -1).sum(axis=(1, 3))
        return sums

    due = orders[orders["due"] < recipe.days]

    def over_orders(values: "pd.Series[int] | pd.Series[bool]") -> Counts:
        sums = values.groupby([due["due"] // 7, due["factory"]]).sum()
        return np.asarray(sums, dtype=np.int64).reshape(recipe.weeks, FACTORIES)

    def shipped_by(day: "pd.Series[int]") -> "pd.Series[int]":
        return due["first_qty"].where(due["first_day"] <= day, 0) + due["last_qty"].where(due["last_day"] <= day, 0)

    produced, order_count = total(floor.produced), over_orders(due["ordered"] > 0)
    loaded = total(floor.scheduled - floor.planned_stops)
    running = loaded - total(floor.unplanned_stops)
    ideal_minutes = total(floor.produced * floor.cycle_seconds) / 60
    values = {
        "produced_qty": produced,
        "plan_attainment": produced / total(floor.planned),
        "order_attainment": over_orders(shipped_by(due["due"] // 7 * 7 + 6)) / over_orders(due["ordered"]),
        "first_pass_yield": total(floor.good) / produced,
        "unplanned_downtime_minutes": total(floor.unplanned_stops),
        "availability": running / loaded,
        "performance": ideal_minutes / running,
        "oee": ideal_minutes / loaded * total(floor.good) / produced,
        "energy_kwh": total(floor.kwh),
        "energy_per_unit": total(floor.kwh) / produced,
        "on_time_delivery": over_orders(due["last_day"] <= due["due"]) / order_count,
        "otif": over_orders(shipped_by(due["due"]) >= due["ordered"]) / order_count,
    }
    return {
        (factory_id(factory), recipe.first_week + week): {key: float(v[week, factory]) for key, v in values.items()}
        for week, factory in np.ndindex(recipe.weeks, FACTORIES)
    }
