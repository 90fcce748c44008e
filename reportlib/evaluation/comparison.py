"""Two sets of marks on the same cards: what changed, and whether that is more than noise."""

from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from reportlib.evaluation.records import Tallies
from reportlib.evaluation.scoring import MEASURES
from reportlib.evaluation.statistics import Floats, adjusted_p_values, resampled_sums, sign_flip_p_value

_LEVEL = 0.05
_FEWEST_MOVED = 6  # with fewer, no paired test can reach that level


@dataclass(frozen=True)
class Difference:
    measure: str
    cards: int
    before: float
    after: float
    moved: int  # cards on which the two sides differ
    interval: tuple[float, float] | None = None  # 95%, of after less before; from a few cards it would be too narrow
    verdict: Literal["same", "within noise", "better", "worse"] = "same"


def compare(before: Tallies, after: Tallies) -> list[Difference]:
    """Cards are paired, and are the unit that is resampled: repeats of one card add no false confidence."""
    differences: dict[str, Difference] = {}
    changed: dict[str, Floats] = {}
    for measure in MEASURES:
        # A card may be scored on one side only, as precision is where the other side abstains.
        cards = [card for card in after if card in before and (measure in after[card] or measure in before[card])]
        rows = [(*before[card].get(measure, (0, 0)), *after[card].get(measure, (0, 0))) for card in cards]
        tallies = np.array(rows, dtype=float).reshape(-1, 4).T
        old, old_out_of, new, new_out_of = tallies.sum(axis=1).tolist()
        if not (old_out_of and new_out_of):
            continue
        moved = sum(_rate(*row[:2]) != _rate(*row[2:]) for row in rows)
        found = Difference(measure, len(cards), old / old_out_of, new / new_out_of, moved)
        differences[measure] = found if found.before == found.after else replace(found, verdict="within noise")
        if moved >= _FEWEST_MOVED and found.before != found.after:
            changed[measure] = tallies
    if changed:
        tests = {measure: _test(tallies) for measure, tallies in changed.items()}
        # With a dozen measures, one would often look changed by chance.
        adjusted = adjusted_p_values([p for _, p in tests.values()])
        for (measure, (interval, _)), p in zip(tests.items(), adjusted, strict=True):
            difference = differences[measure]
            is_better = (difference.after > difference.before) == (MEASURES[measure].good == "up")
            differences[measure] = replace(
                difference,
                interval=interval,
                verdict="within noise" if p >= _LEVEL else "better" if is_better else "worse",
            )
    return list(differences.values())


def _rate(count: int, out_of: int) -> float | None:
    return count / out_of if out_of else None


def _parts(tallies: Floats) -> Floats:
    """Each card's part in the overall change. The two sides need not have had the same number of repeats."""
    old, old_out_of, new, new_out_of = tallies
    pooled = (old.sum() / old_out_of.sum() + new.sum() / new_out_of.sum()) / 2
    return np.asarray((new - pooled * new_out_of) / new_out_of.sum() - (old - pooled * old_out_of) / old_out_of.sum())


def _test(tallies: Floats) -> tuple[tuple[float, float], float]:
    """A paired bootstrap interval, and the p-value of a paired permutation test. Both are seeded."""
    old, old_out_of, new, new_out_of = resampled_sums(tallies)
    low, high = np.quantile(new / np.maximum(new_out_of, 1) - old / np.maximum(old_out_of, 1), [0.025, 0.975])
    return (float(low), float(high)), sign_flip_p_value(_parts(tallies))
