"""Step 3: find the week's anomalies from each line's history, and rank them by cost."""

from reportlib.anomalies.detection import detect

__all__ = ["detect"]
