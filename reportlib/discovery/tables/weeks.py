"""A plan that is kept by the week: with weeks down a column, across the header, or one to a sheet."""

import re
from dataclasses import replace

import numpy as np

from reportlib.discovery.drafts import Draft
from reportlib.discovery.sheets.cells import has_year, mostly
from reportlib.discovery.sheets.fields import DAYS, NAME, Field
from reportlib.discovery.sheets.regions import Region
from reportlib.discovery.sheets.titles import Place
from reportlib.discovery.words import has
from reportlib.sources.raw import Column
from reportlib.sources.recipes.patterns import WEEK_NUMBER, WEEK_RANGE
from reportlib.sources.values.date_parts import of_parts
from reportlib.sources.values.dates import read_moments
from reportlib.sources.values.names import narrow
from reportlib.sources.values.weeks import day_in, numbers_in

_WEEKS_IN_A_MONTH = 6


def place_week(draft: Draft) -> bool:
    plan, fields = draft["planned_qty"], [one for one in draft.free(draft.form.fields) if not one.across]
    dated = [one for one in fields if one.kind != "number" and mostly(map(day_in, one.distinct))]
    dated = [one for one in dated if one.kind != "text" or not one.score("product")]
    if "date" in plan.across and _are_weekly(_headers(plan), ""):
        return _run_across(draft, "{date}")
    if draft.across & DAYS or any(one.score("date") and one.kind in ("number", "day") for one in fields):
        return False
    best = max((one.score("date") for one in dated), default=0)  # not the day on which each week's plan was issued
    dated = [one for one in dated if one.score("date") in (0, best) or has("week", one.words)]
    found = [one for one in dated if _are_weekly(one.distinct, one.words)]
    if not dated:  # dates come first, since not every plant numbers its weeks as ISO does
        found = [one for one in fields if _are_numbered(one.distinct, one.words)]
        if not found and names_weeks(plan):
            return _run_across(draft, NAME)
    is_span = len(found) > 1 and all(one.kind == "date" for one in found[:2]) and bool(found[1].score("end"))
    draft.put("week", *found[: 1 + is_span])
    if found:
        draft.place("year")
    return bool(found)


def names_weeks(one: Field) -> bool:
    return "name" in one.across and all(map(_says_week, _headers(one)))


def _headers(plan: Field) -> list[str]:
    return [one.variable or next((cell for cell in one.levels if day_in(cell)), "") for one in plan.columns]


def _run_across(draft: Draft, field: str) -> bool:
    plan = draft["planned_qty"]
    columns = tuple(replace(one, variable="") for one in plan.columns)
    name, pattern = (text.replace(field, "{week}") for text in (plan.name, plan.pattern))
    draft.put("planned_qty", replace(plan, name=name, pattern=pattern, columns=columns))
    draft.form.fields[:] = [draft["planned_qty"] if one is plan else one for one in draft.form.fields]
    return True


def _says_week(text: str) -> bool:
    return bool(re.search(f"{WEEK_NUMBER}|{WEEK_RANGE}", narrow(text), re.IGNORECASE))


def _are_numbered(cells: list[str], header: str) -> bool:
    is_named = has("week", header)
    return mostly(numbers_in(cell) if is_named and cell.isdigit() else _says_week(cell) for cell in cells) and (
        is_named or not mostly(has("line", cell) and len(cell) < 3 for cell in cells)
    )


def _are_weekly(cells: list[str], header: str) -> bool:
    """Their dates are seven days apart. One or two dates need a word that says so."""
    texts = list(dict.fromkeys(filter(None, map(day_in, cells))))
    if len(texts) < 3 and not (has("week", header) or mostly(map(_says_week, cells))):
        return False
    turned = [re.sub(r"^(\d\d?)([./])(\d\d?)$", r"\3\2\1", text) for text in texts]
    for order, some in (("dmy", texts), ("mdy", texts), ("dmy", turned)):
        days = read_moments(Column.of([of_parts(t, "2001", "") for t in some], np.arange(len(some))), order, None).day
        steps = np.diff(np.unique(days.astype("datetime64[D]"))).astype(int)
        if not np.isnat(days).any() and (len(texts) == 1 or mostly(steps == 7, 0.5)):
            return True
    return False


def week_of_sheet(region: Region) -> Place | None:
    """The title or name that says which week a whole sheet is for."""
    is_weekly = any(has("week", text) or has("weekly", text) for _, text in region.places)
    named = [place for place in region.places if place[0] != "folder" and _says_week(place[1])]
    named = [place for place in named if is_weekly or not day_in(place[1])]
    return min(named, key=lambda place: not day_in(place[1]), default=None)


def written_weeks(draft: Draft, region: Region) -> list[str]:
    if "week" in draft.placed:
        return draft["week"].distinct
    return [cell for level in region.header.levels for cell in level if day_in(cell) or _says_week(cell)]


def have_years(weeks: list[str]) -> bool:
    return any(has_year(day_in(week)) or len(numbers_in(week)) > 1 for week in weeks)


def may_be_of_a_month(weeks: list[str]) -> bool:
    """Weeks 1 to 5 may be any month's."""
    return not any(day_in(week) or max(numbers_in(week), default=0) > _WEEKS_IN_A_MONTH for week in weeks)
