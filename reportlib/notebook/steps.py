"""The calls that the weekly notebook makes."""

import json
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path
from typing import Any

import yaml
from IPython.display import display

from reportlib.errors import InputError
from reportlib.notebook.launch import Launch, current_launch
from reportlib.outputs import ReportId
from reportlib.pipeline import WeeklyRun
from reportlib.publishing import publish_run, write_index
from reportlib.render import notebook_views as views
from reportlib.report import Attribution, Detection, Measurements, Report
from reportlib.review import Review
from reportlib.run_options import RunOptions
from reportlib.settings import Factory, Project, open_project
from reportlib.snapshot import Snapshot
from reportlib.storage import decode, parse_yaml, write_whole
from reportlib.week import Week


@dataclass
class NotebookRun(WeeklyRun):
    """One report's five steps, and then showing, publishing and reviewing their results. `start` makes one."""

    launch: Launch | None = field(default=None, repr=False)

    def show(self, *results: object) -> None:
        """Display a step's result.

        Args:
            results: one of `snapshot`; `measurements`; `detection, measurements`; `causes, detection, snapshot`;
                or `report`.

        Example:
            run.show(detection, measurements)
        """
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
        """Apply your saved edits, write every format, and return the report. Nothing is sent.

        Args:
            draft: the result of `draft`.
            snapshot: the result of `read`.

        Example:
            report = run.publish(draft, snapshot)
        """
        report = publish_run(self, draft, snapshot)
        if self.launch:
            write_whole(self.launch.result, report.model_dump_json())
        else:
            write_index(self.project)
        return report

    def review(self, snapshot: Snapshot | None = None) -> Review:
        """Open the published report for correction. As a cell's last line, the result shows the review panel.

        Args:
            snapshot: the result of `read`. Default: what the last run read.

        Example:
            review = run.review(snapshot)
            review.reword(focus="Check the changeover sheet first.")
        """
        return Review(self.project, self.id, snapshot)


@dataclass(frozen=True)
class _SavedSnapshot:
    """This report's part of the sources, which the launcher read once for a range of weeks."""

    path: Path
    fingerprint: str

    def snapshot(self, report_id: ReportId, now: datetime | None) -> Snapshot:
        return Snapshot.from_bytes(self.path.read_bytes())


def start(
    factory: object,
    week: str | None = None,
    *,
    recipients: object = None,
    targets: object = None,
    scheduled: bool = False,
    project: Path | str = ".",
) -> NotebookRun:
    """Begin a factory's report. The result has the steps: read, measure, detect, attribute, draft and publish.

    Args:
        factory: its id, or its name in the data.
        week: an ISO week, such as "2026-W33". Default: the last finished week.
        recipients: mail addresses, to use in place of those in the factory's file.
        targets: targets by metric, to use in place of those in the factory's file.
        scheduled: whether to add a note if the week's last shift is not over yet.
        project: the project folder, or any folder inside it.

    Example:
        run = reportlib.start("factory-1", "2026-W33", targets={"first_pass_yield": 0.98})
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
    report_id = ReportId(Week.parse(str(week)) if week else opened.site.last_finished_week(), factory_id)
    launch, saved = current_launch(), None
    if launch and launch.sources_fingerprint and launch.report == str(report_id):
        saved = _SavedSnapshot(launch.snapshot, launch.sources_fingerprint)
    options = (launch.options if launch else RunOptions()).model_copy(update={"scheduled": scheduled or not week})
    return NotebookRun(opened, report_id, options, saved, launch=launch)


def _as_papermill_reads(project: Project, factory_id: str) -> Any:
    path = project.root / "parameters" / f"{factory_id}.yaml"
    return json.loads(json.dumps(yaml.safe_load(decode(path.read_bytes(), str(path))), default=str))
