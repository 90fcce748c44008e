"""What the tables show of a finding, whether or not it has a cause."""

from collections.abc import Iterator

from reportlib.drafting.phrases import few, one_line, say, shifts
from reportlib.i18n import PERCENT, Language, format_figure
from reportlib.report import Anomaly, Contributor

_MOST_CLAUSES = 3
_LEAST_SHARE = {"shift": 0.7, "product": 0.7, "late_product": 0.6}  # below it, the excess is spread
_LEVEL = 0.03  # a smaller change in use or output is called none


def breakdown_clauses(anomalies: list[Anomaly], language: Language) -> list[str]:
    """Most telling first. On several lines, a clause names its lines, unless it holds for all of them."""
    lines: dict[str, list[str]] = {}
    told: set[tuple[str | None, str]] = set()
    for anomaly in anomalies:
        if anomaly.contributors and (subject := (anomaly.line, _subject(anomaly.contributors[0]))) not in told:
            told.add(subject)
            for clause in _clauses(anomaly, language, is_lead=anomaly is anomalies[0]):
                lines.setdefault(clause, []).append(anomaly.line or "")
    everywhere = {anomaly.line or "" for anomaly in anomalies}
    clauses = [
        clause if {*own} == everywhere else say(language, "shows.on_lines", lines=few(own, language), text=clause)
        for clause, own in lines.items()
    ]
    if not clauses and anomalies[0].products:
        return [say(language, "shows.making", products=few(anomalies[0].products, language))]
    return clauses[:_MOST_CLAUSES]


def _subject(part: Contributor) -> str:
    """A long stop and the output that it cost tell of the same stop."""
    return "stop" if part.by in ("reason", "not_stops") else part.by


def _clauses(anomaly: Anomaly, language: Language, is_lead: bool) -> Iterator[str]:
    parts = {part.by: part for part in anomaly.contributors}
    for by, part in parts.items():
        share, name = part.share or 0, one_line(part.name)
        if by == "use":
            use, output = (_change(parts[key], language) for key in ("use", "output"))
            yield say(language, "shows.use", use=use, output=output)
        elif (
            by == "output"
            or (by in ("shift", "product") and not is_lead)
            or (by == "shift" and anomaly.shifts and len(parts) > 1)
        ):
            continue
        elif share >= _LEAST_SHARE.get(by, 0):
            name = shifts([name], language) if by == "shift" else name
            yield say(language, f"shows.{by}", name=name, share=format_figure(share, PERCENT, 0))
        elif by == "shift" and len(parts) == 1 and not anomaly.shifts:
            yield say(language, "shows.spread")


def _change(part: Contributor, language: Language) -> str:
    change = part.share or 0
    direction = "level" if abs(change) < _LEVEL else "up" if change > 0 else "down"
    return say(language, f"shows.{direction}", size=format_figure(abs(change), PERCENT, 0))
