"""Each carrier's use and cost, from meters."""

from reportlib.metrics.energy.facts import energy_facts

__all__ = ["energy_facts"]
