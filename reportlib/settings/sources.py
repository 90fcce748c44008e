"""site.yaml: where the tables come from, and how each source is laid out."""

import re
from datetime import date
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, JsonValue, field_validator, model_validator

from reportlib.errors import Mistake
from reportlib.settings.values import one_or_more
from reportlib.storage import Document

SourceKind = Literal["file", "sql", "http", "frame"]
Quantity = Literal["produced_qty", "planned_qty", "good_qty", "rejected_qty", "inspected_qty"]
Sharing = Literal["line", "shift", "product", "record"]  # what the rows that repeat a quantity have in common
FILTERS = ("only", "skip", "negative", "failed", "unshipped")  # the keys that say how a row counts

_ONLY_FOR: dict[str, SourceKind] = {
    **dict.fromkeys(("sheet", "exclude", "take", "format", "encoding", "function", "lookups"), "file"),
    **dict.fromkeys(("header_row", "header_rows", "below", "until", "range", "blocks", "reshape"), "file"),
    "query": "sql",
    "engine_options": "sql",
    "token_env": "http",
    "headers": "http",
    "records": "http",
    "next": "http",
    "page_parameter": "http",
}
_NEEDS = {"file": "`path`", "sql": "a database `url`", "http": "an http(s) `url`"}

_TAKEN_FROM = ("folder", "file", "sheet", "title", "heading")
CELL = re.compile(r"([A-Z]{1,3})([1-9]\d*)")
RANGE = re.compile(r"([A-Z]{1,3})([1-9]\d*)?:([A-Z]{1,3})([1-9]\d*)?")


def _texts(given: object) -> object:
    if isinstance(given, dict):  # how YAML reads {day} with no quotes
        raise Mistake('put quotes around a pattern, as in "{day}".', '模式请加上引号，例如 "{day}"。')
    return one_or_more(given)


Texts = Annotated[tuple[str, ...], BeforeValidator(_texts)]
OneOrMore = Annotated[Texts, Field(min_length=1)]


class Lookup(Document):
    """Columns from another sheet, as Excel's VLOOKUP gets them."""

    key: str
    columns: dict[str, str]
    path: str | None = None  # the source's own file when absent
    sheet: str | None = None

    @model_validator(mode="after")
    def _has_its_key(self) -> Self:
        if self.key not in self.columns:
            raise Mistake(
                f"add the header of {self.key} to this lookup's `columns`.",
                f"请在这个 lookup 的 `columns` 下补上 {self.key} 的表头。",
            )
        return self


