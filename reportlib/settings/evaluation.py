"""site.yaml: the evaluation gate and the judge."""

from reportlib.storage import Document


class EvaluationSettings(Document):
    pass
