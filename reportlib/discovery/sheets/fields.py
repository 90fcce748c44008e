"""A table's column, or its columns that run across, and how well it fits each meaning."""

import re
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from reportlib.discovery.sheets.cells import kind_of, mostly, numbers, usual_kind
from reportlib.discovery.words import (
    SURE,
    cells_of,
    expression,
    has,
    is_quantity,
    meanings,
)
from reportlib.sources.recipes.headers import LEVELS, without_unit
from reportlib.sources.recipes.non_data_rows import is_total
from reportlib.sources.recipes.patterns import FIELD
from reportlib.sources.values.quantity_words import FAILED, PASSED, WAITING
from reportlib.sources.values.units import is_known_unit

NAME = "{name}"  # a line, a meter, a defect or a reason: the table decides which
DAYS = frozenset({"date", "day", "weekday"})  # the fields by which days run across
_HOLDS = {
    "number": ("number",),
    "length": ("number", "clock"),
    "date": ("date", "datetime", "day"),
    "moment": ("date", "datetime", "clock", "range"),
    "text": ("text",),
}


@dataclass(frozen=True, eq=False)
class Column:
    name: str  # what finds this column alone
    label: str
    levels: tuple[str, ...]
    cells: list[str]
    variable: str = ""  # its value of NAME


@dataclass(frozen=True, eq=False)
class Field:
    name: str  # a header, a pattern, or the label of a measure's rows
    words: str  # the part of it that says what the cells are
    columns: tuple[Column, ...]
    pattern: str = ""  # for a measure: the header or pattern of its values
    unit: str = ""  # for a measure: what its rows have under 单位
    shape: str = ""  # for one of several numbers in a cell: such as {}/{}
    nth: int = 0  # and which of them it is

    @property
    def title(self) -> str:
        """As a question names it."""
        labels = [column.label for column in self.columns] if self.across and not self.pattern else [self.name]
        return " ".join(", ".join([*labels[:3], *(["…"] if labels[3:] else [])]).split())

    @cached_property
    def across(self) -> frozenset[str]:
        return frozenset(FIELD.findall(self.pattern or self.name))

    @cached_property
    def cells(self) -> list[str]:
        return [cell for column in self.columns for cell in column.cells]

    @cached_property
    def distinct(self) -> list[str]:
        return [cell for cell in dict.fromkeys(self.cells) if kind_of(cell)]

    @cached_property
    def kind(self) -> str:
        return usual_kind(self.cells)

    @cached_property
    def numbers(self) -> np.ndarray:
        return numbers(self.cells)

    @cached_property
    def last_digit(self) -> float:
        """What the numbers are rounded to."""
        places = (len(found[1]) for cell in self.distinct[:200] if (found := re.search(r"\.(\d+)", cell)))
        return 10.0 ** -min(max(places, default=0), 6)

    @cached_property
    def is_identifier(self) -> bool:
        """Such as 车号 or Truck No."""
        return has("identifier", self.words) and not self.across

    @property
    def is_unknown_number(self) -> bool:
        is_known = any(map(self.score, meanings(self.words))) or is_total(self.words) or self.is_identifier
        return self.kind == "number" and not is_known

    @property
    def lots_passed(self) -> int:
        return sum(bool(re.fullmatch(f"(?i){PASSED}", cell)) for cell in self.cells)

    @property
    def is_verdict(self) -> bool:
        """Each lot passed or failed as a whole."""
        are_verdicts = all(re.fullmatch(f"(?i){PASSED}|{FAILED}|{WAITING}", cell) for cell in self.distinct)
        return has("verdict", self.words) and are_verdicts and self.lots_passed > len(self.cells) / 2

    def score(self, meaning: str) -> int:
        """How well both the header and the cells fit this meaning."""
        score, holds = meanings(self.words).get(meaning, 0), cells_of(meaning)
        if not score or holds == "any":
            return score
        if holds == "name":  # a code may be a number, but a number under 设备故障 is no name
            is_code = self.kind == "number" and not is_quantity(expression("code").sub("", self.words))
            is_code = is_code and len(self.distinct) <= max(3, len(self.cells) / 3) and not self.across
            is_model = not any(cell[-1].isdigit() for cell in self.distinct)  # a press called 280T
            is_code = is_code and (is_model or has("code_header", self.words))
            return (
                score
                if self.kind in ("text", "day")
                or (is_code and (is_model or score >= (9 if meaning == "line" else SURE)))
                else 0
            )
        if holds == "date" and self.kind in ("number", "text") and has("of_a_date", self.words):
            return score * mostly(re.fullmatch(r"[45]\d{4}(\.\d+)?|1?\d\.\d\d?|[0-3]?\d号?", c) for c in self.distinct)
        if holds == "moment" and self.kind == "number":
            return score * mostly(re.fullmatch(r"[45]\d{4}\.\d+", cell) for cell in self.distinct)
        return score if self.kind in _HOLDS[holds] or (not self.kind and meaning == "delivered_date") else 0


def spread(fields: list[Field]) -> Field:
    """Columns that are each named after a thing, as one field."""
    if len(fields) == 1 and "name" in fields[0].across:
        return fields[0]
    columns = [replace(column, variable=without_unit(one.words)) for one in fields for column in one.columns]
    levels = columns[0].levels
    has_unit_row = len(levels) > 1 and is_known_unit(levels[-1].lower().strip("()（）"))
    return Field(f"{NAME}{LEVELS}*" if has_unit_row else NAME, "", tuple(columns))
