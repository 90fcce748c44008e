"""site.yaml: where the tables come from."""

from typing import Literal

from reportlib.storage import Document

TableName = Literal["production", "downtime", "energy", "orders", "defects", "shift_logs"]


class Source(Document):
    path: str | None = None
    columns: dict[str, str] = {}
    constants: dict[str, str] = {}
    date_format: str | None = None


class Codes(Document):
    """A source's own codes, and the names that they stand for."""

    factory: dict[str, str] = {}
    line: dict[str, str] = {}
    shift: dict[str, str] = {}
