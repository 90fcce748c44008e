"""The meters' settings that the rows suggest: carriers, multipliers, main meters, and which day a reading closes."""

import re
from collections.abc import Iterator

import numpy as np
import pandas as pd

from reportlib.definitions.tables import DAY
from reportlib.discovery.questions import Asker
from reportlib.discovery.site.plant import Settings, Tables
from reportlib.discovery.tables.meter_rows import names_own_power
from reportlib.discovery.words import carrier_in, expression, has, plain
from reportlib.i18n import join_words
from reportlib.metrics.energy.facts import likely_main_meters
from reportlib.metrics.energy.hierarchy import is_tenant
from reportlib.metrics.energy.remarks import about_meter, multipliers_in
from reportlib.settings import Site
from reportlib.snapshot import Snapshot
from reportlib.sources.recipes.headers import without_unit
from reportlib.sources.records.meters import USE_COLUMNS
from reportlib.sources.rows import AT

_FEWEST_DAYS = 8
_BETTER_BY = 0.25  # in correlation with output
_LEAST_RISE = 100  # in a day, of all a factory's dials together


def meter_settings(
    tables: Tables, multipliers: dict[str, str], remarks: str, sentences: list[str], asker: Asker
) -> Settings:
    if (rows := tables.get("energy")) is None:
        return {}
    meters: dict[str, Settings] = {name: {"multiplier": float(value)} for name, value in multipliers.items()}
    for name in _names(rows[rows["carrier"] == ""]).unique().tolist():
        if carrier_in(name) not in ("", "electricity"):
            meters.setdefault(name, {})["carrier"] = carrier_in(name)
    for name, is_excluded in _tenants(_names(rows).unique().tolist(), remarks, asker):
        meters.setdefault(name, {})["excluded"] = is_excluded
    for name, own in _with_own_power(_names(rows).unique().tolist()):
        meters.setdefault(name, {}).update(own)
    for name, parent in _sub_meters(rows, sentences, asker):
        meters.setdefault(name, {})["parent"] = parent
    if not multipliers:
        _ask_about_small_dials(rows, remarks, asker)
    found: Settings = {"meters": meters} if meters else {}
    return found | (
        {"time_marks": marks} if (marks := _time_marks(rows, tables.get("production"), remarks, asker)) else {}
    )


def _names(rows: pd.DataFrame) -> "pd.Series[str]":
    return rows["meter"].astype("str").where(rows["meter"] != "", rows["line"].astype("str"))


def _tenants(names: list[str], remarks: str, asker: Asker) -> Iterator[tuple[str, bool]]:
    """Each meter that its name or a remark gives to someone else, and whether it is left out."""
    sentences = [one for one in re.split(r"[。;；]|\. | (?=[^\0-~])", remarks) if has("not_ours", one)]
    for name in names if len(names) > 1 else ():
        said = [one for one in sentences if about_meter(one, name, names) not in ("", one)]
        if is_tenant(name) or (said and not has("whole_meter", name)):
            yield name, asker.confirm("tenant", name, said[:1], name=name)


def _sub_meters(rows: pd.DataFrame, sentences: list[str], asker: Asker) -> Iterator[tuple[str, str]]:
    """Each meter that its name or a remark puts inside a larger one, with that one."""
    names = _names(rows).unique().tolist()
    texts = [one for one in (*names, *",".join(sentences).split(",")) if has("sub_meter", one)]
    if not texts or rows["factory"].nunique() > 1:
        return
    column = next(name for name in USE_COLUMNS if name in rows and rows[name].notna().any())
    values = rows[column].groupby(_names(rows))
    used = values.max() - values.min() if column == "reading" else values.sum()
    used *= rows["multiplier"].groupby(_names(rows)).max().fillna(1) if "multiplier" in rows else 1
    stems = {name: plain(expression("kind_of_meter").sub("", without_unit(name))) for name in names}
    spelled = {name: rf"(?<![a-z\d]){re.escape(stem)}(?![a-z\d])" for name, stem in stems.items()}
    found: dict[str, str] = {}
    for text in texts:
        said = [name for name in names if re.search(spelled[name], plain(text))]
        if len(re.findall(rf"(?:(?:{'|'.join(spelled.values())})(?:车间|[、/ 和与及&]|and|shop)*)+", plain(text))) < 2:
            said *= text in names  # a remark that only lists them puts none inside another
        if is_part := text in names and has("of_which", text):  # of the nearest whole before it
            said = [text, *[name for name in names[: names.index(text)] if not has("of_which", name)][-1:]]
        parent, *parts = sorted(said, key=lambda name: -used[name]) or [""]
        parts = [name for name in parts if name not in found and (text == name or text not in names)]
        if parts and used[parts].sum() <= used[parent]:
            is_inside = is_part or asker.confirm(
                "main_meter", f"{parent} {parts[0]}", [text], name=parent, names=", ".join(parts)
            )
            found |= dict.fromkeys(parts, parent if is_inside else "")
    yield from (pair for pair in found.items() if pair[1])


