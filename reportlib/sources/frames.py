"""Sources whose cells have types: DataFrames, Parquet, and the rows of a database or an API."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from reportlib.sources.headers import Header, place_columns
from reportlib.sources.raw import RawTable, as_text, gather, gather_rows
from reportlib.sources.schema import Spec
from reportlib.sources.wording import DataError


def read_frame(frame: pd.DataFrame, spec: Spec) -> RawTable:
    where = f"DataFrame {spec.table}"
    if named := [name for name in frame.index.names if name is not None and name not in frame.columns]:
        frame = frame.reset_index(named)
    header = Header(0, [str(name).strip() for name in frame.columns], 0)
    places = place_columns(header, spec, where)
    return gather([{column: _encode(frame.iloc[:, n]) for column, n in places.items()}], places, header, where, 1)


def read_records(names: Sequence[str], rows: Iterable[Sequence[object]], spec: Spec, where: str) -> RawTable:
    header = Header(0, list(names), 0)
    return gather_rows(rows, place_columns(header, spec, where), header, where, 1)


def parquet_header(path: Path, where: str) -> Header:
    import pyarrow.parquet

    try:
        return Header(0, pyarrow.parquet.read_schema(path).names, 0)
    except (pa.ArrowException, OSError):
        raise DataError("damaged", where=where) from None


def read_parquet(path: Path, spec: Spec, where: str) -> RawTable:
    import pyarrow.parquet

    header = parquet_header(path, where)
    places = place_columns(header, spec, where)
    names = {column: header.cells[n] for column, n in places.items()}
    try:
        with pyarrow.parquet.ParquetFile(path) as file:
            batches = file.iter_batches(250_000, columns=sorted(set(names.values())))
            texts = ({column: _encode(batch[name].to_pandas()) for column, name in names.items()} for batch in batches)
            return gather(texts, places, header, where, 1)
    except (pa.ArrowException, OSError):
        raise DataError("damaged", where=where) from None


def _encode(values: pd.Series) -> pa.DictionaryArray:
    if values.dtype == np.float32:
        values = values.astype("str").astype("float64")  # 0.1, not 0.100000001
    positions, distinct = pd.factorize(values.map(as_text) if values.dtype == object else values)
    if distinct.dtype == "str":
        texts = pc.cast(pa.chunked_array(pa.array(distinct)).combine_chunks(), pa.string())
    else:
        texts = pa.array([as_text(value) for value in distinct.tolist()], pa.string())
    positions[positions < 0] = len(texts)
    encoded = pa.concat_arrays([texts, pa.array([""])]).dictionary_encode()
    return encoded.take(positions)
