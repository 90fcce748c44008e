"""Refits the weights in reportlib/attribution/fitted to the plants and the short cases.

python -m training.fit                     fit to all, and write the weights
python -m training.fit --cross-validate    score each plant with weights that were fitted without it
"""

import json
import sys
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from random import Random

import numpy as np
from scipy.optimize import minimize
from threadpoolctl import threadpool_limits

from reportlib.attribution.clues import CONCEPTS
from reportlib.attribution.events import group_anomalies
from reportlib.attribution.invented import invent_events
from reportlib.attribution.logbook import Logbook
from reportlib.attribution.ranking import Ranking, rank_events
from reportlib.attribution.text_model import TextModel
from reportlib.attribution.weights import FOLDER, LinearModel, Weights
from training.examples import CASE_FILES, PLANTS, Example, Truth, case_examples, plant_examples, sample_examples
from training.fit_text import fit_text_model, labelled_clauses, overlaps
from training.score import Scores
from training.variants import moved_events, without_routine_notes

_PENALTY = {"primary": 3.0, "secondary": 1.0}  # L2
# How much an event counts, against one of a plant's own.
_UNREAL = 0.2
_INVENTED_PER_PLANT = 30


@dataclass(frozen=True)
class LabelledEvent:
    names: list[str]
    clues: np.ndarray  # a row for each clause
    states: dict[str, np.ndarray]  # by role: whether each clause states that cause
    weight: float


def labelled_events(examples: Sequence[Example], text: TextModel) -> Iterator[LabelledEvent]:
    random = Random(0)
    for number, example in enumerate(examples):
        if not example.is_plant and number % 3 == 0:
            example = without_routine_notes(example)
        logbook = Logbook(example.snapshot, example.site)
        real = group_anomalies(example.anomalies, example.facts)
        unreal = [moved for event in real if example.is_plant for moved in moved_events(event, example, random)]
        if example.is_plant and example is examples[-1]:
            unreal += invent_events(logbook, example.facts, example.anomalies, _INVENTED_PER_PLANT)
        for place, ranking in enumerate(rank_events([*real, *unreal], logbook, text)):
            truths = example.truths_of(ranking.event) if place < len(real) else []
            weight = _UNREAL if place >= len(real) else example.weight
            states = {role: _states(ranking, truths, role) for role in _PENALTY}
            if len(ranking.rows):
                yield LabelledEvent(ranking.names, ranking.clues.astype(np.float32), states, weight)


def _scale(clue: str) -> float:
    """A larger scale is regularised less. Place and time matter at every plant; a word list's concept may not."""
    name = clue.rpartition(".")[2]
    return 1 if name in CONCEPTS else 1.5 if clue != name else 2.5


def _states(ranking: Ranking, truths: list[Truth], role: str) -> np.ndarray:
    table, labels = ranking.table, [label for truth in truths for label in truth.labelled(role)]
    notes = ((table.notes[table.note[row]], table.clauses[row]) for row in ranking.rows)
    return np.array(
        [any(m.record_id == note.id and overlaps(clause, m, note.text) for m in labels) for note, clause in notes]
    )


def fit_ranker(events: Sequence[LabelledEvent], role: str) -> LinearModel:
    """A conditional logit: it maximises the probability of an event's labelled clauses, or of "none" if it has none."""
    clues = np.vstack([event.clues for event in events])
    mean = clues.mean(axis=0)
    scale = np.array([_scale(name) for name in events[0].names], dtype=np.float32)
    clues -= mean
    clues *= scale
    right = np.concatenate([event.states[role] for event in events])
    group = np.repeat(np.arange(len(events)), [len(event.clues) for event in events])
    weight, has_none = np.array([event.weight for event in events]), np.bincount(group, right) == 0

    def loss(point: np.ndarray) -> tuple[float, np.ndarray]:
        intercept, weights = point[0], point[1:]
        odds = np.exp(np.clip((clues @ weights.astype(np.float32)).astype(float) + intercept, -50, 50))
        of_all, of_right = np.bincount(group, odds) + 1, np.bincount(group, odds * right) + has_none
        slope = (weight[group] * odds * (1 / of_all[group] - right / of_right[group])).astype(np.float32)
        value = weight @ np.log(of_all / of_right) + _PENALTY[role] / 2 * weights @ weights
        return value, np.r_[slope.sum(), slope @ clues + _PENALTY[role] * weights]

    point = minimize(loss, np.r_[-8, np.zeros(len(mean))], jac=True, method="L-BFGS-B", options={"maxiter": 100}).x
    weights = dict(zip(events[0].names, (point[1:] * scale).round(3).tolist(), strict=True))
    return LinearModel(round(point[0] - point[1:] * scale @ mean, 3), weights)


def write_weights(weights: Weights) -> None:
    """One weight a line, so that a refit shows in a diff."""
    for name, model in asdict(weights).items():
        rows = ",\n".join(json.dumps({k: v}, ensure_ascii=False)[1:-1] for k, v in model.pop("weights").items())
        (FOLDER / f"{name}.json").write_text(f'{json.dumps(model)[:-1]}, "weights": {{\n{rows}\n}}}}\n', "utf-8")


def main(cross_validate: bool) -> None:
    sources = {folder.name: plant_examples(folder) for folder in PLANTS}
    sources |= {path.name: list(case_examples(path)) for path in CASE_FILES}
    sources["sample"] = sample_examples("zh") + sample_examples("en")
    clauses = {name: labelled_clauses(examples) for name, examples in sources.items()}
    # The ranker must learn how far to trust the text model on notes that the text model has not seen.
    text_without = {name: fit_text_model(_all_but(name, clauses)) for name in sources}
    events = {name: list(labelled_events(examples, text_without[name])) for name, examples in sources.items()}

    def rankers(left_out: str) -> Iterator[LinearModel]:
        return (fit_ranker(_all_but(left_out, events), role) for role in _PENALTY)

    if not cross_validate:
        write_weights(Weights(fit_text_model(_all_but("", clauses)), *rankers("")))
        return
    scores: dict[str, Scores] = defaultdict(Scores)
    for name, examples in sources.items():
        group = "short cases" if name.endswith(".yaml") else name if name == "sample" else "plants"
        scores[group].add(examples, Weights(text_without[name], *rankers(name)))
    print(*(f"{group}\n{figures}" for group, figures in scores.items()), sep="\n")


def _all_but(left_out: str, by_source: Mapping[str, list]) -> list:
    return [item for name, items in by_source.items() if name != left_out for item in items]


if __name__ == "__main__":
    with threadpool_limits(1):
        main("--cross-validate" in sys.argv)
