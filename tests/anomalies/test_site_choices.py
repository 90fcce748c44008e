"""Sensitivity, fixed limits, rates and a site's own metrics."""

import pytest
from pydantic import ValidationError

from reportlib.settings import Site
from tests.anomalies.plant import WEEK, Plant


def test_sensitivity_moves_the_line_between_noise_and_anomaly():
    plant = Plant()
    for line, share in (("L1", 0.06), ("L2", 0.095), ("L3", 0.3)):
        plant.production.loc[plant.rows(line, 2), "planned_qty"] = plant.production["produced_qty"] / (1 - share)
    found = [
        [a.line for a in plant.detect({"detection": {"sensitivity": s}}).anomalies if a.metric == "plan_attainment"]
        for s in ("low", "normal", "high")
    ]
    assert found == [["L3"], ["L3", "L2"], ["L3", "L2", "L1"]]


def test_a_fixed_limit_needs_no_history_and_a_lines_own_limit_wins():
    plant = Plant(weeks=1)
    for line in ("L1", "L2"):
        plant.spoil(plant.rows(line, [2, 3]), 0.15)
    limits = [{"metric": "first_pass_yield", "line": "L2", "min": 0.5}, {"metric": "first_pass_yield", "min": "90%"}]
    detection = plant.detect({"detection": {"limits": limits}})
    [found] = detection.anomalies
    made, good = plant.production[plant.rows("L1", [2, 3])][["produced_qty", "good_qty"]].sum()
    assert (found.line, found.rule, found.start, found.end) == ("L1", "limit", WEEK.days[2], WEEK.days[3])
    assert (found.observed, found.expected) == (good / made, 0.9)
    assert found.cost.amount == pytest.approx(0.9 * made - good)
    assert "limit" in detection.rules


def test_a_limit_on_a_metric_of_time_is_costed_in_minutes():
    plant = Plant(weeks=1, lines=1)
    plant.downtime = plant.downtime.iloc[:0]
    plant.stop("L1", 50, 200)
    [found] = plant.detect({"detection": {"limits": [{"metric": "availability", "min": 0.9}]}}).anomalies
    assert (found.start, found.cost.unit, found.cost.amount) == (WEEK.days[2], "minutes", pytest.approx(200 - 144))


def test_what_breaks_a_limit_and_is_a_spike_is_raised_once():
    plant = Plant()
    plant.spoil(plant.rows("L1", 2), 0.15)
    found = plant.detect({"detection": {"limits": [{"metric": "first_pass_yield", "min": 0.9}]}}).anomalies
    assert [a.rule for a in found] == ["spike"]


def test_a_limit_on_delivery_is_on_the_factorys_week():
    plant = Plant()
    plant.delay(plant.orders.index[-3:])
    [found] = plant.detect({"detection": {"limits": [{"metric": "on_time_delivery", "min": 0.995}]}}).anomalies
    assert (found.id, found.rule, found.line, found.expected) == ("on_time_delivery-2026-W33", "limit", None, 0.995)


def test_a_site_can_say_how_long_a_long_stop_is():
    plant = Plant(weeks=1)
    plant.downtime = plant.downtime.iloc[:0]
    plant.stop("L1", 10, 25)
    detection = plant.detect({"detection": {"long_stop_minutes": 25}})
    assert [a.observed for a in detection.anomalies] == [25]
    assert "25 minutes" in detection.rules["long_stop"]


@pytest.mark.parametrize(
    "limit", [{"metric": "oee"}, {"metric": "oee", "min": 0.9, "max": 0.8}, {"metric": "oee", "min": 85}]
)
def test_a_limit_that_is_impossible_is_refused(limit):
    with pytest.raises(ValidationError):
        Site.model_validate({"detection": {"limits": [limit]}})


def test_rates_give_money_and_decide_the_order():
    plant = Plant()
    plant.slow(plant.rows("L1", 2), 0.2)
    plant.spoil(plant.rows("L2", 2), 0.05)
    plant.waste(plant.rows("L3", 2), 0.2)
    assert [a.line for a in plant.detect().anomalies] == ["L1", "L2", "L3"]
    found = {a.line: a.cost for a in plant.detect({"rates": {"lost_unit": 1, "defective_unit": 50}}).anomalies}
    assert [line for line in found if line != "L3"] == ["L2", "L1"]
    assert (found["L2"].money, found["L3"].money) == (50 * found["L2"].amount, None)


@pytest.mark.parametrize(
    ("metric", "factor"),
    [
        ({"numerator": "water", "good": "down"}, 2),
        ({"numerator": "water", "denominator": "produced_qty", "good": "down"}, 1.3),
        ({"numerator": "water", "denominator": "scheduled_minutes", "good": "up"}, 0.7),
        ({"numerator": "energy.kwh", "denominator": "water", "good": "up"}, 1.5),
    ],
)
def test_a_sites_own_metric_is_judged_in_its_bad_direction_only(metric, factor):
    plant = Plant()
    plant.production["water"] = plant.production["produced_qty"] * plant.random.normal(
        0.1, 0.003, len(plant.production)
    )
    plant.production.loc[plant.rows("L1", 2), "water"] *= factor
    plant.production.loc[plant.rows("L2", 2), "water"] /= factor
    [found] = plant.detect({"metrics": {"water": metric | {"label": "Water"}}}).anomalies
    assert (found.id, found.cost.unit) == ("water-L1-2026-08-12", "metric")
    change = factor if metric["numerator"] == "water" else 1 / factor
    assert found.observed / found.expected == pytest.approx(change, rel=0.2)


def test_a_pass_rate_of_the_sites_own_is_judged_like_yield():
    plant = Plant()
    plant.spoil(plant.rows("L1", 2, "late"), 0.06)
    passing = {"label": "Sealed", "numerator": "good_qty", "denominator": "produced_qty", "unit": "%", "good": "up"}
    built_in, own = plant.detect({"metrics": {"sealed": passing}}).anomalies
    assert (own.metric, own.shifts, own.series) == ("sealed", ("late",), built_in.series)


def test_a_rare_count_of_the_sites_own_needs_more_than_one_event():
    plant = Plant()
    plant.production["incidents"] = plant.random.poisson(0.03, len(plant.production)).astype(float)
    plant.production.loc[plant.rows("L1", 2, "early"), "incidents"] = 2
    plant.production.loc[plant.rows("L2", 2, "early"), "incidents"] = 7
    metrics = {"incidents": {"label": "Incidents", "numerator": "incidents", "good": "down"}}
    assert [a.line for a in plant.detect({"metrics": metrics}).anomalies] == ["L2"]
