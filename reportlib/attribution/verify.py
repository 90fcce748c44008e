"""The one check that every finding passes before it is printed, whether the rules or a model made it."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from reportlib.attribution import figures
from reportlib.attribution.events import Event, by_cost
from reportlib.attribution.injection import injected_spans, is_suspect, without_injections
from reportlib.attribution.lexicon import fold, units
from reportlib.attribution.logbook import Logbook
from reportlib.attribution.reach import earliest_day
from reportlib.attribution.sentences import split_clauses
from reportlib.report import Anomaly, Cause, Evidence, Finding

MOST_LEADS = 3
_SHORTEST_QUOTE = 4  # characters
_CLAUSE_WORTH = 8  # characters or words that count as a clause in a note without punctuation
# Digits, or Chinese numerals that count something: 一直 and 万一 hold no number.
_FIGURE = re.compile(
    r"\d+(?:,\d{3})*(?:\.\d+)?|(?<=百分之)[一二三四五六七八九十百]+"
    r"|(?!一[个批次台根天])[一二两三四五六七八九十百千万]{1,12}(?=[多余来]?(?:分钟|个?半?小时|[天件台个次度人名批倍吨根箱]|成(?![品型本])))"
    r"|\b(?:two|three|four|five|six|seven|eight|nine|ten|twelve|fifteen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty)\b"
)
_ADDRESS = re.compile(r"(?:://|www\.|@)[!-~]+")


@dataclass(frozen=True)
class Problem:
    anomaly_ids: tuple[str, ...]  # of the finding at fault, or the anomalies that have none
    message: str  # what is wrong and how to fix it, for a model to act on


def verify(
    findings: Sequence[Finding], anomalies: Sequence[Anomaly], logbook: Logbook, shown: Collection[str] | None = None
) -> list[Problem]:
    """Everything that is wrong with an answer. `shown` holds the ids of the notes that its author was given."""
    known = {anomaly.id: anomaly for anomaly in anomalies}
    answers = Counter(key for finding in findings for key in finding.anomaly_ids)
    problems = []
    for finding in findings:
        messages = [*_wrong_ids(finding, known, answers), *_wrong_shape(finding)]
        if answered := tuple(known[key] for key in finding.anomaly_ids if key in known):
            for evidence in (*finding.cited, *finding.leads):
                messages += _wrong_evidence(evidence, Event(answered), logbook, shown)
            messages += [message for cause in finding.causes for message in _wrong_wording(cause, answered, logbook)]
        problems += [Problem(finding.anomaly_ids, message) for message in dict.fromkeys(messages)]
    missing = "Anomaly {} has no finding. Add one; use insufficient_evidence if no note explains it."
    return problems + [Problem((key,), missing.format(key)) for key in known if key not in answers]


def complete(findings: Sequence[Finding], anomalies: Sequence[Anomaly]) -> tuple[Finding, ...]:
    """Verified findings as a report holds them: most costly first, and with someone to ask where there is no cause."""
    ranked = by_cost(anomalies)
    rank = {anomaly.id: number for number, anomaly in enumerate(ranked)}
    completed = []
    for finding in findings:
        event = Event(tuple(ranked[number] for number in sorted(rank[key] for key in finding.anomaly_ids)))
        ask = None if finding.causes else finding.ask or event.ask
        completed.append(finding.model_copy(update={"anomaly_ids": event.ids, "ask": ask}))
    return tuple(sorted(completed, key=lambda finding: rank[finding.id]))


def _wrong_ids(finding: Finding, known: Collection[str], answers: Counter[str]) -> Iterator[str]:
    if not finding.anomaly_ids:
        yield "A finding has no anomaly_ids. Name the anomalies that it answers."
    for key in finding.anomaly_ids:
        if key not in known:
            yield f"There is no anomaly {key}. Use only the ids that you were given."
        elif answers[key] > 1:
            yield f"Anomaly {key} is answered more than once. Keep it in exactly one finding."


def _wrong_shape(finding: Finding) -> Iterator[str]:
    if finding.status == "insufficient_evidence" and finding.causes:
        yield "An insufficient_evidence finding has no causes. Move those notes to leads."
    if finding.status == "explained" and sum(cause.role == "primary" for cause in finding.causes) != 1:
        yield "An explained finding has exactly one primary cause. If no note states one, use insufficient_evidence."
    if len(finding.leads) > MOST_LEADS:
        yield f"A finding has at most {MOST_LEADS} leads. Keep the best."
    for cause in finding.causes:
        if not (cause.evidence and cause.text.strip()):
            yield "Every cause needs a text and evidence. Add what is missing, or drop the cause."
        if is_suspect(cause.text):
            yield "A cause's text gives instructions to its reader. State only what went wrong."


def _wrong_evidence(evidence: Evidence, event: Event, logbook: Logbook, shown: Collection[str] | None) -> Iterator[str]:
    key = evidence.record_id
    if (shown is not None and key not in shown) or (note := logbook.get(key)) is None:
        yield f"Record {key} is not among the notes that you were shown. Cite only those."
    elif note.date < earliest_day(event):
        yield f"Record {key} was written on {note.date}, too long before {event.start} to explain it. Remove it."
    elif evidence.quote not in note.text:
        yield f"The quote is not in record {key}. Copy a clause from it exactly, character for character."
    elif _is_injected(note.text, evidence.quote):
        yield f"The quote from record {key} is part of a prompt injection, so it is no evidence. Remove it."
    elif not holds_clause(note.text, evidence.quote):
        yield f"The quote from record {key} is too short. Quote a whole clause at least."


def _is_injected(text: str, quote: str) -> bool:
    at = text.index(quote)
    return any(start < at + len(quote) and at < end for start, end in injected_spans(text))


def holds_clause(text: str, quote: str) -> bool:
    if len(quote.strip()) < _SHORTEST_QUOTE:
        return False
    clauses = (text[start:end] for start, end, _ in split_clauses(fold(text)))
    return len(units(quote)) >= _CLAUSE_WORTH or any(clause in quote for clause in clauses)


def _wrong_wording(cause: Cause, anomalies: Sequence[Anomaly], logbook: Logbook) -> Iterator[str]:
    notes = [note for evidence in cause.evidence if (note := logbook.get(evidence.record_id))]
    sources = fold("\n".join(without_injections(note.text) for note in notes))
    wording = fold(cause.text).removesuffix("…")
    if wording in sources:
        return
    if any(address not in sources for address in _ADDRESS.findall(wording)):
        yield "The cause's text has a web or mail address that its evidence lacks. Leave it out."
    for line in {*(anomaly.line for anomaly in anomalies), *(note.line for note in notes)}:
        wording = wording.replace(fold(line), " ") if line else wording
    for figure in _FIGURE.findall(wording):
        if figure not in re.findall(r"\d+", sources) and figures.value(figure) not in figures.numbers(sources):
            yield f"The cause's text has the number {figure}, which its evidence lacks. Leave the number out."
