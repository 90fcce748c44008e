"""Two sets of marks on the same cards: what changed, and whether that is more than noise."""

from dataclasses import dataclass, replace
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from reportlib.evaluation.records import Tallies
from reportlib.evaluation.scoring import MEASURES

_RESAMPLES = 4999
_LEVEL = 0.05


@dataclass(frozen=True)
class Difference:
    measure: str
    cards: int
    before: float
    after: float
    interval: tuple[float, float] = (0, 0)  # 95%, of after less before
    verdict: Literal["same", "within noise", "better", "worse"] = "same"


def compare(before: Tallies, after: Tallies) -> list[Difference]:
    """Cards are paired, and are the unit that is resampled: repeats of one card add no false confidence."""
    differences: dict[str, Difference] = {}
    changed: dict[str, NDArray[np.float64]] = {}
    for measure in MEASURES:
        cards = [card for card in after if measure in after[card] and measure in before.get(card, ())]
        if not cards:
            continue
        old, new = (np.array([side[card][measure] for card in cards], dtype=float).T for side in (before, after))
        differences[measure] = Difference(measure, len(cards), old[0].sum() / old[1].sum(), new[0].sum() / new[1].sum())
        if not np.allclose(old[0] / old[1], new[0] / new[1]):
            changed[measure] = np.concatenate([old, new])
    if changed:
        from scipy import stats

        tests = {measure: _test(tallies) for measure, tallies in changed.items()}
        # With a dozen measures, one would often look changed by chance.
        adjusted = stats.false_discovery_control([p for _, p in tests.values()])
        for (measure, (interval, _)), p in zip(tests.items(), adjusted, strict=True):
            difference = differences[measure]
            is_better = (difference.after > difference.before) == (MEASURES[measure].good == "up")
            differences[measure] = replace(
                difference,
                interval=interval,
                verdict="within noise" if p >= _LEVEL else "better" if is_better else "worse",
            )
    return list(differences.values())


def _test(tallies: NDArray[np.float64]) -> tuple[tuple[float, float], float]:
    """A paired bootstrap interval, and the p-value of a paired permutation test. Both are seeded."""
    from scipy import stats

    old, old_out_of, new, new_out_of = tallies
    if len(old) < 2:
        return (-np.inf, np.inf), 1
    # Each card's part in the overall change, so that two sides with different numbers of repeats still pair.
    weights = (old_out_of / old_out_of.sum() + new_out_of / new_out_of.sum()) / 2
    parts = (new / new_out_of - old / old_out_of) * weights

    def change(*sums: NDArray[np.float64], axis: int) -> NDArray[np.float64]:
        old, old_out_of, new, new_out_of = (values.sum(axis=axis) for values in sums)
        return np.asarray(new / new_out_of - old / old_out_of)

    spread = stats.bootstrap(tuple(tallies), change, paired=True, method="percentile", n_resamples=_RESAMPLES, rng=0)
    test = stats.permutation_test((parts,), np.sum, permutation_type="samples", n_resamples=_RESAMPLES, rng=0)
    low, high = spread.confidence_interval
    return (float(low), float(high)), float(test.pvalue)
