"""Entries of edits.yaml, made from plain values and found from what a report shows."""

from collections.abc import Mapping
from typing import Any

from pydantic import ValidationError

from reportlib.edits.files import Edit
from reportlib.edits.schema import ActionEdit, AddedFinding, Edits, SectionEdit, Value
from reportlib.errors import InputError
from reportlib.outputs import Group
from reportlib.report import Action, Finding


def checked(group: Group, name: str, plain: Any) -> Value:
    """An edit's value, by the same rules as when it is written by hand."""
    if group == "findings":
        return _validated({group: {name: plain}}).findings[name]
    if group == "draft":
        text: str | tuple[str, ...] = getattr(_validated({group: {name: plain}}).draft, name)
        return text
    return next(iter(listed(group, plain).values()))


def listed(group: Group, plain: Any) -> dict[tuple[Group, str], AddedFinding | ActionEdit | SectionEdit]:
    """The change that puts this entry into one of the lists, under the name that its content gives it."""
    value = getattr(_validated({group: [plain]}), group)[0]
    return {(group, value.id): value}


def _validated(content: dict[str, Any]) -> Edits:
    try:
        return Edits.model_validate(content)
    except ValidationError as error:
        problem = error.errors()[0]
        field = next(part for part in reversed(problem["loc"]) if isinstance(part, str))
        raise InputError(f"{field}: {problem['msg'].removeprefix('Value error, ')}") from None


def finding_key(finding: Finding, edits: Mapping[str, Edit]) -> str:
    """The anomaly id that this finding's edit is, or should be, stored under."""
    return next((key for key in finding.anomaly_ids if f"findings.{key}" in edits), finding.id)


def action_edit(action: Action, edits: Mapping[str, Edit]) -> Edit | None:
    """This week's entry for an action. One that was carried over may have none."""
    owned = ActionEdit(what=action.what, owner=action.owner or None)
    return edits.get(f"actions.{owned.id}") or edits.get(f"actions.{action.what}")
