"""The last step of every run, and of every save."""

from collections.abc import Collection
from contextlib import suppress
from typing import TYPE_CHECKING

from reportlib.errors import InputError
from reportlib.formats import RENDERED
from reportlib.i18n import catalog
from reportlib.outputs import Revision
from reportlib.report import Report
from reportlib.settings import Project

if TYPE_CHECKING:
    from reportlib.pipeline import WeeklyRun
    from reportlib.snapshot import Snapshot

say = catalog(__file__)


def publish_run(run: "WeeklyRun", draft: Report, snapshot: "Snapshot", seen: Report | None = None) -> Report:
    """Publish a run's draft, and close the run's entry in the ledger."""
    with run.journal.step("publish"):
        report = publish(run.project, with_computed_sections(run, draft), snapshot, run.options.formats, seen)
    run.journal.finish(report)
    return report


def with_computed_sections(run: "WeeklyRun", draft: Report) -> Report:
    """The template adds its sections after publishing. Until then, the last ones stand if the figures are the same."""
    with suppress(InputError):
        if (latest := run.project.store.latest(run.id)) and latest.metrics == draft.metrics:
            return draft.model_copy(update={"sections": tuple(s for s in latest.sections if s.computed)})
    return draft


def publish(
    project: Project,
    generated: Report,
    snapshot: "Snapshot",
    formats: Collection[str] | None = None,
    seen: Report | None = None,
) -> Report:
    """Apply the analyst's edits and write report.json and the other `formats`, by default the site's.

    An approved report that has not changed is left alone and returned; otherwise the result is the next revision.
    New edits count as made against `seen`, which by default is the report that was there before.
    """
    # These need pandas, which the kernel's launcher does not load.
    from reportlib.edits.apply import apply_edits, load_edits
    from reportlib.publishing.changes import describe_changes

    store, report_id = project.store, project.store.id_of(generated)
    formats = project.site.formats if formats is None else formats
    with store.lock(report_id):
        revisions = store.revisions(report_id)
        latest = None
        with suppress(InputError):  # a damaged draft is made again
            latest = store.latest(report_id)
        stored = load_edits(store, report_id)
        edited = apply_edits(generated, stored, seen or latest or generated, snapshot, project.site)
        report = edited.report

        frozen = latest is not None and latest.status == "approved"
        number = len(revisions) + 1 if frozen or not revisions else len(revisions)
        if number > 1:
            approved = latest if latest and frozen else revisions[number - 2].read()
            changes = describe_changes(approved, report)
            if frozen and not changes:
                if edited.state.edits.keys() != stored.state.edits.keys():  # record even edits that change nothing
                    revisions[-1].write_edit_state(edited.state)
                restore_formats(revisions[-1], approved, formats)
                return approved.model_copy(update={"run": generated.run})
            changes = changes or (say(report.language, "unchanged", revision=number - 1),)
            report = report.model_copy(update={"revision": number, "changes": changes})
        store.revision(report_id, number).write(report, render_formats(report, formats), edited.state)
    return report


def restore_formats(revision: Revision, report: Report, formats: Collection[str]) -> None:
    """Render again the files that an approved folder has lost. It never gains a format that it did not have."""
    lost = [name for name in revision.written_formats() if name in formats and not revision.file(name).exists()]
    revision.add_formats(report, render_formats(report, lost))


def render_formats(report: Report, formats: Collection[str]) -> dict[str, bytes]:
    if not (wanted := [name for name in RENDERED if name in formats]):
        return {}  # without importing `render`
    from reportlib.render import render

    return render(report, wanted)
