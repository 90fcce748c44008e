"""Reports made beside the live ones, and how they differ from those."""

from dataclasses import replace
from pathlib import Path

from reportlib.evaluation import scoring
from reportlib.evaluation.configuration import configured
from reportlib.evaluation.feedback import expected_of
from reportlib.outputs import ReportId
from reportlib.report import Report
from reportlib.run_options import RunOptions
from reportlib.settings import Project

OPTIONS = RunOptions(formats=("json", "html"))  # no mail, so that a shadow report cannot be sent by mistake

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
    return replace(configured(live, config), outputs=live.store.shadow_root(config.stem if config else "replay"))


def differences(live: Project, report: Report) -> tuple[str, list[str]]:
    """A verdict, and each difference from the week's approved report, or else from its draft."""
    if not (revisions := [revision.read() for revision in live.store.revisions(ReportId.of(report))]):
        return "there is no live report to compare with", []
    reference = max(revisions, key=lambda revision: (revision.status == "approved", revision.revision))
    expected, marks = expected_of(reference, live), scoring.Marks()
    scoring.mark_metrics(marks, expected, report.metrics)
    scoring.mark_detection(marks, expected, report.anomalies)
    scoring.mark_causes(marks, expected, report.anomalies, report.findings, fell_back=False)
    found = [f"{_DIFFERENCES[measure]}: {miss}" for measure, miss in marks.misses if measure in _DIFFERENCES]
    name = "approved report" if reference.status == "approved" else "live draft, which is not approved"
    return f"{'differs from' if found else 'agrees with'} the {name}", found
