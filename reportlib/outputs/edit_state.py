"""The side file of a report that has edits: what each edit was made against, and the report without them."""

from datetime import datetime
from typing import Literal

from pydantic import JsonValue

from reportlib.report import Report
from reportlib.storage import Document

Group = Literal["draft", "findings", "added", "actions", "sections", "rows"]  # the top-level keys of edits.yaml
Basis = dict[str, str]  # the facts that an edit depends on, such as "value:oee": "81.2%"


class EditRecord(Document):
    group: Group
    name: str
    value: JsonValue
    basis: Basis = {}
    action_ids: tuple[str, ...] = ()  # the actions that an entry with no id was taken to mean
    written: datetime | None = None  # when it was first published
    removed: datetime | None = None


class EditState(Document):
    format_version: Literal[1] = 1
    edits: dict[str, EditRecord] = {}  # by digest, oldest first
    removed: dict[str, EditRecord] = {}  # no longer in edits.yaml; kept so that an overwrite can be undone
    generated: Report | None = None
