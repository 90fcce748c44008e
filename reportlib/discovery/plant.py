"""The plant model that the rows suggest: stages and finished goods, planned stops, and void orders."""

from collections.abc import Callable, Mapping
from itertools import pairwise
from typing import Any

import numpy as np
import pandas as pd

from reportlib.definitions.tables import DAY
from reportlib.discovery.cells import is_unit, mostly
from reportlib.discovery.left_out import ALIKE
from reportlib.discovery.questions import Asker, say
from reportlib.discovery.titles import narrow
from reportlib.discovery.words import expression, has, stage_rank
from reportlib.i18n import join_words
from reportlib.metrics.orders import is_cancelled, is_in_force
from reportlib.sources.numbers import plainly_planned
from reportlib.sources.units import unit_in

Tables = Mapping[str, pd.DataFrame]
Settings = dict[str, Any]

_MOST_STAGES = 12
_ASSEMBLY = stage_rank("assembly") or 0
# A list of statuses replaces the usual words, and these may yet appear.
_USUALLY_VOID = {"zh": ("作废", "已作废", "取消", "已取消"), "en": ("Cancelled", "Canceled", "Void")}


def plant_model(tables: Tables, asker: Asker) -> Settings:
    if (rows := tables.get("production", tables.get("quality"))) is None:
        return {}
    models = {str(name): _stages(own, asker) | _units(own) for name, own in rows.groupby("factory", observed=True)}
    distinct = [model for n, model in enumerate(models.values()) if model not in list(models.values())[:n]]
    if len(distinct) == 1:
        return distinct[0]
    return {"factories": {name: model for name, model in models.items() if model}}


def _units(rows: pd.DataFrame) -> Settings:
    """Those that the lines' names end with."""
    units = {line: unit_in(line) for line in rows["line"].unique().tolist() if is_unit(unit_in(line))}
    return {"units": units} if len(set(units.values())) > 1 else {}


def _stages(rows: pd.DataFrame, asker: Asker) -> Settings:
    named = [name for name in rows["stage"].unique().tolist() if name]
    lines: list[str] = rows["line"].unique().tolist()
    stages, is_likely = dict[str, list[str]](), True
    if len(named) > 1:
        stages = {name: [] for name in _in_order(named)}
    elif len({stage_rank(line) for line in lines} - {None}) > 1:
        stages = _grouped(_in_order(lines), lambda line: stage_rank(line) if stage_rank(line) is not None else line)
    elif rows["_passes_lots"].any() or _feed_each_other(rows, lines) or mostly(has("step", line) for line in lines):
        stages = {line: [line] for line in lines}
    elif len(stages := _grouped(_in_order(lines), _stem)) > 1 and "produced_qty" in rows:
        stages, is_likely = _if_in_series(rows, stages)
    if not 1 < len(stages) <= _MOST_STAGES and len(named) < 2:
        return {}
    names, language = list(stages), asker.language
    quantity = "produced_qty" if "produced_qty" in rows else "inspected_qty"
    made = rows.groupby("stage" if len(named) > 1 else "line", observed=True, sort=False)[quantity].sum()
    choices = {name: say(language, "choice.finished", name=name) for name in names[::-1]} | asker.words("parallel")
    choices = {key: choices[key] for key in [*[names[-1], "parallel"][:: 1 if is_likely else -1], *names[-2::-1]]}
    evidence = [f"{name}: {total:,.0f}" for name, total in made.items()][:_MOST_STAGES]
    last = asker.ask("stages", " ".join(names), choices, evidence, names=" → ".join(names))
    if last == "parallel":
        return {"stages": stages, "finished": names} if len(named) > 1 else {}
    return {"stages": stages, "finished": [last]}


def _in_order(names: list[str]) -> list[str]:
    """A sheet usually lists stages in their order. The usual order of their names decides where it does not."""
    ranks = [stage_rank(name) for name in names]
    known = [rank for rank in ranks if rank is not None]
    if ranks[-1] is None or not known or ranks[-1] == max(known):
        return names
    return sorted(names, key=lambda name: stage_rank(name) or 0)


def _stem(line: str) -> str:
    """Lines that differ only by their numbers work side by side."""
    return expression("numbering").sub("", narrow(line)).strip(" -_")


