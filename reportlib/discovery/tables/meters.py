"""Recipes for meter books: one for each carrier, from the columns that hold its use or its readings."""

import re
from collections import defaultdict
from dataclasses import replace
from itertools import permutations

import numpy as np

from reportlib.discovery.drafts import Draft, Form
from reportlib.discovery.questions import Asker
from reportlib.discovery.sheets.arithmetic import total_among
from reportlib.discovery.sheets.cells import mostly, rises
from reportlib.discovery.sheets.fields import Field, spread
from reportlib.discovery.tables.meter_rows import each_meter, leave_out_generation, place_names
from reportlib.discovery.tables.meter_units import is_power, power_columns, settle_unit, stated_unit, unit_of_rows
from reportlib.discovery.tables.multipliers import implied_multipliers, is_stated, place_multiplier
from reportlib.discovery.words import SURE, carrier_in, expression, has, meanings, stage_rank
from reportlib.metrics.energy.hierarchy import PLACE, is_tenant
from reportlib.sources.recipes.non_data_rows import is_total
from reportlib.sources.values.units import header_scale, unit_in


def meter_drafts(form: Form, asker: Asker, *, is_extra: bool) -> list[Draft]:
    if not is_extra and (prepaid := _prepaid(form, asker)):
        return [prepaid]
    by_carrier: dict[str, dict[Field, list[int]]] = defaultdict(lambda: defaultdict(list))
    titles = [text for place, text in form.first.places if place == "title"]
    of_sheet = next(filter(None, map(carrier_in, [form.first.sheet, *titles[-1:], form.first.path])), "")
    for one in _without_derived(_measured(form, is_extra=is_extra), form):
        for n, column in enumerate(one.columns):
            text = f"{one.name}({one.unit})" if one.pattern else column.label
            is_other = has("not_electric", unit_in(text))
            carrier = carrier_in(column.variable) or carrier_in(text)
            carrier = carrier or (of_sheet if of_sheet != "electricity" or not is_other else "")
            if (carrier or not is_other) and not has("not_use", column.variable):
                by_carrier[carrier or "electricity"][one].append(n)
    drafts = []
    for carrier, parts in by_carrier.items():
        draft = Draft("energy", form, asker.branch(), is_extra, "meter")
        fields = [replace(one, columns=tuple(one.columns[n] for n in at)) for one, at in parts.items()]
        _place_meters(draft, fields, carrier)
        drafts.append(draft)
    return drafts


def _prepaid(form: Form, asker: Asker) -> Draft | None:
    """A reading that falls from day to day, beside a column of top-ups in kWh."""
    numeric = [one for one in form.fields if one.kind == "number" and not one.across and not has("money", one.words)]
    numeric = [one for one in numeric if not _is_serial_time(one)]
    bought = next((one for one in numeric if has("topped_up", one.words) and not has("credit", one.words)), None)
    dials = (one for one in numeric if one is not bought and (has("credit", one.words) or one.score("reading")))
    if not bought or not (dial := next(dials, None)) or form.best("multiplier"):
        return None
    draft = Draft("energy", form, asker.branch(), names_are="meter")
    place_names(draft)
    steps = np.concatenate([np.diff(values[values >= 0]) for _, values in each_meter(dial, draft)])
    is_in_kwh = header_scale("kwh", bought.name) == 1 and unit_in(bought.name)  # and not in money
    if not is_in_kwh or not 0.6 < np.mean(steps <= 0) < 1 or mostly(bought.numbers > 0, 0.5):
        return None
    draft.put("reading", dial)
    draft.put("topped_up", bought)
    _place_serial_time(draft)
    draft.set("units", "reading", "kWh")
    return draft


def _measured(form: Form, *, is_extra: bool) -> list[Field]:
    """The columns that may be a meter's. In a sheet on another subject, they must say so."""
    is_about = form.topic == "energy" or bool(form.best("meter", SURE - 1) or form.best("reading", SURE - 1))
    numeric = [one for one in form.fields if one.kind == "number" and not _is_serial_time(one)]
    numeric = [one for one in numeric if not one.score("earlier_reading") and not one.score("multiplier")]
    numeric = [one for one in numeric if not _is_account(one)]
    if any(has("credit", one.words) for one in numeric):  # a prepaid meter's: neither that nor a top-up is use
        numeric = [one for one in numeric if not has("credit", one.words) and not has("topped_up", one.words)]
    found = [one for one in numeric if one.score("use") or one.score("reading")]
    if is_extra or not is_about:
        found = [one for one in found if carrier_in(one.words) or has("energy", one.words)]
    if is_extra or not (is_about or found):
        return found
    if not found and (powers := power_columns(form)):
        return powers
    has_names = form.best("meter", SURE - 1) or any("name" in one.across for one in found)
    is_listed = any(_own_name(one) for one in found) and form.topic != "energy"
    others = [one for one in numeric if one not in found and (one.is_unknown_number or _is_place(one))]
    found += [one for one in others if one.across or not found or not (has_names or is_listed)]
    return found or form.ranked("count") or (numeric if len(numeric) == 1 and unit_of_rows(form) else [])


