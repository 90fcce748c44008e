"""What anyone would see at once must be raised, whatever the statistics say."""

import numpy as np
import pandas as pd
import pytest

from reportlib.outputs import ReportId
from reportlib.pipeline import WeeklyRun
from reportlib.report import QualityNote
from tests.anomalies.plant import Noise, Plant
from tests.plant import WEEK, write_plant


@pytest.mark.parametrize("together", [True, False])
def test_long_stops_on_every_line_do_not_hide_each_other(together):
    plant = Plant(lines=60)
    for n, line in enumerate(plant.lines):
        plant.stop(line, 8 if together else 2 * n, 300)
    found = plant.detect(tables=("downtime",)).anomalies
    assert {anomaly.line for anomaly in found if anomaly.observed >= 300} == set(plant.lines)


def test_a_past_stop_of_every_line_does_not_hide_this_weeks():
    plant = Plant(lines=60)
    for line in plant.lines:
        plant.stop(line, -200, 300)
    plant.stop("L7", 30, 300)
    assert "L7" in {anomaly.line for anomaly in plant.detect(tables=("downtime",)).anomalies}


def test_a_collapse_in_yield_is_raised_on_a_new_product_and_an_incomplete_day():
    plant = Plant(Noise(scatter=0.6), lines=1)
    for day in (-40, -25, -9):
        plant.spoil(plant.rows("L1", day), 0.07)
    plant.production = plant.production.astype({"product": str})
    plant.production.loc[plant.rows("L1", 3), "product"] = "new"
    plant.spoil(plant.rows("L1", 3), 0.2)
    plant.production = plant.production[~plant.rows("L1", 3, "early")]
    note = QualityNote(source="production", kind="missing_shift", message="", line="L1", days=(WEEK.days[3],))
    found = plant.detect(tables=("production",), quality=[note]).anomalies
    assert [(a.metric, a.start) for a in found] == [("first_pass_yield", WEEK.days[3])]


@pytest.mark.parametrize("shifts", [{}, {"day": "08:00", "night": "20:00"}])
@pytest.mark.parametrize("start", ["", "start,"])
def test_a_stop_with_no_clock_time_is_on_its_shift_and_in_one_finding(tmp_path, shifts, start):
    made, stops = ["date,line,shift,produced_qty,planned_qty"], [f"{start}date,line,shift,minutes"]
    random = np.random.default_rng(0)
    for day in pd.date_range(end=WEEK.last_day, periods=42).date:
        for shift in ("day", "night"):
            is_bad = (day, shift) == (WEEK.days[2], "night")
            made.append(f"{day},L1,{shift},{550 if is_bad else random.integers(980, 1000)},1000")
            stops += [f"{start and ','}{day},L1,{shift},{minutes}" for minutes in (300 if is_bad else 8, 8)]
    project = write_plant(tmp_path, {"production": "\n".join(made), "downtime": "\n".join(stops)}, shifts=shifts)
    run = WeeklyRun(project, ReportId(WEEK, "works"), checkpoints=False)
    snapshot = run.read()
    detection = run.detect(snapshot)
    assert run.measure(snapshot).metrics["unplanned_downtime_minutes"].value == 300 + 27 * 8
    [stop] = [anomaly for anomaly in detection.anomalies if anomaly.rule == "long_stop"]
    assert (stop.start, stop.end, stop.shifts, stop.observed, stop.began) == (
        *[WEEK.days[2]] * 2,
        ("night",),
        300,
        None,
    )
    assert (len(detection.anomalies), len(run.attribute(snapshot, detection).findings)) == (2, 1)


@pytest.mark.parametrize(("lengths", "findings"), [((170, 185, 210), 1), ((170, 170), 1), ((170, 210), 2)])
def test_a_power_cut_with_no_clock_time_is_one_finding(tmp_path, lengths, findings):
    days = pd.date_range(end=WEEK.last_day, periods=42).date
    stops = ["date,line,shift,minutes,reason", *(f"{day},L{n},day,{5 + n},jam" for day in days for n in range(4))]
    stops += [f"{WEEK.days[2]},L{n},night,{minutes},power cut" for n, minutes in enumerate(lengths)]
    run = WeeklyRun(write_plant(tmp_path, {"downtime": "\n".join(stops)}), ReportId(WEEK, "works"), checkpoints=False)
    assert len(run.generate().findings) == findings
