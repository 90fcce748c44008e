"""When a week's report is started, due, and no longer retried."""

from datetime import datetime, time

from reportlib.settings import Site
from reportlib.week import Week

FEWEST_TRIES = 3  # even for a week that is caught up long after its Monday
LONGEST_WAIT_SECONDS = 1200


def on_run_day(site: Site, week: Week, clock: time) -> datetime:
    """This time of day on the day after the week: Monday, unless the site's week starts on another day."""
    return datetime.combine(site.aligned(week + 1).first_day, clock, site.timezone)


def latest_week_past(site: Site, clock: time, now: datetime) -> Week:
    """The latest week for which this time on its run day has come."""
    week = site.last_finished_week(now)
    return week if on_run_day(site, week, clock) <= now else week - 1


def wait_before_retry(site: Site, week: Week, tries: int, now: datetime) -> float | None:
    """Seconds until the next try, after this many; None when it is time to give up."""
    settings = site.operations
    wait = min(settings.retry_seconds * 2.0 ** min(tries - 1, 30), max(LONGEST_WAIT_SECONDS, settings.retry_seconds))
    left = on_run_day(site, week, settings.retry_until).timestamp() - now.timestamp()
    return wait if wait < left or tries < FEWEST_TRIES else None
