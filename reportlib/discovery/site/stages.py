"""Whether the same goods pass several lines in turn, or each makes its own: one weighing of the evidence."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import pandas as pd

from reportlib.discovery.sheets.cells import mostly
from reportlib.discovery.words import expression, has, stage_rank
from reportlib.sources.values.names import narrow

ALIKE = 0.85  # the least of several stages' totals, as a share of the greatest
POSSIBLE, LIKELY, CERTAIN = 1, 3, 9  # the weights at which stages are asked about, proposed, and taken as settled
_MOST_STAGES = 12
_ASSEMBLY = stage_rank("assembly") or 0

Groups = dict[str, list[str]]  # each stage's names in the data, in process order


@dataclass(frozen=True)
class Stated:
    """What the sheets say besides their numbers."""

    are_stages: bool = False  # by the header over the names, or by the analyst's answer
    may_be_stages: bool = False  # by a header such as 工段
    pass_lots: bool = False
    sentences: Sequence[str] = ()


@dataclass(frozen=True)
class Process:
    stages: Groups
    weight: int = 0
    is_ordered: bool = False  # a sentence or the quantities show which is last


def likeliest_process(rows: pd.DataFrame, stated: Stated) -> Process:
    """`rows` have day, name, made, passed and product. The names are tried in groups, and each by itself."""
    names: list[str] = rows["name"].unique().tolist()
    flow = _stated_flow(names, stated.sentences)
    in_order = sorted(names, key=lambda name: flow.index(stem(name))) if flow else _in_usual_order(names)
    by_size = rows.groupby("name")["made"].sum().sort_values(ascending=False, kind="stable").index.tolist()
    grouped = _grouped(in_order, stem if flow else _machine if stated.are_stages else _kind)
    # It counts against an order that it parts names of one kind, or is not that of the sheet.
    tried = [(grouped, 0), ({name: [name] for name in in_order}, -4), ({name: [name] for name in by_size}, -5)]
    found = [_weighed(rows, *one, stated, has_flow=bool(flow)) for one in tried if 1 < len(one[0]) <= _MOST_STAGES]
    return max(found, key=lambda one: one.weight, default=Process(grouped))


def _weighed(rows: pd.DataFrame, groups: Groups, start: int, stated: Stated, *, has_flow: bool) -> Process:
    stage = rows["name"].map({name: n for n, some in enumerate(groups.values()) for name in some})
    made, passed = (rows[name].groupby([rows["day"], stage]).sum(min_count=1).unstack() for name in ("made", "passed"))
    totals, ranks = made.sum().to_numpy(), [stage_rank(name) for name in groups]
    are_alike, known = totals.min() >= ALIKE * totals.max(), set(ranks) - {None}
    stages_of_product = stage.groupby(rows["product"]).nunique()
    has_own_products, feed = (stages_of_product == 1).all(), _feed_each_other(made, passed)
    evidence = [
        (6, feed),
        (6, has_flow),
        (6, stated.pass_lots),
        (5, stated.are_stages),
        (4, len(known) > 1),
        (4, mostly(has("step", name) for name in groups)),
        (3, stated.may_be_stages),
        (3, len(known) == 1 and ranks[0] is None and (ranks[-1] or 0) >= _ASSEMBLY),
        (2, are_alike and _keep_in_step(made)),
        (1, are_alike and all(later < 1.05 * earlier for earlier, later in pairwise(totals))),
        (1, len(stages_of_product) > 1 and mostly(stages_of_product == len(groups)) and are_alike),
        (-2, totals[-1] / 10 < totals[:-1].sum() < ALIKE * totals[-1]),  # more than it is given, in the same unit
        (-3, len(known) == 1 and None not in ranks and stated.are_stages),  # such as packing in bags and in boxes
        (-1 if len(known) > 1 else -2, has_own_products),
        (-4, not start and not known and not stated.may_be_stages and _are_numbered_lines(list(rows["name"].unique()))),
        (-4, any(has("side_by_side", sentence) for sentence in stated.sentences)),
    ]
    return Process(groups, start + sum(weight for weight, holds in evidence if holds), feed or has_flow)


def _are_numbered_lines(names: list[str]) -> bool:
    """Lines that are numbered in one series work side by side, whatever else their names say."""
    numbers = {found[0] for name in names if (found := expression("line_number").search(narrow(name)))}
    return len(numbers) == len(names)


def _feed_each_other(made: pd.DataFrame, passed: pd.DataFrame) -> bool:
    """Whether each takes in just what the one before it passed. Equal plans, met exactly, show nothing."""
    given, taken = passed.to_numpy()[:, :-1], made.to_numpy()[:, 1:]
    return bool((np.isclose(given, taken).mean(axis=0) > 0.8).all() and (given < made.to_numpy()[:, :-1]).any())


def _keep_in_step(made: pd.DataFrame) -> bool:
    """Whether they differ from each other far less than one day does from another."""
    days = made.where(made > 0).dropna().apply(np.log)
    apart = days.diff(axis=1).iloc[:, 1:]
    between_stages, between_days = ((one - one.median()).abs().median().max() for one in (apart, days))
    return len(days) > 4 and bool(between_stages < between_days / 2)


def _stated_flow(names: list[str], sentences: Iterable[str]) -> list[str]:
    """The names' stems in the order of a sentence such as 流程：裁剪→缝制→包装, if one has them all."""
    stems = sorted({stem(name) for name in names}, key=len, reverse=True)
    words = re.compile("|".join(f"({re.escape(one)})" for one in stems), re.IGNORECASE)
    for sentence in (one for one in sentences if len(stems) > 1 and expression("flow").search(one)):
        flow = list(dict.fromkeys(stems[(hit.lastindex or 1) - 1] for hit in words.finditer(narrow(sentence))))
        if len(flow) == len(stems):
            return flow
    return []


def _in_usual_order(names: list[str]) -> list[str]:
    """A sheet usually lists stages in their order. The usual order of their names decides where it does not."""
    ranks = [stage_rank(name) for name in names]
    if ranks[-1] is None or ranks[-1] == max(rank or 0 for rank in ranks):
        return names
    return sorted(names, key=lambda name: stage_rank(name) or 0)


def stem(name: str) -> str:
    """Lines that differ only by their numbers work side by side. Numbered steps do not."""
    return narrow(name) if has("step", name) else expression("numbering").sub("", narrow(name)).strip(" -_")


def _machine(name: str) -> str:
    """Among stages, 冲压1线 and 冲压2线 are one, but a first and a second firing are two."""
    return stem(name) if has("line", name) else name


def _kind(name: str) -> object:
    rank = stage_rank(name)
    return stem(name) if rank is None or has("step", name) else rank


def _grouped(names: list[str], key: Callable[[str], object]) -> Groups:
    groups: dict[object, list[str]] = {}
    for name in names:
        groups.setdefault(key(name), []).append(name)
    return {
        stem(some[0]) if len(some) > 1 and len({*map(stem, some)}) == 1 and stem(some[0]) else "/".join(some): some
        for some in groups.values()
    }
