"""Which column is the output, and which the plan. Each gets points for its header and for how its numbers fit."""

import re
from collections.abc import Mapping
from dataclasses import replace
from itertools import combinations

import numpy as np
import pandas as pd

from reportlib.discovery.drafts import Draft, Form
from reportlib.discovery.questions import say
from reportlib.discovery.sheets.arithmetic import (
    Sum,
    aims_at,
    are_equal,
    hardly_varies,
    is_no_amount,
    is_rate_of,
    is_round,
    is_running_total,
    is_within,
    parts_of,
    share,
    size,
    units_differ,
)
from reportlib.discovery.sheets.cells import kind_of, mostly, numbers
from reportlib.discovery.sheets.fields import DAYS, Field, spread
from reportlib.discovery.tables.yields import failed_fields
from reportlib.discovery.words import MAYBE, SURE, expression, has, is_quantity
from reportlib.sources.recipes.non_data_rows import is_total
from reportlib.sources.values.quantity_words import is_known_word
from reportlib.sources.values.units import factor_between, unit_in

_MOST_WORDS = 12
_VARIED = 15  # different amounts

# A header's own score is added to these.
_POINTS = {
    "is good plus failed": 5,
    "holds the good units": 6,
    "is the least that holds them": 4,
    "is less than the good units": -8,
    "is near the other": 4,  # the plan to the output
    "is far from the other": -4,
    "is in a rate": 3,
    "is under one header with the plan": 6,
    "has a running total": 3,
    "is in another unit": -3,
    "is used up": -3,
    "hardly varies": -3,
    "adds up people": -4,
    "is the only amount": 5,
    "is the posted quantity": 5,  # beside the same in packs
    "is round": 2,
    "is headed as output": -2,  # so as a plan it is at best a question
    "is never exceeded": -2,  # as what is fed in
    "is no amount": -SURE,
}


def _points(clues: Mapping[str, object]) -> int:
    return sum(_POINTS[name] for name, holds in clues.items() if holds)


def place_output(draft: Draft, unnamed: Field | None) -> None:
    """`unnamed` stands for all the columns whose headers may be the names of lines."""
    form = draft.form
    good, stated = form.best("good_qty"), form.best("produced_qty")
    if form.bare and not (stated and stated.across) and form.topic == "production":
        # Hours are not checked against their total later, and it may have more, such as overtime.
        totals = [one for one in form.numeric if is_total(one.words) and not one.across and "time" in form.bare.across]
        more = [one for one in totals if 1 < share([one], [form.bare]) < 2 and not are_equal([form.bare], [one])]
        draft.put("produced_qty", draft.choose("produced_qty", [*more, form.bare]) if more else form.bare)
        return
    points = {fields: score + _output_points(fields, form) for fields, score in _may_be_output(form, unnamed).items()}
    holders = [fields for fields in points if _holds_the_good(fields, form)]
    if holders and not stated:  # what is fed in is more than what comes out
        points[min(holders, key=size)] += _POINTS["is the least that holds them"]
    topics = ("production", "", *(("downtime", "energy") if failed_fields(form) else ()))
    is_about = form.topic in topics and not form.best("defect")
    least = 0 if is_about and (form.topic or form.best("planned_qty") or form.ranked("produced_qty")) else MAYBE + 1
    if stated or good or is_about:
        failed, points = failed_fields(form), {fields: n for fields, n in points.items() if n >= least}
        is_open = bool(stated and failed and (stated, *failed) in points and not _is_surely_net(stated, failed, form))
        draft.put("produced_qty", *draft.weigh("produced_qty", points, asks=is_open))


def _may_be_output(form: Form, unnamed: Field | None) -> dict[tuple[Field, ...], int]:
    """Columns and sums of columns, each with its header's score."""
    good, failed, stated = form.best("good_qty"), failed_fields(form), form.best("produced_qty")
    beside = {one.across for one in (good, form.best("planned_qty")) if one}
    singles = [*form.ranked("produced_qty"), *form.unknown]
    singles = [one for one in singles if one.score("produced_qty") >= one.score("planned_qty")]
    singles += [one for one in form.numeric if one.across and one.across in beside and one.is_unknown_number]
    found: dict[tuple[Field, ...], int] = {(one,): one.score("produced_qty") for one in singles}
    found |= {(one,): MAYBE for one in form.ranked("input_qty")}
    found |= {
        (one,): MAYBE for one in form.ranked("inspected_qty") if form.topic == "production" and form.is_inspection
    }
    found = {k: n for k, n in found.items() if k[0] not in (good, *failed) and k[0].across == (stated or k[0]).across}
    if good and failed and not form.best("inspected_qty"):
        found[good, *failed] = MAYBE
    elif good and not stated and not form.best("inspected_qty"):
        found[good,] = 0
    elif stated and failed and not good and _may_be_net(stated, failed, form):
        found = {(stated, *failed): stated.score("produced_qty")} | found
    if stated and (extra := [one for one in singles if one is not stated and has("extra", one.words)]):
        found = {(stated, *dict.fromkeys(extra)): SURE} | found
    are_lines = unnamed and mostly(has("line", column.variable) for column in unnamed.columns)
    if unnamed and not (are_lines or stated or good or failed) and form.parts_of_a_total:
        unnamed = spread(form.parts_of_a_total)
    return found | ({(unnamed,): SURE if are_lines else 0} if unnamed and (are_lines or not good) else {})


