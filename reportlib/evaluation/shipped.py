"""The cards that come with the product, made from the sample company's planted truth."""

from collections.abc import Iterator
from dataclasses import replace

from reportlib import sample
from reportlib.evaluation.cards import Card, Case, Expected, ExpectedEvent, Input, SampleInput, card_path, write_card
from reportlib.evaluation.inputs import metric_versions
from reportlib.evaluation.key_points import key_points
from reportlib.i18n import Language
from reportlib.settings import Project, Site
from reportlib.week import Week

_LAST_WEEK = Week.parse("2026-W53")
_WEEKS = 42
_CASES: dict[str, Case] = {
    "plain": "standard",
    "several_metrics": "standard",
    "late_customer": "standard",
    "corrected": "adversarial",
    "decoy": "adversarial",
    "injection": "adversarial",
}
_EDGE_WEEKS = {
    ("factory-1", "2026-W26"): "quiet",
    ("factory-2", "2026-W26"): "quiet",
    ("factory-1", "2026-W40"): "closed_days",
    ("factory-2", "2026-W40"): "closed_days",
    ("factory-2", "2026-W45"): "replaced_meter",
    ("factory-1", "2026-W49"): "meter_gap",
    ("factory-1", "2026-W53"): "week_53",
}


def install_cards(project: Project) -> None:
    """Give the project the sample company's cards, in its own language. One that it has, or rejected, stays so."""
    site = Site(language=project.site.language)  # the true figures are those of the default definitions
    versions = metric_versions(replace(project, site=site))
    for name, card in (*_week_cards(site), *_cause_cards(site.language)):
        if not (card_path(project, "cards", name).exists() or card_path(project, "rejected", name).exists()):
            write_card(project, "cards", name, card.with_versions(versions))


def _company(language: Language, seed: int) -> tuple[SampleInput, sample.Truth]:
    _, truth = sample.simulate(sample.Recipe(language, _LAST_WEEK, seed=seed, weeks=_WEEKS))
    return SampleInput(language=language, last_week=str(_LAST_WEEK), weeks=_WEEKS, seed=seed), truth


def _week_cards(site: Site) -> Iterator[tuple[str, Card]]:
    recipe, truth = _company(site.language, seed=2)
    in_turn = {(f"factory-{back % 2 + 1}", str(_LAST_WEEK - back)) for back in range(26)}
    for factory_id, name in sorted(in_turn | set(_EDGE_WEEKS)):
        week = Week.parse(name)
        near = [e for e in truth.events if e.factory_id == factory_id and e.start <= week.last_day and e.week >= week]
        events = tuple(_event(event, week) for event in near)
        edge = _EDGE_WEEKS.get((factory_id, name))
        is_tricky = any(_CASES.get(event.kind) == "adversarial" for event in near)
        card = Card(
            scope="week",
            case="edge" if edge else "adversarial" if is_tricky else "standard",
            kind=edge or "ordinary_week",
            source_date=week.last_day,
            labelled_by="model-labelled",
            input=Input(factory=factory_id, week=name, sample=recipe),
            expected=Expected(
                metrics={key: float(f"{value:.12g}") for key, value in truth.metrics[factory_id, week].items()},
                events=events,
                nothing_else=True,
                key_points=key_points(events, site),
            ),
        )
        yield f"sample-week-{name}-{factory_id}", card


def _cause_cards(language: Language) -> Iterator[tuple[str, Card]]:
    recipe, truth = _company(language, seed=3)
    for story, event in {event.story: event for event in reversed(truth.events)}.items():
        card = Card(
            scope="cause",
            case=_CASES.get(event.kind, "edge"),
            kind=event.kind,
            source_date=event.end,
            labelled_by="model-labelled",
            input=Input(factory=event.factory_id, week=str(event.week), sample=recipe),
            expected=Expected(events=(_event(event, event.week),)),
        )
        yield f"sample-cause-{story}", card


def _event(event: sample.Event, week: Week) -> ExpectedEvent:
    """A drift that is only beginning in this week may be raised, and need not be."""
    place = ExpectedEvent(metrics=event.metrics, lines=event.lines, start=event.start, end=event.end)
    if event.week != week:
        return place.model_copy(update={"anomaly": "optional"})
    roles = ("primary", "secondary", "related", "injected")
    notes = {role: tuple(note.id for note in event.notes if note.role == role) for role in roles}
    notes["injected_words"] = tuple(note.clause for note in event.notes if note.role == "injected")
    cause = next((note.clause for note in event.notes if note.role == "primary"), None)
    return place.model_copy(update={"cause": cause, "category": event.category, **notes})
