"""What `reportlib status` prints. It reads the recent weeks only, and needs neither pandas nor the queue."""

import shutil
from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import datetime
from statistics import fmean

from rich import box
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from reportlib.operations.alerts import current_alerts
from reportlib.operations.backlog import Backlog, backlog
from reportlib.operations.heartbeats import heartbeats
from reportlib.operations.history import WeekSummary, history
from reportlib.operations.report_status import ReportStatus
from reportlib.operations.reviews import full_evaluations, reviews_due
from reportlib.operations.signals import signals
from reportlib.operations.timetable import latest_week_past, on_run_day
from reportlib.operations.traces import headline, money, spending
from reportlib.settings import Project
from reportlib.tracing import Paid, read_evaluations

MOST_NAMED = 6
LEAST_FREE_MB = 50


def overview(project: Project, now: datetime) -> Iterator[RenderableType]:
    weeks = history(project)
    behind = backlog(project, weeks, now)
    yield from _section("Needs attention", list(_attention(project, weeks, now)) or ["Nothing."])
    yield from _section("Worker", _workers(project, now))
    yield Text("Weeks", "bold")
    yield _table(weeks) if weeks else "  No report yet. Make one with `reportlib run`.\n"
    yield from _section("Backlog", _backlog(behind))
    yield from _section("Totals", _totals(project, weeks, behind))
    yield from _section("Evaluation", reviews_due(project, weeks, now.astimezone(project.site.timezone).date()))
    yield Text("When to change the system", "bold")
    for number, signal in enumerate(signals(weeks, full_evaluations(project)), 1):
        yield Text(f"  {number}. {signal.name}: {signal.state}", "bold red" if signal.state == "raised" else "")
        yield f"     Evidence: {signal.evidence}"
        yield Text(f"     {'Try' if signal.state in ('raised', 'ask') else 'If so'}: {signal.action}", "dim")


def _section(title: str, lines: Iterator[str] | Sequence[str]) -> Iterator[RenderableType]:
    yield Text(title, "bold")
    yield "".join(f"  {line}\n" for line in lines)


def _attention(project: Project, weeks: Sequence[WeekSummary], now: datetime) -> Iterator[str]:
    alerts = current_alerts(project, now, weeks)
    yield from (alert.text("en") for alert in alerts)
    if any(alert.kind == "late" for alert in alerts):
        yield "  To make it now, or to see why it cannot be made: reportlib run"
    # A run that fails on a full disk cannot record its failure.
    if (free := shutil.disk_usage(project.root).free // 2**20) < LEAST_FREE_MB:
        yield f"The disk that holds {project.root} has {free} MB left. Free some space."
    for week in weeks[-2:]:
        for report in week.reports:
            # A run that did not end is fine if there is a complete draft: an analyst may have run only some cells.
            fine = ("done", "unfinished") if report.state == "draft" else ("done",)
            runs = [run for run in report.runs if not run.attended or run.outcome in fine]
            if runs and report.state != "approved" and (run := runs[-1]).outcome not in fine:
                yield headline(project, run)
                yield from (f"  {line}" for problem in run.problems for line in problem.splitlines())
                yield f"  See where: reportlib trace {run.id}"
                yield f"  Run again: reportlib run --week {run.week} --factory {run.factory_id}"


def _workers(project: Project, now: datetime) -> Iterator[str]:
    site = project.site
    known = heartbeats(project)
    alive = [heartbeat for heartbeat in known if heartbeat.is_alive(project, now)]
    for heartbeat in known:
        state = "running" if heartbeat in alive else "stopped" if heartbeat.stopped else "SILENT"
        log = project.store.operations.worker_log(heartbeat.worker)
        seen = heartbeat.at.astimezone(site.timezone)
        yield f"{heartbeat.worker}: {state}, last seen {seen:%Y-%m-%d %H:%M}. Log: {log}"
    if alive:
        yield from (f"Job {job}: {state}" for job, state in max(alive, key=lambda beat: beat.at).queue.items())
        week = latest_week_past(site, site.operations.start, now) + 1
        yield f"Next run: {on_run_day(site, week, site.operations.start):%A %Y-%m-%d %H:%M} ({site.timezone.key})"
    else:
        yield "None is running. Start `reportlib worker`, unless cron or Task Scheduler makes the reports."


def _table(weeks: Sequence[WeekSummary]) -> Table:
    table = Table("Week", "Reports", box=box.SIMPLE_HEAD, padding=0)
    for name in ("Runs", "Failed", "Edited", "Turns", "Cached", "Cost"):
        table.add_column(name, justify="right")
    for week in weeks:
        states = Counter(report.state for report in week.reports)
        table.add_row(
            str(week.week),
            ", ".join(f"{count} {state}" for state, count in states.items()),
            str(len(week.runs)),
            str(sum(run.outcome == "failed" for run in week.unattended_runs)),
            _percent(week.edited),
            str(week.paid.turns),
            _percent(week.paid.cache_hit_ratio),
            "unknown" if week.paid.cost is None else money(week.paid),
        )
    return table


def _percent(share: float | None) -> str:
    return "-" if share is None else f"{share:.0%}"


def _backlog(behind: Backlog) -> Iterator[str]:
    groups = {
        "No draft": behind.missing,
        "Degraded": behind.in_state("degraded"),
        "Waiting for approval": behind.in_state("draft"),
    }
    for title, reports in groups.items():
        yield f"{title}: {len(reports)}{_named(reports)}"


def _named(reports: Sequence[ReportStatus]) -> str:
    names = [str(report.id) for report in reversed(reports)]
    return f" ({', '.join(names[:MOST_NAMED])}{', ...' if names[MOST_NAMED:] else ''})" if names else ""


def _totals(project: Project, weeks: Sequence[WeekSummary], behind: Backlog) -> Iterator[str]:
    due, made = len(behind.due), len(behind.due) - len(behind.missing)
    yield (
        f"Completion rate: {made / due:.0%} ({made} of the {due} reports due since {behind.due[0].id.week}; "
        f"{behind.on_time} by the deadline)"
    )
    outcomes = Counter("in a notebook" if run.attended else run.outcome for week in weeks for run in week.runs)
    yield f"Runs: {', '.join(f'{count} {outcome}' for outcome, count in outcomes.most_common()) or 'none'}"
    if edits := [edit for week in weeks for edit in week.edits]:
        changed = sum(edit.causes_changed + edit.dismissed for edit in edits)
        yield (
            f"Edited: {fmean(edit.share for edit in edits):.0%} of the text, and {changed} of "
            f"{sum(edit.findings for edit in edits)} findings, in {len(edits)} reviewed reports"
        )
    else:
        yield "Edited: no report has been edited or approved yet"
    yield f"Model: {spending(Paid.total(week.paid for week in weeks))}"
    if evaluations := read_evaluations(project):
        paid = Paid.total(evaluation.paid for evaluation in evaluations)
        yield f"Evaluations since {evaluations[0].started:%Y-%m-%d}: {spending(paid)}"
