"""Reports made beside the live ones, and how they differ from those."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from reportlib import publishing, sources
from reportlib.edits.memory import read_report
from reportlib.evaluation import scoring
from reportlib.evaluation.configuration import configured
from reportlib.evaluation.feedback import expected_of
from reportlib.pipeline import WeeklyRun
from reportlib.report import Report
from reportlib.settings import Project
from reportlib.week import Week

Progress = Callable[[Sequence[tuple[Week, str]]], Iterable[tuple[Week, str]]]

_DIFFERENCES = {
    "metrics_exact": "Figure",
    "anomaly_recall": "Anomaly missed",
    "false_alarms": "Anomaly added",
    "primary_cause": "Cause",
    "abstention": "Cause",
    "category": "Category",
    "secondary_cause": "Secondary cause",
    "merged": "Grouping",
}


def shadow_project(live: Project, config: Path | None) -> Project:
    return replace(configured(live, config), outputs=live.outputs / "_shadow" / (config.stem if config else "replay"))


def replay(project: Project, weeks: list[Week], factory_ids: list[str], progress: Progress = iter) -> list[Report]:
    names = [project.factories[factory_id].factory for factory_id in factory_ids]
    plant = cache(lambda: sources.load_plant(project, weeks[0], weeks[-1], names))
    reports = []
    for week, factory_id in progress([(week, factory_id) for week in weeks for factory_id in factory_ids]):
        run = WeeklyRun(project, week, factory_id)
        snapshot = run.read(plant=plant)
        # There is no mail, so that a shadow report cannot be sent by mistake.
        reports.append(publishing.publish(project, run.generate(snapshot), snapshot, ("json", "html")))
        run.journal.finish(reports[-1])
    publishing.write_index(project)
    return reports


def differences(live: Project, report: Report) -> tuple[str, list[str]]:
    """A verdict, and each difference from the week's approved report, or else from its draft."""
    if not (revisions := [read_report(folder) for folder in live.revisions(report.week, report.factory_id)]):
        return "there is no live report to compare with", []
    reference = max(revisions, key=lambda revision: (revision.status == "approved", revision.revision))
    expected, marks = expected_of(reference, live), scoring.Marks()
    scoring.mark_metrics(marks, expected, report.metrics)
    scoring.mark_detection(marks, expected, report.anomalies)
    scoring.mark_causes(marks, expected, report.anomalies, report.findings, fell_back=False)
    found = [f"{_DIFFERENCES[measure]}: {miss}" for measure, miss in marks.misses if measure in _DIFFERENCES]
    name = "approved report" if reference.status == "approved" else "live draft, which is not approved"
    return f"{'differs from' if found else 'agrees with'} the {name}", found
