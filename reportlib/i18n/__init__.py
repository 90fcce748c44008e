"""Words and figures in the report's language."""

from reportlib.i18n.catalog import Language, catalog
from reportlib.i18n.formats import PERCENT, format_days, format_figure, format_points, join_words, natural_key

__all__ = [
    "PERCENT",
    "Language",
    "catalog",
    "format_days",
    "format_figure",
    "format_points",
    "join_words",
    "natural_key",
]
