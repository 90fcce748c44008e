"""site.yaml: unattended operation."""

from reportlib.storage import Document


class OperationsSettings(Document):
    run_timeout_seconds: float = 1500  # one factory's notebook
    parallel: int = 2  # factories at once
