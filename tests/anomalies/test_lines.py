"""Spikes, sustained shifts and drifts."""

from datetime import date

import numpy as np
import pandas as pd
import pytest

from reportlib.report import QualityNote
from tests.anomalies.plant import WEEK, Noise, Plant

WEDNESDAY = WEEK.days[2]
WHOLE_WEEK = np.arange(7)


def raised(plant, settings=None, **choices):
    return [(a.metric, a.line, a.rule) for a in plant.detect(settings, **choices).anomalies]


@pytest.mark.parametrize(
    "noise",
    [
        Noise(),
        Noise(units=20),
        Noise(units=1e6),
        Noise(season=0.15),
        Noise(products=40, run_days=1),
        Noise(weekends_off=True),
    ],
)
def test_a_quiet_week_raises_nothing(noise):
    detection = Plant(noise).detect()
    assert detection.anomalies == detection.remarks == ()
    assert set(detection.rules) == {"spike", "sustained", "drift", "long_stop", "late_orders"}


def test_a_bad_shift_is_named_with_its_exact_figure_cost_chart_and_rows():
    plant = Plant()
    rows = plant.rows("L2", 2, "early")
    plant.spoil(rows, 0.08)
    [row] = plant.production[rows].itertuples()
    [found] = plant.detect().anomalies
    assert (found.id, found.rule) == ("first_pass_yield-L2-2026-08-12", "spike")
    assert (found.start, found.end, found.shifts, found.products) == (WEDNESDAY, WEDNESDAY, ("early",), (row.product,))
    assert found.observed == row.good_qty / row.produced_qty
    assert found.cost.amount == pytest.approx((found.expected - found.observed) * row.produced_qty)
    assert found.cost.amount == pytest.approx(0.08 * row.produced_qty, rel=0.25)
    assert found.cost.money is None
    assert len(found.series) == 21
    assert [(p.day, p.value) for p in found.series if p.value < p.low] == [(WEDNESDAY, found.observed)]
    assert [c.name for c in found.rows.columns] == [
        "Date",
        "Shift",
        "Product",
        "Passed",
        "Made",
        "First-pass yield",
        "Expected",
    ]
    assert found.rows.rows[1][:5] == ("2026-08-12", "early", row.product, row.good_qty, row.produced_qty)


def test_late_data_that_lengthens_a_spike_keeps_its_id():
    plant = Plant()
    plant.slow(plant.rows("L1", 2), 0.2)
    [before] = plant.detect().anomalies
    plant.slow(plant.rows("L1", [3, 4]), 0.2)
    [after] = plant.detect().anomalies
    assert (after.id, after.rule, after.end, after.shifts) == (before.id, "spike", WEEK.days[4], ())


@pytest.mark.parametrize("weekends_off", [False, True])
def test_three_bad_days_are_a_spike_and_not_a_sustained_shift(weekends_off):
    plant = Plant(Noise(weekends_off=weekends_off), lines=20)
    for line in plant.lines:
        plant.spoil(plant.rows(line, [1, 2, 3]), 0.1)
    found = plant.detect(tables=["production"]).anomalies
    assert [(a.rule, a.start, a.end) for a in found] == [("spike", WEEK.days[1], WEEK.days[3])] * 20


def test_a_shift_is_dated_from_its_first_day_continues_and_is_dropped_once_over():
    plant = Plant(lines=1, weeks=17)
    plant.spoil(plant.rows("L1", range(-18, -7)), 0.03)
    began, continued, over, later = (plant.detect(week=WEEK - back).anomalies for back in (3, 2, 1, 0))
    assert [(a.rule, a.start, a.end) for a in began] == [("sustained", (WEEK - 3).days[3], (WEEK - 3).last_day)]
    assert [(a.rule, a.start, a.end) for a in continued] == [("sustained", (WEEK - 2).first_day, (WEEK - 2).last_day)]
    assert over == later == ()


