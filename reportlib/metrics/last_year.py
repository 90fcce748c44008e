"""The week of last year that a week is compared with."""

from datetime import date, timedelta

from reportlib.settings import Site
from reportlib.week import Week

# Where factories close for the lunar new year.
_CITIES = "Shanghai Chongqing Harbin Urumqi Hong_Kong Macau Taipei Singapore Kuala_Lumpur Ho_Chi_Minh Saigon Seoul"
_ZONES = {"PRC", *(f"Asia/{city}" for city in _CITIES.split())}
_DAYS_AFFECTED = range(-17, 22)  # from the festival to the middle of a week


def week_of_last_year(week: Week, site: Site) -> Week | None:
    """That of the same number; but if either is near Spring Festival, the one that is as far from the festival."""
    same_number, middle = week.last_year, _middle(week)
    if same_number is None or middle.month > 3 or site.timezone.key not in _ZONES:
        return same_number
    now, then = _spring_festival(middle.year), _spring_festival(middle.year - 1)
    if (middle - now).days in _DAYS_AFFECTED or (_middle(same_number) - then).days in _DAYS_AFFECTED:
        return site.week_of(then + (middle - now))
    return same_number


def _middle(week: Week) -> date:
    return week.first_day + timedelta(days=3)


def _spring_festival(year: int) -> date:
    from borax.calendars.lunardate import LunarDate

    day: date = LunarDate(year, 1, 1).to_solar_date()
    return day
