"""A model's rating of a draft against a card's key points, and how far it agrees with a person's."""

from datetime import date
from statistics import mean
from typing import Annotated, Any, Literal

from pydantic import Field

from reportlib import llm, tracing
from reportlib.errors import InputError, RunError
from reportlib.evaluation.records import JUDGE_PROMPT, Calibration, Progress, evals_folder, judge_fingerprint
from reportlib.evaluation.statistics import rank_correlation
from reportlib.report import Draft, ModelUse
from reportlib.settings import Project
from reportlib.snapshot import Snapshot
from reportlib.storage import Document, dump_yaml, read_yaml, write_whole

FEWEST_RATINGS = 20
MOST_RATINGS = 30

Rating = Annotated[int, Field(ge=1, le=5)]


class Sheet(Document):
    """All that the judge sees, and all that the person who rates the same draft does."""

    card: str
    draft: str
    key_points: tuple[str, ...]
    customers: tuple[str, ...] = ()  # to be masked
    people: tuple[str, ...] = ()  # likewise
    rating: Rating | None = None  # the person's
    rated_by: str | None = None


class _Ratings(Document):
    format_version: Literal[1] = 1
    drafts: tuple[Sheet, ...] = ()


class Verdict(llm.Lenient, frozen=True):
    reason: str = ""
    covered: tuple[bool, ...]
    rating: Rating


def sheet_for(card: str, draft: Draft, key_points: tuple[str, ...], snapshot: Snapshot) -> Sheet:
    return Sheet(
        card=card,
        draft="\n".join([draft.title, draft.overview, draft.anomalies, draft.focus]),
        key_points=key_points,
        customers=snapshot.customers,
        people=snapshot.people,
    )


def judge_draft(project: Project, sheet: Sheet) -> tuple[Verdict | None, ModelUse]:
    site = project.site
    if (judge := site.evaluation.judge) is None:
        raise InputError("site.yaml names no judge. Add `evaluation: {judge: {name: deepseek-v4-pro}}`.")
    masker = llm.Masker([*judge.mask, *(site.model.mask if site.model else ())], sheet.customers, sheet.people)
    question = llm.untrusted(masker.mask([{"draft": sheet.draft}, *({"key_point": key} for key in sheet.key_points)]))
    verdicts: list[Verdict] = []

    def validate(answer: dict[str, Any]) -> list[str]:
        verdict = Verdict.model_validate(answer)
        if len(verdict.covered) != len(sheet.key_points):
            return [f"covered must have {len(sheet.key_points)} entries, one for each key point."]
        verdicts.append(verdict.model_copy(update={"reason": masker.unmask(verdict.reason)}))
        return []

    session = llm.ModelSession(project, None, settings=judge)
    agent = llm.Agent(session, "judge", JUDGE_PROMPT.read_text(encoding="utf-8"))
    return verdicts[0] if agent.run(lambda: question, validate) else None, agent.use


def read_ratings(project: Project) -> list[Sheet]:
    path = evals_folder(project) / "ratings.yaml"
    return list(read_yaml(path, _Ratings).drafts) if path.exists() else []


def add_rating(project: Project, sheet: Sheet) -> None:
    ratings = _Ratings(drafts=(*read_ratings(project), sheet))
    write_whole(evals_folder(project) / "ratings.yaml", dump_yaml(ratings.model_dump(mode="json")))


def calibrate(project: Project, progress: Progress[Sheet] = iter) -> Calibration:
    """Have the judge rate the drafts that a person rated, without seeing those ratings."""
    rated = [sheet for sheet in read_ratings(project) if sheet.rating][-MOST_RATINGS:]
    if len(rated) < FEWEST_RATINGS:
        raise InputError(
            f"Calibration needs {FEWEST_RATINGS} ratings and has {len(rated)}. Run `reportlib judge rate`."
        )
    pairs: list[tuple[int, int]] = []
    models: set[str] = set()
    with tracing.charged_to_evaluation(project):
        for sheet in progress(rated):
            verdict, use = judge_draft(project, sheet)
            if verdict is None:
                raise RunError(f"The judge could not rate {sheet.card}: {use.failure}")
            pairs.append((sheet.rating or 0, verdict.rating))
            models.update(use.models)
    persons, judges = zip(*pairs, strict=True)
    both_vary = len({*persons}) > 1 and len({*judges}) > 1
    calibration = Calibration(
        date=date.today(),
        judge=judge_fingerprint(project),
        answered_by=tuple(sorted(models)),
        ratings=len(pairs),
        same=mean(person == judge for person, judge in pairs),
        within_one=mean(abs(person - judge) <= 1 for person, judge in pairs),
        rank_correlation=rank_correlation(persons, judges) if both_vary else None,
    )
    write_whole(evals_folder(project) / "calibration.yaml", dump_yaml(calibration.model_dump(mode="json")))
    return calibration


def scale() -> list[str]:
    """What each rating means, in the judge's own instructions."""
    return [line for line in JUDGE_PROMPT.read_text(encoding="utf-8").splitlines() if line[:1].isdigit()]
