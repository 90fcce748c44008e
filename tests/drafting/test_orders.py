"""What the focus says of orders."""

from reportlib.drafting import write_up
from reportlib.report import Outlook
from tests.render.reports import MONDAY, build


def test_an_order_of_two_lines_is_one_order():
    order = {"order_id": "S1", "customer": "C", "due_date": MONDAY, "outstanding": 5, "reason": "behind"}
    outlook = Outlook(orders_at_risk=[order | {"product": name} for name in "XY"])
    focus = write_up(build("en").model_copy(update={"outlook": outlook})).draft.focus
    assert "for 1 order at risk this week (S1)" in focus
