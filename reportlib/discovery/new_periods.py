"""The sheet or file of a month that has hardly begun. It shows too little to work out, so it follows the others."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from reportlib.discovery.sheets.cells import DAY_OR_MACHINE, SHORTEST_MONTH, run_in
from reportlib.discovery.sheets.regions import Region, words_in
from reportlib.discovery.sheets.titles import without_periods

Rows = Sequence[Sequence[str]]


def just_begun(regions: Mapping[str, list[Region]], heads: Mapping[tuple[str, str, str], Rows]) -> list[Region]:
    """For each sheet with too few days across to show its header, another month's header with no rows.

    `heads` has each sheet's first rows, by its path, its name, and how a message names it.
    """
    full = {where: one for where, some in regions.items() if (one := next(filter(_has_days_across, some), None))}
    by_name = {without_periods(where): one for where, one in full.items()}
    return [
        replace(other, path=path, sheet=sheet, where=where, body=[])
        for (path, sheet, where), rows in heads.items()
        if full and where not in full and (other := by_name.get(without_periods(where))) and _has_header(rows, other)
    ]


def unfilled(ours: Sequence[Region], regions: Mapping[str, list[Region]]) -> list[Region]:
    """The same form under the name of another month or day, with no rows yet."""
    empty = [some[0] for some in regions.values() if some and not any(one.rows for one in some)]
    names = {(without_periods(one.where), one.shape) for one in ours if empty}
    return [one for one in empty if (without_periods(one.where), one.shape) in names]


def _has_days_across(region: Region) -> bool:
    return any(
        run_in(row) or len(set(filter(DAY_OR_MACHINE.fullmatch, row))) >= SHORTEST_MONTH for row in region.header.levels
    )


def _words(levels: Rows) -> list[list[str]]:
    return [[word for word in words_in(row) if not DAY_OR_MACHINE.fullmatch(word)] for row in levels]


def _has_header(rows: Rows, other: Region) -> bool:
    """Whether some of these rows have the words of the other's header, and days besides."""
    words, depth = _words(other.header.levels), len(other.header.levels)
    windows = ([[cell.strip() for cell in row] for row in rows[top : top + depth]] for top in range(len(rows)))
    known = {"", *(word for row in words for word in row)}
    return any(_words(levels) == words and any(set(row) - known for row in levels) for levels in windows)
