"""site.yaml: where the tables come from."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from reportlib.storage import Document

SourceKind = Literal["file", "sql", "http", "frame"]

_ONLY_FOR: dict[str, SourceKind] = {
    "sheet": "file",
    "query": "sql",
    "token_env": "http",
    "headers": "http",
    "records": "http",
    "next": "http",
    "page_parameter": "http",
}
_NEEDS = {"file": "`path`", "sql": "a database `url`", "http": "an http(s) `url`"}


class Source(Document):
    """Files, a database or an API. With neither `path` nor `url`, the table is handed in as a DataFrame."""

    path: str | None = None
    sheet: str | None = None
    url: str | None = Field(None, repr=False)
    query: str | None = None
    token_env: str | None = None  # the variable that holds a bearer token
    headers: dict[str, str] = Field({}, repr=False)
    records: str | None = None  # where an answer has its rows, such as data.items
    next: str | None = None  # where an answer has the next page's address or cursor
    page_parameter: str | None = None  # the query parameter that takes a page's number, or the cursor
    timeout_seconds: Annotated[float, Field(gt=0, le=3600)] = 60  # for the whole source, retries included
    columns: dict[str, str] = {}
    constants: dict[str, str] = {}
    date_format: Annotated[str, Field(pattern="%")] | None = None
    decimal: Literal[".", ","] | None = None

    @property
    def kind(self) -> SourceKind:
        if self.url is None:
            return "frame" if self.path is None else "file"
        return "http" if self.url.lower().startswith(("http:", "https:", "${")) and not self.query else "sql"

    @property
    def is_handed_in(self) -> bool:
        return self.kind == "frame"

    @model_validator(mode="after")
    def _is_one_kind(self) -> Self:
        if self.path is not None and self.url is not None:
            raise ValueError("give `path` or `url`, not both.")
        if self.kind == "sql" and not self.query:
            raise ValueError("a database source needs `query: select …`.")
        for key, kind in _ONLY_FOR.items():
            if getattr(self, key) and kind != self.kind:
                raise ValueError(f"`{key}` goes with {_NEEDS[kind]}. Add that, or remove `{key}`.")
        if both := set(self.columns) & set(self.constants):
            raise ValueError(f"{min(both)} is under both `columns` and `constants`. Keep one.")
        return self


class Codes(Document):
    """A source's own codes, and the names that they stand for."""

    factory: dict[str, str] = {}
    line: dict[str, str] = {}
    shift: dict[str, str] = {}
    reason: dict[str, str] = {}
    planned: dict[str, str] = {}  # to yes or no
