from datetime import UTC, datetime, time, timedelta

import pytest

from reportlib.errors import InputError
from reportlib.operations.alerts import current_alerts
from reportlib.operations.report_status import is_settled, needs_run, report_statuses
from reportlib.operations.timetable import latest_week_past, on_run_day, wait_before_retry
from reportlib.outputs import ReportId
from reportlib.settings import Site, open_project
from reportlib.week import Week
from tests.operations.past import made

WEEK = Week.parse("2026-W33")


def monday(hour, minute=0):
    return on_run_day(Site(), WEEK, time(hour, minute))


@pytest.mark.parametrize(
    ("zone", "start"),
    [
        ("Asia/Shanghai", datetime(2026, 8, 16, 18, tzinfo=UTC)),
        ("America/Chicago", datetime(2026, 8, 17, 7, tzinfo=UTC)),
    ],
)
def test_a_week_falls_due_at_two_in_the_sites_time_zone(zone, start):
    site = Site(timezone=zone)
    assert latest_week_past(site, site.operations.start, start) == WEEK
    assert latest_week_past(site, site.operations.start, start - timedelta(seconds=1)) == WEEK - 1


def test_retries_back_off_and_go_on_until_six():
    now, waits = monday(2), []
    while (wait := wait_before_retry(Site(), WEEK, len(waits) + 1, now)) is not None:
        waits.append(wait)
        now += timedelta(seconds=wait)
    assert waits[:7] == [60, 120, 240, 480, 960, 1200, 1200]
    assert monday(5, 40) <= now < monday(6)


def test_a_week_that_is_caught_up_late_still_gets_three_tries():
    assert [wait_before_retry(Site(), WEEK, tries, monday(9)) for tries in (1, 2, 3)] == [60, 120, None]


@pytest.mark.parametrize(
    ("report", "at_half_past_two", "wanted_at_three", "wanted_at_seven"),
    [
        (None, ["late"], True, True),
        ({"at": monday(2)}, [], False, False),
        ({"at": monday(2), "degraded": ("No meters.",)}, ["degraded"], True, False),
        ({"at": monday(2), "degraded": ("No meters.",), "status": "approved"}, [], False, False),
        ({"at": monday(2) - timedelta(days=3)}, ["late"], True, True),  # an analyst's look on Friday
        ({"at": monday(0, 30)}, [], True, False),  # before the night's exports
    ],
)
def test_what_is_late_and_what_the_worker_makes(bare, report, at_half_past_two, wanted_at_three, wanted_at_seven):
    project = open_project(bare)
    made(project, WEEK, "west", at=monday(2))
    if report:
        made(project, WEEK, "east", **report)
    assert current_alerts(project, monday(2, 29)) == []
    assert [alert.kind for alert in current_alerts(project, monday(2, 30))] == at_half_past_two
    standing = report_statuses(project, WEEK)["east"]
    assert [needs_run(project, standing, monday(hour)) for hour in (3, 7)] == [wanted_at_three, wanted_at_seven]


def test_a_queued_try_is_dropped_once_someone_has_made_the_whole_report(bare):
    project = open_project(bare)

    def settled():
        return is_settled(project, report_statuses(project, WEEK)["east"], monday(4))

    made(project, WEEK, at=monday(2), degraded=("No meters.",))
    assert not settled()
    made(project, WEEK, at=monday(3))
    assert not settled()
    (project.store.revision(ReportId(WEEK, "east")).folder / "report.ipynb").touch()
    assert settled()


def test_a_deadline_before_the_start_is_refused(bare):
    (bare / "parameters/site.yaml").write_text('operations: {start: "3:00"}', encoding="utf-8")
    with pytest.raises(InputError, match=r"line 1.*deadline \(02:30\)"):
        open_project(bare)
