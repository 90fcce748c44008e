"""parameters/site.yaml."""

from datetime import UTC, date, datetime, time
from typing import Annotated, Literal, Self
from zoneinfo import ZoneInfo

from pydantic import Field, field_validator, model_validator

from reportlib.definitions import METRICS
from reportlib.definitions.tables import TableName
from reportlib.i18n import Language
from reportlib.settings.attribution import Vocabulary
from reportlib.settings.detection import DetectionSettings, Rates
from reportlib.settings.evaluation import EvaluationSettings
from reportlib.settings.metrics import Definitions, OwnMetric
from reportlib.settings.model import ModelSettings
from reportlib.settings.operations import OperationsSettings
from reportlib.settings.plant import PlantSettings
from reportlib.settings.sources import Codes, Source
from reportlib.settings.values import Clock
from reportlib.storage import Document
from reportlib.week import Week


class Site(Document):
    format_version: Literal[1] = 1
    timezone: ZoneInfo = ZoneInfo("Asia/Shanghai")
    language: Language = "zh"
    sample: bool = False
    unit: str | None = None  # what output is counted in; 件 or units when absent
    day_start: Clock = time(0)
    shifts: dict[str, Clock] = {}
    closed_days: tuple[date, ...] = ()
    sources: dict[TableName, Source] = {}
    codes: Codes = Codes()
    plant: PlantSettings = PlantSettings()
    definitions: Definitions = Definitions()
    metrics: dict[Annotated[str, Field(pattern=r"^\w+$")], OwnMetric] = {}
    detection: DetectionSettings = DetectionSettings()
    rates: Rates = Rates()
    vocabulary: Vocabulary = Vocabulary()
    model: ModelSettings | None = None
    evaluation: EvaluationSettings = EvaluationSettings()
    operations: OperationsSettings = OperationsSettings()

    @field_validator("shifts")
    @classmethod
    def _shifts_differ(cls, shifts: dict[str, time]) -> dict[str, time]:
        if len(set(shifts.values())) < len(shifts):
            raise ValueError("two shifts start at the same time. Map one name to the other under codes.shift.")
        return shifts

    @field_validator("metrics")
    @classmethod
    def _own_names(cls, metrics: dict[str, OwnMetric]) -> dict[str, OwnMetric]:
        if taken := set(metrics) & set(METRICS):
            raise ValueError(f"{min(taken)} is a built-in metric. Choose another name.")
        return metrics

    @model_validator(mode="after")
    def _metrics_exist(self) -> Self:
        named = {
            "detection.limits": {limit.metric for limit in self.detection.limits},
            "vocabulary.symptoms": set(self.vocabulary.symptoms),
        }
        for setting, keys in named.items():
            if unknown := keys - set(self.metric_keys):
                raise ValueError(f"{setting}: {min(unknown)} is not a metric. Use: {', '.join(self.metric_keys)}.")
        return self

    @property
    def metric_keys(self) -> tuple[str, ...]:
        return (*METRICS, *self.metrics)

    def last_finished_week(self, now: datetime | None = None) -> Week:
        return Week.of((now or datetime.now(UTC)).astimezone(self.timezone).date()) - 1
