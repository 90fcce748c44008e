"""Recipes for meter books: one for each carrier."""

import re
from collections import defaultdict
from dataclasses import replace

import numpy as np

from reportlib.definitions.carriers import carrier_named
from reportlib.discovery.cells import mostly, rises, series_of
from reportlib.discovery.drafts import Draft, Form
from reportlib.discovery.fields import DAYS, Field, spread
from reportlib.discovery.multipliers import STATED, place_multiplier
from reportlib.discovery.questions import Asker
from reportlib.discovery.words import SURE, carrier_in, has, meanings, plain
from reportlib.sources.non_data_rows import is_total
from reportlib.sources.people import names_people
from reportlib.sources.units import header_scale, unit_in

_PLAIN_USE = re.compile(
    r"(?i)[当本今每]?日|实际|[用耗]?[电水气汽]?[用耗]?[量度数]*|读数|示数|表[底码]|usage|use|daily|energy|kwh|[\W_]"
)


def meter_drafts(form: Form, asker: Asker, *, is_extra: bool) -> list[Draft]:
    is_about = form.topic == "energy" or bool(form.best("meter", SURE - 1) or form.best("reading", SURE - 1))
    found = [one for one in form.fields if one.kind == "number" and (one.score("use") or one.score("reading"))]
    if is_extra or not is_about:
        found = [one for one in found if carrier_in(one.words) or re.search("能耗|energy", plain(one.words))]
    if not is_extra and (is_about or found):
        others = [one for one in form.fields if one.is_unknown_number or _is_meter(one)]
        has_names = form.best("meter", SURE - 1) or any("name" in one.across for one in found)
        is_listed = any(not _PLAIN_USE.sub("", one.words) for one in found) and form.topic != "energy"
        found += [
            one for one in others if one not in found and (one.across or not found or not (has_names or is_listed))
        ]
        found = found or form.ranked("count")
    by_carrier: dict[str, dict[Field, list[int]]] = defaultdict(lambda: defaultdict(list))
    titles = [text for place, text in form.first.places if place == "title"]
    of_sheet = next(filter(None, map(carrier_in, [form.first.sheet, *titles[-1:], form.first.path])), "")
    for one in (one for one in found if not one.score("earlier_reading") and not one.score("multiplier")):
        for n, column in enumerate(one.columns):
            text = f"{one.name}({one.unit})" if one.pattern else column.label
            is_other = unit_in(text) in ("吨", "t", "m3", "nm3", "立方米", "方")
            carrier = carrier_in(text) or (of_sheet if of_sheet != "electricity" or not is_other else "")
            if carrier or not is_other:
                by_carrier[carrier or "electricity"][one].append(n)
    drafts = []
    for carrier, parts in by_carrier.items():
        draft = Draft("energy", form, asker.branch(), is_extra, "meter")
        _place_meters(
            draft, [replace(one, columns=tuple(one.columns[n] for n in at)) for one, at in parts.items()], carrier
        )
        drafts.append(draft)
    return drafts


def _is_meter(one: Field) -> bool:
    """A column of numbers that is headed by a place, such as a workshop."""
    known = set(meanings(one.words))
    return one.kind == "number" and bool(known) and known <= {"line", "workshop", "meter", "factory", "stage", "text"}


