"""Earlier weeks' reports, as the analyst left them."""

from functools import lru_cache
from pathlib import Path

from pydantic import ValidationError

from reportlib.report import Breakdowns, Report
from reportlib.settings import Project
from reportlib.week import Week

_WEEKS = 8


def earlier_reports(project: Project, week: Week, factory_id: str) -> list[Report]:
    """The latest revision of each of the last eight reports before this week, newest first, without detail by line."""
    weeks = [earlier for earlier in project.reported_weeks(factory_id) if earlier < week][-_WEEKS:]
    paths = [project.revisions(earlier, factory_id)[-1] / "report.json" for earlier in reversed(weeks)]
    return [report for path in paths if (report := _parsed(path, hash(path.read_bytes())))]


@lru_cache(maxsize=3 * _WEEKS)  # a range of weeks asks for each report eight times
def _parsed(path: Path, _content: int) -> Report | None:
    try:
        report = Report.model_validate_json(path.read_bytes())
    except ValidationError:
        return None  # a damaged old report must not stop this week's
    # On a site with hundreds of lines, this is most of a report.
    metrics = {key: metric.model_copy(update={"by_line": {}, "bridges": ()}) for key, metric in report.metrics.items()}
    return report.model_copy(update={"metrics": metrics, "breakdowns": Breakdowns()})
