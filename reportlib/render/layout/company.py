"""What only the company's report shows: the factories side by side, and which of their reports are not final."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from reportlib.i18n import Language, join_words
from reportlib.render.layout import cells
from reportlib.render.layout.blocks import Cell, Grid, Head, Notice, Section, Text, section
from reportlib.render.layout.draft import split_lines
from reportlib.render.layout.scorecard import on_scorecard, shown_value
from reportlib.render.words import words
from reportlib.report import FactorySummary, Metric, Report

_MOST_COLUMNS = 4  # of factories in one table
_WRITTEN = ("loss", "conclusions", "overview", "month", "standing", "findings", "focus")


def factories_notice(report: Report) -> Notice | None:
    say, lines = words(report.language), []
    for status in ("missing", "draft"):
        if names := [factory.name for factory in report.factories if factory.status == status]:
            lines.append(say(f"factories.{status}", names=join_words(names, report.language), count=len(names)))
    is_whole = all(factory.status != "missing" for factory in report.factories)
    return Notice(say("notice.factories"), tuple(lines), "warning" if is_whole else "bad") if lines else None


def factories_section(report: Report) -> Section | None:
    say, factories = words(report.language), report.factories
    tables = [
        side_by_side_scores(
            [(cells.dotted(f.name, _status(f, report.language)), f.metrics) for f in factories[n : n + _MOST_COLUMNS]],
            report.language,
        )
        for n in range(0, len(factories), _MOST_COLUMNS)
    ]
    return section("factories", say("section.factories"), *tables, part="main")


def written_section(report: Report) -> Section | None:
    """What the factories' analysts wrote, as they typed it."""
    say = words(report.language)
    texts = [
        Text(split_lines(text), title=cells.dotted(factory.name, say(f"section.{name}")))
        for factory in report.factories
        for name in _WRITTEN
        if (text := factory.written.get("anomalies" if name == "findings" else name))
    ]
    return section("factory-words", say("section.factory_words"), *texts, part="main")


def side_by_side_scores(columns: Sequence[tuple[str, Mapping[str, Metric]]], language: Language) -> Grid | None:
    """A row for each metric, and a column for each title and its metrics."""
    say = words(language)
    labels = {key: m.label for _, metrics in columns for key, m in on_scorecard(metrics).items()}
    heads = [Head(say("head.metric"), "text"), *(Head(title) for title, _ in columns)]
    rows = ((Cell(label), *(_score(m.get(key), language) for _, m in columns)) for key, label in labels.items())
    return cells.grid("", heads, rows, language, caption=say("caption.index"))


def _status(factory: FactorySummary, language: Language) -> str:
    say = words(language)
    revision = say("revision", number=factory.revision) if factory.revision > 1 else ""
    return cells.dotted(say("status.approved" if factory.status == "approved" else "draft"), revision)


def _score(metric: Metric | None, language: Language) -> Cell:
    if metric is None:
        return Cell("—")
    value, moved = shown_value(metric, language), cells.change_with_signal(metric, language)
    missed = metric.on_target is False
    return replace(
        value,
        unit=value.unit + cells.MARK * metric.marked,
        sign="×" * missed,
        tone="bad" if missed else "",
        note_tone="" if missed else moved.note_tone,  # beside a red ×, the change is only a note
        note="" if moved.text == "—" else cells.dotted(f"{moved.sign} {moved.text}".strip(), moved.note),
    )
