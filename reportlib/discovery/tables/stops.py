"""Recipes for stop logs, and for the minutes lost that a daily report lists."""

import re

import numpy as np

from reportlib.discovery.drafts import Draft, Form
from reportlib.discovery.questions import Asker
from reportlib.discovery.sheets.cells import mostly
from reportlib.discovery.sheets.fields import Field, spread
from reportlib.discovery.tables.losses import losses, losses_in_groups, names_a_stop, says_planned
from reportlib.discovery.words import SURE, has, meanings, topic_of
from reportlib.sources.records.stop_rows import LARGEST_ROUNDING, within_half_a_day
from reportlib.sources.values.numbers import plainly_planned, read_flags
from reportlib.sources.values.units import HOURS_AND_MINUTES, header_scale, unit_in, unit_in_titles

LONGEST_USUAL = 240  # minutes, of a stop
_MOST_CLASSES = 20
SCALES = {"min": 1, "h": 60, "s": 1 / 60}


def stop_drafts(form: Form, asker: Asker, *, is_extra: bool) -> list[Draft]:
    draft = Draft("downtime", form, asker.branch(), is_extra)
    says_stop = form.topic == "downtime" or any(topic_of(one.words) == "downtime" for one in form.fields)
    states = None if is_extra else _states(form)
    if not (says_stop or states or (form.best("reason", SURE) and not is_extra)):
        return []
    if not is_extra or any(topic_of(one.words) == "downtime" for one in form.ranked("start")):
        _place_times(draft)
    _place_minutes(draft, SURE if is_extra else 4)
    has_end = "end" in draft.placed or ("start" in draft.placed and draft["start"].kind == "range")
    has_length = has_end or "minutes" in draft.placed
    if states and (has_length or "start" in draft.placed):
        _keep_stopped_states(draft, states, has_length=has_length)
    elif not has_length:
        return []
    _skip_rows_with_no_stop(draft)
    _place_planned(draft)
    if "reason" in draft.placed or not is_extra or form.best("reason", SURE):
        draft.place("reason")
    if not is_extra and not draft.gives("reason"):
        draft.put("reason", likely_reason(draft.free(form.fields)))
    if "minutes" in draft.placed:
        if not has_end and not draft.across and not all(draft["minutes"].distinct and draft["minutes"].cells):
            draft.set("skip", "minutes", ["", "0", "-", "/", "无"])
        elif is_extra and not draft.across:
            draft.set("skip", "minutes", ["0"])
        set_time_unit(draft, "minutes", is_needed=not has_end)
        if has_end and "start" in draft.placed:
            _compare_length_and_times(draft)
    return [draft]


def _states(form: Form) -> Field | None:
    """The column that says running, in a log of every state of a machine."""
    texts = (one for one in form.fields if one.kind == "text" and 1 < len(one.distinct) <= _MOST_CLASSES)
    texts = (one for one in texts if mostly((has("is_running", cell) for cell in one.cells), 0.15))
    is_timed = form.best("minutes") or any(one.kind in ("datetime", "clock") for one in form.fields)
    is_timed = is_timed and not form.best("produced_qty")
    return next((one for one in texts if any(map(names_a_stop, one.distinct))), None) if is_timed else None


def _keep_stopped_states(draft: Draft, states: Field, *, has_length: bool) -> None:
    """Idle or switched off may be time with no work planned, which is no stop."""
    skipped = [state for state in states.distinct if has("is_running", state)]
    others = [one for one in states.distinct if one not in skipped and not plainly_planned([one])[0]]
    for state in (one for one in others if has("is_idle", one) or not names_a_stop(one)):
        choices = draft.asker.yes_or_no(likely=has("is_idle", state))
        if draft.ask("unconfirmed", choices, state, name=states.name, names=state) == "yes":
            skipped.append(state)
    if has_length:
        draft.set("skip", states.name, skipped)
    else:
        draft.options["running_states"] = skipped
    planned = np.array([says_planned(state, "maintenance") for state in states.distinct])
    if planned.any() and not draft.form.best("planned", SURE):
        draft.put("planned", states)
        _code_planned(draft, planned)
    if not has_length or not [one for one in draft.form.ranked("reason") if one.kind == "text" and one is not states]:
        draft.put("reason", states)


def _skip_rows_with_no_stop(draft: Draft) -> None:
    """A maintenance log also has the jobs that were done while the line ran."""
    for one in (one for one in draft.free(draft.form.fields) if 0 < len(one.distinct) <= _MOST_CLASSES):
        flags = read_flags(one.distinct)
        asks = has("asks_if_stopped", one.words) and "planned" not in meanings(one.words) and not np.isnan(flags).any()
        said = [v for v, flag in zip(one.distinct, flags, strict=True) if has("no_stop", v) or (asks and flag == 0)]
        if asks or (said and not one.score("reason") > 8):
            draft.set("skip", one.name, said or ["否", "no", "n"])


