"""The sample company's names and stories, as company.yaml, stories.yaml and handover.yaml give them."""

from functools import cache
from pathlib import Path
from typing import Literal

from pydantic import RootModel

from reportlib.i18n import Language
from reportlib.report import Category
from reportlib.settings.detection import Rates
from reportlib.storage import Document, read_yaml

Words = dict[Language, str]
Role = Literal["primary", "secondary", "related", "decoy", "injected"]


class Product(Document):
    name: str
    cycle_seconds: int
    first_pass_yield: float


class Company(Document):
    factories: tuple[Words, ...]
    line: Words
    shifts: tuple[Words, ...]
    flags: tuple[Words, Words]
    rates: dict[Language, Rates]
    products: tuple[Product, ...]
    customers: tuple[Words, ...]
    defects: dict[str, Words]
    reasons: dict[str, Words]
    headers: dict[str, Words]
    routine_notes: tuple[Words, ...]


class Leader(Document):
    point: Words
    between: Words
    small_talk: int
    output: Words
    rejects: Words | None = None
    stop: Words


class Phrasebook(Document):
    leaders: tuple[Leader, ...]
    headings: dict[str, Words]
    addition: Words
    changeover: Words
    short_stops: dict[str, tuple[Words, ...]]
    small_talk: dict[str, tuple[Words, ...]]
    factory_matters: tuple[Words, ...]


class StoryNote(Document):
    zh: str
    en: str
    role: Role = "primary"
    day: int = 0
    on: Literal["line", "other", "factory"] = "line"


class Story(Document):
    kind: str
    category: Category | None = None
    stops: tuple[tuple[int, str], ...] = ()
    scrap: tuple[float, str] | None = None
    slower: float = 0
    energy: float = 0
    late: int = 0
    days: int = 1
    lines: int = 1
    showcase: int | None = None
    notes: tuple[StoryNote, ...] = ()

    @property
    def metrics(self) -> tuple[str, ...]:
        effects = {
            "unplanned_downtime_minutes": self.stops,
            "first_pass_yield": self.scrap,
            "performance": self.slower,
            "energy_per_unit": self.energy,
            "on_time_delivery": self.late,
        }
        return tuple(metric for metric, effect in effects.items() if effect)


@cache
def company() -> Company:
    return read_yaml(Path(__file__).with_name("company.yaml"), Company)


@cache
def phrasebook() -> Phrasebook:
    return read_yaml(Path(__file__).with_name("handover.yaml"), Phrasebook)


@cache
def stories() -> dict[str, Story]:
    return read_yaml(Path(__file__).with_name("stories.yaml"), RootModel[dict[str, Story]]).root
