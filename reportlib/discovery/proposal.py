"""Settings for the files in a project's data folder, with the questions that they rest on."""

from collections import defaultdict
from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass, replace
from pathlib import Path

import pandas as pd

from reportlib.definitions.tables import DAY, TABLES, TableName
from reportlib.discovery import calendar, energy, plant
from reportlib.discovery.grouping import Candidate
from reportlib.discovery.model import model_recipes
from reportlib.discovery.plant import Settings
from reportlib.discovery.questions import Asker, Question, say
from reportlib.discovery.recipes import Recipes, find_recipes
from reportlib.discovery.survey import Survey
from reportlib.discovery.trials import tried
from reportlib.errors import InputError
from reportlib.i18n import Language
from reportlib.settings import Project, Site
from reportlib.sources.convert import WHERE, concat_rows
from reportlib.sources.live import Request
from reportlib.sources.loaded import assemble
from reportlib.sources.reading import read_source

_COMPARED = {"production": "produced_qty", "plan": "planned_qty", "quality": "inspected_qty"}


@dataclass(frozen=True)
class Proposal:
    settings: Settings  # of site.yaml
    factories: list[str]
    questions: list[Question]
    used: dict[str, list[TableName]]  # by sheet


def propose(root: Path, survey: Survey, given: Settings, language: Language, answers: Mapping[str, str]) -> Proposal:
    """`given` has settings with no sources, such as a model block. They are kept."""
    asker = Asker(language, answers)
    recipes = find_recipes(root, survey, survey.forms(), asker, [], set())
    settings: Settings = {"format_version": 1, "language": language, "timezone": "Asia/Shanghai"} | deepcopy(given)
    kept = checked_recipes(root, settings, recipes, asker)
    frames = defaultdict(list)
    for candidate, rows in kept.items():
        placed = {name for draft in candidate.drafts for name in (*draft.placed, *draft.across)}
        frames[candidate.table].append(rows.assign(_has_own_date="date" in placed, _is_timed="time" in placed))
    tables = {str(table): concat_rows(some) for table, some in frames.items()}
    drafts = [draft for candidate in kept for draft in candidate.drafts]
    remarks = {table: " ".join(d.form.first.remarks for d in drafts if d.table == table) for table in TABLES}
    notes = " ".join(c for d in drafts if d.table == "energy" for f in d.form.ranked("text") for c in f.distinct[:5])
    shift_names = " ".join(name for d in drafts if "shift" in d.placed for name in d["shift"].distinct[:5])
    multipliers = {name: value for draft in drafts for name, value in draft.codes.get("multiplier", {}).items()}
    classed = all(draft.gives("planned") for draft in drafts if draft.table == "downtime")
    found = {
        **calendar.day_and_shifts(tables, " ".join([*remarks.values(), shift_names]), asker),
        "rest_days": calendar.rest_days(tables),
        "plant": plant.plant_model(tables, asker),
        "energy": energy.meter_settings(tables, multipliers, f"{remarks['energy']} {notes}", asker),
        "definitions": plant.definitions(tables, asker, stops_are_classed=classed),
    }
    found["day_start"] = found["day_start"] if kept else None  # or a later `init` would take it for the user's own
    settings |= {key: value for key, value in found.items() if value and key not in given}
    settings["sources"] = with_sources({}, list(kept))
    if "energy" in tables and "energy" not in given:
        _add_main_meters(root, settings, recipes.factories, tables["energy"], asker)
    used = used_sheets(list(kept))
    settings["unused"] = unused_files(survey, used)
    return Proposal(settings, recipes.factories if kept else [], list(asker.asked.values()), used)


def checked_recipes(root: Path, settings: Settings, recipes: Recipes, asker: Asker) -> dict[Candidate, pd.DataFrame]:
    """Those that run, each with its rows. Their codes are added to the settings."""
    codes = [{"factory": recipes.codes}, *(draft.codes for one in recipes.candidates for draft in one.drafts)]
    for name, some in (pair for found in codes for pair in found.items() if pair[1] and pair[0] != "multiplier"):
        settings.setdefault("codes", {}).setdefault(name, {}).update(some)
    tables = {*(settings.get("sources") or ()), *(candidate.table for candidate in recipes.candidates)}
    site = Site.model_validate(settings | {"sources": {table: {} for table in tables}})
    kept: dict[Candidate, pd.DataFrame] = {}
    by_model = model_recipes(root, site, recipes, asker) if site.model else {}
    for candidate in (one for one in recipes.candidates if not any(draft.form in by_model for draft in one.drafts)):
        own, where = asker.branch(), candidate.sheets[0]
        result = tried(root, site, candidate, own)
        if isinstance(result, str):
            if candidate.table != "shift_logs" or not all(draft.is_extra for draft in candidate.drafts):
                asker.ask("unread", where, asker.words("leave"), [result], where=where)
        elif not _repeats_another(candidate, result, kept, own):
            kept[candidate] = result
            asker.asked |= {key: one for draft in candidate.drafts for key, one in draft.asker.asked.items()}
        asker.asked |= own.asked
    for form, found in by_model.items():
        kept |= found
        asker.asked.pop(f"guess: {form.first.where}", None)
    for form in (form for form in recipes.unplaced if form not in by_model):
        asker.ask("unplaced", form.first.where, asker.words("leave"), form.example, where=form.first.where)
    if not any(one.table == "orders" for one in kept) and "orders" not in (settings.get("sources") or {}):
        kept = {one: rows for one, rows in kept.items() if one.table != "deliveries"}
    return kept