def minutes_between(start: Field, end: Field) -> np.ndarray:
    """By the clock alone. A column of ranges is both the start and the end."""
    times = (a if end is start else f"{a} {b}" for a, b in zip(start.cells, end.cells, strict=True))
    clocks = (re.findall(r"(\d\d?)[:：](\d\d)(?::\d\d)?", text) for text in times)
    return np.array([np.diff([int(h) * 60 + int(m) for h, m in two])[0] if len(two) == 2 else np.nan for two in clocks])


def ask_if_calendar_time(draft: Draft) -> None:
    """A scheduled time of a whole day, beside the two times of a shorter shift."""
    one, clocks = draft["scheduled_minutes"], [one for one in draft.form.fields if one.kind in ("clock", "range")]
    if clocks and not one.across and not clocks[0].across and set(one.distinct) <= {"1440", "24"}:
        is_shorter = mostly(0 < span < 23 * 60 for span in minutes_between(clocks[0], clocks[-1]) % 1440)
        if is_shorter and draft.confirm("calendar_time", name=one.name):
            del draft.placed["scheduled_minutes"]


def likely_reason(fields: list[Field]) -> Field | None:
    """Of the texts under unknown headers, those that most often name a stop, or else the most varied."""
    texts = [one for one in fields if one.kind == "text" and not one.across and mostly(one.cells, 0.7)]
    texts = [one for one in texts if set(meanings(one.words)) <= {"text", "reason"} and not are_names(one)]
    return max(texts, key=lambda one: (sum(map(names_a_stop, one.distinct)), len("".join(one.distinct))), default=None)


def are_names(one: Field) -> bool:
    """Of lines or machines, which are numbered."""
    return mostly(has("line", cell) or re.fullmatch(r"\S{0,6} ?\d+[#号]?\S{0,3}", cell) for cell in one.distinct)


