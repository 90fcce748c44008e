"""A file's text, and a value's fingerprint."""

import hashlib
from collections.abc import Sequence

import charset_normalizer
from pydantic_core import to_json

from reportlib.errors import InputError


def decode(raw: bytes, name: str, encodings: Sequence[str] = ("utf_8", "utf_16", "gb18030")) -> str:
    """The text of a file as editors and spreadsheets save it."""
    # Tables and YAML look like noise and like no language, so neither test may reject or favour an encoding.
    best = charset_normalizer.from_bytes(raw, cp_isolation=list(encodings), threshold=100, language_threshold=2).best()
    if best is None:
        raise InputError(f"{name}: this is not text in {', '.join(encodings)}. Save it as UTF-8.")
    return str(best)


def fingerprint(*values: object) -> str:
    """A short hash of anything that pydantic can write as JSON. Sets have no fixed order: sort them first."""
    return hashlib.sha256(to_json(values, bytes_mode="hex")).hexdigest()[:16]
