"""The definitions that the rows suggest: which stops are planned, and which orders are void."""

from collections.abc import Sequence

import pandas as pd

from reportlib.discovery.drafts import Draft
from reportlib.discovery.questions import Asker
from reportlib.discovery.remarks import sentences_of
from reportlib.discovery.sheets.arithmetic import size
from reportlib.discovery.site.plant import Settings, Tables
from reportlib.discovery.words import expression, has
from reportlib.i18n import join_words
from reportlib.metrics.orders import is_cancelled, is_in_force
from reportlib.sources.values.numbers import plainly_planned
from reportlib.sources.values.units import header_scale

# A list of statuses replaces the usual words, and these may yet appear.
_USUALLY_VOID = {"zh": ("作废", "已作废", "取消", "已取消"), "en": ("Cancelled", "Canceled", "Void")}
_MANY_ALIKE = 8  # stops


def definitions(tables: Tables, drafts: Sequence[Draft], asker: Asker) -> Settings:
    found: Settings = {"defects_are_rejects": _are_rejects(tables, drafts, asker)}
    stops_are_classed = all(draft.gives("planned") for draft in drafts if draft.table == "downtime")
    if (stops := tables.get("downtime")) is not None and not stops_are_classed:
        reasons = [name for name in stops["reason"].unique().tolist() if name]
        rest = [name for name, is_plain in zip(reasons, plainly_planned(reasons), strict=True) if not is_plain]
        regular = _by_the_clock(stops[stops["reason"].isin([name for name in rest if has("pause", name)])])
        likely = [name for name in rest if has("maintenance", name) or name in regular]
        likely = [name for name in likely if not has("not_as_planned", name) and not has("changeover", name)]
        if likely and asker.confirm("planned", "", names=join_words(likely[:10], asker.language)):
            found["planned_reasons"] = likely
        found["unplanned_reasons"] = [name for name in rest if has("changeover", name) and len(name) < 12][:10]
    if missed := [name for draft in drafts if draft.table == "downtime" for name in _planned_in_any_class(draft)]:
        found["planned_reasons"] = list(dict.fromkeys([*found.get("planned_reasons", ()), *missed]))
    found["scheduled_less"] = _scheduled_less(stops, found.get("planned_reasons", ()), drafts, asker)
    if (orders := tables.get("orders")) is not None:
        shipped = orders["delivered_date"].notna().groupby(orders["order_id"]).transform("any")
        if "deliveries" in tables:
            shipped = orders["order_id"].isin(tables["deliveries"]["order_id"])
        unclear = [
            s for s in orders["status"][~shipped].unique().tolist() if not is_cancelled(s) and not is_in_force(s)
        ]
        void = [name for name in orders["status"].unique().tolist() if is_cancelled(name) or has("cancelled", name)]
        for name in (name for name in unclear if name not in void):
            is_closed = has("closed", name)
            is_only_unshipped = not shipped[orders["status"] == name].any()
            order = ("void", "counts") if is_closed and is_only_unshipped else ("counts", "void")
            ids = orders["order_id"][~shipped & (orders["status"] == name)].unique()[:3].tolist()
            void += [name] if asker.ask("status", name, asker.words(*order), ids, name=name) == "void" else []
        if unclear or not all(map(is_cancelled, void)):
            found["cancelled_statuses"] = list(dict.fromkeys([*void, *_USUALLY_VOID[asker.language]]))
    return {key: value for key, value in found.items() if value}


def _by_the_clock(stops: pd.DataFrame) -> set[str]:
    """The reasons whose stops keep to a time of day and a length, as a tea break does and a wire break does not."""
    timed = stops[stops["timed"]] if "timed" in stops else stops
    alike = timed.groupby(["reason", timed["start"].dt.time, timed["end"] - timed["start"]], observed=True)
    is_regular = alike["reason"].transform("size") >= _MANY_ALIKE
    shares = is_regular.groupby(timed["reason"], observed=True).mean()
    return set(shares.index[shares >= 0.8])


