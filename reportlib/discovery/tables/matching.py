"""Which tables a form holds, and the columns that all tables share: dates, names, and rows that do not count."""

import re
from dataclasses import replace

from reportlib.definitions.tables import TABLES
from reportlib.discovery.drafts import Draft, Form
from reportlib.discovery.questions import Asker
from reportlib.discovery.remarks import take_unit_from_remarks
from reportlib.discovery.sheets.cells import kind_of, mostly
from reportlib.discovery.sheets.fields import Field, spread
from reportlib.discovery.tables.counted import place_cavities, unit_drafts
from reportlib.discovery.tables.documents import fill_documents, leave_out_unfinished, movement_drafts
from reportlib.discovery.tables.left_out import ask_about_kinds_of_row, leave_out_sums, unit_column
from reportlib.discovery.tables.meters import meter_drafts
from reportlib.discovery.tables.notation import read_closely
from reportlib.discovery.tables.order_sheets import order_drafts
from reportlib.discovery.tables.output import output_drafts
from reportlib.discovery.tables.running import ask_if_repeated, ask_if_running, has_counter
from reportlib.discovery.tables.stops import ask_if_calendar_time, set_time_unit, stop_drafts
from reportlib.discovery.tables.void_orders import marks_whole_orders
from reportlib.discovery.tables.void_rows import skip_void_rows
from reportlib.discovery.tables.weeks import place_week
from reportlib.discovery.words import MAYBE, SURE, has, meanings, stage_rank
from reportlib.sources.recipes.patterns import match

_DATED = ("date", "day", "week", "month")


def drafts_of(form: Form, asker: Asker, *, has_other_output: bool = False) -> list[Draft]:
    """A form's main table first. A daily report may also list stops, energy and remarks."""
    if drafts := movement_drafts(form, asker):
        return drafts
    if not form.rows or (form.topic == "other" and not form.best("produced_qty", SURE - 1)):
        return []
    if drafts := order_drafts(form, asker):
        return drafts
    if form.topic in ("production", "quality", "") and (
        drafts := unit_drafts(form, asker, has_other_output=has_other_output)
    ):
        return drafts
    if form.topic == "downtime":
        drafts = stop_drafts(form, asker, is_extra=False)
    elif form.topic == "energy" and not form.best("planned_qty") and not has_counter(form):
        drafts = meter_drafts(form, asker, is_extra=False)
    if drafts and (form.best("produced_qty") or form.best("rejected_qty")):
        drafts += [replace(one, is_extra=True) for one in output_drafts(form, asker)]
    elif not drafts:
        drafts = output_drafts(form, asker, has_other_output=has_other_output)
        drafts += stop_drafts(form, asker, is_extra=bool(drafts))
        drafts += meter_drafts(form, asker, is_extra=bool(drafts))
    return drafts + _notes(form, asker, drafts)


def best_guess(form: Form, asker: Asker) -> Draft | None:
    """For dated numbers that no table claimed. It is used only if the analyst agrees."""
    numeric = [one for one in form.fields if one.kind == "number" and not one.score("aside") and not one.score("date")]
    numeric = [one for one in numeric if not one.is_identifier]
    if not numeric or form.topic in ("other", "energy"):
        return None
    draft = Draft("production", form, asker.branch())
    guesses = [*filter(None, [form.bare]), *form.ranked("produced_qty"), *form.unknown, *form.ranked("good_qty")]
    if len(form.unknown) > 1 and mostly(has("line", one.words) for one in form.unknown):
        guesses.insert(0, spread(form.unknown))
    draft.put("produced_qty", next(iter(guesses), numeric[0]))
    return draft


def _notes(form: Form, asker: Asker, others: list[Draft]) -> list[Draft]:
    draft = Draft("shift_logs", form, asker.branch(), is_extra=bool(others))
    texts = [one for one in form.ranked("text") if not one.across and all(other.free([one]) for other in others)]
    if not others:
        long = [one for one in form.fields if one.kind == "text" and max(map(len, one.distinct)) > 15]
        long = [one for one in long if one.score("text") or not any(map(one.score, ("factory", "line", "product")))]
        texts = [one for one in form.fields if one in texts or (one in long and not one.across)]
        texts = texts or [one for one in form.fields if one.kind == "text" and "shift" in one.across][:1]
        has_numbers = any(
            one.kind == "number" and not one.score("aside") and not one.score("id") for one in form.fields
        )
        has_sentences = any(len(one.distinct) > max(20, len(one.cells) / 2) and not meanings(one.words) for one in long)
        has_numbers = has_numbers or any(one.shape for one in form.fields)
        if form.topic != "shift_logs" and (has_numbers or not (form.best("text") or has_sentences)):
            return []
        draft.place("id")
    if not others and not draft.gives("id"):
        draft.put("id", next((one for one in texts if _are_ids(one) and len(one.distinct) == len(one.cells)), None))
    texts = list(filter(_is_free_text, texts))
    draft.put("text", *texts)
    return [draft] if texts else []


