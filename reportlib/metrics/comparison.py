"""A metric read from sums, and set beside an earlier value."""

import math
from collections.abc import Mapping
from datetime import date
from typing import Any

import numpy as np

from reportlib.definitions import metric_spec
from reportlib.metrics.arrays import day_number
from reportlib.metrics.definitions import Definition, unit_name
from reportlib.metrics.fact_table import Sums
from reportlib.metrics.facts import Facts
from reportlib.report import Change
from reportlib.report.comparison import change_between
from reportlib.settings import Site
from reportlib.week import Week


def known_values(definition: Definition, sums: Sums) -> dict[Any, float]:
    """The metric for each group that has one. A group of one key is just its value."""
    pairs = zip(sums.groups, definition.value(sums.measures).tolist(), strict=False)
    return {group[0] if len(group) == 1 else group: value for group, value in pairs if not math.isnan(value)}


def change(definition: Definition, value: float | None, before: float | None, days: tuple[int, int]) -> Change | None:
    per_day = definition.is_sum and days[0] != days[1] and all(days)
    if per_day and before is not None:
        before *= days[0] / days[1]
    return change_between(value, before, definition.unit, definition.decimals, definition.good, per_working_day=per_day)


def own_unit(definition: Definition, unit: str | None, site: Site) -> str | None:
    """The metric's unit for a part whose output is in this unit, if that differs from the factory's."""
    if not unit or "produced" not in definition.measures:
        return None
    own = unit_name(metric_spec(definition.key).unit, site.model_copy(update={"unit": unit}))
    return None if own == definition.unit else own


def is_partly_recorded(definition: Definition, facts: Facts, daily: Mapping[date, float], *weeks: Week) -> bool:
    """Whether a total has a day with only part of its amount, which no comparison by working day can allow for."""
    days = [day_number(day) for week in weeks for day in week.days if daily.get(day)]
    return definition.is_sum and bool(np.isin(days, facts.lacking.get(definition.key, ())).any())
