"""outputs/index.html: every report with its status, and the factories' latest scorecards side by side."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from reportlib.formats import FORMATS
from reportlib.i18n import Language
from reportlib.render.layout import cells
from reportlib.render.layout.company import side_by_side_scores
from reportlib.report import Report


@dataclass(frozen=True)
class IndexEntry:
    scope: Literal["factory", "company"]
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
    for entry in sorted(entries, key=lambda entry: (entry.scope, entry.factory_id, -entry.revision)):
        weeks.setdefault(entry.week, []).append(entry)
    by_key = {(entry.week, entry.factory_id, entry.revision): entry for entry in entries}
    return fill(
        "index.html",
        language,
        weeks=sorted(weeks.items(), reverse=True),
        latest=[(report, by_key.get((report.week, report.factory_id, report.revision))) for report in latest],
        labels={name: entry.label[language] for name, entry in FORMATS.items()},
        scorecards=side_by_side_scores([(cells.dotted(r.factory, r.week), r.metrics) for r in latest], language),
    )