def _grouped(lines: list[str], key: Callable[[str], object]) -> dict[str, list[str]]:
    groups: dict[object, list[str]] = {}
    for line in lines:
        groups.setdefault(key(line), []).append(line)
    return {
        _stem(some[0]) if len(some) > 1 and len({*map(_stem, some)}) == 1 and _stem(some[0]) else "/".join(some): some
        for some in groups.values()
    }


def _if_in_series(rows: pd.DataFrame, groups: dict[str, list[str]]) -> tuple[dict[str, list[str]], bool]:
    """The groups of lines if they may be stages, and whether that is likely. Stages make about the same each day."""
    names = rows["line"].astype("str").map({line: name for name, some in groups.items() for line in some})
    daily = rows["produced_qty"].groupby([rows[DAY], names]).sum().unstack()[list(groups)]
    totals, ranks = daily.sum(), [stage_rank(name) for name in groups]
    in_step = mostly((daily.min(axis=1) >= ALIKE * daily.max(axis=1)) & daily.notna().all(axis=1))
    are_alike = totals.min() >= ALIKE * totals.max()
    has_own_products = (names.groupby(rows["product"], observed=True).nunique() == 1).all()
    ends_in_a_stage = (ranks[-1] or 0) >= _ASSEMBLY and ranks[0] is None
    if has_own_products and not (in_step or ends_in_a_stage):
        return {}, False
    may_be = are_alike or len(set(ranks)) > 1
    is_fed = not has_own_products or totals.iloc[:-1].sum() >= ALIKE * totals.iloc[-1]  # or it finishes far more
    return groups if may_be else {}, (ends_in_a_stage and is_fed) or (in_step and totals.iloc[0] > totals.iloc[-1])


def _feed_each_other(rows: pd.DataFrame, lines: list[str]) -> bool:
    """Whether each line takes in just what the one before it passed."""
    if "good_qty" not in rows or "produced_qty" not in rows or not 1 < len(lines) <= _MOST_STAGES:
        return False
    daily = rows.pivot_table(["produced_qty", "good_qty"], DAY, "line", "sum", observed=True)
    if daily["good_qty"].shape != daily["produced_qty"].shape or daily["good_qty"].equals(daily["produced_qty"]):
        return False
    pairs = ((daily["good_qty"][a], daily["produced_qty"][b]) for a, b in pairwise(lines))
    return all(np.isclose(passed, taken).mean() > 0.8 for passed, taken in pairs)


def definitions(tables: Tables, asker: Asker, *, stops_are_classed: bool) -> Settings:
    found: Settings = {}
    if (stops := tables.get("downtime")) is not None and not stops_are_classed:
        reasons = [name for name in stops["reason"].unique().tolist() if name]
        rest = [name for name, is_plain in zip(reasons, plainly_planned(reasons), strict=True) if not is_plain]
        likely = [name for name in rest if has("maintenance", name) and not has("not_as_planned", name)]
        likely = [name for name in likely if not has("changeover", name)]
        if likely and asker.confirm("planned", "", names=join_words(likely[:10], asker.language)):
            found["planned_reasons"] = likely
        found["unplanned_reasons"] = [name for name in rest if has("changeover", name) and len(name) < 12][:10]
    if (orders := tables.get("orders")) is not None:
        shipped = orders["delivered_date"].notna().groupby(orders["order_id"]).transform("any")
        if "deliveries" in tables:
            shipped = orders["order_id"].isin(tables["deliveries"]["order_id"])
        unclear = [
            s for s in orders["status"][~shipped].unique().tolist() if not is_cancelled(s) and not is_in_force(s)
        ]
        void = [name for name in orders["status"].unique().tolist() if is_cancelled(name) or has("cancelled", name)]
        for name in (name for name in unclear if name not in void):
            is_closed = has("closed", name)
            is_only_unshipped = not shipped[orders["status"] == name].any()
            order = ("void", "counts") if is_closed and is_only_unshipped else ("counts", "void")
            ids = orders["order_id"][~shipped & (orders["status"] == name)].unique()[:3].tolist()
            void += [name] if asker.ask("status", name, asker.words(*order), ids, name=name) == "void" else []
        if unclear or not all(map(is_cancelled, void)):
            found["cancelled_statuses"] = list(dict.fromkeys([*void, *_USUALLY_VOID[asker.language]]))
    return {key: value for key, value in found.items() if value}
