"""A file's text, and a value's fingerprint."""

import hashlib

import charset_normalizer
from pydantic_core import to_json

from reportlib.errors import InputError


def decode(raw: bytes, name: str) -> str:
    """The text of a file as editors and spreadsheets save it."""
    # Tables and YAML look like noise to charset-normalizer, so it may not reject an encoding that decodes.
    best = charset_normalizer.from_bytes(raw, cp_isolation=["utf_8", "gb18030", "utf_16"], threshold=100).best()
    if best is None:
        raise InputError(f"{name}: this is not text in UTF-8, GBK or UTF-16. Save it as UTF-8.")
    return str(best)


def fingerprint(*values: object) -> str:
    """A short hash of anything that pydantic can write as JSON. Sets have no fixed order: sort them first."""
    return hashlib.sha256(to_json(values, bytes_mode="hex")).hexdigest()[:16]
