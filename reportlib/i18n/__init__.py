"""Words and figures in the report's language."""

from reportlib.i18n.catalog import Language, catalog
from reportlib.i18n.formats import (
    PERCENT,
    capital,
    currency_name,
    format_change,
    format_days,
    format_figure,
    format_periods,
    format_points,
    join_with_commas,
    join_words,
    natural_key,
    paragraph,
    quantity_decimals,
)

__all__ = [
    "PERCENT",
    "Language",
    "capital",
    "catalog",
    "currency_name",
    "format_change",
    "format_days",
    "format_figure",
    "format_periods",
    "format_points",
    "join_with_commas",
    "join_words",
    "natural_key",
    "paragraph",
    "quantity_decimals",
]
