"""What every reader gives: the wanted columns as text, each distinct text held once."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from itertools import islice
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from reportlib.sources.headers import Header
from reportlib.sources.wording import DataError

MAX_ROWS = 10_000_000
BATCH_ROWS = 20_000
MARGIN = "_margin"  # a file's first column, wanted or not, where a total has its label
OVERFLOW = "_overflow"  # whatever a row has beyond the header's last column
ORIGIN = "_origin"  # each row's file, once exports are stacked

_SPACE = " \t\r\n\u00a0\u3000\u200b\ufeff\x1a\x00"


@dataclass(frozen=True)
class Column:
    texts: pa.StringArray
    positions: np.ndarray  # of each row's text

    @classmethod
    def constant(cls, text: str, length: int) -> "Column":
        return cls(pa.array([text]), np.zeros(length, dtype=np.int8))

    def matches(self, pattern: str) -> np.ndarray:
        found = pc.match_substring_regex(self.texts, f"^(?:{pattern})$", ignore_case=True)
        return self.by_row(found)

    def equals(self, text: str) -> np.ndarray:
        return self.by_row(pc.equal(self.texts, text))

    def by_row(self, values: Any) -> np.ndarray:
        """A value for each row, from one for each distinct text."""
        spread: np.ndarray = np.asarray(values)[self.positions]
        return spread

    def take(self, rows: np.ndarray) -> "Column":
        positions, used = pd.factorize(self.positions[rows])
        return Column(self.texts.take(used), positions.astype(np.int32))


@dataclass(frozen=True)
class RawTable:
    where: str  # the file and sheet, or the kind of source; never an address
    headers: dict[str, str]
    columns: dict[str, Column]
    rows: np.ndarray  # as a spreadsheet numbers them
    delimiter: str = ""


def stack(exports: Sequence[RawTable]) -> RawTable:
    """Exports that have the same columns as one."""
    counts = [len(cells.rows) for cells in exports]
    origin = Column(
        pa.array([cells.where for cells in exports]), np.repeat(np.arange(len(counts), dtype=np.int32), counts)
    )
    columns = {ORIGIN: origin}
    for name in exports[0].columns:
        parts = [cells.columns[name] for cells in exports]
        if len(parts) == 1:
            columns[name] = parts[0]
            continue
        texts = pa.concat_arrays([part.texts for part in parts]).dictionary_encode()
        starts = np.cumsum([0] + [len(part.texts) for part in parts[:-1]])
        positions = np.concatenate([part.positions + start for part, start in zip(parts, starts, strict=True)])
        columns[name] = Column(texts.dictionary, texts.indices.to_numpy()[positions])
    return replace(exports[0], columns=columns, rows=np.concatenate([cells.rows for cells in exports]))


def as_text(value: object) -> str:
    """A typed cell as text that reads back as the same value."""
    if isinstance(value, str):
        return value
    if value is None or value is pd.NA or value != value:
        return ""
    if isinstance(value, float | Decimal):
        text = str(int(value)) if math.isfinite(value) and value == int(value) else f"{value:.15g}"
        # 1.234 becomes 1.2340, which cannot be taken for a thousand and more.
        return f"{text}0" if text[-4:-3] == "." and "e" not in text else text
    if isinstance(value, datetime | date | time):
        return value.isoformat().removesuffix("T00:00:00")
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(abs(value).total_seconds()), 60)
        return f"{'-' if value.days < 0 else ''}{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    return value.decode(errors="replace") if isinstance(value, bytes) else str(value)


def encode(values: Sequence[object]) -> pa.DictionaryArray:
    texts = {value: as_text(value) for value in set(values)}
    return pa.array([texts[value] for value in values], pa.string()).dictionary_encode()


def gather(
    batches: Iterable[Mapping[str, pa.DictionaryArray]],
    places: Mapping[str, int],
    header: Header,
    where: str,
    first_row: int,
) -> RawTable:
    chunks: dict[str, list[pa.DictionaryArray]] = {column: [encode([])] for column in places}
    count = 0
    for batch in batches:
        for column in places:
            chunks[column].append(batch[column])
        count += len(next(iter(batch.values())))
        if count > MAX_ROWS:
            raise DataError("too_many_rows", where=where, limit=f"{MAX_ROWS:,}")
    columns = {}
    for column in places:
        whole = pa.chunked_array(chunks.pop(column)).unify_dictionaries().combine_chunks()
        texts = pc.replace_substring_regex(pc.utf8_trim(whole.dictionary, _SPACE), r"\r\n?", "\n")
        columns[column] = Column(texts, whole.indices.to_numpy())
    headers = {column: header.cells[n] for column, n in places.items() if n < len(header.cells)}
    return RawTable(where, headers, columns, np.arange(first_row, first_row + count, dtype=np.int32))


def gather_rows(
    rows: Iterable[Sequence[object]], places: Mapping[str, int], header: Header, where: str, first_row: int
) -> RawTable:
    """The cells of rows that are all as wide as `places` needs."""
    remaining = iter(rows)
    batches = iter(lambda: list(islice(remaining, BATCH_ROWS)), [])
    encoded = ({column: encode([row[n] for row in batch]) for column, n in places.items()} for batch in batches)
    return gather(encoded, places, header, where, first_row)
