"""What a file leaves unsettled. A question is kept on its rows, so that it lapses when a later export replaces them."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from functools import partial

import numpy as np
import pandas as pd

from reportlib.definitions.tables import DAY
from reportlib.report import Doubt
from reportlib.sources.raw import CUT_SHORT, DOUBT, ORIGIN, STRAY, Column, RawTable, combine
from reportlib.sources.schema import Spec
from reportlib.sources.values.units import header_scale, unit_in
from reportlib.sources.wording import say, shorten

# Without one of these, a row would count differently and nothing would look wrong.
_DECIDING = ("planned", "status", "closed", "unit", "stage", "order_line", "multiplier", "meter", "carrier")
_FORMULA = r'=(?:[^"].*)?'
_SHORTENED_ID = r"\d(?:[.,]\d+)?e\+\d+"
_ROUNDED_ID = r"[1-9]\d{0,5}0{6,}"


def ask(
    cells: RawTable,
    spec: Spec,
    key: str,
    columns: tuple[str, ...],
    details: Sequence[Mapping[str, object]],
    which: np.ndarray,
) -> RawTable:
    """Put a question on rows. `which` is each row's position in `details`, or -1 for a row with no question."""
    if not details:
        return cells
    new = Column.of(["", *(worded(spec, key, columns, one) for one in details)], which + 1)
    if DOUBT in cells.columns:
        new = combine([cells.columns[DOUBT], new], lambda *texts: "\n".join(filter(None, texts)))
    return cells.assign({DOUBT: new})


def worded(spec: Spec, key: str, columns: tuple[str, ...], details: Mapping[str, object]) -> str:
    """A `day` among the details is the one to withhold, in place of the rows' own."""
    day = details.get("day")
    last = date.max if key == "cut_short" else day  # the rows that are missing may be of later days
    values = {"table": spec.table, "column": "".join(columns[:1]), **details}
    words = partial(say, spec.site.language, **values)
    doubt = Doubt.worded(words, f"doubt.{key}", source=spec.table, columns=columns, first=day, last=last)
    return doubt.model_dump_json()


def with_question(rows: pd.DataFrame, questions: Mapping[int, str]) -> pd.DataFrame:
    """Typed rows, with these worded questions added at these positions."""
    if not questions:
        return rows
    asked = rows[DOUBT].to_numpy(object, copy=True)
    for row, question in questions.items():
        asked[row] = f"{asked[row]}\n{question}".lstrip()
    return rows.assign(**{DOUBT: pd.Categorical(pd.array(asked, "str"))})


def keys_on(rows: pd.DataFrame) -> set[str]:
    """The kinds of question that these typed rows have."""
    return {Doubt.model_validate_json(one).key for texts in rows[DOUBT].unique() for one in texts.split("\n") if one}


def ask_each_file(
    cells: RawTable,
    spec: Spec,
    key: str,
    columns: tuple[str, ...],
    name: str,
    rows: np.ndarray,
    *,
    whole_file: bool = False,
    **more: object,
) -> RawTable:
    """One question for each file that has such rows, about the first one's cell under `name`."""
    if not rows.any():
        return cells
    marked, origin = np.flatnonzero(rows), cells.columns[ORIGIN]
    files, first = np.unique(origin.codes()[marked], return_index=True)
    which = np.where(rows | whole_file, pd.Index(files).get_indexer(pd.Index(origin.codes())), -1)
    details = [
        {"where": origin.at(row), "row": cells.rows[row], "header": cells.header(name, row), **more}
        | {"value": shorten(cells.columns[name].at(row)) if name in cells.columns else ""}
        for row in marked[first]
    ]
    return ask(cells, spec, key, columns, details, which)


def with_questions(cells: RawTable, spec: Spec, elsewhere: Mapping[str, str]) -> RawTable:
    """`elsewhere` has each column that any of the source's exports has, with one such export."""
    every = np.ones(len(cells.rows), dtype=bool)
    for name in (name for name in spec.of_kind("number") if name in cells.columns):
        column, header = cells.columns[name], cells.headers[name]
        if name not in spec.own and name not in spec.source.units and header_scale(name, header) is None:
            cells = ask_each_file(cells, spec, "unit", (name,), name, every, unit=unit_in(header))
        if (is_formula := column.matches(_FORMULA)).any():
            cells = ask_each_file(cells, spec, "formula", (name,), name, is_formula)
            # A stand-in keeps the row's other figures. It is never shown, as the question withholds this one.
            stand_in = Column.constant("0" if name in spec.schema.required else "", len(every))
            cells = cells.assign({name: column.replaced(is_formula, stand_in)}) if name != "reading" else cells
    if stray := cells.columns.get(STRAY):  # it may be any day's
        columns = tuple(name for name in cells.across if name in spec.kinds)
        cells = ask_each_file(cells, spec, "stray", columns, STRAY, ~stray.equals(""), whole_file=True)
    if CUT_SHORT in cells.columns:
        cells = ask_each_file(cells, spec, "cut_short", (), "", every)
    for name in _DECIDING:
        if name in elsewhere and name not in cells.columns and name not in spec.source.constants:
            cells = ask_each_file(cells, spec, "lacks", (), name, every, lacking=name, other=elsewhere[name])
    if ids := cells.columns.get("order_id"):
        rounded = ids.matches(_ROUNDED_ID) & ids.matches(r"\d{12,}")
        if (shortened := ids.matches(_SHORTENED_ID) | (rounded & (rounded.sum() > max(1, len(every) / 2)))).any():
            cells = ask_each_file(cells, spec, "short_id", (), "order_id", shortened)
    return cells


def doubts_on(rows: pd.DataFrame, current: np.ndarray) -> tuple[Doubt, ...]:
    """Each question on the current rows, for each factory and the days that they are on."""
    if not (is_asked := current & (rows[DOUBT] != "").to_numpy()).any():
        return ()
    spans: dict[tuple[str, str], list[pd.Timestamp]] = {}
    asked = rows.loc[is_asked & rows[DAY].notna(), [DOUBT, "factory", DAY]]
    days = asked.groupby([DOUBT, "factory"], observed=True)[DAY].agg(["min", "max"]).reset_index()
    for texts, factory, first, last in days.itertuples(index=False):
        for text in texts.split("\n"):
            spans.setdefault((text, factory), []).extend((first, last))
    doubts = []
    for (text, factory), span in spans.items():
        doubt, until = Doubt.model_validate_json(text), max(span)
        if doubt.first:
            doubts.append(doubt.model_copy(update={"factory": factory or None}))
            continue
        if doubt.last == date.max:  # until the next export begins
            until = rows.loc[(rows[DAY] > until) & (rows["factory"] == factory), DAY].min() - timedelta(days=1)
        about = {
            "factory": factory or None,
            "first": min(span).date(),
            "last": None if pd.isna(until) else until.date(),
        }
        doubts.append(doubt.model_copy(update=about))
    return tuple(doubts)
