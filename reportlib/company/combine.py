"""The factories' reports as one Report, ready to be worded."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from reportlib import __version__
from reportlib.company.factories import FactoryReport, named, said_of, say
from reportlib.company.figures import company_metrics
from reportlib.company.findings import company_findings
from reportlib.company.outlook import company_outlook
from reportlib.outputs import COMPANY, content_hash
from reportlib.report import Breakdowns, FactorySummary, Order, QualityNote, Report, RunInfo, Share
from reportlib.settings import Company, Project
from reportlib.storage import fingerprint
from reportlib.week import Week

_DETAIL: dict[str, Any] = {"trend": {}, "by_line": {}, "by_day": {}, "bridges": ()}


def combine(factories: Sequence[FactoryReport], project: Project, week: Week) -> Report:
    site, company = project.site, project.company or Company()
    language, reports = site.language, [factory.report for factory in factories if factory.report]
    metrics, notes = company_metrics(factories, company, week, language)
    summaries = tuple(map(_summary, factories))
    anomalies, findings, cited = company_findings(factories)
    return Report(
        scope="company",
        factory=project.name_of(COMPANY),
        factory_id=COMPANY,
        week=str(week),
        start=week.first_day,
        end=week.last_day,
        language=language,
        sample=site.sample,
        currency=site.rates.currency,
        recipients=company.recipients,
        working_days=days.pop() if len(days := {report.working_days for report in reports}) == 1 else 0,
        metrics=metrics,
        breakdowns=_breakdowns(reports) if len(reports) == len(factories) else Breakdowns(),
        outlook=company_outlook(factories),
        data_quality=(*notes, *_notes(reports)),
        anomalies=anomalies,
        findings=findings,
        notes=cited,
        rules={key: rule for report in reports for key, rule in report.rules.items()},
        remarks=tuple(said_of(report, remark) for report in reports for remark in report.remarks),
        factories=summaries,
        run=RunInfo(
            attribution="model" if any(report.run.attribution == "model" for report in reports) else "rules",
            method=" ".join([say(language, "method"), *dict.fromkeys(report.run.method for report in reports)]),
            versions={"reportlib": __version__},
            steps={"read": fingerprint([report.run.steps for report in reports])},
        ),
    )


def _summary(factory: FactoryReport) -> FactorySummary:
    if (report := factory.report) is None:
        return FactorySummary(id=factory.id, name=factory.name, status="missing")
    written = {
        part: "\n".join(report.draft.conclusions) if part == "conclusions" else report.draft.shown(part)
        for part in report.draft.reworded
        if part != "title"
    }
    return FactorySummary(
        id=factory.id,
        name=factory.name,
        status=report.status,
        revision=report.revision,
        content_hash=content_hash(report),
        metrics={key: metric.model_copy(update=_DETAIL) for key, metric in report.metrics.items()},
        written=written,
        actions=tuple(action for action in report.actions if not action.done),
    )


def _notes(reports: Sequence[Report]) -> Iterator[QualityNote]:
    """Whatever a factory's report says about its own figures, the company's says too."""
    for report in reports:
        for note in report.data_quality:
            update = {
                "message": said_of(report, note.message),
                "for_managers": note.for_managers and said_of(report, note.for_managers),
                "line": note.line and named(report, note.line),
            }
            yield note.model_copy(update=update)
        messages = [note.message for note in report.data_quality]
        others = [sentence for sentence in report.run.degraded if sentence not in messages]
        by_hand = [c.text for c in report.run.by_hand] + [c.text for c in report.corrections if c.recent]
        for sentence in (*others, *by_hand):
            yield QualityNote(source="company", kind="factory_notice", message=said_of(report, sentence))


def _breakdowns(reports: Sequence[Report]) -> Breakdowns:
    """A list is given only if no factory's part of it is unknown."""

    def gathered(field: str, metric: str) -> list[tuple[Report, Any]]:
        if any(r.metrics[metric].question for r in reports if metric in r.metrics):
            return []
        if any(note.kind == "unavailable" and metric in note.metrics for r in reports for note in r.data_quality):
            return []
        return [(report, entry) for report in reports for entry in getattr(report.breakdowns, field)]

    def added(field: str, metric: str) -> tuple[Share, ...]:
        return _pareto([share for _, share in gathered(field, metric)])

    def orders(field: str) -> list[Order]:
        found = gathered(field, "on_time_delivery")
        return [order.model_copy(update={"order_id": named(report, order.order_id)}) for report, order in found]

    # Defects add up only where every factory records them, and every line counts in one unit.
    outputs = [report.metrics.get("produced_qty") for report in reports]
    units = {line.unit or made.unit for made in outputs if made for line in made.by_line.values()}
    has_defects = len(units) == 1 and all(outputs) and all(report.breakdowns.defects for report in reports)
    return Breakdowns(
        downtime=added("downtime", "unplanned_downtime_minutes"),
        defects=added("defects", "first_pass_yield") if has_defects else (),
        oee_losses=added("oee_losses", "oee"),
        late_orders=tuple(sorted(orders("late_orders"), key=lambda order: -order.days_late)),
        open_orders=tuple(sorted(orders("open_orders"), key=lambda order: order.due_date)),
    )


def _pareto(shares: Sequence[Share]) -> tuple[Share, ...]:
    values, counts = dict[str, float](), Counter[str]()
    for share in shares:
        values[share.name] = values.get(share.name, 0) + share.value
        counts[share.name] += share.count or 0
    return Share.pareto(values, counts=counts if counts.total() else None)
