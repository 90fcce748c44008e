"""A finding in words: what happened, what it cost, why, and whether it has happened before."""

import re
from collections import defaultdict
from collections.abc import Iterable

from reportlib.definitions import metric_spec, topics
from reportlib.drafting.phrases import few, figure, label, one_line, paragraph, say, sentence
from reportlib.i18n import Language, format_days, format_figure, join_words
from reportlib.report import Anomaly, Cause, Finding, Report


def word_finding(finding: Finding, report: Report) -> Finding:
    anomalies = report.anomalies_of(finding)
    words = {
        "headline": finding.headline if anomalies[0].rule == "analyst" else _headline(anomalies, report),
        "impact": _impact(anomalies, report),
        "explanation": _explanation(finding, report),
        "history": _history(finding, report.language),
    }
    return finding.model_copy(update=words)


def finding_line(finding: Finding, language: Language) -> str:
    history = "" if finding.recurrence.kind == "new" else finding.history
    return paragraph([_as_sentence(finding.headline, language), finding.impact, finding.explanation, history], language)


def conclusion(finding: Finding, report: Report) -> str:
    """A short form of the finding, for the first screen."""
    lead, language = report.anomalies_of(finding)[0], report.language
    what = finding.headline if lead.rule == "analyst" else _symptom(lead, report)
    if not finding.causes:
        why = say(language, "unproven")
    elif day := _day_quoted(finding.causes[0], report):
        why = say(language, "note_says", day=day, text=one_line(finding.causes[0].text))
    else:
        why = say(language, "because", cause=one_line(finding.causes[0].text))
    return paragraph([_as_sentence(what, language), why], language)


def follow_up(finding: Finding, report: Report) -> str:
    """What to do about it this week. It repeats the cause, and adds none."""
    anomalies, language = report.anomalies_of(finding), report.language
    lead = anomalies[0]
    metric = report.metrics.get(lead.metric)
    values = {
        "where": few([a.line for a in anomalies if a.line], language) or report.factory,
        "metric": label(metric) if metric else one_line(finding.headline),
        "days": format_days(lead.start, lead.end, language),
    }
    if finding.causes:
        cause = finding.causes[0]
        text = say(language, f"focus.{cause.category or 'other'}", cause=one_line(cause.text), **values)
    elif lead.rule == "late_orders":
        text = say(language, "focus.late", customers=few(lead.customers, language) or say(language, "the_customers"))
    else:
        text = say(language, "focus.find_out", **values)
    return paragraph([text, say(language, "focus.again") if finding.recurrence.kind != "new" else ""], language)


def _as_sentence(text: str, language: Language) -> str:
    return sentence([one_line(text)], language)


def _shifts(names: Iterable[str], language: Language) -> str:
    """Shift names in words. Add "shift" to a name such as A or 1, but not to 夜班."""
    worded = (name if re.search("班|shift", name, re.I) else say(language, "shift", name=name) for name in names)
    return join_words(worded, language)


def _when(anomaly: Anomaly, language: Language) -> str:
    days = format_days(anomaly.start, anomaly.end, language)
    return say(language, "on_shifts", days=days, shifts=_shifts(anomaly.shifts, language)) if anomaly.shifts else days


def _symptom(anomaly: Anomaly, report: Report, *, alone: bool = True) -> str:
    """What was abnormal. With `alone`, also where and when."""
    language, metric = report.language, report.metrics[anomaly.metric]
    above = (anomaly.observed or 0) > (anomaly.expected or 0)
    if anomaly.rule == "long_stop":
        shape = "stop"
    elif anomaly.expected is None:
        shape = "plain"
    elif anomaly.rule in ("sustained", "drift", "limit"):
        shape = f"{anomaly.rule}.{'up' if above else 'down'}"
    else:
        shape = f"spike.{'up' if above else 'down'}"
    values = {"observed": figure(metric, anomaly.observed), "expected": figure(metric, anomaly.expected)}
    text = say(language, f"symptom.{shape}", metric=label(metric), **values)
    if anomaly.rule == "late_orders" and any(anomaly.customers):
        text += say(language, "customers", customers=few(anomaly.customers, language))
    if not alone:
        return text
    if anomaly.line is None:
        return say(language, "placed.factory", when=_when(anomaly, language), text=text)
    if language == "zh" and (anomaly.line[-1:] + text[0]).isascii():  # or L1 and OEE would run together
        text = f" {text}"
    return say(language, "placed.line", line=anomaly.line, when=_when(anomaly, language), text=text)


