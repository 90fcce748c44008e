"""Freezing the draft that the analyst has read."""

from datetime import datetime

from reportlib.edits.files import has_unpublished_edits
from reportlib.errors import InputError
from reportlib.formats import RENDERED
from reportlib.outputs import ReportId, content_hash
from reportlib.publishing.index import write_index
from reportlib.publishing.publish import render_formats, restore_formats
from reportlib.report import Approval, Report
from reportlib.settings import Project


def approve(project: Project, report_id: ReportId, by: str) -> tuple[Report, bool]:
    """The approved report, and whether this call approved it. Nothing is sent."""
    store, rerun = project.store, f"Run `reportlib run {report_id.arguments}`"
    store.check_owner(report_id.scope_id)
    with store.lock(report_id):
        if not (revision := store.current(report_id)).exists:
            raise InputError(f"{report_id.scope_id} has no report for {report_id.week}. {rerun} first.")
        report = revision.read()

        def refusal(reason: str) -> InputError:
            return InputError(f"{report_id.scope_id} {report_id.week} is not approved: {reason}")

        if has_unpublished_edits(store, report_id):
            raise refusal(f"edits.yaml has changes that the report does not show yet. {rerun}, and read the result.")
        if report.status == "approved":
            restore_formats(revision, report, RENDERED)
            return report, False
        if report.stale_edits:
            flags = "".join(f"\n  {flag.message}" for flag in report.stale_edits)
            raise refusal(f"some edits are flagged as stale.{flags}\n{rerun} once they are settled.")
        if others := [revision.file(name).name for name in revision.outdated_formats(report)]:
            raise refusal(
                f"these files in {revision.folder} are missing or disagree with report.json: {', '.join(others)}. "
                f"{rerun}, and read the result."
            )
        now = datetime.now(project.site.timezone).replace(microsecond=0)
        approval = Approval(by=by, at=now, content_hash=content_hash(report))
        report = report.model_copy(update={"status": "approved", "approval": approval})
        revision.write(report, render_formats(report, RENDERED))
    write_index(project)
    return report, True
