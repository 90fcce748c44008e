"""Earlier weeks' reports, as the analyst left them."""

from functools import lru_cache

from pydantic import ValidationError

from reportlib.report import Report
from reportlib.settings import Project
from reportlib.week import Week

_WEEKS = 8


def earlier_reports(project: Project, week: Week, factory_id: str) -> list[Report]:
    """The latest revision of each of the last eight reports before this week, newest first."""
    weeks = [earlier for earlier in project.reported_weeks(factory_id) if earlier < week][-_WEEKS:]
    paths = [project.revisions(earlier, factory_id)[-1] / "report.json" for earlier in reversed(weeks)]
    return [report for path in paths if (report := _parsed(path.read_bytes()))]


@lru_cache(maxsize=3 * _WEEKS)  # a range of weeks asks for each report eight times
def _parsed(raw: bytes) -> Report | None:
    try:
        return Report.model_validate_json(raw)
    except ValidationError:
        return None  # a damaged old report must not stop this week's
