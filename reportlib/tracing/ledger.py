"""The ledger: a small file for each run. No two runs share a file, so any number of machines can write at once."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict

from reportlib.report import ModelUse
from reportlib.settings import Project
from reportlib.storage import Document, read_json_files, write_whole
from reportlib.week import Week


class Paid(Document):
    """Replies that came from the endpoint, as opposed to a checkpoint or a kept exchange."""

    turns: int = 0
    input_tokens: int = 0
    cached_tokens: int = 0
    output_tokens: int = 0
    priced_cost: float = 0  # US dollars, for the turns whose price is known
    unpriced_turns: int = 0

    @classmethod
    def total(cls, parts: Iterable["Paid"]) -> "Paid":
        listed = list(parts)
        return cls.model_validate({name: sum(getattr(part, name) for part in listed) for name in cls.model_fields})

    @property
    def cost(self) -> float | None:
        return None if self.unpriced_turns else self.priced_cost

    @property
    def cache_hit_ratio(self) -> float | None:
        return self.cached_tokens / self.input_tokens if self.input_tokens else None


class StepRecord(BaseModel):
    model_config = ConfigDict(defer_build=True)

    name: str
    seconds: float | None = None  # None until it ends
    reused: bool = False
    failed: bool = False
    use: ModelUse | None = None  # what the result took to make, whichever run paid for it
    paid: Paid = Paid()


class RunRecord(BaseModel):
    model_config = ConfigDict(defer_build=True)

    format_version: Literal[1] = 1
    id: str
    trace_id: str
    week: str
    factory_id: str
    host: str
    started: datetime
    ended: datetime | None = None
    outcome: Literal["unfinished", "done", "degraded", "failed"] = "unfinished"  # unfinished: running, or killed
    attended: bool = False  # in an open notebook, where a person may wait between steps, or stop
    problems: tuple[str, ...] = ()
    steps: list[StepRecord] = []

    @property
    def paid(self) -> Paid:
        return Paid.total(step.paid for step in self.steps)


class EvaluationRecord(Document):
    format_version: Literal[1] = 1
    started: datetime
    paid: Paid = Paid()


def _path(project: Project, run: RunRecord) -> Path:
    return project.store.operations.ledger(run.week) / f"{run.factory_id}.{run.id}.json"


def remove_run(project: Project, run: RunRecord) -> None:
    with suppress(OSError):
        _path(project, run).unlink()


def write_run(project: Project, run: RunRecord) -> None:
    with suppress(OSError):  # a failure to record must not stop a report
        matters = run.ended is not None or run.paid.turns > 0  # until then, it only shows that the run has begun
        write_whole(_path(project, run), run.model_dump_json(indent=1), durable=matters)


def read_runs(project: Project, week: Week) -> list[RunRecord]:
    """Every run that reported on this week, oldest first."""
    runs = read_json_files(project.store.operations.ledger(week).glob("*.json"), RunRecord)
    return sorted(runs, key=lambda run: run.started)


def write_evaluation(project: Project, name: str, evaluation: EvaluationRecord) -> None:
    with suppress(OSError):
        write_whole(project.store.operations.evaluations / f"{name}.json", evaluation.model_dump_json(indent=1))


def read_evaluations(project: Project) -> list[EvaluationRecord]:
    """Those that paid a model, oldest first."""
    evaluations = read_json_files(project.store.operations.evaluations.glob("*.json"), EvaluationRecord)
    return sorted(evaluations, key=lambda evaluation: evaluation.started)
