"""Any metric by any keys over any weeks, by the same sums as the report."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from numbers import Integral

import pandas as pd

from reportlib.definitions.tables import TABLES
from reportlib.errors import InputError
from reportlib.i18n import Language, catalog
from reportlib.metrics import Facts, detail
from reportlib.report import Chart, Column, Series
from reportlib.review.exhibits import COLUMNS, as_label
from reportlib.snapshot.snapshot import HISTORY_WEEKS
from reportlib.week import Week, parse_weeks

say = catalog(__file__)

_KEYS = {
    "line": "line",
    "shift": "shift",
    "product": "product",
    "day": "date",
    "week": "week",
}
_TIMES = ("day", "week")


def weeks_meant(weeks: int | str, last: Week) -> list[Week]:
    if isinstance(weeks, str):
        return [replace(week, first_weekday=last.first_weekday) for week in parse_weeks(weeks)]
    if not isinstance(weeks, Integral) or weeks < 1:
        raise InputError('`weeks` is a count of at least 1, or weeks such as "2026-W28..2026-W33".')
    return [last - back for back in reversed(range(weeks))]


def query(
    facts_to: Callable[[Week, Week], Facts], metric: str, by: Sequence[str], weeks: list[Week], language: Language
) -> pd.DataFrame:
    """`facts_to` gives facts that cover the weeks from one to another."""
    if unknown := set(by) - _KEYS.keys():
        raise InputError(f"A metric cannot be split by {min(unknown)}. Use any of: {', '.join(_KEYS)}.")
    if len(weeks) > HISTORY_WEEKS and not set(by) & set(_TIMES):
        raise InputError(f'One figure can span {HISTORY_WEEKS} weeks at most. For more, add "week" to `by`.')
    parts = []
    for start in range(0, len(weeks), HISTORY_WEEKS):
        span = weeks[start : start + HISTORY_WEEKS]
        facts, first, last = facts_to(span[0], span[-1]), span[0].first_day, span[-1].last_day
        if metric not in facts.definitions:
            raise InputError(f"{metric} is not a metric of those weeks. Use: {', '.join(facts.definitions)}.")
        definition = facts.definitions[metric]
        for key in (key for key in by if key not in _TIMES):
            if any(key not in table.dimensions for name, table in TABLES.items() if name in definition.tables):
                raise InputError(f"{metric} cannot be split by {key}, because its data do not say the {key}.")
        for reason in dict.fromkeys(doubt.reason for doubt in facts.doubts(metric, first, last)):
            print(reason)  # why some groups have no row
        parts.append(detail(facts, metric, first, last, [_KEYS[key] for key in by]))
    frame = pd.concat(parts, ignore_index=True).rename(columns={"date": "day"})
    if frame.empty:
        print(say(language, "no_rows", metric=definition.label))
    frame = frame[list(by)].assign(**{metric: frame["value"]})
    if "week" in by:
        frame["week"] = [str(Week.of(day.date(), weeks[0].first_weekday)) for day in frame["week"]]
    figure = Column(name=definition.label, unit=definition.unit, decimals=definition.decimals)
    frame.attrs[COLUMNS] = {key: {"name": say(language, f"by.{key}")} for key in by} | {metric: figure.model_dump()}
    return frame


def chart_of(frame: pd.DataFrame, title: str) -> Chart:
    """Over time, a line for each group. Otherwise, a bar for each."""
    if (metric := str(frame.columns[-1])) not in frame.attrs.get(COLUMNS, {}) or frame.empty:
        raise InputError("A chart is made from a result of `run.query` that has rows.")
    figure, keys = Column(**frame.attrs[COLUMNS][metric]), list(frame.columns[:-1])
    time = next((key for key in _TIMES if key in keys), None)
    groups = [key for key in keys if key not in _TIMES]
    names = [as_label(tuple(row[key] for key in groups)) or figure.name for row in frame.to_dict("records")]
    places = list(map(as_label, frame[time])) if time else names
    values: dict[str, dict[str, float]] = {}
    for name, place, value in zip(names, places, frame[metric], strict=True):
        values.setdefault(name if time else figure.name, {})[place] = value
    labels = tuple(sorted(set(places)) if time else places)
    return Chart(
        kind="line" if time else "bar",
        title=title or figure.name,
        labels=labels,
        series=tuple(Series(name=name, values=tuple(map(own.get, labels))) for name, own in values.items()),
        unit=figure.unit,
        decimals=figure.decimals,
    )
