"""Every factory's findings in one list, the costliest first."""

from collections import Counter
from collections.abc import Mapping, Sequence

from reportlib.company.factories import FactoryReport, named, said_of
from reportlib.drafting.losses import counted_money
from reportlib.report import Anomaly, Evidence, Finding, Report, ShiftNote


def company_findings(
    factories: Sequence[FactoryReport],
) -> tuple[tuple[Anomaly, ...], tuple[Finding, ...], dict[str, ShiftNote]]:
    """The anomalies, the findings and the notes that they cite. What a factory's analyst dismissed is left out."""
    reports = {factory.id: factory.report for factory in factories if factory.report}
    # Two factories may number their notes alike.
    uses = Counter(key for report in reports.values() for key in report.notes)
    found: list[tuple[Finding, list[Anomaly]]] = []
    notes: dict[str, ShiftNote] = {}
    for factory_id, report in reports.items():
        ids = {key: named(report, key) if uses[key] > 1 else key for key in report.notes}
        for key, note in report.notes.items():
            notes[ids[key]] = note.model_copy(update={"id": ids[key], "line": named(report, note.line).strip()})
        for finding in report.standing_findings:
            anomalies = [_anomaly(anomaly, report, factory_id) for anomaly in report.anomalies_of(finding)]
            found.append((_finding(finding, anomalies, report, ids), anomalies))

    # Where only some have a price, the others are weighed at the average price of a weight, as within a factory.
    money = {finding.id: sum(counted_money(anomalies).values()) for finding, anomalies in found}
    priced = [a for _, anomalies in found for a in anomalies if a.cost and a.cost.money]
    weight = sum(anomaly.weight for anomaly in priced)
    price = sum(a.cost.money or 0 for a in priced if a.cost) / weight if weight else 1
    found.sort(key=lambda pair: -(money[pair[0].id] or price * sum(anomaly.weight for anomaly in pair[1])))
    return tuple(a for _, anomalies in found for a in anomalies), tuple(finding for finding, _ in found), notes


def _anomaly(anomaly: Anomaly, report: Report, factory_id: str) -> Anomaly:
    line = anomaly.line and named(report, anomaly.line)
    return anomaly.model_copy(update={"id": f"{factory_id}:{anomaly.id}", "line": line, "factory": report.factory})


def _finding(finding: Finding, anomalies: Sequence[Anomaly], report: Report, ids: Mapping[str, str]) -> Finding:
    def cited(evidence: Sequence[Evidence]) -> tuple[Evidence, ...]:
        return tuple(e.model_copy(update={"record_id": ids.get(e.record_id, e.record_id)}) for e in evidence)

    update = {
        "anomaly_ids": tuple(anomaly.id for anomaly in anomalies),
        "headline": said_of(report, finding.headline),  # kept only where the analyst wrote it
        "causes": tuple(cause.model_copy(update={"evidence": cited(cause.evidence)}) for cause in finding.causes),
        "leads": cited(finding.leads),
    }
    return finding.model_copy(update=update)
