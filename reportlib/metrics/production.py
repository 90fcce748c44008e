"""Production rows as measures. A row with a blank cell is left out of both sides of the ratio that needs it."""

from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from reportlib.definitions import metrics_using
from reportlib.i18n import catalog
from reportlib.metrics.arrays import day_numbers, is_in_week, week_starts
from reportlib.metrics.fact_table import LABELS
from reportlib.report import QualityNote
from reportlib.settings import Site
from reportlib.week import Week

say = catalog(__file__)

_LONGEST_WAIT, _LEAST_FILLED = 4, 10  # days; and earlier rows
_USUAL_REJECTS = 5  # with fewer, a blank may well mean none

# The metrics that a blank cell in each optional column affects.
_NEEDED_BY = {
    "planned_qty": metrics_using("planned"),
    "good_qty": metrics_using("good"),
    "scheduled_minutes": metrics_using("loading_minutes", "timed_minutes"),
    "ideal_cycle_seconds": metrics_using("ideal_minutes"),
}


def production_facts(rows: pd.DataFrame, stop_days: "pd.Series[Any] | None", week: Week, site: Site) -> pd.DataFrame:
    """`stop_days` are those that the downtime table covers, if there is one."""
    given = _quantities(rows)
    produced = given["produced_qty"]
    measures = {"produced": produced, "worked": (produced > 0).astype(float)}
    if "planned_qty" in given:
        measures["produced_to_plan"], measures["planned"] = _paired(produced, given["planned_qty"])
    if (good := _good(rows, produced)) is not None:
        if site.definitions.rework_counts_as_good and "reworked_qty" in given:
            good = np.minimum(good + np.nan_to_num(given["reworked_qty"]), produced)
        measures["good"], measures["inspected"] = _paired(good, produced)
    if stop_days is not None:
        covered = np.isin(day_numbers(rows["date"]), day_numbers(stop_days))
        measures["unplanned_minutes"] = measures["planned_stop_minutes"] = np.where(covered, 0.0, np.nan)
    if "scheduled_minutes" in given:
        measures["scheduled_minutes"] = given["scheduled_minutes"]
    if "scheduled_minutes" in given and stop_days is not None:
        in_covered_week = np.isin(week_starts(rows["date"], week), week_starts(stop_days, week))
        scheduled = np.where(in_covered_week, given["scheduled_minutes"], np.nan)
        measures["loading_minutes"] = measures["running_minutes"] = scheduled
        if "ideal_cycle_seconds" in given:
            ideal = np.where(produced == 0, 0, produced * given["ideal_cycle_seconds"] / 60)
            measures["ideal_minutes"], measures["timed_minutes"] = _paired(ideal, scheduled)
    return pd.DataFrame({key: rows[key] for key in ("date", *LABELS) if key in rows} | measures, copy=False)


def quality_facts(rows: pd.DataFrame, production: pd.DataFrame | None, week: Week) -> pd.DataFrame:
    """A quality sheet's yield, for the lines and weeks in which production's facts have none."""

    def line_weeks(part: pd.DataFrame) -> pd.MultiIndex:
        return pd.MultiIndex.from_arrays([part["line"].astype("str"), week_starts(part["date"], week)])

    if production is not None and "good" in production:
        rows = rows[~line_weeks(rows).isin(line_weeks(production[production["inspected"] > 0]))]
    given = _quantities(rows)
    good, inspected = _paired(np.asarray(_good(rows, given["inspected_qty"])), given["inspected_qty"])
    return rows[[key for key in ("date", *LABELS) if key in rows]].assign(good=good, inspected=inspected)


def _quantities(rows: pd.DataFrame) -> dict[Any, NDArray[Any]]:
    return {name: values.to_numpy() for name, values in rows.items() if values.dtype == float}


def _not_yet_inspected(rows: pd.DataFrame) -> NDArray[np.bool_]:
    """Blank rejects on a line's last few days only, in a column that was always filled."""
    whole = rows["inspected_qty" if "inspected_qty" in rows else "produced_qty"]
    blank = rows["rejected_qty"].isna().to_numpy() & (whole > 0).to_numpy()
    if "good_qty" in rows:  # a formula shows them all as good
        blank &= ~(rows["good_qty"] < whole).to_numpy()
    if not blank.any():
        return np.asarray(blank)
    last_filled = rows["date"].where(rows["rejected_qty"].notna()).groupby(rows["line"], observed=True).transform("max")
    if (blank & (rows["date"] < last_filled).to_numpy()).any():
        return np.zeros(len(rows), dtype=bool)
    days = day_numbers(rows["date"])
    first = days[blank].min()
    earlier = rows["rejected_qty"].to_numpy()[(days < first) & (whole > 0).to_numpy()]
    is_late = days.max() - first < _LONGEST_WAIT and len(earlier) >= _LEAST_FILLED
    return np.asarray(blank & (is_late and np.median(earlier) >= _USUAL_REJECTS))


def _good(rows: pd.DataFrame, whole: NDArray[Any]) -> NDArray[Any] | None:
    """As written, or else the whole less the rejects. A sheet that never writes 0 rejects leaves the cell blank."""
    given = _quantities(rows)
    if "rejected_qty" not in given:
        return given.get("good_qty")
    rejected = given["rejected_qty"]
    if "good_qty" not in given and (rejected > 0).any() and not (rejected == 0).any():
        rejected = np.nan_to_num(rejected)
    good = given.get("good_qty", whole - rejected)
    return np.asarray(np.where(_not_yet_inspected(rows), np.nan, np.where(np.isnan(good), whole - rejected, good)))


def _paired(top: NDArray[Any], bottom: NDArray[Any]) -> tuple[NDArray[Any], NDArray[Any]]:
    blank = np.isnan(top + bottom)
    return np.where(blank, np.nan, top), np.where(blank, np.nan, bottom)


def blank_cell_notes(rows: pd.DataFrame, week: Week, site: Site) -> list[QualityNote]:
    produced = rows["produced_qty"].to_numpy()
    if "rejected_qty" in rows:
        rows = rows.assign(good_qty=_good(rows, produced))
    made = is_in_week(rows["date"], week) & (produced > 0)
    blanks = {column: int(np.isnan(rows[column].to_numpy()[made]).sum()) for column in _NEEDED_BY if column in rows}
    return [
        QualityNote(
            source="production",
            kind="blank_cells",
            metrics=_NEEDED_BY[column],
            message=say(site.language, "note.blank_cells", count=count, column=say(site.language, f"column.{column}")),
        )
        for column, count in blanks.items()
        if count
    ]
