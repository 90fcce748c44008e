"""Finding the header row, and the column of each canonical name."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import zip_longest

from reportlib.sources.names import plain_key
from reportlib.sources.schema import Spec
from reportlib.sources.wording import DataError, shorten

HEAD_ROWS = 60  # how far down a header is looked for
_BRACKETS = str.maketrans("[]【】〔〕", "()()()", "_-*\"'=:")


@dataclass(frozen=True)
class Header:
    row: int  # from 0
    cells: list[str]
    matches: int


def header_key(header: str) -> str:
    return plain_key(header).translate(_BRACKETS)


@lru_cache(maxsize=4096)
def bare_key(header: str) -> str:
    """Without the unit or remark in brackets."""
    return re.sub(r"\(.*?\)", "", header_key(header))


def find_header(head: Sequence[Sequence[str]], known: Collection[str]) -> Header:
    """The row with the most known headers; or, where none is known, the first of the fullest rows."""

    def candidate(row: int, cells: Sequence[str]) -> Header:
        return Header(row, [cell.strip() for cell in cells], len({bare_key(cell) for cell in cells} & wanted))

    wanted = {bare_key(header) for header in known} - {""}
    candidates = [candidate(row, cells) for row, cells in enumerate(head)]
    for row in range(1, len(head)):
        if candidates[row].matches:  # a header of two rows leaves gaps in the lower one
            pairs = zip_longest(head[row], head[row - 1], fillvalue="")
            joined = candidate(row, [lower.strip() or upper for lower, upper in pairs])
            if joined.matches > max(candidates[row].matches, candidates[row - 1].matches):
                candidates.append(joined)
    return max(candidates, key=lambda one: (one.matches, sum(map(bool, one.cells))), default=Header(0, [], 0))


def wanted_headers(spec: Spec) -> list[str]:
    return [*spec.source.columns.values(), *spec.kinds]


def place_columns(header: Header, spec: Spec, where: str) -> dict[str, int]:
    """The position of each column that the source has. One that the settings name, or the table needs, must be."""

    def position(name: str, taken: Collection[int] = ()) -> int | None:
        for key in (str, header_key, bare_key):
            found = [n for n, cell in enumerate(header.cells) if key(cell) == key(name) and n not in taken]
            if key is bare_key and bare_key(name) != header_key(name):  # 产量(件) is not 产量(箱)
                found = [n for n in found if header_key(header.cells[n]) == bare_key(name)]
            if len(found) > 1:
                raise DataError("header_twice", where=where, row=header.row + 1, header=name)
            if found:
                return found[0]
        return None

    source = spec.source
    places = {column: n for column, name in source.columns.items() if (n := position(name)) is not None}
    for column in spec.kinds:
        unplaced = column not in places and column not in source.constants
        if unplaced and (n := position(column, places.values())) is not None:
            places[column] = n

    have = {*places, *source.constants}
    seen = {"where": where, "row": header.row + 1, "found": ", ".join(shorten(c) for c in header.cells[:40] if c)}
    for column in (*source.columns, *spec.schema.required, *spec.own):
        if column in source.columns and column not in have:
            raise DataError("no_header", column=column, header=source.columns[column], **seen)
        if column not in have:
            raise DataError("no_column", column=column, example=column, **seen)
    if (either := spec.schema.one_of) and not have & set(either):
        raise DataError("no_column", column=" / ".join(either), example=either[0], **seen)
    return places
