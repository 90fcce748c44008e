"""Labelled weeks, from the plants and the short cases, as the attribution step gets them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from itertools import cycle, product
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd
import yaml

from reportlib import anomalies, metrics, sources
from reportlib.attribution.events import Event, family_of
from reportlib.i18n import Language
from reportlib.report import Anomaly, Category
from reportlib.sample import write_project
from reportlib.sample.orders import LATE_DAYS
from reportlib.settings import Project, Site, open_project
from reportlib.snapshot import Snapshot
from reportlib.week import Week
from training.factory import SmallFactory
from training.plant import WEEKS_WITH_EVENTS, Label, load_plant

PLANTS = sorted(path.parent for path in Path(__file__).parent.glob("plants/*/plant.yaml"))
CASE_FILES = sorted(Path(__file__).parent.glob("cases/*.*"))
_SMALL_WEIGHT = 0.5  # of an event that is not from a plant's handover book
_SAMPLE_WEEKS = 13
_SAMPLE_ROLES = {"related": "support", "injected": "injection", "decoy": "unrelated"}


@dataclass(frozen=True)
class Truth:
    """One event that was planted, and what the notes say of it."""

    name: str
    kind: str
    lines: tuple[str, ...]  # none for late orders
    start: date
    end: date
    families: tuple[str, ...]
    category: Category | None  # None where no cause was written down
    labels: list[Label]

    def shows_as(self, anomaly: Anomaly) -> bool:
        on_its_line = anomaly.line in self.lines if self.lines else anomaly.line is None
        return on_its_line and anomaly.start <= self.end and self.start <= anomaly.end

    def labelled(self, *roles: str) -> list[Label]:
        return [label for label in self.labels if label.role in roles]


@dataclass(frozen=True, eq=False)
class Example:
    source: str  # the plant, or the file of cases
    site: Site
    snapshot: Snapshot
    facts: metrics.Facts
    anomalies: tuple[Anomaly, ...]
    truths: list[Truth] = field(default_factory=list)
    group: str = "plants"  # or "short cases", or "sample"
    weight: float = 1

    def truths_of(self, event: Event) -> list[Truth]:
        return [truth for truth in self.truths if any(map(truth.shows_as, event.anomalies))]


def plant_examples(folder: Path) -> list[Example]:
    plant = load_plant(folder)
    recipe, names = plant.recipe, plant.names
    site = Site.model_validate(
        {
            "timezone": "Asia/Shanghai",
            "language": names.language,
            "day_start": "08:00",
            "shifts": dict(zip(names.shifts, ("08:00", "20:00"), strict=True)),
            "sources": {name: {"path": f"{name}.csv"} for name in plant.tables},
        }
    )
    truths = []
    for event in plant.events:
        story, start = event.story, recipe.date(event.day)
        lines = () if story.late else tuple(names.lines[line] for line in event.lines)
        end = start + timedelta((LATE_DAYS if story.late else story.days) - 1)
        labels = [label for label in plant.labels if label.event == event.name]
        category = names.categories.get(event.name)
        families = tuple(map(family_of, story.metrics))
        truths.append(Truth(event.name, story.kind, lines, start, end, families, category, labels))

    weeks = [recipe.last_week - back for back in reversed(range(WEEKS_WITH_EVENTS))]
    return _weeks(Project(folder, site, {}, folder / "outputs"), names.factory, weeks, truths, plant.tables)


def sample_examples(language: Language) -> list[Example]:
    """The sample company's stories, each about once, under another seed than the demo's and the evaluation's."""
    last = Week.parse("2026-W33")
    weeks = [last - back for back in reversed(range(_SAMPLE_WEEKS))]
    examples = []
    with TemporaryDirectory() as folder:
        planted = write_project(Path(folder), language, last, seed=7, weeks=28, planted_weeks=_SAMPLE_WEEKS).events
        project = open_project(folder)
        for factory_id, factory in project.factories.items():
            truths = [
                Truth(
                    e.story,
                    e.kind,
                    e.lines,
                    e.start,
                    e.end,
                    tuple(map(family_of, e.metrics)),
                    e.category,
                    [Label(e.story, _SAMPLE_ROLES.get(note.role, note.role), note.id, note.clause) for note in e.notes],
                )
                for e in planted
                if e.factory_id == factory_id
            ]
            examples += _weeks(project, factory.factory, weeks, truths)
    return [replace(example, source=f"sample-{language}", group="sample", weight=_SMALL_WEIGHT) for example in examples]


