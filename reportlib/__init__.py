"""Each factory's weekly operations report. A notebook needs only `start`."""

from importlib import import_module
from typing import TYPE_CHECKING

from reportlib.errors import InputError

if TYPE_CHECKING:
    from reportlib.analysis.starting import start
    from reportlib.report import Chart, Series

__version__ = "0.2.0"
__all__ = ["Chart", "InputError", "Series", "start"]

# Imported on first use, so that the command line starts without pandas.
_HOMES = {"start": "reportlib.analysis.starting", "Chart": "reportlib.report", "Series": "reportlib.report"}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'reportlib' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
