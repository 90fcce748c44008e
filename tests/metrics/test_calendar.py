from datetime import date, timedelta

import pandas as pd
import pytest
from pytest import approx

from reportlib.metrics.last_year import week_of_last_year
from reportlib.settings import Site
from reportlib.snapshot import Snapshot
from reportlib.week import Week
from tests.plant import WEEK, measured


def rows(header, first, last, row):
    lines = (f"{day},{text}" for day in pd.date_range(first, last).date if (text := row(day)))
    return "\n".join([header, *lines])


def test_rest_days_ranges_and_make_up_days():
    given = {"rest_days": "周日", "closed_days": ["2026-10-01..2026-10-07"], "make_up_days": ["2026-10-11"]}
    site = Site.model_validate(given)
    assert [n for n in range(1, 20) if site.is_closed(date(2026, 10, n))] == [1, 2, 3, 4, 5, 6, 7, 18]
    with pytest.raises(ValueError, match="runs backwards"):
        Site.model_validate({"closed_days": ["2026-10-07..2026-10-01"]})


@pytest.mark.parametrize("site", [{}, {"rest_days": ["sunday"]}])
def test_a_meter_that_runs_on_sunday_makes_no_working_day(tmp_path, site):
    def used(day):
        return f"L1,{(10 if day.weekday() == 6 else 100) * (1.1 if day >= WEEK.first_day else 1)}"

    made = rows("date,line,produced_qty", "2026-07-20", WEEK.last_day, lambda day: day.weekday() < 6 and "L1,50")
    result = measured(
        tmp_path, site=site, production=made, energy=rows("time,line,kwh", "2026-07-20", WEEK.last_day, used)
    )
    change = result.metrics["energy_kwh"].change_on_last_week
    assert (result.working_days, change.amount, change.per_working_day) == (6, approx(0.1), False)


@pytest.mark.parametrize(("start", "first"), [("sunday", 9), ("friday", 7), ("thursday", 13), ("monday", 10)])
def test_a_week_may_start_on_any_day(tmp_path, start, first):
    made = rows("date,line,produced_qty,scheduled_minutes", "2026-07-20", "2026-08-31", lambda day: f"L1,{day.day},100")
    stops = rows("start,line,minutes", "2026-07-20", "2026-08-31", lambda day: f"L1,{day.day}")
    result = measured(tmp_path, site={"week_start": start}, production=made, downtime=stops)
    output, total = result.metrics["produced_qty"], sum(range(first, first + 7))
    assert (output.value, output.trend[str(WEEK)], min(output.by_day).day) == (total, total, first)
    assert result.metrics["availability"].value == approx(1 - total / 700)

    site = Site.model_validate({"week_start": start})
    week = site.aligned(WEEK)
    assert {site.week_of(day) for day in week.days} == {WEEK} != {site.week_of(week.first_day - timedelta(1))}
    assert Snapshot.from_bytes(Snapshot("F", week, {}).to_bytes()).week.days == week.days


@pytest.mark.parametrize(
    ("week", "zone", "compared"),
    [
        ("2026-W08", "Asia/Shanghai", "2025-W05"),  # the festival
        ("2026-W05", "Asia/Shanghai", "2025-W02"),  # last year's festival fell in this week
        ("2028-W04", "Asia/Shanghai", "2027-W05"),
        ("2026-W14", "Asia/Shanghai", "2025-W14"),
        ("2026-W08", "Europe/Berlin", "2025-W08"),
    ],
)
def test_last_year_lines_up_with_spring_festival(week, zone, compared):
    assert str(week_of_last_year(Week.parse(week), Site.model_validate({"timezone": zone}))) == compared


@pytest.mark.parametrize("number", range(3, 12))
def test_a_flat_plant_is_flat_around_the_festival(tmp_path, number):
    def made(day):
        since = (day - (date(2026, 2, 17) if day > date(2025, 9, 1) else date(2025, 1, 29))).days
        return None if -2 <= since <= 5 else "L1,100"

    production = rows("date,line,produced_qty", "2024-12-01", "2026-03-31", made)
    change = (
        measured(tmp_path, Week.parse(f"2026-W{number}"), production=production)
        .metrics["produced_qty"]
        .change_on_last_year
    )
    assert change is None if number == 8 else change.amount == approx(0)
