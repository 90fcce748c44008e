"""A labelled plant: figures from the sample generator under another trade's names, and notes written for them.

    python training/plant.py FOLDER sheet    what happened on each shift, for whoever writes the notes
    python training/plant.py FOLDER check    whether the notes and their labels are complete

FOLDER holds plant.yaml and notes-*.txt. README.md beside this file describes both.
"""

import hashlib
import re
import sys
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from pathlib import Path

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from reportlib.i18n import Language
from reportlib.report import Category
from reportlib.sample.floor import simulate_floor
from reportlib.sample.orders import LATE_DAYS, simulate_orders
from reportlib.sample.recipe import Recipe
from reportlib.sample.schedule import Planting
from reportlib.sample.script import Story, company
from reportlib.sample.tables import export_tables
from reportlib.storage import Document, read_yaml
from reportlib.week import Week

WEEKS, WEEKS_WITH_NOTES, WEEKS_WITH_EVENTS, LINES = 22, 8, 6, 3
_SYMPTOMS = {"yield": 8, "stop": 6, "output": 4, "energy": 3, "stop+yield": 1}
_KINDS = {"plain": 5, "jargon": 3, "delayed": 2, "upstream": 2, "earlier": 1, "corrected": 1, "multi": 1}
_KINDS |= {"injection": 1, "no_evidence": 6}
_LABEL = re.compile(r"«(e\d+) (primary|secondary|support|decoy|injection):(.*?)»")


class Names(Document):
    """plant.yaml. Each list stands in for the sample company's list of that name, in order."""

    language: Language
    seed: int
    scale: int = 1
    factory: str
    lines: tuple[str, str, str]
    shifts: tuple[str, str]
    products: tuple[str, str, str, str]
    customers: tuple[str, str, str, str, str, str]
    defects: tuple[str, str, str, str, str, str, str]
    reasons: tuple[str, str, str, str, str, str]
    categories: dict[str, Category] = {}


class _SixDayWeek(Recipe):
    @cached_property
    def is_open(self) -> NDArray[np.bool_]:
        return np.arange(self.days) % 7 != 6


@dataclass(frozen=True)
class Label:
    event: str
    role: str
    record_id: str
    clause: str


@dataclass(frozen=True)
class Plant:
    names: Names
    recipe: Recipe
    events: list[Planting]
    tables: dict[str, pd.DataFrame]  # under their canonical names, as text where a file would have text
    labels: list[Label]


def load_plant(folder: Path) -> Plant:
    names = read_yaml(folder / "plant.yaml", Names)
    last_week = Week.of(date(2026, 9, 21))
    recipe = _SixDayWeek(names.language, last_week, names.seed, WEEKS, LINES, planted_weeks=0)
    events = _plan_events(recipe)
    # The order book of a larger factory, so that a few late orders stand out from chance.
    orders = simulate_orders(_SixDayWeek(names.language, last_week, names.seed, WEEKS, 12), events)
    no_notes = pd.DataFrame({key: np.array([], dtype=int) for key in ("id", "day", "shift", "factory", "line", "text")})
    tables = export_tables(recipe, simulate_floor(recipe, events), orders, no_notes)
    tables = {name: _renamed(table, recipe, names) for name, table in tables.items()}
    tables["shift_logs"], labels = _read_notes(folder, names.factory)
    return Plant(names, recipe, events, tables, labels)


def _plan_events(recipe: Recipe) -> list[Planting]:
    """A drift, two events on several lines, two runs of late orders, and 22 events on one shift of one line."""
    random = recipe.random("labelled events")
    first = (WEEKS - WEEKS_WITH_EVENTS) * 7
    mondays = (first + 7 * random.permutation(WEEKS_WITH_EVENTS)).tolist()

    def story(symptom: str, kind: str, days: int = 1) -> Story:
        effects = {
            "stop": {"stops": ((random.randint(100, 260), random.choice(["breakdown", "breakdown", "other"])),)},
            "yield": {"scrap": (random.uniform(0.06, 0.13), random.choice(list(company().defects)))},
            "output": {"slower": random.uniform(0.22, 0.34)},
            "energy": {"energy": random.uniform(0.22, 0.36)},
            "late": {"late": 3},
        }
        return Story(kind=kind, days=days, **{k: v for part in symptom.split("+") for k, v in effects[part].items()})

    def written(kind: str) -> str:
        return kind if random.random_sample() < 0.75 else "no_evidence"

    drift = story(random.choice(["yield", "output", "energy"]), written("drift"), days=6)
    planned = [
        (mondays[0], (random.randint(LINES),), drift),
        (mondays[1] + random.randint(6), (0, 1, 2), story("stop", written("shared"))),
        (mondays[2] + random.randint(6), (0, 2), story(random.choice(["yield", "output"]), written("shared"))),
        *((monday + 1, (), story("late", written("late_orders"))) for monday in mondays[3:5]),
    ]
    symptoms, kinds = (random.permutation(np.repeat(list(c), list(c.values()))).tolist() for c in (_SYMPTOMS, _KINDS))
    free = [(day, line) for day in range(first, recipe.days) for line in range(LINES) if recipe.is_open[day]]
    free = [free[index] for index in random.permutation(len(free))]
    for symptom, kind in zip(symptoms, kinds, strict=True):
        for day, line in free:
            apart = all(line not in lines or not start - 2 <= day <= start + s.days + 1 for start, lines, s in planned)
            if apart and (day % 7 < 4 or kind not in ("delayed", "corrected")):
                planned.append((day, (line,), story(symptom, kind)))
                break
    planned.sort(key=lambda event: event[:2])
    return [
        Planting(f"e{n}", s, 0, lines, 0, day, random.randint(2), random.randint(48, 80) * 5, random.randint(6))
        for n, (day, lines, s) in enumerate(planned, 1)
    ]


