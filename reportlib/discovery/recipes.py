"""From the forms in a data folder to a recipe for each, with the factories and the questions."""

import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from reportlib.discovery.cells import has_year
from reportlib.discovery.context import Part, with_dates, with_names
from reportlib.discovery.drafts import Draft, Form
from reportlib.discovery.factories import find_factories, with_factory
from reportlib.discovery.grouping import Candidate, candidates_of
from reportlib.discovery.lookups import add_lookups
from reportlib.discovery.matching import best_guess, complete, drafts_of
from reportlib.discovery.orders import join_orders
from reportlib.discovery.questions import Asker
from reportlib.discovery.regions import Region
from reportlib.discovery.survey import Survey
from reportlib.discovery.titles import narrow
from reportlib.discovery.words import has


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
    drafts = {form: drafts_of(form, asker) for form in forms}
    makers = [form for form in forms if form.topic != "quality" and any(d.table == "production" for d in drafts[form])]
    if makers or "production" in tables:
        drafts |= {form: drafts_of(form, asker, has_other_output=True) for form in forms if form.topic == "quality"}
    unplaced = [form for form in forms if not drafts[form] and _looks_like_data(form)]
    every = [draft for some in drafts.values() for draft in some]
    joined = every if {"orders", "deliveries"} & tables else join_orders(every, asker)
    unplaced += [draft.form for draft in every if draft.form not in {one.form for one in joined}]
    guesses = [guess for form in unplaced if not drafts[form] and (guess := best_guess(form, asker))]
    groups, year = {}, _usual_year(forms)
    for draft in [*joined, *guesses]:
        complete(draft)
        parts = [Part(draft, region) for region in draft.form.regions]
        if parts := [part for part in parts if with_dates(part, year)]:
            groups[draft] = parts
        elif not draft.is_extra and draft.table != "shift_logs" and not _is_beside_data(draft.form.first, survey):
            unplaced.append(draft.form)
    used_as_lookups = add_lookups(list(groups), forms, survey)
    for guess in (guess for guess in guesses if guess in groups):
        unplaced.remove(guess.form)
        has_output = "production" in tables or any(d.table == "production" and d not in guesses for d in groups)
        order = ("leave", "output") if has_output else ("output", "leave")
        if (
            guess.asker.ask(
                "guess",
                guess.form.first.where,
                guess.asker.words(*order),
                guess.form.example,
                where=guess.form.first.where,
                name=guess["produced_qty"].name,
            )
            == "leave"
        ):
            asker.asked |= {key: one for key, one in guess.asker.asked.items() if key.startswith("guess")}
            del groups[guess]
    groups = _without_second_plan(_without_summaries(groups))

    names, codes = find_factories(groups, asker, factories)
    for parts in groups.values():
        with_names(parts, names)
    parts = _without_extras(with_factory([part for some in groups.values() for part in some], names), tables)
    candidates = candidates_of(parts, survey, root) + [_chat(path, names) for path in survey.chats]
    return Recipes(
        candidates,
        names,
        codes,
        [form for form in dict.fromkeys(unplaced) if form not in used_as_lookups],
        [one.form for one in guesses],
        survey,
    )


def _looks_like_data(form: Form) -> bool:
    """Dated numbers, or times, on no subject that a report plainly leaves out."""
    has_numbers = any(
        one.kind in ("number", "clock", "range", "datetime") and not one.score("aside") for one in form.fields
    )
    is_dated = any(one.kind in ("date", "datetime", "day") or one.across or one.score("date") for one in form.fields)
    return form.topic != "other" and has_numbers and (is_dated or len(form.regions) > 2 or bool(form.topic))


def _is_beside_data(region: Region, survey: Survey) -> bool:
    """An undated summary, or a list of names, in a workbook of other sheets."""
    return has("summary", f"{region.sheet} {region.path}") or len(survey.regions[region.where]) > 1


def _usual_year(forms: list[Form]) -> int | None:
    cells = (
        cell for form in forms for one in form.fields if one.kind in ("date", "datetime") for cell in one.distinct[:50]
    )
    years = Counter(found[0] for cell in cells if has_year(cell) and (found := re.search(r"20\d\d", cell)))
    years.update(year for form in forms for _, text in form.first.places for year in re.findall(r"20[23]\d", text)[:1])
    return int(years.most_common(1)[0][0]) if years else None


def _without_summaries(groups: dict[Draft, list[Part]]) -> dict[Draft, list[Part]]:
    """A sheet that sums up or copies a table's other sheets would count their rows twice."""

    def repeats(region: Region) -> bool:
        own_title = (
            " ".join(cell for row in region.titles[:1] for cell in row)
            if region.titles is not region.sheet_titles
            else ""
        )
        names = (region.sheet, PurePosixPath(region.path).stem, own_title)
        return any(has("summary", name) or has("copy", name) for name in names)

    def depth(region: Region) -> tuple[bool, bool]:
        return has("summary", region.sheet) or has("copy", region.sheet), repeats(region)

    least: dict[str, tuple[bool, bool]] = {}
    for draft, parts in groups.items():
        for part in parts if not draft.is_extra else ():
            least[draft.table] = min(least.get(draft.table, (True, True)), depth(part.region))
    kept = {d: [p for p in parts if depth(p.region) <= least.get(d.table, (True, True))] for d, parts in groups.items()}
    for draft, parts in groups.items():
        dropped = [part for part in parts if part not in kept[draft]]
        is_plain = all(depth(part.region)[0] or has("copy", part.region.path) for part in dropped)
        if dropped and not is_plain and not draft.is_extra:
            where = dropped[0].region.where
            others = next(other for other in kept if other.table == draft.table and kept[other])
            if not others.asker.confirm("summary", where, draft.form.example, where=where):
                kept[draft] = parts
    return {draft: parts for draft, parts in kept.items() if parts}


def _without_second_plan(groups: dict[Draft, list[Part]]) -> dict[Draft, list[Part]]:
    """A plan for each month would take the place of the daily report's own plan."""
    daily = [draft for draft in groups if draft.table == "production"]
    if not daily or not all("planned_qty" in draft.placed for draft in daily):
        return groups
    monthly = [d for d in groups if d.table == "plan" and not any(map(d.gives, ("date", "day", "weekday")))]
    dropped = [d for d in monthly if daily[0].confirm("own_plan", d.form.first.where, other=d.form.first.where)]
    return {draft: parts for draft, parts in groups.items() if draft not in dropped}


def _without_extras(parts: list[Part], tables: set[str]) -> list[Part]:
    """A daily report's column of stops or energy is not used where the factory has a log of them."""

    def key(part: Part) -> tuple[str, str]:
        return part.draft.table, part.draft.options.get("constants", {}).get("carrier", "")

    own = {(key(part), part.values.get("factory")) for part in parts if not part.draft.is_extra}

    def is_replaced(part: Part) -> bool:
        mine = part.values.get("factory")
        has_own = part.draft.table in tables or any(k == key(part) and (f == mine or not (f and mine)) for k, f in own)
        return part.draft.is_extra and part.draft.table != "shift_logs" and has_own

    return [part for part in parts if not is_replaced(part)]


def _chat(path: str, factories: list[str]) -> Candidate:
    named = [name for name in factories if name.removesuffix("工厂") in narrow(path)] or factories
    return Candidate("shift_logs", {"path": path, "format": "chat", "constants": {"factory": named[0]}}, [path], [])
