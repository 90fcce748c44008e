"""From what a cell says to the plant's production days and instants."""

from datetime import time, timedelta

import numpy as np
import pandas as pd

from reportlib.settings import Site
from reportlib.sources.values.dates import Moments

_ZERO = np.timedelta64(0, "us")
_ENOUGH_TIMES = 16
_DAY = np.timedelta64(1, "D")


def _since_midnight(clock: time) -> np.timedelta64:
    return np.timedelta64(timedelta(hours=clock.hour, minutes=clock.minute))


def opening(site: Site) -> np.timedelta64:
    return _since_midnight(site.day_start)


def first_shift(site: Site) -> np.timedelta64:
    """Before it, a time is in the night shift that began the evening before, even if the day begins at midnight."""
    return opening(site) or _since_midnight(min(site.shifts.values(), default=site.day_start))


def midnights(wall: np.ndarray) -> np.ndarray:
    return wall.astype("datetime64[D]").astype("datetime64[us]")


def _as_written(moments: Moments) -> np.ndarray:
    return np.asarray(moments.day + np.where(np.isnat(moments.clock), _ZERO, moments.clock))


def wall_clock(moments: Moments, site: Site) -> np.ndarray:
    """Each row's time on the site's clocks."""
    wall = _as_written(moments)
    if (zoned := ~np.isnat(moments.offset)).any():
        utc = pd.DatetimeIndex(wall[zoned] - moments.offset[zoned]).tz_localize("UTC")
        wall[zoned] = utc.tz_convert(site.timezone).tz_localize(None).to_numpy()
    return wall


def has_times(moments: Moments) -> bool:
    return bool((moments.clock > _ZERO).any())


def days(moments: Moments, site: Site, *, production: bool) -> np.ndarray:
    """Each row's calendar day, or production day. A column in which every time is midnight holds plain dates."""
    if not has_times(moments):
        return moments.day
    wall = wall_clock(moments, site)
    dates_in_utc = not np.isnat(moments.offset).all() and not (wall > midnights(wall)).any()
    if not production or dates_in_utc:
        return midnights(wall)
    return np.where(np.isnat(moments.clock), moments.day, midnights(wall - opening(site)))


def at_opening(moments: Moments, site: Site, rows: np.ndarray | bool = True) -> Moments:
    """Dates alone, as the instants at which those production days begin."""
    return Moments(moments.day, np.where(rows & ~np.isnat(moments.day), opening(site), moments.clock), moments.offset)


def or_days(moments: Moments, day: np.ndarray, blank: np.ndarray) -> Moments:
    return Moments(np.where(blank, day, moments.day), moments.clock, moments.offset)


def on_days(moments: Moments, day: np.ndarray, not_before: np.ndarray | np.timedelta64) -> Moments:
    """Give each bare time of day this day, or the next if it would fall before `not_before` on the clock."""
    bare = np.isnat(moments.day) & ~np.isnat(moments.clock)
    dated = np.where(moments.clock < not_before, day + _DAY, day)
    return Moments(np.where(bare, dated, moments.day), moments.clock, moments.offset)


def past_noon(ends: Moments, starts: Moments) -> Moments:
    """In a log that only has the hours 1 to 12, the stop from 11:15 to 1:40 ends at 13:40."""
    hours = np.concatenate([starts.clock, ends.clock]) / np.timedelta64(1, "h")
    hours = hours[~np.isnan(hours)]
    if len(hours) < _ENOUGH_TIMES or hours.min() < 1 or hours.max() >= 13 or (hours < 7).sum() < 3:
        return ends
    is_earlier = np.isnat(ends.day) & (ends.clock < starts.clock)
    return Moments(ends.day, np.where(is_earlier, ends.clock + np.timedelta64(12, "h"), ends.clock), ends.offset)


def instants(moments: Moments, site: Site, second_pass: np.ndarray | None = None) -> pd.DatetimeIndex:
    """Each row's instant. In the hour that the clocks repeat, the first pass unless the row is marked."""
    first_pass = np.ones(len(moments.day), dtype=bool) if second_pass is None else ~second_pass
    written = _as_written(moments)
    local = pd.DatetimeIndex(written).tz_localize(site.timezone, ambiguous=first_pass, nonexistent="shift_forward")
    utc = np.where(np.isnat(moments.offset), local.tz_convert(None).to_numpy(), written - moments.offset)
    return pd.DatetimeIndex(utc).tz_localize("UTC").tz_convert(site.timezone)
