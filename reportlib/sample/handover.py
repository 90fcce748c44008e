"""A note's text: the shift's figures, its small troubles and any story, in the habits of the leader who writes it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

import numpy as np

from reportlib.sample.floor import Floor
from reportlib.sample.recipe import DAY_START_MINUTES, SHIFT_MINUTES, SHIFTS, Recipe
from reportlib.sample.script import Leader, Words, company, phrasebook

T = TypeVar("T")
Matter = tuple[str, str]  # its topic and its text

_SHORT_STOP_MINUTES = 40


@dataclass(frozen=True)
class Writer:
    recipe: Recipe
    floor: Floor
    random: np.random.RandomState

    def handover(self, day: int, line: int, shift: int, remark: Matter) -> str:
        """The shift's main note. The remark stands anywhere after the output figure."""
        book, language = phrasebook(), self.recipe.language
        leader = book.leaders[(line + (shift + day // 7) % SHIFTS * 3) % len(book.leaders)]  # crews swap each week
        matters = [*self._figures(leader, day, line, shift), *self._small_talk(leader.small_talk)]
        matters.insert(self.random.randint(1, len(matters) + 1), remark)
        points = (
            leader.point[language].format(number=number, topic=book.headings[topic][language], text=text.rstrip("。."))
            for number, (topic, text) in enumerate(matters, 1)
        )
        return leader.between[language].join(points)

    def addition(self, remark: str) -> str:
        """A further note of a shift that already has its main one."""
        others = [text for _, text in self._small_talk(1)]
        return phrasebook().addition[self.recipe.language].format(self._among(remark, others))

    def factory_note(self, remark: str) -> str:
        matters = phrasebook().factory_matters
        return self._among(remark, [self._say(matters[index]) for index in self.random.permutation(len(matters))[:2]])

    def _among(self, remark: str, others: list[str]) -> str:
        stop, space = ("。", "") if self.recipe.language == "zh" else (".", " ")
        sentences = [text + stop for text in others]
        sentences.insert(self.random.randint(len(others) + 1), remark)
        return space.join(sentences)

    def _figures(self, leader: Leader, day: int, line: int, shift: int) -> Iterator[Matter]:
        floor, language, cell = self.floor, self.recipe.language, (day, line, shift)
        product = company().products[floor.product[cell]].name
        produced = floor.produced[cell]
        yield "output", leader.output[language].format(product=product, planned=floor.planned[cell], produced=produced)
        if floor.planned_stops[cell]:
            yield "output", phrasebook().changeover[language].format(product=product)
        if leader.rejects:
            yield "quality", leader.rejects[language].format(rejects=produced - floor.good[cell])
        if stop := self._short_stops.get((day * SHIFTS + shift, line)):
            minutes, reason = stop
            why, code = self._say(self._one_of(phrasebook().short_stops[reason])), company().reasons[reason][language]
            yield "stop", leader.stop[language].format(minutes=minutes, why=why, reason=code)

    @cached_property
    def _short_stops(self) -> dict[tuple[int, int], tuple[int, str]]:
        """Minutes and reason, by the shift's number and the line."""
        reasons = list(company().reasons)
        return {
            ((start - DAY_START_MINUTES) // SHIFT_MINUTES, line): (minutes, reasons[reason])
            for line, start, minutes, reason in self.floor.stops.to_numpy().tolist()
            if minutes < _SHORT_STOP_MINUTES and reasons[reason] in phrasebook().short_stops
        }

    def _small_talk(self, count: int) -> list[Matter]:
        topics = list(phrasebook().small_talk.items())
        chosen = (topics[index] for index in sorted(self.random.permutation(len(topics))[:count]))
        return [(topic, self._say(self._one_of(choices))) for topic, choices in chosen]

    def _one_of(self, choices: Sequence[T]) -> T:
        return choices[self.random.randint(len(choices))]

    def _say(self, words: Words) -> str:
        return words[self.recipe.language].format(few=self.random.randint(2, 7))
