"""Quantities that a sheet gives only as totals: to date, on a counter, or repeated on each of several rows."""

from dataclasses import replace
from itertools import permutations

import numpy as np
import pandas as pd

from reportlib.discovery.drafts import Draft, Form
from reportlib.discovery.questions import say
from reportlib.discovery.sheets.cells import mostly, series_of
from reportlib.discovery.sheets.fields import DAYS, Field
from reportlib.discovery.words import MAYBE, carrier_in, has

_FEWEST_STEPS, _MOST_DIALS = 6, 8
_QUANTITIES = ("produced_qty", "planned_qty", "good_qty", "rejected_qty")


def has_counter(form: Form) -> bool:
    return bool(_counter_in(form))


def _counter_in(form: Form) -> tuple[Field, ...]:
    """Two columns, of which one begins where the other ended on an earlier row, and which count no energy."""
    numeric = [one for one in form.fields if one.kind == "number" and one.across <= {"name"} and not one.pattern]
    singles = [Field(column.name, column.label, (column,)) for one in numeric for column in one.columns]
    said = " ".join([*(text for _, text in form.first.places), form.first.remarks])
    is_said = not carrier_in(said) and (has("counts_goods", said) or form.topic == "production")
    dials = [one for one in singles if (is_said or has("counter", one.words)) and not carrier_in(one.words)]
    dials = [one for one in dials if not any(map(one.score, _QUANTITIES[1:])) and not has("stock", one.words)]
    pair = next((pair for pair in permutations(dials[:_MOST_DIALS], 2) if _carries_on(*pair)), ())
    is_stated = any(one.score("produced_qty") > MAYBE for one in singles if one not in pair)
    return () if is_stated or (form.topic == "energy" and not is_said) or form.best("multiplier") else pair


def place_counter(draft: Draft) -> bool:
    """The output is the difference between a counter's two readings."""
    form = draft.form
    if not (pair := _counter_in(form)):
        return False
    start, end = pair
    cells = ["" if np.isnan(value) else f"{value:.10g}" for value in end.numbers - start.numbers]
    size = next((one for one in form.numeric if has("cavities", one.words) and not one.across), None)
    if size or not (end.score("produced_qty") > MAYBE or has("counts_goods", form.first.remarks)):
        formula = f"({end.title} − {start.title}) × {size.title}" if size else f"{end.title} − {start.title}"
        what = say(draft.asker.language, "column.produced_qty")
        if draft.ask("column", {"counter": formula} | draft.asker.words("none"), "counter", what=what) == "none":
            return False
    draft.put("produced_qty", Field(end.name, "", (replace(end.columns[0], cells=cells, variable=""),)))
    draft.put("counter_start", start)
    if size:
        draft.put("pack_size", size)
        draft.options["in_packs"] = ["produced_qty"]
    return True


def _carries_on(start: Field, end: Field) -> bool:
    first, last = (one.numbers[(start.numbers >= 0) & (end.numbers > 0)] for one in (start, end))
    moved = first != last
    is_varied = len(np.unique(first)) > max(3, moved.sum() / 2)
    return is_varied and mostly(last[moved] > first[moved], 0.9) and mostly(np.isin(first[moved], last[moved]), 0.7)


def ask_if_running(draft: Draft) -> None:
    """By its header, or because it rises row after row."""
    made = draft["produced_qty"]
    if "counter_start" in draft.placed or not (period := _period_of(made, draft)):
        return
    order = dict.fromkeys((period, "month", "year", "week", "day", "daily"))
    is_stated = has("cumulative", made.name) and period in ("month", "year")
    is_stated = is_stated and has(f"of_{period}", made.name) and _rises(made, draft)
    period = period if is_stated else draft.ask("running", draft.asker.words(*order), name=made.name)
    if period != "daily":
        for column in (name for name in _QUANTITIES if name in draft.placed):
            if _period_of(draft[column], draft):
                draft.set("running_totals", column, period)


def _series(one: Field, draft: Draft) -> list[np.ndarray]:
    keys = [draft[name].cells for name in ("factory", "line", "product", "stage") if name in draft.placed]
    return series_of([column.cells for column in one.columns], keys, along_rows=bool(one.across & DAYS))


def _rises(one: Field, draft: Draft) -> bool:
    return (falls := _falls(_series(one, draft))) is not None and falls < 0.07


def _period_of(one: Field, draft: Draft) -> str:
    """After which it seems to begin again. "" for an amount that is no running total."""
    series = _series(one, draft)
    if has("running", one.name) and not has("day_before", one.name):
        if has("cumulative", one.name) or not _goes_up_and_down(series):  # 本年 may only set it against last year
            return "year" if has("of_year", one.name) else "month"
        return ""
    if not one.across and not one.pattern and any(f.kind in ("clock", "range", "datetime") for f in draft.form.fields):
        days = [some.to_numpy() for _, some in pd.Series(one.numbers).groupby(draft.slots("line", "product", "stage"))]
        if mostly((len(some) > 2 for some in days), 0.6) and _falls(days) == 0:
            return "day" if _falls([np.concatenate(days)]) else "month"
    falls = _falls(series)
    return "" if falls is None or falls > 0.2 else "week" if falls > 0.07 else "month"


def _goes_up_and_down(series: list[np.ndarray]) -> bool:
    steps = np.concatenate([[], *(np.diff(values[values > 0]) for values in series)])
    return bool(min((steps < 0).sum(), (steps > 0).sum()) > max(2, len(steps) / 4))


def _falls(series: list[np.ndarray]) -> float | None:
    """The share of steps at which a total begins again. None if it falls by little, as no total does."""
    pairs = [(some[:-1], some[1:]) for values in series if len(some := values[values > 0]) > 1]
    if not pairs:
        return None
    before, after = map(np.concatenate, zip(*pairs, strict=True))
    if (after < before).sum() > (after > before).sum():  # the latest row is first
        before, after = after, before
    moves, falls = (after != before).sum(), (after < before).sum()
    is_steady = (after[after < before] < 0.5 * before[after < before]).sum() >= falls - moves // 20
    # A day off after the same output each day is no total either.
    return float(falls / moves) if moves >= max(_FEWEST_STEPS, len(before) / 2) and is_steady else None


def ask_if_repeated(draft: Draft) -> None:
    """A day's output on each defect's or worker's row, or its plan on each shift's."""
    made = draft["produced_qty"]
    for column in (name for name in _QUANTITIES if name in draft.placed and not made.across and not made.pattern):
        values = pd.Series(draft[column].numbers)
        for keys in (("line",), ("line", "shift"), ("line", "product"), ("line", "shift", "product")):
            groups = values[values > 0].groupby(draft.slots(*keys, "stage")).agg(["size", "nunique", "max"])
            several = groups[groups["size"] > 1]
            if len(several) < max(3, len(groups) / 2) or (several["nunique"] > 1).any():
                continue
            if column == "planned_qty":  # each shift may well have the same plan, so its size decides
                is_repeated = values.sum() > 1.5 * np.nansum(made.numbers) > 0.9 * groups["max"].sum()
                is_repeated &= "work_order" not in draft.placed
            else:
                is_repeated = several["max"].nunique() > max(3, len(several) / 5)
            if is_repeated and draft.confirm("repeated", column, name=draft[column].name):
                draft.set("once_per", column, list(keys))
            break
