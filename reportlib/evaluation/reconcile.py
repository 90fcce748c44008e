"""The report's figures beside those of the company's BI."""

import math
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from reportlib import sources
from reportlib.errors import InputError
from reportlib.evaluation.sheets import Row, read_sheet
from reportlib.i18n import PERCENT, format_figure
from reportlib.metrics.definitions import definitions
from reportlib.outputs import ReportId
from reportlib.pipeline import WeeklyRun
from reportlib.report import Metric
from reportlib.settings import Project
from reportlib.week import Week

_COARSEST = 0.006  # of a figure; so that a bare 1 does not agree with everything from 50% to 150%


@dataclass(frozen=True)
class Pair:
    metric: str
    definition: str
    agrees: bool
    row: list[str]  # week, factory, line, metric, their figure, ours, the difference


def reconcile(project: Project, path: Path) -> list[Pair]:
    """Weeks that have a report are compared with it; the others are computed from the sources."""
    defined = definitions(project.site)
    headers = {"week": ("周", "周次", "date", "日期"), "value": ("数值", "值")}
    labels = {key: (metric.label,) for key, metric in defined.items()}
    rows = read_sheet(project, path, headers | labels, "week", figures={"value", *defined})
    weeks = [_week(row, project) for row in rows]
    names = [factory.factory for factory in project.factories.values()]
    plant = cache(lambda: sources.load_sources(project, min(weeks), max(weeks), names))

    @cache
    def ours(report_id: ReportId) -> dict[str, Metric]:
        if report := project.store.latest(report_id):
            return report.metrics
        snapshot = plant().snapshot(project.factories[report_id.scope_id].factory, report_id.week)
        return WeeklyRun(project, report_id, checkpoints=False).measure(snapshot).metrics

    pairs = []
    for row, week in zip(rows, weeks, strict=True):
        factory_id, line = row.factory_id(project), row.cells.get("line", "")
        columns = {row.metric(project): "value"} if "metric" in row.cells else {key: key for key in defined}
        for key, column in columns.items():
            if written := row.cells.get(column):
                metric, is_rate = ours(ReportId(week, factory_id)).get(key), defined[key].unit == PERCENT
                agrees, *shown = _compare(*_figure(row, column, is_rate), _value(metric, line), is_rate)
                definition = metric.definition if metric else "the sources lack its inputs"
                pairs.append(Pair(key, definition, agrees, [str(week), factory_id, line, key, written, *shown]))
    if not pairs:
        raise InputError(
            f"{path} has no figures. Add columns metric and value, or columns named: {', '.join(defined)}."
        )
    return pairs


def _week(row: Row, project: Project) -> Week:
    try:
        return project.site.week_of(row.day) if row.day else Week.parse(row.cells["week"])
    except InputError:
        raise row.error("week", "is not a week. Write 2026-W33, or a date in that week.") from None


def _figure(row: Row, column: str, is_rate: bool) -> tuple[float, float]:
    """The figure, and how far the BI's rounding may have moved it."""
    text, value = row.cells[column], row.figures[column]
    if math.isnan(value):
        raise row.error(column, "is not a number. Write it as 1234.5 or 98.1%.")
    if is_rate and value > 2 and not text.endswith(("%", "％")):
        value /= 100
    digits = int(re.sub(r"[eE][-+]?\d+|\D", "", text))  # 98.1% is right to half a part in 981
    return value, abs(value) * (min(0.5 / max(digits, 1), _COARSEST) + 1e-9)


def _value(metric: Metric | None, line: str) -> float | None:
    if metric is None or not line:
        return metric.value if metric else None
    by_line = {sources.line_key(name): figure.value for name, figure in metric.by_line.items()}
    return by_line.get(sources.line_key(line))


def _compare(theirs: float, rounding: float, ours: float | None, is_rate: bool) -> tuple[bool, str, str]:
    if ours is None:
        return False, "none", ""
    shown = format_figure(ours, PERCENT, 3) if is_rate else f"{ours:,.10g}"
    difference = f"{(ours - theirs) * 100:+.3f} pp" if is_rate else f"{ours - theirs:+,.6g}"
    return abs(ours - theirs) <= rounding, shown, difference
