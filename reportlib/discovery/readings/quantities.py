"""Output, plans and meters, by how their numbers stand to each other."""

from itertools import combinations

from reportlib.discovery.drafts import Form
from reportlib.discovery.questions import Asker
from reportlib.discovery.readings.reading import (
    FEWEST_ROWS,
    MOST_AMOUNTS,
    OF_OUTPUT,
    Reading,
    may_be,
    of_kind,
    open_amounts,
)
from reportlib.discovery.sheets.arithmetic import (
    aims_at,
    are_equal,
    hardly_varies,
    is_rate_of,
    is_round,
    is_within,
    share,
    units_differ,
)
from reportlib.discovery.sheets.cells import mostly, rises, series_of
from reportlib.discovery.sheets.fields import Field
from reportlib.discovery.tables.meter_units import power_columns, unit_of_rows
from reportlib.discovery.tables.running import has_counter
from reportlib.discovery.tables.yields import SCRAP
from reportlib.discovery.words import MAYBE, has


def as_meters(form: Form) -> Reading | None:
    """Numbers that only rise, or whose unit is a meter's."""
    if form.serial:  # beside a unit's serial number, they are its measurements
        return None
    if may_be(form) and (unit_of_rows(form) or power_columns(form)):
        return Reading("energy", {}, is_confirmed=True)
    if not may_be(form) or not (found := open_amounts(form)) or not of_kind(form, "date", "datetime"):
        return None
    keys = [one.cells for one in of_kind(form, "text") if mostly(one.cells, 0.95)][:1]
    rising = [one for one in found if not one.across and rises(series_of([one.cells], keys, along_rows=False))]
    if not rising or len(rising) < len(found) / 2 or has_counter(form):
        return None
    return Reading("energy", {"reading": rising[0]} if len(found) == 1 else {})


def material_losses(form: Form, asker: Asker) -> list[Field]:
    """What a process loses of what it is fed, and the rate of that. It was never output, so it is no reject."""
    scrap = [one for one in form.ranked("rejected_qty") if one.score("rejected_qty") <= SCRAP]
    if not scrap or not (made := form.best("produced_qty")):
        return []
    for fed in (one for one in form.numeric if one.score("input_qty") or has("used_up", one.words)):
        is_the_rest = has("by_weight", fed.name) and are_equal([made, *scrap], [fed])
        lost = [one for one in scrap if is_the_rest or (has("offcuts", one.words) and is_within([made, one], [fed]))]
        if lost and (all(has("offcuts", one.words) for one in lost) or _is_said_to_be_lost(lost, fed, form, asker)):
            return lost + [one for one in form.numeric if any(is_rate_of(one, part, [fed]) for part in ([made], lost))]
    return []


def _is_said_to_be_lost(scrap: list[Field], fed: Field, form: Form, asker: Asker) -> bool:
    """The sum is the same for an extruder's scrap, which is material, and a foundry's, which is rejected castings."""
    names, where = " + ".join(one.title for one in scrap), form.first.where
    choices = asker.words(*("lost", "rejected")[:: -1 if has("scrapped_goods", names) else 1])
    return asker.ask("scrap", where, choices, form.example, where=where, names=names, fed=fed.title) == "lost"


def states_output(form: Form) -> bool:
    return form.topic in ("production", "", "quality") and bool(form.best("produced_qty") or form.best("good_qty"))


def is_all_round(form: Form) -> bool:
    return bool(found := open_amounts(form)) and not states_output(form) and all(map(is_round, found))


def as_plan(form: Form) -> Reading | None:
    """Round numbers for each day, beside another sheet's output."""
    found = open_amounts(form)
    are_lines = len(found) == 1 or mostly(has("line", one.words) for one in found)
    is_daily = any(len(one.distinct) >= FEWEST_ROWS for one in of_kind(form, "date")) and not form.best("order_id")
    if not (are_lines and is_daily and may_be(form, "production")) or any(map(form.best, OF_OUTPUT)):
        return None
    return Reading("plan", {"planned_qty": found[0]} if len(found) == 1 else {})


def as_output(form: Form, *, is_first: bool) -> Reading | None:
    """The output is the amount to which most of the others stand as a plan, good units or rejects do."""
    stated = form.best("produced_qty")
    if (
        form.topic not in ("production", "")
        or form.bare
        or any(map(form.best, ("inspected_qty", "good_qty", "due_date")))
    ):
        return None
    found = [one for one in open_amounts(form) if not has("used_up", one.words) and not has("line", one.words)]
    found = [one for one in found if not has("running", one.name)]
    if not (stated or is_first or form.topic) or not (of_kind(form, "date", "datetime", "day") or form.topic):
        return None
    wholes = [stated] if stated else [one for one in found if one not in form.parts_of_a_total]
    readings = [_around(one, found, form) for one in wholes]
    best = max(readings, key=lambda one: (one.is_confirmed, len(one.columns)), default=None)
    plan = form.best("planned_qty")
    if not best or len(best.columns) < 2 or ((stated or plan) and not best.is_confirmed):
        return None  # the headers that are known are a better start
    is_said = form.topic or stated or plan or form.best("line") or form.best("shift")
    return Reading("production", best.columns, best.is_confirmed and bool(is_said))


def _around(made: Field, amounts: list[Field], form: Form) -> Reading:
    others = [one for one in amounts if one is not made and not units_differ(one, made)]
    checks = [one for one in form.fields if one.kind == "number" and one is not made][: 2 * MOST_AMOUNTS]
    small = [one for one in checks if 0 < share([one], [made]) < 0.2 and not (one.numbers < 0).any()][:8]
    parts = [some for count in (1, 2, 3) for some in combinations(small, count)]
    goods = [one for one in others if 0.8 < share([one], [made]) < 1 and is_within([one], [made])]
    good = next((one for one in goods if any(are_equal([one, *some], [made]) for some in parts)), None)
    plans = form.ranked("planned_qty") or [one for one in others if one is not good and _is_steadier(one, made)]
    plans = [one for one in plans if 0.75 < share([made], [one]) < 1.2]
    plan = next((one for one in plans if any(_compares(check, made, one) for check in checks)), None)
    if not made.score("produced_qty") > MAYBE and (hardly_varies(made) or (is_round(made) and not good and not plans)):
        return Reading("production", {})
    goods = [one for one in goods if one not in plans and not form.best("rejected_qty")]
    rated = (one for one in small if one in others and any(is_rate_of(check, [one], [made]) for check in checks))
    found = {"produced_qty": made, "planned_qty": plan or next(iter(plans), None)}
    found["good_qty"] = good or next(iter(goods), None)
    found["rejected_qty"] = None if found["good_qty"] or form.best("rejected_qty") else next(rated, None)
    columns = {name: one for name, one in found.items() if one}
    # By weight, or in round numbers, the whole may be what is fed in, and its parts the output and the waste.
    proven = [made, plan, good if made.last_digit == 1 and not is_round(made) else None]
    is_sure = all(one in proven or one.score(name) > MAYBE for name, one in columns.items())
    return Reading("production", columns, is_sure and any(proven[1:]))


def _is_steadier(plan: Field, made: Field) -> bool:
    is_rounder = is_round(plan) and not is_round(made) and not is_within([made], [plan])
    return (is_rounder or len(plan.distinct) < len(made.distinct) / 2) and aims_at([made], plan)


def _compares(check: Field, made: Field, plan: Field) -> bool:
    """As their difference, either way round, or as a rate."""
    is_difference = are_equal([plan, check], [made]) or are_equal([made, check], [plan])
    return is_difference or is_rate_of(check, [made], [plan])
