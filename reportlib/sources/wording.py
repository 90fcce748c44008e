"""Notes and data errors, in the site's language."""

from collections.abc import Iterable
from datetime import date

from reportlib.errors import InputError
from reportlib.i18n import Language, catalog, format_periods, join_with_commas, join_words

say = catalog(__file__)


class DataError(Exception):
    """A source that cannot be understood. Readers raise it without knowing the site's language."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key)
        self.key, self.values = key, values

    def worded(self, language: Language, table: str) -> InputError:
        return InputError(say(language, f"error.{self.key}", table=table, **self.values))


def table_name(table: str, language: Language) -> str:
    return say(language, f"table.{table}")


def name_days(days: Iterable[date], language: Language) -> str:
    """Days as runs: 3–5 Aug and 8 Aug."""
    return format_periods(((day, day) for day in days), language)


def name_some(names: Iterable[str], language: Language, most: int = 6) -> str:
    items = list(names)
    if len(items) <= most:
        return join_words(items, language)
    first = join_with_commas(items[:most], language)
    return say(language, "and_others", first=first, count=len(items), others=len(items) - most)


def shorten(value: str, most: int = 40) -> str:
    flat = " ".join(value.split())
    return flat if len(flat) <= most else f"{flat[:most]}…"
