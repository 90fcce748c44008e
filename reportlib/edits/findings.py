"""Findings as the analyst corrected, dismissed or added them."""

from collections.abc import Iterable, Mapping

from reportlib.edits.schema import AddedFinding, CauseEdit, FindingEdit
from reportlib.metrics import Facts, detail
from reportlib.report import Anomaly, Ask, Cause, Evidence, Finding, Point, Report, ShiftNote

_WEEKS_CHARTED = 4


def split_findings(findings: Iterable[Finding], edits: Mapping[str, FindingEdit]) -> list[Finding]:
    """Split a finding whose anomalies have different edits. Anomalies with no edit stay in the first part."""
    parts = []
    for finding in findings:
        first = next((edits[key] for key in finding.anomaly_ids if key in edits), None)
        groups: dict[FindingEdit | None, list[str]] = {}
        for key in finding.anomaly_ids:
            groups.setdefault(edits.get(key, first), []).append(key)
        parts += [finding.model_copy(update={"anomaly_ids": tuple(keys)}) for keys in groups.values()]
    return parts


def correct(finding: Finding, edit: FindingEdit, report: Report, notes: Mapping[str, ShiftNote]) -> Finding:
    update: dict[str, object] = {"dismissed": edit.dismissed}
    if edit.unexplained:
        ask = finding.ask or _ask(report.anomalies_of(finding)[0])
        update |= {"source": "analyst", "status": "insufficient_evidence", "causes": (), "ask": ask}
    elif edit.explains:
        causes = _causes(edit, finding, notes)
        cited = {evidence.record_id for cause in causes for evidence in cause.evidence}
        leads = tuple(lead for lead in finding.leads if lead.record_id not in cited)
        update |= {"source": "analyst", "status": "explained", "causes": causes, "leads": leads, "ask": None}
    return finding.model_copy(update=update)


def _causes(edit: FindingEdit, finding: Finding, notes: Mapping[str, ShiftNote]) -> tuple[Cause, ...]:
    """A new cause replaces the stated ones. Without one, the edit changes just what it names."""
    quoted = [*reversed(finding.leads), *finding.cited]
    quotes = {evidence.record_id: evidence for evidence in quoted}
    secondary = [_cause(other, notes, quotes).model_copy(update={"role": "secondary"}) for other in edit.secondary]
    given = _cause(edit, notes, quotes)
    if edit.cause or not finding.causes:
        return (given, *secondary)
    stated, *others = finding.causes
    update = {"category": given.category or stated.category, "evidence": given.evidence or stated.evidence}
    return (stated.model_copy(update=update), *(secondary or others))


def _cause(edit: CauseEdit, notes: Mapping[str, ShiftNote], quotes: Mapping[str, Evidence]) -> Cause:
    def quoting(key: str) -> Evidence:
        if edit.cause and edit.cause in notes[key].text:  # the analyst took the note's own sentence
            return Evidence(record_id=key, quote=edit.cause)
        return quotes.get(key) or Evidence(record_id=key, quote=notes[key].text)

    evidence = tuple(map(quoting, dict.fromkeys(edit.evidence)))
    text = edit.cause or (evidence[0].quote if evidence else "")
    return Cause(role="primary", category=edit.category, text=text, evidence=evidence)


def added_anomaly(edit: AddedFinding, line: str | None, facts: Facts) -> Anomaly:
    """Its figures come from the data, as any other anomaly's do. Nothing says what was expected, so it has no cost."""
    end = edit.end or edit.start
    anomaly = Anomaly(id=edit.name, metric=edit.metric, line=line, start=edit.start, end=end, rule="analyst")
    if edit.metric not in facts.definitions:  # the company's report has no tables
        return anomaly
    observed = detail(facts, edit.metric, edit.start, end, [], line)["value"].tolist()
    first = min(edit.start, (facts.week - (_WEEKS_CHARTED - 1)).first_day)
    daily = detail(facts, edit.metric, first, facts.week.last_day, ["date"], line)
    series = tuple(Point(day=day.date(), value=v) for day, v in zip(daily["date"], daily["value"], strict=True))
    return anomaly.model_copy(update={"observed": observed[0] if observed else None, "series": series})


def added_finding(edit: AddedFinding, anomaly: Anomaly, notes: Mapping[str, ShiftNote]) -> Finding:
    explained = bool(edit.cause or edit.evidence)
    return Finding(
        anomaly_ids=(anomaly.id,),
        status="explained" if explained else "insufficient_evidence",
        source="analyst",
        causes=(_cause(edit, notes, {}),) if explained else (),
        ask=None if explained else _ask(anomaly),
        headline=edit.what,
    )


def _ask(anomaly: Anomaly) -> Ask:
    return Ask(line=anomaly.line, shifts=anomaly.shifts, day=anomaly.start)
