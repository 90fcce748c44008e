"""Doubts about one row: its numbers disagree with each other, with the rows like it, or with another table."""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
import pandas as pd

from reportlib.i18n import catalog, format_figure
from reportlib.metrics.checks import failed_check
from reportlib.metrics.unclosed_stops import stops_with_output
from reportlib.report import Doubt
from reportlib.settings import Site
from reportlib.snapshot import Snapshot

say = catalog(__file__)

_WEEKS = 13  # before the report's, in which rows are checked
_SLIP, _UNIT = 6, 400  # times the usual row. From the second on, it is more like a change of unit
_STEADY, _LEAST_ROWS = 2, 10  # times the usual row, which nine in ten stay under; and the rows to go by
_FEW_GOOD = 0.15  # of a row's output
_USUALLY = 0.9  # of the rows add up
_FAR = 0.1  # of the smaller side of a sum. Less is taken for samples, or for units that wait for a verdict


def doubtful_rows(snapshot: Snapshot, stops: pd.DataFrame | None, site: Site) -> Iterator[Doubt]:
    since = pd.Timestamp((snapshot.week - _WEEKS).first_day)
    corrected = {(one.made_against.get("line"), one.made_against.get("date")) for one in snapshot.corrections}
    for table in (name for name in ("production", "plan") if name in snapshot.tables):
        rows = snapshot.tables[table]
        rows = rows[rows["date"] >= since]
        other = snapshot.tables.get("plan" if table == "production" else "production")
        yield from (one for one in _extra_digits(rows, other, site) if (one.line, str(one.first)) not in corrected)
        yield from _wrong_sums(rows, site)
        yield from (one for one in _swapped_counts(rows, site) if (one.line, str(one.first)) not in corrected)
    if stops is not None and "production" in snapshot.tables:
        yield from stops_with_output(stops, snapshot.tables["production"], site)


def _extra_digits(rows: pd.DataFrame, other: pd.DataFrame | None, site: Site) -> Iterator[Doubt]:
    """A row that is several times what its line and product steadily have, while its other numbers are not."""
    given = [name for name in ("produced_qty", "planned_qty", "good_qty") if name in rows]
    keys = [rows[name] for name in ("line", "product", "stage", "unit", "week", "month") if name in rows]
    for column in (name for name in given if name != "good_qty"):
        others = np.fmax.reduce([np.zeros(len(rows)), *(rows[name].to_numpy() for name in given if name != column)])
        if not (is_alone := rows[column] > 2 * others).any():
            continue
        alike = rows[column].where(rows[column] > 0).groupby(keys, observed=True)
        usual = alike.transform("median")
        if not (is_far := is_alone & (rows[column] / usual).between(_SLIP, _UNIT)).any():
            continue
        is_steady = (alike.transform("count") >= _LEAST_ROWS) & (alike.transform("quantile", 0.9) < _STEADY * usual)
        is_rare = is_far.groupby(keys, observed=True).transform("sum") <= 2
        for row in rows.assign(usual=usual)[is_far & is_steady & is_rare].to_dict("records"):
            if _day_bears_it_out(row, column, rows, other):
                continue
            day, what = row["date"].date(), say(site.language, f"column.{column}")
            values = {"what": what, "value": format_figure(row[column]), "usual": format_figure(row["usual"])}
            yield failed_check(
                "digit", "production", column.removesuffix("_qty"), row["line"], day, day, site, **values
            )


def _day_bears_it_out(row: Mapping[Any, Any], column: str, rows: pd.DataFrame, other: pd.DataFrame | None) -> bool:
    """One job may fill a day that usually has several. And the other table, plan or output, may be as large."""
    daily = rows[column][rows["line"] == row["line"]].groupby(rows["date"]).sum()
    if other is not None:
        beside = other[other["line"].eq(row["line"]) & (other["date"] == row["date"])]
        if beside["planned_qty" if "produced_qty" not in other else "produced_qty"].sum() > daily[row["date"]] / 1.5:
            return True
    return bool(daily[row["date"]] < 1.5 * daily.median())


def _wrong_sums(rows: pd.DataFrame, site: Site) -> Iterator[Doubt]:
    """Good and rejected units that are far from the output, in a table where they add up to it."""
    if not {"produced_qty", "good_qty", "rejected_qty"} <= set(rows):
        return
    rows = rows.assign(parts=rows["good_qty"] + rows["rejected_qty"]).query("parts > 0 and produced_qty > 0")
    gap = (rows["produced_qty"] - rows["parts"]).abs()
    gap = gap.clip(upper=(gap - rows["reworked_qty"]).abs()) if "reworked_qty" in rows else gap
    if (gap < 0.011).mean() >= _USUALLY:
        for row in rows[gap > _FAR * np.minimum(rows["produced_qty"], rows["parts"])].to_dict("records"):
            day, whole, parts = row["date"].date(), f"{row['produced_qty']:,.10g}", f"{row['parts']:,.10g}"
            yield failed_check(
                "row_sum", "production", "produced", row["line"], day, day, site, whole=whole, parts=parts
            )


def _swapped_counts(rows: pd.DataFrame, site: Site) -> Iterator[Doubt]:
    """A row with as few good units as the others have rejects. A lot that fails as a whole has none."""
    if "produced_qty" not in rows or not {"good_qty", "rejected_qty"} & set(rows):
        return
    good = rows["good_qty"] if "good_qty" in rows else rows["produced_qty"] - rows["rejected_qty"]
    passed = good / rows["produced_qty"]
    if (is_low := passed.between(0, _FEW_GOOD, "neither")).any():
        alike = passed.groupby(rows["line"], observed=True)
        usual, others = alike.transform("median"), is_low.groupby(rows["line"], observed=True).transform("sum")
        is_low &= (alike.transform("count") >= _LEAST_ROWS) & (others <= 2) & (passed < 3 * (1 - usual))
        for row in rows.assign(good=good)[is_low & (usual > 1 - _FEW_GOOD)].to_dict("records"):
            day, values = row["date"].date(), {"good": format_figure(row["good"])}
            yield failed_check("swapped", "production", "good", row["line"], day, day, site, **values)
