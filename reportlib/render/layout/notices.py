"""Warnings shown before the figures, and the definitions and remarks shown after them."""

from collections.abc import Sequence

from reportlib.i18n import paragraph
from reportlib.render.layout.blocks import Notice, Section, Terms, Text, Tone, section
from reportlib.render.layout.company import factories_notice
from reportlib.render.words import words
from reportlib.report import Metric, Report

_AT_THE_TOP = 3  # lines, the one that counts the rest included
_AT_THE_END = 200


def notices(report: Report) -> tuple[Notice, ...]:
    """The first few lines of each list. A longer list is given in full at the end."""
    say = words(report.language)
    found = [
        Notice(title, _first(lines, _AT_THE_TOP, "more_at_end", report), tone) for title, lines, tone in _lists(report)
    ]
    if report.stale_edits and report.status == "draft":
        stale = tuple(edit.message for edit in report.stale_edits)
        found.insert(0, Notice(say("notice.stale"), (say("stale", count=len(stale)),), "bad", page_only=stale))
    return tuple(filter(None, [factories_notice(report), *found]))


def long_notices_section(report: Report) -> Section | None:
    in_full = [
        Text(_first(lines, _AT_THE_END, "more_rows", report), "small", title)
        for title, lines, _ in _lists(report)
        if len(lines) > _AT_THE_TOP
    ]
    return section("notices", words(report.language)("section.notices"), *in_full, part="main")


def remarks_section(report: Report) -> Section | None:
    remarks = Text(report.remarks, "small") if report.remarks else None
    say, earlier = words(report.language), tuple(c.text for c in report.corrections if not c.recent)
    corrections = Text(earlier, "small", say("notice.earlier_corrections")) if earlier else None
    return section("remarks", say("section.remarks"), remarks, corrections, part="appendix")


def definitions_section(report: Report) -> Section | None:
    say = words(report.language)
    entries = tuple((metric.label, _definition(metric, report)) for metric in report.metrics.values())
    terms = Terms(say("title.definitions"), entries) if entries else None
    rules = Text(tuple(report.rules.values()), "small", say("title.rules")) if report.rules else None
    return section("definitions", say("section.definitions"), terms, rules, part="appendix")


def _definition(metric: Metric, report: Report) -> str:
    if metric.is_measured or not metric.reason:
        return metric.definition
    return paragraph([metric.definition, words(report.language)("unmeasured", reason=metric.reason)], report.language)


def _lists(report: Report) -> list[tuple[str, Sequence[str], Tone]]:
    say, degraded = words(report.language), report.run.degraded
    messages = dict.fromkeys(note.shown for note in report.data_quality if note.shown)
    lists: list[tuple[str, Sequence[str], Tone]] = [
        (say("notice.degraded"), degraded, "bad"),
        (say("notice.by_hand"), [change.text for change in report.run.by_hand], "bad"),
        (say("notice.corrections"), [c.text for c in report.corrections if c.recent], "warning"),
        (say("notice.data"), [m for m in messages if not any(m in sentence for sentence in degraded)], "warning"),
        (say("notice.changes"), report.changes, ""),
    ]
    return [entry for entry in lists if entry[1]]


def _first(lines: Sequence[str], most: int, more: str, report: Report) -> tuple[str, ...]:
    if len(lines) <= most:
        return tuple(lines)
    return (*lines[: most - 1], words(report.language)(more, count=len(lines) - most + 1))