def _is_serial_time(one: Field) -> bool:
    """As a spreadsheet counts days."""
    return "time" in meanings(one.words) and mostly(re.fullmatch(r"[45]\d{4}(\.\d+)?", cell) for cell in one.distinct)


def _place_serial_time(draft: Draft) -> None:
    draft.put("time", *[one for one in draft.form.fields if not one.across and _is_serial_time(one)][:1])


def _is_account(one: Field) -> bool:
    """A long number that stays the same, such as a customer's or a meter's."""
    is_long = all(re.fullmatch(r"\d{9,}", cell) for cell in one.distinct)
    return is_long and not one.score("reading") and len(one.distinct) <= len(one.cells) / 3


def _own_name(one: Field) -> str:
    return expression("plain_use").sub("", one.words)


def _is_place(one: Field) -> bool:
    known = set(meanings(one.words))
    return bool(known) and known <= {"line", "workshop", "meter", "factory", "stage", "text"}


def _may_be_meter(one: Field, form: Form) -> bool:
    is_named = PLACE.search(one.words) or stage_rank(one.words) is not None or is_tenant(one.words)
    return bool(is_named or meanings(one.words) or form.first.remarks.count(one.name) > 1)


def _without_derived(fields: list[Field], form: Form) -> list[Field]:
    """Use for each tonne is the use divided by another column. Cost and coal equivalent are multiples of it."""
    plain_ones = [one for one in fields if not one.across and len(one.distinct) > 4 and not rises([one.numbers])]
    divisors = [one.numbers for one in form.fields if one.kind == "number" and not one.across and one not in fields]
    derived: set[Field] = set()
    for use, other in permutations(sorted(plain_ones, key=lambda one: -np.nanmedian(one.numbers)), 2):
        if use in derived or not use.score("use") or len(use.cells) != len(other.cells):
            continue
        factors = [some for some in divisors if len(some) == len(use.cells) and not _follows(some, use.numbers)]
        is_quotient = np.nanmedian(other.numbers) < np.nanmedian(use.numbers) and any(
            _follows(other.numbers * some, use.numbers, 0.01) and not _follows(other.numbers, use.numbers, 0.03)
            for some in factors
        )
        if is_quotient or (not other.score("use") and not _is_place(other) and _follows(other.numbers, use.numbers)):
            derived.add(other)
    return [one for one in fields if one not in derived]


def _follows(one: np.ndarray, other: np.ndarray, tolerance: float = 0.002) -> bool:
    """Whether one is a fixed multiple of the other."""
    ratios = one[(both := (one > 0) & (other > 0))] / other[both]
    return len(ratios) > 4 and mostly(np.isclose(ratios, np.median(ratios), rtol=tolerance, atol=0), 0.9)


def _place_meters(draft: Draft, fields: list[Field], carrier: str) -> None:
    form = draft.form
    if not any("name" in one.across for one in fields):
        place_names(draft)
    verdicts = {one: _is_reading(one, draft) for one in fields}  # a dial may stand still, as a spare line's does
    is_usual = any(verdicts.values()) and False not in verdicts.values()
    readings = [
        one for one, found in verdicts.items() if found or (found is None and is_usual and not one.score("use"))
    ]
    uses = [one for one in fields if one not in readings]
    implied = implied_multipliers(draft, readings, uses)
    if are_bare := readings and uses and not any(one.score("use") or one.across for one in fields):
        draft.ask("no_meter", draft.asker.words("yes"), names=_listed(uses))
    if readings and (not uses or are_bare or _prefers_readings(draft, implied, readings[0], uses[0])):
        column, label = "reading", _place_columns(draft, "reading", readings, "reading")
        _place_beside_readings(draft, implied, carrier)
    else:
        column = "kwh" if carrier == "electricity" and "carrier" not in draft.placed else "amount"
        if column == "kwh" and (is_power(uses[0].words, form) or is_power(stated_unit(form), form)):
            column = "kw" if not uses[0].score("use") else column
        label = _place_columns(draft, column, uses, "use")
        if "shift" in draft.across:  # a meter has no shifts, so their use is added up
            draft.put(column, *(Field(one.name, "", (one,)) for one in draft[column].columns))
        if not readings and (stated := form.best("multiplier")) and (stated.numbers > 1).any():
            draft.ask("multiplied", draft.asker.words("yes"), name=draft[column].name, other=stated.name)
    if carrier != "electricity" and "carrier" not in draft.placed:
        draft.set("constants", "carrier", carrier)
    if column != "amount" and header_scale(column, label) is None:
        if column == "reading" or draft.confirm("kwh", name=label):
            draft.set("units", column, "kW" if column == "kw" else "kWh")
    elif column == "kwh" and not (unit_in(label) or draft[column].unit):
        settle_unit(draft, label)
    leave_out_generation(draft, column)
    _place_serial_time(draft)


