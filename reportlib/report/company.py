"""What the company's report keeps of each factory."""

from typing import Literal

from reportlib.report.figures import Metric
from reportlib.report.review import Action
from reportlib.storage import Document


class FactorySummary(Document):
    """One factory's report, as the company's report read it."""

    id: str
    name: str
    status: Literal["missing", "draft", "approved"]
    revision: int = 1
    content_hash: str = ""
    metrics: dict[str, Metric] = {}  # the week's figures, without their history and detail
    written: dict[str, str] = {}  # the parts of its draft that the analyst wrote
    actions: tuple[Action, ...] = ()  # those that are open
