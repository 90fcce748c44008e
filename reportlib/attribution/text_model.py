"""What a clause says, judged by its words alone: logistic regressions whose weights training/fit.py writes."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import get_args

import numpy as np
from numpy.typing import NDArray

from reportlib.report import Category

Floats = NDArray[np.float64]

CATEGORIES: tuple[Category, ...] = get_args(Category)


def tokens(units: Sequence[str], concepts: Sequence[str]) -> list[str]:
    """Characters or word stems, their pairs, and the concepts from the word lists. A number counts by its length."""
    singles = ["0" * min(len(unit), 4) if unit.isdigit() else unit for unit in units]
    pairs = map(" ".join, pairwise(["^", *singles, "$"]))
    return list(dict.fromkeys([*singles, *pairs, *(f"#{concept}" for concept in concepts)]))


@dataclass(frozen=True, eq=False)
class TextModel:
    outputs: list[str]  # "cause", "symptom", "topic.FAMILY" and "category.NAME"
    weights: dict[str, list[float]]  # by token, one for each output; the token "" is the intercept

    def score(self, found: Sequence[str]) -> Floats:
        """The log-odds of each output."""
        rows = [row for token in found if (row := self._rows.get(token))]
        scores: Floats = self._table[0] + self._table[rows].sum(axis=0) * token_value(len(found))
        return scores

    @cached_property
    def _rows(self) -> dict[str, int]:
        return {token: row for row, token in enumerate(sorted(self.weights))}

    @cached_property
    def _table(self) -> Floats:
        return np.array([self.weights[token] for token in self._rows], dtype=float)


def token_value(count: int) -> float:
    """A long clause has more tokens, and each counts for less."""
    return float((count + 8) ** -0.5)
