"""The columns that a table lacks, from outside it: its date, line and shift from names, titles and headings."""

import re
from collections import Counter
from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache

from reportlib.definitions.tables import TABLES
from reportlib.discovery.drafts import Draft, Form
from reportlib.discovery.questions import say
from reportlib.discovery.sheets.cells import FULL_DATE, has_day_first, has_year, mostly
from reportlib.discovery.sheets.regions import Region
from reportlib.discovery.sheets.titles import (
    Place,
    by_name_first,
    date_patterns,
    days_in,
    labelled,
    name_in,
    pattern_for,
)
from reportlib.discovery.tables.multipliers import stated_multiplier
from reportlib.discovery.tables.weeks import have_years, may_be_of_a_month, week_of_sheet, written_weeks
from reportlib.discovery.words import expression, has, stage_rank
from reportlib.sources.recipes.patterns import DATE_PARTS, match
from reportlib.sources.values.names import line_key, narrow
from reportlib.sources.values.weeks import day_in

_MOST_COMPARED = 62  # sheets


@dataclass(eq=False)
class Part:
    """One region as a draft reads it."""

    draft: Draft
    region: Region
    take: dict[str, list[str]] = field(default_factory=dict)
    values: dict[str, str] = field(default_factory=dict)  # what is taken or constant, other than dates
    constants: dict[str, str] = field(default_factory=dict)
    only: dict[str, list[str]] = field(default_factory=dict)

    def gives(self, column: str) -> bool:
        return column in self.values or self.draft.gives(column)

    def add(self, column: str, value: str, place: Place | None = None) -> None:
        self.values[column] = value
        pattern = (place and pattern_for(place[1], value, column)) or ""
        folders = (text for kind, text in self.region.places if kind == "folder")  # a run takes the nearest that fits
        nearest = next((text for text in folders if match(pattern, text, {column: "name"})), None)
        if place and pattern and (place[0] != "folder" or nearest == place[1]):
            self.take.setdefault(place[0], []).append(pattern)
        else:
            self.constants[column] = value

    def cells(self, column: str) -> list[str]:
        """The region's own cells in one of the draft's columns."""
        header, placed = self.region.header, self.draft.placed.get(column, [])
        found = header.find(placed[0].name) if placed else []
        return [row[found[0]] for row in self.region.rows] if found else []

    @property
    def lines(self) -> set[str]:
        across = [c.variable for some in self.draft.placed.values() for c in some[0].columns if c.variable]
        named = (
            self.cells("line") or self.cells("meter") or (across if self.draft.names_are in ("line", "meter") else [])
        )
        return {name for name in named or [self.values.get("line", "")] if name}


def with_dates(part: Part, usual_year: int | None) -> bool:
    """False if nothing says which days the rows are for."""
    draft, region = part.draft, part.region
    if "weekday" in draft.across and _is_dated_by_its_end(part):
        draft.options["week_ending"] = True
    dated = [
        one for name in ("date", "start", "time", "due_date", "delivered_date") for one in draft.placed.get(name, ())
    ]
    cells = [cell for one in dated if one.kind not in ("clock", "range") for cell in one.distinct[:20]]
    cells += [cell for one in dated if one.kind == "range" for cell in one.distinct[:20] if has_year(cell)]
    if draft.across & {"date", "month", "delivered_date"}:
        cells += [cell for level in region.header.levels for cell in level if has_year(cell) or cell[:2] == "20"]
    if draft.gives("month"):
        cells += [cell for one in draft.placed.get("month", ()) for cell in one.distinct if cell[:2] == "20"]
    if draft.table == "plan" and (weeks := _weeks(part)):
        if may_be_of_a_month(weeks) or have_years(weeks):
            return have_years(weeks)
        cells = [day_in(week) for week in weeks]
    if any(has_year(cell) or cell[:4].isdigit() for cell in cells):
        if any(re.match(r"\d\d?月\d", cell) for one in dated for cell in one.distinct):  # some leave the year out
            for place, pattern, _ in date_patterns(region.places, {"year"}, may_be_range=False, day_first=False):
                part.take.setdefault(place, []).append(pattern)
        return True
    if has_day_first(cells or [cell for level in region.header.levels for cell in level]):
        draft.options["date_format"] = "%d/%m"
    is_monthly = draft.table == "plan" and not (
        "weekday" in draft.across or cells or draft.gives("day") or draft.gives("date")
    )
    has_days = bool(cells) or draft.gives("date")
    lacking = {"year", "month", "day"} - {name for name in ("year", "month", "day") if draft.gives(name)}
    lacking -= {"day"} if has_days or is_monthly else set()
    places = region.places
    if "day" in lacking and (headings := [("heading", text) for text in region.headings[:1]]):
        places = headings + places
    read = by_name_first if "day" in lacking and _names_give_the_day(draft.form) else date_patterns
    for place, pattern, parts in read(
        places, lacking, may_be_range="weekday" in draft.across, day_first=_names_have_day_first(draft.form)
    ):
        part.take.setdefault(place, []).append(pattern)
        lacking -= parts
    if lacking - {"year"} - ({"month"} if has_days else set()):
        return False
    if "year" in lacking:
        this_year = date.today().year
        years = [usual_year] if usual_year else [this_year - 1, this_year][:: 1 if date.today().month < 3 else -1]
        choices = {str(year): str(year) for year in [*years, years[0] - 1, years[0] + 1]}
        part.constants["year"] = draft.ask("year", choices)
    return True