class Source(Document):
    """Files, a database or an API. With neither `path` nor `url`, the table is handed in as a DataFrame."""

    path: str | None = None
    sheet: Texts = ()
    exclude: Texts = ()  # names of files and sheets
    format: Literal["chat"] | None = None
    encoding: Literal["gbk", "big5", "cp1252"] | None = None  # for text files that are not Unicode
    function: str | None = None  # readers.py:stops, which is given a file's path and returns a DataFrame
    url: str | None = Field(None, repr=False)
    query: str | None = None
    engine_options: dict[str, JsonValue] = Field({}, repr=False)  # for SQLAlchemy's create_engine
    token_env: str | None = None  # the variable that holds a bearer token
    headers: dict[str, str] = Field({}, repr=False)
    records: str | None = None  # where an answer has its rows, such as data.items
    next: str | None = None  # where an answer has the next page's address or cursor
    page_parameter: str | None = None  # the query parameter that takes a page's number, or the cursor
    timeout_seconds: Annotated[float, Field(gt=0, le=3600)] = 60  # for the whole source, retries included

    # Where the table is
    reshape: Literal["calendar", "cards", "pivot", "sections"] | None = None
    range: str | None = None
    below: str | None = None
    until: str | None = None
    header_row: Annotated[int, Field(ge=1)] | None = None
    header_rows: Annotated[int, Field(ge=1, le=4)] | None = None
    blocks: bool = False

    # Where each column comes from
    columns: dict[str, OneOrMore] = {}
    measures: dict[str, OneOrMore] = {}
    constants: dict[str, str] = {}
    take: dict[str, OneOrMore] = {}
    split: dict[str, OneOrMore] = {}  # by header or column, for a cell that holds several values
    lookups: Annotated[tuple[Lookup, ...], BeforeValidator(one_or_more)] = ()
    ignore: Texts = ()
    renamed: dict[str, str] = {}  # a header in later files, and the one that it stands for

    # Which rows are data
    fill_down: Texts = ()
    fill_within: str = ""  # a header that is filled only on each document's first line
    merged: dict[str, Literal["each", "total"]] = {}  # what a quantity merged over several rows is
    only: dict[str, Texts] = {}
    skip: dict[str, Texts] = {}
    negative: dict[str, Texts] = {}  # rows that reverse a posting, and are written with no minus
    failed: dict[str, Texts] = {}  # rows that did not pass first time, whatever their last verdict
    unshipped: dict[str, Texts] = {}  # orders whose date of delivery is only a booking
    remarks: dict[str, Texts] = {}  # columns that may void a row, each with its texts that do not
    running_states: Texts = ()  # in a log of changes of state, each row of which lasts until the next
    totals: Texts = ()
    check_totals: bool = True

    # How values are written
    units: dict[str, str] = {}
    running_totals: dict[Literal[Quantity, "delivered_qty"], Literal["day", "week", "month", "year", "order"]] = {}
    running_since: date | None = None  # before it, those columns hold each day's own amount
    once_per: dict[Literal[Quantity, "rejected_units", "scheduled_minutes"], tuple[Sharing, ...]] = {}
    in_packs: tuple[Literal[Quantity, "reworked_qty", "ideal_cycle_seconds"], ...] = ()  # not for one piece
    nothing_made: Texts = ()  # more words that stand for an output of 0
    date_format: Annotated[str, Field(pattern="%")] | None = None
    week_one: Literal["iso", "january_1"] | None = None  # which week of a year a plan calls the first
    week_ending: bool = False  # a date beside weekdays is the last day of their week, and not the first
    days_late: Annotated[int, Field(ge=0, le=7)] = 0  # a row is dated so many days after the day that it is for
    decimal: Literal[".", ","] | None = None

    @property
    def kind(self) -> SourceKind:
        if self.url is None:
            return "frame" if self.path is None else "file"
        return "http" if self.url.lower().startswith(("http:", "https:", "${")) and not self.query else "sql"

    @property
    def filters(self) -> tuple[str, ...]:
        """The columns or headers that say how a row counts."""
        marks = (name for key in FILTERS for name in getattr(self, key))
        return (*marks, *filter(None, [self.fill_within]))

    @property
    def is_handed_in(self) -> bool:
        return self.kind == "frame"

    def as_handed_in(self) -> "Source":
        return Source.model_validate(self.model_dump(exclude={"path", "url", *_ONLY_FOR}))

    @field_validator("take")
    @classmethod
    def _are_places(cls, take: dict[str, tuple[str, ...]]) -> dict[str, tuple[str, ...]]:
        for place in take:
            if place not in _TAKEN_FROM and not CELL.fullmatch(place):
                raise Mistake(
                    f"{place} is not one of {', '.join(_TAKEN_FROM)}, or a cell such as B2.",
                    f"{place} 不可用。可选：{', '.join(_TAKEN_FROM)}，或 B2 这样的单元格。",
                )
        return take

    @field_validator("take", "split")
    @classmethod
    def _have_fields(cls, places: dict[str, tuple[str, ...]]) -> dict[str, tuple[str, ...]]:
        for place, patterns in places.items():
            if not all(re.search(r"\{\w+\}", pattern) for pattern in patterns):
                raise Mistake(
                    f'say what to take from {place} in braces, as in "{{factory}}*".',
                    f'请用花括号写明从 {place} 取什么，例如 "{{factory}}*"。',
                )
        return places

    @field_validator("range")
    @classmethod
    def _is_a_range(cls, cells: str | None) -> str | None:
        if cells and not RANGE.fullmatch(cells):
            raise Mistake("write a range as A5:F40, or as A:F for whole columns.", "区域请写成 A5:F40，整列写成 A:F。")
        return cells

    @field_validator("function")
    @classmethod
    def _names_a_function(cls, function: str | None) -> str | None:
        if function and not re.fullmatch(r".+\.py:\w+", function):
            raise Mistake(
                "write the file and the function's name, as in readers.py:read_stops.",
                "请写明文件和函数名，例如 readers.py:read_stops。",
            )
        return function

    @model_validator(mode="after")
    def _measures_have_their_columns(self) -> Self:
        if len({bool(self.measures), "measure" in self.columns, "value" in self.columns}) > 1:
            raise Mistake(
                "`measures` goes with two entries under `columns`: `measure` and `value`.",
                "使用 `measures` 时，`columns` 下要有 `measure` 和 `value` 两项。",
            )
        return self

    @model_validator(mode="after")
    def _packs_have_a_size(self) -> Self:
        looked_up = (name for lookup in self.lookups for name in lookup.columns)
        if self.in_packs and "pack_size" not in (*self.columns, *self.constants, *looked_up):
            raise Mistake(
                "`in_packs` needs `pack_size` under `columns`, `constants` or a lookup.",
                "使用 `in_packs` 时，`columns`、`constants` 或 lookup 下要有 `pack_size`。",
            )
        return self

    @model_validator(mode="after")
    def _is_one_kind(self) -> Self:
        if self.path is not None and self.url is not None:
            raise Mistake("give `path` or `url`, not both.", "`path` 和 `url` 只能写一个。")
        if self.kind == "sql" and not self.query:
            raise Mistake("a database source needs `query: select …`.", "数据库数据源需要 `query: select …`。")
        for key, kind in _ONLY_FOR.items():
            if getattr(self, key) and kind != self.kind:
                raise Mistake(
                    f"`{key}` goes with {_NEEDS[kind]}. Add that, or remove `{key}`.",
                    f"`{key}` 需要与 {'path' if kind == 'file' else 'url'} 一起使用。请补上，或删除 `{key}`。",
                )
        if both := set(self.columns) & set(self.constants):
            raise Mistake(
                f"{min(both)} is under both `columns` and `constants`. Keep one.",
                f"{min(both)} 同时写在 `columns` 和 `constants` 下，请只保留一处。",
            )
        return self


Sources = Annotated[tuple[Source, ...], BeforeValidator(one_or_more), Field(min_length=1)]


class Codes(Document):
    """A source's own codes, and the names that they stand for."""

    factory: dict[str, str] = {}
    line: dict[str, str] = {}
    shift: dict[str, str] = {}
    reason: dict[str, str] = {}
    planned: dict[str, str] = {}  # to yes or no
