"""The failures that have an exit status of their own."""

from collections.abc import Callable
from enum import IntEnum
from typing import Self


class Exit(IntEnum):
    DONE = 0
    FAILED = 1
    BAD_INPUT = 2
    DEGRADED = 3


class _ExpectedError(Exception):
    def _render_traceback_(self) -> list[str]:
        """IPython shows this in place of a traceback."""
        return [str(self)]


class InputError(_ExpectedError):
    """Settings, data or edits that a person must fix. The message says where, and what to do."""


class Refusal(InputError):
    """An InputError that the review panel shows too, so it has both languages. The terminal shows the English."""

    def __init__(self, en: str, zh: str) -> None:
        super().__init__(en, zh)
        self.words = {"en": en, "zh": zh}

    @classmethod
    def of(cls, say: Callable[..., str], key: str, /, **values: object) -> Self:
        return cls(say("en", key, **values), say("zh", key, **values))

    def __str__(self) -> str:
        return self.words["en"]


class Mistake(ValueError):
    """What a validator finds wrong with a setting, in English and in Chinese."""

    def __init__(self, en: str, zh: str) -> None:
        super().__init__(en)
        self.zh = zh

    def at(self, place: object, language: str) -> InputError:
        """In both languages if `language` is "", as for a site that states none."""
        texts = {"en": str(self), "zh": self.zh}
        return InputError(f"{place}: " + (texts.get(language) or "\n".join(texts.values())))


class RunError(_ExpectedError):
    """A failure that is understood well enough to need no traceback, and is not the input's fault."""