def test_a_slow_decline_is_a_drift_with_a_chart_of_weeks():
    plant = Plant()
    for back in range(6):
        plant.slow(plant.rows("L1", WHOLE_WEEK - 7 * back), 0.01 * (6 - back))
    [found] = plant.detect().anomalies
    assert (found.id, found.rule, found.start) == ("plan_attainment-L1-2026-W33", "drift", WEEK.first_day)
    assert found.expected - found.observed == pytest.approx(0.06, abs=0.012)
    assert [point.day for point in found.series] == [(WEEK - back).first_day for back in range(13, -1, -1)]


def test_a_spike_inside_a_bad_week_is_raised_and_costed_once():
    plant = Plant()
    plant.spoil(plant.rows("L1", WHOLE_WEEK), 0.015)
    plant.spoil(plant.rows("L1", 2, "late"), 0.2)
    found = {a.rule: a for a in plant.detect().anomalies}
    assert set(found) == {"spike", "sustained"}
    made = plant.production["produced_qty"][plant.rows("L1", WHOLE_WEEK)].sum()
    week = found["sustained"]
    assert sum(a.cost.amount for a in found.values()) == pytest.approx((week.expected - week.observed) * made)


def test_past_anomalies_do_not_widen_the_limits():
    plants = Plant(), Plant()
    plants[1].spoil(plants[1].rows("L1", [-80, -61, -45, -44, -20, -9]), 0.4)
    plants[1].spoil(plants[1].rows("L1", range(-35, -21)), 0.02)
    for plant in plants:
        plant.spoil(plant.rows("L1", 2), 0.03)
    clean, troubled = (plant.detect().anomalies[0] for plant in plants)
    assert troubled.id == clean.id
    assert troubled.series[-5].low == pytest.approx(clean.series[-5].low, abs=0.002)


def test_a_change_of_mix_is_no_anomaly():
    plant = Plant(Noise(products=1), lines=1)
    this_week = plant.production["date"] >= pd.Timestamp(WEEK.first_day)
    parts = []
    for product, share, passing in (
        ("easy", np.where(this_week, 0.5, 0.8), 0.99),
        ("hard", np.where(this_week, 0.5, 0.2), 0.9),
    ):
        made = (10_000 * share * np.ones(len(this_week))).round()
        good = plant.random.binomial(made.astype(int), passing).astype(float)
        parts.append(plant.production.assign(product=product, planned_qty=made, produced_qty=made, good_qty=good))
    plant.production = pd.concat(parts, ignore_index=True)
    assert raised(plant, tables=["production"]) == []
    plant.spoil(plant.rows("L1", 2) & (plant.production["product"] == "easy"), 0.08)
    assert [a.products for a in plant.detect(tables=["production"]).anomalies] == [("easy",)]


def test_energy_allows_for_the_load_that_runs_whatever_the_volume():
    plant = Plant()
    half_day = plant.rows("L1", 2)
    plant.slow(half_day, 0.5)
    plant.production.loc[half_day, "planned_qty"] /= 2
    assert raised(plant) == []
    plant.waste(plant.rows("L2", 2), 0.15)
    assert raised(plant) == [("energy_per_unit", "L2", "spike")]


def test_a_meter_read_once_a_day_is_judged_by_days():
    plant = Plant()
    plant.waste(plant.rows("L2", 2), 0.2)
    used = plant.energy["kwh"][plant.rows("L2", 2)].sum() / plant.production["produced_qty"][plant.rows("L2", 2)].sum()
    plant.energy = plant.energy.groupby(["line", plant.energy["time"].dt.normalize()]).agg({"kwh": "sum"}).reset_index()
    [found] = plant.detect().anomalies
    assert (found.id, found.shifts, found.observed) == ("energy_per_unit-L2-2026-08-12", (), pytest.approx(used))
    assert len(found.rows.rows) == 1


def test_a_planned_stop_that_the_plan_ignores_is_no_anomaly():
    plant = Plant()
    plant.stop("L1", 56, 240, "maintenance", planned=True)
    plant.slow(plant.rows("L1", 2, "early"), 0.5)
    assert raised(plant) == []


