"""The side file beside a report that has edits: what each was made against, and the report as it was without them."""

import re
from difflib import SequenceMatcher
from pathlib import Path
from typing import Literal

from pydantic import JsonValue, ValidationError

from reportlib.edits.schema import Group
from reportlib.errors import InputError
from reportlib.report import Report
from reportlib.settings import Project
from reportlib.storage import Document
from reportlib.week import Week

MEMORY_FILE = ".edits.json"
_WORD = re.compile(r"[A-Za-z0-9]+|\S")  # each Chinese character counts as one

Basis = dict[str, str]  # the facts that an edit rests on, such as "value:oee": "81.2%"


class Remembered(Document):
    group: Group
    name: str
    value: JsonValue
    basis: Basis = {}


class Extent(Document):
    """How much the analyst changed in one report."""

    share: float = 0  # of the generated draft's text, the part that reads differently now
    findings: int = 0  # as generated
    causes_changed: int = 0
    dismissed: int = 0
    added: int = 0
    parts_reworded: int = 0
    actions: int = 0
    sections: int = 0


class Memory(Document):
    format_version: Literal[1] = 1
    edits: dict[str, Remembered] = {}  # by digest, oldest first
    removed: dict[str, Remembered] = {}  # what has left edits.yaml, so that an overwrite can be undone
    generated: Report | None = None


def read_report(folder: Path) -> Report:
    path = folder / "report.json"
    try:
        return Report.model_validate_json(path.read_bytes())
    except ValidationError:
        raise InputError(f"{path} is damaged. Restore it, or delete it and run `reportlib run` again.") from None


def latest_report(project: Project, week: Week | str, factory_id: str) -> Report | None:
    folders = project.revisions(week, factory_id)
    return read_report(folders[-1]) if folders else None


def read_memory(project: Project, week: Week | str, factory_id: str) -> Memory:
    """The newest one. It may lie a revision past the last report.json, if that file was deleted."""
    for revision in range(len(project.revisions(week, factory_id)) + 1, 0, -1):
        try:
            return Memory.model_validate_json((project.folder(week, factory_id, revision) / MEMORY_FILE).read_bytes())
        except (FileNotFoundError, ValidationError):
            continue
    return Memory()


def generated_report(project: Project, week: Week | str, factory_id: str) -> Report | None:
    """The latest published report as it was before any edit, or None if that is not known."""
    if generated := read_memory(project, week, factory_id).generated:
        return generated
    report = latest_report(project, week, factory_id)
    if report is None or report.draft.reworded or report.sections:
        return None
    if any(finding.source == "analyst" or finding.dismissed for finding in report.findings):
        return None
    unreviewed = {"status": "draft", "approval": None, "revision": 1, "changes": (), "actions": (), "stale_edits": ()}
    return report.model_copy(update=unreviewed)


def edit_extent(project: Project, week: Week | str, factory_id: str) -> Extent:
    if (report := latest_report(project, week, factory_id)) is None:
        return Extent()
    generated = read_memory(project, week, factory_id).generated or report
    added = {anomaly.id for anomaly in report.anomalies if anomaly.rule == "analyst"}
    before, after = (
        _WORD.findall(" ".join([draft.title, *draft.conclusions, draft.overview, draft.anomalies, draft.focus]))
        for draft in (generated.draft, report.draft)
    )
    return Extent(
        share=0 if before == after else 1 - SequenceMatcher(None, before, after, autojunk=False).ratio(),
        findings=len(generated.findings),
        causes_changed=sum(f.source == "analyst" and f.id not in added for f in report.standing_findings),
        dismissed=len(report.findings) - len(report.standing_findings),
        added=len(added),
        parts_reworded=len(report.draft.reworded),
        actions=sum(action.opened == report.week for action in report.actions),
        sections=len(report.sections),
    )
