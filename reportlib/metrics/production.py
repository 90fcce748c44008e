"""Production rows as measures. A row with a blank cell is left out of both sides of the ratio that needs it."""

import pandas as pd

from reportlib.i18n import catalog
from reportlib.report import QualityNote
from reportlib.settings import Site
from reportlib.week import Week

say = catalog(__file__)

_NEEDED_BY = {
    "planned_qty": ("plan_attainment",),
    "good_qty": ("first_pass_yield", "oee"),
    "scheduled_minutes": ("availability", "performance", "oee"),
    "ideal_cycle_seconds": ("performance", "oee"),
}


def production_cells(rows: pd.DataFrame, stops_known: "pd.Series[bool] | None", site: Site) -> pd.DataFrame:
    """`stops_known` says, for each row, whether the downtime table covers its week."""
    produced = rows["produced_qty"]
    measures = {"produced": produced}
    if "planned_qty" in rows:
        measures["planned"] = rows["planned_qty"].where(produced.notna())
        measures["produced_to_plan"] = produced.where(rows["planned_qty"].notna())
    if "good_qty" in rows:
        good = rows["good_qty"]
        if site.definitions.rework_counts_as_good and "reworked_qty" in rows:
            good = (good + rows["reworked_qty"].fillna(0)).clip(upper=produced)
        measures["good"] = good.where(produced.notna())
        measures["inspected"] = produced.where(good.notna())
    if "scheduled_minutes" in rows:
        measures["scheduled_minutes"] = rows["scheduled_minutes"]
        if stops_known is not None:
            scheduled = measures["loading_minutes"] = rows["scheduled_minutes"].where(stops_known)
            measures["running_minutes"] = scheduled
            if "ideal_cycle_seconds" in rows:
                ideal = (produced * rows["ideal_cycle_seconds"] / 60).mask(produced == 0, 0)
                measures["ideal_minutes"] = ideal.where(scheduled.notna())
                measures["timed_minutes"] = scheduled.where(ideal.notna())
    return pd.DataFrame({key: rows[key] for key in ("date", "line", "shift", "product")} | measures)


def blank_cell_notes(rows: pd.DataFrame, week: Week, site: Site) -> list[QualityNote]:
    made = rows[rows["date"].between(pd.Timestamp(week.monday), pd.Timestamp(week.sunday)) & (rows["produced_qty"] > 0)]
    blanks = {column: int(made[column].isna().sum()) for column in _NEEDED_BY if column in made}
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
