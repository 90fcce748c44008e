"""Good answers get through the checks, and inventions do not. `pytest -s` prints the score and the misses."""

from pathlib import Path

import pytest
import yaml

from reportlib.attribution.agent.paraphrase import rests_on
from reportlib.drafting.model.checks import flaws, presumes_a_cause

ANSWERS = yaml.safe_load(Path(__file__).with_name("answers.yaml").read_bytes())
FACTS = {"F1.why": "2号线液压泵轴承抱死"}


def steps(kind):
    for finding, texts in ANSWERS[kind].items():
        for text in texts:
            yield text, not any(flaws(text, FACTS, [], [])) and (finding == "explained" or not presumes_a_cause(text))


def causes(kind):
    for quote, text in ANSWERS[kind]:
        yield text, rests_on(text, quote, "en" if quote.isascii() else "zh")


@pytest.mark.parametrize(
    ("kind", "most_wrong"), [("good_steps", 0), ("bad_steps", 0), ("good_causes", 3), ("bad_causes", 0)]
)
def test_labelled_answers(kind, most_wrong):
    judged = list(steps(kind) if kind.endswith("steps") else causes(kind))
    wrong = [text for text, passed in judged if passed != kind.startswith("good")]
    print(f"{kind}: {len(wrong)} of {len(judged)} judged wrongly", *wrong, sep="\n  ")
    assert len(wrong) <= most_wrong
