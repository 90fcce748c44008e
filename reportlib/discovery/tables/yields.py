"""Which columns give the yield: the good units, or those that did not pass first time."""

from itertools import combinations, permutations

import numpy as np

from reportlib.discovery.drafts import Draft, Form
from reportlib.discovery.questions import Asker, say
from reportlib.discovery.sheets.arithmetic import (
    Sum,
    are_equal,
    hardly_varies,
    is_rate_of,
    is_within,
    keeps_step,
    share,
    size,
    total_among,
    units_differ,
)
from reportlib.discovery.sheets.cells import kind_of
from reportlib.discovery.sheets.fields import Field
from reportlib.discovery.words import SURE, expression, has, plain
from reportlib.sources.recipes.patterns import FILLED, matches_any

SCRAP = SURE - 2  # the score of words for scrap, which is only a part of what fails
_MOST_FAILED, _LEAST_GOOD = 0.15, 0.7  # the shares of the output at which an unknown column may be these
_MOST_SAMPLED = 0.5  # of the output
_MOST_PARTS = 12  # columns that are tried in pairs


def failed_fields(form: Form) -> list[Field]:
    """The fields that together hold all that did not pass first time."""
    found, rework = form.ranked("rejected_qty"), form.best("reworked_qty")
    found = [
        one for one in found if "name" not in one.across or not any(f.score("rejected_qty") == SURE for f in found)
    ]
    found = [one for one in found if one.across == found[0].across and one is not rework]
    units = [one for one in found if not has("counts_faults", one.words)]
    first = [one for one in units if has("first_time", one.words) and one.score("rejected_qty") > SCRAP]
    if first and not any(one.across for one in found):  # the others are what became of these, or their faults
        found = units = first
    if rework and not is_within(found[:1], [*units, rework]):  # several to a unit
        found = units
    others = [*found[1:], *filter(None, [rework])]
    if not found or found[0].score("rejected_qty") == SURE or are_equal(others, found[:1]):
        return found[:1] or others
    if total := total_among(found):
        return [total]
    is_scrap = all(one.score("rejected_qty") <= SCRAP for one in found)
    return [*found, rework] if rework and is_scrap else found


def place_yield(draft: Draft, whole: Sum) -> None:
    failed, good = failed_fields(draft.form), draft.form.best("good_qty")
    if len(whole) > 1 and whole[-1] in failed:
        draft.put("rejected_qty", *whole[1:])
    elif first := _first_failures(draft, whole, good, failed):
        draft.put("rejected_qty", first)
    elif good and good not in whole:
        _place_good(draft, whole, good, failed)
    elif failed:
        _place_failed(draft, whole, failed)
    elif not (draft.place("good_qty", "good_rate") or draft.place("rejected_qty", "rejected_rate")):
        _place_unknown_parts(draft, whole)


def _small_parts(draft: Draft, whole: Sum) -> list[Field]:
    named = [*draft.form.ranked("rejected_qty"), *draft.form.ranked("reworked_qty")]
    found = draft.free([*dict.fromkeys([*named, *_like_rejects(draft, whole)])])
    return [one for one in found if not one.across and share([one], whole) and is_within([one], whole)][:_MOST_PARTS]


def _first_failures(draft: Draft, whole: Sum, good: Field | None, failed: list[Field]) -> Field | None:
    """A column with more failures than the good units, or the scrap, leave room for. The rest were repaired.

    That is settled where another column has that rest, and a header says what one of the two is.
    """
    if good in whole or (good and good.score("good_qty") == SURE) or not (good or failed):
        return None
    parts = _small_parts(draft, whole)
    for one, rest in permutations(parts, 2):
        lost = (other for other in failed if other not in (one, rest) and other.score("rejected_qty"))
        fits = are_equal([good, one], [*whole, rest]) if good else any(are_equal([f, rest], [one]) for f in lost)
        if fits and not has("counts_faults", one.words) and (good or one not in failed):
            is_named = one.score("rejected_qty") > SCRAP or rest.score("reworked_qty")
            return one if is_named or draft.confirm("rejects", names=one.name) else None
    if not good or not failed or failed[0].score("rejected_qty") <= SCRAP or has("counts_faults", failed[0].words):
        return None
    is_more = len(failed) == 1 and is_within(whole, [good, *failed]) and not are_equal([good, *failed], whole)
    if not is_more or failed[0] not in parts or not is_within([good], whole) or share([good], whole) < _LEAST_GOOD:
        return None
    choices = draft.asker.yes_or_no(likely=not has("may_count_faults", failed[0].words))
    answer = draft.ask("rework", choices, good=good.name, rework=failed[0].name)
    return failed[0] if answer == "yes" else None


