"""site.yaml and the factories' files as text, with the comments that tell a new user what to look at."""

import json
import re
from pathlib import Path
from typing import Any

import yaml
from pydantic import RootModel

from reportlib.discovery.questions import say
from reportlib.i18n import Language
from reportlib.storage import decode, parse_yaml

_EXPLAINED = ("timezone", "day_start", "rest_days", "plant", "energy", "definitions", "codes", "sources", "unused")


def read_settings(path: Path) -> tuple[str, dict[str, Any]]:
    text = decode(path.read_bytes(), str(path)) if path.is_file() else ""
    return text, parse_yaml(text, RootModel[dict[str, Any]], str(path)).root


def _section(key: str, value: object) -> str:
    plain = json.loads(json.dumps({key: value}))  # so that YAML writes no anchors
    flow = None if isinstance(value, dict | list) else False
    return yaml.safe_dump(plain, allow_unicode=True, sort_keys=False, width=120, default_flow_style=flow)


def with_sections(text: str, sections: dict[str, Any], language: Language) -> str:
    """With these top-level keys replaced, added or, for None, removed. The rest stays as it was typed."""
    if re.match(r"(?:\s*#.*\n)*\s*\{", text):  # all in braces, where no key has a line of its own
        text, sections = "", parse_yaml(text, RootModel[dict[str, Any]], "").root | sections
    lines = (text or say(language, "site.head") + "\n").rstrip("\n").split("\n")
    for key, value in sections.items():
        new = [] if value is None else _section(key, value).splitlines()
        start = next((n for n, line in enumerate(lines) if re.match(rf"{key} *:", line)), None)
        if start is None:
            lines += ["", say(language, f"site.{key}"), *new] if new and key in _EXPLAINED else new
            continue
        stop = next((n for n in range(start + 1, len(lines)) if re.match(r"\w", lines[n])), len(lines))
        while not lines[stop - 1].strip() or lines[stop - 1].startswith("#"):
            stop -= 1
        lines[start:stop] = new
    return "\n".join(lines) + "\n"


def factory_text(name: str, language: Language) -> str:
    return f"factory: {json.dumps(name, ensure_ascii=False)}\n{say(language, 'factory.rest')}\n"
