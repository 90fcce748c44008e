"""Files, databases, APIs and DataFrames to canonical tables, with notes on what is wrong or missing."""

from reportlib.sources.names import line_key
from reportlib.sources.plant import Plant, load_plant
from reportlib.sources.reading import has_live_sources, sources_fingerprint

__all__ = ["Plant", "has_live_sources", "line_key", "load_plant", "sources_fingerprint"]
