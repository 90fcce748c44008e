"""A week that is not over."""

from dataclasses import replace
from datetime import datetime

from reportlib.definitions.tables import TABLES
from reportlib.i18n import catalog, format_days
from reportlib.report import QualityNote
from reportlib.settings import Site
from reportlib.snapshot import Snapshot

say = catalog(__file__)


def reaches_the_end(snapshot: Snapshot) -> bool:
    """Whether anything is recorded for the week's last day. Plans and due dates are no records."""
    last, coverage = snapshot.week.sunday, snapshot.coverage
    if "orders" in snapshot.tables and (snapshot.tables["orders"]["delivered_date"] >= str(last)).any():
        return True
    return any(table.is_measured and name in coverage and coverage[name][1] >= last for name, table in TABLES.items())


def with_days_to_come(snapshot: Snapshot, now: datetime, site: Site) -> Snapshot:
    """With one note on the days that have not ended, in place of one for each table. No order is overdue on them."""
    today = now.astimezone(site.timezone).date()
    if not (days := tuple(day for day in snapshot.week.days if day >= today)):
        return snapshot
    message = say(site.language, "not_over", days=format_days(days[0], days[-1], site.language))
    note = QualityNote(source="orders", kind="not_over", message=message, days=days)
    others = (
        one.model_copy(update={"for_managers": ""}) if one.kind == "unfinished_shift" and one.days[-1] >= today else one
        for one in snapshot.quality
    )
    return replace(snapshot, quality=(note, *others))
