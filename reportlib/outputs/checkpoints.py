"""A step's result on disk: a line of JSON that says what it was made from, then the result itself."""

import hashlib
from pathlib import Path
from typing import Literal

from pydantic import ValidationError

from reportlib.storage import Document, write_together


class _Header(Document):
    format_version: Literal[1]
    key: str | None  # None for a degraded step, which is kept for the review but is never reused by a run
    sha256: str


def save(path: Path, key: str | None, content: bytes) -> None:
    header = _Header(format_version=1, key=key, sha256=hashlib.sha256(content).hexdigest())
    left_by_a_kill = list(path.parent.glob(".*.partial"))  # the caller holds the lock on the report's steps
    stored = header.model_dump_json().encode() + b"\n" + content
    write_together({path: stored}, remove=left_by_a_kill, durable=False)  # a damaged one is made again


def load(path: Path, key: str | None) -> bytes | None:
    """The result, unless it is absent, damaged, of another format, or made from something other than `key`."""
    try:
        line, _, content = path.read_bytes().partition(b"\n")
        header = _Header.model_validate_json(line)
    except (OSError, ValidationError):
        return None
    return content if key in (None, header.key) and header.sha256 == hashlib.sha256(content).hexdigest() else None
