"""A file's text, and a value's fingerprint."""

import hashlib
import re
from collections.abc import Sequence

import charset_normalizer
from pydantic_core import to_json

from reportlib.errors import InputError


def decode(raw: bytes, name: str, encodings: Sequence[str] = ("utf_8", "utf_16", "gb18030")) -> str:
    """The text of a file as editors and spreadsheets save it, in the first of these encodings that fits."""
    # Tables and YAML look like noise to charset-normalizer, so it may not reject an encoding that decodes.
    found = charset_normalizer.from_bytes(raw, cp_isolation=list(encodings), threshold=100)
    fits = {encoding: one for encoding in encodings for one in found if encoding in one.could_be_from_charset}
    if not fits:
        raise InputError(f"{name}: this is not text in {', '.join(encodings)}. Save it as UTF-8.")
    first = next(iter(fits))
    # GB2312 and its successor differ in two punctuation marks.
    best = fits.get("gb18030", fits[first]) if first == "gb2312" else fits[first]
    if first in ("cp950", "gb18030") and not re.search(rb"[\x80-\xff]{3}", raw):  # accents stand among plain letters
        best = min(fits.get("cp1252", best), best, key=lambda one: one.chaos)
    return str(best)


def fingerprint(*values: object) -> str:
    """A short hash of anything that pydantic can write as JSON. Sets have no fixed order: sort them first."""
    return hashlib.sha256(to_json(values, bytes_mode="hex")).hexdigest()[:16]
