"""A seeded sample company: two factories that make vacuum flasks, with planted events whose truth is known."""

from reportlib.sample.project import simulate, site_settings, write_project
from reportlib.sample.recipe import Recipe
from reportlib.sample.truth import Event, Truth

__all__ = ["Event", "Recipe", "Truth", "simulate", "site_settings", "write_project"]
