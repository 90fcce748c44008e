"""The week's figures in words."""

from reportlib.drafting.phrases import capital, figure, label, movement, paragraph, say, sentence
from reportlib.i18n import join_words
from reportlib.report import Metric, Report
from reportlib.settings.metrics import BUILT_IN_METRICS

# A sentence for each topic; its first metric is compared with last week.
_TOPICS = (
    ("produced_qty", "plan_attainment"),
    ("first_pass_yield",),
    ("unplanned_downtime_minutes", "oee"),
    ("energy_kwh", "energy_per_unit"),
    ("on_time_delivery", "order_attainment"),
)


def topic_sentences(report: Report) -> list[str]:
    own = [(key,) for key in report.metrics if key not in BUILT_IN_METRICS]
    sentences = []
    for topic in (*_TOPICS, *own):
        known = [metric for key in topic if (metric := report.metrics.get(key)) and metric.value is not None]
        if known:
            first, *rest = (_stated(metric, report) for metric in known)
            moved = say(report.language, "between_clauses").join(
                filter(None, [first, movement(known[0], report.language)])
            )
            sentences.append(
                capital(sentence([say(report.language, "between_parts").join([moved, *rest])], report.language))
            )
    return sentences


def missed_targets(report: Report) -> list[Metric]:
    return [metric for metric in report.metrics.values() if metric.on_target is False]


def targets_sentence(report: Report) -> str:
    language, missed = report.language, missed_targets(report)
    if missed:
        named = (
            say(language, "with_target", metric=label(m), value=figure(m, m.value), target=figure(m, m.target))
            for m in missed
        )
        return say(language, "targets.missed", metrics=join_words(named, language))
    return say(language, "targets.met") if any(metric.on_target for metric in report.metrics.values()) else ""


def overview(report: Report) -> str:
    language = report.language
    if not (topics := topic_sentences(report)):
        return say(language, "no_data")
    per_day = any(m.change_on_last_week and m.change_on_last_week.per_working_day for m in report.metrics.values())
    days = say(language, "working_days", count=report.working_days) if per_day else ""
    return paragraph([days, *topics, targets_sentence(report)], language)


def _stated(metric: Metric, report: Report) -> str:
    return say(report.language, "stated", metric=label(metric), value=figure(metric, metric.value))
