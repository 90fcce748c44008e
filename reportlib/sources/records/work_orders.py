"""A work order's size that stands again on each of its rows, in place of a plan for the day."""

import pandas as pd

from reportlib.definitions.tables import DAY
from reportlib.sources.doubts import with_question, worded
from reportlib.sources.rows import EXPORT, FAULT
from reportlib.sources.schema import Spec


def with_sizes_shared(rows: pd.DataFrame, spec: Spec) -> pd.DataFrame:
    """The size is shared by output. It is a week's plan only if the whole order ran in that week, on one line."""
    if not {"work_order", "planned_qty", "produced_qty"} <= set(rows) or "plan" in spec.site.sources:
        return rows.drop(columns="work_order") if "work_order" in rows else rows
    own = rows[rows[DAY].notna()]
    job = own.groupby(["factory", "work_order", "product", "stage"], observed=True, dropna=False).ngroup().rename("job")
    # Exports that overlap repeat a shift, and it counts once.
    shifts = own.groupby([job, DAY, "shift", EXPORT], observed=True)["produced_qty"].sum().groupby(level=[0, 1, 2])
    made, jobs = job.map(shifts.max().groupby(level=0).sum()), own.groupby(job)
    size, days = jobs["planned_qty"].transform("max"), own.groupby("factory", observed=True)[DAY]
    weeks = own[DAY].map({day: spec.site.week_of(day.date()).first_day for day in own[DAY].drop_duplicates()})
    varies = own[["line", "planned_qty"]].assign(week=weeks).groupby(job).transform("nunique").max(axis=1) > 1
    is_at_edge = (own[DAY] == days.transform("min")) | (own[DAY] == days.transform("max"))
    may_go_on = is_at_edge & (size - made > made / jobs[DAY].transform("nunique") / 2)  # by over half a day's work
    is_changed = (own[FAULT] != "") | job.map((shifts.nunique() > 1).groupby(level=0).any())
    is_open = (varies | may_go_on | is_changed | (own["work_order"] == "") | (made <= 0)).groupby(job).transform("any")
    rows = rows.assign(planned_qty=size * own["produced_qty"] / made.where(made > 0))
    asked = own["work_order"][is_open & (size > 0)]
    questions = {name: worded(spec, "work_order", ("planned_qty",), {"value": name}) for name in asked.unique()}
    return with_question(rows, dict(zip(asked.index, asked.map(questions), strict=True))).drop(columns="work_order")
