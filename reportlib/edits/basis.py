"""The facts that each kind of edit depends on, and whether they have changed."""

import re
from collections.abc import Collection, Mapping

from reportlib.edits.checks import names_line
from reportlib.edits.files import Edit
from reportlib.edits.schema import ActionEdit, AddedFinding, FindingEdit, RowEdit, SectionEdit
from reportlib.i18n import PERCENT, catalog, format_days, format_figure, join_words
from reportlib.outputs import Basis
from reportlib.report import Anomaly, Metric, Report, ShiftNote
from reportlib.sources.wording import shorten
from reportlib.storage import fingerprint

say = catalog(__file__)

_NUMBER = re.compile(r"\d[\d,]*(?:\.\d+)?")
_DATE = re.compile(r"\d{4}(?:年|-W?\d[\d-]*)")
_RAISED = "raised"  # in place of an anomaly's figures, where it only matters that it exists
_MOST_NAMED = 3


def facts_of(report: Report, notes: Mapping[str, ShiftNote]) -> Basis:
    """Figures are taken as the report prints them, since that is what the analyst read."""
    facts: Basis = {}
    for key, metric in report.metrics.items():
        figures = {"value": metric.value, "last_week": metric.last_week, "target": metric.target}
        facts |= {f"{kind}:{key}": _printed(value, metric) for kind, value in figures.items()}
        facts |= {f"line:{key}:{line}": _printed(figure.value, metric) for line, figure in metric.by_line.items()}
    for anomaly in report.anomalies:
        if anomaly.rule != "analyst":
            scale = report.metrics.get(anomaly.metric)
            facts[f"anomaly:{anomaly.id}"] = f"{_printed(anomaly.observed, scale)} ({anomaly.start}..{anomaly.end})"
            facts[f"expected:{anomaly.id}"] = _printed(anomaly.expected, scale)
    return facts | {f"note:{key}": fingerprint(note.text) for key, note in notes.items()}


def conclusions_of(report: Report) -> Basis:
    """What the analyst has concluded about each finding, which their own list of causes should agree with."""
    edited = [finding for finding in report.findings if finding.source == "analyst" or finding.dismissed]
    return {f"cause:{f.id}": fingerprint([cause.text for cause in f.causes], bool(f.dismissed)) for f in edited}


def causes_stated(report: Report) -> Basis:
    """A reworded paragraph often repeats one of these, and is stale once that cause is corrected."""
    texts = (cause.text for finding in report.standing_findings for cause in finding.causes)
    return {f"stated:{' '.join(text.split()).rstrip('。.')}": "stated" for text in texts}


def outdated_by(seen: Report, corrected: Report) -> Basis:
    """What the draft that was read said of findings that have been corrected or dismissed since, as in one Save."""
    if conclusions_of(seen) == conclusions_of(corrected):
        return {}
    dismissed = {key for finding in corrected.findings if finding.dismissed for key in finding.anomaly_ids}
    facts = {f"about:{finding.id}": "standing" for finding in seen.standing_findings if finding.id in dismissed}
    now = set(_draft_lines(corrected))
    return facts | {f"stated:{line}": "stated" for line in _draft_lines(seen) if line not in now}


def _draft_lines(report: Report) -> list[str]:
    """The generated lines about findings, without their numbers."""
    parts = [getattr(report.draft, part) for part in ("anomalies", "focus") if part not in report.draft.reworded]
    lines = [line.partition(". ")[2] for part in parts for line in part.splitlines()]
    lines += () if "conclusions" in report.draft.reworded else report.draft.conclusions[: len(report.standing_findings)]
    return [line.rstrip("。.") for line in lines if line]


