import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from reportlib.metrics.energy.readings import read_meter
from tests.plant import WEEK, measured


def meter_rows(readings, start="2026-08-10", every="24h"):
    times = pd.date_range(start, periods=len(readings), freq=every)
    rows = (f"A,{time},{reading}" for time, reading in zip(times, readings, strict=True) if reading is not None)
    return "\n".join(["line,time,reading", *rows])


def week_of(tmp_path, *args, **options):
    result = measured(tmp_path, energy=meter_rows(*args, **options))
    return result.metrics["energy_kwh"], {note.kind: note for note in result.data_quality if note.line == "A"}


def used(readings):
    return read_meter(np.arange(len(readings)) * 3600, np.array(readings, dtype=float)).used[-1]


def test_a_clean_meter_has_no_note(tmp_path):
    energy, notes = week_of(tmp_path, range(1000, 1800, 100))
    assert (energy.value, energy.marked, notes) == (700, False, {})


def test_a_dropout_to_zero_is_no_reset(tmp_path):
    energy, notes = week_of(tmp_path, [3.737, "", 0, 3.746])
    assert energy.value == approx(0.009)
    assert "meter_glitch" in notes


def test_a_gap_keeps_the_total_and_names_its_days(tmp_path):
    energy, notes = week_of(tmp_path, [1000, 1100, None, None, 1400, 1500, 1600, 1700])
    assert energy.value == 700
    assert notes["meter_gap"].days == tuple(WEEK.days[1:4])
    assert notes["meter_gap"].metrics == ("energy_kwh",)


def test_a_replaced_meter_counts_from_zero(tmp_path):
    energy, notes = week_of(tmp_path, [9000, 9100, 9200, 60, 160, 260, 360, 460])
    assert energy.value == 660
    assert "meter_reset" in notes


def test_missing_bounds_are_interpolated_and_noted(tmp_path):
    energy, notes = week_of(tmp_path, range(1000, 1900, 100), start="2026-08-09 12:00")
    assert energy.value == approx(700)
    assert "meter_bound" in notes


def test_nothing_is_extrapolated_past_the_last_reading(tmp_path):
    energy, notes = week_of(tmp_path, range(1000, 1500, 100))
    assert (energy.value, energy.by_day[WEEK.last_day]) == (400, None)
    assert notes["meter_unread"].days == tuple(WEEK.days[4:])


@pytest.mark.parametrize(
    ("readings", "use"),
    [
        ([5000, 5100, 0, 0, 0, 5500, 5600], 600),
        ([5000, 5100, 52000, 5300, 5400], 400),  # a slipped digit
        ([5000, 5100, 520, 5300, 5400], 400),
        ([5000, 5100, 5200, 0], 200),
        ([5000, 5100, 5099.9, 5200], 200),
        ([0, 300, 600, 0, 300, 600, 0, 300], 1500),  # a counter that starts again each day
        ([5000, 5100, 5200, 3000, 3100, 3200], 500),  # replaced by a used meter
        ([5000, 5100, 5200, 80000, 80100, 80200], 500),
        ([5000, 5005, 5010, 7000, 7005], 2005),  # one working day in an idle week
        ([5000, 5010, 5020, 45, 55], 75),
        ([5000, 4999], 0),
        ([5000, 5100, 5100, 5099.9], 100),
        ([0, 5100, 5200], 200),
        ([*range(90_000, 96_001, 100), 110_000], 6100),
    ],
)
def test_faults_give_no_negative_or_huge_use(readings, use):
    assert used(readings) == approx(use)


@settings(derandomize=True, deadline=None)
@given(st.lists(st.integers(50, 100), min_size=8, max_size=60), st.data())
def test_a_reset_and_a_dropout_leave_the_total_right(steps, data):
    readings = 100_000 + np.cumsum([0, *steps])
    reset = data.draw(st.integers(5, len(steps)))
    readings[reset:] -= readings[reset - 1]
    readings[data.draw(st.integers(1, reset - 3))] = 0
    assert used(readings) == approx(sum(steps))


def test_a_swap_with_both_meters_read_loses_nothing():
    meter = read_meter(np.array([0, 10, 10, 20]), np.array([900.0, 1000, 7, 107]))
    assert (meter.used[-1], meter.faults) == (200, [("meter_swap", 10, 10)])


@pytest.mark.parametrize("rows", ["B,2026-08-12 03:00,5", "B,2026-07-20 00:00,5\nB,2026-07-21 00:00,9"])
def test_a_meter_that_adds_nothing_to_the_week_is_noted(tmp_path, rows):
    result = measured(tmp_path, energy=f"{meter_rows(range(1000, 1800, 100))}\n{rows}")
    assert (result.metrics["energy_kwh"].value, list(result.metrics["energy_kwh"].by_line)) == (700, ["A"])
    assert [(note.kind, note.line) for note in result.data_quality] == [("meter_unread", "B")]


@pytest.mark.parametrize(
    ("closing", "kwh"),
    [
        ([17500, 1800], None),
        ([170, 1800], None),
        ([0, 1800], 700),
        ([None, 1800], 700),
        ([1600, 1600, 1900], None),
    ],
    ids=["too high", "too low", "no answer", "missing", "frozen"],
)
def test_a_reading_at_a_bound_that_does_not_fit_withholds_both_weeks(tmp_path, closing, kwh):
    rows = meter_rows([*range(300, 1700, 100), *closing, *(closing[-1] + 100 * n for n in range(1, 8))], "2026-08-03")
    weeks = [measured(tmp_path, week, energy=rows).metrics["energy_kwh"] for week in (WEEK - 1, WEEK, WEEK + 1)]
    assert [one.value for one in weeks] == [700, kwh, kwh]
    assert kwh or weeks[1].question == "What is the right reading?"


def test_a_wrong_reading_at_a_bound_is_not_needed_if_the_dial_stood_still(tmp_path):
    assert week_of(tmp_path, [*range(1000, 1700, 100), 16000, 1600, 1700])[0].value == 600


@pytest.mark.parametrize(("day", "weeks"), [("17", [None, None]), ("13", [700, 100])])
def test_two_readings_of_one_time_withhold_only_at_a_bound(tmp_path, day, weeks):
    rows = meter_rows(range(1000, 1900, 100)) + f"\nA,2026-08-{day} 00:00:00,1333"
    assert [measured(tmp_path, week, energy=rows).metrics["energy_kwh"].value for week in (WEEK, WEEK + 1)] == weeks


@pytest.mark.parametrize(("written", "kwh"), [((5620, 1690), 690 * 2 + 620), ((5620, 169), None)])
def test_two_meters_readings_in_each_others_places_are_put_back(tmp_path, written, kwh):
    rows = ["line,time,reading,multiplier"]
    for n in range(10):
        one, other = written if n == 7 else (1000 + 100 * n, 5000 + 100 * n - 50 * (n > 7))
        rows += [f"A,2026-08-{10 + n},{one},2", f"B,2026-08-{10 + n},{other},1"]
    result = measured(tmp_path, energy="\n".join(rows))
    assert result.metrics["energy_kwh"].value == kwh
    assert [note.line for note in result.data_quality if note.kind == "meter_crossed"] == (["A", "B"] if kwh else [])
