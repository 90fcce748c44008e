"""Refits the weights in reportlib/attribution/fitted.

python -m training.fit                     fit to everything, and write the weights
python -m training.fit --cross-validate    score each plant with weights that were fitted without its fold
"""

import json
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from random import Random

import numpy as np
from threadpoolctl import threadpool_limits

from reportlib.attribution.events import Event, group_anomalies
from reportlib.attribution.invented import invent_events
from reportlib.attribution.logbook import Logbook
from reportlib.attribution.ranking import Ranking, rank_events
from reportlib.attribution.text_model import TextModel
from reportlib.attribution.trees import Trees
from reportlib.attribution.weights import FOLDER, LinearModel, Weights
from training import variants
from training.examples import CASE_FILES, PLANTS, Example, Truth, case_examples, plant_examples, sample_examples
from training.fit_injection import fit_injection_model, labelled_sentences, written_sentences
from training.fit_ranker import ROLES, LabelledEvent, fit_linear, fit_trees
from training.fit_text import fit_text_model, labelled_clauses, overlaps, written_clauses
from training.score import Scores
from training.terse import terse_examples

# How much each variant counts, against one of a plant's own events.
_UNREAL, _WITHOUT_CAUSE, _LONGER = 0.2, 0.25, 0.5
_INVENTED_PER_PLANT = 30
_FOLDS = 4


def labelled_events(examples: Sequence[Example], text: TextModel) -> Iterator[LabelledEvent]:
    random = Random(0)
    for number, example in enumerate(examples):
        real = group_anomalies(example.anomalies, example.facts)
        if example.group == "terse notes":  # only the first anomaly's cause is labelled
            real = [event for event in real if example.truths_of(event)]
        if example.group != "plants":
            is_alone = example.group == "short cases" and number % 3 == 0
            yield from _labelled(
                variants.without_routine_notes(example) if is_alone else example, real, example.weight, text
            )
            continue
        unreal = [moved for event in real for moved in variants.moved_events(event, example, random)]
        if example is examples[-1]:
            logbook = Logbook(example.snapshot, example.site)
            invented = invent_events(logbook, example.facts, _INVENTED_PER_PLANT)
            unreal += [event for event in invented if not any(week.truths_of(event) for week in examples)]
        yield from _labelled(example, real, 1, text)
        yield from _labelled(variants.without_labels(example), unreal, _UNREAL, text)
        yield from _labelled(variants.without_causes(example), real, _WITHOUT_CAUSE, text)
        if number % 2:
            yield from _labelled(variants.with_longer_notes(example, random), real, _LONGER, text)


def _labelled(example: Example, events: list[Event], weight: float, text: TextModel) -> Iterator[LabelledEvent]:
    for ranking in rank_events(events, Logbook(example.snapshot, example.site), text):
        if len(ranking.rows):
            states = {role: _states(ranking, example.truths_of(ranking.event), role) for role in ROLES}
            clues = ranking.clues(np.arange(len(ranking.rows))).astype(np.float32)
            yield LabelledEvent(ranking.names, clues, states, weight)


def _states(ranking: Ranking, truths: list[Truth], role: str) -> np.ndarray:
    table, found = ranking.table, np.zeros(len(ranking.table), dtype=bool)
    for label in (label for truth in truths for label in truth.labelled(role)):
        for row in table.rows_of_note.get(label.record_id, ()):
            found[row] |= overlaps(table.clauses[row], label, table.notes[table.note[row]].text)
    return found[ranking.rows]


def write_model(name: str, model: TextModel | LinearModel | Trees) -> None:
    """One weight or tree a line, so that a person can read it."""
    *fields, (key, items) = asdict(model).items()
    is_list = isinstance(items, list)
    lines = (
        json.dumps([item] if is_list else {item: items[item]}, ensure_ascii=False, separators=",:")[1:-1]
        for item in items
    )
    opening, closing = "[]" if is_list else "{}"
    body = ",\n".join(lines)
    (FOLDER / f"{name}.json").write_text(
        f'{json.dumps(dict(fields))[:-1]}, "{key}": {opening}\n{body}\n{closing}}}\n', "utf-8"
    )


def main(cross_validate: bool) -> None:
    sources = [plant_examples(folder) for folder in PLANTS] + [list(case_examples(path)) for path in CASE_FILES]
    sources.append(sample_examples("zh") + sample_examples("en"))
    if not cross_validate:  # first, since every note is read through it
        labelled = labelled_sentences([example for examples in sources for example in examples])
        write_model("injection", fit_injection_model(written_sentences() + labelled))
    folds = Folds(sources, list(terse_examples()))
    if cross_validate:
        print(*(f"{group}\n{figures}" for group, figures in folds.cross_validate().items()), sep="\n")
    else:
        for name, model in vars(folds.fit()).items():
            write_model(name, model)


class Folds:
    """Each plant or file of cases lies whole in one fold. The written clauses and terse notes lie in none."""

    def __init__(self, sources: Sequence[list[Example]], terse: list[Example]) -> None:
        self.sources = [sources[fold::_FOLDS] for fold in range(_FOLDS)]
        clauses = [[c for examples in fold for c in labelled_clauses(examples)] for fold in self.sources]
        self.clauses = [*clauses, written_clauses()]
        # The rankers must learn how far to trust the text model on notes that it has not seen.
        self.texts = [fit_text_model(_all_but(fold, self.clauses)) for fold in range(_FOLDS)]
        events = [
            [event for examples in fold for event in labelled_events(examples, text)]
            for fold, text in zip(self.sources, self.texts, strict=True)
        ]
        searches = [clause for clause in self.clauses[-1] if clause.role == "search"]
        unseen = fit_text_model(_all_but(_FOLDS, self.clauses) + searches)
        events.append(list(labelled_events(terse, unseen)))
        rough = fit_linear(_all_but(None, events)[::3], "primary", steps=30)
        self.events = [[event.shortlisted(rough) for event in fold] for fold in events]

    def fit(self, left_out: int | None = None) -> Weights:
        text = fit_text_model(_all_but(None, self.clauses)) if left_out is None else self.texts[left_out]
        used = _all_but(left_out, self.events)
        return Weights(text, fit_linear(used, "primary"), fit_trees(used), fit_linear(used, "secondary"))

    def cross_validate(self) -> dict[str, Scores]:
        scores: dict[str, Scores] = defaultdict(Scores)
        for fold, sources in enumerate(self.sources):
            weights = self.fit(fold)
            for examples in sources:
                scores[examples[0].group].add(examples, weights)
        return scores


def _all_but(left_out: int | None, folds: Sequence[list]) -> list:
    return [item for fold, items in enumerate(folds) if fold != left_out for item in items]


if __name__ == "__main__":
    with threadpool_limits(1):
        main("--cross-validate" in sys.argv)
