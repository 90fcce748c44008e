"""Runs and their traces, for a person to read."""

from collections.abc import Iterator

from reportlib.settings import Project
from reportlib.tracing import Paid, RunRecord, outline, read_trace


def money(paid: Paid) -> str:
    if paid.cost is None:
        return f"unknown (at least ${paid.priced_cost:.4f})" if paid.priced_cost else "unknown"
    return f"${paid.cost:.4f}"


def spending(paid: Paid) -> str:
    turns = "1 turn" if paid.turns == 1 else f"{paid.turns} turns"
    cached = "" if paid.cache_hit_ratio is None else f" ({paid.cache_hit_ratio:.0%} cached)"
    return f"{turns}, {paid.input_tokens:,} tokens in{cached}, {paid.output_tokens:,} out, cost {money(paid)}"


def headline(project: Project, run: RunRecord) -> str:
    outcome: str = run.outcome
    if run.outcome in ("unfinished", "failed") and (step := _step_reached(project, run)):
        outcome += f" in {step}"
    took = f" after {(run.ended - run.started).total_seconds():.1f} s" if run.ended else " (running, or killed)"
    began = f"{run.started.astimezone(project.site.timezone):%Y-%m-%d %H:%M:%S}"
    return f"{run.week} {run.factory_id}  run {run.id}  {began} on {run.host}: {outcome}{took}"


def _step_reached(project: Project, run: RunRecord) -> str | None:
    """A run that was killed could not record it, but its trace has a step that did not end."""
    if run.steps and run.steps[-1].failed:
        return run.steps[-1].name
    unended = [span.name for span in read_trace(project, run.week, run.trace_id) if span.end is None]
    return next((name.removeprefix("step ") for name in reversed(unended) if name.startswith("step ")), None)


def describe(project: Project, run: RunRecord) -> Iterator[str]:
    yield headline(project, run)
    yield from (f"  ! {problem}" for problem in run.problems)
    tree = outline(read_trace(project, run.week, run.trace_id))
    yield from (f"  {line}" for line in tree or ["Its trace is no longer kept."])
    yield from (f"  Paid in {step.name}: {spending(step.paid)}" for step in run.steps if step.paid.turns)
