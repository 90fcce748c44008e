"""Case cards, their scores and the gate. Importing this loads no pandas, so that `status` can read `records`."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from reportlib.evaluation.feedback import propose_cards
    from reportlib.evaluation.shipped import install_cards

__all__ = ["install_cards", "propose_cards"]

_HOMES = {"install_cards": "shipped", "propose_cards": "feedback"}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(name)
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
