"""The validated input of one report."""

import hashlib
import io
import zipfile
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Any, Literal, Self

import numpy as np
import pandas as pd
import pyarrow as pa
from pydantic_core import to_json

from reportlib.report import Doubt, QualityNote, RowCorrection, ShiftNote
from reportlib.storage import Document, fingerprint
from reportlib.week import Week

HISTORY_WEEKS = 55  # reaches the same week of last year, even across a lunar year of 13 months
_SUFFIXES = ".arrow", ".set_aside", ".beyond"
_ROWS_FOR_THREADS = 100_000  # to compress fewer, threads cost more than they save


def window(week: Week) -> tuple[date, date]:
    """The first and last production day that a week's report can need. Only orders look past the week's end."""
    return (week - HISTORY_WEEKS).first_day, (week + 1).last_day


class _Header(Document):
    format_version: Literal[1] = 1
    factory: str
    week: str
    coverage: dict[str, tuple[date, date]]
    quality: tuple[QualityNote, ...]
    customers: tuple[str, ...] = ()
    doubts: tuple[Doubt, ...] = ()
    first_weekday: int = 0
    people: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Snapshot:
    """One factory's tables, from 55 weeks before the week to its end.

    Columns have their canonical names, without `factory`. A table that the site lacks, or whose source is down,
    is absent. Names (line, shift, product, reason, customer, defect) are always there, as categoricals with ""
    for unknown. Quantities are float64 with NaN for a blank cell, and are absent where the source has no such
    column. Days are `datetime64[us]` midnights, and instants are `datetime64[us, <the site's zone>]`.

    production  date, line, shift, product, produced_qty, and the other quantities; stage and unit, if given;
                work_order, if given: its rows repeat its size as planned_qty. It is NaN for a source without it
    plan        date, line, shift, product, planned_qty; month, if rows are months; to the end of the week's month
    quality     date, line, shift, product, inspected_qty, and good_qty or rejected_qty
    downtime    line, start, end (NaT while open), reason, planned (bool); each stop that touches the window;
                shift, if given; timed (bool), if some have no clock time and so start with their day
    energy      line, time, and reading, kwh or amount; meter, carrier, period and multiplier, if given;
                with each meter's nearest readings outside the window
    orders      order_id, customer, product, due_date, delivered_date (NaT while open), ordered_qty, delivered_qty;
                a row a shipment, for the orders due up to the end of next week, whenever they were shipped;
                order_line, status and unit, if given. A table of deliveries is joined in
    defects     date, line, shift, product, defect, quantity
    shift_logs  id (unique), date, shift, line, text; up to the day after the week, for the last handover

    Columns that the site's own metrics name are kept too, as quantities.
    """

    factory: str
    week: Week
    tables: Mapping[str, pd.DataFrame]
    # The first and last day of each whole source, over all factories, clipped to this week's history and end.
    coverage: Mapping[str, tuple[date, date]] = field(default_factory=dict)
    quality: tuple[QualityNote, ...] = ()
    customers: tuple[str, ...] = ()  # of every factory and date, so that none is sent to a model in a note
    doubts: tuple[Doubt, ...] = ()
    corrections: tuple[RowCorrection, ...] = ()  # the analyst's, which `tables` already have
    people: tuple[str, ...] = ()  # what the sources' columns of people's names hold, to be masked as customers are
    # By table, faulty rows that an analyst may correct: the table's columns, and each row's place and fault.
    set_aside: Mapping[str, pd.DataFrame] = field(default_factory=dict)
    # By table, rows outside these weeks that show whether a work order ran on. They count in no figure.
    beyond: Mapping[str, pd.DataFrame] = field(default_factory=dict)

    @property
    def unavailable(self) -> list[QualityNote]:
        """A note for each configured source that could not be read."""
        return [note for note in self.quality if note.kind == "unavailable"]

    def shift_notes(self, ids: list[str]) -> dict[str, ShiftNote]:
        """Those of the notes with these ids that exist."""
        if (logs := self.tables.get("shift_logs")) is None or not ids:
            return {}
        found, names = logs["id"].array.isin(ids).nonzero()[0], list(ShiftNote.model_fields)
        rows = zip(*(logs[name].array.take(found) for name in names), strict=True)
        return {note.id: note for note in (ShiftNote(**dict(zip(names, row, strict=True))) for row in rows)}

    def fingerprint(self, names: Iterable[str]) -> str:
        """A hash of these tables' content, and of what is known about them. It is never cached: tables can change."""
        hashes = {}
        for name in sorted(set(names) & set(self.tables)):
            parts = (rows[name] for rows in (self.tables, self.set_aside, self.beyond) if name in rows)
            columns = [(header, _content_hash(column.array)) for part in parts for header, column in part.items()]
            hashes[name] = columns, self.coverage.get(name)
        return fingerprint(self.factory, str(self.week), self.quality, hashes, *self.doubts)

    def to_bytes(self) -> bytes:
        """A zip of Arrow files: the form in which checkpoints and case cards keep it."""
        buffer = io.BytesIO()
        header = _Header(
            factory=self.factory,
            week=str(self.week),
            coverage=dict(self.coverage),
            quality=self.quality,
            customers=self.customers,
            doubts=self.doubts,
            people=self.people,
            first_weekday=self.week.first_weekday,
        )
        with zipfile.ZipFile(buffer, "w") as archive:
            archive.writestr(zipfile.ZipInfo("snapshot.json"), header.model_dump_json())
            for suffix, frames in zip(_SUFFIXES, (self.tables, self.set_aside, self.beyond), strict=True):
                for name, table in frames.items():
                    archive.writestr(zipfile.ZipInfo(name + suffix), _as_arrow(table))
        return buffer.getvalue()

    @classmethod
    def from_bytes(cls, raw: bytes) -> Self:
        with zipfile.ZipFile(io.BytesIO(raw)) as archive:
            header = _Header.model_validate_json(archive.read("snapshot.json"))
            tables, set_aside, beyond = (_frames(archive, suffix) for suffix in _SUFFIXES)
        week = Week(Week.parse(header.week).iso_monday, header.first_weekday)
        return cls(
            header.factory,
            week,
            tables,
            header.coverage,
            header.quality,
            header.customers,
            header.doubts,
            people=header.people,
            set_aside=set_aside,
            beyond=beyond,
        )


