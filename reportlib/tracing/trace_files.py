"""Traces on disk: a file for each, with a line when a span starts and another when it ends."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import datetime
from typing import Any, Literal

from reportlib.settings import Project
from reportlib.storage import Document, read_json_lines
from reportlib.week import Week


class SpanRecord(Document):
    format_version: Literal[1] = 1
    name: str
    trace_id: str
    span_id: str
    parent_id: str | None
    start: datetime
    end: datetime | None  # None if the process died inside it
    attributes: dict[str, Any]


def append_span(project: Project, week: Week, span: SpanRecord) -> None:
    path = project.store.operations.trace(week, span.trace_id)
    with suppress(OSError):  # a failure to record must not stop a report
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("ab") as file:
            file.write(span.model_dump_json().encode() + b"\n")


def read_trace(project: Project, week: Week | str, trace_id: str) -> list[SpanRecord]:
    """The latest state of each span, in the order in which they started. Empty once the trace has been pruned."""
    spans = read_json_lines(project.store.operations.trace(week, trace_id), SpanRecord)
    return list({span.span_id: span for span in spans}.values())


def outline(spans: Iterable[SpanRecord]) -> list[str]:
    """The spans as an indented tree, a line for each."""
    by_id = {span.span_id: span for span in spans}
    children: dict[str | None, list[SpanRecord]] = defaultdict(list)
    for span in by_id.values():
        children[span.parent_id if span.parent_id in by_id else None].append(span)

    def below(parent: str | None, indent: str) -> Iterator[str]:
        for span in children[parent]:
            yield indent + _describe(span)
            yield from below(span.span_id, indent + "  ")

    return list(below(None, ""))


_SHOWN = {
    "gen_ai.response.model": "answered by {}",
    "gen_ai.usage.input_tokens": "{} in",
    "gen_ai.usage.cache_read.input_tokens": "{} cached",
    "gen_ai.usage.output_tokens": "{} out",
    "reportlib.reused": "reused",
    "reportlib.replayed": "replayed",
    "reportlib.degraded": "degraded",
    "reportlib.limit_hit": "limit hit: {}",
    "error.type": "ERROR {}",
}


def _describe(span: SpanRecord) -> str:
    duration = f"{(span.end - span.start).total_seconds():.2f} s" if span.end else "DID NOT END"
    details = [text.format(value) for key, text in _SHOWN.items() if (value := span.attributes.get(key))]
    return f"{span.name}  ({', '.join([duration, *details])})"
