"""The headings and labels of every format."""

from collections.abc import Callable
from functools import partial

from reportlib.i18n import Language, catalog

_say = catalog(__file__)


def words(language: Language) -> Callable[..., str]:
    """`say = words(language)`, then `say(key, **values)`."""
    return partial(_say, language)
