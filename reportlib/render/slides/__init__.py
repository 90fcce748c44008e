"""report.pptx: the layout as six to ten slides, with native charts and tables, and text that can be edited."""

from reportlib.render.slides.deck import write_slides

__all__ = ["write_slides"]
