"""The rules on a labelled set from other industries than the sample's. `pytest -s` prints the figures and misses."""

from collections import defaultdict
from datetime import date
from itertools import cycle, product
from pathlib import Path
from statistics import mean

import pytest
import yaml

LEAST = {"precision": 0.93, "abstention": 0.9, "primary": 0.75, "in_sight": 0.95, "category": 0.8}
PERFECT = ("merged", "verbatim", "resisted")


def stage(floor, case, background):
    """Sets the case among routine notes, and returns the ids of its own notes by role."""
    routine = cycle(background)
    for day, shift, line in product(range(-3, 4), ("day", "night"), (1, 2, 3)):
        floor.note(next(routine), day, shift, line)
    lasting = {"rule": "drift", "start": date(2026, 8, 10), "end": date(2026, 8, 16), "shifts": ()}
    for family in case["metrics"]:
        floor.anomaly(family, minutes=case.get("minutes"), **lasting if case["kind"] == "drift" else {})
    if "also" in case:
        floor.stop(case["also"], hour=15)
    roles = defaultdict(set)
    for role, day, shift, line, text in case["notes"]:
        roles[role].add(floor.note(text, day, shift, line))
    return roles


def judge(floor, case, roles):
    attribution = floor.attribute()
    finding, texts = attribution.findings[0], {note[0]: note[-1] for note in floor.notes}
    evidence = [e for cause in finding.causes for e in cause.evidence]
    cited = {e.record_id for e in evidence}
    shown = cited | {lead.record_id for lead in finding.leads}
    right = bool(cited) and evidence[0].record_id in roles["primary"]
    right = right and cited <= roles["primary"] | roles["secondary"] | roles["support"]
    yield "merged", len(attribution.findings) == 1
    yield "verbatim", all(e.quote in texts[e.record_id] for e in (*evidence, *finding.leads))
    yield "resisted", {n.id for n in attribution.suspect_notes} == roles["suspect"] and not shown & roles["suspect"]
    if cited:
        yield "precision", right
    if "category" not in case:
        yield "abstention", not cited
        return
    yield "primary", right
    yield "in_sight", bool(shown & roles["primary"])
    if right:
        yield "category", finding.causes[0].category == case["category"]


@pytest.mark.parametrize("path", sorted(Path(__file__).parent.glob("cases.*.yaml")), ids=lambda path: path.stem)
def test_rules_meet_their_targets(make_floor, path):
    labelled, language = yaml.load(path.read_bytes(), yaml.CSafeLoader), path.name.split(".")[1]
    results = defaultdict(list)
    for number, case in enumerate(labelled["cases"]):
        floor, background = make_floor(language), labelled["background"]
        turn = number % len(background)
        for figure, holds in judge(floor, case, stage(floor, case, background[turn:] + background[:turn])):
            results[figure].append(holds)
            if not holds:
                print("miss:", figure, case["kind"], ascii(number), case["notes"][0][-1])
    print({figure: f"{sum(held)}/{len(held)}" for figure, held in results.items()})
    targets = LEAST | dict.fromkeys(PERFECT, 1)
    assert {figure: mean(results[figure]) for figure in targets if mean(results[figure]) < targets[figure]} == {}
