"""The few statistical tests that evaluation needs. Resampling is seeded, so a result can be repeated."""

from collections.abc import Sequence
from statistics import correlation

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

_RESAMPLES = 4999


def resampled_sums(columns: Floats) -> Floats:
    """The bootstrap: each row's sum, for many samples of the columns drawn with replacement."""
    count = columns.shape[1]
    return np.asarray(columns[:, np.random.default_rng(0).integers(count, size=(_RESAMPLES, count))].sum(2))


def sign_flip_p_value(differences: Floats) -> float:
    """A two-sided paired permutation test. It is exact where there are few enough ways to flip the signs."""
    count = len(differences)
    if 2**count <= _RESAMPLES:
        flips = np.arange(2**count)[:, None] >> np.arange(count) & 1
    else:  # the observed signs count as one of the samples
        flips = np.vstack([np.zeros(count), np.random.default_rng(0).integers(2, size=(_RESAMPLES, count))])
    sums, observed = (1 - 2 * flips) @ differences, differences.sum()
    rounding = 1e-12 * np.abs(differences).sum()
    return float(min(1, 2 * min((sums <= observed + rounding).mean(), (sums >= observed - rounding).mean())))


def adjusted_p_values(p_values: Sequence[float]) -> Floats:
    """Benjamini and Hochberg's control of the false discovery rate."""
    given = np.array(p_values)
    scaled = given * len(given) / (given[:, None] >= given).sum(1)
    return np.asarray(np.where(given[:, None] <= given, scaled, 1).min(1).clip(max=1))


def rank_correlation(one: Sequence[float], other: Sequence[float]) -> float:
    """Spearman's. Equal values share their mean rank."""

    def ranks(values: Sequence[float]) -> list[float]:
        return [sum((each < value) + (each == value) / 2 for each in values) for value in values]

    return correlation(ranks(one), ranks(other))
