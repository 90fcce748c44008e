from pytest import approx

from tests.plant import measured

ORDERS = """
    order_id,customer,due_date,ordered_qty,delivered_date,delivered_qty
    split,C1,2026-08-12,100,2026-08-10,60
    split,C1,2026-08-12,100,2026-08-12,60
    short,C1,2026-08-12,100,2026-08-11,80
    tail,C2,2026-08-12,100,2026-08-11,70
    tail,C2,2026-08-12,100,2026-08-13,30
    later,C2,2026-08-14,100,2026-08-18,100
    open,C3,2026-08-13,100,,
    next,C3,2026-08-19,100,,
    early,C3,2026-08-19,100,2026-08-15,100"""


def test_shipments_are_one_order(tmp_path):
    result = measured(tmp_path, orders=ORDERS)
    values = {key: metric.value for key, metric in result.metrics.items()}
    assert values == approx({"on_time_delivery": 2 / 5, "otif": 1 / 5, "order_attainment": 280 / 500})
    late = [(order.order_id, order.days_late, order.open) for order in result.breakdowns.late_orders]
    assert late == [("open", 3, True), ("later", 2, True), ("tail", 1, False)]
    assert [order.order_id for order in result.breakdowns.open_orders] == ["next"]


def test_grace_on_due_dates(tmp_path):
    metrics = measured(tmp_path, orders=ORDERS, site={"definitions": {"due_grace_days": 1}}).metrics
    assert (metrics["on_time_delivery"].value, metrics["otif"].value) == approx((3 / 5, 2 / 5))
    assert "1 day of grace" in metrics["otif"].definition


def test_an_order_without_its_quantity_is_noted(tmp_path):
    result = measured(tmp_path, orders=ORDERS + "\n    blank,C1,2026-08-12,100,2026-08-11,")
    assert (result.metrics["otif"].value, result.metrics["on_time_delivery"].value) == approx((1 / 5, 3 / 6))
    assert [note.metrics for note in result.data_quality] == [("order_attainment", "otif")]
