"""The month, the standing losses, and delivery against production."""

from reportlib.metrics.coverage import RestDays
from reportlib.metrics.facts import Facts
from reportlib.metrics.outlook.delivery import late_products, orders_at_risk
from reportlib.metrics.outlook.month import months
from reportlib.metrics.outlook.recent import Recent
from reportlib.metrics.outlook.standing import standing_losses
from reportlib.report import Breakdowns, Outlook
from reportlib.settings import Site
from reportlib.snapshot import Snapshot


def outlook(snapshot: Snapshot, facts: Facts, breakdowns: Breakdowns, rest: RestDays, site: Site) -> Outlook:
    recent = Recent.of(facts, site)
    return Outlook(
        months=months(facts, rest, site),
        standing_losses=standing_losses(recent, snapshot.tables.get("defects"), site),
        late_products=late_products(recent, breakdowns.late_orders),
        orders_at_risk=orders_at_risk(recent, breakdowns.open_orders),
    )
