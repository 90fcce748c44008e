"""outputs/index.html: every report with its status, and the factories' latest scorecards side by side."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from reportlib.formats import FORMATS
from reportlib.i18n import Language
from reportlib.render.layout import cells
from reportlib.render.layout.blocks import Cell, Grid, Head
from reportlib.render.layout.scorecard import value_cell
from reportlib.render.words import words
from reportlib.report import Metric, Report


@dataclass(frozen=True)
class IndexEntry:
    week: str
    factory: str
    factory_id: str
    revision: int
    status: Literal["draft", "approved"]
    links: dict[str, str]  # each format that is there, and its address from the index


def render_index(entries: Sequence[IndexEntry], latest: Sequence[Report], language: Language) -> str:
    """`entries` has every revision of every report, and `latest` each factory's newest report."""
    from reportlib.render.templating import fill

    weeks: dict[str, list[IndexEntry]] = {}
    for entry in sorted(entries, key=lambda entry: (entry.factory_id, -entry.revision)):
        weeks.setdefault(entry.week, []).append(entry)
    by_key = {(entry.week, entry.factory_id, entry.revision): entry for entry in entries}
    return fill(
        "index.html",
        language,
        weeks=sorted(weeks.items(), reverse=True),
        latest=[(report, by_key.get((report.week, report.factory_id, report.revision))) for report in latest],
        labels={name: entry.label[language] for name, entry in FORMATS.items()},
        scorecards=_scorecards(latest, language),
    )


def _scorecards(reports: Sequence[Report], language: Language) -> Grid | None:
    say = words(language)
    labels = {key: m.label for report in reports for key, m in report.metrics.items() if m.value is not None}
    heads = [Head(say("head.metric"), "text"), *(Head(cells.dotted(r.factory, r.week)) for r in reports)]
    rows = ((Cell(label), *(_score(r.metrics.get(key), language) for r in reports)) for key, label in labels.items())
    return cells.grid("", heads, rows, language, caption=say("caption.index"))


def _score(metric: Metric | None, language: Language) -> Cell:
    if metric is None:
        return Cell("—")
    value, moved = value_cell(metric), cells.change(metric.change_on_last_week, metric, language)
    missed = metric.on_target is False
    return replace(
        value,
        unit=value.unit + cells.MARK * metric.marked,
        sign="×" * missed,
        tone="bad" if missed else "",
        note=f"{moved.sign} {moved.text} {moved.note}".strip() if metric.change_on_last_week else "",
    )
