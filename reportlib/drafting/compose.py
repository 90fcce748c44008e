"""The four parts of the draft, put together from the figures and findings as they now stand."""

from reportlib.drafting.changes import changes_without_finding
from reportlib.drafting.company import company_overview, company_points
from reportlib.drafting.delivery import risk_point
from reportlib.drafting.findings import conclusion, finding_line, follow_up, word_finding
from reportlib.drafting.losses import week_loss
from reportlib.drafting.month import leading_months, month_lines, month_points, month_verdict
from reportlib.drafting.overview import overview, single_metric_details, topic_sentences
from reportlib.drafting.phrases import few, gaps, one_line, overdue_point, say
from reportlib.drafting.standing import leading_losses, standing_line, standing_points
from reportlib.drafting.targets import missed_targets, targets_sentence
from reportlib.i18n import paragraph
from reportlib.report import Draft, Finding, Report

LEADING = 3  # the findings that the report leads with


def write_up(report: Report) -> Report:
    """Word each finding and the draft. It calls no model, so that saving an edit can run it again."""
    report = report.model_copy(update={"findings": tuple(word_finding(f, _where(f, report)) for f in report.findings)})
    language, findings, wording = report.language, report.standing_findings, report.wording
    # A model's sentence is used only if the analyst has not changed the finding since.
    worded = {f.id: wording.findings[f.id] for f in findings if f.id in wording.findings and f.source != "analyst"}
    as_seen = all(f.source != "analyst" and f.dismissed is None for f in report.findings)

    lines = [worded[f.id].text if f.id in worded else finding_line(f, language) for f in findings]
    focus = [(f.id in worded and worded[f.id].focus) or follow_up(f, _where(f, report)) for f in findings[:LEADING]]
    focus += [wording.focus] if as_seen and wording.focus else []
    found = [(conclusion(f, _where(f, report)), f"finding-{n}") for n, f in enumerate(findings[:LEADING], 1)]
    found = found or [(_nothing_found(report), "")]
    conclusions, links = zip(*[pair for pair in (*found, *_headlines(report)) if pair[0]][:LEADING], strict=True)
    year, number = report.week.split("-W")
    draft = Draft(
        title=(as_seen and wording.title)
        or say(language, "title", factory=report.factory, year=year, number=int(number)),
        overview=(as_seen and wording.overview) or (company_overview(report) if report.factories else overview(report)),
        anomalies=_numbered(lines) or _nothing_found(report),
        focus=_numbered([*focus, *_routine_points(report), *company_points(report)]) or say(language, "focus.carry_on"),
        conclusions=conclusions,
        links=links,
        loss=week_loss(report),
        month="\n".join(month_lines(report)),
        standing="\n".join(standing_line(loss, report) for loss in leading_losses(report)),
    )
    return report.model_copy(update={"draft": draft})


def _where(finding: Finding, report: Report) -> Report:
    return report.of_factory(report.anomalies_of(finding)[0].factory)


def _headlines(report: Report) -> list[tuple[str, str]]:
    """Conclusions to use when there are fewer than three findings, each with its section."""
    targets, is_missed = targets_sentence(report), bool(missed_targets(report))
    months = [
        (month_verdict(m, report.language), "overview") for m in leading_months(report) if m.is_closed or m.verdict
    ]
    changes = [(text, "scorecard") for text in (*changes_without_finding(report)[:1], targets * is_missed)]
    topics = topic_sentences(report)
    figures = [*topics[:1], targets * (not is_missed), *topics[1:], *single_metric_details(report)[-1:]]
    # The figures themselves are concluded only where there is too little history to say more.
    is_judged = any(metric.signal for metric in report.metrics.values())
    return [*changes, *months, *((text, "scorecard") for text in figures[: 1 if is_judged else None])]


def _numbered(lines: list[str]) -> str:
    return "\n".join(f"{number}. {' '.join(line.split())}" for number, line in enumerate(lines, 1))


def _nothing_found(report: Report) -> str:
    if any(factory.status == "missing" for factory in report.factories):
        return say(report.language, "none_judged")
    if all(m.value is None and not m.by_line for m in report.metrics.values()) and not report.factories:
        return say(report.language, "no_data")
    if report.findings:
        return say(report.language, "all_dismissed")
    return say(report.language, "none_judged" if report.remarks or not report.rules or gaps(report) else "none_found")


def _routine_points(report: Report) -> list[str]:
    language, orders = report.language, report.breakdowns
    points = [*month_points(report), *standing_points(report)]
    names = list(dict.fromkeys(one_line(f"{o.order_id} {o.customer}") for o in orders.late_orders if o.open))
    to_ship = say(language, "focus.overdue_orders", count=len(names), orders=few(names, language)) if names else ""
    if delivery := paragraph([to_ship, risk_point(report)], language):
        points.append(delivery)
    if overdue := overdue_point(report.actions, language):
        points.append(overdue)
    if any(note.shown and note.kind != "not_over" for note in gaps(report)):
        points.append(say(language, "focus.data"))
    return points
