"""outputs/index.html."""

from contextlib import suppress

from reportlib.edits.memory import latest_report
from reportlib.errors import InputError
from reportlib.publishing.folder import named_lock
from reportlib.settings import Project
from reportlib.storage import write_whole


def write_index(project: Project) -> None:
    from reportlib.render import IndexEntry, render_index

    with named_lock(project, "index"):
        entries, latest = [], []
        for factory_id in project.factories:
            weeks = project.reported_weeks(factory_id)
            for folder in (folder for week in weeks for folder in project.revisions(week, factory_id)):
                with suppress(ValueError):  # one damaged report must not hide the others
                    entries.append(IndexEntry.read(folder))
            with suppress(InputError):
                if weeks and (report := latest_report(project, weeks[-1], factory_id)):
                    latest.append(report)
        write_whole(project.outputs / "index.html", render_index(entries, latest, project.site.language))
