"""Bytes to and from files."""

import hashlib
import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from uuid import uuid4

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


def write_together(files: Mapping[Path, bytes], remove: Iterable[Path] = ()) -> None:
    """Write every file under a temporary name before replacing any, so that a full disk changes none of them.

    The files in `remove` are deleted first, so that a killed process never leaves one beside a new file.
    """
    partial = {path: path.with_name(f".{path.name}.{uuid4().hex[:8]}.partial") for path in files}
    try:
        for path, content in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            with partial[path].open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
        for path in remove:
            path.unlink(missing_ok=True)
        for path, written in partial.items():
            written.replace(path)
    finally:
        for written in partial.values():
            written.unlink(missing_ok=True)


def write_whole(path: Path, content: bytes | str) -> None:
    write_together({path: content.encode() if isinstance(content, str) else content})


def fingerprint(*values: object) -> str:
    """A short hash of anything that pydantic can write as JSON. Sets have no fixed order: sort them first."""
    return hashlib.sha256(to_json(values, bytes_mode="hex")).hexdigest()[:16]
