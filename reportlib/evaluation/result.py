"""An evaluation: the trials of a tier's cards, their scores, and the gate."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from functools import cached_property

from reportlib import __version__, tracing
from reportlib.errors import InputError
from reportlib.evaluation import records
from reportlib.evaluation.cards import Card, read_cards
from reportlib.evaluation.comparison import Difference, compare
from reportlib.evaluation.records import Baseline, Progress, Summary, Tallies, Tally, Tier
from reportlib.evaluation.scoring import MEASURES, Marks
from reportlib.evaluation.trials import Trial, run_trial
from reportlib.report import ModelUse
from reportlib.settings import Project
from reportlib.storage import fingerprint

_MAX_UNANSWERED = 3  # cards in a row without one reply, after which the endpoint is taken to be down
_FEWEST_CARDS = 20  # with fewer, one card is over five points
_EXPECTED = {"metrics_exact", "anomaly_recall", "false_alarms"}  # a card that expects anything is scored on one
_JUDGED = ("key_points", "draft_quality")


def tier_cards(project: Project, tier: Tier) -> dict[str, Card]:
    if not (cards := read_cards(project)):
        raise InputError(
            f"There are no cards in {records.evals_folder(project) / 'cards'}. Make some from past weeks with "
            "`reportlib cards add --week W..W`, or take the sample company's with `reportlib cards add --sample`."
        )
    firsts = {(card.scope, card.kind): name for name, card in reversed(cards.items())}
    return {name: card for name, card in cards.items() if tier == "full" or name in firsts.values()}


def evaluate(project: Project, tier: Tier, repeats: int = 1, progress: Progress[tuple[str, Card]] = iter) -> "Result":
    baseline = records.read_baseline(project)
    planned = list(tier_cards(project, tier).items()) * repeats
    trials: list[Trial] = []
    with tracing.charged_to_evaluation(project):
        for name, card in progress(planned):
            trials.append(run_trial(project, name, card))
            asked = [trial for trial in trials if any(use.turns or use.failure for use in trial.usage.values())]
            if sum(trial.unanswered for trial in asked[-_MAX_UNANSWERED:]) == _MAX_UNANSWERED:
                break
    return Result(project, tier, trials, len(planned) - len(trials), baseline)


@dataclass
class Result:
    project: Project
    tier: Tier
    trials: list[Trial]
    untried: int
    baseline: Baseline | None

    @cached_property
    def tallies(self) -> Tallies:
        """Repeats are added up. A card that was edited, or needs review, has a new key and pairs with nothing."""
        by_card: dict[str, list[Trial]] = {}
        for trial in self.trials:
            content = [part.model_dump(exclude_defaults=True) for part in (trial.card.input, trial.card.expected)]
            by_card.setdefault(f"{trial.name}@{fingerprint(content, trial.outdated)[:6]}", []).append(trial)
        return {key: _added(trials) for key, trials in by_card.items()}

    @cached_property
    def totals(self) -> dict[str, Tally]:
        return _added(self.trials)

    @cached_property
    def scores(self) -> dict[str, float]:
        return {measure: count / out_of for measure, (count, out_of) in self.totals.items()}

    @cached_property
    def changes(self) -> list[Difference]:
        return compare(self.baseline.cards, self.tallies) if self.baseline else []

    @property
    def needing_review(self) -> dict[str, list[str]]:
        return {trial.name: trial.outdated for trial in self.trials if trial.outdated}

    @property
    def uses(self) -> list[tuple[str, ModelUse]]:
        return [(step, use) for trial in self.trials for step, use in trial.usage.items()]

    @cached_property
    def judge(self) -> str:
        """The model behind a name can change, so a calibration is valid only for the models that answered it."""
        state, calibration = records.judge_state(self.project), records.read_calibration(self.project)
        answered = {name for trial in self.trials if trial.judge_use for name in trial.judge_use.models}
        return "uncalibrated" if calibration and not answered <= {*calibration.answered_by} else state

    @cached_property
    def limits(self) -> dict[str, float]:
        """The least that passes, or the most, for a measure of which less is better."""
        site = self.project.site
        limits = {"metrics_exact": 1.0, "quotes_verbatim": 1.0, **site.evaluation.gate.model_dump(exclude={"drop"})}
        least = limits.pop("primary_cause")
        return limits | ({"primary_cause": least, "model_answered": least} if site.model else {})

    @cached_property
    def shortfalls(self) -> dict[str, str]:
        """By measure, where a score is on the wrong side of its limit, or where a pass would mean nothing."""
        found = {}
        for key, limit in self.limits.items():
            measure, score = MEASURES[key], self.scores.get(key)
            if score is not None and (score < limit if measure.good == "up" else score > limit):
                count = "{}/{}".format(*self.totals[key])
                found[key] = f"{measure.label} is {measure.show(score)} ({count}); the gate is {measure.show(limit)}."
        if not _EXPECTED & self.scores.keys():
            found["cards"] = "Nothing was scored: each card needs review, or expects nothing. See `reportlib cards`."
        elif self.limits.get("primary_cause") and "primary_cause" not in self.scores:
            found["primary_cause"] = "No card tried the model on a known cause. Add some: `reportlib cards add`."
        if self.untried:
            found["model_answered"] = (
                f"The model gave no reply on {_MAX_UNANSWERED} cards in a row; {self.untried} untried."
            )
        return found

    @cached_property
    def drops(self) -> dict[str, str]:
        counted = [c for c in self.changes if c.measure not in _JUDGED or self.judge == "calibrated"]
        return {
            c.measure: f"{m.label} went from the baseline's {m.show(c.before)} to {m.show(c.after)}, {why}."
            for c in counted
            if (why := "beyond noise" if c.verdict == "worse" else self._large_drop(c)) and (m := MEASURES[c.measure])
        }

    def _large_drop(self, change: Difference) -> str:
        """A few dozen cards seldom show a fall of five points to be more than noise, yet it must not pass."""
        limit, measure = self.project.site.evaluation.gate.drop, MEASURES[change.measure]
        fall = (change.before - change.after) * (1 if measure.good == "up" else -1)
        is_large = measure.is_share and fall > 0 and round(fall, 9) >= limit and change.cards >= _FEWEST_CARDS
        return f"a fall of {100 * limit:g} points or more" if is_large else ""

    @property
    def failures(self) -> dict[str, str]:
        return self.drops | self.shortfalls

    @property
    def summary(self) -> Summary:
        model = self.project.site.model
        return Summary(
            date=date.today(),
            version=__version__,
            tier=self.tier,
            model=model.endpoints("attribute")[0].name if model else "rules",
            answered_by=tuple(sorted({name for _, use in self.uses for name in use.models})),
            prompt_hash={step: use.prompt_hash for step, use in self.uses if use.prompt_hash},
            passed=not self.failures,
            scores={measure: round(score, 4) for measure, score in self.scores.items()},
        )


def _added(trials: Iterable[Trial]) -> dict[str, Tally]:
    total = Marks()
    for trial in trials:
        for measure, tally in trial.marks.tallies.items():
            total.add(measure, *tally)
    return {measure: total.tallies[measure] for measure in MEASURES if measure in total.tallies}
