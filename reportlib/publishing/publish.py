"""The last step of every run, and of every save."""

from collections.abc import Collection
from contextlib import suppress
from typing import TYPE_CHECKING

from reportlib.edits.memory import MEMORY_FILE, read_memory, read_report
from reportlib.errors import InputError
from reportlib.i18n import catalog
from reportlib.publishing.changes import describe_changes
from reportlib.publishing.folder import FORMATS, report_lock, restore_formats, write_report
from reportlib.report import Report
from reportlib.settings import Project
from reportlib.storage import write_whole
from reportlib.week import Week

if TYPE_CHECKING:
    from reportlib.snapshot import Snapshot

say = catalog(__file__)


def publish(
    project: Project,
    generated: Report,
    snapshot: "Snapshot",
    formats: Collection[str] = FORMATS,
    seen: Report | None = None,
) -> Report:
    """Apply the analyst's edits and write report.json and the other `formats`.

    An approved report that still holds is left alone and returned; otherwise the result is the next revision.
    New edits count as made against `seen`, which by default is the report that was there before.
    """
    from reportlib.edits.apply import apply_edits  # needs pandas, which approval and the kernel launcher do without

    week, factory_id = Week.parse(generated.week), generated.factory_id

    def earlier() -> list[Report]:
        from reportlib.pipeline import earlier_reports

        return earlier_reports(project, week, factory_id)

    with report_lock(project, week, factory_id):
        folders = project.revisions(week, factory_id)
        latest = None
        with suppress(InputError):  # a damaged draft is simply made again
            latest = read_report(folders[-1]) if folders else None
        remembered = read_memory(project, week, factory_id)
        report, memory = apply_edits(project, generated, snapshot, seen or latest or generated, remembered, earlier)
        side_file = {MEMORY_FILE: memory.model_dump_json().encode()} if memory.edits or memory.removed else {}

        frozen = latest is not None and latest.status == "approved"
        revision = len(folders) + 1 if frozen or not folders else len(folders)
        if revision > 1:
            approved = latest if latest and frozen else read_report(folders[revision - 2])
            changes = describe_changes(approved, report)
            if frozen and not changes:
                if memory.edits.keys() != remembered.edits.keys():  # edits that change nothing are seen all the same
                    write_whole(folders[-1] / MEMORY_FILE, side_file[MEMORY_FILE])
                restore_formats(folders[-1], approved, formats)
                return approved.model_copy(update={"run": generated.run})
            changes = changes or (say(report.language, "unchanged", revision=revision - 1),)
            report = report.model_copy(update={"revision": revision, "changes": changes})
        write_report(project.folder(week, factory_id, revision), report, formats, side_file)
    return report
