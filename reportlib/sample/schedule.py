"""Where and when each story happens."""

from dataclasses import dataclass
from itertools import cycle, islice

import numpy as np

from reportlib.sample.recipe import DAY_START_MINUTES, FACTORIES, SHIFT_MINUTES, SHIFTS, Recipe
from reportlib.sample.script import Story, company, stories

_LINES_PER_EVENT = 3


@dataclass(frozen=True)
class Planting:
    name: str
    story: Story
    factory: int
    lines: tuple[int, ...]
    neighbour: int  # the line on which a note "on another line" is written
    day: int
    shift: int
    minute: int  # of the shift
    customer: int

    @property
    def start(self) -> int:
        """When its first stop begins, in minutes from the first midnight."""
        return DAY_START_MINUTES + (self.day * SHIFTS + self.shift) * SHIFT_MINUTES + self.minute

    @property
    def days(self) -> slice:
        return slice(self.day, self.day + self.story.days)


def plan_events(recipe: Recipe) -> list[Planting]:
    """Tell the stories in turn, so that each is told before any is repeated, and end with the showcase."""
    random = recipe.random("events")
    names = list(stories())
    upcoming = cycle([names[index] for index in random.permutation(len(names))])
    last_used = np.zeros((FACTORIES, recipe.lines_per_factory))
    plantings: list[Planting] = []
    for week in range(max(1, recipe.weeks - recipe.planted_weeks), recipe.weeks):
        for factory in range(FACTORIES):
            if week == recipe.weeks - 1:
                told = [name for name, story in stories().items() if story.showcase == factory + 1]
            else:
                told = list(islice(upcoming, max(1, recipe.lines_per_factory // _LINES_PER_EVENT)))
            # Lines that have been quiet come first, so that two stories do not run into each other.
            order = np.argsort(last_used[factory] + random.uniform(0, 1.9, recipe.lines_per_factory))
            lines = cycle((order + factory * recipe.lines_per_factory).tolist())
            days = cycle(random.permutation([d for d in range(week * 7, week * 7 + 6) if recipe.is_open[d]]).tolist())
            for name in told:
                story = stories()[name]
                struck = tuple(islice(lines, min(story.lines, recipe.lines_per_factory)))
                last_used[factory, np.array(struck) % recipe.lines_per_factory] = week * 2
                plantings.append(
                    Planting(
                        name,
                        story,
                        factory,
                        struck,
                        neighbour=int(order[-1]) + factory * recipe.lines_per_factory,
                        day=_first_day(story, next(days), recipe),
                        shift=random.randint(SHIFTS),
                        minute=random.randint(48, 80) * 5,
                        customer=random.randint(len(company().customers)),
                    )
                )
    return plantings


def _first_day(story: Story, drawn: int, recipe: Recipe) -> int:
    monday = drawn - drawn % 7
    if story.days > 1:
        return monday + 7 - story.days  # a drift is at its worst on the Sunday
    if story.late:
        return monday + 1
    # A cause that is found later is still written down within the week.
    latest = min(drawn, monday + 6 - max((note.day for note in story.notes), default=0))
    return latest if recipe.is_open[latest] else drawn
