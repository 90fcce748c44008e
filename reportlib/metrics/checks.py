"""Doubts about computed figures: one that cannot be true, and one whose jump looks like a change of unit."""

from collections.abc import Iterator, Mapping
from datetime import date, timedelta

import numpy as np
import pandas as pd

from reportlib.i18n import PERCENT, capital, catalog, format_days, format_figure
from reportlib.metrics.arrays import Days
from reportlib.metrics.definitions import Definition
from reportlib.metrics.fact_table import FactTable
from reportlib.metrics.slots import MINUTE, ticks
from reportlib.report import Doubt
from reportlib.settings import Site
from reportlib.snapshot import production_days, window
from reportlib.week import Week

say = catalog(__file__)

# An ideal cycle is often a little generous, so performance may pass 100%. OEE may not.
_HIGHEST = {"oee": 1.005, "performance": 1.2}
_QUANTITY_FACTORS, _TIME_FACTORS = (1000, 10_000), (60, 3600)
_NEAR = 2  # a jump within this multiple of a factor is near it
_LEAST_HISTORY = 5  # days
_LEAST_RUN = 3  # days. One day's fall, or one long stop, can be real
_AS_USUAL, _LONG_STOP = 0.9, 240  # of the power on a light working day; minutes
_OUT_OF_SCALE = 4  # times the plan, or that part of it, over all the weeks


def impossible_figures(table: FactTable, definitions: Mapping[str, Definition], week: Week, site: Site) -> list[Doubt]:
    checked = [definitions[key] for key in _HIGHEST if key in definitions]
    if not checked:
        return []
    measures = [name for one in checked for own in one.measures for name in (own, one.paired(own))]
    sums, doubts = table.sums(window(week)[0], week.last_day, ["line", "week"], only=measures), {}
    for definition in checked:
        values = definition.value(sums.measures)
        for n in np.flatnonzero(values > _HIGHEST[definition.key]):
            line, first = sums.groups[n]
            facts = {"line": line, "metric": definition.label, "value": format_figure(values[n], PERCENT, 0)}
            doubts[n] = failed_check(
                "impossible", "production", "ideal_minutes", line, first, first + timedelta(6), site, **facts
            )
    return list(doubts.values())


def plan_out_of_scale(table: FactTable, week: Week, site: Site) -> Iterator[Doubt]:
    """Output that is a multiple of the plan in every week, or a small part of it, is counted in another unit."""
    if "planned" not in (frame := table.frame):
        return
    made, planned = (np.nansum(frame[name].to_numpy()) for name in ("produced_to_plan", "planned"))
    if made and planned and not 1 / _OUT_OF_SCALE < made / planned < _OUT_OF_SCALE:
        weekly, days = frame.groupby("week")[["produced_to_plan", "planned"]].sum(), frame["date"][frame["planned"] > 0]
        is_in_scale = (weekly["produced_to_plan"] / weekly["planned"]).between(1 / _OUT_OF_SCALE, _OUT_OF_SCALE)
        if days.nunique() >= _LEAST_HISTORY and not is_in_scale.any():
            first, value = days.min().date(), format_figure(made / planned, PERCENT, 0)
            yield failed_check("scale", "production", "planned", "", first, week.last_day, site, value=value)


def days_left_out(table: FactTable, missed: Days, site: Site) -> Iterator[Doubt]:
    """A planned day with no output at all and no long stop, on which the factory used the power of a working day."""
    if not len(missed) or "kwh" not in (frame := table.frame):
        return
    daily = frame.reindex(columns=["worked", "kwh", "kwh_estimated", "unplanned_minutes", "planned_stop_minutes"])
    daily = daily.groupby(frame["date"]).sum()
    usual = daily["kwh"][daily["worked"] > 0]
    is_idle = daily.index.isin(missed.astype("datetime64[D]")) & (daily["worked"] == 0)
    is_unexplained = daily["unplanned_minutes"] + daily["planned_stop_minutes"] < _LONG_STOP
    ran = (daily["kwh"] > _AS_USUAL * usual.quantile(0.1)) & (daily["kwh_estimated"] == 0) & (usual.nunique() > 2)
    for day in daily.index[is_idle & is_unexplained & ran]:
        yield failed_check("left_out", "production", "produced", "", day.date(), day.date(), site)


