"""Step 4 by a model. It reads and judges; code fetches the notes, binds the tools and verifies every answer."""

from reportlib.attribution.agent.attribute import attribute_by_model, first_requests
from reportlib.attribution.agent.privacy import reason_to_withhold, site_masker

__all__ = ["attribute_by_model", "first_requests", "reason_to_withhold", "site_masker"]
