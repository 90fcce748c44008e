"""From a notebook's parameters to its run."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import Any, TypeVar

import yaml

from reportlib.analysis.steps import CompanyNotebookRun, NotebookRun
from reportlib.errors import InputError
from reportlib.i18n import catalog
from reportlib.notebook.client import injected_names, is_attended, is_left_over
from reportlib.notebook.launch import current_launch
from reportlib.outputs import COMPANY, ReportId
from reportlib.report import HandChange
from reportlib.run_options import RunOptions
from reportlib.settings import Project, open_project
from reportlib.snapshot import Snapshot
from reportlib.storage import Document, decode, parse_yaml
from reportlib.week import Week

say = catalog(__file__)

S = TypeVar("S", bound=Document)


@dataclass(frozen=True)
class _SavedSnapshot:
    """This report's part of the sources, which the launcher read once for a range of weeks."""

    path: Path
    fingerprint: str

    def snapshot(self, report_id: ReportId, now: datetime | None) -> Snapshot:
        return Snapshot.from_bytes(self.path.read_bytes())


def start(
    factory: object,
    week: object = None,
    *,
    recipients: object = None,
    targets: object = None,
    scheduled: bool = False,
    project: Path | str = ".",
) -> NotebookRun:
    """Begin a report. The result has the steps: read, measure, detect, attribute, draft and publish.

    Args:
        factory: its id, or its name in the data; or "company".
        week: an ISO week, such as "2026-W33". Default: the last finished week.
        recipients: mail addresses, to use in place of those in the factory's file.
        targets: targets by metric, to use in place of those in the factory's file.
        scheduled: whether to add a note if the week's last shift is not over yet.
        project: the project folder, or any folder inside it.

    Example:
        run = reportlib.start("factory-1", "2026-W33", targets={"first_pass_yield": 0.98})
    """
    opened = open_project(project)
    # JupyterLab saves whatever was tried in the parameters cell. A run that is given parameters must not use it.
    week, recipients, targets = (
        None if is_left_over(name, value) else value
        for name, value in {"week": week, "recipients": recipients, "targets": targets}.items()
    )
    files = {key: _as_papermill_reads(opened, key) for key in opened.scope_ids}
    injected = injected_names()
    if opened.company and files[COMPANY] and "factory" not in injected and injected >= files[COMPANY].keys():
        factory = COMPANY  # papermill was given company.yaml, which names no factory
    if factory in (None, ""):
        raise InputError(
            f"No factory is set. In the notebook's parameters cell, set `factory` to {' or '.join(opened.scope_ids)},"
            " or pass `-f parameters/<factory>.yaml` to papermill. That cell must keep its `parameters` tag."
        )
    retyped = (key for key, given in files.items() if not isinstance(factory, str) and given.get("factory") == factory)
    factory_id = next(retyped, None) or opened.scope_id(str(factory))
    # What papermill merely passed on from the file is taken from the file, where 007 is still 007.
    given = {"recipients": recipients, "targets": targets}
    if changes := {key: value for key, value in given.items() if value not in (None, files[factory_id].get(key))}:
        opened = _with_parameters(opened, factory_id, changes)
    report_id = ReportId(Week.parse(str(week)) if week else opened.site.last_finished_week(), factory_id)
    launch, saved = current_launch(), None
    if launch and launch.sources_fingerprint and launch.report == str(report_id):
        saved = _SavedSnapshot(launch.snapshot, launch.sources_fingerprint)
    options = launch.options if launch else RunOptions(formats=opened.site.formats, attended=is_attended())
    options = options.model_copy(update={"scheduled": scheduled or not week})
    tried = [HandChange(text=say(opened.site.language, f"parameter.{key}"), is_trial=True) for key in changes]
    kind = CompanyNotebookRun if opened.is_company(factory_id) else NotebookRun
    return kind(opened, report_id, options, saved, launch=launch, by_hand=tuple(tried) if is_attended() else ())


def _with_parameters(project: Project, scope_id: str, changes: Mapping[str, object]) -> Project:
    def changed(settings: S) -> S:
        text = json.dumps(settings.model_dump() | dict(changes), default=str, ensure_ascii=False)
        return parse_yaml(text, type(settings), "the notebook's parameters")

    if project.company and scope_id == COMPANY:
        return replace(project, company=changed(project.company))
    return replace(project, factories=project.factories | {scope_id: changed(project.factories[scope_id])})


def _as_papermill_reads(project: Project, factory_id: str) -> Any:
    path = project.root / "parameters" / f"{factory_id}.yaml"
    text = decode(path.read_bytes(), str(path)) if path.exists() else ""  # the company needs no file
    return json.loads(json.dumps(yaml.safe_load(text) or {}, default=str))
