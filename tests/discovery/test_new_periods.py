"""`init` early in a month reads that month's sheet, as a project that began earlier would."""

import pytest

from reportlib.week import Week
from tests.discovery.folders import figures, init, write

WEEK = Week.parse("2026-W36")  # from 31 August


def made(day, line):
    return 400 + day * line * 7 % 10


def month(number, count, day="{d}日", has_plan=False):
    days = range(1, count + 1)
    header = "产线" + "".join("," + day.format(m=number, d=d) + "," * has_plan for d in days)
    rows = [f"{line}号线" + "".join(",500" * has_plan + f",{made(d, line)}" for d in days) for line in (1, 2)]
    return "\n".join([f"2026年{number}月生产日报", header, *[",计划,实际" * count] * has_plan, *rows])


def as_sheets(months):
    return {"产量.xlsx": {f"{number}月": text for number, text in months.items()}}


def as_files(months):
    return {f"产量{number}月.csv": text for number, text in months.items()}


def week_to(last):
    return [sum(made(day, line) for line in (1, 2) for day in (31, *range(1, last + 1)))]


@pytest.mark.parametrize("kept", [as_sheets, as_files])
@pytest.mark.parametrize(
    ("count", "day", "has_plan"),
    [
        (1, "{d}日", True),
        (4, "{d}", False),
        (2, "{m}月{d}日", False),
        (2, "2026-{m}-{d}", True),
        (3, "{d}号", True),
    ],
)
def test_a_month_with_only_its_first_days_across(tmp_path, kept, count, day, has_plan):
    write(tmp_path, kept({8: month(8, 31, day, has_plan), 9: month(9, count, day, has_plan)}))
    assert init(tmp_path) == []
    assert figures(tmp_path, "produced_qty", week=WEEK) == week_to(count)


@pytest.mark.parametrize(
    ("kept", "blank"),
    [(as_sheets, ""), (as_sheets, "2026年9月生产日报"), (as_files, "\n".join(month(9, 30).splitlines()[:2]))],
)
def test_a_month_that_is_filled_in_later(tmp_path, kept, blank):
    write(tmp_path, kept({8: month(8, 31), 9: blank}))
    assert init(tmp_path) == []
    write(tmp_path, kept({8: month(8, 31), 9: month(9, 6)}))
    assert figures(tmp_path, "produced_qty", week=WEEK) == week_to(6)
