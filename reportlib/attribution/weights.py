"""The fitted weights, which training/fit.py writes to the folder `fitted`."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from reportlib.attribution.text_model import Floats, TextModel

FOLDER = Path(__file__).with_name("fitted")


@dataclass(frozen=True, eq=False)
class LinearModel:
    """A clause's log-odds against "no note states the cause"."""

    intercept: float
    weights: dict[str, float]  # by clue

    def score(self, names: list[str], values: Floats) -> Floats:
        """A clue that is newer than the weights counts for nothing."""
        return values @ np.array([self.weights.get(name, 0) for name in names]) + self.intercept


@dataclass(frozen=True, eq=False)
class Weights:
    text: TextModel
    primary: LinearModel
    secondary: LinearModel


@cache
def shipped_weights() -> Weights:
    text, primary, secondary = (json.loads((FOLDER / f"{name}.json").read_bytes()) for name in Weights.__annotations__)
    return Weights(TextModel(**text), LinearModel(**primary), LinearModel(**secondary))
