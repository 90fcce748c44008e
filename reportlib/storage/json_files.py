"""JSON that the program wrote itself, read back. A damaged record counts as absent."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from pydantic import ValidationError

from reportlib.storage.documents import D


def read_json(path: Path, kind: type[D]) -> D | None:
    """A file that is there but cannot be opened is an error, so that the caller does not write over it."""
    try:
        return kind.model_validate_json(path.read_bytes())
    except (FileNotFoundError, ValidationError):
        return None


def read_json_files(paths: Iterable[Path], kind: type[D]) -> list[D]:
    """A record from each file. One that cannot be read must not hide the rest."""
    records = []
    for path in paths:
        with suppress(OSError, ValidationError):
            records.append(kind.model_validate_json(path.read_bytes()))
    return records


def read_json_lines(path: Path, kind: type[D]) -> list[D]:
    """A record from each line. A full disk may have cut one short."""
    records = []
    for line in path.read_bytes().splitlines() if path.exists() else ():
        with suppress(ValidationError):
            records.append(kind.model_validate_json(line))
    return records
