"""Each stage's and workshop's figures, and each unit's where the finished goods have several."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal

from reportlib.i18n import catalog
from reportlib.metrics.comparison import change, known_values, own_unit
from reportlib.metrics.facts import Facts
from reportlib.report import LineFigure, Metric, Part
from reportlib.settings import Site

say = catalog(__file__)

By = Literal["stage", "workshop", "unit"]


def parts(facts: Facts, metrics: Mapping[str, Metric], days: tuple[int, int], site: Site) -> tuple[Part, ...]:
    """`days` are the working days of this week and of the last."""
    table = facts.table
    is_mixed = any(metric.reason == say(site.language, "reason.mixed_units") for metric in metrics.values())
    wanted: dict[By, Sequence[str]] = {
        "stage": table.plant.stages,
        "workshop": list(dict.fromkeys(table.plant.workshops.values())),
        "unit": table.frame["unit"].cat.categories[1:].tolist() if is_mixed else (),
    }
    return tuple(
        part for by, names in wanted.items() if names for part in _split(by, names, facts, metrics, days, site)
    )


def _split(
    by: By, names: Sequence[str], facts: Facts, metrics: Mapping[str, Metric], days: tuple[int, int], site: Site
) -> Iterator[Part]:
    week, table = facts.week, facts.table
    sums = table.sums((week - 1).first_day, week.last_day, [by, "week"])
    units = dict(zip(sums.groups, sums.units, strict=True))
    values = {
        key: known_values(definition, sums)
        for key, definition in facts.definitions.items()
        if by != "unit" or set(definition.measures) <= table.quantities
    }
    for name in names:
        figures, now, before = {}, (name, week.first_day), (name, (week - 1).first_day)
        for key, known in ((key, known) for key, known in values.items() if now in known):
            definition, whole = facts.definitions[key], metrics[key]
            last_week = known.get(before) if units.get(before) == units[now] else None
            is_compared = whole.change_on_last_week or not (whole.value and whole.last_week)
            figures[key] = LineFigure(
                value=known[now],
                last_week=last_week,
                change=change(definition, known[now], last_week, days) if is_compared else None,
                unit=own_unit(definition, units[now], site),
            )
        if figures:
            yield Part(by=by, name=name, finished=by == "stage" and name in table.plant.finished, figures=figures)