def _is_free_text(one: Field) -> bool:
    """Not ids, nor a few names that fill every row. A column for remarks may well say 正常 each day, though."""
    are_names = mostly(one.cells, 0.9) and len(one.distinct) <= len(one.cells) / 3 and has("of_a_thing", one.words)
    return not are_names and not _are_ids(one)


def _are_ids(one: Field) -> bool:
    return mostly(re.fullmatch(r"[\w#/.-]*\d[\w#/.-]*", cell, re.ASCII) for cell in one.distinct)


def complete(draft: Draft) -> None:
    """Place the columns that say when and where."""
    columns = TABLES[draft.table].columns
    if "date" in columns and not (draft.table == "plan" and place_week(draft)):
        _place_date(draft)
    if "line" in columns:
        _place_line(draft)
    for column in ("shift", "product", "unit"):
        if (
            column in columns
            and (column != "unit" or "in_packs" not in draft.options)
            and draft.table not in ("orders", "deliveries")
        ):
            draft.place(column)
    if "shift" in columns and not draft.gives("shift"):
        texts = (one for one in draft.free(draft.form.fields) if one.kind == "text")
        draft.put("shift", next((one for one in texts if mostly(has("shift", v) for v in one.distinct)), None))
    _place_factory(draft)
    if "scheduled_minutes" in draft.placed:
        set_time_unit(draft, "scheduled_minutes")
        ask_if_calendar_time(draft)
    skip_void_rows(draft)
    if draft.table in ("production", "plan", "quality"):
        leave_out_sums(draft)
    read_closely(draft)
    if draft.table == "production":
        if not draft.gives("unit") and "in_packs" not in draft.options:
            draft.put("unit", unit_column(draft))
        place_cavities(draft)
        take_unit_from_remarks(draft)
        ask_if_repeated(draft)
        if "once_per" not in draft.options and "serial" not in draft.placed:
            ask_about_kinds_of_row(draft)
        ask_if_running(draft)
        leave_out_unfinished(draft)
    _fill_down(draft)
    if "order_id" not in draft.placed:
        fill_documents(draft)
    names = [draft[name] for name in ("line", "shift", "product", "factory") if name in draft.placed]
    totals = [v for one in names if len(one.distinct) > 2 for v in one.distinct if has("whole_plant", v)]
    if totals and draft.table in ("production", "plan", "quality", "defects"):
        draft.options["totals"] = list(dict.fromkeys([*draft.options.get("totals", ()), *totals]))


def _place_date(draft: Draft) -> None:
    form, start = draft.form, draft.placed.get("start", [])
    if draft.table == "energy" and "time" not in draft.across:
        timed = [one for one in form.fields if one.kind in ("datetime", "clock", "range")]
        draft.put("time", next(iter([one for one in form.ranked("time") if one in timed] + timed), None))
        start = draft.placed.get("time", [])
    if len(start) > 1 or (start and mostly(kind_of(c) in ("datetime", "date") for c in start[0].distinct)):
        return
    dates = draft.free(
        [
            *form.ranked("date"),
            *(one for one in form.fields if one.kind in ("date", "datetime", "day") and not one.score("shift")),
        ]
    )
    with_shift = (
        one for one in draft.free(form.fields) if one.kind == "text" and mostly(map(_is_day_and_shift, one.distinct))
    )
    if not dates and (both := next(with_shift, None)):
        draft.put("date", both)
        draft.set("split", both.name, "{date} {shift}")
    elif draft.across & set(_DATED):
        dates = []
    elif draft.table == "plan" and not dates:
        draft.put("month", next((one for one in form.fields if one.kind == "month"), None))
    elif len(dates) > 1 and draft.table == "production" and dates[0].score("date") < SURE - 1:
        others = [
            one
            for one in dates
            if any(a[:10] != b[:10] for a, b in zip(one.cells, dates[0].cells, strict=False) if a and b)
        ]
        dates = [draft.choose("date", list(dict.fromkeys([dates[0], *others]))) or dates[0]] if others else dates
    if dates:
        is_day = mostly(cell.rstrip("日号").isdigit() and len(cell) < 4 for cell in dates[0].distinct)
        draft.put("day" if is_day else "date", dates[0])
        clocks = [one for one in draft.free(form.fields) if one.kind == "clock" and not one.score("minutes") > 8]
        if draft.table == "production" and len(clocks) == 1 and _is_calendar_date(dates[0], clocks[0]):
            draft.put("date", dates[0], clocks[0])
    if not dates or "day" in draft.placed:
        draft.place("month")
        draft.place("year")