def _may_be_net(stated: Field, failed: list[Field], form: Form) -> bool:
    """What is stored has passed. So may any output that another column, or a rate, adds the rejects to."""
    others = [one for one in form.numeric if one is not stated and one not in failed]
    is_a_part = any(are_equal([stated, *failed], [one]) and one.cells != stated.cells for one in others)
    return stated.score("produced_qty") < SURE - 1 or is_a_part or _adds_rejects(others, stated, failed)


def _is_surely_net(stated: Field, failed: list[Field], form: Form) -> bool:
    """Only a rate of quality settles it. By weight, even that may be the yield of the material."""
    rates = [*form.ranked("good_rate"), *form.ranked("rejected_rate")]
    return not has("by_weight", stated.name) and _adds_rejects(rates, stated, failed)


def _adds_rejects(rates: list[Field], stated: Field, failed: list[Field]) -> bool:
    return any(
        is_rate_of(rate, part, [stated, *failed]) and not is_rate_of(rate, failed, [stated])
        for rate in rates
        for part in (failed, [stated])
    )


def _output_points(fields: Sum, form: Form) -> int:
    good, failed, plan = form.best("good_qty"), failed_fields(form), form.best("planned_qty")
    parts, is_own, first = [one for one in (good, *failed) if one], good in fields, fields[0]
    pairs = [*([(fields, [plan])] if plan else []), *(([one], fields) for one in parts)]
    pairs += [(fields[:1], fields)] if failed and failed[0] in fields[1:] and not good else []
    others = [one for one in form.numeric if one not in fields]
    summed = parts_of(first, others) if is_total(first.words) else []
    has_rejects = any(one.score("rejected_qty") for one in failed)
    is_posted = form.topic == "production" and form.best("unit") and not form.best("produced_qty") and not parts
    return _points(
        {
            "is good plus failed": good and failed and (is_own or (has_rejects and _is_whole(fields, parts, form))),
            "holds the good units": _holds_the_good(fields, form),
            "is less than the good units": good and not is_own and share([good], fields) > (0.9999 if failed else 1.01),
            "is near the other": plan and _are_near(fields, plan),
            "is far from the other": plan and share(fields, [plan]) and not 0.05 < share(fields, [plan]) < 3,
            "is in a rate": any(is_rate_of(one, *pair) for one in others for pair in pairs),
            "is under one header with the plan": plan and _upper(plan) and _upper(plan) == _upper(first),
            "has a running total": any(is_running_total(one, fields) for one in others),
            "is in another unit": any(units_differ(first, one) for one in (good, plan) if one),
            "is the only amount": form.topic == "production" and all(_is_ruled_out(one) for one in others),
            "is the posted quantity": is_posted and expression("bare_quantity").search(first.words),
            "is used up": has("used_up", first.words),
            "hardly varies": not first.score("produced_qty") and not good and hardly_varies(first),
            "adds up people": any(has("people", one.words) for one in summed),
            "is no amount": first.score("produced_qty") < SURE and is_no_amount(first, form.numeric),
        }
    )


def _upper(one: Field) -> tuple[str, ...]:
    return () if one.across or not one.columns[0].levels[:1] else tuple(filter(None, one.columns[0].levels[:-1]))


def _holds_the_good(fields: Sum, form: Form) -> bool:
    if not (good := form.best("good_qty")) or good in fields:
        return False
    return is_within([good], fields) and 0.6 < share([good], fields) < (1 if failed_fields(form) else 2)


def _is_ruled_out(one: Field) -> bool:
    is_other = is_quantity(one.words) and one.score("produced_qty") <= one.score("planned_qty")
    return is_other or has("used_up", one.words) or hardly_varies(one)


def _is_whole(whole: Sum, parts: Sum, form: Form) -> bool:
    """Whether these parts add up to it, alone or with one or two whose headers are unknown, such as a second grade."""
    others = [one for one in form.unknown if one not in whole][:12]
    return any(are_equal([*parts, *some], whole) for count in range(3) for some in combinations(others, count))


def _are_near(made: Sum, plan: Field) -> bool:
    return 0.7 < share(made, [plan]) < 1.25


