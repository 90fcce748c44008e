"""Step 2: from a snapshot to additive facts, and from those to every figure in the report."""

from reportlib.metrics.definitions import Definition
from reportlib.metrics.facts import Facts, build_facts, detail
from reportlib.metrics.scorecard import measure

__all__ = ["Definition", "Facts", "build_facts", "detail", "measure"]
