"""What of a snapshot must not reach a model."""

from reportlib import llm
from reportlib.snapshot import Snapshot


def site_masker(snapshot: Snapshot, session: llm.ModelSession) -> llm.Masker:
    orders = snapshot.tables.get("orders")
    in_table = () if orders is None else orders["customer"].unique()  # an analyst may have changed the table
    return llm.Masker(session.settings.mask, {*snapshot.customers, *in_table}, snapshot.people)


def reason_to_withhold(snapshot: Snapshot) -> llm.ModelFailure | None:
    """While the orders source is down or empty, the customers' names are not known, and so cannot be masked."""
    down = any(note.source == "orders" for note in snapshot.unavailable)
    down |= "orders" in snapshot.tables and snapshot.tables["orders"].empty and not snapshot.customers
    return llm.ModelFailure("customers_unknown") if down else None