def place_plan(draft: Draft) -> None:
    form, made = draft.form, draft.placed["produced_qty"]
    stated = [one for one in draft.free(form.ranked("planned_qty")) if _is_of_a_day(one, made[0])]
    near = draft.free([*form.unknown, *(one for one in form.ranked("produced_qty") if one.across == made[0].across)])
    near = [one for one in near if _are_near(made, one) and aims_at(made, one) and not is_within([one], made)]
    rates = draft.free(form.numeric)
    points = {
        (one,): one.score("planned_qty")
        + _points(
            {
                "is near the other": _are_near(made, one),
                "is in a rate": any(is_rate_of(rate, made, [one]) for rate in rates if rate is not one),
                "is round": is_round(one),
                "is headed as output": not stated and one.score("produced_qty"),
                "is never exceeded": not stated and is_within(made, [one]),
                "is in another unit": units_differ(one, made[0]),
                "is used up": has("used_up", one.words),
            }
        )
        for one in [one for one in stated if one.across == stated[0].across] or near
    }
    plan = draft.weigh("planned_qty", {fields: n for fields, n in points.items() if n > MAYBE})
    if not plan:
        return
    choices = draft.asker.words("no", "yes")
    # Some systems set a plan to the output once its order is closed.
    is_copy = are_equal(plan, made) and len(made[0].distinct) >= _VARIED and not is_round(made[0])
    if is_copy and draft.ask("copied_plan", choices, name=plan[0].name) == "no":
        return
    # An order's whole quantity, repeated on each day's row, is no plan for the day.
    scale = factor_between(unit_in(plan[0].name), unit_in(made[0].name)) or 1
    job, answer = _job_of_that_size(plan[0], made, form), "yes"
    if job:  # few weeks have a figure if jobs run on into the next
        own = {"job": say(draft.asker.language, "choice.job_size", name=job.name)}
        choices = own | choices if _stay_within_weeks(job, form) else choices | own
    if job or share(plan, made) * scale > 3:
        answer = draft.ask("large_plan", choices, name=plan[0].name)
    if answer != "no":
        draft.put("planned_qty", *plan)
        _place_carried_over(draft)
    if job and answer == "job":
        draft.put("work_order", replace(job))  # a copy, since it may number the records too


def _job_of_that_size(plan: Field, made: Sum, form: Form) -> Field | None:
    """The work orders on each of whose days it stands again, if it is about the output once it counts only once."""
    if not (day := form.best("date")) or plan.across or plan.pattern or share([plan], made) < 1.5:
        return None
    rows = pd.DataFrame({"plan": plan.numbers, "day": day.cells})
    for job in (one for one in form.fields if has("lot", one.words) and len(one.cells) == len(plan.cells)):
        each = rows.groupby(np.array(job.cells)).agg({"plan": ["nunique", "max"], "day": "nunique"})
        is_repeated = (each["plan", "nunique"] <= 1).all() and (each["day", "nunique"] > 1).any()
        if is_repeated and 0.7 < each["plan", "max"].sum() / size(made) < 1.5:
            return job
    return None


def _stay_within_weeks(job: Field, form: Form) -> bool:
    days = pd.to_datetime(pd.Series(form.ranked("date")[0].cells).str[:10], errors="coerce", format="ISO8601")
    return bool((days.dt.to_period("W").groupby(np.array(job.cells)).nunique() == 1).all())


def _place_carried_over(draft: Draft) -> None:
    plan = draft.placed["planned_qty"]
    owed = (one for one in draft.free(draft.form.fields) if has("carried_over", one.words) and one.kind == "number")
    part = next((one for one in owed if not one.across and not one.pattern and size([one])), None)
    if part and not plan[0].across and not plan[0].pattern and is_within([part], plan):
        choices = draft.asker.yes_or_no(likely=has("of_which", part.words))
        if draft.ask("carried_over", choices, name=part.name, plan=plan[0].name) == "yes":
            draft.put("carried_over", part)


def list_words_for_nothing(draft: Draft) -> None:
    """A word in place of an output, such as 上轴. It is 0 if the row's own total says so, and otherwise a question."""
    columns = [column for one in draft.placed["produced_qty"] if not one.pattern for column in one.columns]
    found = dict.fromkeys(cell for column in columns for cell in column.cells if kind_of(cell) == "text")
    words = [w for w in found if re.fullmatch(r"[^\W\d][^\d?？]{0,19}", w) and not is_known_word(w) and not is_total(w)]
    words = [word for word in words if not has("not_recorded", word) and not is_quantity(word)]
    if not words or len(words) > _MOST_WORDS:
        return
    rows = np.isin([column.cells for column in columns], words).any(axis=0)
    sums = np.nansum([numbers(column.cells) for column in columns], axis=0)
    totals = (one for one in draft.form.numeric if not one.across and are_equal(draft.placed["produced_qty"], [one]))
    is_shown = any(np.allclose(one.numbers[rows], sums[rows], atol=0.011) for one in totals if len(columns) > 1)
    if is_shown or draft.confirm("nothing_made", names=", ".join(words)):
        draft.options["nothing_made"] = words


def _is_of_a_day(plan: Field, made: Field) -> bool:
    return not made.across & DAYS or bool(plan.across) or has("daily", plan.words)
