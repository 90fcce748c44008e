"""The panel's forms without their widgets: the values that each starts with, and the edit that other values make."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from reportlib.edits.files import Edit
from reportlib.edits.schema import ActionEdit, DraftEdits
from reportlib.edits.writing import Changes
from reportlib.errors import InputError
from reportlib.i18n import catalog
from reportlib.outputs import Group
from reportlib.report import Action, Cause, Finding, Report
from reportlib.review.entries import action_edit, checked, finding_key, listed

say = catalog(__file__)

Values = dict[str, Any]  # by field, as JSON holds them
NEW_FINDING, NEW_ACTION, NEW_SECTION = "added.", "actions.", "sections."


@dataclass(frozen=True)
class Form:
    key: str  # that of the edit which it writes
    initial: Values
    changes: Callable[[Values], Changes]
    finding: Finding | None = None
    action: Action | None = None


def forms_of(report: Report, edits: Mapping[str, Edit]) -> dict[str, Form]:
    forms = [_draft_form(report, part) for part in DraftEdits.model_fields]
    for finding in report.findings:
        if added := edits.get(f"added.{finding.id}"):
            forms.append(_added_form(report, added, finding))
        else:
            forms.append(_finding_form(report, finding, finding_key(finding, edits)))
    forms += [_action_form(report, action, action_edit(action, edits)) for action in report.actions]
    forms += [_section_form(report, edit) for edit in edits.values() if edit.group == "sections"]
    forms += [_added_form(report, None, None), _action_form(report, None, None), _section_form(report, None)]
    return {form.key: form for form in forms}


def _draft_form(report: Report, part: str) -> Form:
    def changes(values: Values) -> Changes:
        lines = [line for line in values["text"].splitlines() if line.strip()]
        text = lines if part == "conclusions" else values["text"]
        return {("draft", part): checked("draft", part, text) if lines else None}

    text = getattr(report.draft, part)
    return Form(f"draft.{part}", {"text": "\n".join(text) if part == "conclusions" else text}, changes)


def _cause_values(cause: Cause | None) -> Values:
    if cause is None:
        return {"cause": "", "category": None, "evidence": []}
    return {"cause": cause.text, "category": cause.category, "evidence": [item.record_id for item in cause.evidence]}


def _finding_form(report: Report, finding: Finding, name: str) -> Form:
    def changes(values: Values) -> Changes:
        plain: Values = {"unexplained": True} if values["verdict"] == "unknown" else {}
        if values["verdict"] != "unknown":
            plain = _filled({field: values[field] for field in ("cause", "category", "evidence", "secondary")})
        if values["verdict"] == "cause":
            _require(report, values, "cause")
        if values["verdict"] == "dismissed":
            _require(report, values, "reason")
            is_own = finding.source == "analyst" or values["cause"] != initial["cause"]
            plain = (plain if is_own and "cause" in plain else {}) | {"dismissed": values["reason"]}
        return {("findings", name): checked("findings", name, plain)}

    withdrawn = finding.source == "analyst" and not finding.causes
    initial = _cause_values(finding.causes[0] if finding.causes else None) | {
        "verdict": "dismissed" if finding.dismissed else "unknown" if withdrawn else "cause",
        "reason": finding.dismissed or "",
        "secondary": [_cause_values(cause) for cause in finding.causes[1:]],
    }
    return Form(f"findings.{name}", initial, changes, finding=finding)


def _added_form(report: Report, edit: Edit | None, finding: Finding | None) -> Form:
    blank = {"what": "", "metric": None, "line": None, "start": None, "end": None} | _cause_values(None)
    initial = blank | (edit.plain if edit else {})
    if finding:
        initial["line"] = report.anomalies_of(finding)[0].line
    changes = partial(_replacing, report, "added", edit, ("what", "metric", "start"))
    return Form(edit.key if edit else NEW_FINDING, initial, changes, finding=finding)


def _action_form(report: Report, action: Action | None, edit: Edit | None) -> Form:
    initial: Values = {"what": "", "owner": "", "due": None, "metric": None, "line": None, "done": False}
    key = NEW_ACTION
    if action:
        initial = action.model_dump(mode="json", include=set(initial))
        key = edit.key if edit else f"actions.{ActionEdit(what=action.what, owner=action.owner or None).id}"
    return Form(key, initial, partial(_replacing, report, "actions", edit, ("what",)), action=action)


def _section_form(report: Report, edit: Edit | None) -> Form:
    def changes(values: Values) -> Changes:
        return _replacing(report, "sections", edit, ("title",), (edit.plain if edit else {}) | values)

    initial = {field: edit.plain.get(field, "") if edit else "" for field in ("title", "text")}
    return Form(edit.key if edit else NEW_SECTION, initial, changes)


def _replacing(report: Report, group: Group, edit: Edit | None, required: tuple[str, ...], values: Values) -> Changes:
    """An entry in a list is named by its words, so with new words the old entry has to go."""
    _require(report, values, *required)
    return {**({(group, edit.name): None} if edit else {}), **listed(group, _filled(values))}


def _filled(values: Values) -> Values:
    return {field: value for field, value in values.items() if (value.strip() if isinstance(value, str) else value)}


def _require(report: Report, values: Values, *fields: str) -> None:
    if empty := [field for field in fields if field not in _filled(values)]:
        raise InputError(say(report.language, "required", field=say(report.language, f"field_{empty[0]}")))
