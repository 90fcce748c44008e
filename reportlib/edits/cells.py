"""A source row's values as text, as edits.yaml holds them, and rows found by those values."""

import math
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from datetime import date, datetime, time
from typing import Any

import numpy as np
import pandas as pd

from reportlib.definitions.tables import TABLES, TableName
from reportlib.edits.schema import as_day
from reportlib.errors import Refusal
from reportlib.i18n import Language, catalog
from reportlib.sources import line_key

say = catalog(__file__)

Row = dict[str, str]
_FILLED_IN_LATER = ("reason", "status")  # so a row is still the same row when these change


def column_name(column: str, language: Language) -> str:
    with suppress(KeyError):  # a site's own column has no translation
        return say(language, f"column.{column}")
    return column


def problem(key: str, columns: Mapping[str, str], **values: object) -> Refusal:
    """A message whose `columns` are named in its own language."""

    def words(language: Language, key: str) -> str:
        return say(language, key, **values, **{field: column_name(name, language) for field, name in columns.items()})

    return Refusal.of(words, key)


def as_text(value: Any) -> str:
    if pd.isna(value):
        return ""
    if isinstance(value, bool | np.bool_):
        return str(bool(value)).lower()
    if isinstance(value, datetime):
        is_day = value.tzinfo is None and value.time() == time(0)
        return f"{value:%Y-%m-%d}" if is_day else f"{value:%Y-%m-%d %H:%M:%S}".removesuffix(":00")
    return f"{value:.15g}" if isinstance(value, float) else str(value)


def row_at(table: pd.DataFrame, position: int) -> Row:
    return {str(column): as_text(value) for column, value in table.iloc[position].items()}


def as_value(table: pd.DataFrame, column: str, text: str) -> Any:
    """The text in the column's type. An empty text is a blank cell."""
    if column not in table:
        raise problem("row_no_column", {}, column=column, known=", ".join(map(str, table)))
    kind, plain = table[column].dtype, unicodedata.normalize("NFKC", text).strip()
    try:
        if pd.api.types.is_bool_dtype(kind):
            return {"true": True, "false": False}[plain.lower()]
        if pd.api.types.is_numeric_dtype(kind):
            number = float(plain.replace(",", "")) if plain else math.nan
            if plain and not math.isfinite(number):
                raise ValueError(plain)
            return number
        if pd.api.types.is_datetime64_any_dtype(kind):
            day, _, clock = plain.replace("T", " ").partition(" ")
            moment = pd.Timestamp(f"{as_day(day)} {clock}") if plain else pd.NaT
            return moment.tz_localize(getattr(kind, "tz", None))
    except (KeyError, ValueError, TypeError):
        raise problem("row_bad_value", {"column": column}, value=text) from None
    if column == "line":
        return next((line for line in table[column].unique() if line_key(line) == line_key(text)), text)
    return text


def matching(table: pd.DataFrame, where: Mapping[str, str]) -> list[int]:
    """The positions of the rows that have these values."""
    found = np.ones(len(table), bool)
    for column, text in where.items():
        value = as_value(table, column, text)
        if isinstance(value, float):  # the text has 15 digits
            found &= np.isclose(table[column].to_numpy(float), value, rtol=1e-14, atol=0, equal_nan=True)
        else:
            found &= (table[column].isna() if pd.isna(value) else table[column] == value).to_numpy(bool, na_value=False)
    positions: list[int] = np.flatnonzero(found).tolist()
    return positions


def differing(table: pd.DataFrame, positions: list[int]) -> list[str]:
    """The columns in which these rows are not all the same."""
    counts = table.iloc[positions].nunique(dropna=False)
    return [str(column) for column, count in counts.items() if count > 1]


def key_columns(name: TableName, table: pd.DataFrame) -> list[str]:
    """The columns that say what a row is, as opposed to what it measured."""
    schema = TABLES[name]
    columns = [column for column in map(str, table) if column not in _FILLED_IN_LATER]
    return [c for c in columns if c == schema.dated_by or schema.columns.get(c) in ("name", "text")]


def identity(name: TableName, table: pd.DataFrame, position: int) -> Row:
    """Enough of a row's values to find it in any export."""
    row = row_at(table, position)
    where = {column: row[column] for column in key_columns(name, table) if row[column]}
    while others := [column for column in differing(table, matching(table, where)) if column not in where]:
        where[others[0]] = row[others[0]]
    return where


def day_of(name: TableName, row: Mapping[str, str]) -> date | None:
    text = row.get(TABLES[name].dated_by)
    return date.fromisoformat(text[:10]) if text else None
