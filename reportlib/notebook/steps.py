"""The calls that the weekly notebook makes."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import pandas as pd
import yaml
from IPython.display import display

from reportlib.errors import InputError
from reportlib.notebook.launch import Launch, current_launch
from reportlib.pipeline import WeeklyRun, stored_snapshot
from reportlib.publishing import publish, write_index
from reportlib.render import notebook_views as views
from reportlib.report import Attribution, Detection, Measurements, Report
from reportlib.review import Review
from reportlib.settings import Factory, Project, open_project
from reportlib.snapshot import Snapshot
from reportlib.storage import decode, parse_yaml, write_whole
from reportlib.week import Week


@dataclass
class NotebookRun(WeeklyRun):
    """The five steps, and then showing, publishing and reviewing their results."""

    launch: Launch = field(default_factory=Launch, repr=False)

    def read(self, frames: Mapping[str, pd.DataFrame] | None = None, **shared: Any) -> Snapshot:
        ready = self.launch.already_read and not frames and stored_snapshot(self.project, self.week, self.factory_id)
        return ready or super().read(frames, **shared)

    def show(self, *results: object) -> None:
        """Display a step's result. Anomalies need the measurements too, and causes the detection and the snapshot."""
        language = self.project.site.language
        match results:
            case [Snapshot() as snapshot]:
                display(*views.show_snapshot(snapshot, language))
            case [Measurements() as measurements]:
                display(*views.show_metrics(measurements, language))
            case [Detection() as detection, Measurements() as measurements]:
                display(*views.show_anomalies(detection, measurements, language))
            case [Attribution() as causes, Detection() as detection, Snapshot() as snapshot]:
                display(*views.show_findings(causes, detection, snapshot, language))
            case [Report() as report]:
                display(*views.show_draft(report))
            case _:
                raise TypeError(self.show.__doc__)

    def publish(self, draft: Report, snapshot: Snapshot) -> Report:
        """Apply the analyst's edits and write every format. Nothing is sent."""
        with self.journal.step("publish"):
            report = publish(self.project, draft, snapshot, self.launch.formats)
        self.journal.finish(report)
        if self.launch.receipt:
            write_whole(self.launch.receipt, report.model_dump_json())
        else:
            write_index(self.project)
        return report

    def review(self, snapshot: Snapshot | None = None) -> Review:
        """The review panel, which also takes plain Python calls."""
        return Review(self.project, self.week, self.factory_id, snapshot)


def start(
    factory: object,
    week: str | None = None,
    *,
    recipients: object = None,
    targets: object = None,
    scheduled: bool = False,
    project: Path | str = ".",
) -> NotebookRun:
    """Begin a factory's report, in the project that holds the working directory.

    `factory` is its id or its name. Without a week, it is the last finished one. `recipients` and `targets`
    replace those in the factory's file for this run.
    """
    opened = open_project(project)
    if factory in (None, ""):
        raise InputError(
            f"No factory is set. In the notebook's parameters cell, set `factory` to {' or '.join(opened.factories)},"
            " or pass `-f parameters/<factory>.yaml` to papermill. That cell must keep its `parameters` tag."
        )
    files = {key: _as_papermill_reads(opened, key) for key in opened.factories}
    retyped = (key for key, given in files.items() if not isinstance(factory, str) and given["factory"] == factory)
    factory_id = next(retyped, None) or opened.factory_id(str(factory))
    # What papermill merely passed on from the file is taken from the file, where 007 is still 007.
    given = {"recipients": recipients, "targets": targets}
    if changes := {key: value for key, value in given.items() if value not in (None, files[factory_id].get(key))}:
        settings = json.dumps(opened.factories[factory_id].model_dump() | changes, default=str, ensure_ascii=False)
        changed = parse_yaml(settings, Factory, "the notebook's parameters")
        opened = replace(opened, factories=opened.factories | {factory_id: changed})
    launch = current_launch()
    chosen = Week.parse(str(week)) if week else opened.site.last_finished_week()
    return NotebookRun(opened, chosen, factory_id, launch.fresh, scheduled or not week, launch=launch)


def _as_papermill_reads(project: Project, factory_id: str) -> Any:
    path = project.root / "parameters" / f"{factory_id}.yaml"
    return json.loads(json.dumps(yaml.safe_load(decode(path.read_bytes(), str(path))), default=str))
