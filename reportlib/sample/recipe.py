"""What decides a sample company: its size, its calendar and its seed."""

from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from reportlib.i18n import Language
from reportlib.sample.script import company
from reportlib.week import Week

FACTORIES = 2
SHIFTS = 2
SHIFT_MINUTES = 720
DAY_START_MINUTES = 480
_HOLIDAYS = {(1, 1), (5, 1), (5, 2), (10, 1), (10, 2), (10, 3)}


@dataclass(frozen=True)
class Recipe:
    """Days count from the first Monday, and lines from 0 across both factories."""

    language: Language
    last_week: Week
    seed: int = 1
    weeks: int = 56
    lines_per_factory: int = 6
    planted_weeks: int = 26  # the last so many weeks have events; 0 plants nothing, not even a meter fault

    @property
    def first_week(self) -> Week:
        return self.last_week - (self.weeks - 1)

    @property
    def days(self) -> int:
        return self.weeks * 7

    @property
    def lines(self) -> int:
        return self.lines_per_factory * FACTORIES

    @cached_property
    def is_open(self) -> NDArray[np.bool_]:
        """By day. The last week is the showcase, and is always worked in full."""
        dates = map(self.date, range(self.days - 7))
        return np.array([(day.month, day.day) not in _HOLIDAYS for day in dates] + [True] * 7)

    @property
    def closed_days(self) -> list[date]:
        return [self.date(day) for day in np.flatnonzero(~self.is_open).tolist()]

    def date(self, day: int) -> date:
        return self.first_week.first_day + timedelta(days=day)

    def line_name(self, line: int) -> str:
        return company().line[self.language].format(line + 1)

    def factory_name(self, factory: int) -> str:
        return company().factories[factory][self.language]

    def random(self, purpose: str) -> np.random.RandomState:
        # Case cards name a recipe, and this is the one generator whose stream numpy promises never to change.
        return np.random.RandomState([self.seed, *purpose.encode()])
