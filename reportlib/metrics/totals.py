"""The sums behind each figure, kept in the report so that the company's figures need no source."""

import math
from collections.abc import Mapping
from datetime import date

from reportlib.metrics.arrays import day_number, in_week
from reportlib.metrics.definitions import Definition
from reportlib.metrics.fact_table import Sums
from reportlib.metrics.facts import Facts
from reportlib.report.totals import Terms

# A period's first and last day, the sums that hold it, and its group there.
Period = tuple[date, date, Sums, tuple[date, ...]]


def terms_by_metric(
    facts: Facts, periods: Mapping[str, Period], unit: str | None
) -> dict[str, dict[str, Terms | None]]:
    """See `Totals.terms`. `unit` is that of this week's output, as `Sums.units` gives it."""
    rows = {name: s.groups.index(group) if group in s.groups else None for name, (_, _, s, group) in periods.items()}
    terms: dict[str, dict[str, Terms | None]] = {key: {} for key in facts.definitions}
    for key, definition in facts.definitions.items():
        lacking = set(facts.lacking[key].tolist()) if key in facts.lacking else set()
        counts_output = "production" in definition.tables and _has_quantities(definition, facts)
        for name, (first, last, sums, _) in periods.items():
            row = rows[name]
            found = _terms(definition, sums, row)
            if counts_output and row is not None and sums.units[row] not in ("", unit or ""):
                terms[key][name] = None
            elif not any(map(math.isnan, found)):
                terms[key][name] = found
            elif (
                facts.doubts(key, first, last)
                or not lacking.isdisjoint(range(day_number(first), day_number(last) + 1))
                or _lacks_a_term(definition, found, sums, row)
            ):
                terms[key][name] = None
            elif not all(map(math.isnan, found)):  # such as a closed day's energy, with no output
                terms[key][name] = tuple(0 if math.isnan(term) else term for term in found)
    return terms


def units_by_metric(facts: Facts, output_unit: str) -> dict[str, str]:
    order_unit = output_unit
    if facts.orders is not None and "unit" in facts.orders:
        due = in_week(facts.orders, "due_date", facts.week)
        order_unit = "/".join(sorted(set(due["unit"].dropna().unique()) - {""})) or output_unit
    return {
        key: order_unit if definition.tables == ("orders",) else output_unit
        for key, definition in facts.definitions.items()
        if _has_quantities(definition, facts)
    }


def _has_quantities(definition: Definition, facts: Facts) -> bool:
    return not set(definition.measures).isdisjoint(facts.table.quantities)


def _terms(definition: Definition, sums: Sums, row: int | None) -> Terms:
    names = [name for factor in definition.factors for name in factor if name]
    if row is None or not all(name in sums.measures for name in names):
        return (math.nan,) * len(names)
    return tuple(float(term[row]) for factor in definition.terms(sums.measures) for term in factor if term is not None)


def _lacks_a_term(definition: Definition, terms: Terms, sums: Sums, row: int | None) -> bool:
    """Whether something happened that the metric cannot count, which is not the same as nothing happening."""
    if row is None:
        return False
    activity = {"production": "worked", "orders": "orders_due"}
    was_active = any(
        sums.measures[name][row] > 0 for table in definition.tables if (name := activity.get(table)) in sums.measures
    )
    return was_active or any(
        math.isnan(top) and bottom > 0 for top, bottom in zip(terms[::2], terms[1::2], strict=False)
    )
