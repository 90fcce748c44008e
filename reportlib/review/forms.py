"""The panel's forms: the values that each starts with, and the edit that other values make.

A form starts from the analyst's own edit even while that is flagged, so that it can be reworded where it stands.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from functools import partial
from typing import Any

from reportlib.edits.action_ids import new_id
from reportlib.edits.files import Edit
from reportlib.edits.schema import DraftEdits
from reportlib.edits.writing import Changes
from reportlib.errors import Refusal
from reportlib.i18n import Language, catalog
from reportlib.outputs import Group
from reportlib.report import Action, Cause, Finding, Report
from reportlib.review.entries import action_change, checked, finding_key, listed

say = catalog(__file__)

Values = dict[str, Any]  # by field, as JSON holds them
NEW_FINDING, NEW_ACTION, NEW_SECTION = "added.", "actions.", "sections."
_MOST_CONCLUSIONS = 3
_SAME_CAUSE = 0.8  # words this much alike still say what the note was cited for


@dataclass(frozen=True)
class Form:
    key: str  # that of the edit which it writes
    initial: Values
    changes: Callable[[Values], Changes]
    finding: Finding | None = None
    action: Action | None = None
    about: Values = field(default_factory=dict)  # kept with what is typed, so that the form can be made again

    def with_field(self, values: Values, name: str, value: object) -> Values:
        """The values after one field has changed. Another cause does not keep the old one's notes or category."""
        after = values | {name: value}
        if name != "cause" or (is_same := self._is_same_cause(after)) == self._is_same_cause(values):
            return after
        old, category = self.initial["evidence"], self.initial["category"]
        after["evidence"] = [*(old if is_same else []), *(key for key in values["evidence"] if key not in old)]
        if values["category"] in (category, ""):
            after["category"] = category if is_same else ""
        return after

    def _is_same_cause(self, values: Values) -> bool:
        old, new = self.initial["cause"], values["cause"]
        return old in new or SequenceMatcher(None, old, new).ratio() >= _SAME_CAUSE


def forms_of(report: Report, edits: Mapping[str, Edit], action_edits: Mapping[str, Edit]) -> list[Form]:
    flagged = {flag.key: edits[flag.key] for flag in report.stale_edits if flag.key in edits}
    forms = [_draft_form(report, part, flagged.get(f"draft.{part}")) for part in DraftEdits.model_fields]
    for finding in report.findings:
        if added := edits.get(f"added.{finding.id}"):
            forms.append(_added_form(report, added, finding))
        else:
            name = finding_key(finding, edits)
            forms.append(_finding_form(finding, name, flagged.get(f"findings.{name}")))
    forms += [_added_form(report, edit, None) for edit in flagged.values() if edit.group == "added"]
    forms += [_action_form(action, action_edits.get(action.id)) for action in report.actions]
    forms += [_section_form(edit) for edit in edits.values() if edit.group == "sections"]
    return [*forms, _added_form(report, None, None), _new_action_form(report), _section_form(None)]


def _draft_form(report: Report, part: str, flagged: Edit | None) -> Form:
    def changes(values: Values) -> Changes:
        lines = [line for line in values["text"].splitlines() if line.strip()]
        if part == "conclusions" and len(lines) > _MOST_CONCLUSIONS:
            raise Refusal.of(say, "too_many_lines", most=_MOST_CONCLUSIONS)
        text = lines if part == "conclusions" else values["text"]
        return {("draft", part): checked("draft", part, text) if lines else None}

    text = flagged.plain if flagged else getattr(report.draft, part)
    return Form(f"draft.{part}", {"text": "\n".join(text) if part == "conclusions" else text}, changes)


def _cause_values(cause: Cause | None) -> Values:
    if cause is None:
        return {"cause": "", "category": "", "evidence": []}
    evidence = list(dict.fromkeys(item.record_id for item in cause.evidence))
    return {"cause": cause.text, "category": cause.category or "", "evidence": evidence}


def _finding_form(finding: Finding, name: str, flagged: Edit | None) -> Form:
    def changes(values: Values) -> Changes:
        plain: Values = {"unexplained": True}
        if values["verdict"] != "unknown":
            plain = filled({key: values[key] for key in ("cause", "category", "evidence")})
            plain["secondary"] = list(map(filled, values["secondary"]))
        if values["verdict"] == "cause":
            require(values, "cause")
        if values["verdict"] == "dismissed":
            require(values, "reason")
            is_own = finding.source == "analyst" or values["cause"] != stated["cause"]
            plain = (plain if is_own and "cause" in plain else {}) | {"dismissed": values["reason"]}
        return {("findings", name): checked("findings", name, plain)}

    stated = _cause_values(finding.causes[0] if finding.causes else None)
    initial = stated | {"secondary": [_cause_values(cause) for cause in finding.causes[1:]]}
    dismissed, withdrawn = finding.dismissed, finding.source == "analyst" and not finding.causes
    if flagged:
        own = dict(flagged.plain)
        dismissed, withdrawn = own.pop("dismissed", None), own.pop("unexplained", False)
        initial = (_cause_values(None) | {"secondary": []} if "cause" in own else initial) | own
    verdict = "dismissed" if dismissed else "unknown" if withdrawn else "cause"
    return Form(f"findings.{name}", initial | {"verdict": verdict, "reason": dismissed or ""}, changes, finding)


def _added_form(report: Report, edit: Edit | None, finding: Finding | None) -> Form:
    blank = dict.fromkeys(("what", "metric", "line", "start", "end"), "") | _cause_values(None)
    initial = blank | (edit.plain if edit else {})
    if finding:
        initial["line"] = report.anomalies_of(finding)[0].line or ""
    changes = partial(_entry_changes, "added", edit, ("what", "metric", "start"))
    return Form(edit.key if edit else NEW_FINDING, initial, changes, finding)


def _action_form(action: Action, edit: Edit | None) -> Form:
    def changes(values: Values) -> Changes:
        require(values, "what")
        return action_change(
            action,
            edit,
            {key: value or "" for key, value in values.items() if value != initial[key]} | {"done": values["done"]},
        )

    shown = action.model_dump(mode="json", include={"what", "owner", "due", "metric", "line"})
    initial: Values = {key: value or "" for key, value in shown.items()} | {"done": action.done}
    return Form(edit.key if edit else f"actions.{action.id}", initial, changes, action=action)


def _new_action_form(report: Report) -> Form:
    def changes(values: Values) -> Changes:
        key = new_id(values["what"], report.week, {action.id for action in report.actions})
        return _entry_changes("actions", None, ("what",), {"id": key} | values)

    return Form(NEW_ACTION, dict.fromkeys(("what", "owner", "due", "metric", "line"), ""), changes)


def _section_form(edit: Edit | None) -> Form:
    def changes(values: Values) -> Changes:
        return _entry_changes("sections", edit, ("title",), (edit.plain if edit else {}) | values)

    initial = {key: edit.plain.get(key, "") if edit else "" for key in ("title", "text")}
    return Form(edit.key if edit else NEW_SECTION, initial, changes)


def _entry_changes(group: Group, edit: Edit | None, required: tuple[str, ...], values: Values) -> Changes:
    require(values, *required)
    return listed(group, filled(values), edit)


def filled(values: Values) -> Values:
    return {key: value for key, value in values.items() if (value.strip() if isinstance(value, str) else value)}


def require(values: Values, *fields: str) -> None:
    def words(language: Language, name: str) -> str:
        return say(language, "required", field=say(language, f"field_{name}"))

    if empty := [name for name in fields if name not in filled(values)]:
        raise Refusal.of(words, empty[0])
