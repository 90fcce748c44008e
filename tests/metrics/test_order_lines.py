"""Order lines, statuses, deliveries and reversals."""

import pytest
from pytest import approx

from tests.plant import daily, measured

ORDERS = """
    order_id,order_line,product,due_date,ordered_qty
    S1,10,X,2026-08-12,100
    S1,20,X,2026-08-12,100
    S2,10,Y,2026-08-13,200"""
DELIVERIES = """
    order_id,order_line,delivered_date,delivered_qty
    S1,000010,2026-08-11,160
    S1,20.0,2026-08-12,40
    S2,10,2026-08-10,150
    S2,10,2026-08-13,50"""
SHIPMENTS = "order_id,status,due_date,ordered_qty,delivered_date,delivered_qty\nS1,已审核,2026-08-12,9,2026-08-12,9\n"


def delivery(result):
    return [result.metrics[key].value for key in ("order_attainment", "on_time_delivery", "otif")]


def test_one_line_does_not_cover_anothers_shortfall(tmp_path):
    assert delivery(measured(tmp_path, orders=ORDERS, deliveries=DELIVERIES)) == approx([340 / 400, 2 / 3, 2 / 3])


def test_a_whole_order_needs_all_its_lines(tmp_path):
    site = {"definitions": {"delivery_unit": "order"}}
    assert delivery(measured(tmp_path, site=site, orders=ORDERS, deliveries=DELIVERIES)) == approx([0.85, 0.5, 0.5])


def test_a_delivery_that_fits_no_line_raises_a_question(tmp_path):
    result = measured(tmp_path, orders=ORDERS, deliveries="order_id,delivered_date,delivered_qty\nS1,2026-08-11,100")
    assert delivery(result) == [None] * 3 and "S1" in result.metrics["otif"].reason
    assert result.breakdowns.late_orders == ()


@pytest.mark.parametrize(("status", "on_time"), [("已作废", 1), ("Cancelled", 1), ("未发货", 0.5), ("Z9", None)])
def test_an_unshipped_order_counts_by_its_status(tmp_path, status, on_time):
    result = measured(tmp_path, orders=f"{SHIPMENTS}S2,{status},2026-08-13,5,,")
    assert result.metrics["on_time_delivery"].value == on_time


def test_the_settings_say_which_statuses_are_cancelled(tmp_path):
    site = {"definitions": {"cancelled_statuses": ["z9"]}}
    assert delivery(measured(tmp_path, site=site, orders=f"{SHIPMENTS}S2,Z9,2026-08-13,5,,")) == [1, 1, 1]


def test_a_reversed_shipment_leaves_its_order_open(tmp_path):
    assert delivery(measured(tmp_path, orders=f"{SHIPMENTS}S1,已审核,2026-08-12,9,2026-08-13,-9")) == [0, 0, 0]
    reversed_ = DELIVERIES + "\n    S2,10,2026-08-14,-50"
    assert delivery(measured(tmp_path, orders=ORDERS, deliveries=reversed_)) == approx([290 / 400, 1 / 3, 1 / 3])


@pytest.mark.parametrize(
    ("reversal", "total", "kind"),
    [
        ("12,A,-900", 700, "reversal"),
        ("14,A,-900", 700, "reversal"),
        ("12,A,-7", 1593, "reversal"),
        ("12,A,-950", 650, "reversal"),
        ("14,A,-7000", 1600, "set_aside"),
    ],
)
def test_a_reversal_cancels_its_posting(tmp_path, reversal, total, kind):
    rows = daily("date,line,produced_qty", "A,100") + f"2026-08-12,A,900\n2026-08-{reversal}"
    result = measured(tmp_path, production=rows)
    assert result.metrics["produced_qty"].value == total
    assert [note.kind for note in result.data_quality] == [kind]


def test_a_reversal_that_is_entered_again_cancels_the_latest_equal_posting(tmp_path):
    rows = daily("date,line,produced_qty", "A,100").replace("16,A,100", "16,A,-100\n2026-08-16,A,250")
    assert measured(tmp_path, production=rows).metrics["produced_qty"].value == 750


@pytest.mark.parametrize(("good", "rate"), [("-40", 590 / 660), ("", 0.9)])
def test_a_partial_reversal_takes_its_good_units_too(tmp_path, good, rate):
    rows = daily("date,line,produced_qty,good_qty", "A,100,90") + f"2026-08-12,A,-40,{good}"
    metrics = measured(tmp_path, production=rows).metrics
    assert (metrics["produced_qty"].value, metrics["first_pass_yield"].value) == approx((660, rate))


def test_a_reversal_of_rejects_alone(tmp_path):
    rows = daily("date,line,produced_qty,rejected_qty", "A,100,10") + "2026-08-12,A,0,-7"
    assert measured(tmp_path, production=rows).metrics["first_pass_yield"].value == approx(0.91)


def test_a_stray_minus_sign_is_no_reversal(tmp_path):
    result = measured(tmp_path, production=daily("date,line,produced_qty,good_qty", "A,100,90") + "2026-08-12,A,-40,38")
    assert (result.metrics["produced_qty"].value, result.data_quality[0].kind) == (700, "set_aside")


def test_a_partial_reversal_of_a_shipment_an_order_or_a_stop(tmp_path):
    returned = DELIVERIES + "\n    S2,10,2026-08-14,-80"
    assert delivery(measured(tmp_path, orders=ORDERS, deliveries=returned)) == approx([260 / 400, 1 / 3, 1 / 3])
    reduced = ORDERS + "\n    S1,20,X,2026-08-12,-60"
    assert delivery(measured(tmp_path, orders=reduced, deliveries=DELIVERIES)) == [1, 1, 1]
    stops = "line,start,minutes\nA,2026-08-11 09:00,50\nA,2026-08-11 09:00,-20"
    assert measured(tmp_path, downtime=stops).metrics["unplanned_downtime_minutes"].value == 30


def test_an_order_is_judged_at_the_end_of_the_sites_own_week(tmp_path):
    orders = "order_id,due_date,ordered_qty,delivered_date,delivered_qty\nA,2026-08-09,5,2026-08-11,5\n"
    orders += "B,2026-08-14,15,2026-08-15,15"
    assert delivery(measured(tmp_path, site={"week_start": "saturday"}, orders=orders))[0] == 0.25


def test_a_reversed_stop_did_not_happen(tmp_path):
    stops = "line,start,minutes\nA,2026-08-10 09:00,30\nA,2026-08-11 09:00,500\nA,2026-08-11 09:00,-500"
    assert measured(tmp_path, downtime=stops).metrics["unplanned_downtime_minutes"].value == 30


@pytest.mark.parametrize(
    "deliveries", [DELIVERIES.replace(",50", ",#N/A"), DELIVERIES.replace("-08-", "-07-"), DELIVERIES.split()[0]]
)
def test_an_unread_delivery_or_an_old_export_makes_no_order_late(tmp_path, deliveries):
    result = measured(tmp_path, orders=ORDERS, deliveries=deliveries)
    assert delivery(result) == [None] * 3 and result.metrics["otif"].question
