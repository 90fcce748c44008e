"""Output that no column states: a count of units' rows, shots times cavities, or an unnamed number in a cell."""

from dataclasses import replace

import numpy as np
import pandas as pd

from reportlib.discovery.drafts import Draft, Form
from reportlib.discovery.questions import Asker, say
from reportlib.discovery.sheets.arithmetic import are_equal, is_within, share
from reportlib.discovery.sheets.cells import mostly
from reportlib.discovery.sheets.fields import Column, Field
from reportlib.discovery.sheets.joined_cells import UNNAMED
from reportlib.discovery.words import MAYBE, SURE, expression, has
from reportlib.sources.records.packs import pack_size
from reportlib.sources.values.quantity_words import PASSED

_PAIRS = (
    ("planned_qty", "produced_qty"),
    ("produced_qty", "planned_qty"),
    ("produced_qty", "rejected_qty"),
    ("good_qty", "produced_qty"),
    ("produced_qty", "good_qty"),
)


def unit_drafts(form: Form, asker: Asker, *, has_other_output: bool) -> list[Draft]:
    """For a log with a row for each serial number."""
    if not (serial := form.serial):
        return []
    said = " ".join([form.first.where, form.first.remarks])
    verdicts = [
        one for one in form.fields if (one.score("verdict") or has("verdict", one.words)) and _passed(one) >= 0.5
    ]
    is_quality = has_other_output or bool(expression("sampled").search(said))
    draft = Draft("quality" if is_quality else "production", form, asker.branch())
    if is_quality and not verdicts:
        return []
    weights = [one for one in form.numeric if has("weight", one.words)]
    if not is_quality and (weights or not (form.topic == "production" or has("every_unit", said))):
        choices = draft.asker.words("count_units") | {
            "other": weights[0].title if weights else say(asker.language, "choice.no")
        }
        by_weight = weights and np.nanstd(weights[0].numbers) > 0.05 * np.nanmean(weights[0].numbers)
        if draft.ask("units", dict(list(choices.items())[:: -1 if by_weight else 1]), name=serial.name) == "other":
            draft.put("produced_qty", *weights[:1])
            asker.asked |= {} if weights else draft.asker.asked
            return [draft] if weights else []
    whole = "inspected_qty" if is_quality else "produced_qty"
    draft.put(whole, Field("", "", (Column("", "", (), ["1"] * len(form.rows)),)))
    draft.set("constants", whole, "1")
    draft.put("serial", serial)
    if verdicts:  # the whole test fails more units than any of its items, and a first test more than a last
        draft.put("good_qty", min(verdicts, key=_passed))
    if attempt := next((one for one in form.fields if _counts_attempts(one, serial)), None):
        draft.set("only", attempt.name, [min(attempt.distinct)])  # a unit first tested before the export is not new
    if line := form.best("line"):
        draft.passes_lots = mostly(pd.Series(line.cells).groupby(serial.cells).nunique() > 1, 0.5)
    return [draft]


def _passed(one: Field) -> float:
    """The share of the filled cells that say so. A column that is seldom filled is no verdict on every unit."""
    cells = pd.Series(one.cells)
    return float(cells[cells != ""].str.fullmatch(PASSED, case=False).mean()) if mostly(one.cells, 0.5) else 0


def _counts_attempts(one: Field, serial: Field) -> bool:
    """Whether it counts up over a unit's rows, from the same number for nearly all units."""
    if not has("attempt", one.words) or one.across or min(one.distinct, default="") not in ("0", "1"):
        return False
    each = pd.Series(one.cells).groupby(np.char.upper(serial.cells)).agg(["min", "nunique"])
    return mostly(each["min"] == min(one.distinct), 0.9) and all(one.cells) and each["nunique"].max() > 1


def place_unnamed_pair(draft: Draft) -> bool:
    """The numbers' sizes propose what they are."""
    parts = [one for one in draft.form.fields if one.shape and one.words == UNNAMED]
    first, second = ([one for one in parts if one.nth == nth][:1] for nth in (0, 1))
    if not second or draft.form.best("produced_qty"):
        return False
    # A plan is in round numbers, or changes less often.
    steady = [(mostly(one.numbers[one.numbers > 0] % 10 == 0), -len(one.distinct)) for one in (*first, *second)]
    if share(second, first) < 0.3:
        likely = 2
    elif steady[0][0] != steady[1][0] or not (is_within(first, second) or is_within(second, first)):
        likely = int(steady[1] > steady[0])
    else:
        likely = 3 if is_within(first, second) else 4
    names = (" / ".join(say(draft.asker.language, f"column.{name}") for name in pair) for pair in _PAIRS)
    choices = {str(n): name for n, name in enumerate(names)}
    choices = {str(likely): choices[str(likely)]} | choices | draft.asker.words("none")
    if (answer := draft.ask("pair", choices, name=first[0].title)) != "none":
        for name, one in sorted(
            zip(_PAIRS[int(answer)], (*first, *second), strict=True), key=lambda p: p[0] != "produced_qty"
        ):
            draft.put(name, one)
    return answer != "none"