def _compare_length_and_times(draft: Draft) -> None:
    """The two times settle the length's unit. Where the length still differs, the analyst says which counts."""
    spans = minutes_between(draft.placed["start"][-1], draft.placed.get("end", draft.placed["start"])[-1])
    one = draft["minutes"]
    if one.across or not mostly(re.fullmatch(r"[\d.]+", cell) for cell in one.distinct):
        return
    known = np.isfinite(spans - one.numbers)
    for name, values in draft.options.get("skip", {}).items():
        known &= ~np.isin(next(field for field in draft.form.fields if field.name == name).cells, values)
    gaps = {unit: within_half_a_day(spans - one.numbers * scale)[known] for unit, scale in SCALES.items()}
    gaps[HOURS_AND_MINUTES] = within_half_a_day(spans - one.numbers // 1 * 60 - one.numbers % 1 * 100)[known]
    unit = min(gaps, key=lambda name: np.abs(gaps[name]).sum().round(3))
    if not (differences := gaps[unit][np.abs(gaps[unit]) > LARGEST_ROUNDING]).size:
        if (
            "minutes" in draft.options.get("units", ())
            or unit == HOURS_AND_MINUTES
            or (unit != "min" and not unit_in(one.name))
        ):
            draft.set("units", "minutes", unit)
    elif "end" in draft.placed and (len(differences) <= known.sum() / 2 or one.score("minutes") == SURE):
        # Lengths that are only ever shorter leave out breaks or nights. Others were added up wrongly.
        is_net = len(differences) > 1 and (differences > 0).all() and not mostly(differences % 60 == 0)
        order = ("length", "times") if is_net or (one.numbers[known] == 0).any() else ("times", "length")
        answer = draft.ask("length", draft.asker.words(*order), name=one.name, count=len(differences))
        del draft.placed["end" if answer == "length" else "minutes"]


def _place_times(draft: Draft) -> None:
    form = draft.form
    timed = [
        one for one in form.fields if one.kind in ("datetime", "clock", "range") and one.score("minutes") < SURE - 1
    ]
    days = [one for one in form.fields if one.kind == "date"]
    for column in ("start", "end"):
        found = [one for one in draft.free(form.ranked(column)) if one.kind != "date"]
        draft.put(column, next((one for one in found if column == "end" or not one.score("end")), None))
    if "start" not in draft.placed and draft.free(timed):
        draft.put("start", *draft.free(timed)[:1])
    lengths = [one for one in form.ranked("minutes") if not has("labour", one.words)]
    if "end" not in draft.placed and len(draft.free(timed)) == 1 and not lengths:
        draft.put("end", draft.choose("end", draft.free(timed), may_lack=True))
    if len(days) > 1:  # each of the two times has its own date beside it
        for column in ("start", "end"):
            day = next((one for one in days if one.score(column)), None)
            if day and column in draft.placed and draft[column].kind == "clock":
                draft.put(column, day, draft[column])


def _place_minutes(draft: Draft, least: int) -> None:
    form = draft.form
    found = [one for one in draft.free(form.ranked("minutes")) if one.score("minutes") >= least]
    named = [one for one in found if "name" in one.across]
    unplanned = [one for one in found if has("unplanned", one.words)]
    if grouped := losses_in_groups(draft):
        draft.put("minutes", grouped)
    elif named or (form.bare and not draft.is_extra):
        draft.put("minutes", named[0] if named else form.bare)
    elif len(unplanned) == 1:
        draft.put("minutes", unplanned[0])
        draft.set("constants", "planned", "no")
    elif "start" not in draft.placed and not form.best("reason", SURE) and len(parts := losses(draft, found)) > 1:
        draft.put("minutes", spread(parts))
    elif found or "end" in draft.placed:
        draft.place("minutes", least=least, decides="end" not in draft.placed)
    elif form.unknown and not draft.is_extra and not (draft.placed and draft["start"].kind == "range"):
        draft.put("minutes", draft.choose("minutes", form.unknown, may_lack=True))
    if "minutes" in draft.placed and "name" in draft.across:
        names = [column.variable for column in draft["minutes"].columns]
        draft.names_are = "line" if mostly(has("line", name) for name in names) and not form.best("line") else "reason"


def _place_planned(draft: Draft) -> None:
    """A column of yes and no, or of classes among which some say that they are planned."""
    for one in draft.free(draft.form.fields):
        is_class = 0 < len(one.distinct) <= _MOST_CLASSES and one is not draft.form.best("reason", SURE)
        if draft.gives("planned") or one.across or not is_class:
            continue
        flags, score = read_flags(one.distinct), meanings(one.words).get("planned", 0)
        says = np.array([has("planned", value) and not has("not_as_planned", value) for value in one.distinct])
        upkeep = np.array([says_planned(value, "maintenance") for value in one.distinct])
        has_reasons = one is not draft.form.best("reason")  # or else the reasons themselves are asked about
        is_unnamed = says.any() and not meanings(one.words) and one is not likely_reason(draft.form.fields)
        if not np.isnan(flags).any() and (score == SURE or says.any()):
            draft.put("planned", one)
            if has("asks_if_unplanned", one.words) and not says.any():
                _code_planned(draft, flags == 0)
        elif (
            (score or is_unnamed)
            and one.kind == "text"
            and (says.any() or score == SURE or (upkeep.any() and has_reasons))
        ):
            yes = (
                (plainly_planned(one.distinct) | says if says.any() else upkeep)
                | (flags == 1)
                | np.isin(one.distinct, ["P", "X"])
            )
            names = ", ".join(np.array(one.distinct)[yes]) or "-"
            if says.any() or draft.confirm("planned_codes", name=one.name, names=names):
                draft.put("planned", one)
                _code_planned(draft, yes)
    if "planned" in draft.placed and not draft.free(draft.form.ranked("reason")):
        draft.put("reason", draft["planned"])


def _code_planned(draft: Draft, are_planned: np.ndarray) -> None:
    pairs = zip(draft["planned"].distinct, are_planned, strict=True)
    draft.codes["planned"] = {value: "yes" if is_planned else "no" for value, is_planned in pairs}


def set_time_unit(draft: Draft, column: str, *, is_needed: bool = True) -> None:
    """Hours or minutes, where the header does not say so in a way that a run reads."""
    one, titles = draft[column], draft.form.first.titles
    label = one.name if one.pattern else one.columns[0].label
    is_stated = unit_in(label) or unit_in_titles(titles, column)
    if one.kind != "number" or (is_stated and header_scale(column, label) is not None):
        return
    values = one.numbers[one.numbers > 0]
    if not mostly(cell.replace(".", "").isdigit() for cell in one.distinct) or not len(values):
        return  # each cell has its own unit
    captions = [cell for row in titles for cell in row if unit_in(cell) and column == "minutes"]
    scales = {header_scale(column, cell) for cell in captions if topic_of(cell) == "downtime" or has("hours", cell)}
    says_minutes = any(has("minutes", text) for text in (label, *one.columns[0].levels, *captions))
    if not says_minutes and (SCALES["h"] in scales or has("hours", label)):
        draft.set("units", column, "h")
    elif (
        not 9 <= np.median(values) <= (LONGEST_USUAL if column == "minutes" else 1440)
        and not says_minutes
        and not draft.form.best("unit")
    ):
        order = ("hours", "minutes") if np.median(values) < 9 else ("seconds", "minutes")
        draft.set(
            "units", column, draft.ask("time_unit", draft.asker.words(*order), name=label) if is_needed else order[0]
        )
    elif is_stated:
        draft.set("units", column, "min")
