"""From the forms in a data folder to a recipe for each, with the factories and the questions."""

import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from reportlib.discovery.context import Part, with_dates, with_names
from reportlib.discovery.drafts import Form
from reportlib.discovery.factories import find_factories, with_factory
from reportlib.discovery.grouping import Candidate, candidates_of
from reportlib.discovery.lookups import add_lookups, look_up_dates
from reportlib.discovery.questions import Asker
from reportlib.discovery.readings import read_by_cells
from reportlib.discovery.remarks import follow_remarks
from reportlib.discovery.repeats import without_extras, without_second_plan, without_summaries
from reportlib.discovery.sheets.cells import has_year, kind_of
from reportlib.discovery.sheets.fields import DAYS
from reportlib.discovery.sheets.regions import Region
from reportlib.discovery.site.joins import share_line_names
from reportlib.discovery.survey import Survey
from reportlib.discovery.tables.chats import chat_candidates
from reportlib.discovery.tables.documents import read_production_orders
from reportlib.discovery.tables.left_out import for_each_unit, keep_last_steps
from reportlib.discovery.tables.matching import best_guess, complete, drafts_of
from reportlib.discovery.tables.orders import join_orders
from reportlib.discovery.tables.other_units import convert_to_unit_of_output
from reportlib.discovery.tables.yields import is_unwanted_sample
from reportlib.discovery.words import SURE, has


@dataclass
class Recipes:
    candidates: list[Candidate]
    factories: list[str]
    codes: dict[str, str]  # other spellings of the factories
    unplaced: list[Form]  # that look like data
    guessed: list[Form]  # likewise, but a question proposes to take their numbers as output
    survey: Survey


def find_recipes(
    root: Path, survey: Survey, forms: list[Form], asker: Asker, factories: list[str], tables: set[str]
) -> Recipes:
    """`factories` and `tables` are those that the settings have already."""
    for form in forms:
        read_production_orders(form)
    doubtful = read_by_cells(forms, asker, tables)
    drafts = {form: drafts_of(form, asker) for form in forms}
    drafts |= {form: [] for form in doubtful if any(one.table == "production" for one in drafts[form])}
    stating = {one.where for form in forms if _states_output(form) for one in form.regions}
    for form in (form for form in forms if form.first.where in stating and not _may_state_output(form)):
        drafts[form] = [one for one in drafts[form] if one.table != "production"]  # another section of that sheet
    makers = [form for form in forms if not form.is_inspection and any(d.table == "production" for d in drafts[form])]
    if makers or "production" in tables:
        drafts |= {form: drafts_of(form, asker, has_other_output=True) for form in forms if form.is_inspection}
    unplaced = [form for form in forms if all(one.is_extra for one in drafts[form]) and _looks_like_data(form)]
    every = [draft for some in drafts.values() for draft in some]
    joined = every if {"orders", "deliveries"} & tables else join_orders(every, asker)
    unplaced += [draft.form for draft in every if draft.form not in {one.form for one in joined}]
    guesses = [guess for form in unplaced if not drafts[form] and (guess := best_guess(form, asker))]
    groups, year = {}, _usual_year(forms)
    for draft in [*joined, *guesses]:
        complete(draft)
    for draft in [*(one for whole in joined for one in for_each_unit(whole)), *guesses]:
        parts = [Part(draft, region) for region in draft.form.regions]
        dated = [part for part in parts if with_dates(part, year)]
        if dated := dated or (parts if look_up_dates(draft, forms, survey) else []):
            groups[draft] = dated
        undated = [part.region for part in parts if part not in dated]
        undated = [one for one in undated if (_has_dates(draft.form) and not dated) or not _is_beside_data(one, survey)]
        undated = [one for one in undated if not dated or _is_filled_in(Part(draft, one))]
        if undated and not draft.is_extra and draft.table != "shift_logs":
            unplaced.append(Form(undated) if dated else draft.form)
    used_as_lookups = add_lookups(list(groups), forms, survey)
    for guess in (guess for guess in guesses if guess in groups):
        unplaced.remove(guess.form)
        has_output = "production" in tables or any(d.table == "production" and d not in guesses for d in groups)
        order = ("leave", "output") if has_output else ("output", "leave")
        if guess.ask("guess", guess.asker.words(*order), name=guess["produced_qty"].name) == "leave":
            asker.asked |= {key: one for key, one in guess.asker.asked.items() if key.startswith("guess")}
            del groups[guess]
    for draft in [draft for draft in groups if not follow_remarks(draft)]:
        asker.asked |= {key: one for key, one in draft.asker.asked.items() if key.startswith("remark")}
        del groups[draft]
    groups = {draft: parts for draft, parts in groups.items() if not is_unwanted_sample(draft, list(groups), asker)}
    groups = without_second_plan(without_summaries(groups))
    if not {"plan", "quality"} & {*tables, *(draft.table for draft in groups)}:  # those may have every stage
        for draft in (draft for draft in groups if draft.table == "production"):
            keep_last_steps(draft)
    share_line_names(groups)
    convert_to_unit_of_output(groups)

    names, codes = find_factories(groups, asker, factories)
    for draft, parts in groups.items():
        if len(names) > 1 and {
            c.variable for some in draft.placed.values() for c in some[0].columns if c.variable
        } == set(names):
            draft.names_are = "factory"
        with_names(parts, names)
    parts = without_extras(with_factory([part for some in groups.values() for part in some], names), tables)
    candidates = candidates_of(parts, survey, root)
    has_output = "production" in {*tables, *(one.table for one in candidates)}
    candidates += [
        one for path in survey.chats for one in chat_candidates(root, path, names, asker, has_output=has_output)
    ]
    return Recipes(
        candidates,
        names,
        codes,
        [form for form in dict.fromkeys(unplaced) if form not in used_as_lookups],
        [one.form for one in guesses],
        survey,
    )


