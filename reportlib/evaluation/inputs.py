"""A card's input: a frozen snapshot, or the sample company made again from its recipe."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import BadZipFile

from reportlib import sample, sources
from reportlib.definitions import METRICS
from reportlib.errors import InputError
from reportlib.evaluation.cards import Card, Input, SampleInput
from reportlib.evaluation.configuration import BLOCKS
from reportlib.evaluation.records import evals_folder
from reportlib.metrics.definitions import definitions
from reportlib.settings import Factory, Project, Site, open_project
from reportlib.snapshot import Snapshot
from reportlib.storage import fingerprint, write_whole
from reportlib.week import Week


def metric_versions(project: Project) -> dict[str, str]:
    return {key: definition.version for key, definition in definitions(project.site).items()}


def freeze(project: Project, factory_id: str, snapshot: Snapshot) -> Input:
    """Keep the snapshot under a name made from its content, so that the cards of one week share it."""
    raw = snapshot.to_bytes()
    name = f"{snapshot.week}-{factory_id}-{fingerprint(raw)[:8]}.zip"
    write_whole(evals_folder(project) / "snapshots" / name, raw)
    return Input(factory=factory_id, week=str(snapshot.week), snapshot=name)


def open_input(project: Project, card: Card) -> tuple[Project, Snapshot]:
    """The card's snapshot, and the project under whose settings it is to be read."""
    given = card.input
    if given.sample:
        company, snapshot = _sample_snapshot(given.sample, given.factory, Week.parse(given.week))
        site = company.site.model_copy(update={key: getattr(project.site, key) for key in (*BLOCKS, "evaluation")})
        return replace(project, site=_within(site, card, snapshot), factories=company.factories), snapshot
    path = evals_folder(project) / "snapshots" / str(given.snapshot)
    try:
        snapshot = Snapshot.from_bytes(path.read_bytes())
    except (OSError, BadZipFile, KeyError, ValueError):
        raise InputError(f"{path} is missing or damaged. Restore it, or reject the cards that name it.") from None
    factories = {given.factory: Factory(factory=snapshot.factory)} | project.factories  # it may have closed since
    return replace(project, site=_within(project.site, card, snapshot), factories=factories), snapshot


def _within(site: Site, card: Card, snapshot: Snapshot) -> Site:
    """Without the site's own metrics that are newer than the card, or need a column that its snapshot never held."""
    held = {(name, column) for name, table in snapshot.tables.items() for column in table} | {("energy", "kwh")}
    metrics = {key: own for key, own in site.metrics.items() if key in card.definitions and {*own.operands} <= held}
    limits = tuple(limit for limit in site.detection.limits if limit.metric in (*METRICS, *metrics))
    return site.model_copy(
        update={"metrics": metrics, "detection": site.detection.model_copy(update={"limits": limits})}
    )


def _sample_snapshot(recipe: SampleInput, factory_id: str, week: Week) -> tuple[Project, Snapshot]:
    company, plant = _sample_plant(recipe)
    return company, plant.snapshot(company.factories[company.factory_id(factory_id)].factory, week)


@cache
def _sample_plant(recipe: SampleInput) -> tuple[Project, sources.LoadedSources]:
    last = Week.parse(recipe.last_week)
    with TemporaryDirectory() as folder:
        sample.write_project(Path(folder), recipe.language, last, weeks=recipe.weeks, seed=recipe.seed)
        company = open_project(folder)
        names = [factory.factory for factory in company.factories.values()]
        return company, sources.load_sources(company, last - (recipe.weeks - 1), last, names)
