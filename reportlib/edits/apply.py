"""A generated report with the analyst's edits applied."""

from collections.abc import Callable, Mapping, Sequence

from reportlib.attribution import mark_recurrence
from reportlib.drafting import write_up
from reportlib.edits.actions import with_actions
from reportlib.edits.checks import line_as_spelt
from reportlib.edits.files import Edit, read_edits
from reportlib.edits.findings import added_anomaly, added_finding, correct
from reportlib.edits.memory import Memory
from reportlib.edits.schema import AddedFinding, FindingEdit, SectionEdit
from reportlib.edits.screening import Screening
from reportlib.metrics import build_facts
from reportlib.report import AnalystSection, Report, ShiftNote
from reportlib.settings import Project
from reportlib.snapshot import Snapshot


def apply_edits(
    project: Project,
    generated: Report,
    snapshot: Snapshot,
    seen: Report,
    memory: Memory,
    earlier: Callable[[], Sequence[Report]],
) -> tuple[Report, Memory]:
    """The report, and what to remember. A new edit is taken to be made against `seen`. Nothing is written."""
    files = read_edits(project, generated.week, generated.factory_id)
    if not files and not memory.edits:
        return write_up(with_actions(project, generated, [])), memory

    screening = Screening(files, memory, generated, seen, snapshot)
    report = generated
    if changes := screening.passing("findings", "added"):
        report = report.model_copy(update={"findings": tuple(screening.findings_of(report))})
        report = _with_corrections(report, changes, screening.notes)
        report = _with_additions(report, changes, screening.notes, project, snapshot)
        report = mark_recurrence(_with_notes_tidied(report, screening.notes), earlier())
    report = write_up(with_actions(project, report, screening.passing("actions")))

    texts = screening.passing("draft", "sections", corrected=report)
    parts = {edit.name: edit.value for edit in texts if edit.group == "draft"}
    update = {
        "draft": report.draft.model_copy(update={**parts, "reworded": tuple(parts)}),
        "sections": tuple(AnalystSection(**dict(edit.value)) for edit in texts if isinstance(edit.value, SectionEdit)),
        "stale_edits": (*screening.flags, *report.stale_edits),
    }
    return report.model_copy(update=update), screening.memory()


def _with_corrections(report: Report, edits: list[Edit], notes: Mapping[str, ShiftNote]) -> Report:
    corrections = {edit.name: edit.value for edit in edits if isinstance(edit.value, FindingEdit)}
    findings = []
    for finding in report.findings:
        edit = next((corrections[key] for key in finding.anomaly_ids if key in corrections), None)
        findings.append(correct(finding, edit, report, notes) if edit else finding)
    return report.model_copy(update={"findings": tuple(findings)})


def _with_additions(
    report: Report, edits: list[Edit], notes: Mapping[str, ShiftNote], project: Project, snapshot: Snapshot
) -> Report:
    anomalies, findings = list(report.anomalies), list(report.findings)
    if additions := [edit.value for edit in edits if isinstance(edit.value, AddedFinding)]:
        facts = build_facts(snapshot, project.site)
        for addition in additions:
            anomalies.append(added_anomaly(addition, line_as_spelt(addition.line, report), facts))
            findings.append(added_finding(addition, anomalies[-1], notes))
    findings.sort(key=lambda finding: finding.dismissed is not None)
    return report.model_copy(update={"anomalies": tuple(anomalies), "findings": tuple(findings)})


def _with_notes_tidied(report: Report, cited: Mapping[str, ShiftNote]) -> Report:
    """Just the notes that the findings now cite or lead to."""
    evidence = [item for f in report.findings for cause in f.causes for item in cause.evidence]
    used = {item.record_id for item in evidence} | {lead.record_id for f in report.findings for lead in f.leads}
    return report.model_copy(update={"notes": {k: note for k, note in {**report.notes, **cited}.items() if k in used}})
