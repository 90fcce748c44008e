"""What only the company's draft says: how the factories stand, and what they have left open."""

from reportlib.drafting.overview import missed_targets, overview, topic_sentences
from reportlib.drafting.phrases import few, label, one_line, paragraph, say
from reportlib.i18n import join_words
from reportlib.report import Report


def company_overview(report: Report) -> str:
    """The totals, and then each factory's missed targets, which a total can hide."""
    totals = overview(report) if topic_sentences(report) else say(report.language, "company.no_totals")
    return paragraph([totals, *factory_targets(report)], report.language)


def factory_targets(report: Report) -> list[str]:
    language, sentences = report.language, []
    for factory in report.factories:
        if missed := missed_targets(report.of_factory(factory.name)):
            metrics = join_words(map(label, missed), language)
            sentences.append(say(language, "company.missed", factory=factory.name, metrics=metrics, count=len(missed)))
    return sentences


def company_points(report: Report) -> list[str]:
    language, points = report.language, []
    for factory in report.factories:
        if factory.status == "missing":
            points.append(say(language, "company.missing", factory=factory.name))
        if overdue := [f"“{one_line(action.what)}”" for action in factory.actions if action.overdue]:
            point = say(language, "focus.actions", count=len(overdue), actions=few(overdue, language))
            points.append(say(language, "company.said_of", factory=factory.name, text=point))
    return points
