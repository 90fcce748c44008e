"""Which evaluation or calibration is due, and whether the reports are still made as they were when evaluated."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import Literal, NamedTuple

from reportlib import __version__
from reportlib.errors import InputError
from reportlib.evaluation import records
from reportlib.evaluation.records import Summary
from reportlib.operations.history import WeekSummary, latest_drafted
from reportlib.settings import Project

EVALUATE_EVERY_DAYS = 30
CALIBRATE_EVERY_DAYS = 90


class Difference(NamedTuple):
    kind: Literal["model", "prompt"]
    found: str
    known: str


def differences(week: WeekSummary, evaluated: Summary) -> list[Difference]:
    """The model behind a name changes without notice, so this uses the model names in the replies."""
    known = set(evaluated.answered_by or [evaluated.model])
    found = week.models if week.project.site.model or week.models else {"rules"}
    if unknown := found - known:
        return [Difference("model", ", ".join(sorted(unknown)), ", ".join(sorted(known)))]
    hashes = {(step, use.prompt_hash) for step, use in week.uses if use.prompt_hash and step in evaluated.prompt_hash}
    changed = sorted((step, found) for step, found in hashes if found != evaluated.prompt_hash[step])
    if not changed:
        return []
    before = dict.fromkeys(evaluated.prompt_hash[step] for step, _ in changed)
    return [Difference("prompt", ", ".join(found for _, found in changed), ", ".join(before))]


def full_evaluations(project: Project) -> list[Summary]:
    return [summary for summary in records.read_history(project) if summary.tier == "full"]


def reviews_due(project: Project, weeks: Sequence[WeekSummary], today: date) -> Iterator[str]:
    try:
        baseline = records.read_baseline(project)
        if baseline is None:
            yield "Baseline: none. After an evaluation that passes: reportlib baseline promote"
        else:
            yield f"Baseline: {baseline.model}, version {baseline.version}, of {baseline.date}"
        evaluated = [*([baseline] if baseline and baseline.tier == "full" else []), *full_evaluations(project)]
        yield _evaluation(max(reversed(evaluated), key=lambda summary: summary.date, default=None), weeks, today)
        yield _calibration(project, today)
    except InputError as error:
        yield str(error)
    if waiting := records.candidates_waiting(project):
        yield f"Candidate cards to confirm or reject: {waiting}. See: reportlib cards"


def _evaluation(last: Summary | None, weeks: Sequence[WeekSummary], today: date) -> str:
    week = latest_drafted(weeks)
    if last is None:
        reason = "none has been run"
    elif last.version != __version__:
        reason = f"the last was of version {last.version}"
    elif week and (changed := differences(week, last)):
        reason = f"the {changed[0].kind} of {week.week} is not the one last evaluated"
    elif (today - last.date).days > EVALUATE_EVERY_DAYS:
        reason = f"the last was on {last.date}"
    else:
        return f"Full evaluation: not due; the last, on {last.date}, {'passed' if last.passed else 'FAILED'} the gate"
    return f"Full evaluation: DUE, as {reason}. Run: reportlib eval --tier full"


def _calibration(project: Project, today: date) -> str:
    state, last = records.judge_state(project), records.read_calibration(project)
    if state == "not set":
        return "Judge's calibration: not needed, as no judge is set"
    if state == "calibrated" and last and (today - last.date).days <= CALIBRATE_EVERY_DAYS:
        return f"Judge's calibration: not due; the last was on {last.date}"
    reason = f"the last was on {last.date}" if state == "calibrated" and last else "this judge is uncalibrated"
    return f"Judge's calibration: DUE, as {reason}. Run: reportlib judge rate, then reportlib judge calibrate"
