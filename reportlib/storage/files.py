"""A file's text, and a value's fingerprint."""

import hashlib
import re
from collections.abc import Sequence

import charset_normalizer
from pydantic_core import to_json

from reportlib.errors import InputError


def decode(raw: bytes, name: str, encodings: Sequence[str] = ("utf_8", "utf_16", "gb18030")) -> str:
    """The text of a file as editors and spreadsheets save it."""
    # Tables and YAML look like noise and like no language, so neither test may reject or favour an encoding.
    best = charset_normalizer.from_bytes(raw, cp_isolation=list(encodings), threshold=100, language_threshold=2).best()
    if best is None or (best.encoding == "gb18030" and _is_garbled(str(best)[:100_000])):
        raise InputError(f"{name}: this is not text in {', '.join(encodings)}. Save it as UTF-8.")
    return str(best)


def _is_garbled(text: str) -> bool:
    """Big5 decodes as GB18030 with no error, but many of its commonest characters then fall among the unassigned."""
    return len(re.findall("[\ue000-\uf8ff]", text)) > max(1, len(re.findall("[一-鿿]", text)) / 20)


def fingerprint(*values: object) -> str:
    """A short hash of anything that pydantic can write as JSON. Sets have no fixed order: sort them first."""
    return hashlib.sha256(to_json(values, bytes_mode="hex")).hexdigest()[:16]
