"""The week's figures in words."""

from reportlib.definitions import metric_spec, topics
from reportlib.drafting.changes import change_sentences, other_changes, real_changes, routine_sentence
from reportlib.drafting.delivery import delivery_sentences
from reportlib.drafting.phrases import figure, label, movement, say, sentence, stated
from reportlib.drafting.targets import targets_sentence
from reportlib.i18n import PERCENT, Language, capital, format_days, format_figure, join_words, paragraph
from reportlib.report import Metric, Report


def topic_sentences(report: Report) -> list[str]:
    """A sentence for each topic. Its first metric with a value is compared with last week."""
    sentences = []
    for topic in topics(report.metrics).values():
        known = [metric for key in topic if (metric := report.metrics.get(key)) and metric.value is not None]
        if each_unit := _by_unit(topic[0], report):
            sentences.append(each_unit)
        if known:
            first, *rest = (stated(metric, report.language) for metric in known)
            moved = say(report.language, "between_clauses").join(
                filter(None, [first, movement(known[0], report.language)])
            )
            sentences.append(
                capital(sentence([say(report.language, "between_parts").join([moved, *rest])], report.language))
            )
    if not sentences and (defects := report.breakdowns.defects):  # a site with no table but this one
        count, share = format_figure(sum(part.value for part in defects)), format_figure(defects[0].share, PERCENT)
        sentences.append(say(report.language, "defects", count=count, name=defects[0].name, share=share))
    return sentences


def overview(report: Report) -> str:
    """What really changed, and why. With too little history to tell, it gives the main figures."""
    language = report.language
    withheld = [label(metric) for metric in report.metrics.values() if metric.question]
    is_judged = any(metric.signal for metric in report.metrics.values())
    delivery = delivery_sentences(report)
    if is_judged:
        changed = real_changes(report)
        energy = [key for key in changed if metric_spec(key).carrier]
        others = change_sentences(report, [key for key in changed if key not in energy])
        sentences = [_output(report), *others, *delivery, *change_sentences(report, energy)]
        sentences += [other_changes(report), routine_sentence(report)]
    else:
        sentences = [*topic_sentences(report), *delivery]
    sentences += [say(language, "withheld", metrics=join_words(withheld, language))] if withheld else []
    if not sentences:
        return say(language, "no_data")
    per_day = any(m.change_on_last_week and m.change_on_last_week.per_working_day for m in report.metrics.values())
    days = say(language, "working_days") if per_day and report.working_days else ""
    not_over = [note.shown for note in report.data_quality if note.kind == "not_over"]
    return paragraph([*not_over, days, *sentences, *single_metric_details(report), targets_sentence(report)], language)


def _output(report: Report) -> str:
    """The first topic's figures, which a reader wants whether or not they moved."""
    language, changed = report.language, real_changes(report)
    for topic in topics(report.metrics).values():
        if each_unit := _by_unit(topic[0], report):
            return each_unit
        if known := {key: m for key in topic if (m := report.metrics.get(key)) and m.value is not None}:
            unchanged = (metric for key, metric in known.items() if changed.keys().isdisjoint({key, topic[0]}))
            return capital(sentence([say(language, "and").join(stated(m, language) for m in unchanged)], language))
    return ""


def single_metric_details(report: Report) -> list[str]:
    """For a site with only one metric: its past average, and its highest and lowest days."""
    known = [metric for metric in report.metrics.values() if metric.value is not None]
    if len(known) != 1:
        return []
    return list(filter(None, [_average(known[0], report.language), _extremes(known[0], report.language)]))


def _average(metric: Metric, language: Language) -> str:
    weeks = sum(value is not None for value in metric.trend.values()) - 1
    if metric.average is None or weeks < 2:
        return ""
    return say(language, "average", count=weeks, value=figure(metric, metric.average))


def _extremes(metric: Metric, language: Language) -> str:
    days = sorted((value, day) for day, value in metric.by_day.items() if value is not None)
    if not days or days[0][0] == days[-1][0]:
        return ""
    (low, low_day), (high, high_day) = days[0], days[-1]
    return say(
        language,
        "extremes",
        high=figure(metric, high),
        high_day=format_days(high_day, None, language),
        low=figure(metric, low),
        low_day=format_days(low_day, None, language),
    )


def _by_unit(key: str, report: Report) -> str:
    """A total that has no sum, as its figure in each unit."""
    metric = report.metrics.get(key)
    figures = [part.figures[key] for part in report.breakdowns.parts if part.by == "unit" and key in part.figures]
    if metric is None or not metric.is_sum or not figures:
        return ""
    values = join_words((figure(metric.for_part(one), one.value) for one in figures), report.language)
    return capital(sentence([say(report.language, "stated", metric=label(metric), value=values)], report.language))