def _repeats_another(new: Candidate, rows: pd.DataFrame, kept: dict[Candidate, pd.DataFrame], asker: Asker) -> bool:
    """Two forms with one factory's output on the same days: one may sum up, or repeat, the other."""
    if not (quantity := _COMPARED.get(new.table)):
        return False
    ours = rows.groupby(["factory", DAY], observed=True)[quantity].sum()
    for other, theirs in [(one, some) for one, some in kept.items() if one.table == new.table]:
        daily = theirs.groupby(["factory", DAY], observed=True)[quantity].sum()
        days = ours.index.intersection(daily.index)
        if len(days) < min(len(ours), len(daily)) / 2 or {d.form for d in new.drafts} & {d.form for d in other.drafts}:
            continue
        same_lines = set(rows["line"].unique()) & set(theirs["line"].unique())
        is_equal = (abs(ours[days] - daily[days]) <= 0.02 * daily[days]).mean() > 0.8
        has_no_lines = any(
            say(asker.language, "whole_plant") in set(one["line"]) or "" in set(one["line"]) for one in (rows, theirs)
        )
        if not (same_lines or is_equal or has_no_lines) or (
            same_lines and not set(rows["shift"]) & {"", *theirs["shift"]} and "" not in set(theirs["shift"])
        ):
            continue
        fuller, lesser = (new, other) if rows.size > theirs.size else (other, new)
        choices = {"fuller": fuller.sheets[0], "lesser": lesser.sheets[0]} | asker.words("both")
        table = say(asker.language, f"table.{new.table}")
        answer = asker.ask(
            "repeats", lesser.sheets[0], choices, table=table, one=rows[WHERE].iloc[0], other=other.sheets[0]
        )
        dropped = {"fuller": lesser, "lesser": fuller}.get(answer)
        if dropped is new:
            return True
        if dropped:
            del kept[other]
    return False


def with_sources(sources: Settings, candidates: list[Candidate]) -> Settings:
    listed = {table: list(some) if isinstance(some, list) else [some] for table, some in sources.items()}
    for candidate in candidates:
        listed.setdefault(candidate.table, []).append(candidate.recipe)
    return {table: some[0] if len(some) == 1 else some for table in TABLES if (some := listed.get(table))}


def used_sheets(candidates: list[Candidate]) -> dict[str, list[TableName]]:
    used: dict[str, list[TableName]] = {}
    for candidate in candidates:
        for where in candidate.sheets:
            used[where] = list(dict.fromkeys([*used.get(where, ()), candidate.table]))
    return used


def unused_files(survey: Survey, used: Mapping[str, object]) -> list[str]:
    unread = [path for path, sheets in survey.sheets.items() if not set(sheets.values()) & set(used)]
    return [*unread, *(path for path in survey.chats if path not in used)]


def _add_main_meters(root: Path, settings: Settings, factories: list[str], rows: pd.DataFrame, asker: Asker) -> None:
    site = Site.model_validate(settings)
    project, week = Project(root, site, {}, root / "outputs"), site.week_of(rows[DAY].max().date())
    request, tables = (
        Request.covering(week, week, factories),
        [t for t in ("production", "energy") if t in site.sources],
    )
    try:
        loaded = assemble({table: read_source(project, table, request) for table in tables}, factories, site)
        snapshots = [replace(loaded, names_seen=()).snapshot(name, week) for name in factories]
    except InputError:  # `check` and `run` say what is wrong
        return
    section = settings.get("energy", {})
    for snapshot in snapshots:
        for name, meter in energy.main_meters(snapshot, site, asker):
            shared = section.get("meters", {}).get(name, {})
            own = section.setdefault("factories", {}).setdefault(snapshot.factory, {}) if len(factories) > 1 else None
            (section.setdefault("meters", {}) if own is None else own)[name] = shared | meter
    settings |= {"energy": section} if section else {}