def _place_good(draft: Draft, whole: Sum, good: Field, failed: list[Field]) -> None:
    """Unless its header says "first time", the good units may hold reworked ones, or be only one grade."""
    form, rework, rate = draft.form, draft.form.best("reworked_qty"), draft.form.best("good_rate", SURE)
    scrap, is_first_time = [one for one in failed if one is not rework], good.score("good_qty") == SURE
    if rework and not scrap:  # what was not good in the end may have any header
        others = [one for one in _small_parts(draft, whole) if one is not rework]
        sums = (list(some) for count in (1, 2) for some in combinations(others, count))
        scrap = next((some for some in sums if are_equal([good, *some], whole)), [])
        failed = [*scrap, *failed]
    is_a_rate = "yield" in plain(good.words) and np.nanmax(good.numbers) <= 100 and share([good], whole) < 0.5
    holds_rework = rework in failed and share(failed[-1:], whole) and are_equal([good, *scrap], whole)
    overlaps_rework = rework and not scrap and not is_within([good, rework], whole)
    says_rework = expression("after_rework").search(f"{good.name} {form.first.remarks}")
    has_grades = not is_first_time and len(form.ranked("good_qty")) > 1
    grades = [one for one in form.ranked("good_qty") if one.score("good_qty") == good.score("good_qty")]
    if len(grades) > 1 and is_within(grades, whole):  # no two counts of the same units would fit in the output
        draft.put("good_qty", *grades)
    elif len(grades) > 1 and not is_first_time and not total_among(grades):  # fewer pass at first than in the end
        draft.put("good_qty", draft.choose("good_qty", sorted(grades, key=lambda one: share([one], whole))))
    elif (holds_rework and draft.confirm("rework", good=good.name, rework=failed[-1].name)) or (is_a_rate and failed):
        draft.put("rejected_qty", *failed)
    elif rate and not is_first_time and not is_rate_of(rate, [good], whole) and len(rate.distinct) > 2:
        draft.put("good_qty", draft.choose("good_qty", [rate, good]))
    elif not is_first_time and (says_rework or overlaps_rework) and draft.confirm("not_first_time", name=good.name):
        is_known = (rework in failed and scrap) or any(one.score("rejected_qty") > SCRAP for one in failed)
        draft.put("rejected_qty", *(failed if is_known else ()))
    elif failed and (has_grades or good.score("good_qty") <= SCRAP) and 0 < share([good, *failed], whole) < 0.995:
        choices = {"rejected_qty": f"{whole[0].title} − {failed[0].title}", "good_qty": good.title}
        answer = draft.ask("column", choices, "good_qty", what=say(draft.asker.language, "column.good_qty"))
        draft.put(answer, *([good] if answer == "good_qty" else failed))
    else:
        draft.place("good_qty", decides=True)
        draft.put("reworked_qty", rework if draft.table == "production" else None)
        _place_rest_of_output(draft, whole, scrap)
        _fail_released_lots(draft)


def _place_rest_of_output(draft: Draft, whole: Sum, failed: list[Field]) -> None:
    """Rejects that make up the output with the good units let a run check each row."""
    if len(failed) != 1:
        return
    good, rejects = draft["good_qty"], failed[0]
    is_plain = rejects.across == good.across and bool(rejects.pattern) == bool(good.pattern) and not rejects.shape
    are_numbers = all(kind_of(cell) == "number" for cell in rejects.distinct)
    if is_plain and are_numbers and are_equal([good, rejects], whole):
        draft.put("rejected_qty", rejects)


def _fail_released_lots(draft: Draft) -> None:
    """A lot that failed its test may be released all the same, and be booked as good."""
    good = draft["good_qty"]
    for one in (one for one in draft.free(draft.form.fields) if one.is_verdict and len(one.cells) == len(good.cells)):
        booked = {cell for cell, amount in zip(one.cells, good.numbers, strict=True) if amount > 0}
        values = [value for value in one.distinct if value in booked and has("concession", value)]
        if values and draft.confirm("concession", name=one.name, names=", ".join(values), good=good.name):
            draft.set("failed", one.name, values)


def _place_failed(draft: Draft, whole: Sum, failed: list[Field]) -> None:
    # A plain "Defects" is not one kind among others: beside a smaller count, it is the faults of those units.
    faults = [one for one in failed if has("all_rejects", one.words) and has("may_count_faults", one.words)]
    if len(failed) == 2 and len(faults) == 1 and failed[0].score("rejected_qty") == failed[1].score("rejected_qty"):
        other = next(one for one in failed if one not in faults)
        failed = [draft.choose("rejected_qty", [other, *faults]) or other] if is_within([other], faults) else failed
    rework, best = draft.form.best("reworked_qty"), failed[0].score("rejected_qty")
    every = list(dict.fromkeys([*failed, *filter(None, [rework])]))
    may_overlap = len({one.score("rejected_qty") for one in failed} - {0}) > 1 or len(every) > len(failed)
    may_overlap |= len(failed) > 1 and any(has("all_rejects", one.words) for one in failed)
    if may_overlap and best < SURE and not are_equal(every[1:], every[:1]):
        choices = {"first": every[0].name, "all": " + ".join(one.name for one in every)}
        failed = every if draft.ask("failed", choices) == "all" else every[:1]
    if len(failed) == 1 and (units := _units_beside_faults(draft.form, failed[0])):
        failed = [draft.choose("rejected_qty", [units, *failed]) or units]
    is_one_kind = len(failed) > 1 or (
        best < SURE and not any(has(name, failed[0].words) for name in ("all_rejects", "first_time"))
    )
    kinds = _like_rejects(draft, whole) if is_one_kind else []
    kinds = [] if are_equal(kinds, failed[:1]) else kinds
    # Several small numbers beside a defect's are other defects. One alone may be anything.
    if len(kinds) == 1 and draft.form.topic != "quality" and not draft.confirm("rejects", names=kinds[0].name):
        kinds = []
    draft.put("rejected_qty", *failed, *kinds)


