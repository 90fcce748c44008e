"""Rows of one file that must not count: a record or a block that was pasted again, and an earlier revision."""

import re
from collections.abc import Mapping

import numpy as np
import pandas as pd

from reportlib.sources.doubts import with_question, worded
from reportlib.sources.raw import ACROSS, Column, are_distinct, number_rows, row_keys
from reportlib.sources.rows import AT, FAULT, REPEATED, ROW, SUPERSEDED, WHERE
from reportlib.sources.schema import Spec
from reportlib.sources.values.names import in_digits, plain_key
from reportlib.sources.values.numbers import NOTHING

_AMOUNTS = ("produced_qty", "inspected_qty", "planned_qty", "quantity", "delivered_qty")
_OFTEN_ALIKE = ("plan", "defects")  # their rows repeat by themselves
_SHORTEST_BLOCK = 3  # rows, each with another amount
_MANY_DAYS = 10
_FINAL = re.compile("终|定[稿版]|最新|final|latest")
_REVISED = re.compile("修|调整|变更|改|新|revised|amend|updat|chang")


def without_repeats(rows: pd.DataFrame, columns: Mapping[str, Column], spec: Spec) -> pd.DataFrame:
    """Such rows get a fault, so that a note names them."""
    if serial := columns.get("serial"):  # see each_unit_once
        return rows.assign(serial=pd.array(serial.texts.take(serial.positions), dtype="str"))
    amount = next((rows[name].to_numpy() for name in _AMOUNTS if name in rows), None)
    if amount is None or not len(rows):
        return rows
    # What was reversed may well be posted again.
    valid = (rows[FAULT] == "").to_numpy() & ~np.isin(amount, -amount[amount < 0])
    record, revision = columns.get("record"), columns.get("revision")
    if record and spec.source.once_per:  # a record has several rows, which share its quantity
        return rows.assign(record=np.where(record.matches(NOTHING), -1 - np.arange(len(rows)), record.codes()))
    if not record and not revision and (spec.table in _OFTEN_ALIKE or not _may_have_a_copy(amount, rows[AT])):
        return rows
    names = [WHERE, *spec.of_kind("name", "text")]
    keys = [_codes(rows[name]) for name in names if name in rows]
    keys += [columns[name].codes() for name in ("record", ACROSS) if name in columns]
    if not record or ACROSS in columns or not revision:  # a record's correction may be of its date
        keys += [_codes(rows[name]) for name in (AT, *spec.of_kind("day")) if name in rows]
    if are_distinct(slot := row_keys(keys)):
        return rows
    content = number_rows([slot, *(_codes(rows[name]) for name in spec.of_kind("number") if name in rows)])
    if not record and not revision:
        places = (AT, "order_id") if "order_id" in rows else (AT, "factory", "line", "shift", "stage")
        place = number_rows([_codes(rows[name]) for name in places if name in rows])
        return _marked(rows, _pasted_again(content, amount, rows[AT].to_numpy(), place, valid), REPEATED)
    if record:
        valid &= ~record.matches(NOTHING)
    at = np.flatnonzero(valid)
    if revision:
        ranks = revision.by_row(_ranks(revision))[at]
        ranks = ranks * len(rows) + at if record else ranks  # of one record's rows, the last counts
        return _marked(rows, at[ranks < pd.Series(ranks).groupby(slot[at]).transform("max")], SUPERSEDED)
    is_copy = pd.Series(content[at]).duplicated().to_numpy()
    questions = {}
    for row in at[pd.Series(slot[at]).duplicated().to_numpy() & ~is_copy].tolist():
        about = {"where": rows[WHERE].iloc[row], "row": rows[ROW].iloc[row], "value": columns["record"].at(row)}
        questions[row] = worded(spec, "record_twice", (), about)
    return with_question(_marked(rows, at[is_copy], REPEATED), questions)


def _codes(values: pd.Series) -> np.ndarray:
    is_name = isinstance(values.dtype, pd.CategoricalDtype)
    return np.asarray(values.cat.codes if is_name else pd.factorize(values)[0] + 1)


def _marked(rows: pd.DataFrame, at: np.ndarray, fault: str) -> pd.DataFrame:
    if not len(at):
        return rows
    return rows.assign(**{FAULT: rows[FAULT].cat.add_categories(fault).mask(np.isin(np.arange(len(rows)), at), fault)})


def _may_have_a_copy(amounts: np.ndarray, times: pd.Series) -> bool:
    """A quick way to rule one out: three amounts in a row never come again for the same time."""
    if not _are_varied(amounts, times.to_numpy(), 0.25):
        return False
    marks = times.to_numpy().view(np.int64)[:-2] / 1e11 + amounts[:-2] * np.pi + amounts[1:-1] * np.e + amounts[2:] / 7
    return bool((np.diff(np.sort(marks)) == 0).any())


def _are_varied(amounts: np.ndarray, times: np.ndarray, share: float) -> bool:
    """Whether this share of the last amounts differ. Full pallets and standard batches do not."""
    amounts, times = amounts[-200:], times[-200:]
    # Lines that keep pace make the same amount on a day. Over many days, that is no standard batch.
    has_days = len(pd.unique(times)) >= _MANY_DAYS
    count = len(pd.unique(pd.factorize(times)[0] + 1j * amounts)) if has_days else len(amounts)
    return len(pd.unique(amounts)) > share * count


def _pasted_again(
    content: np.ndarray, amount: np.ndarray, times: np.ndarray, place: np.ndarray, valid: np.ndarray
) -> np.ndarray:
    """Equal lots can be real. Several different rows that come again in the same order are a copy.

    But one shift may make a set of parts twice, and one order may leave on two equal trucks.
    """
    is_new = np.diff(np.maximum.accumulate(content), prepend=-1) > 0  # they are numbered in order of first use
    again = np.flatnonzero(~is_new & _are_varied(amount[is_new], times[is_new], 0.5))
    block = np.cumsum((np.diff(again, prepend=-2) != 1) | (np.diff(content[again], prepend=-2) != 1))
    amounts = pd.Series(amount[again]).where(amount[again] > 0).groupby(block).transform("nunique").to_numpy()
    places = pd.Series(place[again]).groupby(block).transform("nunique").to_numpy()
    return np.asarray(again[(amounts >= _SHORTEST_BLOCK) & (places > 1) & valid[again]])


def _ranks(revision: Column) -> np.ndarray:
    """For each text: V2 is before V10, A before B, 原计划 before 调整, and 终版 is last."""

    def key(text: str) -> tuple[bool, list[int], bool, str]:
        text = in_digits(plain_key(text))
        letter = re.fullmatch(r"(?:rev\.?|v|版本)?([a-z])版?", text)
        numbers = [int(number[:18]) for number in re.findall("[0-9]+", text)]
        return bool(_FINAL.search(text)), numbers, bool(_REVISED.search(text)), letter[1] if letter else ""

    keys = [key(text) for text in revision.texts.to_pylist()]
    order = {repr(one): rank for rank, one in enumerate(sorted(keys))}
    return np.array([order[repr(one)] for one in keys], dtype=np.int64)