def _headline(anomalies: list[Anomaly], report: Report) -> str:
    lead, language = anomalies[0], report.language
    same_line = {a.metric: a for a in reversed(anomalies) if a.line == lead.line and a.metric != lead.metric}
    clauses = [_symptom(lead, report), *(_symptom(a, report, alone=False) for a in reversed(same_line.values()))]
    again = [
        _when(a, language)
        for a in anomalies
        if a.line == lead.line and a.metric == lead.metric and not lead.start <= a.start <= lead.end
    ]
    if again:
        clauses.append(say(language, "also_on", days=few(again, language)))
    if others := [a.line for a in anomalies if a.line and a.line != lead.line]:
        clauses.append(say(language, "also_lines", lines=few(others, language)))
    return say(language, "between_parts").join(clauses)


def _impact(anomalies: list[Anomaly], report: Report) -> str:
    language = report.language
    amounts: dict[tuple[str, str], float] = defaultdict(float)
    money: dict[tuple[str | None, str], dict[str, float]] = defaultdict(lambda: defaultdict(float))
    for anomaly in anomalies:
        if (cost := anomaly.cost) is None:
            continue
        loss = metric_spec(anomaly.metric).loss
        amounts[loss.wording or cost.unit, anomaly.metric if cost.unit == "metric" else ""] += cost.amount
        kind = "time" if loss.is_lost_time else anomaly.metric  # a stop and its lost output are one loss
        money[anomaly.line, kind][anomaly.metric] += cost.money or 0
    output = report.metrics.get(topics()["output"][0])
    clauses = []
    for (kind, key), amount in amounts.items():
        own = report.metrics.get(key)
        unit = output.unit if output and kind in ("units", "scrap") else ""
        size = format_figure(amount, unit, 0 if amount >= 10 or amount == round(amount) else 1)
        clauses.append(say(language, f"cost.{kind}", amount=size, metric=label(own) if own else ""))
    if not clauses:
        return ""
    worth = ""
    if total := sum(max(ways.values()) for ways in money.values()):
        currency = say(language, "yuan") if report.currency in ("CNY", "RMB") else report.currency
        worth = say(language, "cost.money", amount=format_figure(total, currency))
    return sentence([say(language, "cost", losses=join_words(clauses, language)), worth], language)


def _day_quoted(cause: Cause, report: Report) -> str:
    """The note's date, if the cause is in the note's own words. Those are printed as a quote, never as our prose."""
    notes = (report.notes.get(evidence.record_id) for evidence in cause.evidence if evidence.quote == cause.text)
    return next((format_days(note.date, None, report.language) for note in notes if note), "")


def _cause(cause: Cause, report: Report) -> str:
    language, day = report.language, _day_quoted(cause, report)
    category = say(language, "aside", text=say(language, f"category.{cause.category}")) if cause.category else ""
    records = dict.fromkeys(evidence.record_id for evidence in cause.evidence)
    source = say(language, "per_note", records=join_words(records, language), count=len(records)) if records else ""
    text = say(language, "quoted", day=day, text=one_line(cause.text)) if day else one_line(cause.text)
    return say(language, f"cause.{cause.role}", category=category, text=text, source=source)


def _explanation(finding: Finding, report: Report) -> str:
    language = report.language
    if finding.causes:
        return paragraph((_cause(cause, report) for cause in finding.causes), language)
    ask = finding.ask
    if ask is None:
        return say(language, "unproven")
    day = format_days(ask.day, None, language)
    whom = "ask.planning" if ask.line is None else "ask.shift" if ask.shifts else "ask.line"
    asked = say(language, whom, line=ask.line, shifts=_shifts(ask.shifts, language), day=day)
    return paragraph([say(language, "unproven"), asked], language)


def _history(finding: Finding, language: Language) -> str:
    seen = finding.recurrence
    ordinal = say(language, "ordinals").split()[seen.count - 2] if 2 <= seen.count <= 9 else str(seen.count)
    return say(language, f"history.{seen.kind}", ordinal=ordinal, weeks=seen.weeks)
