"""What a clause says, judged by its words alone: logistic regressions whose weights training/fit.py writes."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import get_args

import numpy as np
from numpy.typing import NDArray

from reportlib.report import Category

Floats = NDArray[np.float64]

CATEGORIES: tuple[Category, ...] = get_args(Category)


def tokens(units: Sequence[str], concepts: Sequence[str]) -> list[str]:
    """Characters or word stems, their pairs, and the concepts from the word lists. A number counts by its length."""
    singles = list(map(_token, units))
    pairs = map(" ".join, pairwise(["^", *singles, "$"]))
    return list(dict.fromkeys([*singles, *pairs, *(f"#{concept}" for concept in concepts)]))


@lru_cache(maxsize=20_000)
def _token(unit: str) -> str:
    return "0" * min(len(unit), 4) if unit.isdigit() else unit


@dataclass(frozen=True, eq=False)
class TextModel:
    outputs: list[str]  # "cause", "explains", "symptom", "search", "topic.FAMILY" and "category.NAME"
    weights: dict[str, list[float]]  # by token, one for each output; the token "" is the intercept

    def score(self, found: Sequence[str]) -> Floats:
        """The log-odds of each output."""
        rows = list(filter(None, map(self._rows.get, found)))
        scores: Floats = self._table[0] + self._table.take(rows, axis=0).sum(axis=0) * token_value(len(found))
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