def changed_units(
    table: FactTable, stops: pd.DataFrame | None, definitions: Mapping[str, Definition], week: Week, site: Site
) -> Iterator[Doubt]:
    """Days on which a line's amount is near 60 or 1,000 times its usual size, or that much smaller."""
    frame = table.frame
    uses = [d for d in definitions.values() if d.is_sum and d.tables == ("energy",) and d.detector == "use"]
    watched = [
        ("production", "produced", say(site.language, "column.produced_qty"), _QUANTITY_FACTORS),
        ("production", "planned", say(site.language, "column.planned_qty"), _QUANTITY_FACTORS),
        ("production", "scheduled_minutes", say(site.language, "column.scheduled_minutes"), _TIME_FACTORS),
        *(("energy", use.measures[0], use.label, _QUANTITY_FACTORS) for use in uses),
    ]
    for source, measure, label, factors in (entry for entry in watched if entry[1] in frame):
        if not _is_wide(frame[measure], factors):
            continue
        rows = frame[frame[measure] > 0]
        if source == "energy" and "worked" in frame:  # an idle line's meter may well fall that far
            rows = rows[rows["date"].isin(frame["date"][frame["worked"] > 0].unique()) | (frame["worked"].sum() == 0)]
        daily = rows.groupby(["line", "product", "unit", "date"], observed=True)[measure].sum()
        for line, first, last, factor in _jumps(daily, factors, week, rise_days=1):
            yield _jump_doubt(source, measure, label, line, first, last, factor, site)
    if "ideal_minutes" in frame:
        cycle = (frame["ideal_minutes"] / frame["produced"].where(frame["produced"] > 0)).rename("cycle")
        if _is_wide(cycle, _TIME_FACTORS):
            daily = (
                frame.assign(cycle=cycle)[cycle > 0]
                .groupby(["line", "product", "date"], observed=True)["cycle"]
                .median()
            )
            label = say(site.language, "column.ideal_cycle_seconds")
            for line, first, last, factor in _jumps(daily, _TIME_FACTORS, week, rise_days=1):
                yield _jump_doubt("production", "ideal_minutes", label, line, first, last, factor, site)
    if stops is not None:
        minutes = (ticks(stops["end"]) - ticks(stops["start"])) / MINUTE
        closed = ~stops["open"].to_numpy() & (minutes > 0)
        daily = pd.Series(minutes[closed]).groupby(production_days(stops["start"], site).to_numpy()[closed]).median()
        if _is_wide(daily, _TIME_FACTORS):
            daily = pd.concat({"": daily}, names=["line", "date"])
            for _, first, last, factor in _jumps(daily, _TIME_FACTORS, week, rise_days=_LEAST_RUN):
                yield _jump_doubt("downtime", None, say(site.language, "column.minutes"), "", first, last, factor, site)


def _is_wide(values: "pd.Series[float]", factors: tuple[int, ...]) -> bool:
    """A quick way to rule out any jump."""
    positive = (amounts := values.to_numpy())[amounts > 0]
    return bool(len(positive) and positive.max() > positive.min() * factors[0] / (2 * _NEAR))


def _jumps(
    daily: "pd.Series[float]", factors: tuple[int, ...], week: Week, rise_days: int
) -> Iterator[tuple[str, date, date, float]]:
    """Each run of such days: its line, its bounds and its factor. `daily` is indexed by line, other keys and date."""
    keys, days = list(range(daily.index.nlevels - 1)), daily.index.get_level_values("date")
    before = (days >= pd.Timestamp((week - 13).first_day)) & (days < pd.Timestamp(week.first_day))
    history = daily.where(before).groupby(level=keys, observed=True)
    ratio = (daily / history.transform("median").where(history.transform("count") >= _LEAST_HISTORY)).to_numpy()
    factor = np.zeros(len(daily))
    for size in (one for whole in factors for one in (whole, 1 / whole)):
        factor[(ratio > size / _NEAR) & (ratio < size * _NEAR)] = size
    if not factor.any():
        return
    series = history.ngroup().to_numpy()
    starts = np.flatnonzero(np.append(True, (np.diff(series) != 0) | (np.diff(factor) != 0)))
    ends = np.append(starts[1:], len(daily))
    # A short day is still counted in whole numbers, if the others are. 5.12 among kilograms is tonnes.
    has_decimals = daily.to_numpy() % 1 != 0
    with_decimals = set(series[has_decimals & (factor == 0)])
    for start, end in zip(starts[factor[starts] > 0], ends[factor[starts] > 0], strict=True):
        is_whole = factors == _QUANTITY_FACTORS and series[start] not in with_decimals
        is_fraction = is_whole and has_decimals[start:end].all()
        if end - start >= (rise_days if factor[start] > 1 or is_fraction else _LEAST_RUN):
            yield daily.index[start][0], days[start].date(), days[end - 1].date(), float(factor[start])


def _jump_doubt(
    source: str, measure: str | None, label: str, line: str, first: date, last: date, factor: float, site: Site
) -> Doubt:
    size = say(site.language, "times" if factor > 1 else "fraction", factor=f"{max(factor, 1 / factor):,.0f}")
    return failed_check("jump", source, measure, line, first, last, site, what=label, size=size)


def failed_check(
    key: str, source: str, measure: str | None, on: str, first: date, last: date, site: Site, /, **values: str
) -> Doubt:
    where = say(site.language, "on_line", line=on) if on else ""
    values |= {"where": where, "days": format_days(first, last, site.language)}
    reason, question = (say(site.language, f"{key}.{part}", **values) for part in ("reason", "question"))
    return Doubt(
        source=source,
        reason=capital(reason),
        question=question,
        advice=say(site.language, "check.advice"),
        measures=(measure,) if measure else (),
        first=first,
        last=last,
        line=on or None,
    )
