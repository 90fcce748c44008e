"""Named columns with a row for each clause, and their values over a clause's sentence and note."""

from collections.abc import Mapping

import numpy as np

from reportlib.attribution.clause_table import Flags, Ints
from reportlib.attribution.text_model import Floats

Columns = Mapping[str, Floats | Flags]


def among(values: Ints, wanted: list[int]) -> Flags:
    found = np.zeros(len(values), dtype=bool)
    for one in wanted:  # for a few, much faster than np.isin
        found |= values == one
    return found


def joined(*parts: tuple[list[str], Floats]) -> tuple[list[str], Floats]:
    return [name for names, _ in parts for name in names], np.hstack([values for _, values in parts])


def stacked(columns: Columns) -> tuple[list[str], Floats]:
    return list(columns), np.array(list(columns.values()), dtype=float).T


def with_context(columns: Columns, sentence: Ints, note: Ints, neighbours: bool = True) -> tuple[list[str], Floats]:
    """Each clue for the clause itself, and its highest value in the sentence, in those beside it, and in the note."""
    names, values = stacked(columns)
    starts = np.flatnonzero(np.diff(sentence, prepend=-1))
    number = np.cumsum(np.diff(sentence, prepend=-1) != 0) - 1
    in_sentence = np.maximum.reduceat(values, starts)
    scopes = {"": values, "sentence.": in_sentence[number], "note.": group_max(values, note)}
    if neighbours:
        follows = (np.diff(note[starts]) == 0)[:, None]
        previous, following = np.zeros_like(in_sentence), np.zeros_like(in_sentence)
        previous[1:], following[:-1] = in_sentence[:-1] * follows, in_sentence[1:] * follows
        scopes |= {"previous.": previous[number], "next.": following[number]}
    return [scope + name for scope in scopes for name in names], np.hstack(list(scopes.values()))


def group_max(values: Floats, group: Ints) -> Floats:
    starts = np.diff(group, prepend=-1) != 0
    return np.asarray(np.maximum.reduceat(values, np.flatnonzero(starts))[np.cumsum(starts) - 1])


def group_sum(values: Floats | Ints, group: Ints) -> Floats:
    number = np.cumsum(np.diff(group, prepend=-1) != 0) - 1
    return np.asarray(np.bincount(number, values)[number])
