"""What an edit names must exist: its anomaly, its notes, its metric and its line."""

import re
from collections.abc import Mapping
from difflib import get_close_matches

from reportlib.edits.files import Edit
from reportlib.edits.schema import ActionEdit, AddedFinding, FindingEdit, Value
from reportlib.errors import Refusal
from reportlib.i18n import catalog
from reportlib.report import Finding, Report, ShiftNote
from reportlib.sources import line_key

say = catalog(__file__)


def line_as_spelt(name: str | None, report: Report) -> str | None:
    """The report's own spelling of a line, or None if it has no such line."""
    if not name:
        return None
    lines = {line for metric in report.metrics.values() for line in metric.by_line}
    return name if name in lines else next((line for line in sorted(lines) if line_key(line) == line_key(name)), None)


def names_line(text: str, line: str | None) -> bool:
    """Line 12 does not name Line 1, nor 11号线 1号线."""
    if not line:
        return False
    before, after = ("[0-9A-Za-z]" if edge.isascii() else "(?!)" for edge in (line[0], line[-1]))
    return bool(re.search(f"(?<!{before}){re.escape(line)}(?!{after})", text, re.IGNORECASE))


def mistake_in(
    value: Value, seen: Report, notes: Mapping[str, ShiftNote], notes_known: bool = True
) -> tuple[str, Refusal] | None:
    """The key that is wrong in a new edit, and why. `seen` is the report that its writer saw."""
    if isinstance(value, FindingEdit | AddedFinding) and notes_known:
        for key in (key for key in value.record_ids if key not in notes):
            where = "evidence" if key in value.evidence else "secondary"
            return where, Refusal.of(say, "unknown_note", factory=seen.factory, id=key)
    if isinstance(value, AddedFinding | ActionEdit):
        if value.metric and value.metric not in seen.metrics:
            return "metric", Refusal.of(say, "unknown_metric", metric=value.metric, known=", ".join(seen.metrics))
        if value.line and not line_as_spelt(value.line, seen):
            return "line", Refusal.of(say, "unknown_line", factory=seen.factory, line=value.line)
    if isinstance(value, AddedFinding):
        end = value.end or value.start
        if not (value.start <= end and seen.start <= end <= seen.end):
            return "end" if value.end else "start", Refusal.of(say, "bad_days", start=seen.start, end=seen.end)
    return None


def obstacle(edit: Edit, finding: Finding | None, report: Report, notes: Mapping[str, ShiftNote]) -> str:
    """Why an edit cannot be applied to this report even if the analyst confirms it; empty if it can."""
    value, language = edit.value, report.language
    if not isinstance(value, FindingEdit | AddedFinding):
        return ""
    if isinstance(value, AddedFinding):
        if value.metric not in report.metrics:
            return say(language, "fact_gone", name=value.metric)
        if value.line and not line_as_spelt(value.line, report):
            return say(language, "fact_gone", name=value.line)
    elif finding is None:
        close = get_close_matches(edit.name, [anomaly.id for anomaly in report.anomalies], n=1, cutoff=0.8)
        return say(language, "no_anomaly") + (say(language, "nearest_anomaly", id=close[0]) if close else "")
    elif value.explains and not (value.cause or value.evidence or finding.causes):
        return say(language, "no_cause")
    unusable = [key for key in value.record_ids if key not in notes]
    return say(language, "no_note", id=unusable[0]) if unusable else ""
