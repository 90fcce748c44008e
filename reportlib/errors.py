"""The failures that have an exit status of their own."""

from enum import IntEnum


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


class RunError(_ExpectedError):
    """A failure that is understood well enough to need no traceback, and is not the input's fault."""
