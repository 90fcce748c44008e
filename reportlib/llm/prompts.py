"""The fixed prefix of a conversation, and the format of the data that follows it."""

import json
from collections.abc import Iterable
from pathlib import Path

from reportlib.errors import InputError
from reportlib.llm.masking import Masker
from reportlib.settings import Project
from reportlib.settings.model import GUIDANCE_FILE
from reportlib.storage import decode

_LANGUAGES = {"zh": "Simplified Chinese", "en": "English"}


def guidance(project: Project) -> str:
    """The site's own instructions for its model."""
    name = project.site.model.guidance if project.site.model else GUIDANCE_FILE
    if (path := project.root / name).is_file():
        return "\n".join(decode(path.read_bytes(), str(path)).splitlines()).strip()
    if name != GUIDANCE_FILE:
        raise InputError(f"site.yaml: model.guidance: there is no file {path}.")
    return ""


def instructions(beside: str, project: Project, masker: Masker) -> str:
    """The prompt.md beside a module, with the site's guidance. It names no week or factory, so it caches."""
    prompt = Path(beside).with_name("prompt.md").read_text(encoding="utf-8")
    prompt += f"\nWrite in {_LANGUAGES[project.site.language]}.\n"
    if lessons := guidance(project):
        prompt += f"\n# This site's own guidance\n{masker.mask(lessons)}\n"
    return prompt


def json_lines(records: Iterable[object]) -> str:
    """A record a line. A line break in a note is escaped, so no note can look like two."""
    return "\n".join(json.dumps(record, ensure_ascii=False, separators=(",", ":")) for record in records)


def untrusted(records: Iterable[object]) -> str:
    """Text that people typed, inside a delimiter that it cannot close once it is masked."""
    return f"<untrusted_notes>\n{json_lines(records)}\n</untrusted_notes>"