def _weeks(
    project: Project,
    factory: str,
    weeks: list[Week],
    truths: list[Truth],
    tables: dict[str, pd.DataFrame] | None = None,
) -> list[Example]:
    """They are read and searched for anomalies as in a real run."""
    site, loaded = project.site, sources.load_sources(project, weeks[0], weeks[-1], [factory], tables)
    examples = []
    for week in weeks:
        snapshot = loaded.snapshot(factory, week)
        facts = metrics.build_facts(snapshot, site)
        found = anomalies.detect(snapshot, facts, site).anomalies
        # A drift may be noticed only in the week after, and is then still the same event.
        these = [t for t in truths if Week.of(t.start) <= week <= Week.of(t.end) + (t.kind == "drift")]
        examples.append(Example(project.root.name, site, snapshot, facts, found, these))
    return examples


def case_examples(path: Path) -> Iterator[Example]:
    """Each case among routine notes. The head of cases/zh.yaml describes the form."""
    language = "en" if "en" in path.name.split(".") else "zh"
    labelled = yaml.load(
        path.with_name(f"{language}.yaml" if path.suffix == ".txt" else path.name).read_bytes(), yaml.CSafeLoader
    )
    if path.suffix == ".txt":
        labelled["cases"] = [_case_in_a_line(line) for line in lines_of(path)]
    background, weight = labelled["background"], 1 if path.suffix == ".txt" else _SMALL_WEIGHT
    for number, case in enumerate(labelled["cases"]):
        factory, turn = SmallFactory(language), number % len(background)
        routine = cycle(background[turn:] + background[:turn])
        for day, shift, line in product(range(-3, 4), ("day", "night"), (1, 2, 3)):
            factory.note(next(routine), day, shift, line)
        lasting = {"rule": "drift", "start": date(2026, 8, 10), "end": date(2026, 8, 16), "shifts": ()}
        for family in case["metrics"]:
            factory.anomaly(family, minutes=case.get("minutes"), **lasting if case["kind"] == "drift" else {})
        if "also" in case:
            factory.stop(case["also"], hour=15)
        labels = [
            Label(
                str(number),
                {"suspect": "injection", "decoy": "unrelated"}.get(role, role),
                factory.note(re.sub("[«»]", "", text), day, shift, line),
                next(iter(re.findall("«(.*)»", text)), text),
            )
            for role, day, shift, line, text in case["notes"]
        ]
        first, snapshot = factory.anomalies[0], factory.snapshot
        truth = Truth(
            str(number),
            case["kind"],
            (factory.line(2),),
            first.start,
            first.end,
            tuple(case["metrics"]),
            case.get("category"),
            labels,
        )
        facts = metrics.build_facts(snapshot, factory.site)
        yield Example(
            path.stem,
            factory.site,
            snapshot,
            facts,
            tuple(factory.anomalies),
            [truth],
            group="short cases",
            weight=weight,
        )


def lines_of(path: Path) -> list[str]:
    return [line for line in path.read_text("utf-8").splitlines() if not line.startswith("#")]


def _case_in_a_line(line: str) -> dict[str, object]:
    family, category, text = line.split("|")
    note = ["primary" if category else "support", 0, "day", 2, text]
    return {"kind": "repair", "metrics": [family], "minutes": 90, "category": category or None, "notes": [note]}
