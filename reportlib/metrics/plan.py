"""The plan by day, and the output that is held against it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import partial

import numpy as np
import pandas as pd

from reportlib.i18n import catalog, join_words
from reportlib.metrics.arrays import day_numbers, in_week, week_starts
from reportlib.metrics.coverage import RestDays, noted_days
from reportlib.report import Doubt, QualityNote
from reportlib.settings import Site
from reportlib.snapshot import Snapshot
from reportlib.sources import wording
from reportlib.sources.wording import name_days, table_name
from reportlib.week import Week, month_end

say = catalog(__file__)

_NAMES = ("line", "shift", "product", "stage", "unit")
_RENAMED_WITHIN = timedelta(4)


@dataclass(frozen=True)
class PlanFacts:
    rows: pd.DataFrame  # planned, and produced_to_plan on the plan's own keys
    missed: pd.DataFrame  # the date, line, stage and unit of each planned day that has no output
    doubts: list[Doubt]


def daily_plan(plan: pd.DataFrame, rest: RestDays) -> pd.DataFrame:
    """A row a day. A week's or a month's plan is shared among its working days, unless that line has a finer one."""
    keys = {name: plan[name].array for name in ("date", *_NAMES) if name in plan}
    rows = pd.DataFrame(keys | {"planned": plan["planned_qty"].array, "spread": False}, plan.index, copy=False)
    periods = {name: (plan[name] != "").to_numpy() for name in ("week", "month") if name in plan}
    if not periods:
        return rows
    parts: list[pd.DataFrame] = [rows[~np.any(list(periods.values()), axis=0)]]
    for period, is_of_period in periods.items():
        finer, whole = pd.concat(parts), rows[is_of_period]
        for (start, label), some in whole.groupby(["date", plan[period][is_of_period]], observed=True):
            month = np.datetime64(str(start), "M")
            stop = np.datetime64(str(label), "D") + 1 if period == "week" else month + 1
            days = np.arange(np.datetime64(str(start), "D") if period == "week" else month, stop, dtype="datetime64[D]")
            own = some[~some["line"].isin(finer["line"][finer["date"].between(days[0], days[-1])])]
            worked = days[~rest.includes(days.view(np.int64))]
            each = own.iloc[np.tile(np.arange(len(own)), len(worked))]
            dates = worked.repeat(len(own)).astype("datetime64[us]")
            parts.append(each.assign(date=dates, planned=each["planned"] / max(len(worked), 1), spread=True))
    return pd.concat(parts).sort_values("date", kind="stable", ignore_index=True)


def plan_on_one_shift(production: pd.DataFrame) -> pd.DataFrame | None:
    """The plan as a table, if production has each day's whole plan on one shift's row and none on the others."""
    if "planned_qty" not in production or not (blank := production["planned_qty"].isna()).any():
        return None
    planned = production[~blank]
    if planned["shift"].nunique() != 1 or (production["shift"][blank] != planned["shift"].iloc[0]).mean() < 0.5:
        return None
    line_days = pd.MultiIndex.from_frame(production[["date", "line"]])
    whole_days = production["produced_qty"][line_days.isin(line_days[~blank])].sum()
    # The plan is nearer, as a ratio, to the whole day's output than to that one shift's.
    is_for_the_day = planned["planned_qty"].sum() ** 2 > planned["produced_qty"].sum() * whole_days
    return _cleared(planned, ["shift"]) if is_for_the_day and whole_days > planned["produced_qty"].sum() else None


def against_plan(plan: pd.DataFrame, made: pd.DataFrame, snapshot: Snapshot, rest: RestDays, site: Site) -> PlanFacts:
    """Both sides cover the same days: those that the plan reaches and that production's records have passed."""
    week, last_planned = snapshot.week, plan["date"].max()
    first, last = map(pd.Timestamp, snapshot.coverage.get("production", (week.last_day, week.first_day)))
    plan = plan[(plan["planned"] > 0) & plan["date"].between(first, last)]
    plan = plan[
        np.isin(week_starts(plan["date"], week), week_starts(made["date"], week))
    ]  # a week with no row at all is a missing export
    plan, made = (rows[~_incomplete(rows, snapshot.quality)] for rows in (plan, made))
    absent = [name for name in ("line", "shift", "product") if (plan[name] == "").any()]
    plan, output = _cleared(plan, absent), _cleared(made, absent)

    def periods(rows: pd.DataFrame) -> pd.MultiIndex:
        months = rows["date"].to_numpy("datetime64[M]").view(np.int64)
        return pd.MultiIndex.from_arrays([rows["line"].astype("str"), week_starts(rows["date"], week), months])

    def line_days(rows: pd.DataFrame) -> pd.MultiIndex:
        return pd.MultiIndex.from_arrays([rows["line"].astype("str"), day_numbers(rows["date"])])

    # Output on a day off counts, so long as its line has a plan in that week.
    on_day_off = rest.includes(day_numbers(output["date"])) & periods(output).droplevel(2).isin(
        periods(plan).droplevel(2)
    )
    is_planned = on_day_off | (periods(output).isin(periods(plan)) & (output["date"] <= last_planned))
    idle = ~line_days(plan).isin(line_days(output))
    keys = ["date", *(name for name in _NAMES if name in plan)]
    parts = [
        plan[[*keys, "planned"]].assign(produced_to_plan=np.where(plan["spread"] & ~idle, np.nan, 0.0)),
        output.loc[is_planned, keys].assign(produced_to_plan=output["produced_qty"][is_planned]),
    ]
    known = plan["line"].isin(["", *made["line"].unique()])
    doubts = [_unknown_lines(plan[~known], site)] if not known.all() else []
    doubts += _unread_plans(snapshot, site) + _renamed_lines(plan, made, site)
    return PlanFacts(
        pd.concat(parts),
        plan.loc[
            idle & known & ~plan["spread"], [key for key in keys if key not in ("shift", "product")]
        ].drop_duplicates(),
        doubts,
    )


