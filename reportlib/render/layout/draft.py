"""The written parts of the report, and what the analyst added to them."""

import re
from dataclasses import replace
from typing import Literal

from reportlib.i18n import Language, format_figure
from reportlib.render.layout import cells
from reportlib.render.layout.blocks import Cell, Head, Section, Text, section
from reportlib.render.layout.charts import drawable, figure
from reportlib.render.words import words
from reportlib.report import Action, Metric, Report

_STYLES: dict[str, Literal["lead", "paragraphs", "numbered"]] = {
    "loss": "lead",
    "month": "paragraphs",
    "standing": "numbered",
}


def split_lines(text: str) -> tuple[str, ...]:
    return tuple(line.strip() for line in text.splitlines() if line.strip())


def unnumbered(lines: tuple[str, ...]) -> tuple[str, ...]:
    """The lines without their numbers, if they count 1, 2, 3; a line that starts with 1.5 keeps it."""
    matches = [re.fullmatch(rf"{n}(?:\.\s+|\.(?=\D)|[、)）]\s*)(.+)", line) for n, line in enumerate(lines, 1)]
    return tuple(match[1] for match in matches if match) if all(matches) else lines


def opening(text: str) -> str:
    """Up to the end of the first sentence or the first semicolon."""
    end = re.search(r"[。；]|;(?= )|\.(?= [A-Z])", text)
    return text[: end.end()] if end else text


def draft_text(report: Report, part: str, title: str = "") -> Text | None:
    """One part of the draft. What the analyst wrote is shown just as typed, and as the analyst's."""
    lines = split_lines(report.draft.shown(part))
    if not lines:
        return None
    if part in report.draft.reworded:
        return Text(lines, "paragraphs", title, words(report.language)("reworded"))
    if part in _STYLES:
        return Text(lines, _STYLES[part], title, openings=tuple(map(opening, lines)) if title else ())
    is_list = part != "overview" and (len(lines) > 1 or unnumbered(lines) != lines)
    return Text(unnumbered(lines), "numbered", title) if is_list else Text(lines, "paragraphs", title)


def written_parts(report: Report) -> dict[str, str]:
    """The draft's text, by heading."""
    say, draft = words(report.language), report.draft
    parts = {
        "overview": draft.overview,
        "month": draft.shown("month"),
        "findings": "\n".join(filter(None, [draft.shown("loss"), draft.anomalies])),
        "standing": draft.shown("standing"),
        "focus": draft.focus,
    }
    return {say(f"section.{name}"): text for name, text in parts.items() if text}


def every_action(report: Report) -> list[tuple[str | None, Action]]:
    """The report's own actions. The company's report also has each factory's open ones, with that factory's name."""
    of_factories = [(factory.name, action) for factory in report.factories for action in factory.actions]
    return [*((None, action) for action in report.actions), *of_factories]


def actions_section(report: Report) -> Section | None:
    say, language = words(report.language), report.language
    heads = [Head(say(f"head.{name}"), "text") for name in ("action", "owner", "due", "state", "since")]
    rows = (
        (
            Cell(action.what, note=factory or ""),
            Cell(action.owner or "—"),
            cells.day(action.due, language),
            action_state(action, report),
            _since(action, report.of_factory(factory).metrics.get(action.metric or ""), language),
        )
        for factory, action in every_action(report)
    )
    return section("actions", say("section.actions"), cells.grid("", heads, rows, language), part="main")


def analyst_sections(report: Report) -> list[Section | None]:
    byline = words(report.language)("added")
    return [
        section(
            f"analyst-{n}",
            added.title,
            Text(split_lines(added.text), byline=byline),
            figure(drawable(added.chart)),
            cells.table_grid("", added.table, report.language),
            part="main",
        )
        for n, added in enumerate(report.sections, 1)
    ]


def action_state(action: Action, report: Report) -> Cell:
    say = words(report.language)
    if action.done:
        return Cell(say("action.done"), sign="✓", tone="good")
    if action.opened == report.week and not action.overdue:
        return Cell(say("action.new"))
    cell = Cell(say("action.open"), note=say("action.opened", week=action.opened.partition("-")[2]))
    return replace(cell, text=say("action.overdue"), sign="!", tone="bad", note_tone="bad") if action.overdue else cell


def _since(action: Action, metric: Metric | None, language: Language) -> Cell:
    if metric is None or (action.value_then is None and action.value_now is None):
        return Cell("—")
    then, now = (format_figure(value, metric.unit, metric.decimals) for value in (action.value_then, action.value_now))
    name = cells.dotted(action.line, metric.label)
    if action.value_then is None or action.value_now is None or then == now:
        return Cell(then if action.value_now is None else now, note=name)
    # One line of several varies more than the factory's rate, and less than its total.
    lines = max(len(metric.by_line), 1) if action.line else 1
    reach = (
        (metric.usual.high - metric.usual.low) / 2 * lines ** (-0.5 if metric.is_sum else 0.5) if metric.usual else None
    )
    if reach is None or abs(action.value_now - action.value_then) <= reach:
        return Cell(f"{then} → {now}", note=name)
    better = (action.value_now > action.value_then) == (metric.good == "up")
    verdict = words(language)("change.better" if better else "change.worse")
    return Cell(f"{then} → {now}", note=cells.dotted(name, verdict), note_tone=cells.tone(better))