def _content_hash(values: Any) -> str:
    """From the column's own bytes where it has them. pandas would make a Python object of every text first."""
    parts: Iterable[Any]
    if isinstance(values, pd.Categorical):
        parts = values.codes.tobytes(), to_json(values.categories.tolist(), fallback=str)
    elif isinstance(values, pd.arrays.ArrowStringArray):
        parts = filter(None, pa.table({"text": values})["text"].combine_chunks().buffers())  # a copy, with no slack
    elif isinstance(values, pd.arrays.DatetimeArray):
        parts = [np.asarray(values.view("int64")).tobytes()]
    else:
        numbers = np.asarray(values)
        parts = [(numbers if numbers.dtype.kind in "biuf" else pd.util.hash_array(numbers)).tobytes()]
    digest = hashlib.sha256()
    for part in parts:
        digest.update(part)
    return digest.hexdigest()


def _frames(archive: zipfile.ZipFile, suffix: str) -> dict[str, pd.DataFrame]:
    names = [name for name in archive.namelist() if name.endswith(suffix)]
    return {name.removesuffix(suffix): pa.ipc.open_stream(archive.read(name)).read_pandas() for name in names}


def _as_arrow(table: pd.DataFrame) -> bytes:
    """A third of Parquet's time to write, and no larger."""
    columns, sink = pa.table({str(name): pa.array(column) for name, column in table.items()}), io.BytesIO()
    options = pa.ipc.IpcWriteOptions(compression="zstd", use_threads=len(table) > _ROWS_FOR_THREADS)
    with pa.ipc.new_stream(sink, columns.schema, options=options) as writer:
        writer.write_table(columns)
    return sink.getvalue()