def explained_by_plan(
    notes: Sequence[QualityNote], plan: pd.DataFrame, missed: pd.DataFrame, week: Week, site: Site
) -> list[QualityNote]:
    """The notes, where a day with no output is a miss if it had a plan, and a day off if it had none."""
    missed, planned = in_week(missed, "date", week), in_week(plan[plan["planned"] > 0], "date", week)

    def days(rows: pd.DataFrame, line: str | None) -> set[date]:
        return set(rows["date"][rows["line"].isin(["", line]) | (line is None)].dt.date)

    kept = []
    for note in notes:
        if note.source != "production" or note.kind not in ("missing_days", "stale") or not note.days:
            kept.append(note)
            continue
        if found := days(missed, note.line) & set(note.days):
            message = say(site.language, "note.missed_plan", line=note.line or "", days=name_days(found, site.language))
            kept.append(QualityNote(source=note.source, kind="missed_plan", line=note.line, message=message.strip()))
        own = days(planned, note.line)
        is_covered = own and pd.Timestamp(note.days[-1]) <= plan["date"].max()
        if unexplained := tuple(day for day in note.days if day not in found and (day in own or not is_covered)):
            values = {"table": table_name("production", site.language), "line": note.line}
            key = "missing_line_days" if note.line else note.kind
            message = wording.say(site.language, key, days=name_days(unexplained, site.language), **values)
            kept.append(note.model_copy(update={"days": unexplained, "message": message}))
    return kept


def _cleared(rows: pd.DataFrame, names: list[str]) -> pd.DataFrame:
    return rows.assign(**dict.fromkeys(names, pd.Categorical.from_codes(np.zeros(len(rows), np.int8), pd.Index([""]))))


def _incomplete(rows: pd.DataFrame, notes: Sequence[QualityNote]) -> np.ndarray:
    """The rows on days whose output is only partly known."""
    days = day_numbers(rows["date"])
    found = np.isin(days, noted_days(notes, "production", ("unfinished_shift",)))
    for line in {note.line for note in notes if note.line and note.kind == "set_aside"}:
        found |= np.isin(days, noted_days(notes, "production", ("set_aside",), line)) & (rows["line"] == line)
    return np.asarray(found)


def _unread_plans(snapshot: Snapshot, site: Site) -> list[Doubt]:
    """A plan row that was set aside leaves its day's plan, or its week's or month's, too small."""
    by_week, by_month = (name in snapshot.tables.get("plan", ()) for name in ("week", "month"))
    return [
        Doubt.worded(
            partial(say, site.language),
            "unread_plan",
            has_advice=False,
            source="plan",
            line=note.line,
            first=day,
            last=month_end(day) if by_month else day + timedelta(6 * by_week),
        )
        for note in snapshot.quality
        if (note.source, note.kind) == ("plan", "set_aside")
        for day in note.days
    ]


def _renamed_lines(plan: pd.DataFrame, made: pd.DataFrame, site: Site) -> list[Doubt]:
    """A planned line's output ends, and within days that of a line with no plan begins."""
    planned = plan.groupby("line", observed=True)["date"].max().to_dict()
    if "" in planned or set(made["line"].unique()) <= set(planned):
        return []
    spans = made.groupby("line", observed=True)["date"].agg(["min", "max"])
    sizes = made.groupby("line", observed=True)["produced_qty"].median().to_dict()
    ended = {line: last for line, last in spans["max"].items() if line in planned and last < planned[line]}
    return [
        Doubt.worded(partial(say, site.language, old=old, new=new), "renamed", source="plan", first=first.date())
        for new, first in spans["min"].items()
        for old, last in ended.items()
        if new not in planned and timedelta(0) <= first - last <= _RENAMED_WITHIN
        if sizes[old] / 2 < sizes[new] < sizes[old] * 2 and site.codes.line.get(str(new)) != new
    ]


def _unknown_lines(plan: pd.DataFrame, site: Site) -> Doubt:
    words = partial(say, site.language, names=join_words(plan["line"].unique()[:8], site.language))
    first, last = plan["date"].min().date(), plan["date"].max().date()
    return Doubt.worded(words, "plan_line", source="plan", first=first, last=last, totals_only=True)
