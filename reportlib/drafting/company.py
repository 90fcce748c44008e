"""What only the company's draft says: how the factories stand, and what they have left open."""

from reportlib.drafting.changes import change_clause, real_changes
from reportlib.drafting.delivery import delivery_sentences
from reportlib.drafting.overview import overview, topic_sentences
from reportlib.drafting.phrases import at_factory, few, label, one_line, paragraph, say, sentence
from reportlib.drafting.targets import missed_for, missed_targets
from reportlib.i18n import join_words
from reportlib.report import Report


def company_overview(report: Report) -> str:
    """The totals, and then each factory's missed targets, which a total can hide."""
    totals = overview(report) if topic_sentences(report) else say(report.language, "company.no_totals")
    of_factories = paragraph(
        [*_hidden_changes(report), *delivery_sentences(report), *factory_targets(report)], report.language
    )
    return f"{totals}\n{of_factories}".strip()


def _hidden_changes(report: Report) -> list[str]:
    """The factories' real changes that the company's totals do not show."""
    language, sentences = report.language, []
    for factory in report.factories:
        changes = real_changes(report.of_factory(factory.name)) if factory.metrics else {}
        hidden = [m for key, m in changes.items() if report.metrics[key].signal != m.signal][:3]
        clauses = say(language, "between_parts").join(change_clause(metric, report) for metric in hidden)
        if text := sentence([clauses], language):
            sentences.append(at_factory(factory.name, text, language))
    return sentences


def factory_targets(report: Report) -> list[str]:
    language, sentences = report.language, []
    for factory in report.factories:
        if missed := missed_targets(report.of_factory(factory.name)):
            runs = ((label(m), missed_for(m, language)) for m in missed.values())
            metrics = join_words((name + (run and say(language, "aside", text=run)) for name, run in runs), language)
            sentences.append(say(language, "company.missed", factory=factory.name, metrics=metrics, count=len(missed)))
    return sentences


def company_points(report: Report) -> list[str]:
    language, points = report.language, []
    for factory in report.factories:
        if factory.status == "missing":
            points.append(say(language, "company.missing", factory=factory.name))
        if overdue := [f"“{one_line(action.what)}”" for action in factory.actions if action.overdue]:
            point = say(language, "focus.actions", count=len(overdue), actions=few(overdue, language))
            points.append(at_factory(factory.name, point, language))
    return points
