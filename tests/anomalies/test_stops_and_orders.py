import pandas as pd
import pytest

from reportlib.report import QualityNote
from tests.anomalies.plant import WEEK, Plant


@pytest.fixture
def plant():
    """With no small stop near the ones that a test adds to L1."""
    plant = Plant()
    stops = plant.downtime
    plant.downtime = stops[(stops["line"] != "L1") | (stops["start"].dt.date < (WEEK - 1).last_day)]
    return plant


def test_records_that_touch_or_overlap_are_one_stop(plant):
    plant.stop("L1", 47.5, 30, "alarm")
    plant.stop("L1", 48, 60, "spindle")
    plant.stop("L1", 48.5, 10, "jam")
    [found] = plant.detect().anomalies
    assert (found.id, found.rule) == ("unplanned_downtime_minutes-L1-2026-08-11", "long_stop")
    assert (found.observed, found.cost.amount, found.reason) == (90, 90, "spindle")
    assert (found.start, found.end, found.shifts) == (WEEK.days[1], WEEK.days[2], ("late", "night"))
    assert (found.began.isoformat(), found.ended.isoformat()) == (
        "2026-08-11T23:30:00+08:00",
        "2026-08-12T01:00:00+08:00",
    )


def test_two_long_stops_in_a_day_are_two_anomalies(plant):
    plant.stop("L1", 1, 50)
    plant.stop("L1", 18, 120)
    assert [(a.id[-12:], a.observed) for a in plant.detect().anomalies] == [("2026-08-10-2", 120), ("1-2026-08-10", 50)]


def test_a_stop_over_sunday_midnight_is_raised_again_only_if_much_of_it_is_left(plant):
    plant.stop("L1", -1, 70)
    assert [a.observed for a in plant.detect(week=WEEK - 1).anomalies] == [60]
    assert plant.detect().anomalies == ()
    plant.stop("L1", 0, 200)
    assert [(a.start, a.observed) for a in plant.detect().anomalies] == [(WEEK.first_day, 200)]


def test_an_open_stop_counts_to_the_weeks_end_unless_the_line_has_run_since(plant):
    plant.stop("L1", 165, None)
    plant.stop("L2", 30, None)
    assert [(a.line, a.observed, a.ended) for a in plant.detect().anomalies] == [("L1", 180, None)]


def test_planned_stops_and_past_long_stops_do_not_count(plant):
    plant.stop("L1", 10, 100, planned=True)
    for week in range(1, 12):
        plant.stop("L1", 50 - 168 * week, 300)
    plant.stop("L1", 80, 45)
    assert [a.observed for a in plant.detect().anomalies] == [45]


def test_many_short_stops_in_a_shift_are_a_spike(plant):
    for n in range(14):
        plant.stop("L1", 56 + n / 2, 10)
    [found] = plant.detect().anomalies
    assert (found.metric, found.rule, found.shifts, found.observed) == (
        "unplanned_downtime_minutes",
        "spike",
        ("early",),
        140,
    )


def test_where_stops_are_rare_an_hour_is_long(plant):
    plant.downtime = plant.downtime.iloc[::200]
    plant.stop("L1", 10, 40)
    plant.stop("L1", 80, 75)
    assert [a.observed for a in plant.detect().anomalies] == [75]


def this_week(plant):
    return plant.orders["due_date"] >= pd.Timestamp(WEEK.first_day)


def test_one_customers_late_orders_are_raised_with_customer_and_product():
    plant = Plant(lines=12)
    orders = plant.orders
    plant.delay(this_week(plant) & (orders["customer"] == "C") & (orders["product"] == "P1"))
    late = (orders["delivered_date"] > orders["due_date"])[this_week(plant)]
    [found] = plant.detect({"rates": {"late_order": 200}}, tables=["orders"]).anomalies
    assert (found.id, found.line, found.start, found.end) == (
        "on_time_delivery-2026-W33",
        None,
        WEEK.first_day,
        WEEK.last_day,
    )
    assert (found.customers, found.products) == (("C",), ("P1",))
    assert found.observed == pytest.approx(1 - late.mean()) == found.series[-1].value
    assert (found.cost.amount, found.cost.money) == (late.sum(), 200 * late.sum())
    assert (len(found.rows.rows), found.rows.rows[0][1]) == (late.sum(), "C")


def test_orders_late_on_one_day_are_dated_and_charted_by_day():
    plant = Plant()
    plant.orders.loc[this_week(plant), "delivered_date"] = plant.orders["due_date"]
    plant.delay(plant.orders["due_date"] == pd.Timestamp(WEEK.days[3]))
    [found] = plant.detect(tables=["orders"]).anomalies
    assert (found.start, found.end, found.observed) == (WEEK.days[3], WEEK.days[3], 0)
    assert [point.value for point in found.series[-7:]] == [1, 1, 1, 0, 1, 1, 1]


def test_a_customer_who_is_always_served_late_is_not_an_anomaly():
    plant = Plant()
    plant.delay(plant.orders["customer"] == "C")
    assert plant.detect(tables=["orders"]).anomalies == ()


def test_orders_that_an_old_export_shows_as_open_are_not_late():
    plant = Plant()
    plant.orders.loc[plant.orders["delivered_date"] > pd.Timestamp(WEEK.days[2]), "delivered_date"] = pd.NaT
    note = QualityNote(source="orders", kind="stale", message="", days=tuple(WEEK.days[3:]))
    assert plant.detect(tables=["orders"], quality=[note]).anomalies == ()
