"""The analyst's review: plain Python calls, and the notebook panel that makes them."""

from reportlib.review.review import Review

__all__ = ["Review"]
