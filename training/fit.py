"""Refits the weights in reportlib/attribution/fitted.

python -m training.fit                     fit to everything, and write the weights
python -m training.fit --cross-validate    score each plant with weights that were fitted without it
"""

import json
import sys
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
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

# How much each variant counts, against one of a plant's own events.
_UNREAL, _WITHOUT_CAUSE, _LONGER = 0.2, 0.25, 0.5
_INVENTED_PER_PLANT = 30


def labelled_events(examples: Sequence[Example], text: TextModel) -> Iterator[LabelledEvent]:
    random = Random(0)
    for number, example in enumerate(examples):
        real = group_anomalies(example.anomalies, example.facts)
        if example.group != "plants":
            is_alone = example.group == "short cases" and number % 3 == 0
            yield from _labelled(
                variants.without_routine_notes(example) if is_alone else example, real, example.weight, text
            )
            continue
        unreal = [moved for event in real for moved in variants.moved_events(event, example, random)]
        if example is examples[-1]:
            logbook = Logbook(example.snapshot, example.site)
            unreal += invent_events(logbook, example.facts, example.anomalies, _INVENTED_PER_PLANT)
        yield from _labelled(example, real, 1, text)
        yield from _labelled(variants.without_labels(example), unreal, _UNREAL, text)
        yield from _labelled(variants.without_causes(example), real, _WITHOUT_CAUSE, text)
        if number % 2:
            yield from _labelled(variants.with_longer_notes(example, random), real, _LONGER, text)


def _labelled(example: Example, events: list[Event], weight: float, text: TextModel) -> Iterator[LabelledEvent]:
    for ranking in rank_events(events, Logbook(example.snapshot, example.site), text):
        if len(ranking.rows):
            states = {role: _states(ranking, example.truths_of(ranking.event), role) for role in ROLES}
            yield LabelledEvent(ranking.names, ranking.clues.astype(np.float32), states, weight)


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
    sources = {folder.name: plant_examples(folder) for folder in PLANTS}
    sources |= {path.name: list(case_examples(path)) for path in CASE_FILES}
    sources["sample"] = sample_examples("zh") + sample_examples("en")
    if not cross_validate:  # first, since every note is read through it
        write_model("injection", fit_injection_model(written_sentences() + labelled_sentences(_all_but("", sources))))

    clauses = {name: labelled_clauses(examples) for name, examples in sources.items()} | {"written": written_clauses()}
    # The rankers must learn how far to trust the text model on notes that it has not seen.
    text_without = {name: fit_text_model(_all_but(name, clauses)) for name in sources}
    events = {name: list(labelled_events(examples, text_without[name])) for name, examples in sources.items()}
    rough = fit_linear(_all_but("", events)[::3], "primary", steps=30)
    events = {name: [event.shortlisted(rough) for event in found] for name, found in events.items()}

    def fitted(text: TextModel, left_out: str) -> Weights:
        used = _all_but(left_out, events)
        return Weights(text, fit_linear(used, "primary"), fit_trees(used), fit_linear(used, "secondary"))

    if not cross_validate:
        for name, model in vars(fitted(fit_text_model(_all_but("", clauses)), "")).items():
            write_model(name, model)
        return
    scores: dict[str, Scores] = defaultdict(Scores)
    for name, examples in sources.items():
        scores[examples[0].group].add(examples, fitted(text_without[name], name))
    print(*(f"{group}\n{figures}" for group, figures in scores.items()), sep="\n")


def _all_but(left_out: str, by_source: Mapping[str, list]) -> list:
    return [item for name, items in by_source.items() if name != left_out for item in items]


if __name__ == "__main__":
    with threadpool_limits(1):
        main("--cross-validate" in sys.argv)