@pytest.mark.parametrize("absent", [["planned_qty"], ["planned_qty", "scheduled_minutes"]])
def test_with_no_plan_output_is_judged_against_its_own_past(absent):
    plant = Plant()
    plant.production = plant.production.drop(columns=absent)
    plant.slow(plant.rows("L4", 2), 0.25)
    assert raised(plant) == [("produced_qty", "L4", "spike")]


def test_output_booked_to_the_wrong_shift_is_no_anomaly():
    plant = Plant()
    plant.slow(plant.rows("L1", 2, "early"), 0.3)
    plant.slow(plant.rows("L1", 2, "late"), -0.3)
    assert raised(plant, tables=["production"]) == []


def test_closed_missing_and_incomplete_days_raise_nothing():
    plant = Plant()
    plant.slow(plant.rows("L1", 0), 1)
    plant.slow(plant.rows("L2", 6), 0.6)
    plant.production = plant.production[~plant.rows("L3", [2, 3, 4])]
    assert len(raised(plant)) == 2
    note = QualityNote(source="production", kind="unfinished_shift", message="", line="L2", days=(WEEK.last_day,))
    assert raised(plant, {"closed_days": [WEEK.first_day]}, quality=[note]) == []


def test_use_that_was_interpolated_over_a_gap_raises_nothing():
    plant = Plant(lines=3)
    plant.waste(plant.rows("L1", 3), 0.6)
    readings = plant.energy.groupby("line")["kwh"].cumsum() - plant.energy["kwh"]
    plant.energy = plant.energy.assign(reading=readings).drop(columns="kwh")
    assert raised(plant) == [("energy_per_unit", "L1", "spike")]
    plant.energy = plant.energy[~plant.rows("L1", [2, 3, 4])]
    assert raised(plant) == []


def test_too_little_history_is_said_and_not_judged():
    plant = Plant(lines=2)
    plant.spoil(plant.rows("L2", 2), 0.3)
    plant.production = plant.production[(plant.production["line"] == "L1") | plant.rows("L2", range(-7, 7))]
    detection = plant.detect({"language": "zh"}, tables=["production"])
    assert detection.anomalies == ()
    assert detection.remarks == ("L2的历史数据不足10天，本期未判断其一次合格率、计划达成率是否偏离常态。",)


@pytest.mark.parametrize("tables", [(), ("production",), ("downtime",), ("energy",), ("orders",)])
def test_any_one_table_will_do_even_when_it_is_empty(tables):
    plant = Plant(lines=2)
    assert raised(plant, tables=tables) == []
    for name in tables:
        setattr(plant, name, getattr(plant, name).iloc[:0])
    assert raised(plant, tables=tables) == []


def test_a_line_that_never_varied_still_needs_a_real_change():
    plant = Plant(lines=1)
    plant.production[["planned_qty", "produced_qty", "good_qty"]] = 1000.0
    plant.spoil(plant.rows("L1", 1, "early"), 0.002)
    plant.slow(plant.rows("L1", 3), 0.02)
    assert raised(plant, tables=["production"]) == []
    plant.spoil(plant.rows("L1", 5, "early"), 0.02)
    assert [a.start for a in plant.detect(tables=["production"]).anomalies] == [date(2026, 8, 15)]


def test_ids_are_plain_yaml_keys_and_differ_for_lines_that_look_alike():
    plant = Plant(lines=3)
    for line in plant.lines:
        plant.slow(plant.rows(line, 2), 0.3)
    plant.production["line"] = plant.production["line"].map({"L1": "压铸 1", "L2": "压铸: 1", "L3": "压铸 #1"})
    ids = sorted((a.id for a in plant.detect(tables=["production"]).anomalies), key=len)
    assert ids[0] == "plan_attainment-压铸_1-2026-08-12"
    assert len(set(ids)) == 3
    assert all(key.replace("-", "_").isidentifier() for key in ids)
