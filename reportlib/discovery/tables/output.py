"""Recipes for the tables of quantities: production, plan, quality and defects."""

from dataclasses import replace

import numpy as np

from reportlib.definitions.tables import TableName
from reportlib.discovery.drafts import Draft, Form
from reportlib.discovery.questions import Asker, say
from reportlib.discovery.sheets.arithmetic import are_equal, is_rate_of, share
from reportlib.discovery.sheets.cells import mostly
from reportlib.discovery.sheets.fields import DAYS, Field, spread
from reportlib.discovery.tables.amounts import list_words_for_nothing, place_output, place_plan
from reportlib.discovery.tables.counted import list_packed, place_packed_output, place_unnamed_pair
from reportlib.discovery.tables.running import place_counter
from reportlib.discovery.tables.weeks import names_weeks
from reportlib.discovery.tables.yields import failed_fields, place_yield
from reportlib.discovery.words import MAYBE, SURE, has, stage_rank
from reportlib.sources.values.units import header_scale, unit_in

_ADDED = ("produced_qty", "inspected_qty", "planned_qty", "good_qty", "rejected_qty", "reworked_qty")


def output_drafts(form: Form, asker: Asker, *, has_other_output: bool = False) -> list[Draft]:
    """`has_other_output` makes a quality sheet's own count of output the number inspected."""

    def new(table: TableName) -> Draft:
        return Draft(table, form, asker.branch())

    made, checked, plan = new("production"), new("quality"), new("plan")
    is_quality, lines = (
        form.topic == "quality" or has_other_output,
        [one for one in form.unknown if has("line", one.words)],
    )
    are_alike = len(form.unknown) > 1 and len({unit_in(one.name) for one in form.unknown} - {""}) < 2
    unnamed = form.bare or (spread(form.unknown) if lines or are_alike else None)
    checked.place("inspected_qty", decides=True)
    if (
        form.topic == "plan"
        and not form.best("good_qty")
        and not (form.best("planned_qty") and form.best("produced_qty"))
    ):
        by_week = unnamed if unnamed and names_weeks(unnamed) else None
        plan.put("planned_qty", by_week or form.bare or form.best("planned_qty") or form.best("month_plan"))
        plan.place("planned_qty", "week_plan")
        plan.place("planned_qty", "produced_qty", MAYBE)
        if not plan.placed:
            plan.put("planned_qty", unnamed or next(iter(form.unknown), None))
    elif is_quality and (has_other_output or checked.placed):
        checked.place("inspected_qty", "produced_qty")
        checked.place("inspected_qty", "input_qty")
        if not checked.placed and form.best("good_qty") and form.best("rejected_qty"):
            checked.put("inspected_qty", form.best("good_qty"), form.best("rejected_qty"))
        if not has_other_output:
            made.place("produced_qty")
    elif not place_unnamed_pair(made) and not place_counter(made) and not place_packed_output(made):
        place_output(made, unnamed if form.topic == "production" and not checked.placed else None)
    if "produced_qty" in made.placed:
        _prefer_the_total(made)
        list_words_for_nothing(made)
        place_plan(made)
        made.place("ideal_cycle_seconds")
        if not made.place("scheduled_minutes"):
            made.put("scheduled_minutes", *_running_and_stopped(made))
        if not made.gives("scheduled_minutes") and made.gives("ideal_cycle_seconds"):
            lengths = made.free([*form.ranked("minutes"), *form.unknown])
            lengths = [one for one in lengths if one.score("minutes") < SURE and 4 <= np.nanmedian(one.numbers) <= 1440]
            made.put("scheduled_minutes", made.choose("scheduled_minutes", lengths, may_lack=True) if lengths else None)
        if checked.placed and not _is_tested_apart(checked["inspected_qty"], made):
            checked.placed.clear()
    elif not plan.placed and not is_quality:
        plan.place("planned_qty", decides=True)

    whole = checked if checked.placed else made
    if whole.placed:
        place_yield(whole, whole.placed["inspected_qty" if whole is checked else "produced_qty"])
    if made.packs:
        list_packed(made, made.packs)
    if not {"good_qty", "rejected_qty"} & set(checked.placed):
        checked.placed.clear()
    if "planned_qty" in made.placed and (made["produced_qty"].across - made["planned_qty"].across) & {
        "name",
        "factory",
    }:
        plan.put("planned_qty", *made.placed.pop("planned_qty"))  # one plan for all the lines or stages across
    drafts = [made, checked, plan, _defects(new("defects"), whole), _month_plan(new("plan"), made)]
    for draft in (draft for draft in drafts if draft.placed):
        _add_up_hours(draft)
        _name_what_runs_across(draft)
        _count_each_once(draft)
        _take_unit(draft)
    return [draft for draft in drafts if draft.placed]


