"""A week that is not over, by its rows or by the clock. No order is overdue on the days still to come."""

from dataclasses import replace
from datetime import date, datetime

import pandas as pd

from reportlib.definitions.tables import TABLES
from reportlib.i18n import catalog, format_days
from reportlib.report import QualityNote
from reportlib.settings import Site
from reportlib.snapshot import Snapshot

say = catalog(__file__)


def last_record(snapshot: Snapshot) -> date:
    """The last day on which anything is recorded. Plans and due dates are no records."""
    days = [last for name, (_, last) in snapshot.coverage.items() if name in TABLES and TABLES[name].is_measured]
    if "orders" in snapshot.tables and pd.notna(shipped := snapshot.tables["orders"]["delivered_date"].max()):
        days.append(shipped.date())
    return max(days, default=date.min)


def as_far_as_recorded(snapshot: Snapshot, site: Site) -> Snapshot:
    """Where every table ends before a weekday that was worked last week, an order due since is not known to be late."""
    if "orders" not in snapshot.tables or "production" not in snapshot.tables:
        return snapshot
    week, last, orders = snapshot.week, last_record(snapshot), snapshot.tables["orders"]
    made = snapshot.tables["production"]["date"]
    lacking = [
        day
        for day, week_before in zip(week.days, (week - 1).days, strict=True)
        if day > last and not site.is_closed(day) and (made == pd.Timestamp(week_before)).any()
    ]
    if not lacking or not orders["due_date"].between(str(lacking[0]), str(week.last_day)).any():
        return snapshot
    days = tuple(day for day in week.days if day >= lacking[0])
    return replace(snapshot, quality=(_note("not_recorded", days, site), *snapshot.quality))


def is_under_way(snapshot: Snapshot, now: datetime, site: Site) -> bool:
    """Whether the rows end before the week does, and the clock explains it. Rows from the future overrule the clock."""
    last = last_record(snapshot)
    return last < snapshot.week.last_day and last <= now.astimezone(site.timezone).date()


def with_days_to_come(snapshot: Snapshot, now: datetime, site: Site) -> Snapshot:
    """With one note on the days that have not ended, in place of one for each table."""
    today = now.astimezone(site.timezone).date()
    if not (days := tuple(day for day in snapshot.week.days if day >= today)):
        return snapshot
    others = (
        one.model_copy(update={"for_managers": ""}) if one.kind == "unfinished_shift" and one.days[-1] >= today else one
        for one in snapshot.quality
    )
    return replace(snapshot, quality=(_note("not_over", days, site), *others))


def _note(key: str, days: tuple[date, ...], site: Site) -> QualityNote:
    message = say(site.language, key, days=format_days(days[0], days[-1], site.language))
    return QualityNote(source="orders", kind="not_over", message=message, days=days)
