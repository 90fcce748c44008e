"""Keeping the company's report in step with the factories'."""

import logging

from reportlib.company import has_changed, read_factories
from reportlib.errors import InputError
from reportlib.outputs import COMPANY, ReportId
from reportlib.publishing.index import write_index
from reportlib.publishing.publish import publish, with_computed_sections
from reportlib.settings import Project
from reportlib.week import Week


def refresh(project: Project, *weeks: Week) -> None:
    """After a report has changed: update the company's report for these weeks, where there is one, and the index."""
    for week in weeks if project.company else ():
        try:
            _follow_factories(project, ReportId(week, COMPANY))
        except (InputError, OSError) as error:  # the factory's change stands, and `approve` refuses the outdated report
            logging.getLogger("reportlib").warning("The company's report for %s was not refreshed: %s", week, error)
    write_index(project)


def _follow_factories(project: Project, report_id: ReportId) -> None:
    store = project.store
    if not store.current(report_id).exists:
        return
    with store.lock(report_id):
        revision = store.current(report_id)
        if not has_changed(revision.read(), read_factories(project, report_id.week)):
            return
        from reportlib.pipeline import run_of  # needs pandas

        run = run_of(project, report_id)
        try:
            snapshot = run.read()
            draft = with_computed_sections(run, run.generate(snapshot))
            report = publish(project, draft, snapshot, revision.written_formats())
            store.remove_outdated_notebook(report)
        finally:
            run.journal.discard()
