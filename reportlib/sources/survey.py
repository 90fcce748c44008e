"""What the files in a data folder seem to be, judged by their headers."""

import glob
import os
import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from reportlib.definitions.tables import TABLES, TableName
from reportlib.errors import InputError
from reportlib.sources.files import matching_files, open_grids, shown
from reportlib.sources.headers import Header, bare_key, find_header
from reportlib.sources.wording import DataError

_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xlsb", ".xls", ".parquet")


@dataclass(frozen=True)
class Guess:
    table: TableName
    path: str
    sheet: str | None
    columns: dict[str, str]
    unplaced: tuple[str, ...]  # headers


@cache
def _vocabulary() -> dict[TableName, dict[str, list[str]]]:
    words = yaml.load(Path(__file__).with_name("vocabulary.yaml").read_bytes(), yaml.CBaseLoader)
    return {
        table: {name: [name, *words[table].get(name, ()), *words["any"].get(name, ())] for name in schema.columns}
        for table, schema in TABLES.items()
    }


def survey(root: Path) -> tuple[dict[TableName, Guess], list[str]]:
    """A source for each table that the files in data/ hold, and a remark on each file that is left out."""
    guesses: dict[TableName, list[Guess]] = {}
    left_out = []
    for path in matching_files(root, "data/**/*"):
        where = shown(path, root)
        try:
            headers = _headers(path, root) if path.suffix.lower() in _SUFFIXES else {}
        except (DataError, InputError) as error:
            left_out.append(str(error.worded("en", "") if isinstance(error, DataError) else error))
            continue
        if not headers:
            left_out.append(f"{where}: not a kind of file that is read.")
        for sheet, header in headers.items():
            if guess := _guess(header, where, sheet if len(headers) > 1 else None):
                guesses.setdefault(guess.table, []).append(guess)
            elif any(header.cells):
                name = f"{where} [{sheet}]" if sheet else where
                left_out.append(f"{name}: no table was recognised in {', '.join(filter(None, header.cells[:30]))}.")
    chosen = {}
    for table in (table for table in TABLES if table in guesses):
        chosen[table], others = _joined(guesses[table], root)
        left_out += [f"{one.path}{f' [{one.sheet}]' if one.sheet else ''}: also looks like {table}." for one in others]
    return chosen, left_out


def _headers(path: Path, root: Path) -> dict[str, Header]:
    known = {word for table in _vocabulary().values() for words in table.values() for word in words}
    return {grid.sheet: find_header(grid.head, known) for grid in open_grids(path, root, known)}


def _guess(header: Header, path: str, sheet: str | None) -> Guess | None:
    """Of the tables whose required columns are present, the one that matches the most headers."""
    cells = [cell for cell in header.cells if cell]
    about = " ".join([Path(path).name, sheet or "", *cells])
    fits = []
    for table, schema in TABLES.items():
        columns = _placed(cells, _vocabulary()[table])
        if schema.dated_by not in columns and "date" in columns:
            columns[schema.dated_by] = columns.pop("date")
        if not set(schema.hint_columns) & set(columns) and not re.search(schema.hint_pattern, about, re.IGNORECASE):
            continue
        needed = set(schema.required) - {"factory", "line"}
        if needed <= set(columns) and (not schema.one_of or set(schema.one_of) & set(columns)):
            fits.append(Guess(table, path, sheet, columns, tuple(c for c in cells if c not in columns.values())))
    return max(fits, key=lambda guess: len(guess.columns), default=None)


def _placed(cells: list[str], words: dict[str, list[str]]) -> dict[str, str]:
    """Each header goes to the column for which it is the likeliest word."""
    offers = sorted(
        (rank, position, name)
        for name in words
        for rank, word in enumerate(words[name])
        for position, cell in enumerate(cells)
        if bare_key(word) in _halves(cell)
    )
    places: dict[int, str] = {}
    for _, position, name in offers:
        if position not in places and name not in places.values():
            places[position] = name
    return {name: cells[position] for position, name in sorted(places.items())}


@cache
def _halves(header: str) -> set[str]:
    """A header, and each language's half of one such as 产线/Line."""
    key = bare_key(header)
    halves = re.fullmatch(r"([一-鿿]+)/?([a-z]{3,})|([a-z]{3,})/?([一-鿿]+)", key)
    return {key, *filter(None, halves.groups() if halves else ())}


def _joined(guesses: list[Guess], root: Path) -> tuple[Guess, list[Guess]]:
    """One source for the files and sheets that share the fullest set of columns, and the ones left over."""
    best = max(guesses, key=lambda guess: len(guess.columns))
    alike = [guess for guess in guesses if guess.columns == best.columns]
    paths = list(dict.fromkeys(guess.path for guess in alike))
    pattern = _pattern(paths)
    if {shown(path, root) for path in matching_files(root, pattern)} != set(paths):
        pattern, alike = best.path, [guess for guess in alike if guess.path == best.path]
    sheets = {guess.sheet for guess in alike}
    sheet = best.sheet if len(sheets) == 1 else "*"
    return Guess(best.table, pattern, sheet, best.columns, best.unplaced), [g for g in guesses if g not in alike]


def _pattern(paths: list[str]) -> str:
    """A glob for these files that next week's will match too: no digit of a date is kept."""
    if len(paths) == 1:
        return paths[0]
    if len(shapes := {re.sub(r"\d+(?:[-_.W]+\d+)*", "*", glob.escape(path)) for path in paths}) == 1:
        return shapes.pop()
    start = re.sub(r"\d[^/]*$", "", os.path.commonprefix(paths))  # noqa: RUF071
    end = os.path.commonprefix([path[len(start) :][::-1] for path in paths])[::-1]  # noqa: RUF071
    return f"{glob.escape(start)}*{glob.escape(re.sub(r'^.*[0-9]', '', end))}"