def _is_dated_by_its_end(part: Part) -> bool:
    if "date" in part.draft.placed:
        return has("ending", part.draft["date"].words)
    texts = [text for _, text in part.region.places] + part.region.headings[:1]
    return any(has("ending", text) and len(re.findall(FULL_DATE, text, re.IGNORECASE)) < 2 for text in texts)


def _weeks(part: Part) -> list[str]:
    """As a plan by the week writes them."""
    draft = part.draft
    if draft.gives("week"):
        return written_weeks(draft, part.region)
    if any(map(draft.gives, ("date", "day", "weekday", "month"))) or not (place := week_of_sheet(part.region)):
        return []
    part.take[place[0]] = ["*{week}*"]
    return list((match("*{week}*", place[1], {"week": "name"}) or {"week": place[1]}).values())


@lru_cache(maxsize=1)
def _names_have_day_first(form: Form) -> bool:
    return has_day_first(text for one in form.regions for place, text in one.places if place in ("sheet", "file"))


@lru_cache(maxsize=1)
def _names_give_the_day(form: Form) -> bool:
    """A copied sheet may keep its old title, but must get a new name. So names count, if most agree with titles."""
    day_first, pairs = _names_have_day_first(form), []
    for places in (region.places for region in form.regions[-_MOST_COMPARED:]):
        titles = [place for place in places if place[0] == "title"]
        by_title, by_name = (
            days_in(some, read(some, set(DATE_PARTS), may_be_range=False, day_first=day_first))
            for some, read in ((titles, date_patterns), (places, by_name_first))
        )
        pairs += [(by_title, by_name)] if by_title else []
    titles_differ, names_differ = (len({frozenset(pair[n]) for pair in pairs}) for n in (0, 1))
    return all(name for _, name in pairs) and mostly((a & b for a, b in pairs), 0.6) and names_differ >= titles_differ


def with_names(parts: list[Part], factories: list[str]) -> None:
    """For the parts of one draft: the shift, and the line, meter or stage."""
    draft, columns = parts[0].draft, TABLES[parts[0].draft.table].columns
    for part in parts if "shift" in columns and not draft.gives("shift") else ():
        found = ((place, one[0]) for place in _places(part) if (one := expression("shift").search(narrow(place[1]))))
        if (hit := next(found, None)) and len(expression("shift").findall(narrow(hit[0][1]))) == 1:
            part.add("shift", hit[1], hit[0])
    if "line" not in columns:
        return
    varying = varying_names(parts, factories)
    if draft.gives("line") or draft.gives("meter"):
        is_stage = len({stage_rank(name) for _, name in varying.values()} - {None}) > 1
        for part, (place, name) in varying.items() if is_stage and "stage" in columns else ():
            if not part.gives("stage"):
                part.add("stage", name, place)
    for part in () if draft.gives("line") or draft.gives("meter") else parts:
        if hit := _line_of(part, factories, varying.get(part)):
            part.add("line", hit[1], hit[0])
        elif "line" in TABLES[draft.table].required:
            part.add("line", say(draft.asker.language, "whole_plant"))
    known: dict[str | None, str] = {}  # a meter's later sheets need not repeat its multiplier
    for part in parts if draft.multiplier_in_titles else ():
        value, title = stated_multiplier(part.region) or (known.get(part.values.get("line"), "1"), None)
        known[part.values.get("line")] = value
        part.add("multiplier", value, title)


def _places(part: Part) -> list[Place]:
    return [*(("heading", text) for text in part.region.headings[:1]), *part.region.places]


def _line_of(part: Part, factories: list[str], varying: tuple[Place, str] | None) -> tuple[Place, str] | None:
    headings = [name_in(text, factories) for text in part.region.headings]
    if headings and mostly(headings) and not mostly(has("factory", name) for name in headings):
        text = part.region.headings[0]
        return ("heading", text), labelled(text, "line") or headings[0]
    stated = [(place, labelled(place[1], "line") or labelled(place[1], "meter")) for place in part.region.places]
    if varying and (same := next((hit for hit in stated if hit[1] and hit[1] in varying[0][1]), None)):
        return same
    named = [(place, name_in(place[1], factories)) for place in part.region.places if ":" not in narrow(place[1])]
    named = [hit for hit in named if not has("whole_plant", hit[1])]  # such as a folder called 车间
    found = [varying, *(hit for hit in stated if hit[1]), *(hit for hit in named if has("line", hit[1]))]
    return next(filter(None, found), None)


def varying_names(parts: list[Part], known: list[str]) -> dict[Part, tuple[Place, str]]:
    """The name by which each part differs from the others: in a block's title, a sheet's, a file's or a folder's."""
    in_one_sheet = max(Counter(part.region.where for part in parts).values()) > 1
    for kind in ("title", "sheet", "file", "folder") if in_one_sheet else ("sheet", "file", "folder", "title"):
        named = {}
        for part in parts:
            places = [place for place in part.region.places if place[0] == kind]
            names = [(place, labelled(place[1], "line")) for place in places]
            names += [(place, name_in(place[1], known)) for place in places if ":" not in narrow(place[1])]
            named[part] = next((hit for hit in names if hit[1]), (("", ""), ""))
        if all(name for _, name in named.values()) and len({line_key(name) for _, name in named.values()}) > 1:
            return named
    return {}
