"""The built-in metrics with a site's choices applied, and the site's own metrics."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from reportlib.definitions import METRICS, own_metric_spec
from reportlib.definitions.carriers import CARRIERS
from reportlib.definitions.metric import MetricSpec
from reportlib.i18n import PERCENT, catalog, currency_name, join_words
from reportlib.metrics.arrays import ratio
from reportlib.settings import Site
from reportlib.settings.metrics import OwnMetric
from reportlib.storage import fingerprint

say = catalog(__file__)


@dataclass(frozen=True)
class Definition(MetricSpec):
    """A metric as one site defines it, with its unit, label and sentence in the site's language."""

    label: str = ""
    sentence: str = ""

    def paired(self, measure: str) -> str:
        """The name of this ratio's own copy of a measure, cut to the days that both its tables cover."""
        return f"{self.key}:{measure}"

    def value(self, sums: Mapping[str, Any]) -> NDArray[np.float64]:
        """The metric from arrays of summed measures: NaN where an input is absent or a denominator is not positive."""
        if not all(name in sums for name in self.measures):
            return np.full(np.shape(next(iter(sums.values()), ())), np.nan)
        result: Any = 1.0
        for amount, base in self.terms(sums):
            result = result * (amount if base is None else ratio(amount, base))
        return np.asarray(result)

    def terms(self, sums: Mapping[str, Any]) -> list[tuple[Any, Any]]:
        """Each factor's numerator and denominator. A sum has no denominator."""
        own = {name: np.asarray(sums.get(self.paired(name), sums[name])) for name in self.measures}
        # Stops can outlast the schedule, as when one is left open over the nights of a one-shift line.
        return [
            (np.maximum(own[top], 0) if top == "running_minutes" else own[top], own[bottom] if bottom else None)
            for top, bottom in self.factors
        ]


def definitions(site: Site, *, is_staged: bool = False, tables: Collection[str] = ()) -> dict[str, Definition]:
    """Every metric as this site defines it, in the site's language. `tables` are those that it has."""
    table = [_localized(_with_tables(spec, tables, site), site, is_staged) for spec in METRICS.values()]
    table += [_own(key, metric, site) for key, metric in site.metrics.items()]
    return {definition.key: definition for definition in table}


def unit_name(unit: str, site: Site) -> str:
    if unit == PERCENT:
        return unit
    if unit == "units" and site.unit:
        return site.unit
    if unit == "money":
        return currency_name(site.rates.currency, site.language)
    each = site.unit or say(site.language, "unit.each")
    for carrier in CARRIERS.values():
        if unit.removesuffix("_per_unit") == carrier.measure:
            name = site.energy.units.get(carrier.name, carrier.unit)
            return name if unit == carrier.measure else f"{name}/{each}"
    return say(site.language, f"unit.{unit}", each=each)


def _with_tables(spec: MetricSpec, tables: Collection[str], site: Site) -> MetricSpec:
    """With the plan or the quality sheet among its tables, where the site keeps that apart from production."""
    apart = [name for name, measure in (("plan", "planned"), ("quality", "good")) if measure in spec.measures]
    apart += ["defects"] if "good" in spec.measures and site.definitions.defects_are_rejects else []
    return replace(spec, tables=(*spec.tables, *(name for name in apart if name in tables)))


def _localized(spec: MetricSpec, site: Site, is_staged: bool) -> Definition:
    chosen, language = site.definitions, site.language
    measures = set(spec.measures)
    choices: dict[str, Any] = {}
    if "good" in measures:
        choices["rework_counts_as_good"] = chosen.rework_counts_as_good
        choices["defects_are_rejects"] = chosen.defects_are_rejects
    if "downtime" in spec.tables:
        choices["planned_reasons"] = sorted(chosen.planned_reasons)
        choices["unplanned_reasons"] = sorted(chosen.unplanned_reasons)
    if measures & {"loading_minutes", "timed_minutes"}:
        choices[f"scheduled_less_{chosen.scheduled_less}"] = bool(chosen.scheduled_less)
    if measures & {"orders_on_time", "orders_in_full"}:
        choices["due_grace_days"] = chosen.due_grace_days
        choices["whole_orders"] = chosen.delivery_unit == "order"
    if "orders" in spec.tables:
        choices["cancelled_statuses"] = sorted(chosen.cancelled_statuses or ())
    if is_staged:
        choices["finished_goods"] = bool(measures & {"produced", "planned"})
        choices["rolled_yield"] = "good" in measures
    choices = {name: value for name, value in choices.items() if value}
    clauses = [
        say(language, f"choice.{name}", value=join_words(value, language) if isinstance(value, list) else value)
        for name, value in choices.items()
    ]
    if spec.texts_with_rework and chosen.rework_counts_as_good:
        text, clauses = spec.texts_with_rework[language], clauses[1:]
    else:
        text = spec.texts[language]
    return replace(
        Definition(**vars(spec)),
        unit=unit_name(spec.unit, site),
        label=text.label,
        sentence=text.sentence + "".join(clauses),
        version=spec.version + (f"+{fingerprint(choices)[:6]}" if choices else ""),
    )


def _own(key: str, metric: OwnMetric, site: Site) -> Definition:
    shape = "ratio" if metric.denominator else "sum"
    return replace(
        Definition(**vars(own_metric_spec(key))),
        tables=tuple(dict.fromkeys(table for table, _ in metric.operands)),
        factors=((f"{key}.numerator", f"{key}.denominator" if metric.denominator else None),),
        unit=metric.unit,
        decimals=metric.decimals,
        good=metric.good,
        version=f"1+{fingerprint(metric.operands)[:6]}",
        label=metric.label,
        sentence=say(site.language, f"definition.own_{shape}", top=metric.numerator, bottom=metric.denominator),
    )
