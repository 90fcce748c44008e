"""The expected values are scipy's, for the same input."""

import numpy as np
from pytest import approx

from reportlib.evaluation.statistics import adjusted_p_values, rank_correlation, resampled_sums, sign_flip_p_value


def changes(cards):
    n = np.arange(cards)
    return (n % 7 > 0) - (n % 3 > 0) * 1.0


def test_the_permutation_test_is_exact_for_few_cards_and_close_for_many():
    assert sign_flip_p_value(changes(10)) == 0.625
    assert sign_flip_p_value(changes(60)) == approx(0.0428, abs=0.012)


def test_the_bootstrap_interval():
    assert np.quantile(resampled_sums(changes(60)[None])[0] / 60, [0.025, 0.975]) == approx([1 / 30, 1 / 3], abs=0.017)


def test_adjusted_p_values_and_rank_correlation_allow_for_ties():
    assert adjusted_p_values([0.01, 0.04, 0.04, 0.03, 0.9, 0.2]) == approx([0.06, 0.06, 0.06, 0.06, 0.9, 0.24])
    assert rank_correlation([1, 2, 2, 4, 5, 3, 3], [2, 1, 3, 5, 5, 3, 2]) == approx(0.7570424080242599)
