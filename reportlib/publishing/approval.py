"""Freezing the draft that the analyst has read."""

from datetime import datetime

from reportlib.edits.files import has_unseen_edits
from reportlib.edits.memory import read_report
from reportlib.errors import InputError
from reportlib.publishing.folder import (
    RENDERED,
    content_hash,
    disagreeing_formats,
    report_lock,
    restore_formats,
    write_report,
)
from reportlib.publishing.index import write_index
from reportlib.report import Approval, Report
from reportlib.settings import Project
from reportlib.week import Week


def approve(project: Project, week: Week, factory_id: str, by: str) -> tuple[Report, bool]:
    """The approved report, and whether this call approved it. Nothing is sent."""
    rerun = f"Run `reportlib run --week {week} --factory {factory_id}`"
    with report_lock(project, week, factory_id):
        if not (folders := project.revisions(week, factory_id)):
            raise InputError(f"{factory_id} has no report for {week}. {rerun} first.")
        folder, report = folders[-1], read_report(folders[-1])

        def refusal(reason: str) -> InputError:
            return InputError(f"{factory_id} {week} is not approved: {reason}")

        if has_unseen_edits(project, week, factory_id):
            raise refusal(f"edits.yaml has changes that the report does not show yet. {rerun}, and read the result.")
        if report.status == "approved":
            restore_formats(folder, report, RENDERED)
            return report, False
        if report.stale_edits:
            flags = "".join(f"\n  {flag.message}" for flag in report.stale_edits)
            raise refusal(f"some edits are flagged as stale.{flags}\n{rerun} once they are settled.")
        if others := [f"report.{kind}" for kind in disagreeing_formats(folder, report)]:
            raise refusal(
                f"these files in {folder} are missing or disagree with report.json: {', '.join(others)}. "
                f"{rerun}, and read the result."
            )
        now = datetime.now(project.site.timezone).replace(microsecond=0)
        approval = Approval(by=by, at=now, content_hash=content_hash(report))
        report = report.model_copy(update={"status": "approved", "approval": approval})
        write_report(folder, report, RENDERED, {})
    write_index(project)
    return report, True
