"""The factories' reports for a week, as they are stored now."""

from contextlib import suppress
from dataclasses import dataclass

from reportlib.errors import InputError
from reportlib.i18n import catalog
from reportlib.outputs import ReportId, ReportStore, content_hash
from reportlib.report import Measurements, Report, Totals
from reportlib.settings import Project
from reportlib.week import Week

say = catalog(__file__)


@dataclass(frozen=True)
class FactoryReport:
    id: str
    name: str
    report: Report | None  # the latest revision, with the analyst's edits; None if it is missing or damaged
    totals: Totals | None = None


def read_factories(project: Project, week: Week) -> list[FactoryReport]:
    found = []
    for key, factory in project.factories.items():
        report_id, report = ReportId(week, key), None
        with suppress(InputError):
            report = project.store.latest(report_id)
        totals = (report.totals or _measured_since(project.store, report_id)) if report else None
        found.append(FactoryReport(key, factory.factory, report, totals))
    return found


def has_changed(company: Report, factories: list[FactoryReport]) -> bool:
    """Whether a factory's report differs from the one that the company's was made from."""
    now = [(f.id, f.report.status, content_hash(f.report)) if f.report else (f.id, "missing", "") for f in factories]
    return now != [(f.id, f.status, f.content_hash) for f in company.factories]


def named(report: Report, name: str) -> str:
    """A line's name in the company's report."""
    return f"{report.factory} {name}"


def said_of(report: Report, sentence: str) -> str:
    return say(report.language, "said_of", factory=report.factory, text=sentence)


def _measured_since(store: ReportStore, report_id: ReportId) -> Totals | None:
    """A report that was approved without its sums never changes, but a later run's checkpoint has them."""
    with suppress(ValueError):
        return Measurements.model_validate_json(store.read_checkpoint(report_id, "measure") or b"").totals
    return None
