"""A notebook's DataFrame or plotly figure as the plain data that every format can draw."""

import math
import numbers
from collections.abc import Collection
from datetime import datetime, time
from decimal import Decimal
from typing import Any, Literal

import numpy as np
import pandas as pd

from reportlib.edits.schema import decimals_of
from reportlib.errors import InputError
from reportlib.i18n import PERCENT
from reportlib.report import Chart, Column, Series, Table

_MOST_ROWS = 400
COLUMNS = "reportlib.columns"  # in a DataFrame's attrs: by column, how it is to be shown


def as_table(given: "pd.DataFrame | pd.Series[Any] | Table", percent: Collection[str] = ()) -> Table:
    if isinstance(given, Table):
        return given
    frame = pd.DataFrame(given)
    if len(frame) > _MOST_ROWS:
        raise InputError(f"This table has {len(frame):,} rows; a section holds {_MOST_ROWS}. Sum or filter it first.")
    if any(frame.index.names) or not pd.api.types.is_integer_dtype(frame.index):
        frame = frame.reset_index(names=[name or "" for name in frame.index.names], allow_duplicates=True)
    rows = [tuple(_cell(value) for value in row) for row in frame.itertuples(index=False)]
    if unknown := set(percent) - set(frame.columns):
        raise InputError(f"The table has no column {min(unknown)}. It has: {', '.join(map(as_label, frame.columns))}.")
    shown = given.attrs.get(COLUMNS, {}) | {name: {"name": name, "unit": PERCENT, "decimals": 1} for name in percent}
    columns = [
        Column(**shown.get(name) or {"name": as_label(name), "decimals": decimals_of([row[n] for row in rows])})
        for n, name in enumerate(frame.columns)
    ]
    return Table(columns=tuple(columns), rows=tuple(rows))


def as_chart(given: Any, title: str) -> Chart:
    """A Chart, or a plotly figure of lines, columns or bars on one pair of axes."""
    if isinstance(given, Chart):
        return given
    traces = list(getattr(given, "data", ())) if hasattr(given, "to_plotly_json") else []
    kinds = {_kind(trace) for trace in traces}
    kind = kinds.pop() if len(kinds) == 1 else None
    if kind is None or len({(trace.xaxis or "x", trace.yaxis or "y") for trace in traces}) > 1:
        raise InputError("A section's chart is a plotly figure of only lines or only bars, on one pair of axes.")
    points = [_points(trace, kind == "bar") for trace in traces]
    places = list(dict.fromkeys(place for series in points for place in series))
    if kind == "line" and not any(isinstance(place, str) for place in places):
        places.sort()
    series = [
        Series(name=trace.name or "", values=tuple(values.get(place) for place in places))
        for trace, values in zip(traces, points, strict=True)
    ]
    axis = given.layout.xaxis if kind == "bar" else given.layout.yaxis
    is_rate = (axis.tickformat or "").endswith(PERCENT)
    return Chart(
        kind=kind,
        title=given.layout.title.text or title,
        labels=tuple(map(as_label, places)),
        series=tuple(series),
        unit=PERCENT if is_rate else "",
        decimals=max(0, decimals_of([value for each in series for value in each.values]) - 2 * is_rate),
    )


def _kind(trace: Any) -> Literal["line", "column", "bar"] | None:
    if trace.type == "bar":
        return "bar" if trace.orientation == "h" else "column"
    return "line" if trace.type in ("scatter", "scattergl") else None


def _points(trace: Any, horizontal: bool) -> dict[Any, float | None]:
    places, given = (trace.y, trace.x) if horizontal else (trace.x, trace.y)
    values = [_cell(value) for value in (() if given is None else given)]
    places = range(len(values)) if places is None else places
    points = {place: value for place, value in zip(places, values, strict=False) if not isinstance(value, str)}
    if not points or len(points) != len(values):
        raise InputError("Each series of a section's chart needs one number for each label. Sum the rows first.")
    return points


def _cell(value: Any) -> float | str | None:
    if pd.api.types.is_scalar(value) and pd.isna(value):
        return None
    if isinstance(value, numbers.Real | Decimal) and not isinstance(value, bool):
        if abs(float(value)) >= 1e15:  # an id, whose last digits a float would change
            return str(value) if math.isfinite(value) else None
        return float(value)
    return as_label(value)


def as_label(value: Any) -> str:
    if isinstance(value, tuple):
        return " ".join(filter(None, map(as_label, value)))
    if isinstance(value, np.datetime64):
        value = pd.Timestamp(value)
    if isinstance(value, datetime):
        return f"{value:%Y-%m-%d}" if value.time() == time(0) else f"{value:%Y-%m-%d %H:%M}"
    return str(value)
