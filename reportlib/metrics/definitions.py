"""The one table of metrics. Scorecards, rules, tools and charts all read it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from reportlib.i18n import PERCENT, catalog, join_words
from reportlib.settings import Site
from reportlib.settings.metrics import OwnMetric
from reportlib.storage import fingerprint

say = catalog(__file__)

Factor = tuple[str, str | None]  # a measure, and the measure that it is divided by


@dataclass(frozen=True)
class Definition:
    """A metric is a sum, a ratio of sums, or a product of such ratios. The measures are listed on `Facts`."""

    key: str
    tables: tuple[str, ...]
    factors: tuple[Factor, ...]
    unit: str = PERCENT
    decimals: int = 1
    good: Literal["up", "down"] = "up"
    version: str = "1"  # raise it when the arithmetic changes; a site's choices are appended to it
    label: str = ""
    sentence: str = ""

    @property
    def is_sum(self) -> bool:
        return self.factors[0][1] is None

    @property
    def measures(self) -> list[str]:
        return list(dict.fromkeys(name for factor in self.factors for name in factor if name))

    def value(self, sums: Mapping[str, Any]) -> NDArray[np.float64]:
        """The metric from arrays of summed measures: NaN where an input is absent or a denominator is not positive."""
        if not all(name in sums for name in self.measures):
            return np.full(np.shape(next(iter(sums.values()), ())), np.nan)
        result: Any = 1.0
        for top, bottom in self.factors:
            base = np.asarray(sums[bottom]) if bottom else np.float64(1)
            # Stops can outlast the schedule, as when one is left open over the nights of a one-shift line.
            amount = np.maximum(sums[top], 0) if top == "running_minutes" else np.asarray(sums[top])
            result = result * (amount / np.where(base > 0, base, np.nan))
        return np.asarray(result)


_YIELD = ("good", "inspected")
_AVAILABILITY = ("running_minutes", "loading_minutes")
_PERFORMANCE = ("ideal_minutes", "timed_minutes")
_WORK = ("production", "downtime")

_BUILT_IN = (
    Definition("produced_qty", ("production",), (("produced", None),), "units", 0),
    Definition("plan_attainment", ("production",), (("produced_to_plan", "planned"),)),
    Definition("order_attainment", ("orders",), (("delivered", "ordered"),)),
    Definition("first_pass_yield", ("production",), (_YIELD,), decimals=2),
    Definition("unplanned_downtime_minutes", ("downtime",), (("unplanned_minutes", None),), "minutes", 0, "down"),
    Definition("availability", _WORK, (_AVAILABILITY,)),
    Definition("performance", _WORK, (_PERFORMANCE,)),
    Definition("oee", _WORK, (_AVAILABILITY, _PERFORMANCE, _YIELD)),
    Definition("energy_kwh", ("energy",), (("kwh", None),), "kwh", 0, "down"),
    Definition("energy_per_unit", ("energy", "production"), (("kwh", "produced"),), "kwh_per_unit", 3, "down"),
    Definition("on_time_delivery", ("orders",), (("orders_on_time", "orders_due"),)),
    Definition("otif", ("orders",), (("orders_in_full", "orders_counted"),)),
)


def definitions(site: Site) -> dict[str, Definition]:
    """Every metric as this site defines it, in the site's language."""
    table = [_localized(definition, site) for definition in _BUILT_IN]
    table += [_own(key, metric, site) for key, metric in site.metrics.items()]
    return {definition.key: definition for definition in table}


def unit_name(unit: str, site: Site) -> str:
    if unit == PERCENT:
        return unit
    if unit == "units" and site.unit:
        return site.unit
    return say(site.language, f"unit.{unit}", each=site.unit or say(site.language, "unit.each"))


def _localized(definition: Definition, site: Site) -> Definition:
    chosen, language = site.definitions, site.language
    measures = set(definition.measures)
    choices: dict[str, Any] = {}
    if "good" in measures:
        choices["rework_counts_as_good"] = chosen.rework_counts_as_good
    if "downtime" in definition.tables:
        choices["planned_reasons"] = sorted(chosen.planned_reasons)
        choices["unplanned_reasons"] = sorted(chosen.unplanned_reasons)
    if measures & {"orders_on_time", "orders_in_full"}:
        choices["due_grace_days"] = chosen.due_grace_days
    choices = {name: value for name, value in choices.items() if value}
    clauses = [
        say(language, f"choice.{name}", value=join_words(value, language) if isinstance(value, list) else value)
        for name, value in choices.items()
    ]
    with_rework = ".with_rework" if definition.key == "first_pass_yield" and choices else ""
    return replace(
        definition,
        unit=unit_name(definition.unit, site),
        label=say(language, f"label.{definition.key}{with_rework}"),
        sentence=say(language, f"definition.{definition.key}{with_rework}") + ("" if with_rework else "".join(clauses)),
        version=definition.version + (f"+{fingerprint(choices)[:6]}" if choices else ""),
    )


def _own(key: str, metric: OwnMetric, site: Site) -> Definition:
    shape = "ratio" if metric.denominator else "sum"
    return Definition(
        key,
        tuple(dict.fromkeys(table for table, _ in metric.operands)),
        ((f"{key}.numerator", f"{key}.denominator" if metric.denominator else None),),
        metric.unit,
        metric.decimals,
        metric.good,
        version=f"1+{fingerprint(metric.operands)[:6]}",
        label=metric.label,
        sentence=say(site.language, f"definition.own_{shape}", top=metric.numerator, bottom=metric.denominator),
    )
