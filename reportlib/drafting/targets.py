"""The targets that were missed, and for how long."""

from reportlib.drafting.phrases import few, figure, gaps, label, say
from reportlib.i18n import Language, join_words
from reportlib.report import Metric, Report


def missed_targets(report: Report) -> dict[str, Metric]:
    """The longest missed first."""
    missed = [item for item in report.metrics.items() if item[1].on_target is False]
    return dict(sorted(missed, key=lambda item: -item[1].missed.weeks if item[1].missed else 0))


def missed_for(metric: Metric, language: Language, *, is_total: bool = False) -> str:
    """Such as 已连续5周, from the second week on. The company's totals go back less far than a factory's figures."""
    if metric.missed is None or metric.missed.weeks < 2:
        return ""
    open_ended = "missed_for.totalled" if is_total else "missed_for.at_least"
    return say(language, open_ended if metric.missed.at_least else "missed_for", count=metric.missed.weeks)


def targets_sentence(report: Report) -> str:
    language = report.language
    if missed := missed_targets(report).values():
        named = (
            say(
                language,
                "with_target",
                metric=label(m),
                value=figure(m, m.value),
                target=figure(m, m.target),
                run=(run := missed_for(m, language, is_total=bool(report.factories)))
                and say(language, "between_clauses") + run,
            )
            for m in missed
        )
        return say(language, "targets.missed", metrics=join_words(named, language), count=len(missed))
    met = [metric.on_target for metric in report.metrics.values() if metric.target is not None]
    lines = [
        name for metric in report.metrics.values() for name, line in metric.by_line.items() if line.on_target is False
    ]
    if lines and not report.factories:
        return say(language, "targets.met_overall" if any(met) else "targets.lines", lines=few(lines, language))
    if not any(met):
        return ""
    if report.factories:
        return say(language, "targets.met_by_company")
    return say(language, "targets.met" if all(met) and not gaps(report) else "targets.met_so_far")
