"""Each proposed recipe is run before it is shown. What the run finds is fixed, or asked about."""

import re
from pathlib import Path
from typing import get_args

import numpy as np
import pandas as pd

from reportlib.definitions.tables import DAY
from reportlib.discovery.grouping import Candidate
from reportlib.discovery.questions import Asker
from reportlib.discovery.sheets.cells import is_day_first
from reportlib.discovery.words import has
from reportlib.errors import InputError
from reportlib.settings import Site
from reportlib.settings.sources import Quantity, Source
from reportlib.sources.doubts import keys_on
from reportlib.sources.file_source import read_files
from reportlib.sources.merging.turned_totals import find_turns
from reportlib.sources.raw import DOUBT
from reportlib.sources.recipes.totals import TotalCheck
from reportlib.sources.records.convert import convert
from reportlib.sources.row_notes import describe_faults
from reportlib.sources.rows import FAULT, UNCOUNTED, WHERE
from reportlib.sources.schema import spec_of
from reportlib.sources.wording import DataError

_MOST_FIXES = 12
_MOST_FAULTY = 0.2  # of the rows
SUMMED = {"production": "produced_qty", "plan": "planned_qty", "quality": "inspected_qty"}


def run_recipe(root: Path, site: Site, candidate: Candidate) -> tuple[pd.DataFrame, list[TotalCheck]]:
    spec = spec_of(site, candidate.table, Source.model_validate(candidate.recipe))
    return convert(read_files(root, spec), spec)


def tried(root: Path, site: Site, candidate: Candidate, asker: Asker) -> pd.DataFrame | str:
    """The rows that the recipe gives once it is fixed, or why it gives none."""
    problem = ""
    for _ in range(_MOST_FIXES):
        try:
            rows, totals = run_recipe(root, site, candidate)
        except DataError as error:
            problem = str(error.worded(site.language, candidate.table))
            if _fix_error(candidate, error, asker):
                continue
            return problem
        except (InputError, ValueError) as error:
            return str(error)
        valid, faulty = rows[rows[FAULT] == ""], rows[~rows[FAULT].isin(["", "blank", "negative", *UNCOUNTED])]
        if valid.empty or len(faulty) > len(rows) / 2:
            return " ".join(describe_faults(rows[rows[FAULT] != ""].head(1), site.language)) or "-"
        if _fix_rows(candidate, valid, totals, asker):
            continue
        # One stop whose time cannot be read may be the longest of its week.
        is_stop_lost = candidate.table == "downtime" and faulty[FAULT].isin(["not_a_date", "not_a_number"]).any()
        if (is_stop_lost or len(faulty) > max(2, len(rows) * _MOST_FAULTY)) and candidate.table != "shift_logs":
            where, examples = candidate.sheets[0], describe_faults(faulty.head(3), site.language)
            if not asker.confirm("faulty", where, examples, where=where, count=len(faulty), total=len(rows)):
                return examples[0]
        return valid
    return problem


def _fix_error(candidate: Candidate, error: DataError, asker: Asker) -> bool:
    recipe, values, where = candidate.recipe, error.values, candidate.sheets[0]
    if error.key == "unclear_date" and "date_format" not in recipe:
        formats = re.findall('"(%[^"]+)"', str(values["formats"]))
        cells = (cell for draft in candidate.drafts for row in draft.form.rows for cell in row)
        pairs = [found.groups() for cell in cells if (found := re.match(r"(\d\d?)[-/.](\d\d?)[-/.]\d", cell))]
        if is_day_first([pair[::-1] for pair in pairs]):
            formats.sort(key=lambda one: not one.startswith("%m"))
        recipe["date_format"] = asker.ask(
            "date_format", where, asker.words(*formats), where=where, value=values["value"]
        )
    elif error.key == "unclear_number" and "decimal" not in recipe:
        marks = asker.words("decimal.,", "decimal..")
        recipe["decimal"] = asker.ask("decimal", where, marks, where=where, value=values["value"])[-1]
    elif error.key == "merged_quantity":
        column, choices = str(values["column"]), asker.words("total", "each")
        is_total = column in ("planned_qty", "minutes")  # a plan or a stop that spans rows is that of them all
        answer = "total" if is_total else asker.ask("merged", f"{where} {column}", choices, (), **values)
        recipe.setdefault("merged", {})[column] = answer
    elif error.key in ("no_header", "no_column") and "header_row" not in recipe and candidate.drafts:
        recipe["header_row"] = candidate.drafts[0].form.first.header.top + 1
        return not {"below", "blocks", "range"} & set(recipe)
    else:
        return False
    return True