def basis_of(edit: Edit, facts: Basis, anomalies: Collection[Anomaly]) -> Basis:
    """Those of the facts that an edit depends on. `anomalies` are those of the finding that it changes, or else all."""
    value = edit.value
    if isinstance(value, ActionEdit | RowEdit):
        return {}
    if isinstance(value, FindingEdit | AddedFinding):
        if isinstance(value, AddedFinding):
            keys = [f"line:{value.metric}:{value.line}" if value.line else f"value:{value.metric}"]
        else:
            keys = [f"anomaly:{anomaly.id}" for anomaly in anomalies]
        keys += [f"note:{key}" for key in value.record_ids]
        return {key: facts[key] for key in keys if key in facts}
    if isinstance(value, SectionEdit):
        kinds, text = (["value"] if value.table or value.chart else []), value.text
    else:
        kinds, text = _DRAFT_DEPENDS_ON[edit.name], "\n".join(value) if isinstance(value, tuple) else value
        if not any(map(str.isalnum, text)):  # a part that was left out stays out
            return {}
    quoted = {number for number in _numbers(_DATE.sub(" ", text)) if len(number) > 2}
    basis = {
        key: fact
        for key, fact in facts.items()
        if _kind(key) in kinds
        or (_kind(key) in ("value", "line", "anomaly") and _is_quoted(fact, quoted))
        or (_kind(key) == "stated" and key.removeprefix("stated:") in text)
    }
    for anomaly in anomalies if "cause" in kinds else ():
        if (key := f"about:{anomaly.id}") in facts and (not anomaly.line or names_line(text, anomaly.line)):
            basis[key] = facts[key]
    if edit.key == "draft.focus":  # it depends on which anomalies exist, and on the figures of the lines it names
        for anomaly in anomalies:
            if (key := f"anomaly:{anomaly.id}") in facts:
                basis.setdefault(key, facts[key] if names_line(text, anomaly.line) else _RAISED)
    return basis


def _is_quoted(fact: str, quoted: set[str]) -> bool:
    """People drop decimals, so 97.6 quotes 97.61%. A bare 100 is too common to be taken for 100.2%."""
    figures = _numbers(fact.partition(" ")[0])
    shorter = {format_figure(float(figure), "", decimals) for figure in figures for decimals in (1, 2)}
    return bool(quoted & (figures | shorter))


_DRAFT_DEPENDS_ON = {
    "title": [],
    "conclusions": ["value", "anomaly", "cause"],
    "overview": ["value", "last_week", "target"],
    "loss": ["anomaly", "cause"],
    "month": ["value"],
    "standing": [],
    "anomalies": ["anomaly", "expected", "cause"],
    "focus": [],
}


def changes_since(then: Basis, now: Basis, facts: Basis, report: Report) -> str:
    """In words, how the facts differ from those that an edit was made against; empty if they do not."""
    appeared = [key for key in now if key not in then and _kind(key) in ("anomaly", "cause", "note")]
    changed = [key for key in then if key not in facts or then[key] not in (facts[key], _RAISED)] + appeared
    named = [_describe(key, then.get(key), facts.get(key), report) for key in changed[:_MOST_NAMED]]
    if len(changed) > _MOST_NAMED:
        named.append(say(report.language, "and_more", count=len(changed) - _MOST_NAMED))
    return join_words(named, report.language)


def confirmation_code(digest: str, then: Basis, now: Basis) -> str:
    """It confirms one edit against these facts, and lapses when they change again."""
    return "c" + fingerprint(digest, then, now)[:5]


def name_anomaly(anomaly: Anomaly, report: Report) -> str:
    label = metric.label if (metric := report.metrics.get(anomaly.metric)) else anomaly.metric
    days = format_days(anomaly.start, anomaly.end, report.language)
    return say(
        report.language, "anomaly_name", line=anomaly.line or anomaly.factory or report.factory, metric=label, days=days
    )


def _describe(key: str, then: str | None, now: str | None, report: Report) -> str:
    kind, _, subject = key.partition(":")
    line = ""
    if kind == "line":
        subject, _, line = subject.partition(":")
    names = {anomaly.id: name_anomaly(anomaly, report) for anomaly in report.anomalies}
    names |= {name: metric.label for name, metric in report.metrics.items()}
    subject = shorten(subject) if kind == "stated" else names.get(subject, subject)
    name = say(report.language, f"fact_{kind}", name=subject, line=line)
    if kind == "about":
        return say(report.language, "fact_dismissed", name=name)
    if then is None or now is None or kind in ("note", "cause"):
        how = "fact_changed" if kind == "cause" or (then and now) else "fact_gone" if then else "fact_new"
        return say(report.language, how, name=name)
    if then.partition(" ")[2] == now.partition(" ")[2]:  # an anomaly's days are worth naming only if they moved
        then, now = then.partition(" ")[0], now.partition(" ")[0]
    return say(report.language, "fact_moved", name=name, then=then, now=now)


def _printed(value: float | None, metric: Metric | None) -> str:
    # Without the unit's name, so that a change of language flags nothing.
    return format_figure(value, PERCENT if metric and metric.unit == PERCENT else "", metric.decimals if metric else 3)


def _kind(key: str) -> str:
    return key.partition(":")[0]


def _numbers(text: str) -> set[str]:
    return {number.replace(",", "") for number in _NUMBER.findall(text)}