def place_packed_output(draft: Draft) -> bool:
    """Shots times cavities, or cartons times their size, where no column has the pieces."""
    form = draft.form
    for packs, each in (("shots", "cavities"), ("cartons", "per_carton")):
        sizes = _sizes(form, each)
        counts = [one for one in form.numeric if _says(packs, one) and not _says(each, one) and not one.pattern]
        counts = [one for one in counts if not any(map(one.score, ("planned_qty", "good_qty", "rejected_qty")))]
        counts = [one for one in counts if not one.score("ideal_cycle_seconds")]
        if not sizes or not counts or has("running", counts[0].name):
            continue
        size, count = sizes[0], max(counts, key=lambda one: one.score("produced_qty"))
        pieces = _times(count, size)
        others = [one for one in form.numeric if one not in counts and not one.score("planned_qty")]
        stated = [one for one in others if one.score("produced_qty") > MAYBE and not _says(packs, one)]
        stated = [one for one in stated if not _says("loose", one)]
        if stated or any(not one.score("good_qty") and are_equal([pieces], [one]) for one in others):
            return False
        loose = next((one for one in others if _says("loose", one) and one.across == count.across), None)
        if packs == "cartons" and not loose:  # a plant may well report in cartons
            choices = {"pieces": f"{count.title} × {size.title}"}
            own = {"packs": count.title}
            choices = choices | own if _is_reported_in_pieces(form, count, pieces) else own | choices
            what = say(draft.asker.language, "column.produced_qty")
            if draft.ask("column", choices, "produced_qty", what=what) == "packs":
                draft.put("produced_qty", count)
                return True
        draft.put("loose", loose)
        draft.put("produced_qty", pieces)
        draft.put("pack_size", size)
        draft.packs = count
        return True
    return False


def _is_reported_in_pieces(form: Form, count: Field, pieces: Field) -> bool:
    """By the other quantities, or else because no header calls the cartons the output."""
    beside = [not _is_in_packs(one, count, pieces) for one in map(form.best, ("planned_qty", "good_qty")) if one]
    beside += [not _says("cartons", one) for one in form.ranked("rejected_qty")[:1]]
    return beside[0] if beside else count.score("produced_qty") < SURE - 1


def list_packed(draft: Draft, count: Field) -> None:
    """The plan, and the good and the rejected units, may be in packs too."""
    pieces = draft["produced_qty"]
    draft.options["in_packs"] = [
        name
        for name, (one, *_) in draft.placed.items()
        if name.endswith("_qty")
        and (
            one is pieces
            or _says("shots", one)
            or _says("cartons", one)
            or (name in ("planned_qty", "good_qty") and _is_in_packs(one, count, pieces))
        )
    ]


def place_cavities(draft: Draft) -> None:
    """A mould's cycle is for a shot, which makes a piece in each cavity."""
    sizes = [one for one in _sizes(draft.form, "cavities") if one is draft.placed.get("pack_size", [one])[0]]
    sizes = [one for one in sizes if not any(one.score(name) > MAYBE for name in draft.placed if "_qty" in name)]
    if not sizes or not {"ideal_cycle_seconds", "produced_qty"} <= set(draft.placed):
        return
    cycle, size = draft["ideal_cycle_seconds"], sizes[0]
    if _says("per_piece", cycle) or len(cycle.cells) != len(size.cells) or set(size.distinct) == {"1"}:
        return
    # Read rightly, each row's output takes about the same time.
    seconds = (draft.amounts * cycle.numbers).loc[lambda times: times > 0]
    by_piece, by_shot = (np.std(np.log(one)) for one in (seconds, seconds / pd.Series(map(pack_size, size.cells))))
    choices = draft.asker.yes_or_no(likely=by_shot <= by_piece + 1e-9)
    if _says("per_shot", cycle) or draft.ask("per_shot", choices, name=cycle.name, other=size.name) == "yes":
        draft.put("pack_size", size)
        draft.options.setdefault("in_packs", []).append("ideal_cycle_seconds")


def _sizes(form: Form, words: str) -> list[Field]:
    """Those in use come first, as a blocked cavity makes nothing."""
    sizes = [one for one in form.fields if _says(words, one) and not one.across and not one.pattern]
    sizes = [one for one in sizes if mostly(pack_size(cell) > 0 for cell in one.distinct)]
    sizes = [one for one in sizes if not one.score("ideal_cycle_seconds")]
    return sorted(sizes, key=lambda one: not has("in_use", one.words))


def _says(words: str, one: Field) -> bool:
    return bool(expression(words).search(one.words.replace("_", " ")))


def _is_in_packs(one: Field, count: Field, pieces: Field) -> bool:
    return share([one], [count]) * share([one], [pieces]) < 1


def _times(count: Field, size: Field) -> Field:
    sizes = pd.Series(map(pack_size, size.cells)).ffill().to_numpy()
    products = count.numbers.reshape(len(count.columns), -1) * sizes
    cells = (["" if np.isnan(value) else f"{value:.10g}" for value in some] for some in products)
    return replace(count, columns=tuple(replace(one, cells=own) for one, own in zip(count.columns, cells, strict=True)))
