"""Fits the rankers. Each maximises the probability of an event's labelled clauses, or of "none" if it has none."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.optimize import minimize
from sklearn.tree import DecisionTreeRegressor

from reportlib.attribution.clues import CONCEPTS
from reportlib.attribution.ranking import SHORTLIST
from reportlib.attribution.trees import Tree, Trees
from reportlib.attribution.weights import LinearModel

ROLES = ("primary", "secondary")
_PENALTY = {"primary": 2.0, "secondary": 1.0}  # L2
_TREES, _DEPTH, _LEARNING_RATE, _LEAF_PENALTY, _FIRST_GUESS = 300, 6, 0.1, 5.0, -5.0
_SHARE_OF_THE_REST = 0.06


@dataclass(frozen=True)
class LabelledEvent:
    names: list[str]
    clues: np.ndarray  # a row for each clause
    states: dict[str, np.ndarray]  # by role: whether each clause states that cause
    weight: float

    def shortlisted(self, model: LinearModel) -> "LabelledEvent":
        """Its best and its labelled clauses, and a few of the rest. Those give the same fit in a tenth of the time."""
        scores = model.weigh(self.names, self.clues)
        kept = np.random.RandomState(len(scores)).random_sample(len(scores)) < _SHARE_OF_THE_REST
        kept[np.argsort(-scores)[:SHORTLIST]] = True
        kept |= np.any(list(self.states.values()), axis=0)
        return replace(self, clues=self.clues[kept], states={role: flags[kept] for role, flags in self.states.items()})


class _Likelihood:
    """A conditional logit: an event's clauses compete with each other, and with "none", whose odds are 1."""

    def __init__(self, events: Sequence[LabelledEvent], role: str) -> None:
        self.clues = np.vstack([event.clues for event in events], dtype=np.float32).copy(order="C")
        self._right = np.concatenate([event.states[role] for event in events])
        self._event = np.repeat(np.arange(len(events)), [len(event.clues) for event in events])
        self._weight = np.array([event.weight for event in events])
        self._has_none = np.bincount(self._event, self._right) == 0

    def at(self, log_odds: np.ndarray) -> tuple[float, np.ndarray, np.ndarray]:
        """The loss, and its slope and curvature for each clause."""
        odds, event = np.exp(np.clip(log_odds.astype(float), -50, 50)), self._event
        of_all, of_right = np.bincount(event, odds) + 1, np.bincount(event, odds * self._right) + self._has_none
        share, weight = odds / of_all[event], self._weight[event]
        slope = weight * (share - odds * self._right / of_right[event])
        curvature = np.maximum(weight * share * (1 - share), 0.3 * np.abs(slope)) + 1e-6
        return self._weight @ np.log(of_all / of_right), slope, curvature


def fit_linear(events: Sequence[LabelledEvent], role: str, steps: int = 80) -> LinearModel:
    likelihood, names = _Likelihood(events, role), events[0].names
    mean, scale = likelihood.clues.mean(axis=0), np.array([_scale(name) for name in names], dtype=np.float32)
    clues = (likelihood.clues - mean) * scale

    def loss(point: np.ndarray) -> tuple[float, np.ndarray]:
        intercept, weights = point[0], point[1:]
        value, slope, _ = likelihood.at(clues @ weights.astype(np.float32) + intercept)
        gradient = np.r_[slope.sum(), slope.astype(np.float32) @ clues + _PENALTY[role] * weights]
        return value + _PENALTY[role] / 2 * weights @ weights, gradient

    point = minimize(loss, np.r_[-8, np.zeros(len(names))], jac=True, method="L-BFGS-B", options={"maxiter": steps}).x
    weights = point[1:] * scale
    return LinearModel(round(point[0] - weights @ mean, 3), dict(zip(names, weights.round(3).tolist(), strict=True)))


def fit_trees(events: Sequence[LabelledEvent]) -> Trees:
    """Newton boosting. Each tree is grown on a sample of the clauses that favours those still in doubt."""
    likelihood, random = _Likelihood(events, "primary"), np.random.RandomState(0)
    log_odds, trees = np.full(len(likelihood.clues), _FIRST_GUESS), []
    for _ in range(_TREES):
        _, slope, curvature = likelihood.at(log_odds)
        chance = np.clip(30 * curvature, 0.01, 1)
        drawn = random.random_sample(len(chance)) < 0.7 * chance
        tree = DecisionTreeRegressor(
            max_depth=_DEPTH, max_features=0.15, min_weight_fraction_leaf=0.01, random_state=random
        )
        tree.fit(likelihood.clues[drawn], (-slope / curvature)[drawn], (curvature / chance)[drawn])
        leaf = tree.apply(likelihood.clues, check_input=False)
        values = -_LEARNING_RATE * np.bincount(leaf, slope) / (np.bincount(leaf, curvature) + _LEAF_PENALTY)
        log_odds += values[leaf]
        trees.append(_as_data(tree, values, events[0].names))
    return Trees(_FIRST_GUESS, _DEPTH, trees)


def _as_data(fitted: DecisionTreeRegressor, values: np.ndarray, names: list[str], node: int = 0) -> Tree:
    tree = fitted.tree_
    if tree.children_left[node] < 0:
        return round(float(values[node]), 3)
    branches = (_as_data(fitted, values, names, side[node]) for side in (tree.children_left, tree.children_right))
    return [names[tree.feature[node]], round(float(tree.threshold[node]), 4), *branches]


def _scale(clue: str) -> float:
    """A larger scale is regularised less. Place and time matter at every plant; a word list's concept may not."""
    name = clue.rpartition(".")[2]
    return 1 if name in CONCEPTS else 1.5 if clue != name else 2.5
