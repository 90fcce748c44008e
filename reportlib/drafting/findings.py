"""A finding in words: what happened, what it cost, why, and whether it has happened before."""

from collections import defaultdict

from reportlib.drafting.breakdown import breakdown_clauses
from reportlib.drafting.losses import cost_in_brief, counted_money, loss_clauses
from reportlib.drafting.phrases import category_name, few, figure, label, money, one_line, say, sentence, shifts
from reportlib.i18n import Language, capital, format_days, format_periods, join_words, paragraph
from reportlib.report import Anomaly, Cause, Finding, Recurrence, Report

_MOST_LINES = 11  # with figures of their own, besides the first; any others are named, and have their tables
_MOST_LINES_IN_BRIEF = 2
_MOST_LISTED = 8  # lines with the same figure; more are counted


def word_finding(finding: Finding, report: Report) -> Finding:
    anomalies = report.anomalies_of(finding)
    words = {
        "headline": finding.headline if anomalies[0].rule == "analyst" else _headline(anomalies, report),
        "impact": _impact(anomalies, report),
        "breakdown": _breakdown(anomalies, report.language),
        "explanation": _explanation(finding, report),
        "history": _history(finding, report),
    }
    return finding.model_copy(update=words)


def finding_line(finding: Finding, language: Language) -> str:
    history = "" if finding.recurrence.kind == "new" else finding.history
    headline = _as_sentence(finding.headline, language)
    return paragraph([headline, finding.impact, finding.breakdown, finding.explanation, history], language)


def conclusion(finding: Finding, report: Report) -> str:
    """A short form of the finding, for the first screen."""
    anomalies, language = report.anomalies_of(finding), report.language
    parts = [symptom(anomalies[0], report)] if anomalies[0].rule != "analyst" else [finding.headline]
    parts += _other_lines(anomalies, report, _MOST_LINES_IN_BRIEF)
    if cost := cost_in_brief(anomalies, report):
        parts[-1] = say(language, "between_clauses").join([one_line(parts[-1]), cost])
    if not finding.causes:  # the tables are then all that is known
        parts += breakdown_clauses(anomalies, language)[:1]
    what = say(language, "between_parts").join(parts)
    if not finding.causes:
        why = say(language, "unproven")
    elif day := _day_quoted(finding.causes[0], report):
        why = say(language, "note_says", day=day, text=one_line(finding.causes[0].text))
    else:
        why = say(language, "because", cause=one_line(finding.causes[0].text))
    return paragraph([_as_sentence(what, language), why], language)


def follow_up(finding: Finding, report: Report) -> str:
    """What to do about it this week. It adds no cause."""
    anomalies, language = report.anomalies_of(finding), report.language
    lead = anomalies[0]
    metric = report.metrics.get(lead.metric)
    values = {
        "where": few([a.line for a in anomalies if a.line], language) or report.factory,
        "metric": label(metric) if metric else one_line(finding.headline),
        "days": _days([a for a in anomalies if a.metric == lead.metric], language),
    }
    if finding.causes:
        cause = finding.causes[0]
        what = say(language, "focus.cause", text=one_line(cause.text))
        if _day_quoted(cause, report):  # the conclusion above has the note's words already
            kind = category_name(cause.category, language) if cause.category else values["metric"]
            what = say(language, "focus.problem", category=kind, days=values["days"])
        text = say(language, f"focus.{cause.category or 'other'}", cause=what, **values)
    elif lead.rule == "late_orders":
        text = say(language, "focus.late", customers=few(lead.customers, language) or say(language, "the_customers"))
    else:
        text = say(language, "focus.find_out", **values)
    seen = finding.recurrence
    again = "focus.same_cause" if seen.same_cause else "focus.again"
    is_settled = seen.kind in ("new", "repaired") or (
        seen.kind == "recurring" and finding.causes and not seen.same_cause
    )
    return paragraph([text, "" if is_settled else say(language, again)], language)


def _as_sentence(text: str, language: Language) -> str:
    return sentence([one_line(text)], language)


def _when(anomaly: Anomaly, language: Language) -> str:
    days = format_days(anomaly.start, anomaly.end, language)
    return say(language, "on_shifts", days=days, shifts=shifts(anomaly.shifts, language)) if anomaly.shifts else days


def symptom(anomaly: Anomaly, report: Report, *, alone: bool = True) -> str:
    """What was abnormal. With `alone`, also where and when."""
    language, metric = report.language, report.metrics[anomaly.metric].for_line(anomaly.line)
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
    if (place := anomaly.line or anomaly.factory) is None:
        return say(language, "placed.factory", when=_when(anomaly, language), text=text)
    if language == "zh" and (place[-1:] + text[0]).isascii():  # or L1 and OEE would run together
        text = f" {text}"
    return say(language, "placed.line", line=place, when=_when(anomaly, language), text=text)


def _headline(anomalies: list[Anomaly], report: Report) -> str:
    lead, language = anomalies[0], report.language
    same_line = {a.metric: a for a in reversed(anomalies) if a.line == lead.line and a.metric != lead.metric}
    clauses = [symptom(lead, report), *(symptom(a, report, alone=False) for a in reversed(same_line.values()))]
    again = [
        _when(a, language)
        for a in anomalies
        if a.line == lead.line and a.metric == lead.metric and not lead.start <= a.start <= lead.end
    ]
    if again:
        clauses.append(say(language, "also_on", days=few(again, language)))
    return say(language, "between_parts").join([*clauses, *_other_lines(anomalies, report, _MOST_LINES)])


