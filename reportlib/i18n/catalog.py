"""Each package keeps its sentences beside its code, in a messages.yaml of `key: {zh: …, en: …}`."""

import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Literal

import yaml

Language = Literal["zh", "en"]

_PLURAL = re.compile(r"\{(\w+)\?([^|{}]*)\|([^|{}]*)\}")


@cache
def _messages(path: str) -> dict[str, dict[str, str]]:
    messages: dict[str, dict[str, str]] = yaml.load(Path(path).read_bytes(), yaml.CBaseLoader)
    return messages


def catalog(beside: str) -> Callable[..., str]:
    """`say = catalog(__file__)`, then `say(language, key, **values)`.

    Messages are `str.format` templates, in which `{count?stop|stops}` picks the singular or the plural.
    """

    path = str(Path(beside).with_name("messages.yaml"))

    def say(language: Language, key: str, /, **values: object) -> str:
        template = _messages(path)[key][language]
        return _PLURAL.sub(lambda m: m[2] if str(values[m[1]]) == "1" else m[3], template).format(**values)

    return say
