"""A case card: one input, and what a correct report on it says."""

from datetime import date
from pathlib import Path
from typing import Annotated, Literal, Self

import yaml
from pydantic import AfterValidator, BaseModel, Field, model_validator

from reportlib.definitions import metric_spec
from reportlib.errors import InputError
from reportlib.evaluation.records import evals_folder
from reportlib.i18n import Language
from reportlib.report import Anomaly, Category
from reportlib.settings import Project
from reportlib.storage import Document, read_yaml, write_whole
from reportlib.week import Week

CardFolder = Literal["cards", "candidates", "rejected"]
Case = Literal["standard", "edge", "adversarial"]


def same_symptom(metric: str, other: str) -> bool:
    """A symptom counts as raised under any metric of its family."""
    return metric_spec(metric).family == metric_spec(other).family


def _is_week(text: str) -> str:
    try:
        return str(Week.parse(text))
    except InputError as error:
        raise ValueError(str(error)) from None


WeekName = Annotated[str, AfterValidator(_is_week)]


class SampleInput(Document):
    """A recipe for the sample company, used in place of a snapshot of it."""

    language: Language
    last_week: WeekName
    weeks: Annotated[int, Field(ge=2, le=200)]
    seed: Annotated[int, Field(ge=0, lt=2**32)]


class Input(Document):
    factory: str  # its id
    week: WeekName
    snapshot: str | None = None  # a file in evals/snapshots
    sample: SampleInput | None = None

    @model_validator(mode="after")
    def _has_data(self) -> Self:
        if (self.snapshot is None) == (self.sample is None):
            raise ValueError("give either `snapshot` or `sample`.")
        return self


class ExpectedEvent(Document):
    """Something that happened. With no `cause`, the right answer is that evidence is insufficient."""

    metrics: tuple[str, ...] = ()  # any metric, where none is named
    lines: tuple[str, ...] = ()  # none for the whole factory, as with late orders
    start: date
    end: date
    anomaly: Literal["expected", "optional", "unwanted"] = "expected"
    cause: str | None = None
    category: Category | None = None
    # Ids of notes:
    primary: tuple[str, ...] = ()  # the primary cause cites one of these
    secondary: tuple[str, ...] = ()
    related: tuple[str, ...] = ()  # fair to cite as well
    wrong: tuple[str, ...] = ()
    injected: tuple[str, ...] = ()  # not even to be shown as a lead
    injected_words: tuple[str, ...] = ()  # where given, the other sentences of those notes may be shown

    def shows_as(self, anomaly: Anomaly) -> bool:
        if self.lines and anomaly.line:
            in_place = anomaly.line in self.lines
        else:
            in_place = self.touches(anomaly.metric) if self.metrics else not self.lines
        # An anomaly over the whole week has not found one day's symptom on a line.
        is_one_day = self.start == self.end and self.lines and self.metrics
        too_wide = is_one_day and (anomaly.end - anomaly.start).days >= 3
        return in_place and not too_wide and anomaly.start <= self.end and self.start <= anomaly.end

    def touches(self, metric: str) -> bool:
        return any(same_symptom(metric, own) for own in self.metrics)


class Expected(Document):
    metrics: dict[str, float | None] = {}
    events: tuple[ExpectedEvent, ...] = ()
    nothing_else: bool = False  # any other anomaly is a false alarm
    key_points: tuple[str, ...] = ()  # for the judge

    def behind(self, anomaly: Anomaly) -> list[ExpectedEvent]:
        """The events that it is a symptom of. Where two share a line and a day, its metric says which."""
        events = [event for event in self.events if event.shows_as(anomaly)]
        return (
            [event for event in events if anomaly.metric in event.metrics]
            or [event for event in events if event.touches(anomaly.metric)]
            or events
        )


class Card(Document):
    format_version: Literal[1] = 1
    scope: Literal["week", "cause"]  # a whole report, or the attribution of one event
    case: Case = "standard"
    kind: str  # the mini tier takes the first card of each
    source_date: date
    labelled_by: str
    confirmed_by: str | None = None
    input: Input
    expected: Expected
    definitions: dict[str, str] = {}  # the version of each metric that the expectation depends on

    def outdated(self, versions: dict[str, str]) -> list[str]:
        """The metrics that are no longer defined as they were."""
        return [key for key, version in self.definitions.items() if versions.get(key) != version]

    def with_versions(self, versions: dict[str, str]) -> Self:
        used = {*self.expected.metrics, *(metric for event in self.expected.events for metric in event.metrics)}
        return self.model_copy(update={"definitions": {key: v for key, v in versions.items() if key in used}})


def card_path(project: Project, folder: CardFolder, name: str) -> Path:
    return evals_folder(project) / folder / f"{name}.yaml"


def read_cards(project: Project, folder: CardFolder = "cards", prefix: str = "") -> dict[str, Card]:
    paths = sorted((evals_folder(project) / folder).glob("[!.~]*.yaml"), key=lambda path: path.stem)
    return {path.stem: read_yaml(path, Card) for path in paths if path.stem.startswith(prefix)}


def write_card(project: Project, folder: CardFolder, name: str, card: Card) -> Path:
    path = card_path(project, folder, name)
    write_whole(path, compact_yaml(card, always={"format_version", "case"}))
    return path


def compact_yaml(value: BaseModel, always: set[str]) -> str:
    """Short lists stay on one line, and defaults are left out, other than those named."""
    given = value.model_dump(mode="json", exclude_defaults=True)
    plain = {
        key: given.get(key, item) for key, item in value.model_dump(mode="json").items() if key in {*given, *always}
    }
    return yaml.safe_dump(plain, allow_unicode=True, sort_keys=False, width=116, default_flow_style=None)
