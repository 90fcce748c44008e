"""Settings for the files in a project's data folder, with the questions that they rest on."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from copy import deepcopy
from dataclasses import dataclass, replace
from pathlib import Path

import pandas as pd

from reportlib.definitions.tables import DAY, TABLES, TableName
from reportlib.discovery.grouping import Candidate
from reportlib.discovery.model import model_recipes
from reportlib.discovery.questions import Asker, Question, say
from reportlib.discovery.recipes import Recipes, find_recipes
from reportlib.discovery.remarks import sentences_of
from reportlib.discovery.repeats import repeats_another
from reportlib.discovery.sheets.titles import without_periods
from reportlib.discovery.site import calendar, energy, plant
from reportlib.discovery.site.definitions import definitions
from reportlib.discovery.site.joins import line_codes
from reportlib.discovery.site.plant import Settings
from reportlib.discovery.site.time_zone import time_zone
from reportlib.discovery.survey import Survey
from reportlib.discovery.trials import tried
from reportlib.errors import InputError
from reportlib.i18n import Language
from reportlib.settings import Project, Site
from reportlib.sources.loaded import assemble
from reportlib.sources.reading import read_source
from reportlib.sources.records.convert import concat_rows
from reportlib.sources.servers.live import Request


@dataclass(frozen=True)
class Proposal:
    settings: Settings  # of site.yaml
    factories: list[str]
    questions: list[Question]
    used: dict[str, list[TableName]]  # by sheet


def propose(root: Path, survey: Survey, given: Settings, language: Language, answers: Mapping[str, str]) -> Proposal:
    """`given` has settings with no sources, such as a model block. They are kept."""
    asker = Asker(language, answers)
    forms = survey.forms()
    recipes = find_recipes(root, survey, forms, asker, [], set())
    zone = given.get("timezone") or time_zone(forms, asker)
    settings: Settings = {"format_version": 1, "language": language, "timezone": zone} | deepcopy(given)
    kept = checked_recipes(root, settings, recipes, asker)
    if not kept and not asker.asked:
        _ask_about_every_file(survey, asker)
    frames = defaultdict(list)
    for candidate, rows in kept.items():
        placed = {name for draft in candidate.drafts for name in (*draft.placed, *draft.across)}
        marks: dict[str, int] = {"_has_own_date": {"date", "start"} <= placed, "_is_timed": "time" in placed}
        marks["_passes_lots"] = any(draft.passes_lots for draft in candidate.drafts)
        lines = [draft["line"] for draft in candidate.drafts if "line" in draft.placed]
        marks["_stage_header"] = max((one.score("stage") for one in lines), default=0)
        marks["_follows_last"] = any(draft.form.best("earlier_reading") for draft in candidate.drafts)
        frames[candidate.table].append(rows.assign(**marks))
    tables = {str(table): concat_rows(some) for table, some in frames.items()}
    drafts = [draft for candidate in kept for draft in candidate.drafts]
    remarks = {table: " ".join(d.form.first.remarks for d in drafts if d.table == table) for table in TABLES}
    notes = " ".join(c for d in drafts if d.table == "energy" for f in d.form.ranked("text") for c in f.distinct[:5])
    shift_names = " ".join(name for d in drafts if "shift" in d.placed for name in d["shift"].distinct[:5])
    multipliers = {name: value for draft in drafts for name, value in draft.codes.get("multiplier", {}).items()}
    sentences = [text for d in drafts if d.table in ("production", "quality") for text in sentences_of(d.form)]
    on_meters = [text for d in drafts if d.table == "energy" for text in sentences_of(d.form)]
    if codes := line_codes(tables, asker):
        settings.setdefault("codes", {}).setdefault("line", {}).update(codes)
    found = {
        **calendar.day_and_shifts(tables, " ".join([*remarks.values(), shift_names]), asker),
        "rest_days": calendar.rest_days(tables),
        "plant": plant.plant_model(tables, sentences, asker),
        "energy": energy.meter_settings(tables, multipliers, f"{remarks['energy']} {notes}", on_meters, asker),
        "definitions": definitions(tables, drafts, asker),
    }
    time_marks = found["energy"].get("time_marks")
    found["closed_days"] = calendar.closed_days(tables, found["rest_days"], time_marks, asker)
    found["day_start"] = found["day_start"] if kept else None  # or a later `init` would take it for the user's own
    settings |= {key: value for key, value in found.items() if value and key not in given}
    settings["sources"] = with_sources({}, list(kept))
    if "energy" in tables and "energy" not in given:
        _add_main_meters(root, settings, recipes.factories, tables["energy"], asker)
    used = used_sheets(list(kept))
    totals = {name for candidate in kept for name in candidate.recipe.get("totals", ())}
    factories = [name for name in recipes.factories if kept and name not in totals]
    listed = [(one["path"], one.get("sheet")) for candidate in kept for one in candidate.recipe.get("lookups", ())]
    lists = [where for path, name in listed for sheet, where in survey.sheets[path].items() if name in (sheet, None)]
    settings["unused"] = unused_files(survey, [*used, *lists])
    return Proposal(settings, factories, list(asker.asked.values()), used)


def _ask_about_every_file(survey: Survey, asker: Asker) -> None:
    """Where nothing could be used, none is left out without a word."""
    for form in survey.forms():
        asker.ask("unplaced", form.first.where, asker.words("leave"), form.example, where=form.first.where)
    causes = dict.fromkeys(survey.sheets, say(asker.language, "cause.no_header"))
    causes |= dict.fromkeys(survey.chats, say(asker.language, "cause.no_posts"))
    causes |= {path: survey.why_unreadable(path, asker.language) for path in survey.unreadable}
    for path in causes if not asker.asked else ():
        asker.ask("unread", path, asker.words("leave"), [causes[path]], where=path)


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
        elif not repeats_another(candidate, result, kept, own):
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


def unused_files(survey: Survey, used: Collection[str]) -> list[str]:
    """And the unused sheets of the others, named so that next month's file fits too."""
    unused = [path for path in survey.chats if path not in used]
    for path, sheets in survey.sheets.items():
        if not set(sheets.values()) & set(used):
            unused.append(path)
            continue
        filled = (name for name, where in sheets.items() if any(one.rows for one in survey.regions[where]))
        unused += [f"{without_periods(path)} [{name}]" for name in filled if sheets[name] not in used]
    return list(dict.fromkeys(unused))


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
