"""Tables and charts as data, for any renderer to draw."""

from typing import Literal

from pydantic import Field

from reportlib.storage import Document


class Column(Document):
    name: str
    unit: str = ""
    decimals: int = 0


class Table(Document):
    columns: tuple[Column, ...]
    rows: tuple[tuple[float | str | None, ...], ...]


class Series(Document):
    name: str
    values: tuple[float | None, ...]
    role: Literal["actual", "expected", "target", "low", "high", "comparison"] = "actual"


class Chart(Document):
    kind: Literal["line", "column", "bar"]
    title: str
    labels: tuple[str, ...]
    series: tuple[Series, ...]
    unit: str = ""
    decimals: int = 0
    flagged: tuple[int, ...] = ()  # positions in `labels` to highlight
    across: Literal["day", "week", "part"] = Field("part", exclude_if=lambda across: across == "part")  # the labels
