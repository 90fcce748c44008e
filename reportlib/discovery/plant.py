"""The plant model that the rows suggest: stages and finished goods, planned stops, and void orders."""

from collections.abc import Mapping
from itertools import pairwise
from typing import Any

import numpy as np
import pandas as pd

from reportlib.definitions.tables import DAY
from reportlib.discovery.questions import Asker, say
from reportlib.discovery.words import has, stage_rank
from reportlib.i18n import join_words
from reportlib.metrics.orders import is_cancelled, is_in_force
from reportlib.sources.numbers import plainly_planned

Tables = Mapping[str, pd.DataFrame]
Settings = dict[str, Any]

_MOST_STAGES = 12
# A list of statuses replaces the usual words, and these may yet appear.
_USUALLY_VOID = {"zh": ("作废", "已作废", "取消", "已取消"), "en": ("Cancelled", "Canceled", "Void")}


def plant_model(tables: Tables, asker: Asker) -> Settings:
    if (rows := tables.get("production", tables.get("quality"))) is None:
        return {}
    models = {str(name): _stages(own, asker) for name, own in rows.groupby("factory", observed=True)}
    distinct = [model for n, model in enumerate(models.values()) if model not in list(models.values())[:n]]
    if len(distinct) == 1:
        return distinct[0]
    return {"factories": {name: model for name, model in models.items() if model}}


def _stages(rows: pd.DataFrame, asker: Asker) -> Settings:
    named = [name for name in rows["stage"].unique().tolist() if name]
    lines: list[str] = rows["line"].unique().tolist()
    stages: dict[str, list[str]] = {}
    if len(named) > 1:
        stages = {name: [] for name in _in_order(named)}
    elif len({stage_rank(line) for line in lines} - {None}) > 1:
        by_rank: dict[object, list[str]] = {}
        for line in _in_order(lines):
            by_rank.setdefault(line if stage_rank(line) is None else stage_rank(line), []).append(line)
        stages = {_stage_name(some): some for some in by_rank.values()}
    elif _feed_each_other(rows, lines):
        stages = {line: [line] for line in lines}
    if not 1 < len(stages) <= _MOST_STAGES and len(named) < 2:
        return {}
    names, language = list(stages), asker.language
    quantity = "produced_qty" if "produced_qty" in rows else "inspected_qty"
    made = rows.groupby("stage" if len(named) > 1 else "line", observed=True, sort=False)[quantity].sum()
    choices = {name: say(language, "choice.finished", name=name) for name in names[::-1]} | asker.words("parallel")
    choices = {key: choices[key] for key in [names[-1], "parallel", *names[-2::-1]]}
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


def _stage_name(lines: list[str]) -> str:
    stems = {line.rstrip("线").rstrip("0123456789ABCDEF一二三四五六#号 -") for line in lines}
    return min(stems) if len(lines) > 1 and len(stems) == 1 and min(stems) else "/".join(lines)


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
            is_closed = any(word in name.lower() for word in ("关闭", "终止", "中止", "closed"))
            is_only_unshipped = not shipped[orders["status"] == name].any()
            order = ("void", "counts") if is_closed and is_only_unshipped else ("counts", "void")
            ids = orders["order_id"][~shipped & (orders["status"] == name)].unique()[:3].tolist()
            void += [name] if asker.ask("status", name, asker.words(*order), ids, name=name) == "void" else []
        if unclear or not all(map(is_cancelled, void)):
            found["cancelled_statuses"] = list(dict.fromkeys([*void, *_USUALLY_VOID[asker.language]]))
    return {key: value for key, value in found.items() if value}
