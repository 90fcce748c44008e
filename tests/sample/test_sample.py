from pathlib import Path

import pandas as pd
import pytest

from reportlib.sample import Recipe, simulate, write_project
from reportlib.settings import open_project
from reportlib.week import Week

ROOT = Path(__file__).resolve().parents[2]
WEEK = Week.parse("2026-W33")


def test_the_repository_holds_what_the_generator_writes(tmp_path):
    write_project(tmp_path, "zh", Week.parse("2026-W53"), weeks=73)
    written = sorted(tmp_path.glob("*/*"))
    assert len(written) == 10
    for path in written:
        assert (ROOT / path.relative_to(tmp_path)).read_text("utf-8") == path.read_text("utf-8"), path.name


def test_the_english_company_is_marked_as_a_sample_and_has_no_chinese(tmp_path):
    write_project(tmp_path, "en", WEEK)
    project = open_project(tmp_path)
    assert project.site.sample
    assert len(project.site.sources) == 6
    assert all(path.read_bytes().isascii() for path in tmp_path.glob("*/*"))


def test_the_true_figures_are_those_of_the_tables():
    tables, truth = simulate(Recipe("en", WEEK))
    rows = tables["production"]
    rows = rows[(rows["factory"] == "North Plant") & (pd.to_datetime(rows["date"].astype(str)) >= str(WEEK.first_day))]
    figures = truth.metrics["factory-1", WEEK]
    assert figures["produced_qty"] == rows["produced_qty"].sum()
    assert figures["first_pass_yield"] == rows["good_qty"].sum() / rows["produced_qty"].sum()
    production = tables["production"]
    assert tables["defects"]["quantity"].sum() == (production["produced_qty"] - production["good_qty"]).sum()


@pytest.mark.parametrize("week", ["2026-W18", "2026-W40", "2026-W53", "2027-W01"])
def test_any_last_week_is_a_showcase(week):
    recipe = Recipe("zh", Week.parse(week))
    tables, truth = simulate(recipe)
    texts = tables["shift_logs"].set_index("id")["text"]
    for factory_id in ("factory-1", "factory-2"):
        events = [event for event in truth.events if (event.factory_id, event.week) == (factory_id, recipe.last_week)]
        assert sorted(event.category is not None for event in events) == [False, True, True]
    assert all(texts[note.id] == note.text for event in truth.events for note in event.notes)
    assert not any(event.start in recipe.closed_days for event in truth.events if event.end == event.start)


def test_a_larger_company_with_nothing_planted():
    tables, truth = simulate(Recipe("en", WEEK, weeks=15, lines_per_factory=60, planted_weeks=0))
    assert truth.events == ()
    assert tables["production"]["line"].nunique() == 120
    assert tables["energy"].groupby("line")["reading"].is_monotonic_increasing.all()


def test_the_seed_decides_the_data():
    first, again, other = (simulate(Recipe("en", WEEK, seed=seed, weeks=4))[1] for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize("language", ["zh", "en"])
def test_a_cause_is_one_clause_of_a_longer_note(language):
    _, truth = simulate(Recipe(language, WEEK, weeks=28))
    notes = [note for event in truth.events for note in event.notes]
    assert all(note.clause in note.text and "«" not in note.text for note in notes)
    assert all(len(note.clause) < 0.7 * len(note.text) for note in notes if note.role == "primary")


def test_notes_keep_the_ids_that_stored_cards_name():
    _, truth = simulate(Recipe("zh", Week.parse("2026-W53"), weeks=42, seed=3))
    assert next(event for event in truth.events if event.story == "worn-die").notes[0].id == "N00658"