def _is_calendar_date(day: Field, clock: Field) -> bool:
    """Whether the small hours come first under each date. A production day has them last."""
    hours: dict[str, list[bool]] = {}
    for written, time in zip(day.cells, clock.cells, strict=True):
        hours.setdefault(written, []).append(bool(re.match(r"0?[0-6]:(?!.*pm)", time.lower())))
    mixed = [early for early in hours.values() if len(set(early)) > 1]
    return day.kind == "date" and all(day.cells) and mostly(early[0] for early in mixed)


def _is_day_and_shift(cell: str) -> bool:
    found = match("{date} {shift}", cell, {"date": "day", "shift": "name"})
    return bool(found and has("shift", found["shift"]))


def _place_line(draft: Draft) -> None:
    form, has_stages = draft.form, "stage" in TABLES[draft.table].columns
    if draft.table == "energy":
        return
    texts = [one for one in draft.free(form.fields) if one.kind == "text" and not one.across]
    if not draft.place("line", least=SURE - 3):
        unnamed = [one for one in texts if not set(meanings(one.words)) - {"meter", "reason"}]
        draft.put("line", next((one for one in unnamed if mostly(has("line", v) for v in one.distinct)), None))
    if has_stages and not draft.place("stage"):
        shop = form.best("workshop")
        if shop and shop in draft.free([shop]) and len({stage_rank(value) for value in shop.distinct} - {None}) > 1:
            draft.put("stage", shop)
    if has_stages and not draft.gives("stage"):  # such as 半成品 and 成品 under 类别
        unnamed = [one for one in draft.free(texts) if not set(meanings(one.words)) - {"reason", "planned", "carrier"}]
        staged = (one for one in unnamed if not one.score("reason") > SURE - 2 and len(one.distinct) <= 12)
        draft.put("stage", next((one for one in staged if _are_stages(one.distinct) and draft.gives("line")), None))
    if not draft.gives("line") and (stage := form.best("stage")):
        draft.put("line", stage)
        draft.placed.pop("stage", None)
    if not draft.place("line") and draft.across & set(_DATED) and draft.table != "defects":
        draft.put("line", next((one for one in draft.free(texts) if not meanings(one.words)), None))


def _are_stages(names: list[str]) -> bool:
    ranks = [stage_rank(name) for name in names]
    return len(set(ranks) - {None}) > 1 and mostly(rank is not None for rank in ranks) and max(map(len, names)) < 16


def _place_factory(draft: Draft) -> None:
    found = draft.free(draft.form.ranked("factory"))
    texts = (one for one in draft.free(draft.form.fields) if one.kind == "text" and not meanings(one.words))
    found += [one for one in texts if all(value.endswith("厂") for value in one.distinct)]
    if not found or draft.table == "deliveries":
        return
    one = found[0]
    is_sure = one.score("factory") > MAYBE or all("厂" in value for value in one.distinct)
    names = ", ".join(sorted(one.distinct)[:6])  # the question is the same for each sheet that has these
    if is_sure or (
        len(one.distinct) > 1
        and draft.asker.confirm(
            "factory_column", names, draft.form.example, where=draft.form.first.where, name=one.name, names=names
        )
    ):
        draft.put("factory", one)


def _fill_down(draft: Draft) -> None:
    """Columns that are filled only on the first row of a group."""

    def has_gaps(one: Field) -> bool:
        return not one.across and bool(one.cells[0]) and not all(one.cells)

    first = {name: some[0] for name, some in draft.placed.items()}
    if "order_id" in first:
        follows = [not cell for cell in first["order_id"].cells]
        is_optional = draft.table == "orders" or "delivered_date" in draft.options.get("skip", ())
        is_optional = (is_optional or "delivered_date" not in first) and "fill_down" not in draft.options
        own = ("delivered_qty", "closed", *(["delivered_date"] if is_optional else []))
        marks = (one for one in draft.form.fields if one.name in draft.options.get("skip", ()))
        first |= {one.name: one for one in marks if marks_whole_orders(draft, one)}
        blank = {
            name: [not c for c, is_next in zip(one.cells, follows, strict=False) if is_next]
            for name, one in first.items()
        }
        names = [name for name in first if name not in own and mostly(blank[name], 0.3 if name != "ordered_qty" else 1)]
        if draft.table == "deliveries" and "order_id" not in names:
            names = ["delivered_date"] if not is_optional and has_gaps(first["delivered_date"]) else []
    else:
        grouping = [*_DATED, "year", "factory", "line", "stage", "meter", "shift", "product", "unit"]
        grouping = ["date", "day", "factory", "shift"] if draft.table == "shift_logs" else grouping
        names = [name for name in grouping if name in first and has_gaps(first[name]) and "only" not in draft.options]
        names = [name for name in names if "" not in draft.options.get("skip", {}).get(name, ())]
        # One blank among many is a slip, which a run names, and not a habit.
        names = [name for name in names if first[name].cells.count("") > len(first[name].cells) / 20]
    if names:
        draft.options["fill_down"] = names