def _states_output(form: Form) -> bool:
    return bool(form.best("produced_qty", SURE - 1))


def _may_state_output(form: Form) -> bool:
    return bool(form.ranked("produced_qty") or form.best("good_qty") or form.bare)


def _looks_like_data(form: Form) -> bool:
    """Dated numbers, or times, on no subject that a report plainly leaves out."""
    has_numbers = any(
        one.kind in ("number", "clock", "range", "datetime") and not one.score("aside") for one in form.fields
    ) or any(one.shape for one in form.fields)
    is_dated = _has_dates(form) or any(one.across for one in form.fields)
    return form.topic != "other" and has_numbers and (is_dated or len(form.regions) > 2 or bool(form.topic))


def _is_filled_in(part: Part) -> bool:
    """A blank copy of a daily report has its names, and perhaps its plan, and no output."""
    cells = part.cells("produced_qty")
    return not cells or any(kind_of(cell) and cell != "0" for cell in cells)


def _has_dates(form: Form) -> bool:
    return any(one.kind in ("date", "datetime", "day") or one.across & DAYS or one.score("date") for one in form.fields)


def _is_beside_data(region: Region, survey: Survey) -> bool:
    """An undated summary, or a list of names, in a workbook of other sheets."""
    return has("summary", f"{region.sheet} {region.path}") or len(survey.regions[region.where]) > 1


def _usual_year(forms: list[Form]) -> int | None:
    cells = (
        cell for form in forms for one in form.fields if one.kind in ("date", "datetime") for cell in one.distinct[:50]
    )
    years = Counter(found[0] for cell in cells if has_year(cell) and (found := re.search(r"20\d\d", cell)))
    texts = (
        text for form in forms for text in (*(text for _, text in form.first.places), *form.first.header.levels[0])
    )
    years.update(year for text in texts for year in re.findall(r"20[23]\d", text)[:1])
    return int(years.most_common(1)[0][0]) if years else None
