"""The sample company's data as its clerks would keep it, with no settings: a folder to try `init` on."""

import io
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

import pandas as pd
import xlsxwriter

from reportlib.i18n import Language, catalog
from reportlib.sample.project import simulate
from reportlib.sample.recipe import FACTORIES, Recipe
from reportlib.sample.script import company
from reportlib.sample.truth import Truth
from reportlib.storage import write_together
from reportlib.week import Week

say = catalog(__file__)

Rows = list[list[object]]
Words = Callable[..., str]

_MULTIPLIER = 40
_COUNTS = ["planned_qty", "produced_qty", "good_qty"]


def write_untidy_files(folder: Path, language: Language, last_week: Week, weeks: int = 14) -> Truth:
    recipe = Recipe(language, last_week, weeks=weeks, lines_per_factory=3, planted_weeks=min(weeks, 4))
    tables, truth = simulate(recipe)
    words, files = partial(say, language), {}
    for n, name in enumerate(map(recipe.factory_name, range(FACTORIES))):
        own = {
            table: rows[rows["factory"] == name].drop(columns="factory").astype(object)
            for table, rows in tables.items()
        }
        books = {
            "daily": (_sheet_a_month if n == 0 else _days_across)(own["production"], language, words),
            "stops": {"Sheet1": _stops(own["downtime"], language, words, in_hours=n == 1)},
            "meters": {"Sheet1": _meters(own["energy"], language, words)},
            "orders": {"Sheet1": _listed(own["orders"], language)},
            "defects": {"Sheet1": _listed(own["defects"], language)},
            "handover": {"Sheet1": _listed(own["shift_logs"], language)},
        }
        for kind, sheets in books.items():
            titled: dict[str, Rows] = {sheet: [[f"{name} {words(kind)}"], *rows] for sheet, rows in sheets.items()}
            files[folder / "data" / name / f"{words(kind)}.xlsx"] = _workbook(titled)
    files[folder / "data" / f"{words('phones')}.csv"] = words("phones.rows").encode("utf-8-sig")
    write_together(files)
    return truth


def _headers(language: Language, *columns: str) -> list[object]:
    return [company().headers[name][language] for name in columns]


def _listed(rows: pd.DataFrame, language: Language) -> Rows:
    return [_headers(language, *rows), *rows.to_numpy().tolist()]


def _sheet_a_month(rows: pd.DataFrame, language: Language, words: Words) -> dict[str, Rows]:
    """Each date is written once, and each sheet ends in a total and a signature."""
    sheets: dict[str, Rows] = {}
    for month, some in rows.groupby(rows["date"].str[:7]):
        total = [words("total"), *(some[name].sum() if name in _COUNTS else "" for name in list(some)[1:])]
        once = some.assign(date=some["date"].mask(some["date"].duplicated(), ""))
        sheets[str(month)] = [*_listed(once, language), total, [words("signed")]]
    return sheets


def _days_across(rows: pd.DataFrame, language: Language, words: Words) -> dict[str, Rows]:
    """A column for each day of the month, and a row for each measure."""
    sheets = {}
    for month, some in rows.groupby(rows["date"].str[:7]):
        days = sorted(some["date"].unique())
        sheet: Rows = [[*_headers(language, "line", "shift"), words("measure"), *days, words("total")]]
        for (line, shift), own in some.groupby(["line", "shift"]):
            for name in (*_COUNTS, "scheduled_minutes", "ideal_cycle_seconds"):
                values = own.set_index("date")[name].reindex(days)
                place = [line, shift] if name == _COUNTS[0] else ["", ""]
                sheet.append([*place, *_headers(language, name), *values, values.sum() if name in _COUNTS else ""])
        sheets[str(month)] = sheet
    return sheets


def _stops(rows: pd.DataFrame, language: Language, words: Words, *, in_hours: bool) -> Rows:
    """One factory writes how long a stop lasted, and does not say in what unit."""
    if not in_hours:
        return _listed(rows, language)
    hours = (pd.to_datetime(rows["end"]) - pd.to_datetime(rows["start"])) / pd.Timedelta(hours=1)
    header, *listed = _listed(rows.assign(end=hours), language)
    header[list(rows).index("end")] = words("length")
    return [header, *listed]


def _meters(rows: pd.DataFrame, language: Language, words: Words) -> Rows:
    dials = rows.pivot(index="time", columns="line", values="reading") / _MULTIPLIER
    return [
        [*_headers(language, "time"), *dials],
        [words("multiplier"), *[_MULTIPLIER] * dials.shape[1]],
        *dials.reset_index().to_numpy().tolist(),
    ]


def _workbook(sheets: Mapping[str, Rows]) -> bytes:
    content = io.BytesIO()
    with xlsxwriter.Workbook(content, {"in_memory": True, "strings_to_formulas": False}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            sheet.set_column(0, 40, 14)
            for n, row in enumerate(rows):
                sheet.write_row(n, 0, ["" if pd.isna(cell) else cell for cell in row])
    return content.getvalue()
