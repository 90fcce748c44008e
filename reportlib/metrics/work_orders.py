"""A work order's size that stands again on each of its rows, in place of a plan for the day."""

from dataclasses import replace
from functools import partial

import numpy as np
import pandas as pd

from reportlib.i18n import catalog
from reportlib.metrics.arrays import week_starts
from reportlib.report import Doubt
from reportlib.settings import Site
from reportlib.snapshot import Snapshot

say = catalog(__file__)


def with_sizes_shared(snapshot: Snapshot, site: Site) -> Snapshot:
    """The size is shared by output. It is a week's plan only if the whole order ran in that week, on one line."""
    table = snapshot.tables.get("production")
    if table is None or not {"work_order", "planned_qty"} <= set(table) or "plan" in snapshot.tables:
        return snapshot
    parts = [some.get("production", table[:0]) for some in (snapshot.tables, snapshot.beyond, snapshot.set_aside)]
    rows = pd.concat(parts, ignore_index=True)
    rows = rows.assign(is_faulty=np.arange(len(rows)) >= len(rows) - len(parts[2]))
    rows = rows.assign(week=week_starts(rows["date"], snapshot.week)).dropna(subset="work_order")  # see `Snapshot`
    job = rows.groupby([name for name in ("work_order", "product", "stage") if name in rows], observed=True).ngroup()
    jobs = rows.groupby(job)
    made, size = jobs["produced_qty"].transform("sum"), jobs["planned_qty"].transform("max")
    varies = jobs[["line", "planned_qty", "week"]].transform("nunique").max(axis=1) > 1
    is_at_edge = rows["date"].isin([rows["date"].min(), rows["date"].max()])
    may_go_on = is_at_edge & (size - made > made / jobs["date"].transform("nunique") / 2)  # by over half a day's work
    is_open = (varies | may_go_on | (rows["work_order"] == "") | (made <= 0)).groupby(job).transform("any")
    is_faulty = jobs["is_faulty"].transform("any")  # its order's other rows would carry the whole size

    rows = rows.assign(key=np.where(is_faulty & (rows["work_order"] != ""), "work_order_row", "work_order"))
    asked = rows[(is_open | is_faulty) & (size > 0) & (rows.index < len(table))]
    spans = asked.groupby(["key", "work_order", "line", "week"], observed=True)["date"].agg(["min", "max"])
    doubt = partial(Doubt.worded, source="production", columns=("planned_qty",))
    doubts = [
        doubt(partial(say, site.language, order=order), key, line=line, first=first.date(), last=last.date())
        for key, order, line, _, first, last in spans.reset_index().itertuples(index=False)
    ]
    shares = (size * rows["produced_qty"] / made.where(made > 0)).reindex(range(len(table)))
    table = table.assign(planned_qty=np.where(table["work_order"].isna(), table["planned_qty"], shares))
    return replace(snapshot, tables={**snapshot.tables, "production": table}, doubts=(*snapshot.doubts, *doubts))
