"""Freezing the draft that the analyst has read."""

from datetime import datetime

from reportlib.company import has_changed, read_factories
from reportlib.edits.files import has_unpublished_edits
from reportlib.edits.unsaved import Unsaved
from reportlib.errors import Refusal
from reportlib.formats import RENDERED
from reportlib.i18n import catalog
from reportlib.outputs import ReportId, content_hash
from reportlib.publishing.publish import render_formats, restore_formats
from reportlib.publishing.refresh import refresh
from reportlib.report import Approval, Report
from reportlib.settings import Project
from reportlib.week import Week

say = catalog(__file__)


def approve(project: Project, report_id: ReportId, by: str, read: Report | None = None) -> tuple[Report, bool]:
    """The approved report, and whether this call approved it. Nothing is sent.

    If the report that the approver has `read` is given, no other is approved.
    """
    store = project.store
    store.check_owner(report_id.scope_id)

    def refusal(key: str, **values: object) -> Refusal:
        reason = Refusal.of(say, f"refused.{key}", arguments=report_id.arguments, **values)
        return Refusal(f"{report_id.scope_id} {report_id.week} is not approved: {reason}", reason.words["zh"])

    with store.lock(report_id):
        if not (revision := store.current(report_id)).exists:
            raise refusal("missing")
        report = revision.read()
        if has_unpublished_edits(store, report_id):
            raise refusal("unpublished")
        if report.status == "approved":
            restore_formats(revision, report, RENDERED)
            return report, False
        if read and content_hash(read) != content_hash(report):
            raise refusal("changed")
        if report.scope == "company" and (unsettled := _unsettled_factory(project, report, report_id.week)):
            raise refusal(unsettled[0], name=unsettled[1], week=report_id.week)
        if typed := Unsaved(store, report_id).forms:
            raise refusal("unsaved", count=len(typed))
        if any(change.is_trial for change in report.run.by_hand):
            raise refusal("trial")
        if report.stale_edits:
            raise refusal("stale", flags="".join(f"\n  {flag.message}" for flag in report.stale_edits))
        if others := [revision.file(name).name for name in revision.outdated_formats(report)]:
            raise refusal("outdated", folder=revision.folder, files=", ".join(others))
        now = datetime.now(project.site.timezone).replace(microsecond=0)
        approval = Approval(by=by, at=now, content_hash=content_hash(report))
        report = report.model_copy(update={"status": "approved", "approval": approval})
        revision.write(report, render_formats(report, [*project.site.formats, *revision.written_formats()]))
    refresh(project, report_id.week)
    return report, True


def _unsettled_factory(project: Project, company: Report, week: Week) -> tuple[str, str] | None:
    """Why the company's report may not be what the factories' analysts mean: a refusal's key, and the factory."""
    factories = read_factories(project, week)
    for factory in factories:
        if factory.report and has_unpublished_edits(project.store, ReportId(week, factory.id)):
            return "factory_edits", factory.name
        if factory.report and any(change.is_trial for change in factory.report.run.by_hand):
            return "factory_trial", factory.name
    return ("factories_changed", "") if has_changed(company, factories) else None
