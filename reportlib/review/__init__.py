"""The analyst's review: plain Python calls, and the panel that a notebook and `reportlib review` both show."""

from reportlib.review.review import Review

__all__ = ["Review"]
