"""Sums of quantities under the plant model: finished goods only, one unit at a time, and yield rolled over stages."""

from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd

from reportlib.metrics.arrays import Codes, Floats, Mask, add_up, single
from reportlib.metrics.plant import Plant

OUTPUT = ("produced", "produced_to_plan", "planned")
LEVELS = ("stage", "line", "workshop")  # a sum split by one of these has that part's own output


def level_of(by: Sequence[str]) -> str:
    return next((name for name in LEVELS if name in by), "factory")


def output_rows(frame: pd.DataFrame, plant: Plant) -> dict[str, Mask]:
    """At each level, the rows that are its output: those of its last stage."""
    stages = frame["stage"].cat
    rank = np.array([plant.ranks.get(name, 0) for name in stages.categories])[stages.codes]
    finished = np.array([name in plant.finished for name in stages.categories])[stages.codes]
    rows = {"stage": np.ones(len(frame), dtype=bool), "factory": finished}
    for level in ("line", "workshop"):
        codes, last = frame[level].cat.codes.to_numpy(), np.zeros(len(frame[level].cat.categories), rank.dtype)
        np.maximum.at(last, codes, rank)
        rows[level] = rank == last[codes]
    return rows


def steps(frame: pd.DataFrame, plant: Plant) -> Codes:
    """Each row's step in the process. The stages that make finished goods are one step, numbered 0."""
    stages = frame["stage"].cat
    return np.array([0 if name in plant.finished else n for n, name in enumerate(stages.categories, 1)])[stages.codes]


def rolled_yield(
    group: Codes, step: Codes, unit: Codes, values: Mapping[str, Floats], size: int
) -> tuple[Floats, Floats]:
    """Good and inspected units whose ratio is the product of the steps' yields. A step in two units has no yield."""
    known = np.flatnonzero(values["inspected"] > 0)
    width = int(step.max(initial=0)) + 1
    cell = group[known] * width + step[known]
    good, inspected = (
        add_up(cell, values[name][known], size * width).reshape(size, width) for name in ("good", "inspected")
    )
    named = unit[known] > 0
    mixed = (single(cell[named], unit[known][named], size * width) == -2).reshape(size, width).any(1)
    base = inspected[np.arange(size), (inspected > 0).argmax(1)]  # the finished goods, where they were inspected
    return np.where(mixed, np.nan, base * np.nanprod(good / inspected, axis=1)), base
