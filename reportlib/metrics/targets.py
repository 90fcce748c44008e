"""Targets that the site's data cannot judge, so that no report says that every target was met."""

from reportlib.i18n import catalog
from reportlib.metrics.facts import Facts
from reportlib.report import QualityNote
from reportlib.settings import Factory, Site

say = catalog(__file__)


def targets_without_data(factory: Factory, facts: Facts, site: Site) -> list[QualityNote]:
    if not (keys := [key for key in factory.targets if key not in facts.definitions]):
        return []
    message = say(site.language, "note.target_without_data", keys=", ".join(keys))
    days = tuple(facts.week.days)
    return [QualityNote(source="targets", kind="target_without_data", message=message, for_managers="", days=days)]
