"""The rows that reading set aside. They follow a table's own rows, and count once a correction puts them right."""

import pandas as pd

from reportlib.definitions.tables import DAY, TABLES, TableName
from reportlib.edits.cells import Row, row_at
from reportlib.edits.schema import RowEdit
from reportlib.errors import Refusal
from reportlib.i18n import Language, catalog
from reportlib.snapshot import Snapshot
from reportlib.sources.records.convert import concat_rows
from reportlib.sources.records.meters import METER_COLUMNS
from reportlib.sources.row_notes import describe_faults
from reportlib.sources.rows import FAULT, TWO_READINGS, VALUE

say = catalog(__file__)

FAULTY_VALUE = "faulty_value"  # among a row's values: the cell as it was written
_LEAVE_A_BLANK = ("blank", "not_a_number", "not_a_date")


def rows_as_read(source: Snapshot, name: TableName) -> pd.DataFrame:
    table = source.tables[name].reset_index(drop=True)
    return concat_rows([table, source.set_aside[name][table.columns]]) if name in source.set_aside else table


def set_aside_at(source: Snapshot, name: TableName, position: int) -> pd.DataFrame | None:
    """The row at this position of `rows_as_read`, with its fault, if it was set aside."""
    return source.set_aside[name].iloc[[number]] if (number := position - len(source.tables[name])) >= 0 else None


def still_faulty(faulty: pd.DataFrame, rows: pd.DataFrame) -> pd.DataFrame:
    """Of the uncorrected rows, which `rows` has too. A reading that no longer has a rival is sound."""
    if not (is_doubled := faulty[FAULT] == TWO_READINGS).any():
        return faulty
    rows = rows[rows["time"].isin(faulty["time"][is_doubled])]
    rivals = rows.groupby([name for name in ("time", *METER_COLUMNS) if name in rows], observed=True)["reading"]
    return faulty[~is_doubled | (rivals.transform("nunique").reindex(faulty.index) > 1)]


def as_written(faulty: pd.DataFrame | None) -> Row:
    return {} if faulty is None else {FAULTY_VALUE: str(faulty[VALUE].iloc[0])}


def refuse_if_still_faulty(faulty: pd.DataFrame, edit: RowEdit, corrected: Row) -> None:
    """What could not be read is blank now. It must not count as if the source had left it blank."""
    schema, read = TABLES[edit.table], row_at(faulty, 0)
    is_filled = any(corrected[column] and not read[column] for column in edit.set)
    needed = [c for c in (*schema.required, "end") if c in corrected and c != "delivered_date"]

    def words(language: Language, key: str) -> str:
        return say(language, key, fault=describe_faults(faulty, language)[0])

    if (
        (read[FAULT] in _LEAVE_A_BLANK and not is_filled)
        or (not read[DAY] and corrected[schema.dated_by] == read[schema.dated_by])
        or any(not corrected[column] for column in needed)
        or any(corrected.get(c, "").startswith("-") for c, kind in schema.columns.items() if kind == "number")
    ):
        raise Refusal.of(words, "row_still_faulty")
