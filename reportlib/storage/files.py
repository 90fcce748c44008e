"""A file's text, and a value's fingerprint."""

import codecs
import hashlib
from collections.abc import Sequence

import charset_normalizer
from pydantic_core import to_json

from reportlib.errors import InputError


def decode(raw: bytes, name: str, encodings: Sequence[str] = ("utf_8", "utf_16", "gb18030")) -> str:
    """The text of a file as editors and spreadsheets save it."""
    return str(_decoding(raw, name, encodings))


def as_utf8(raw: bytes, name: str, encodings: Sequence[str]) -> bytes:
    """As `decode`, with no copy of a large file that is UTF-8 already."""
    found = _decoding(raw, name, encodings)
    return raw.removeprefix(codecs.BOM_UTF8) if found.encoding == "utf_8" else str(found).encode()


def _decoding(raw: bytes, name: str, encodings: Sequence[str]) -> charset_normalizer.CharsetMatch:
    # Tables and YAML look like noise and like no language, so neither test may reject or favour an encoding.
    found = charset_normalizer.from_bytes(
        raw,
        cp_isolation=list(encodings),
        threshold=100,
        language_threshold=2,
        preemptive_behaviour=b"<" in raw[:100],  # only HTML and XML declare an encoding
    )
    # Nearly any bytes are valid cp1252, and a sign such as ℃ makes the library rank that above UTF-8.
    is_utf8 = any(one.encoding == "utf_8" for one in found)
    best = next((one for one in found if not (is_utf8 and one.encoding == "cp1252")), None)
    if best is None:
        raise InputError(f"{name}: this is not text in {', '.join(encodings)}. Save it as UTF-8.")
    return best


def fingerprint(*values: object) -> str:
    """A short hash of anything that pydantic can write as JSON. Sets have no fixed order: sort them first."""
    return hashlib.sha256(to_json(values, bytes_mode="hex")).hexdigest()[:16]
