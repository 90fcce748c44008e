"""site.yaml: how anomalies are raised and costed."""

from reportlib.storage import Document


class DetectionSettings(Document):
    pass


class Rates(Document):
    """What a loss is worth in money."""

    currency: str = "CNY"
