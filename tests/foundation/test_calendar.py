from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from reportlib.errors import InputError
from reportlib.settings import Site
from reportlib.snapshot import production_days, shift_slots
from reportlib.week import Week, parse_weeks


def test_the_turn_of_the_year():
    assert str(Week.of(date(2027, 1, 2))) == "2026-W53"
    assert [str(week) for week in parse_weeks("2026-W52..2027-W01")] == ["2026-W52", "2026-W53", "2027-W01"]


@pytest.mark.parametrize("text", ["2025-W53", "33", "2026-W00", "2026-W33..2026-W30", "2026-W33.."])
def test_bad_weeks_are_refused(text):
    with pytest.raises(InputError):
        parse_weeks(text)


def test_the_last_finished_week_is_the_sites():
    sunday_evening = datetime(2026, 8, 16, 18, tzinfo=UTC)  # 02:00 on Monday in Shanghai
    assert str(Site().last_finished_week(sunday_evening)) == "2026-W33"
    assert str(Site(timezone=ZoneInfo("UTC")).last_finished_week(sunday_evening)) == "2026-W32"


@settings(derandomize=True)
@given(st.dates(date(1990, 1, 1), date(2100, 1, 1)))
def test_a_week_holds_its_day_and_reads_back(day):
    week = Week.of(day)
    assert day in week.days
    assert Week.parse(str(week)) == week


@settings(derandomize=True, deadline=None, max_examples=40)
@given(
    st.sampled_from(["Asia/Shanghai", "Europe/Berlin", "America/Santiago", "Australia/Lord_Howe"]),
    st.sampled_from(["00:00", "02:30", "08:00"]),
    st.lists(st.integers(0, 23), unique=True, max_size=4),
)
def test_shifts_tile_a_year_and_agree_with_production_days(zone, opening, hours):
    site = Site(timezone=ZoneInfo(zone), day_start=opening, shifts={f"S{hour}": f"{hour}:00" for hour in hours})
    slots = shift_slots(date(2026, 1, 1), date(2026, 12, 31), site)
    assert (slots["start"].iloc[1:].to_numpy() == slots["end"].iloc[:-1].to_numpy()).all()
    assert (slots["end"] - slots["start"]).sum() == timedelta(days=365)
    slots = slots[slots["end"] > slots["start"]]
    for instants in (slots["start"], slots["end"] - pd.Timedelta(seconds=1)):
        assert (production_days(instants, site) == slots["date"]).all()