def _fix_rows(candidate: Candidate, rows: pd.DataFrame, totals: list[TotalCheck], asker: Asker) -> bool:
    recipe, where = candidate.recipe, candidate.sheets[0]
    for column in ("line", "shift", "product", "factory") if candidate.table in SUMMED else ():
        name = _sum_of_the_others(rows, column, SUMMED[candidate.table])
        if not name or name in recipe.get("totals", ()):
            continue
        if has("whole_plant", name) or asker.confirm("sum_row", f"{where} {name}", where=where, name=name):
            recipe["totals"] = [*recipe.get("totals", ()), name]
            return True
    if candidate.table == "production" and (_keep_apart(candidate, rows, asker) or _has_turned(candidate, rows, asker)):
        return True
    doubts = keys_on(rows)
    if "doubt.week_one" in doubts:
        recipe["week_one"] = asker.ask("week_one", where, asker.words("january_1", "iso"), where=where)
        return True
    if "doubt.shift_length" in doubts:
        has_machines = any(draft.free(draft.form.ranked("line")) for draft in candidate.drafts)
        choices = asker.yes_or_no(likely=not has_machines)
        name = recipe["columns"].get("scheduled_minutes")
        is_once = asker.ask("shift_length", where, choices, where=where, name=name) == "yes"
        recipe["once_per"] = recipe.get("once_per", {}) | {"scheduled_minutes": ["line", "shift"] if is_once else []}
        return True
    is_doubted = "weekday" in recipe.get("columns", ()) and (rows[DOUBT] != "").mean() > _MOST_FAULTY
    if is_doubted and all(check.agrees for check in totals) and asker.confirm("weekdays", where, where=where):
        recipe["ignore"] = [*recipe.get("ignore", ()), recipe["columns"].pop("weekday")]
        return True
    wrong = [check for check in totals if not check.agrees]
    columns = {check.column for check in wrong}
    if len(wrong) > sum(check.column in columns for check in totals) / 2:
        figures = {"row": wrong[0].row, "stated": f"{wrong[0].stated:,.10g}", "found": f"{wrong[0].found:,.10g}"}
        if asker.confirm("totals", where, (), where=wrong[0].where, **figures):
            recipe["check_totals"] = False
    return False


def _has_turned(candidate: Candidate, rows: pd.DataFrame, asker: Asker) -> bool:
    """Whether every line's daily amounts have become running totals. If only some have, the run asks."""
    recipe, where, turns = candidate.recipe, candidate.sheets[0], list(find_turns(rows))
    if "running_totals" in recipe or not turns or not all(turn.lasts for turn in turns):
        return False
    since = min(turn.since for turn in turns)
    is_of_all = set(rows["line"][rows[DAY] >= str(since)]) == {rows["line"].iloc[turn.rows[0]] for turn in turns}
    if not is_of_all or len({(turn.since, turn.period) for turn in turns}) > 1:
        return False
    name = f"{recipe.get('columns', {}).get('produced_qty', 'produced_qty')} ({since} ~)"
    if (
        asker.ask("running", f"{where} {since}", asker.words(turns[0].period, "daily"), where=where, name=name)
        == "daily"
    ):
        return False
    columns = [name for name in get_args(Quantity) if name in rows and any(find_turns(rows, name))]
    recipe |= {"running_totals": dict.fromkeys(columns, turns[0].period), "running_since": since.isoformat()}
    return True


def _conflicting_sheets(rows: pd.DataFrame) -> list[str]:
    """Sheets with other figures for the same lines and days. A later export repeats most of an earlier one's."""
    keys = ["factory", "line", "shift", "product", "stage", DAY]
    sums = rows.groupby([*keys, WHERE], observed=True)["produced_qty"].sum().reset_index()
    shared = sums[sums.duplicated(keys, keep=False)]
    is_conflict = len(shared) > 0.8 * len(sums) and shared.duplicated([*keys, "produced_qty"], keep=False).mean() < 0.3
    return shared[WHERE].unique().tolist()[:2] if is_conflict else []


def _keep_apart(candidate: Candidate, rows: pd.DataFrame, asker: Asker) -> bool:
    """Each sheet's name becomes its rows' product or shift, so that neither replaces the other."""
    if not (pair := _conflicting_sheets(rows)):
        return False
    recipe, choices = candidate.recipe, asker.words("add", "replace")
    place = "sheet" if pair[0].partition(" [")[0] == pair[1].partition(" [")[0] else "file"
    free = [name for name in ("product", "shift") if (rows[name] == "").all()]
    can_add = free and place not in recipe.get("take", {})
    choices = choices if can_add else asker.words("replace")
    if asker.ask("conflict", pair[0], choices, one=pair[0], other=pair[1]) != "add":
        return False
    recipe.setdefault("take", {})[place] = f"{{{free[0]}}}"
    return True


def _sum_of_the_others(rows: pd.DataFrame, column: str, quantity: str) -> str | None:
    """A name that each day equals all the others, or those just above it, or just below."""
    if not 2 < rows[column].nunique() < 200:
        return None
    daily = rows.pivot_table(quantity, [DAY] if column == "factory" else ["factory", DAY], column, "sum", observed=True)
    daily = daily[[name for name in rows[column].unique().tolist() if name in daily]]
    values = daily.fillna(0).to_numpy()
    for n, name in enumerate(daily if len(daily) > 1 else ()):
        own = values[(filled := values[:, n] > 0), n : n + 1]
        above, below = (np.cumsum(side[filled], axis=1)[:, 1:] for side in (values[:, :n][:, ::-1], values[:, n + 1 :]))
        sums = np.hstack([above, below, values[filled].sum(axis=1, keepdims=True) - own])
        is_telling = len(np.unique(own)) > 1 or (len(own) and has("whole_plant", str(name)))
        if is_telling and (np.isclose(sums, own).mean(axis=0) > 0.8).any():
            return str(name)
    return None
