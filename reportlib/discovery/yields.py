"""Which columns give the yield: the good units, or those that did not pass first time."""

import numpy as np

from reportlib.discovery.cells import adds_up
from reportlib.discovery.drafts import Draft, Form
from reportlib.discovery.fields import Field
from reportlib.discovery.questions import say
from reportlib.discovery.words import SURE, expression, has, plain
from reportlib.sources.units import unit_in

_SCRAP = SURE - 2  # the score of words for scrap, which is only a part of what fails


def failed_fields(form: Form) -> list[Field]:
    """The fields that together hold all that did not pass first time."""
    found, rework = form.ranked("rejected_qty"), form.best("reworked_qty")
    found = [
        one for one in found if "name" not in one.across or not any(f.score("rejected_qty") == SURE for f in found)
    ]
    found = [one for one in found if one.across == found[0].across]
    others = [*found[1:], *filter(None, [rework])]
    if not found or found[0].score("rejected_qty") == SURE or adds_up([o.numbers for o in others], found[0].numbers):
        return found[:1] or others
    if total := next((a for a in found if adds_up([b.numbers for b in found if b is not a], a.numbers)), None):
        return [total]
    is_scrap = all(one.score("rejected_qty") <= _SCRAP for one in found)
    return [*found, rework] if rework and is_scrap else found


def place_yield(draft: Draft, whole: Field) -> None:
    form, failed = draft.form, failed_fields(draft.form)
    good, rework = form.best("good_qty"), form.best("reworked_qty")
    if len(made := draft.placed.get("produced_qty", draft.placed.get("inspected_qty", []))) > 1:
        draft.put("rejected_qty", *made[1:])
    elif good and good is not whole:
        is_rate = "yield" in plain(good.words) and np.nanmax(good.numbers) <= 100 < np.nanmedian(whole.numbers) / 2
        scrap = [one.numbers for one in failed if one is not rework]
        holds_rework = rework and np.nansum(rework.numbers) and adds_up([good.numbers, *scrap], whole.numbers)
        if (
            rework and rework in failed and holds_rework and draft.confirm("rework", good=good.name, rework=rework.name)
        ) or (is_rate and failed):
            draft.put("rejected_qty", *failed)
        elif (
            good.score("good_qty") < SURE
            and expression("after_rework").search(f"{good.name} {form.first.remarks}")
            and draft.confirm("not_first_time", name=good.name)
        ):
            is_known = rework in failed or any(one.score("rejected_qty") > _SCRAP for one in failed)
            draft.put("rejected_qty", *(failed if is_known else ()))
        elif failed and good.score("good_qty") <= _SCRAP and not adds_up([good.numbers, *scrap], whole.numbers):
            choices = {
                "rejected_qty": f"{whole.name} − {failed[0].name}",
                "good_qty": good.name,
            }  # there are lower grades too
            answer = draft.ask("column", choices, "good_qty", what=say(draft.asker.language, "column.good_qty"))
            draft.put(answer, *([good] if answer == "good_qty" else failed))
        else:
            draft.place("good_qty", decides=True)
            draft.put("reworked_qty", rework if draft.table == "production" else None)
    elif failed:
        is_unclear = len({one.score("rejected_qty") for one in failed} - {0}) > 1 or (rework and rework not in failed)
        every = list(dict.fromkeys([*failed, *filter(None, [rework])]))
        if (
            is_unclear
            and failed[0].score("rejected_qty") < SURE
            and not adds_up([f.numbers for f in every[1:]], every[0].numbers)
        ):
            choices = {"first": every[0].name, "all": " + ".join(one.name for one in every)}
            failed = every if draft.ask("failed", choices) == "all" else every[:1]
        is_one_kind = len(failed) > 1 or (
            failed[0].score("rejected_qty") < SURE and not has("all_rejects", failed[0].words)
        )
        kinds = [
            one for one in form.unknown if is_one_kind and np.nansum(one.numbers) < 0.15 * np.nansum(whole.numbers)
        ]
        if adds_up([one.numbers for one in kinds], failed[0].numbers):
            kinds = []
        draft.put("rejected_qty", *failed, *kinds)
    elif not (draft.place("good_qty", "good_rate") or draft.place("rejected_qty", "rejected_rate")):
        _place_unknown_parts(draft, whole)


def _place_unknown_parts(draft: Draft, whole: Field) -> None:
    """Columns with unknown headers, whose size says that they may be the good or the rejected units."""
    named = [one for one in draft.form.fields if "name" in one.across and one.words and one.kind == "number"]
    if kinds := [one for one in draft.free(named) if has_defect_words(one)]:
        draft.put("rejected_qty", kinds[0])
        return
    unknown = [one for one in draft.free(draft.form.unknown) if len(one.cells) == len(whole.cells)]
    shares = {one: np.nansum(one.numbers) / (np.nansum(whole.numbers) or 1) for one in unknown}
    below = [one for one in unknown if not (one.numbers > whole.numbers).any()]
    if good := [one for one in below if shares[one] > 0.7 and len(one.distinct) > 1]:
        draft.put("good_qty", draft.choose("good_qty", good, may_lack=True))
    elif few := [one for one in below if shares[one] < 0.15 and not _is_other_measure(one, whole)]:
        names = " + ".join(one.name for one in few)
        if (draft.table == "quality" and len(few) > 1) or draft.confirm("rejects", names=names):
            draft.put("rejected_qty", *few)


def _is_other_measure(one: Field, whole: Field) -> bool:
    """Batches or pallets keep in step with the output, and rejects do not. Nor do rejects have a unit of their own."""
    if len({unit_in(one.name), unit_in(whole.name)} - {""}) > 1:
        return True
    ratios = (one.numbers / np.where(whole.numbers > 0, whole.numbers, np.nan))[whole.numbers > 0]
    return len(one.distinct) > 2 and bool(np.nanstd(ratios) < 0.2 * np.nanmean(ratios))


def has_defect_words(one: Field) -> bool:
    return has("defective", one.words)
