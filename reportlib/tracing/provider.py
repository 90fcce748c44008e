"""The OpenTelemetry SDK, set up for one run. It is never made global, so projects in one process stay apart."""

import os
import threading
from collections.abc import Callable
from datetime import UTC, datetime
from functools import cache

from opentelemetry.context import Context
from opentelemetry.sdk.resources import Resource
from opentelemetry.sdk.trace import ReadableSpan, Span, SpanProcessor, TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor
from opentelemetry.sdk.trace.sampling import ALWAYS_ON
from opentelemetry.trace import Tracer, format_span_id, format_trace_id

from reportlib import __version__
from reportlib.tracing.trace_files import SpanRecord

COLLECTOR_WAIT_SECONDS = 1
_FLUSHER = "reportlib-flush-spans"


class _Recorder(SpanProcessor):
    def __init__(self, keep: Callable[[SpanRecord], None]) -> None:
        self._keep = keep

    def on_start(self, span: Span, parent_context: Context | None = None) -> None:
        self.on_end(span)  # so that a killed run shows where it was

    def on_end(self, span: ReadableSpan) -> None:
        assert span.context and span.start_time
        self._keep(
            SpanRecord(
                name=span.name,
                trace_id=format_trace_id(span.context.trace_id),
                span_id=format_span_id(span.context.span_id),
                parent_id=format_span_id(span.parent.span_id) if span.parent else None,
                start=datetime.fromtimestamp(span.start_time / 1e9, UTC),
                end=datetime.fromtimestamp(span.end_time / 1e9, UTC) if span.end_time else None,
                attributes=dict(span.attributes or {}),
            )
        )


def new_tracer(keep: Callable[[SpanRecord], None], *, export: bool) -> Tracer:
    provider = TracerProvider(ALWAYS_ON, _resource(), shutdown_on_exit=False)
    provider.add_span_processor(_Recorder(keep))
    if export and (collector := _collector()):
        provider.add_span_processor(collector)
    return provider.get_tracer("reportlib", __version__)


def flush() -> None:
    """Wait briefly for the collector, since a kernel may be ended at once. Do not wait if it is already late."""
    collector = _collector()
    if collector and not any(thread.name == _FLUSHER for thread in threading.enumerate()):
        flusher = threading.Thread(target=collector.force_flush, name=_FLUSHER, daemon=True)
        flusher.start()
        flusher.join(COLLECTOR_WAIT_SECONDS)


@cache
def _resource() -> Resource:
    name = os.environ.get("OTEL_SERVICE_NAME") or "reportlib"
    return Resource.create({"service.name": name, "service.version": __version__})


def _collector() -> SpanProcessor | None:
    endpoint = os.environ.get("OTEL_EXPORTER_OTLP_TRACES_ENDPOINT") or os.environ.get("OTEL_EXPORTER_OTLP_ENDPOINT")
    return _exporter_to(endpoint) if endpoint and os.environ.get("OTEL_TRACES_EXPORTER") != "none" else None


@cache
def _exporter_to(endpoint: str) -> SpanProcessor:
    """One for each endpoint. The exporter reads it, with its headers and certificates, from the environment."""
    from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter

    return BatchSpanProcessor(OTLPSpanExporter())