def _running_and_stopped(draft: Draft) -> list[Field]:
    """Two times that add up to the schedule, if the sheet's own rate is the first over both."""
    numbers = [one for one in draft.form.fields if one.kind == "number" and not one.across and not one.pattern]
    if not (stopped := draft.form.best("minutes")) or stopped not in numbers or not unit_in(stopped.name):
        return []
    for running in (one for one in draft.free(numbers) if unit_in(one.name) == unit_in(stopped.name)):
        for rate in (
            one for one in numbers if running is not stopped and is_rate_of(one, [running], [running, stopped])
        ):
            # With short stops, the rate would be the same if they were part of the first.
            if np.nanmedian(rate.numbers) * share([stopped], [running]) ** 2 > 2 * rate.last_digit:
                return [running, stopped]
    return []


def _is_tested_apart(inspected: Field, made: Draft) -> bool:
    """Not if it is the output itself, or a few samples beside good units that far outnumber them."""
    good = made.form.best("good_qty")
    return inspected.cells != made["produced_qty"].cells and not (good and share([good], [inspected]) > 2)


def _prefer_the_total(draft: Draft) -> None:
    """Where each row names its line, what runs across is sizes or grades, which a report has no use for."""
    parts = draft.placed["produced_qty"]
    if "name" in parts[0].across and draft.form.best("line", SURE - 1):
        totals = [one for one in draft.form.numeric if not one.across and are_equal(parts, [one])]
        draft.put("produced_qty", *totals[:1])


def _month_plan(draft: Draft, made: Draft) -> Draft:
    """A month's plan beside a column for each day."""
    if made.placed and made.across & DAYS and "planned_qty" not in made.placed:
        draft.is_extra = True
        draft.place("planned_qty", "month_plan")
    return draft


def _defects(draft: Draft, whole: Draft) -> Draft:
    form, draft.names_are, draft.is_extra = draft.form, "defect", bool(whole.placed)
    failed = whole.placed.get("rejected_qty") or failed_fields(form)
    named = [
        one for one in form.fields if "name" in one.across and one.kind == "number" and has("defective", one.words)
    ]
    kinds = list(dict.fromkeys([*form.unknown, *(failed if len(failed) > 1 else form.ranked("rejected_qty")[1:])]))
    kinds = [one for one in kinds if not one.score("reworked_qty")]
    are_defects = form.topic == "quality" or kinds == failed or any(are_equal(kinds, [one]) for one in failed)
    if form.best("defect") and (failed or form.best("count") or form.bare):
        draft.place("defect")
        draft.put("quantity", form.bare or next(iter(failed), None) or form.best("count"))
        draft.names_are = "line"
    elif named and not any("name" in f.across for f in whole.placed.get("produced_qty", ())):
        draft.put("quantity", named[0])
    elif len(kinds) > 1 and are_defects and not any(one.across for one in kinds):
        draft.put("quantity", spread(kinds))
    elif failed and not whole.placed and not form.best("planned_qty") and not form.best("good_qty"):
        draft.put("quantity", *failed)  # rejects, with no word on their kind
        draft.set("constants", "defect", say(draft.asker.language, "any_defect"))
        draft.names_are = "line"
    return draft


def _add_up_hours(draft: Draft) -> None:
    """These tables have no time of day."""
    for name, some in draft.placed.items():
        if "time" in some[0].across and not some[0].pattern:
            draft.put(name, *(Field(column.name, one.words, (column,)) for one in some for column in one.columns))


def _name_what_runs_across(draft: Draft) -> None:
    main = next(iter(draft.placed.values()))[0]
    names = [column.variable for column in main.columns if column.variable]
    if names and draft.table != "defects" and draft.form.best("line") and not mostly(has("line", n) for n in names):
        draft.names_are = "stage" if mostly(stage_rank(name) is not None for name in names) else "product"
        if draft.table == "production" and draft.names_are == "product":  # or the same output, measured in other ways
            own = {name: say(draft.asker.language, "choice.only", name=name) for name in names}
            answer = draft.ask("parts", draft.asker.words("add") | own, names=", ".join(own))
            if answer in own:
                draft.put("produced_qty", replace(main, columns=tuple(c for c in main.columns if c.variable == answer)))


def _count_each_once(draft: Draft) -> None:
    """A day's figure beside a column for each shift would be repeated for each, so then the shifts are added up."""
    added = {name: draft.placed[name] for name in _ADDED if name in draft.placed}
    shapes = {one.across for some in added.values() for one in some}
    several = any(len(some) > 1 and some[0].across for some in added.values())
    if (len(shapes) > 1 or several) and not draft.across & {*DAYS, "month", "time"}:
        for name, some in added.items():
            if not some[0].pattern:
                draft.put(name, *(Field(c.name, one.words, (c,)) for one in some for c in one.columns))


def _take_unit(draft: Draft) -> None:
    """So that tonnes in one sheet are never added to pieces in another."""
    main = next(iter(draft.placed.values()))[0]
    units = {unit_in(column.label) for column in main.columns}
    if draft.table != "production" or "in_packs" in draft.options or draft.place("unit") or not all(units):
        return
    if len(units) > 1 and main.name == "{name}":
        draft.put("produced_qty", Field("{name}({unit})", "", main.columns))
    elif len(units) == 1 and len(unit := min(units)) <= 3 and header_scale("produced_qty", f"({unit})") == 1:
        draft.set("constants", "unit", unit)
