"""The record of one run. It is saved at its start and with each reply, so a killed run still shows what it paid."""

import os
import platform
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import UTC, datetime
from functools import partial
from uuid import uuid4

from opentelemetry.context import Context
from opentelemetry.trace import Span, format_trace_id, set_span_in_context
from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

from reportlib.errors import InputError, RunError
from reportlib.outputs import ReportId
from reportlib.report import Report
from reportlib.settings import Project
from reportlib.tracing.ledger import (
    EvaluationRecord,
    Paid,
    RunRecord,
    StepRecord,
    read_runs,
    remove_run,
    write_evaluation,
    write_run,
)
from reportlib.tracing.redaction import redact
from reportlib.tracing.retention import prune
from reportlib.tracing.spans import Scope, mark_failed, span
from reportlib.tracing.trace_files import append_span

AGENT = {"gen_ai.operation.name": "invoke_agent", "gen_ai.agent.name": "weekly_report"}

_charge: ContextVar[Callable[[Paid], None] | None] = ContextVar("charge", default=None)


def paid(*, input_tokens: int, cached_tokens: int, output_tokens: int, cost: float | None) -> None:
    """Record a new reply from the endpoint under the current step. `cost` is None if unknown."""
    if charge := _charge.get():
        tokens = {"input_tokens": input_tokens, "cached_tokens": cached_tokens, "output_tokens": output_tokens}
        charge(Paid(turns=1, priced_cost=cost or 0, unpriced_turns=int(cost is None), **tokens))


@contextmanager
def charged_to_evaluation(project: Project) -> Iterator[None]:
    """Enter each reply that is paid for inside this in the ledger, as it arrives."""
    name, started, replies = uuid4().hex[:12], datetime.now(UTC), list[Paid]()

    def charge(reply: Paid) -> None:
        replies.append(reply)
        write_evaluation(project, name, EvaluationRecord(started=started, paid=Paid.total(replies)))

    token = _charge.set(charge)
    try:
        yield
    finally:
        _charge.reset(token)


class Journal:
    """A run begins with its first step. A step after it has finished or failed, as in a notebook, begins another."""

    def __init__(self, project: Project, report_id: ReportId, attended: bool = False) -> None:
        self._begin = partial(_Run, project, report_id, attended)
        self._run: _Run | None = None

    @contextmanager
    def step(self, name: str) -> Iterator[StepRecord]:
        run = self._run = self._run or self._begin()
        try:
            with run.step(name) as step:
                yield step
        except BaseException as error:
            self._run = None
            run.fail(error)
            raise

    def finish(self, report: Report) -> None:
        run, self._run = self._run, None
        if run:
            run.finish(report.run.degraded)

    def discard(self) -> None:
        """These steps were not meant to end in a report, so they count as a run only if they cost something."""
        run, self._run = self._run, None
        if run and not run.record.paid.turns:
            run.root.end()
            remove_run(run.project, run.record)


class _Run:
    def __init__(self, project: Project, report_id: ReportId, attended: bool) -> None:
        launcher = TraceContextTextMapPropagator().extract({"traceparent": os.environ.get("TRACEPARENT", "")})
        scope = _scope_of(project, report_id, launcher)
        self.project = project
        self.root = scope.start("invoke_agent weekly_report", AGENT)
        self.scope = scope.under(self.root)
        self.record = _new_record(report_id, self.root).model_copy(update={"attended": attended})
        self.lock = threading.Lock()  # replies may arrive on several threads
        write_run(project, self.record)

    @contextmanager
    def step(self, name: str) -> Iterator[StepRecord]:
        step, began = StepRecord(name=name), time.monotonic()
        self.record.steps.append(step)
        token = _charge.set(partial(self.charge, step))
        try:
            with self.scope.entered(), span(f"step {name}") as current:
                yield step
                current.set_attribute("reportlib.reused", step.reused)
                if step.use:
                    current.set_attribute("reportlib.degraded", step.use.failure is not None)
                    current.set_attribute("reportlib.limit_hit", step.use.limit_hit or "")
        except BaseException:
            step.failed = True
            raise
        finally:
            _charge.reset(token)
            step.seconds = round(time.monotonic() - began, 3)

    def charge(self, step: StepRecord, reply: Paid) -> None:
        with self.lock:
            step.paid = Paid.total([step.paid, reply])
            write_run(self.project, self.record)

    def finish(self, degraded: tuple[str, ...]) -> None:
        self.record.outcome = "degraded" if degraded else "done"
        self.record.problems = tuple(redact(self.project, sentence) for sentence in degraded)
        self.record.ended = datetime.now(UTC)
        write_run(self.project, self.record)
        self.root.set_attribute("reportlib.degraded", bool(degraded))
        self.root.end()
        _flush()
        prune(self.project)

    def fail(self, error: BaseException) -> None:
        _write_failure(self.project, self.record, error)
        mark_failed(self.root, error)
        self.root.end()
        _flush()


@contextmanager
def kernel_span(project: Project, report_id: ReportId) -> Iterator[dict[str, str]]:
    """Goes around papermill. Add what it yields to the kernel's environment, and the run's spans join this one."""
    began = datetime.now(UTC)
    try:
        with _scope_of(project, report_id, Context()).entered(), span("notebook") as notebook:
            carrier: dict[str, str] = {}
            TraceContextTextMapPropagator().inject(carrier, set_span_in_context(notebook))
            try:
                yield {key.upper(): value for key, value in carrier.items()}
            except BaseException as error:
                # The kernel cannot record its own death, nor a failure before its first step or after its last.
                record = _new_record(report_id, notebook).model_copy(update={"started": began})
                inside = [run for run in read_runs(project, report_id.week) if run.trace_id == record.trace_id]
                own = [run for run in inside if run.factory_id == report_id.scope_id and run.started >= began]
                _write_failure(project, own[-1] if own else record, error)
                raise
    finally:
        _flush()


def _scope_of(project: Project, report_id: ReportId, parent: Context) -> Scope:
    from reportlib.tracing.provider import new_tracer

    tracer = new_tracer(partial(append_span, project, report_id.week), export=True)
    return Scope(tracer, parent, {"gen_ai.conversation.id": f"{report_id.week}/{report_id.scope_id}"})


def _flush() -> None:
    from reportlib.tracing.provider import flush

    flush()


def _new_record(report_id: ReportId, root: Span) -> RunRecord:
    return RunRecord(
        id=uuid4().hex[:12],
        trace_id=format_trace_id(root.get_span_context().trace_id),
        week=str(report_id.week),
        factory_id=report_id.scope_id,
        host=platform.node(),
        started=datetime.now(UTC),
    )


def _write_failure(project: Project, record: RunRecord, error: BaseException) -> None:
    # Only our own messages are safe to show; a library's may quote a note or a password.
    understood = isinstance(error, InputError | RunError | OSError)
    record.outcome, record.ended = "failed", datetime.now(UTC)
    record.problems = (redact(project, str(error)) if understood else type(error).__name__,)
    write_run(project, record)
