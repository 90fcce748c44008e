"""A project's past, written straight into its reports and ledger."""

import json
from datetime import UTC, datetime, time, timedelta
from uuid import uuid4

from reportlib import __version__
from reportlib.operations.timetable import on_run_day
from reportlib.outputs import ReportId
from reportlib.report import ModelUse, RunInfo
from reportlib.settings import Site
from reportlib.storage import write_whole
from reportlib.tracing import Paid, RunRecord, StepRecord
from reportlib.tracing.ledger import write_run

LAST = Site().last_finished_week()
NOW = datetime.now(UTC)


def made(project, week, factory_id="east", *, at=None, degraded=(), status="draft", cost=0.01, cached=600, **use):
    """One finished run and its report. Any field of ModelUse makes it a run with a model."""
    usage = {"attribute": ModelUse(**{"models": ["flash-1"], "turns": 4, "prompt_hash": "p1"} | use)} if use else {}
    info = RunInfo(degraded=degraded, usage=usage)
    heading = {"week": str(week), "factory": project.factories[factory_id].factory, "factory_id": factory_id}
    heading |= {"status": status, "run": info.model_dump(mode="json")}
    write_whole(project.store.revision(ReportId(week, factory_id)).folder / "report.json", json.dumps(heading))
    turns = usage["attribute"].turns if use else 0
    paid = Paid(
        turns=turns, input_tokens=1000, cached_tokens=cached, priced_cost=cost or 0, unpriced_turns=cost is None
    )
    at = at or on_run_day(project.site, week, time(0))
    write_run(
        project,
        RunRecord(
            id=uuid4().hex[:12],
            trace_id=uuid4().hex,
            week=str(week),
            factory_id=factory_id,
            host="plant",
            started=at,
            ended=at + timedelta(seconds=5),
            outcome="degraded" if degraded else "done",
            problems=degraded,
            steps=[StepRecord(name="attribute", paid=paid if use else Paid())],
        ),
    )


def weeks_of(project, *weeks):
    """Both factories' reports for the latest weeks, each given as the arguments of `made`."""
    for back, given in enumerate(reversed(weeks)):
        for factory_id in project.factories:
            made(project, LAST - back, factory_id, **given)


def evaluation(**fields):
    known = {"date": NOW.date().isoformat(), "version": __version__, "tier": "full", "model": "flash", "passed": True}
    known |= {"answered_by": ["flash-1"], "prompt_hash": {"attribute": "p1"}, "scores": {"primary_cause": 0.9}}
    return json.dumps(known | fields)
