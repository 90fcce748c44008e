"""A stop that lasts while its line runs. Its record was never closed, or closed late, so its length is not known."""

from collections.abc import Iterator
from datetime import date, timedelta
from functools import partial
from typing import Any

import pandas as pd

from reportlib.i18n import catalog, format_days
from reportlib.metrics.checks import failed_check
from reportlib.metrics.slots import MINUTE, ticks
from reportlib.report import Doubt
from reportlib.settings import Site
from reportlib.snapshot import day_start, production_days

say = catalog(__file__)


def cut_unclosed(stops: pd.DataFrame, made: pd.DataFrame | None, site: Site) -> tuple[pd.DataFrame, list[Doubt]]:
    """One with no end ends with the first later day that has output. The figures up to that day are in doubt."""
    if not stops["open"].any():
        return stops, []
    stops, doubts, still_open = stops.copy(), [], stops[stops["open"]]
    # With no output to go by, a line that stops again has run in between.
    ran = stops.assign(date=production_days(stops["start"], site)) if made is None else made[made["produced_qty"] > 0]
    for label, line, first, later in _days_run_since(still_open, ran, site):
        last = later.min().date()
        stops.loc[label, "open"], stops.loc[label, "end"] = False, day_start(last + timedelta(1), site)
        days = {name: format_days(day, None, site.language) for name, day in (("began", first), ("ran", last))}
        words = partial(say, site.language, line=line, **days)
        doubts.append(Doubt.worded(words, "unclosed", source="downtime", line=line, first=first, last=last))
    return stops, doubts


def stops_with_output(stops: pd.DataFrame, made: pd.DataFrame, site: Site) -> Iterator[Doubt]:
    """A stop through whole days with the usual output: its end is mistyped, or it is only one machine's."""
    is_long = ticks(stops["end"]) - ticks(stops["start"]) >= 2 * 24 * 60 * MINUTE
    if not is_long.any() or (long := stops[is_long & stops["timed"] & ~stops["open"] & ~stops["planned"]]).empty:
        return
    daily = made[made["line"].isin(long["line"])].groupby(["line", "date"], observed=True)["produced_qty"].sum()
    ran = daily[(daily > 0) & (daily > 0.5 * daily.groupby(level=0).transform("median"))].reset_index()
    ends = production_days(long["end"], site)
    for label, line, first, later in _days_run_since(long, ran, site):
        if (later < ends[label]).sum() >= 2:
            yield failed_check("ran_through", "downtime", None, line, first, ends[label].date(), site)


def _days_run_since(stops: pd.DataFrame, ran: pd.DataFrame, site: Site) -> Iterator[tuple[int, str, date, Any]]:
    """Each stop whose line is in `ran` on a later day: its label, its line, its own day, and those days."""
    running = ran.groupby("line", observed=True)["date"].unique()
    for label, line, began in zip(stops.index, stops["line"], production_days(stops["start"], site), strict=True):
        if line in running and len(later := running[line][running[line] > began]):
            yield label, line, began.date(), later
