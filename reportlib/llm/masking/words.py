"""The lists in words.yaml."""

from functools import cache
from pathlib import Path

import yaml


@cache
def _lists() -> dict[str, str]:
    lists: dict[str, str] = yaml.load(Path(__file__).with_name("words.yaml").read_bytes(), yaml.CBaseLoader)
    return lists


def characters(*names: str) -> str:
    """A pattern for one character of these lists."""
    return f"[{''.join(''.join(_lists()[name].split()) for name in names)}]"


def one_of(*names: str) -> str:
    """A pattern for one word of these lists, the longest first."""
    words = sorted((word for name in names for word in _lists()[name].split()), key=len, reverse=True)
    return f"(?:{'|'.join(words)})"
