"""Entries of edits.yaml, made from plain values and found from what a report shows."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from pydantic import ValidationError

from reportlib.edits.files import Edit
from reportlib.edits.schema import ActionEdit, Edits, Entry, Value
from reportlib.edits.writing import Changes
from reportlib.errors import Refusal
from reportlib.i18n import catalog
from reportlib.outputs import Group
from reportlib.report import Action, Finding
from reportlib.storage.mistakes import describe

say = catalog(__file__)


def checked(group: Group, name: str, plain: Any) -> Value:
    """An edit's value, by the same rules as when it is written by hand."""
    if group == "findings":
        return _validated({group: {name: plain}}).findings[name]
    if group == "draft":
        text: str | tuple[str, ...] = getattr(_validated({group: {name: plain}}).draft, name)
        return text
    return entry(group, plain)


def entry(group: Group, plain: Any) -> Entry:
    value: Entry = getattr(_validated({group: [plain]}), group)[0]
    return value


def listed(group: Group, plain: Any, replacing: Edit | None = None) -> Changes:
    """The change that puts this entry into one of the lists: in another's place, or else under its own name."""
    value = entry(group, plain)
    return {(group, replacing.name if replacing else value.name): value}


def action_change(action: Action, written: Edit | None, fields: Mapping[str, Any]) -> Changes:
    """Change these fields of an action, whichever week raised it. `written` is this week's entry for it, if any."""
    plain = dict(written.plain) if written else {}
    if written and isinstance(written.value, ActionEdit) and not written.value.id:  # it gets its id from now on
        plain |= {"what": action.what, "owner": action.owner or None}
    return listed("actions", {"id": action.id} | plain | dict(fields), written)


def _validated(content: dict[str, Any]) -> Edits:
    try:
        return Edits.model_validate(content)
    except ValidationError as error:
        problem = error.errors()[0]
        field = next(part for part in reversed(problem["loc"]) if isinstance(part, str))
        label = field  # the English names a call's parameter
        with suppress(KeyError):
            label = say("zh", f"field_{field}")
        en, zh = (describe(problem, Edits, language) for language in ("en", "zh"))
        raise Refusal(f"{field}: {en}", f"{label}：{zh}") from None


def finding_key(finding: Finding, edits: Mapping[str, Edit]) -> str:
    """The anomaly id that this finding's edit is, or should be, stored under."""
    return next((key for key in finding.anomaly_ids if f"findings.{key}" in edits), finding.id)
