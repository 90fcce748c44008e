"""Named columns with a row for each clause, and their values over a clause's sentence and note."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from reportlib.attribution.clause_table import Flags, Ints
from reportlib.attribution.text_model import Floats

Columns = Mapping[str, Floats | Flags]


class Block(NamedTuple):
    """Some clues. The clauses of a sentence, and the events that read them, share rows and do not copy them."""

    names: list[str]
    values: Floats
    rows: Ints  # each clause's row of the values

    def of(self, clauses: Ints) -> "Block":
        return Block(self.names, self.values, self.rows[clauses])


def among(values: Ints, wanted: list[int]) -> Flags:
    found = np.zeros(len(values), dtype=bool)
    for one in wanted:  # for a few, much faster than np.isin
        found |= values == one
    return found


def stacked(columns: Columns) -> Block:
    values = np.array(list(columns.values()), dtype=float).T
    return Block(list(columns), values, np.arange(len(values)))


def with_context(columns: Columns, sentence: Ints, note: Ints, neighbours: bool = True) -> list[Block]:
    """Each clue for the clause itself, and its highest value in the sentence, in those beside it, and in the note."""
    names, values, _ = own = stacked(columns)
    starts, number = _groups(sentence)
    in_sentence = np.maximum.reduceat(values, starts)
    scopes = {"sentence.": in_sentence, "note.": group_max(in_sentence, note[starts])}
    if neighbours:
        follows = (np.diff(note[starts]) == 0)[:, None]
        previous, following = np.zeros_like(in_sentence), np.zeros_like(in_sentence)
        previous[1:], following[:-1] = in_sentence[:-1] * follows, in_sentence[1:] * follows
        scopes |= {"previous.": previous, "next.": following}
    context = [scope + name for scope in scopes for name in names]
    return [own, Block(context, np.hstack(list(scopes.values())), number)]


def group_max(values: Floats, group: Ints) -> Floats:
    starts, number = _groups(group)
    return np.asarray(np.maximum.reduceat(values, starts)[number])


def group_sum(values: Floats | Ints, group: Ints) -> Floats:
    number = _groups(group)[1]
    return np.asarray(np.bincount(number, values)[number])


def _groups(group: Ints) -> tuple[Ints, Ints]:
    """Where each run of equal values starts, and the number of each row's run."""
    begins = np.ones(len(group), dtype=bool)
    begins[1:] = group[1:] != group[:-1]
    return begins.nonzero()[0], begins.cumsum() - 1
