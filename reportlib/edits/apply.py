"""A generated report with the analyst's edits applied."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from reportlib.attribution import mark_recurrence
from reportlib.drafting import write_up
from reportlib.edits.action_ids import identify
from reportlib.edits.actions import OpenActions, action_entries, read_open_actions, with_actions
from reportlib.edits.checks import line_as_spelt
from reportlib.edits.files import Edit, EditsFile, read_edits
from reportlib.edits.findings import added_anomaly, added_finding, correct
from reportlib.edits.schema import AddedFinding, FindingEdit, SectionEdit
from reportlib.edits.stale import StaleEditCheck
from reportlib.metrics import build_facts
from reportlib.outputs import EditState, ReportId, ReportStore
from reportlib.report import AnalystSection, Report, ShiftNote
from reportlib.settings import Site
from reportlib.snapshot import Snapshot


@dataclass(frozen=True)
class StoredEdits:
    """Everything from the store that applying a report's edits needs."""

    files: list[EditsFile]
    state: EditState
    open_actions: OpenActions
    earlier: Sequence[Report]  # to tell whether a corrected cause is a repeat
    read_at: datetime


@dataclass(frozen=True)
class EditResult:
    report: Report
    state: EditState
    confirmation_codes: Mapping[str, str]  # by key, for each stale edit that the analyst may confirm


def load_edits(store: ReportStore, report_id: ReportId) -> StoredEdits:
    files = read_edits(store, report_id)
    earlier = store.earlier(report_id) if files else []
    now = datetime.now(UTC).replace(microsecond=0)
    return StoredEdits(files, store.edit_state(report_id), read_open_actions(store, report_id), earlier, now)


def apply_edits(generated: Report, stored: StoredEdits, seen: Report, snapshot: Snapshot, site: Site) -> EditResult:
    """A pure function: it reads and writes no file. A new edit counts as made against the report `seen`."""
    if not stored.files and not stored.state.edits:
        return EditResult(write_up(with_actions(generated, stored.open_actions, {}, {})), stored.state, {})

    check = StaleEditCheck(stored.files, stored.state, generated, seen, snapshot)
    check.flag_rows()
    report = generated
    if changes := check.passing("findings", "added"):
        report = report.model_copy(update={"findings": tuple(check.findings_of(report))})
        report = _with_corrections(report, changes, check.notes)
        report = _with_additions(report, changes, check.notes, site, snapshot)
        report = mark_recurrence(_with_used_notes(report, check.notes), stored.earlier)
    actions = action_entries(check.passing("actions"))
    action_ids = identify(actions, stored.open_actions.actions, seen.actions, stored.state, report.week)
    report = write_up(with_actions(report, stored.open_actions, actions, action_ids))

    texts = check.passing("draft", "sections", corrected=report)
    parts = {edit.name: edit.value for edit in texts if edit.group == "draft"}
    written = [AnalystSection(**dict(edit.value)) for edit in texts if isinstance(edit.value, SectionEdit)]
    update = {
        "draft": report.draft.model_copy(update={**parts, "reworded": tuple(parts)}),
        "sections": tuple({section.title: section for section in (*generated.sections, *written)}.values()),
        "stale_edits": (*check.flags, *report.stale_edits),
    }
    state = check.state(stored.read_at, action_ids)
    return EditResult(report.model_copy(update=update), state, check.confirmation_codes)


def _with_corrections(report: Report, edits: list[Edit], notes: Mapping[str, ShiftNote]) -> Report:
    corrections = {edit.name: edit.value for edit in edits if isinstance(edit.value, FindingEdit)}
    findings = []
    for finding in report.findings:
        edit = next((corrections[key] for key in finding.anomaly_ids if key in corrections), None)
        findings.append(correct(finding, edit, report, notes) if edit else finding)
    return report.model_copy(update={"findings": tuple(findings)})


def _with_additions(
    report: Report, edits: list[Edit], notes: Mapping[str, ShiftNote], site: Site, snapshot: Snapshot
) -> Report:
    anomalies, findings = list(report.anomalies), list(report.findings)
    if additions := [edit.value for edit in edits if isinstance(edit.value, AddedFinding)]:
        facts = build_facts(snapshot, site)
        for addition in additions:
            anomalies.append(added_anomaly(addition, line_as_spelt(addition.line, report), facts))
            findings.append(added_finding(addition, anomalies[-1], notes))
    findings.sort(key=lambda finding: finding.dismissed is not None)
    return report.model_copy(update={"anomalies": tuple(anomalies), "findings": tuple(findings)})


def _with_used_notes(report: Report, cited: Mapping[str, ShiftNote]) -> Report:
    """Just the notes that the findings now cite or lead to."""
    used = {quote.record_id for finding in report.findings for quote in (*finding.cited, *finding.leads)}
    return report.model_copy(update={"notes": {k: note for k, note in {**report.notes, **cited}.items() if k in used}})
