"""The shift notes: each story's own, among routine ones."""

import re

import numpy as np
import pandas as pd

from reportlib.i18n import format_days, join_words
from reportlib.sample.floor import Floor
from reportlib.sample.handover import Writer
from reportlib.sample.recipe import SHIFTS, Recipe
from reportlib.sample.schedule import Planting
from reportlib.sample.script import company

_WHOLE_FACTORY = -1


def write_notes(recipe: Recipe, plantings: list[Planting], floor: Floor) -> pd.DataFrame:
    """id, day, shift, factory, line (-1 for none) and text. A story's notes also have `event`, `role` and `clause`."""
    notes = _remarks(recipe, plantings)
    writer = Writer(recipe, floor, recipe.random("handover"))
    is_addition = notes.sort_values("event", kind="stable").duplicated(["day", "shift", "line"]).sort_index()
    texts = []
    for note, added in zip(notes.to_dict("records"), is_addition, strict=True):
        if note["line"] == _WHOLE_FACTORY:
            texts.append(writer.factory_note(note["text"]))
        elif added or not recipe.is_open[note["day"]]:
            texts.append(writer.addition(note["text"]))
        else:
            texts.append(writer.handover(note["day"], note["line"], note["shift"], (note["topic"], note["text"])))
    return notes.assign(text=texts)


def _remarks(recipe: Recipe, plantings: list[Planting]) -> pd.DataFrame:
    """Each note's place, id and one remark. Stored cards name notes by id, so these draws must never change."""
    random = recipe.random("notes")
    chance = np.full((recipe.days, recipe.lines, SHIFTS), 0.16)
    for event in plantings:
        chance[event.day, list(event.lines)] = 0.7  # so that being the only note of the day gives nothing away
    day, line, shift = np.nonzero((random.random_sample(chance.shape) < chance) & recipe.is_open[:, None, None])
    texts = np.array([words[recipe.language] for words in company().routine_notes], dtype=object)
    routine = pd.DataFrame({"day": day, "shift": shift, "factory": line // recipe.lines_per_factory, "line": line})
    routine["text"] = random.choice(texts, len(day))
    routine["topic"] = "other"
    told = [row | {"event": index} for index, event in enumerate(plantings) for row in _story_notes(event, recipe)]
    notes = pd.concat([routine, pd.DataFrame(told)]) if told else routine.assign(event=np.nan, role="")
    notes = notes.iloc[random.permutation(len(notes))]
    notes = notes.sort_values(["day", "shift", "factory", "line"], kind="stable", ignore_index=True)
    return notes.assign(id=[f"N{number:05}" for number in range(1, len(notes) + 1)])


def _story_notes(event: Planting, recipe: Recipe) -> list[dict[str, object]]:
    language = recipe.language
    details = {
        "time": f"{event.start // 60 % 24:02}:{event.start % 60:02}",
        "day": format_days(recipe.date(event.day), None, language),
        "line": join_words(map(recipe.line_name, event.lines), language),
        "customer": company().customers[event.customer][language],
    }
    lines = {"line": event.lines[0], "other": event.neighbour, "factory": _WHOLE_FACTORY}
    topic = "quality" if event.story.scrap else "stop" if event.story.stops else "other"
    return [
        {
            "day": event.day + note.day,
            "shift": event.shift,
            "factory": event.factory,
            "line": lines[note.on],
            "text": re.sub("[«»]", "", text),
            "clause": marked[1] if (marked := re.search("«(.+)»", text)) else text.rstrip("。."),
            "topic": topic,
            "role": note.role,
        }
        for note in event.story.notes
        for text in [getattr(note, language).format(**details)]
    ]