def _place_meters(draft: Draft, fields: list[Field], carrier: str) -> None:
    form = draft.form
    if not any("name" in one.across for one in fields):
        draft.place("meter", least=SURE - 1)
        draft.place("line")
        if not draft.placed and not draft.is_extra:
            draft.place("meter")
            texts = [one for one in form.fields if one.kind == "text" and not meanings(one.words)]
            draft.put("meter", *[one for one in texts if not draft.placed and not names_people(one.words)][:1])
        _place_carrier(draft)
        draft.put(
            "period",
            next((f for f in form.fields if f.kind == "text" and mostly(has("period", v) for v in f.distinct)), None),
        )
    readings = [one for one in fields if _is_reading(one, draft)]
    uses = [one for one in fields if one not in readings]
    takes_readings = bool(readings) and (not uses or _prefers_readings(draft, readings[0], uses[0]))
    chosen, meaning = (readings, "reading") if takes_readings else (uses, "use")
    column = (
        "reading"
        if takes_readings
        else "kwh"
        if carrier == "electricity" and "carrier" not in draft.placed
        else "amount"
    )
    chosen = sorted((one for one in chosen if not is_total(one.words)), key=lambda one: -one.score(meaning)) or chosen
    whole = [one for one in chosen if not one.across & {"period", "shift"}]
    chosen = whole if whole and len(whole) < len(chosen) else chosen
    if len(chosen) > 1 and not any(one.across or one.pattern for one in chosen) and not draft.placed:
        draft.put(column, spread(chosen))
    elif len(chosen) > 1 and chosen[0].score(meaning) == chosen[1].score(meaning):
        draft.put(column, draft.choose("use", chosen))
    else:
        draft.put(column, chosen[0])
    if "shift" in draft.across and not takes_readings:  # a meter has no shifts, so their use is added up
        draft.put(column, *(Field(one.name, "", (one,)) for one in draft[column].columns))
    if carrier != "electricity" and "carrier" not in draft.placed:
        draft.set("constants", "carrier", carrier)
    label = draft[column].columns[0].label
    has_unknown_unit = column != "amount" and header_scale(column, label) is None
    if has_unknown_unit and (takes_readings or draft.confirm("kwh", name=label)):
        draft.set("units", column, "kWh")
    if not readings and (stated := form.best("multiplier")) and (stated.numbers > 1).any():
        draft.ask("multiplied", draft.asker.words("yes"), name=draft[column].name, other=stated.name)
    if takes_readings and not draft.gives("multiplier"):
        place_multiplier(draft)
    _leave_out_generation(draft, column)


def _leave_out_generation(draft: Draft, column: str) -> None:
    names, used = draft.placed.get("meter") or draft.placed.get("line"), draft[column]
    every = names[0].distinct if names else [one.variable for one in used.columns]
    making = [name for name in every if has("generation", name)]
    if not 0 < len(making) < len(every) or not draft.confirm("generation", names=", ".join(making)):
        return
    if names:
        draft.set("skip", names[0].name, making)
    else:
        draft.put(column, replace(used, columns=tuple(one for one in used.columns if one.variable not in making)))


def _place_carrier(draft: Draft) -> None:
    texts = [one for one in draft.form.fields if one.kind == "text" and len(one.distinct) < 9]
    for one in (one for one in texts if one.score("carrier") or not meanings(one.words)):
        if all(map(carrier_named, one.distinct)) and one in draft.free(texts):
            draft.put("carrier", one)
            return
    if unit := draft.form.best("unit"):  # with no word for the carrier, a meter's name or else its unit must say
        names = draft.placed.get("meter", draft.placed.get("line", [unit]))[0].cells
        pairs = zip(names, unit.cells, strict=False)
        unknown = {u for name, u in pairs if u and header_scale("kwh", f"({u})") is None and not carrier_in(name)}
        if unknown and draft.confirm("other_units", names=", ".join(sorted(unknown))):
            draft.set("skip", unit.name, sorted(unknown))


def _series(one: Field, draft: Draft) -> list[np.ndarray]:
    keys = [draft[name].cells for name in ("meter", "line", "carrier", "period") if name in draft.placed]
    keys += [factory.cells for factory in draft.form.ranked("factory")[:1]]
    along_rows = bool(one.across & {*DAYS, "time"})
    return series_of([column.cells for column in one.columns], keys, along_rows=along_rows)


def _is_reading(one: Field, draft: Draft) -> bool:
    rising = rises(_series(one, draft))
    if one.score("reading") and not one.score("use"):  # several meters' rows may be mixed, so the header is believed
        return True
    return bool(one.score("reading")) if rising is None else rising


def _prefers_readings(draft: Draft, reading: Field, use: Field) -> bool:
    """Where a book has both. Its own use is on its own dates, but may lack the multiplier."""
    form, earlier = draft.form, draft.form.best("earlier_reading")
    multiplier = form.best("multiplier")
    if earlier and len(earlier.cells) == len(reading.cells) == len(use.cells):
        is_bare = mostly(np.isclose(reading.numbers - earlier.numbers, use.numbers, atol=0.06))
        return bool(is_bare and multiplier and (multiplier.numbers > 1).any())
    has_clock = any(one.kind in ("datetime", "clock") for one in form.fields)
    if has_clock or has("opens_day", form.first.remarks) or len(reading.columns) > len(use.columns):
        return bool(multiplier or _is_difference(draft, reading, use) or STATED.search(form.first.remarks))
    return False


def _is_difference(draft: Draft, reading: Field, use: Field) -> bool:
    moved = sum(np.nanmax(one) - np.nanmin(one) for one in _series(reading, draft) if not np.isnan(one).all())
    return bool(0.7 < moved / (np.nansum(use.numbers) or 1) < 1.3)
