import json
import re

from reportlib import tracing
from reportlib.evaluation import judge, records
from reportlib.report import Draft
from reportlib.snapshot import Snapshot
from reportlib.week import Week
from tests.endpoint import Endpoint, refuse

A_WEEK = "week-2026-W53-factory-1"


def rates(rating_of):
    def answer(request):
        question = request["messages"][1]["content"]
        return {"covered": [True] * question.count('"key_point"'), "rating": rating_of(question)}

    return answer


def rate_twenty(plant):
    for number in range(20):
        sheet = judge.Sheet(card=f"card-{number}", draft=f"stars={number % 5 + 1}", key_points=["x"])
        judge.add_rating(plant.project, sheet.model_copy(update={"rating": number % 5 + 1}))


def test_the_judge_scores_a_draft_and_sees_no_masked_term(plant):
    plant.take_cards(A_WEEK)
    with Endpoint({"covered": [], "rating": 4}, then=rates(lambda _: 4)) as endpoint:
        plant.set(evaluation={"judge": endpoint.settings | {"mask": ["North Plant"]}})
        output = plant("eval")
    assert plant.score("Draft, 1 to 5 (judge)", output)[0] == "4.00" and "Judge (uncalibrated)" in output
    assert plant.score("Key points (judge)", output)[:2] == ["100.0%", "3/3"]
    assert "North Plant" not in json.dumps(endpoint.requests)
    [entry] = tracing.read_evaluations(plant.project)
    assert (entry.paid.turns, entry.paid.cost > 0) == (len(endpoint.requests), True)


def test_the_judge_sees_no_customer_of_another_factory(plant):
    snapshot = Snapshot("North Plant", Week.parse("2026-W33"), {}, customers=("Zephyr Motors",))
    draft = Draft(title="Week 33", overview="Zephyr Motors came to audit.", anomalies="None.", focus="None.")
    with Endpoint(then=rates(lambda _: 4)) as endpoint:
        plant.set(evaluation={"judge": endpoint.settings})
        verdict, _ = judge.judge_draft(plant.project, judge.sheet_for("card", draft, ("x",), snapshot))
    assert verdict.rating == 4 and "Zephyr" not in json.dumps(endpoint.requests)


def test_a_judge_that_is_down_scores_nothing(plant):
    plant.take_cards(A_WEEK)
    with Endpoint(then=refuse(401)) as endpoint:
        plant.set(evaluation={"judge": endpoint.settings})
        assert plant.score("Draft, 1 to 5 (judge)", plant("eval")) == ["not", "scored"]


def test_ratings_are_saved_one_by_one(plant):
    plant.take_cards(A_WEEK, "week-2026-W26-factory-1")
    plant("judge", "rate", "--by", "analyst-1", typed="7\n4\nq\n")
    plant("judge", "rate", "--by", "analyst-2", typed="2\n")
    assert [(sheet.rating, sheet.rated_by) for sheet in judge.read_ratings(plant.project)] == [
        (4, "analyst-1"),
        (2, "analyst-2"),
    ]
    assert "needs 20 ratings and has 2" in plant("judge", "calibrate", status=2)


def test_calibration_lapses_with_the_model_or_the_prompt(plant, monkeypatch):
    rate_twenty(plant)
    with Endpoint(then=rates(lambda question: min(4, int(re.search(r"stars=(\d)", question)[1])))) as endpoint:
        plant.set(evaluation={"judge": endpoint.settings})
        assert "the same rating 80%, within one 100%" in plant("judge", "calibrate")
    assert records.judge_state(plant.project) == "calibrated"
    with monkeypatch.context() as patch:
        patch.setattr(records, "JUDGE_PROMPT", plant.write("judge.md", "Be kind."))
        assert records.judge_state(plant.project) == "uncalibrated"
    plant.set(evaluation={"judge": endpoint.settings | {"name": "another"}})
    assert records.judge_state(plant.project) == "uncalibrated"


def test_a_judge_that_gives_every_draft_the_same_rating_is_not_calibrated(plant):
    rate_twenty(plant)
    with Endpoint(then=rates(lambda _: 4)) as endpoint:
        plant.set(evaluation={"judge": endpoint.settings})
        plant("judge", "calibrate", status=1)
    assert records.judge_state(plant.project) == "uncalibrated"
