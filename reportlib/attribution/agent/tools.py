"""The agent's two tools. Both only read the snapshot, which fixes the factory and the latest date."""

from dataclasses import dataclass
from datetime import date
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from reportlib import llm
from reportlib.attribution import search_notes
from reportlib.attribution.agent.context import Context
from reportlib.metrics import Facts, detail
from reportlib.snapshot import Snapshot
from reportlib.sources import line_key

PAGE = 20  # notes
_MOST_ROWS = 50


def _as_words(given: object) -> object:
    return " ".join(map(str, given)) if isinstance(given, list) else given


def _as_list(given: object) -> object:
    return given.replace(",", " ").split() if isinstance(given, str) else given


class _Query(llm.Lenient, frozen=True, extra="forbid"):
    line: str = Field("", description="One line's name. Omit for all lines.")
    start_date: date | None = Field(None, description="Default: the week's Monday. It may be in an earlier week.")
    end_date: date | None = Field(None, description="Default: the latest date that there is.")
    page: int = Field(1, ge=1)


class _NoteQuery(_Query, frozen=True):
    keywords: Annotated[str, BeforeValidator(_as_words)] = Field(
        "", max_length=200, description="Words in the notes' language, between spaces. Omit for every note."
    )


class _MetricQuery(_Query, frozen=True):
    metric: str = Field(description="A metric's key, as in the anomalies.")
    by: Annotated[list[Literal["day", "shift", "line"]], BeforeValidator(_as_list)] = Field(
        ["day", "shift"], description="Default: day and shift."
    )


@dataclass(frozen=True)
class Lookup:
    snapshot: Snapshot
    facts: Facts
    context: Context

    @property
    def tools(self) -> list[llm.Tool]:
        return [
            llm.Tool(
                "query_shift_log",
                f"Search this factory's shift notes. It gives them whole, best first, {PAGE} a page. "
                "Do not use it for figures, or to fetch notes that you already have whole.",
                _NoteQuery,
                self._shift_log,
            ),
            llm.Tool(
                "query_metric_detail",
                "A metric's values by day, shift and line, to see when or where it moved. "
                "Do not use it to find a cause: figures are not evidence.",
                _MetricQuery,
                self._metric_detail,
            ),
        ]

    def _shift_log(self, query: _NoteQuery) -> str:
        first, last = self._days(query, latest=(self.snapshot.week + 1).first_day)  # the last handover is on Monday
        keywords = self.context.masker.unmask(query.keywords)
        found = search_notes(
            self.snapshot, keywords, line=self._line(query), first=first, last=last, site=self.context.logbook.site
        )
        # The best matches, and the notes likeliest to state a cause, come first.
        matches = {note.id: 1 / (2 + place) for place, note in enumerate(found) if keywords.strip()}
        found.sort(key=lambda note: -matches.get(note.id, 0) - self.context.probabilities.get(note.id, 0))
        rows, summary = _page(query, len(found), PAGE, first, last)
        return f"{summary}\n{self.context.show(found[rows])}"

    def _metric_detail(self, query: _MetricQuery) -> str:
        if query.metric not in self.facts.definitions:
            raise llm.ToolError(f"There is no such metric. Use one of: {', '.join(self.facts.definitions)}.")
        first, last = self._days(query, latest=self.snapshot.week.last_day)
        keys = ["date" if key == "day" else key for key in dict.fromkeys(query.by)]
        table = detail(self.facts, query.metric, first, last, keys, self._line(query))
        rows, summary = _page(query, len(table), _MOST_ROWS, first, last)
        page = table.iloc[rows].astype(dict.fromkeys(keys, str)).round(4).to_dict("records")
        return f"{summary}\n{llm.json_lines(self.context.masker.mask(page))}"

    def _days(self, query: _Query, latest: date) -> tuple[date, date]:
        last = min(query.end_date or latest, latest)
        first = query.start_date or min(self.snapshot.week.first_day, last)
        if first > last:
            raise llm.ToolError(f"start_date must not be after end_date, nor after {latest}, the latest date.")
        return first, last

    def _line(self, query: _Query) -> str | None:
        if not query.line:
            return None
        tables = [table for table in self.snapshot.tables.values() if "line" in table]
        names = sorted({name for table in tables for name in table["line"].unique()} - {""})
        wanted = line_key(self.context.masker.unmask(query.line))
        if name := next((name for name in names if line_key(name) == wanted), None):
            return str(name)
        known = ", ".join(self.context.masker.mask(names[:_MOST_ROWS]))
        raise llm.ToolError(f"There is no such line. Omit line, or use one of: {known}.")


def _page(query: _Query, count: int, size: int, first: date, last: date) -> tuple[slice, str]:
    pages = max(1, -(-count // size))
    if query.page > pages:
        raise llm.ToolError(f"There is no page {query.page}. The last is {pages}.")
    more = f"There is more: ask for page {query.page + 1}, or narrow the query." if query.page < pages else "No more."
    summary = f"{count} found from {first} to {last}. Page {query.page} of {pages}. {more}"
    return slice((query.page - 1) * size, query.page * size), summary
