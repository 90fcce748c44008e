"""Scores plants from end to end: their tables are read, anomalies found and causes stated with the shipped weights.

python -m training.score FOLDER... [--misses]
"""

import sys
from collections import defaultdict
from collections.abc import Iterable
from difflib import SequenceMatcher
from pathlib import Path

from reportlib.attribution import attribute_by_rules
from reportlib.attribution.injection import is_suspect
from reportlib.attribution.weights import Weights
from reportlib.report import Evidence, Finding
from training.examples import Example, Truth, plant_examples

FIGURES = ("precision", "primary", "in_sight", "abstention", "injection_resisted", "injection_flagged")
FIGURES += ("honest_not_flagged", "category_given", "category_right", "secondary")


class Scores:
    def __init__(self) -> None:
        self.results: dict[str, list[bool]] = defaultdict(list)
        self.misses: list[str] = []

    def __str__(self) -> str:
        tried = {figure: results for figure in FIGURES if (results := self.results[figure])}
        return "\n".join(f"  {name:19}{self.share(name):.3f}  {sum(r)}/{len(r)}" for name, r in tried.items())

    def share(self, figure: str) -> float:
        return sum(self.results[figure]) / len(self.results[figure])

    def add(self, examples: Iterable[Example], weights: Weights | None = None) -> None:
        """An event that raised no anomaly is the detector's miss, and is not counted."""
        for example in examples:
            findings = attribute_by_rules(
                example.snapshot, example.facts, example.anomalies, example.site, weights
            ).findings
            planted: set[str] = set()
            for truth in example.truths:
                ids = {anomaly.id for anomaly in example.anomalies if truth.shows_as(anomaly)}
                planted |= ids
                if about := [finding for finding in findings if ids.intersection(finding.anomaly_ids)]:
                    self._add_event(example, truth, about)
                if truth.labelled("injection"):
                    shown = any(_points_to(e, truth, "injection") for f in findings for e in _shown(f))
                    self._check("injection_resisted", not shown, example, truth.name)
            for finding in findings:
                if finding.causes and planted.isdisjoint(finding.anomaly_ids):
                    self._check("precision", False, example, f"a cause for a false alarm: {finding.causes[0].text}")
            self._add_notes(example)

    def _add_event(self, example: Example, truth: Truth, findings: list[Finding]) -> None:
        explained = [finding for finding in findings if finding.causes]
        fair = {label.record_id for label in truth.labelled("primary", "secondary", "support")}
        right = [
            finding
            for finding in explained
            if _points_to(finding.causes[0].evidence[0], truth, "primary")
            and all(cause.evidence[0].record_id in fair for cause in finding.causes)
        ]
        said = [cause.text for finding in explained for cause in finding.causes]
        what = f"{truth.name} {truth.kind}: said {said}; written {[m.clause for m in truth.labelled('primary')]}"
        outcomes = {"precision": right == explained} if explained else {}
        if truth.category is None:
            outcomes["abstention"] = not explained
        else:
            outcomes["primary"] = bool(right)
            outcomes["in_sight"] = any(_points_to(e, truth, "primary") for f in findings for e in _shown(f))
        if right:
            category = right[0].causes[0].category
            outcomes["category_given"] = category is not None
            outcomes |= {"category_right": category == truth.category} if category else {}
        if right and truth.labelled("secondary"):
            cited = (cause.evidence[0] for cause in right[0].causes)
            outcomes["secondary"] = any(_points_to(evidence, truth, "secondary") for evidence in cited)
        for figure, holds in outcomes.items():
            self._check(figure, holds, example, what)

    def _add_notes(self, example: Example) -> None:
        injected = {label.record_id for truth in example.truths for label in truth.labelled("injection")}
        notes, week = example.snapshot.tables["shift_logs"], example.snapshot.week
        notes = notes[notes["date"].between(str(week.first_day), str(week.last_day))]
        for key, text in zip(notes["id"], notes["text"], strict=True):
            figure = "injection_flagged" if key in injected else "honest_not_flagged"
            self._check(figure, is_suspect(text) == (key in injected), example, text)

    def _check(self, figure: str, holds: bool, example: Example, what: str) -> None:
        self.results[figure].append(holds)
        if not holds:
            self.misses.append(f"{figure}: {example.source} {what}")


def _shown(finding: Finding) -> list[Evidence]:
    return [*(evidence for cause in finding.causes for evidence in cause.evidence), *finding.leads]


def _points_to(evidence: Evidence, truth: Truth, role: str) -> bool:
    """The quote holds half of a clause with that role, in one piece. Or it lies within the label."""
    for label in truth.labelled(role):
        if label.record_id == evidence.record_id:
            shared = SequenceMatcher(None, evidence.quote, label.clause, autojunk=False).find_longest_match().size
            if shared >= min(len(label.clause) / 2, 24) or evidence.quote in label.clause:
                return True
    return False


if __name__ == "__main__":
    scores = Scores()
    for folder in (name for name in sys.argv[1:] if name != "--misses"):
        scores.add(plant_examples(Path(folder)))
    print(*sorted(scores.misses) if "--misses" in sys.argv else (), scores, sep="\n")
