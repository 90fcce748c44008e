"""The meters' settings that the rows suggest: carriers, multipliers, main meters, and which day a reading closes."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from reportlib.definitions.tables import DAY
from reportlib.discovery.plant import Settings, Tables
from reportlib.discovery.questions import Asker
from reportlib.discovery.words import carrier_in, has
from reportlib.i18n import join_words
from reportlib.metrics.energy.facts import likely_main_meters
from reportlib.settings import Site
from reportlib.snapshot import Snapshot
from reportlib.sources.rows import AT

_FEWEST_DAYS = 8
_BETTER_BY = 0.25  # in correlation with output


def meter_settings(tables: Tables, multipliers: dict[str, str], remarks: str, asker: Asker) -> Settings:
    if (rows := tables.get("energy")) is None:
        return {}
    meters: dict[str, Settings] = {name: {"multiplier": float(value)} for name, value in multipliers.items()}
    for name in _names(rows[rows["carrier"] == ""]).unique().tolist():
        if carrier_in(name) not in ("", "electricity"):
            meters.setdefault(name, {})["carrier"] = carrier_in(name)
    found: Settings = {"meters": meters} if meters else {}
    return found | (
        {"time_marks": marks} if (marks := _time_marks(rows, tables.get("production"), remarks, asker)) else {}
    )


def _names(rows: pd.DataFrame) -> "pd.Series[str]":
    return rows["meter"].astype("str").where(rows["meter"] != "", rows["line"].astype("str"))


def _time_marks(rows: pd.DataFrame, made: pd.DataFrame | None, remarks: str, asker: Asker) -> str | None:
    """Whether a reading with a date alone opens that day or closes it."""
    if "reading" not in rows or (rows := rows[rows["reading"].notna()]).empty or (rows[AT] != rows[DAY]).any():
        return None
    if rows["_is_timed"].all():  # each says 00:00
        return None
    if rows["_follows_last"].all():  # beside the reading before it, a reading closes its day
        return "end"
    if has("closes_day", remarks) != has("opens_day", remarks):
        return "end" if has("closes_day", remarks) else "start"
    first, last = rows[DAY].min(), rows[DAY].max()
    votes = (first.weekday() == 6 and last.weekday() == 6) - (first.weekday() == 0 and last.weekday() == 0)
    fit = 0.0
    if made is not None:
        votes += ((made[DAY].min() - first).days == 1) - ((last - made[DAY].max()).days == 1 and last.weekday() != 6)
        fit = _follows_next_day(rows, made)
    if fit < -_BETTER_BY or (votes < 0 and fit < _BETTER_BY):
        return "start"
    if fit > _BETTER_BY and votes > 0:
        return "end"
    order = ("end", "start") if fit > _BETTER_BY or votes > 0 else ("start", "end")
    evidence = [
        f"{day:%Y-%m-%d} {line} {value:,.10g}" for day, line, value in rows[[DAY, "line", "reading"]].to_numpy()[:2]
    ]
    return asker.ask("time_marks", "", asker.words(*order), evidence)


def daily_use(rows: pd.DataFrame, time_marks: str | None) -> "pd.Series[float]":
    """Roughly, and as a share of the usual."""
    name = next(name for name in ("reading", "kwh", "amount") if name in rows and rows[name].notna().any())
    keys = ["factory", "line", "meter", "period"]
    used = rows.pivot_table(name, DAY, keys, "min" if name == "reading" else "sum", observed=True).asfreq("D")
    if name == "reading":
        used = used.diff().shift(0 if time_marks == "end" else -1).where(lambda steps: steps >= 0)
    return (used / used.mean()).mean(axis=1)


def _follows_next_day(rows: pd.DataFrame, made: pd.DataFrame) -> float:
    """By how much better a day's output fits the rise up to that day's reading than the rise after it."""
    used = daily_use(rows, "end")
    output = made.groupby(DAY)["produced_qty"].sum().asfreq("D", fill_value=0)
    both = pd.DataFrame({"output": output, "before": used, "after": used.shift(-1)}).dropna()
    if len(both) < _FEWEST_DAYS or not both.std().all():
        return 0.0
    fits = np.corrcoef(both.to_numpy().T)[0]
    return float(fits[1] - fits[2]) if fits[1:].max() > 0.6 else 0.0


def main_meters(snapshot: Snapshot, site: Site, asker: Asker) -> Iterator[tuple[str, Settings]]:
    """Settings for each meter that seems to hold others, and for those others."""
    held: set[str] = set()
    found = sorted(
        likely_main_meters(snapshot, site), key=lambda one: (not one.is_certain, -np.nansum(one.meter.amount))
    )
    for one in found:
        name, children = one.meter.meter.name, [use.meter.name for use in one.children]
        if held & set(children) and len(children) > 1 and any(other.meter in one.children for other in found):
            yield name, {"main": False}
            continue
        listed = join_words(children[:6], asker.language)
        evidence = [f"{use.meter.name}: {np.nansum(use.amount):,.0f}" for use in (one.meter, *one.children[:6])]
        is_larger = np.nansum(one.meter.amount) >= 0.95 * sum(np.nansum(use.amount) for use in one.children)
        choices = asker.words(*(("yes", "no") if is_larger else ("no", "yes")))
        if one.is_certain or asker.ask("main_meter", name, choices, evidence, name=name, names=listed) == "yes":
            held |= {name, *children}
            yield from ((child, {"parent": name}) for child in children)
        else:
            yield name, {"main": False}
