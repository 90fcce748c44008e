"""Running the product on a card."""

import time
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from reportlib import tracing
from reportlib.evaluation import scoring
from reportlib.evaluation.cards import Card, Expected
from reportlib.evaluation.inputs import metric_versions, open_input
from reportlib.evaluation.judge import Sheet, judge_draft, sheet_for
from reportlib.outputs import ReportId
from reportlib.pipeline import WeeklyRun
from reportlib.report import Anomaly, Finding, ModelUse, ShiftNote
from reportlib.settings import Project
from reportlib.snapshot import Snapshot


@dataclass
class Trial:
    name: str
    card: Card
    outdated: list[str]
    marks: scoring.Marks = field(default_factory=scoring.Marks)
    usage: dict[str, ModelUse] = field(default_factory=dict)  # by step
    seconds: float = 0
    anomalies: tuple[Anomaly, ...] = ()
    findings: tuple[Finding, ...] = ()
    notes: dict[str, ShiftNote] = field(default_factory=dict)  # those that the card or the findings name
    sheet: Sheet | None = None
    judge_use: ModelUse | None = None
    trace: list[str] = field(default_factory=list)

    @property
    def unanswered(self) -> bool:
        """The model was asked, and not one reply came."""
        uses = self.usage.values()
        return any(use.failure for use in uses) and not any(use.turns for use in uses)


def run_trial(project: Project, name: str, card: Card) -> Trial:
    project, snapshot = open_input(project, card)
    trial = Trial(name, card, card.outdated(metric_versions(project)))
    expected = scoring.without(card.expected, trial.outdated)
    # A folder of its own, so that no trial replays another's exchanges or touches the real reports.
    with TemporaryDirectory() as scratch, tracing.capture() as spans:
        project = replace(project, outputs=Path(scratch))
        began = time.perf_counter()
        _run_steps(
            WeeklyRun(project, ReportId(snapshot.week, card.input.factory), checkpoints=False),
            snapshot,
            expected,
            trial,
        )
        trial.seconds = time.perf_counter() - began
        if trial.sheet and project.site.evaluation.judge:
            _ask_judge(project, trial.sheet, trial)
    failures = [f"{step}: {use.failure}" for step, use in trial.usage.items() if use.failure]
    if trial.usage:
        trial.marks.check("model_answered", not failures, "; ".join(failures))
    trial.trace = tracing.outline(spans)
    return trial


def _run_steps(run: WeeklyRun, snapshot: Snapshot, expected: Expected, trial: Trial) -> None:
    marks = trial.marks
    with tracing.span("detect", {}):
        detection = run.detect(snapshot)
    if trial.card.scope == "cause":
        own = [a for a in detection.anomalies if expected.behind(a)]
        detection = detection.model_copy(update={"anomalies": tuple(own)})
    with tracing.span("attribute", {}):
        attribution = run.attribute(snapshot, detection)
    trial.anomalies, trial.findings = detection.anomalies, attribution.findings
    cited = [e.record_id for finding in trial.findings for e in finding.cited]
    named = [key for event in expected.events for key in (*event.primary, *event.secondary)]
    trial.notes = snapshot.shift_notes([*named, *cited])
    if attribution.use:
        trial.usage["attribute"] = attribution.use
    # Under a new definition, a new anomaly on that metric is not a false alarm.
    judged = [anomaly for anomaly in detection.anomalies if anomaly.metric not in trial.outdated]
    scoring.mark_detection(marks, expected, judged)
    fell_back = bool(attribution.use and attribution.use.failure)
    scoring.mark_causes(marks, expected, judged, attribution.findings, fell_back=fell_back)
    scoring.mark_quotes(marks, attribution.findings, snapshot)
    if trial.card.scope == "cause":
        return

    with tracing.span("measure", {}):
        measurements = run.measure(snapshot)
    with tracing.span("draft", {}):
        report = run.draft(snapshot, measurements, detection, attribution)
    trial.usage = report.run.usage
    scoring.mark_metrics(marks, expected, report.metrics)
    scoring.mark_draft(marks, report.draft, fell_back=bool(report.wording.use and report.wording.use.failure))
    if expected.key_points and not snapshot.unavailable:  # with a source down, its customers could not be masked
        trial.sheet = sheet_for(trial.name, report.draft, expected.key_points, snapshot)


def _ask_judge(project: Project, sheet: Sheet, trial: Trial) -> None:
    verdict, trial.judge_use = judge_draft(project, sheet)
    if verdict is None:
        return
    trial.marks.add("draft_quality", verdict.rating)
    for point, covered in zip(sheet.key_points, verdict.covered, strict=True):
        trial.marks.check("key_points", covered, f"{point} ({verdict.reason})")