def _place_columns(draft: Draft, column: str, fields: list[Field], meaning: str) -> str:
    """Returns the header of the first."""
    chosen = sorted((one for one in fields if not is_total(one.words)), key=lambda one: -one.score(meaning)) or fields
    whole = [one for one in chosen if not one.across & {"period", "shift"}]
    chosen = whole if whole and len(whole) < len(chosen) else chosen
    if len(chosen) > 1 and not any(one.across or one.pattern for one in chosen) and not draft.placed:
        is_headed = chosen[0].score(meaning) and not total_among(chosen)  # then a bare header needs another sign
        unknown = [one for one in chosen if is_headed and not _may_be_meter(one, draft.form)]
        if unknown and meaning == "use" and draft.confirm("no_meter", names=_listed(unknown)):
            chosen = [one for one in chosen if one not in unknown]
        total = next((one for one in draft.form.fields if one.kind == "number" and is_total(one.words)), None)
        is_more = total and meaning == "use" and _holds_more(total, draft.form)
        if total and is_more and draft.confirm("whole_use", name=total.name):
            chosen = [total]
        draft.put(column, spread(chosen) if len(chosen) > 1 else chosen[0])
    elif len(chosen) > 1 and chosen[0].score(meaning) == chosen[1].score(meaning):
        tied = [one for one in chosen if one.score(meaning) == chosen[0].score(meaning)]
        are_parts = meaning == "use" and all(_own_name(one) and not has("whole_meter", one.words) for one in tied)
        if are_parts and not any(one.across for one in tied) and draft.confirm("add_use", names=_listed(tied)):
            draft.put(column, *tied)
        else:
            draft.put(column, draft.choose("use", sorted(chosen, key=lambda one: not has("whole_meter", one.words))))
    else:
        draft.put(column, chosen[0])
    return draft[column].columns[0].label


def _listed(fields: list[Field]) -> str:
    return ", ".join(one.name for one in fields)


def _holds_more(total: Field, form: Form) -> bool:
    """Whether a total is more than all the columns beside it, and so is read from a meter of its own."""
    parts = [one.numbers for one in form.fields if one.kind == "number" and one is not total and not one.score("aside")]
    if any(len(part) != len(total.cells) for part in parts) or has("money", total.words) or has("running", total.words):
        return False
    shares = np.nansum(parts, axis=0)[total.numbers > 0] / total.numbers[total.numbers > 0]
    return mostly((shares > 0.3) & (shares < 0.99))


def _place_beside_readings(draft: Draft, implied: dict[str, float], carrier: str) -> None:
    own, stated = draft["reading"], draft.form.best("multiplier")
    is_mixed = any(carrier_in(one.name) != carrier_in(own.name) for one in draft.form.ranked("reading"))
    is_anothers = is_mixed and stated and carrier != (carrier_in(stated.name) or "electricity")
    if not draft.gives("multiplier") and not is_anothers:
        place_multiplier(draft, implied)
    earlier = [one for one in draft.form.ranked("earlier_reading") if one.across == own.across and not own.pattern]
    earlier = [one for one in earlier if len(one.cells) == len(own.cells)]
    earlier = [one for one in earlier if not is_mixed or mostly(cell in own.distinct for cell in one.distinct[:50])]
    draft.put("previous_reading", *earlier[:1])
    remarks = (one for one in draft.form.fields if "text" in meanings(one.words) and one.kind in ("text", ""))
    # A copy, so that the column is still free to be a shift's notes
    draft.put("remark", *[replace(one) for one in draft.free(list(remarks)) if not one.across][:1])


def _is_reading(one: Field, draft: Draft) -> bool | None:
    rising = rises(values for _, values in each_meter(one, draft))
    if one.score("reading") and not one.score("use"):  # several meters' rows may be mixed, so the header is believed
        return True
    return (True if one.score("reading") else None) if rising is None else rising


def _prefers_readings(draft: Draft, implied: dict[str, float], reading: Field, use: Field) -> bool:
    """Where a book has both. Its own use may lack the multiplier, or stand beside the next morning's reading."""
    form = draft.form
    if is_stated(form) and set(implied.values()) == {1}:
        return True
    has_clock = any(one.kind in ("datetime", "clock") for one in form.fields)
    opens_day = has("opens_day", form.first.remarks) and not has("closes_day", form.first.remarks)
    if form.best("earlier_reading"):
        return bool(implied) and opens_day
    is_partial = len(reading.columns) > len(use.columns)
    return (has_clock or opens_day or is_partial) and bool(implied or is_stated(form))