def _scheduled_less(stops: pd.DataFrame | None, planned: Sequence[str], drafts: Sequence[Draft], asker: Asker) -> str:
    """Stops that the scheduled time is net of already, and that must not come off it twice."""
    stops = None if stops is None else stops.assign(planned=stops["planned"] | stops["reason"].isin(planned))
    timed = [draft for draft in drafts if "scheduled_minutes" in draft.placed]
    found = {draft: hint for draft in timed if (hint := _hint_of_net_time(draft, stops))}
    for draft, (said, likely) in found.items():
        likely = likely if len(found) == len(timed) else "no_stops"  # the answer holds for every source
        where, choices = draft.form.first.where, asker.words(likely, "no_stops", "planned_stops", "all_stops")
        answer = asker.ask("scheduled_less", "", choices, draft.form.example, where=where, said=said)
        return "" if answer == "no_stops" else answer
    return ""


def _hint_of_net_time(draft: Draft, stops: pd.DataFrame | None) -> tuple[str, str] | None:
    """The words that raise the question, and the likely answer."""
    fields, sentences = draft.placed["scheduled_minutes"], sentences_of(draft.form)
    for said in (text for text in (fields[0].name, *sentences) if expression("net_time").search(text)):
        if expression("all_stops").search(said):
            return said, "all_stops"
        # Meals may be off the schedule, and the log's planned stops be others.
        reasons = [] if stops is None else stops["reason"][stops["planned"]].unique().tolist()
        is_logged = bool(reasons) and all(name.lower() in said.lower() for name in reasons)
        if is_logged or expression("planned_stops").search(said):
            return said, "planned_stops"
        return (said, "no_stops") if reasons else None
    if stops is not None and len(fields) > 1 and fields[-1].score("minutes"):  # running time, and the sheet's stops
        minutes = (stops["end"] - stops["start"]).dt.total_seconds() / 60
        stated = size(fields[-1:]) * (header_scale("minutes", fields[-1].name) or 1)
        every, unplanned = (abs(some.sum() - stated) for some in (minutes, minutes[~stops["planned"]]))
        if every > stated / 100 and stops["planned"].any():
            return " + ".join(one.name for one in fields), "planned_stops" if unplanned < every else "no_stops"
    return None


def _planned_in_any_class(draft: Draft) -> list[str]:
    """A class such as "down" or "other" does not say that a stop was unplanned, so a meal under it is planned."""
    if not {"planned", "reason"} <= set(draft.placed) or has("planned", draft["planned"].words):
        return []
    codes = draft.codes.get("planned", {})
    rows = dict.fromkeys(zip(draft["planned"].cells, draft["reason"].cells, strict=False))
    reasons = [reason for kind, reason in rows if codes.get(kind) == "no" and not has("unplanned", kind)]
    return [name for name, is_plain in zip(reasons, plainly_planned(reasons), strict=True) if is_plain]


def _are_rejects(tables: Tables, drafts: Sequence[Draft], asker: Asker) -> bool:
    """Only the plant knows whether its log has every failed unit, and each only once."""
    logs = [draft for draft in drafts if draft.table == "defects"]
    made, log = tables.get("production"), tables.get("defects")
    if made is None or log is None or not logs or "quality" in tables or {"good_qty", "rejected_qty"} & set(made):
        return False
    first = logs[0].form.first
    said = f"{first.where} {first.remarks}"
    is_sample = expression("sampled").search(said) or logs[0].form.best("inspected_qty")  # one left out of the yield
    is_other = is_sample or expression("not_units").search(said)
    choices = asker.yes_or_no(likely=not is_other and log["quantity"].sum() <= made["produced_qty"].sum() / 3)
    return asker.ask("defects_are_rejects", "", choices, logs[0].form.example, where=first.where) == "yes"
