"""Step 3: what stood out in the week against each line's own history, sized and ranked by what it cost."""

from reportlib.anomalies.detection import detect

__all__ = ["detect"]
