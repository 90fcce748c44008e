"""site.yaml: the evaluation gate and the judge."""

from typing import Annotated

from pydantic import Field

from reportlib.settings.model import ModelSettings
from reportlib.settings.values import Figure
from reportlib.storage import Document

Share = Annotated[Figure, Field(ge=0, le=1)]


class Gate(Document):
    """Figures and quotes must always be exact, so they have no setting."""

    anomaly_recall: Share = 0.9
    stated_cause_precision: Share = 0.9
    primary_cause: Share = 0.9  # for a model only: the rules give no cause for wording that they do not know
    missing_fields: Share = 0.05  # at most
    drop: Share = 0.05  # from the baseline; a fall this large fails, even where it might be noise


class EvaluationSettings(Document):
    gate: Gate = Gate()
    judge: ModelSettings | None = None
