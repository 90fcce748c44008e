"""Output that a sheet gives only as a total to date."""

import numpy as np

from reportlib.discovery.cells import rises, series_of
from reportlib.discovery.drafts import Draft, Form
from reportlib.discovery.fields import DAYS, Field
from reportlib.discovery.words import expression, has, meanings, plain

_LEAST_GROWTH = 3  # of a total to date, from its least to its most


def running_output(form: Form) -> Field | None:
    totals = [one for one in form.fields if one.kind == "number" and has("running", one.words)]
    rest = {one: expression("running").sub("", plain(one.words)).strip() for one in totals}
    return next((one for one in totals if "produced_qty" in meanings(rest[one]) or not rest[one]), None)


def ask_if_running(draft: Draft) -> None:
    """By its header, or because it rises day after day."""
    made = draft["produced_qty"]
    keys = [draft[name].cells for name in ("factory", "line", "product") if name in draft.placed]
    series = series_of([column.cells for column in made.columns], keys, along_rows=bool(made.across & DAYS))
    grows = rises(series) and all(np.nanmax(one) > _LEAST_GROWTH * np.nanmin(one) for one in series if (one > 0).any())
    if not grows and not has("running", made.words):
        return
    order = ("year", "month", "daily") if has("of_year", made.words) else ("month", "year", "daily")
    if (period := draft.ask("running", draft.asker.words(*order), name=made.name)) != "daily":
        draft.set("running_totals", "produced_qty", period)
        for column in (name for name in ("good_qty", "rejected_qty") if name in draft.placed):
            if not has("running", made.words):
                draft.set("running_totals", column, period)
