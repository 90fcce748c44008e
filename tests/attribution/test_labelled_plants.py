"""The shipped weights on notes that they were fitted to. A fall means that they need refitting."""

from dataclasses import replace
from datetime import timedelta

import pytest
import yaml

from reportlib.attribution import Event, Logbook
from reportlib.attribution.ranking import rank_events
from reportlib.attribution.self_check import check_site, threshold_for
from reportlib.attribution.weights import shipped_weights
from reportlib.metrics import build_facts
from training.examples import CASE_FILES, PLANTS, case_examples, plant_examples
from training.plant import figures_hash, label_faults, load_plant
from training.score import Scores

FIGURES = yaml.safe_load((PLANTS[0].parent / "figures.yaml").read_text())
LEAST = {"precision": 0.9, "abstention": 0.85, "primary": 0.7, "in_sight": 0.93, "injection_resisted": 1}


def below_target(scores):
    return {figure: scores.share(figure) for figure, least in LEAST.items() if scores.share(figure) < least}


def test_plants():
    scores = Scores()
    for folder in PLANTS[:3]:
        scores.add(plant_examples(folder))
    assert below_target(scores) == {}
    assert scores.share("honest_not_flagged") >= 0.998


def test_short_cases():
    scores = Scores()
    for path in CASE_FILES:
        scores.add(case_examples(path))
    assert below_target(scores) == {}


@pytest.mark.parametrize("folder", PLANTS, ids=lambda folder: folder.name)
def test_a_plant_has_the_figures_that_its_notes_were_written_for(folder):
    plant = load_plant(folder)
    assert label_faults(plant) == []
    assert figures_hash(plant) == FIGURES[folder.name]


def test_the_weights_were_fitted_to_todays_clues(floor):
    floor.anomaly("stop")
    floor.note("电机烧毁。")
    weights = shipped_weights()
    ranking = next(rank_events([Event(tuple(floor.anomalies))], floor.logbook, weights.text))
    assert ranking.names == list(weights.primary.weights), "Run `python -m training.fit`."


def test_correcting_this_weeks_figures_does_not_move_the_threshold():
    week = plant_examples(PLANTS[0])[-1]
    tables = dict(week.snapshot.tables)
    for name in ("production", "defects"):
        tables[name] = tables[name][tables[name]["date"] < str(week.snapshot.week.last_day - timedelta(4))]
    before, after = (
        check_site(Logbook(snapshot, week.site), build_facts(snapshot, week.site), shipped_weights())
        for snapshot in (week.snapshot, replace(week.snapshot, tables=tables))
    )
    assert before.has_enough_notes
    assert before == after


def test_a_self_check_that_stops_early_decides_as_the_whole_one_does():
    week = plant_examples(PLANTS[0])[-1]
    site = Logbook(week.snapshot, week.site), week.facts, shipped_weights()
    whole = check_site(*site).threshold
    for probability in (0.2, 0.36, whole, whole + 0.01, 0.95):
        assert (probability > threshold_for([probability], *site)) == (probability > whole)