def _with_own_power(names: list[str]) -> Iterator[tuple[str, Settings]]:
    """What is generated is added to what is bought, and what is exported is taken off it."""
    making = [name for name in names if names_own_power(name)]
    if made := [name for name in making if not has("exported", name)]:
        yield from ((name, {"excluded": True, "parent": made[0]}) for name in making if name not in made)
        yield from ((name, {"main": False}) for name in names if name in made or has("bought", name))
        if any(has("bought", name) for name in names if name not in making):  # else 光伏车间 may be a workshop
            yield from ((name, {"generated": True}) for name in made)


def _ask_about_small_dials(rows: pd.DataFrame, remarks: str, asker: Asker) -> None:
    """A dial behind a transformer rises by far less than a factory uses."""
    if "reading" not in rows or "multiplier" in rows or any(map(multipliers_in, rows["remark"].unique())):
        return
    dials = rows[rows["carrier"].isin(["", "electricity"]) & rows["reading"].notna()]
    rise = _by_day(dials, "reading").diff().median().sum() if len(dials) else np.inf
    is_small = rise < _LEAST_RISE and not has("multiplied", remarks)
    if is_small or has("unmultiplied", remarks):
        asker.ask("no_multiplier", "", asker.words("as_read"), rise=f"{rise:,.1f}")


def _time_marks(rows: pd.DataFrame, made: pd.DataFrame | None, remarks: str, asker: Asker) -> str | None:
    """Which day the use is of, where a meter has one row a day."""
    has_readings = "reading" in rows and rows["reading"].notna().any()
    rows = rows[rows["reading"].notna()] if has_readings else rows
    is_timed = (rows[AT] != rows[DAY]).any()
    if rows[AT].nunique() > rows[DAY].nunique() or (has_readings and (is_timed or rows["_is_timed"].all())):
        return None
    fit = 0.0 if made is None else _follows_next_day(rows, made)
    if not has_readings:
        is_read_early = is_timed and (rows[AT].dt.hour < 10).all() and fit < _BETTER_BY
        return "next_day" if (fit < -2 * _BETTER_BY or is_read_early) and asker.confirm("next_day", "") else None
    if has("closes_day", remarks) != has("opens_day", remarks):
        return "end" if has("closes_day", remarks) else "start"
    if rows["_follows_last"].all() and fit > -_BETTER_BY:  # beside the reading before it, a reading closes its day
        return "end"
    first, last = rows[DAY].min(), rows[DAY].max()
    votes = (first.weekday() == 6 and last.weekday() == 6) - (first.weekday() == 0 and last.weekday() == 0)
    if made is not None:
        votes += ((made[DAY].min() - first).days == 1) - ((last - made[DAY].max()).days == 1 and last.weekday() != 6)
    if fit < -_BETTER_BY or (votes < 0 and fit < _BETTER_BY):
        return "start"
    if fit > _BETTER_BY and votes > 0:
        return "end"
    order = ("end", "start") if fit > _BETTER_BY or votes > 0 else ("start", "end")
    evidence = [
        f"{day:%Y-%m-%d} {line} {value:,.10g}" for day, line, value in rows[[DAY, "line", "reading"]].to_numpy()[:2]
    ]
    return asker.ask("time_marks", "", asker.words(*order), evidence)


def _by_day(rows: pd.DataFrame, name: str) -> pd.DataFrame:
    keys = ["factory", "line", "meter", "period"]
    return rows.pivot_table(name, DAY, keys, "min" if name == "reading" else "sum", observed=True).asfreq("D")


def daily_use(rows: pd.DataFrame, time_marks: str | None) -> "pd.Series[float]":
    """Roughly, and as a share of the usual."""
    name = next(name for name in USE_COLUMNS if name in rows and rows[name].notna().any())
    used = _by_day(rows, name)
    if name == "reading":
        used = used.diff().shift(0 if time_marks == "end" else -1).where(lambda steps: steps >= 0)
    elif time_marks == "next_day":
        used = used.shift(-1)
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
        choices = asker.yes_or_no(likely=bool(is_larger and one.is_likely))
        if one.is_certain or asker.ask("main_meter", name, choices, evidence, name=name, names=listed) == "yes":
            held |= {name, *children}
            yield from ((child, {"parent": name}) for child in children)
        else:
            yield name, {"main": False}
