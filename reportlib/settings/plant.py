"""site.yaml: the plant model, which says what the lines' quantities mean."""

from typing import Annotated, Self

from pydantic import BeforeValidator, Field, model_validator

from reportlib.errors import Mistake
from reportlib.settings.values import as_list
from reportlib.storage import Document

Names = Annotated[tuple[str, ...], BeforeValidator(as_list)]


class PlantModel(Document):
    stages: dict[str, Names] = {}  # each stage's lines, in process order; none where a `stage` column names it
    finished: Names = ()  # the stages or lines that make finished goods; the last stage when absent
    workshops: dict[str, Names] = {}
    units: dict[str, str] = {}  # by product, line or stage, for rows that give no unit
    # By week, the metrics that failed a check and have been found to be right.
    confirmed: dict[Annotated[str, Field(pattern=r"^\d{4}-W\d\d$")], Names] = {}

    @model_validator(mode="after")
    def _each_line_once(self) -> Self:
        for setting, groups in (("stages", self.stages), ("workshops", self.workshops)):
            lines = [line for group in groups.values() for line in group]
            if twice := [line for line in lines if lines.count(line) > 1]:
                raise Mistake(
                    f"{twice[0]} is listed twice under `{setting}`. Keep one.",
                    f"{twice[0]} 在 `{setting}` 下出现了两次，请只保留一处。",
                )
        return self


class PlantSettings(PlantModel):
    factories: dict[str, PlantModel] = {}  # by name; each key that is given replaces the site's

    def of(self, factory: str) -> PlantModel:
        own = self.factories.get(factory, PlantModel())
        return PlantModel(
            **{key: getattr(own if key in own.model_fields_set else self, key) for key in PlantModel.model_fields}
        )