def _units_beside_faults(form: Form, total: Field) -> Field | None:
    """A smaller count of rejects that is not among the kinds in this total, since a unit may have several faults."""
    kinds = [[one] for one in form.numeric if "name" in one.across] + [form.unknown]
    if not has("counts_faults", total.words) and not any(are_equal(some, [total]) for some in kinds):
        return None
    others = (one for one in form.ranked("rejected_qty") if one.score("rejected_qty") > SCRAP and not one.across)
    return next((one for one in others if is_within([one], [total]) and not are_equal([one], [total])), None)


def _like_rejects(draft: Draft, whole: Sum) -> list[Field]:
    """Unknown columns that are small, in the output's unit, and neither fixed nor in step with the output."""

    def fits(one: Field) -> bool:
        is_fixed = hardly_varies(one) and len(one.distinct) <= 2 < len(whole[0].distinct) / 5
        is_other = is_fixed or has("used_up", one.words) or units_differ(one, whole[0])
        return not is_other and is_within([one], whole) and not keeps_step([one], whole)

    return [one for one in draft.free(draft.form.unknown) if share([one], whole) < _MOST_FAILED and fits(one)]


def _place_unknown_parts(draft: Draft, whole: Sum) -> None:
    """Columns whose cells, and not their headers, say that they may give the good or the rejected units."""
    free = draft.free(draft.form.fields)
    named = [one for one in free if "name" in one.across and one.kind == "number" and has("defective", one.words)]
    unknown = [one for one in free if one in draft.form.unknown and len(one.distinct) > 1 and is_within([one], whole)]
    if named:
        draft.put("rejected_qty", named[0])
    elif verdicts := [one for one in free if one.is_verdict]:  # a first test fails more lots than a last one
        draft.put("good_qty", min(verdicts, key=lambda one: one.lots_passed))
        _fail_reworked_lots(draft)
    elif good := [
        one for one in unknown if _LEAST_GOOD < share([one], whole) < 0.9999 and not has("used_up", one.words)
    ]:
        draft.put("good_qty", draft.choose("good_qty", good, may_lack=True))
    elif few := _like_rejects(draft, whole):
        names = " + ".join(one.name for one in few)
        # No part of this total is large enough to be the good units, so a small one is likelier a line or a size.
        choices = draft.asker.yes_or_no(likely=few[0] not in draft.form.parts_of_a_total)
        if (draft.table == "quality" and len(few) > 1) or draft.ask("rejects", choices, names=names) == "yes":
            draft.put("rejected_qty", *few)


def _fail_reworked_lots(draft: Draft) -> None:
    """A lot that passed, and has an entry under repairs or adjustments, passed only after them."""
    for one in draft.free(draft.form.fields):
        marked = [matches_any([FILLED], cell) for cell in one.cells]
        is_about = has("second_try", one.words) and not one.across and 0 < np.mean(marked) < 0.5
        if is_about and draft.confirm("rework", one.name, good=draft["good_qty"].name, rework=one.name):
            draft.set("failed", one.name, [FILLED])


def is_unwanted_sample(draft: Draft, drafts: list[Draft], asker: Asker) -> bool:
    """The pass rate of a few units only estimates the yield, so it is used only if the analyst wants it."""
    made = [one for one in drafts if one.table == "production"]
    if draft.table != "quality" or not made or "serial" in draft.placed:
        return False
    count, beside = draft["inspected_qty"], [one for one in made if one.form is draft.form]
    is_said = expression("sampled").search(f"{count.words} {draft.form.first.where} {draft.form.first.remarks}")
    is_few = _daily(draft) < _MOST_SAMPLED * min(map(_daily, beside or made))
    if not (is_few and (beside or is_said)) and not (beside and has("sampled", count.words) and hardly_varies(count)):
        return False
    where, choices = draft.form.first.where, asker.words("no", "yes")
    return asker.ask("sample", where, choices, draft.form.example, where=where, name=count.title) == "no"


def _daily(draft: Draft) -> float:
    """One line's quantity on a usual day."""
    main = draft.placed.get("inspected_qty") or draft.placed["produced_qty"]
    return size(main) / draft.slots("line").nunique() / len(main[0].columns)
