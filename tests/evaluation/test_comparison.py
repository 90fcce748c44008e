import numpy as np

from reportlib.evaluation.comparison import compare
from reportlib.evaluation.records import read_baseline
from tests.endpoint import Endpoint, abstains, diligent

STOPS = ("cause-hydraulic-hose", "cause-servo-fault", "cause-vacuum-pump")


def marks(rights, repeats=1, measure="primary_cause"):
    return {f"card-{number}": {measure: (int(right), repeats)} for number, right in enumerate(rights)}


def test_a_few_cards_are_noise_and_many_are_not():
    before = marks([0] * 20 + [1] * 20)
    [few], [many] = compare(before, marks([0] * 17 + [1] * 23)), compare(before, marks([0] * 8 + [1] * 32))
    assert (few.verdict, many.verdict) == ("within noise", "better")
    assert 0 < many.interval[0] < 0.3 < many.interval[1]
    assert compare(marks([0] * 8 + [1] * 32), before)[0].verdict == "worse"


def test_a_change_on_a_few_cards_has_no_interval_that_would_make_it_look_sure():
    for before, after in (([0], [1]), ([0] * 5 + [1] * 35, [1] * 40)):
        [found] = compare(marks(before), marks(after))
        assert (found.verdict, found.moved, found.interval) == ("within noise", before.count(0), None)


def test_a_measure_on_which_few_cards_moved_does_not_hide_a_drop_in_another():
    before, after = marks([1] * 6), marks([0] * 6)
    before["card-0"]["category"], after["card-0"]["category"] = (1, 1), (0, 1)
    assert [found.verdict for found in compare(before, after)] == ["worse", "within noise"]


def test_a_candidate_that_is_empty_or_names_no_metric_is_bad_input(plant):
    assert "changes nothing" in plant("compare", plant.write("empty.yaml", ""), status=2)
    typo = plant.write("typo.yaml", {"detection": {"limits": [{"metric": "oe", "min": 0.8}]}})
    assert "oe is not one of" in plant("shadow", "--config", typo, status=2)


def test_repeats_of_the_same_cards_add_no_confidence():
    [found] = compare(marks([0, 0, 0, 50], repeats=50), marks([50] * 4, repeats=50))
    assert found.verdict == "within noise"


def test_more_false_alarms_are_worse_and_only_shared_cards_are_paired():
    [found] = compare(marks([0] * 12, measure="false_alarms"), marks([2] * 15, measure="false_alarms"))
    assert (found.verdict, found.cards) == ("worse", 12)


def test_causes_stated_on_one_side_only_count_towards_its_precision():
    careful = marks([1] * 10, measure="stated_cause_precision") | {f"card-{number}": {} for number in range(10, 20)}
    [found] = compare(careful, marks([1] * 10 + [0] * 10, measure="stated_cause_precision"))
    assert (found.before, found.after, found.verdict) == (1, 0.5, "worse")


def test_one_noisy_model_is_seldom_found_to_differ_from_itself():
    random = np.random.default_rng(1)
    chances = random.uniform(0.5, 1, 40)
    runs = [marks(random.binomial(3, chances), 3) for _ in range(80)]
    verdicts = [compare(a, b)[0].verdict for a, b in zip(runs[::2], runs[1::2], strict=True)]
    assert verdicts.count("better") + verdicts.count("worse") <= 4


def test_compare_runs_both_configurations_on_the_same_cards(plant):
    plant.take_cards(*STOPS)
    with Endpoint(then=abstains) as endpoint:
        output = plant("compare", plant.write("mute.yaml", {"model": endpoint.settings}), "--repeats", 2)
    assert len(endpoint.requests) == 6
    assert plant.score("Right primary cause", output)[:4] == ["3", "100.0%", "0.0%", "-100.0%"]
    assert plant.project.site.model is None


def test_a_drop_from_the_baseline_fails_the_gate_even_within_the_limits(plant):
    stories = ("hydraulic-hose", "servo-fault", "vacuum-pump", "hide-the-stop", "thin-tube", "oily-tube")
    plant.take_cards(*(f"cause-{story}" for story in (*stories, "wrong-weld-program", "oven-door-seal", "humid-booth")))
    plant("baseline", "promote")
    with Endpoint(then=abstains) as endpoint:
        plant.set(model=endpoint.settings, evaluation={"gate": {"primary_cause": 0}})
        assert "Right primary cause went from the baseline's" in plant("eval", status=1)
        assert "--accept-drop" in plant("baseline", "promote", "--repeats", 1, status=1)
    assert read_baseline(plant.project).model == "rules"


def test_promoting_and_rolling_back_change_the_live_settings_and_lose_nothing(plant):
    plant.take_cards("cause-servo-fault")
    site = plant.root / "parameters/site.yaml"
    site.write_text(f"# 我们的设置\n{site.read_text('utf-8')}", "utf-8")
    original = plant.project.site
    assert "no baseline" in plant("baseline", "rollback", status=2)
    plant("baseline", "promote")

    guidance = plant.write("parameters/guidance.md", "Servo faults are equipment.\n")
    with Endpoint(then=diligent) as endpoint:
        plant("baseline", "promote", "--config", plant.write("candidate.yaml", {"model": endpoint.settings}))
    promoted, baseline = plant.project.site, read_baseline(plant.project)
    assert promoted.model.base_url == endpoint.url and site.read_text("utf-8").startswith("# 我们的设置")
    assert baseline.model == "deepseek-flash" and baseline.prompt_hash and baseline.scores["primary_cause"] == 1

    guidance.write_text("A bad idea.\n", "utf-8")
    plant.set(detection={"sensitivity": "low"})
    plant("baseline", "rollback")
    assert plant.project.site == promoted and guidance.read_text("utf-8") == "Servo faults are equipment.\n"
    assert [path.read_text("utf-8") for path in plant.root.glob("evals/replaced/*.md")] == ["A bad idea.\n"]

    plant("baseline", "rollback")
    assert plant.project.site == original and read_baseline(plant.project).model == "rules"
    assert "no earlier baseline" in plant("baseline", "rollback", status=2)
