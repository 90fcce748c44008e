"""Spans under whatever is running now. They carry names and counts, never a message, a note or an error's text."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, replace

from opentelemetry import trace
from opentelemetry.context import Context
from opentelemetry.trace import Span, SpanKind, StatusCode, Tracer
from opentelemetry.util.types import AttributeValue

from reportlib.tracing.trace_files import SpanRecord


@dataclass(frozen=True)
class Scope:
    """Where new spans go."""

    tracer: Tracer
    parent: Context
    common: Mapping[str, AttributeValue]

    def start(self, name: str, attributes: Mapping[str, AttributeValue | None]) -> Span:
        given = {key: value for key, value in attributes.items() if value is not None}
        kind = SpanKind.CLIENT if name.startswith("chat ") else SpanKind.INTERNAL
        return self.tracer.start_span(name, self.parent, kind, {**self.common, **given})

    def under(self, parent: Span) -> "Scope":
        return replace(self, parent=trace.set_span_in_context(parent, Context()))

    @contextmanager
    def entered(self) -> Iterator[None]:
        token = _scope.set(self)
        try:
            yield
        finally:
            _scope.reset(token)


_UNTRACED = Scope(trace.NoOpTracer(), Context(), {})
_scope = ContextVar("scope", default=_UNTRACED)


@contextmanager
def span(name: str, attributes: Mapping[str, AttributeValue | None] | None = None) -> Iterator[Span]:
    """A span under the current step; outside a run it records nothing. A new thread needs a copy of the context."""
    scope = _scope.get()
    started = scope.start(name, attributes or {})
    try:
        with scope.under(started).entered():
            yield started
    except BaseException as error:
        mark_failed(started, error)
        raise
    finally:
        started.end()


def mark_failed(failed: Span, error: BaseException) -> None:
    failed.set_status(StatusCode.ERROR)
    if "error.type" not in (getattr(failed, "attributes", None) or {}):  # the caller's own value is more exact
        failed.set_attribute("error.type", type(error).__name__)


@contextmanager
def capture() -> Iterator[list[SpanRecord]]:
    """Collect the spans of work that is not a run, such as a card, for `outline`. Nothing is written or exported."""
    from reportlib.tracing.provider import new_tracer

    spans: list[SpanRecord] = []
    with Scope(new_tracer(spans.append, export=False), Context(), {}).entered():
        yield spans