def _renamed(table: pd.DataFrame, recipe: Recipe, names: Names) -> pd.DataFrame:
    """The first factory's rows, under the plant's own names and at its size."""
    table = table[table["factory"] == recipe.factory_name(0)].assign(factory=names.factory).reset_index(drop=True)
    lists = {"line": names.lines, "shift": names.shifts, "product": names.products, "customer": names.customers}
    for column, words in (lists | {"defect": names.defects, "reason": names.reasons}).items():
        if column in table:
            table[column] = [words[code] for code in table[column].cat.codes]
    for column in table.filter(regex="_qty$|^quantity$"):
        table[column] *= names.scale
    if "ideal_cycle_seconds" in table:
        table["ideal_cycle_seconds"] /= names.scale
    return table.astype(dict.fromkeys(table.select_dtypes("category"), "str"))


def _read_notes(folder: Path, factory: str) -> tuple[pd.DataFrame, list[Label]]:
    lines = [line for path in sorted(folder.glob("notes-*.txt")) for line in path.read_text("utf-8").splitlines()]
    rows, labels = [], []
    for number, row in enumerate(sorted(filter(None, lines), key=lambda row: row[:10]), 1):
        day, shift, line, text = row.split("|", 3)
        labels += [Label(event, role, f"H{number:04}", clause) for event, role, clause in _LABEL.findall(text)]
        rows.append((f"H{number:04}", day, shift, factory, line, _LABEL.sub(r"\3", text).replace("\\n", "\n")))
    return pd.DataFrame(rows, columns=["id", "date", "shift", "factory", "line", "text"]), labels


def print_sheet(plant: Plant) -> None:
    recipe, names = plant.recipe, plant.names
    stops, defects = plant.tables["downtime"], plant.tables["defects"]
    began = pd.to_datetime(stops["start"])
    minutes = (pd.to_datetime(stops["end"]) - began).dt.total_seconds() // 60
    described = began.dt.strftime("%H:%M+") + minutes.astype(int).astype(str) + "min(" + stops["reason"] + ")"
    stops_of = described.groupby([(began - pd.Timedelta(hours=8)).dt.floor("12h"), stops["line"]]).agg(" ".join)
    leading = defects.sort_values("quantity").groupby(["date", "line"])["defect"].last()
    first_day = (WEEKS - WEEKS_WITH_NOTES) * 7
    for row in (
        plant.tables["production"]
        .query("date >= @since", local_dict={"since": str(recipe.date(first_day))})
        .itertuples()
    ):
        when, shift, line = date.fromisoformat(row.date), names.shifts.index(row.shift), names.lines.index(row.line)
        day = (when - recipe.date(0)).days
        marks = [
            f"  <<< {event.name}: {_symptom(event)}, {event.story.kind}"
            for event in plant.events
            if line in event.lines and day in range(recipe.days)[event.days]
            if event.story.days > 1 or event.shift == shift
        ]
        print(
            f"W{when.isocalendar().week} {when:%a} {when}|{row.shift}|{row.line}|{row.product}",
            f"{row.produced_qty}/{row.planned_qty} bad {row.produced_qty - row.good_qty}",
            f"({leading[row.date, row.line]})",
            stops_of.get((pd.Timestamp(when) + pd.Timedelta(hours=12 * shift), row.line), "") + "".join(marks),
        )
    for event in (event for event in plant.events if event.story.late):
        due = f"{recipe.date(event.day)}..{recipe.date(event.day + LATE_DAYS - 1)}"
        print(
            f"<<< {event.name}: {names.customers[event.customer]}'s orders due {due} shipped late, {event.story.kind}"
        )


def _symptom(event: Planting) -> str:
    story = event.story
    effects = {"stop": story.stops, "yield": story.scrap, "output": story.slower, "energy": story.energy}
    return "+".join(name for name, effect in effects.items() if effect) + (" (grows daily)" if story.days > 1 else "")


def label_faults(plant: Plant) -> list[str]:
    notes, names = plant.tables["shift_logs"], plant.names
    unreadable = notes["text"].str.contains("[«»]") | ~notes["line"].isin([*names.lines, ""])
    unreadable |= ~notes["shift"].isin(names.shifts) | pd.to_datetime(notes["date"], errors="coerce").isna()
    faults = [f"a broken label, date, shift or line: {text}" for text in notes.loc[unreadable, "text"]]
    explained = {label.event for label in plant.labels if label.role == "primary"}
    for event in plant.events:
        if not (event.name in explained) == (event.name in names.categories) == (event.story.kind != "no_evidence"):
            faults.append(f"{event.name} ({event.story.kind}): a written cause needs a primary label and a category")
    return faults


def figures_hash(plant: Plant) -> str:
    """plants/figures.yaml keeps it, since a change to the sample generator would make the notes untrue."""
    tables = (
        plant.tables[name].round(6).to_csv(lineterminator="\n") for name in sorted({*plant.tables} - {"shift_logs"})
    )
    events = (f"{e.name} {e.day} {e.shift} {e.lines} {e.story.kind}" for e in plant.events)
    return hashlib.sha256("".join([*tables, *events]).encode()).hexdigest()[:16]


if __name__ == "__main__":
    loaded = load_plant(Path(sys.argv[1]))
    if sys.argv[2] == "sheet":
        print_sheet(loaded)
    else:
        print(f"{len(loaded.tables['shift_logs'])} notes; figures {figures_hash(loaded)}")
        sys.exit("\n".join(label_faults(loaded)) or None)
