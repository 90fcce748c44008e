"""What the numbers of a sheet say about each other, whatever their headers."""

from collections.abc import Sequence
from itertools import combinations, permutations

import numpy as np

from reportlib.discovery.sheets.cells import mostly
from reportlib.discovery.sheets.fields import Field
from reportlib.discovery.words import MAYBE
from reportlib.sources.values.units import unit_in

Sum = Sequence[Field]  # fields that are added up

_SAMPLED = 200
_LONGEST_UNIT = 6
_MOST_COLUMNS = 24  # that are tried in pairs


def amounts(*sums: Sum) -> list[np.ndarray] | None:
    """Each sum's numbers, side by side. Where only some fields run across, those are added up for each row."""
    fields = [one for some in sums for one in some]
    if len({len(one.columns[0].cells) for one in fields}) != 1 or not all(sums):
        return None
    by_cell = len({len(one.columns) for one in fields}) == 1
    stacks = (np.vstack([one.numbers.reshape(1 if by_cell else len(one.columns), -1) for one in some]) for some in sums)
    return [np.nansum(stack, axis=0) for stack in stacks]


def size(fields: Sum) -> float:
    return float(sum(np.nansum(one.numbers) for one in fields))


def share(part: Sum, whole: Sum) -> float:
    return size(part) / (size(whole) or 1)


def are_equal(parts: Sum, whole: Sum) -> bool:
    both = amounts(parts, whole)
    return both is not None and mostly(np.isclose(both[0], both[1], rtol=1e-6, atol=0.011)[both[1] > 0], 0.9)


def is_within(part: Sum, whole: Sum) -> bool:
    both = amounts(part, whole)
    return both is not None and mostly((both[0] <= both[1] + 0.011)[both[0] > 0], 0.97)


def aims_at(made: Sum, plan: Field) -> bool:
    """Whether most rows are near it. Any two columns may have like totals."""
    if (both := amounts(made, [plan])) is None:
        return False
    ratios = np.divide(*(values[np.all(both, axis=0)] for values in both))
    return mostly((ratios > 2 / 3) & (ratios < 1.5), 2 / 3)


def keeps_step(one: Sum, other: Sum) -> bool:
    """Whether one is nearly a fixed share of the other, as materials and cartons are of the output."""
    if (both := amounts(one, other)) is None or len(np.unique(both[0])) < 3 or not both[1].any():
        return False
    ratios = (both[0] / np.where(both[1] > 0, both[1], np.nan))[both[1] > 0]
    return bool(ratios.std() < 0.2 * ratios.mean())


def is_rate_of(rate: Field, part: Sum, whole: Sum) -> bool:
    """Whether it is part ÷ whole, times a power of ten, as far as its digits go."""
    if (three := amounts([rate], part, whole)) is None:
        return False
    stated, above, below = (values[np.all(three, axis=0)][:_SAMPLED] for values in three)
    if len(np.unique(stated)) < 3 or not (scale := np.median(stated * below / above)) > 0:
        return False
    worked_out = above / below * 10 ** round(np.log10(scale))
    return mostly(np.abs(worked_out - stated) <= 0.51 * rate.last_digit, 0.9)


def is_running_total(total: Field, of: Sum) -> bool:
    """Whether, less each row's amount, it is a value that it had before."""
    if (both := amounts([total], of)) is None or np.nanmedian(both[0]) <= 1.5 * np.nanmedian(both[1]):
        return False
    own, by_chance = (np.isin((both[0] - one).round(2), [0, *both[0].round(2)]) for one in (both[1], both[1][::-1]))
    return mostly(own[both[0] > 0], 0.85) and not mostly(by_chance[both[0] > 0], 0.5)


def is_no_amount(one: Field, others: Sequence[Field]) -> bool:
    """A serial number, a difference with a sign, a rate or a running total."""
    values = one.numbers[~np.isnan(one.numbers)]
    if len(values) < 5:
        return False
    is_serial = not (values % 1).any() and (
        mostly(np.diff(values) == 1) or (values.min() >= 1e4 and 0 < np.ptp(values) < 0.01 * values.min())
    )
    others = [other for other in others if other is not one][:_MOST_COLUMNS]
    # Tonnes are kWh ÷ kWh a tonne just as well, so the header says which of the two is the rate.
    is_named = one.score("produced_qty") > MAYBE and not one.score("aside")
    pairs = permutations(others if one.last_digit < 1 and not is_named else (), 2)
    return (
        is_serial
        or (one.is_unknown_number and (values < 0).mean() > 0.25)
        or any(is_running_total(one, [other]) for other in others)
        or any(is_rate_of(one, [part], [whole]) for part, whole in pairs)
    )


def hardly_varies(one: Field) -> bool:
    """As a width or a crew's size does, and nothing that is counted."""
    return len(one.distinct) <= np.clip(len(one.cells) / 8, 2, 6) and bool((one.numbers != 0).all())


def is_round(one: Field) -> bool:
    return mostly(one.numbers[one.numbers > 0] % 10 == 0) or hardly_varies(one)


def units_differ(one: Field, other: Field) -> bool:
    return len({unit for field in (one, other) if 0 < len(unit := unit_in(field.name)) <= _LONGEST_UNIT}) > 1


def parts_of(total: Field, fields: Sequence[Field]) -> list[Field]:
    """Two or more neighbours that add up to it."""
    runs = (list(fields[start:stop]) for start, stop in combinations(range(len(fields) + 1), 2) if stop > start + 1)
    return next((run for run in runs if 0.9 < share(run, [total]) < 1.1 and are_equal(run, [total])), [])


def total_among(fields: Sequence[Field]) -> Field | None:
    """The one that is the sum of all the others."""
    sums = (one for one in fields if are_equal([other for other in fields if other is not one], [one]))
    return next(sums, None)
