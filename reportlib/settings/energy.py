"""site.yaml: the meters, and the price of electricity by time of use."""

import re
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, PositiveFloat, model_validator

from reportlib.definitions.carriers import CarrierName
from reportlib.errors import Mistake
from reportlib.settings.plant import Names
from reportlib.storage import Document

_HOURS = re.compile(r"([01]?\d|2[0-3]):([0-5]\d) ?[-~] ?([01]?\d|2[0-4]):([0-5]\d)")


class MeterSettings(Document):
    serves: str | None = None  # a line, a workshop or a utility
    parent: str | None = None  # the meter whose use includes this one's
    main: bool = False  # the parent of every other meter of its carrier that names none
    excluded: bool = False  # someone else's use, such as a tenant's: left out, and taken off its parent's
    generated: bool = False  # the plant's own power, such as solar: it counts as use, and costs nothing
    multiplier: PositiveFloat | None = None
    carrier: CarrierName | None = None


Meters = dict[str, Annotated[MeterSettings, BeforeValidator(lambda given: given or {})]]


class EnergySettings(Document):
    meters: Meters = {}  # by the name in the `meter` column, or else in `line`
    factories: dict[str, Meters] = {}  # by name; an entry replaces the site's for that meter
    units: dict[CarrierName, str] = {}  # labels only: no figure is converted
    time_marks: Literal["start", "end", "next_day"] | None = None  # of the interval that a row covers

    @model_validator(mode="after")
    def _no_meter_holds_itself(self) -> Self:
        for meters in (self.meters, *map(self.of, self.factories)):
            for name, meter in meters.items():
                if meter.main and meter.parent:
                    raise Mistake(
                        f"{name} is a main meter, so it has no `parent`. Remove one of the two.",
                        f"{name} 是总表，不能再有 `parent`。请删除其中一项。",
                    )
                above = meter.parent
                for _ in meters:
                    if above == name:
                        raise Mistake(
                            f"{name} is its own parent, directly or through other meters.",
                            f"{name} 直接或间接地成了自己的上级表。",
                        )
                    above = meters[above].parent if above in meters else None
        return self

    def of(self, factory: str) -> dict[str, MeterSettings]:
        """A factory's meters, with those that are only named as a parent."""
        meters = self.meters | self.factories.get(factory, {})
        return {meter.parent: MeterSettings() for meter in meters.values() if meter.parent} | meters


def _checked_hours(spans: tuple[str, ...]) -> tuple[str, ...]:
    if not all(map(_HOURS.fullmatch, spans)):
        raise Mistake('write hours as ["08:00-11:00", "23:00-07:00"].', '时段请写成 ["08:00-11:00", "23:00-07:00"]。')
    return spans


class TariffPeriod(Document):
    price: PositiveFloat
    hours: Annotated[Names, AfterValidator(_checked_hours)] = ()  # none where the source names each row's period
    months: tuple[Annotated[int, Field(ge=1, le=12)], ...] = ()  # all when absent

    @property
    def minutes(self) -> list[tuple[int, int]]:
        """The start and end of each span of hours, in minutes since midnight."""
        spans = ([int(part) for part in re.findall(r"\d+", span)] for span in self.hours)
        return [(60 * span[0] + span[1], 60 * span[2] + span[3]) for span in spans]
