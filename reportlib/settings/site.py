"""parameters/site.yaml."""

from datetime import UTC, date, datetime, time
from typing import Annotated, Literal, Self
from zoneinfo import ZoneInfo

from pydantic import Field, field_validator, model_validator

from reportlib.definitions import METRICS
from reportlib.definitions.carriers import ELECTRICITY
from reportlib.definitions.tables import TableName
from reportlib.errors import Mistake
from reportlib.formats import FORMATS
from reportlib.i18n import Language
from reportlib.settings.attribution import Vocabulary
from reportlib.settings.calendar import WEEKDAYS, Days, Weekday, Weekdays
from reportlib.settings.detection import DetectionSettings, Rates
from reportlib.settings.energy import EnergySettings
from reportlib.settings.evaluation import EvaluationSettings
from reportlib.settings.metrics import Definitions, OwnMetric
from reportlib.settings.model import ModelSettings
from reportlib.settings.operations import OperationsSettings
from reportlib.settings.plant import PlantSettings
from reportlib.settings.sources import Codes, Source, Sources
from reportlib.settings.values import Clock
from reportlib.storage import Document
from reportlib.week import Week

# The settings that say which days there are.
CALENDAR_SETTINGS = {"timezone", "day_start", "shifts", "week_start", "rest_days", "closed_days", "make_up_days"}


class Site(Document):
    format_version: Literal[1] = 1
    timezone: ZoneInfo = ZoneInfo("Asia/Shanghai")
    language: Language = "zh"
    sample: bool = False
    unit: str | None = None  # what output is counted in; 件 or units when absent
    formats: tuple[str, ...] = tuple(FORMATS)  # those that a run writes; report.json always is
    day_start: Clock = time(0)
    shifts: dict[str, Clock] = {}
    week_start: Weekday = "monday"
    rest_days: Weekdays = ()
    closed_days: Days = ()
    make_up_days: Days = ()  # worked, although they are rest days or closed days
    sources: dict[TableName, Sources] = {}
    unused: tuple[str, ...] | None = None  # files under data/. Where it is given, any other unread file is asked about
    codes: Codes = Codes()
    plant: PlantSettings = PlantSettings()
    energy: EnergySettings = EnergySettings()
    definitions: Definitions = Definitions()
    metrics: dict[Annotated[str, Field(pattern=r"^\w+$")], OwnMetric] = {}
    detection: DetectionSettings = DetectionSettings()
    rates: Rates = Rates()
    vocabulary: Vocabulary = Vocabulary()
    model: ModelSettings | None = None
    evaluation: EvaluationSettings = EvaluationSettings()
    operations: OperationsSettings = OperationsSettings()

    @field_validator("formats")
    @classmethod
    def _formats_exist(cls, formats: tuple[str, ...]) -> tuple[str, ...]:
        if unknown := set(formats) - set(FORMATS):
            raise Mistake(
                f"{min(unknown)!r} is not a format. Choose from {', '.join(FORMATS)}.",
                f"{min(unknown)!r} 不是可用的格式。可选：{', '.join(FORMATS)}。",
            )
        return formats

    @field_validator("shifts")
    @classmethod
    def _shifts_differ(cls, shifts: dict[str, time]) -> dict[str, time]:
        if len(set(shifts.values())) < len(shifts):
            raise Mistake(
                "two shifts start at the same time. Map one name to the other under codes.shift.",
                "两个班次的开始时间相同。请在 codes.shift 下把一个名称对应到另一个。",
            )
        return shifts

    @field_validator("metrics")
    @classmethod
    def _own_names(cls, metrics: dict[str, OwnMetric]) -> dict[str, OwnMetric]:
        # A site's own measure of gas or water, or of a cost, replaces the one of that name.
        reserved = {key for key, spec in METRICS.items() if not spec.carrier or key in ELECTRICITY.metrics[:2]}
        if taken := set(metrics) & reserved:
            raise Mistake(
                f"{min(taken)} is a built-in metric. Choose another name.", f"{min(taken)} 是内置指标，请换一个名称。"
            )
        return metrics

    @model_validator(mode="after")
    def _metrics_exist(self) -> Self:
        named = {
            "detection.limits": {limit.metric for limit in self.detection.limits},
            "vocabulary.symptoms": set(self.vocabulary.symptoms),
        }
        for setting, keys in named.items():
            if unknown := keys - set(self.metric_keys):
                raise Mistake(
                    f"{setting}: {min(unknown)} is not a metric. Use: {', '.join(self.metric_keys)}.",
                    f"{setting}: {min(unknown)} 不是指标。可选：{', '.join(self.metric_keys)}。",
                )
        return self

    @property
    def stated_language(self) -> str:
        """For mistakes in the settings. With "", they are named in both: the reader may know only one."""
        return self.language if "language" in self.model_fields_set else ""

    @property
    def every_source(self) -> list[Source]:
        return [source for sources in self.sources.values() for source in sources]

    @property
    def metric_keys(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys([*METRICS, *self.metrics]))

    def is_closed(self, day: date) -> bool:
        return (day in self.closed_days or WEEKDAYS[day.weekday()] in self.rest_days) and day not in self.make_up_days

    def week_of(self, day: date) -> Week:
        return Week.of(day, WEEKDAYS.index(self.week_start))

    def aligned(self, week: Week) -> Week:
        """The site's own seven days that have this week's name."""
        return Week(week.iso_monday, WEEKDAYS.index(self.week_start))

    def last_finished_week(self, now: datetime | None = None) -> Week:
        return self.week_of((now or datetime.now(UTC)).astimezone(self.timezone).date()) - 1

    def week_or_last(self, name: str | None) -> Week:
        """The week of this name, or the last finished one where none is named."""
        return Week.parse(name) if name else self.last_finished_week()