def _other_lines(anomalies: list[Anomaly], report: Report, most: int) -> list[str]:
    """Each further line's costliest anomaly. One that differs from the lead only in its figure gives just that."""
    lead, language = anomalies[0], report.language
    others: dict[str, Anomaly] = {}
    for anomaly in sorted(anomalies, key=lambda anomaly: anomaly.metric != lead.metric):
        if anomaly.line and anomaly.line != lead.line:
            others.setdefault(anomaly.line, anomaly)
    alike: dict[str, list[str]] = defaultdict(list)  # lines whose words would be the same share one clause
    for line, anomaly in others.items():
        alike[symptom(anomaly.model_copy(update={"line": lead.line}), report)].append(line)
    groups, clauses = list(alike.values()), []
    for lines in groups[:most]:
        anomaly = others[lines[0]]
        where = (
            join_words(lines, language) if len(lines) <= _MOST_LISTED else say(language, "more_lines", count=len(lines))
        )
        if all(getattr(anomaly, key) == getattr(lead, key) for key in ("metric", "rule", "start", "end", "shifts")):
            metric = report.metrics[anomaly.metric]
            shape = "stop" if anomaly.rule == "long_stop" else "figure"
            values = {"observed": figure(metric, anomaly.observed), "expected": figure(metric, anomaly.expected)}
            clauses.append(say(language, f"line_too.{shape}", line=where, metric=label(metric), **values))
        else:
            clauses.append(symptom(anomaly.model_copy(update={"line": where}), report))
    if rest := [line for lines in groups[most:] for line in lines]:
        clauses.append(say(language, "also_lines", lines=few(rest, language)))
    return clauses


def _breakdown(anomalies: list[Anomaly], language: Language) -> str:
    clauses = say(language, "between_parts").join(breakdown_clauses(anomalies, language))
    return capital(sentence([clauses], language))


def _impact(anomalies: list[Anomaly], report: Report) -> str:
    language = report.language
    if not (clauses := loss_clauses(anomalies, report)):
        return ""
    total = sum(counted_money(anomalies).values())
    worth = say(language, "cost.money", amount=money(total, report)) if total else ""
    return sentence([say(language, "cost", losses=join_words(clauses, language)), worth], language)


def _day_quoted(cause: Cause, report: Report) -> str:
    """The note's date, if the cause is in the note's own words. Those are printed as a quote, never as our prose."""
    notes = (report.notes.get(evidence.record_id) for evidence in cause.evidence if evidence.quote == cause.text)
    return next((format_days(note.date, None, report.language) for note in notes if note), "")


def _cause(cause: Cause, report: Report) -> str:
    language, day = report.language, _day_quoted(cause, report)
    category = say(language, "aside", text=category_name(cause.category, language)) if cause.category else ""
    records = dict.fromkeys(evidence.record_id for evidence in cause.evidence)
    source = say(language, "per_note", records=join_words(records, language), count=len(records)) if records else ""
    text = say(language, "quoted", day=day, text=one_line(cause.text)) if day else one_line(cause.text)
    return say(language, f"cause.{cause.role}", category=category, text=text, source=source)


def _explanation(finding: Finding, report: Report) -> str:
    language = report.language
    if finding.causes:
        return paragraph((_cause(cause, report) for cause in finding.causes), language)
    return paragraph([say(language, "unproven"), _whom_to_ask(finding, report)], language)


def _whom_to_ask(finding: Finding, report: Report) -> str:
    if (ask := finding.ask) is None:
        return ""
    anomalies, language = report.anomalies_of(finding), report.language
    # Name the shifts only if they are the same throughout.
    on_shifts = ask.shifts if len({anomaly.shifts for anomaly in anomalies}) == 1 else ()
    whom = "ask.planning" if ask.line is None else "ask.shift" if on_shifts else "ask.line"
    lines = few([anomaly.line or "" for anomaly in anomalies], language)
    return say(language, whom, line=lines, shifts=shifts(on_shifts, language), day=_days(anomalies, language))


def _days(anomalies: list[Anomaly], language: Language) -> str:
    return format_periods(((anomaly.start, anomaly.end) for anomaly in anomalies), language)


def _history(finding: Finding, report: Report) -> str:
    """It says what came back: the cause where that is known to be the same, and otherwise the symptom."""
    seen, anomalies, language = finding.recurrence, report.anomalies_of(finding), report.language
    if seen.kind == "new" and seen.weeks < Recurrence().weeks:  # a week with no report may well have had it
        return say(language, "history.not_reported", count=seen.weeks - 1) if seen.weeks > 1 else ""
    anomaly = next((anomaly for anomaly in anomalies if anomaly.id == seen.anomaly_id), anomalies[0])
    metric = report.metrics.get(anomaly.metric)
    kind, count = (
        ("same_cause", seen.same_cause) if seen.kind == "recurring" and seen.same_cause else (seen.kind, seen.count)
    )
    ordinal = say(language, "ordinals").split()[count - 2] if 2 <= count <= 9 else str(count)
    subject = {"where": anomaly.line or report.factory, "metric": label(metric) if metric else anomaly.metric}
    return say(language, f"history.{kind}", ordinal=ordinal, weeks=seen.weeks, **subject)
