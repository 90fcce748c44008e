"""The measures of a site's own metrics."""

import pandas as pd

from reportlib.errors import InputError
from reportlib.metrics.fact_table import LABELS
from reportlib.settings import Site
from reportlib.snapshot import Snapshot, production_days


def own_facts(snapshot: Snapshot, energy: pd.DataFrame | None, site: Site) -> list[pd.DataFrame]:
    """`energy` is use by shift, which stands for `energy.kwh` however the site meters it."""
    parts = []
    for key, metric in site.metrics.items():
        if not all(table in snapshot.tables for table, _ in metric.operands):
            continue
        for side, (table, column) in metric.sides.items():
            rows = energy if energy is not None and (table, column) == ("energy", "kwh") else snapshot.tables[table]
            if column not in rows or not pd.api.types.is_numeric_dtype(rows[column]):
                raise InputError(f"site.yaml: metrics.{key}.{side}: the {table} table has no number column {column}.")
            rows = rows.dropna(subset=[name for other, name in metric.operands if other == table and name in rows])
            when = next(name for name in ("date", "start", "time") if name in rows)
            days = rows[when] if when == "date" else production_days(rows[when], site)
            names = {name: rows[name] for name in LABELS if name in rows}
            parts.append(pd.DataFrame({"date": days, **names, f"{key}.{side}": rows[column].astype(float)}))
    return parts


def own_quantities(site: Site) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The own measures that are production quantities: those that count finished goods only, and the others."""
    output, others = [], []
    for key, metric in site.metrics.items():
        is_output = len(metric.operands) == 1 or any(table == "energy" for table, _ in metric.operands)
        names = [f"{key}.{side}" for side, (_, column) in metric.sides.items() if column.endswith("_qty")]
        output += names if is_output else []
        others += [] if is_output else names
    return tuple(output), tuple(others)
