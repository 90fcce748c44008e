"""The files that a path names, each read by what it holds: many an exported .xls is text."""

import glob
from pathlib import Path
from typing import Literal

from reportlib.i18n import natural_key
from reportlib.sources.delimited import read_delimited
from reportlib.sources.frames import read_parquet
from reportlib.sources.markup import markup_to_csv
from reportlib.sources.raw import RawTable
from reportlib.sources.schema import Spec
from reportlib.sources.wording import DataError
from reportlib.storage import decode

MAX_FILE_MB = 400


def is_temporary_file(path: Path) -> bool:
    """Excel's lock files, and what editors and file managers leave behind."""
    return path.name.startswith(("~$", ".")) or path.name.lower() in ("thumbs.db", "desktop.ini")


def matching_files(root: Path, pattern: str) -> list[Path]:
    pattern = str(Path(pattern.replace("\\", "/")).expanduser())
    if (root / pattern).is_file():
        return [root / pattern]
    found = (root / name for name in glob.glob(pattern, root_dir=root, recursive=True))  # noqa: PTH207 (may be absolute)
    files = [path for path in found if path.is_file() and not is_temporary_file(path)]
    return sorted(files, key=lambda path: (natural_key(str(path.with_suffix(""))), path))


def shown(path: Path, root: Path) -> str:
    return path.relative_to(root).as_posix() if path.is_relative_to(root) else path.as_posix()


def format_of(path: Path, where: str) -> Literal["workbook", "parquet", "text"]:
    if (size := path.stat().st_size) > MAX_FILE_MB * 1e6:
        raise DataError("too_large", where=where, size=f"{size / 1e6:,.0f}", limit=MAX_FILE_MB)
    with path.open("rb") as file:
        magic = file.read(4)
    return "workbook" if magic in (b"PK\x03\x04", b"\xd0\xcf\x11\xe0") else "parquet" if magic == b"PAR1" else "text"


def read_files(root: Path, spec: Spec) -> list[RawTable]:
    paths = matching_files(root, spec.source.path or "")
    if not paths:
        raise DataError("no_file", path=spec.source.path)
    exports = []
    for path in paths:
        where = shown(path, root)
        try:
            exports += _read_file(path, spec, where)
        except PermissionError:
            raise DataError("locked", where=where) from None
    if not exports:
        raise DataError("empty", where=spec.source.path)
    return exports


def _read_file(path: Path, spec: Spec, where: str) -> list[RawTable]:
    match format_of(path, where):
        case "parquet":
            return [read_parquet(path, spec, where)]
        case "workbook":
            from reportlib.sources.workbook import read_workbook

            return read_workbook(path, spec, where)
    if path.stat().st_size < 8:  # a week with nothing to export: at most a byte-order mark and a line break
        return []
    return [read_delimited(read_text(path, where), spec, where)]


def read_text(path: Path, where: str) -> str:
    return markup_to_csv(decode(path.read_bytes(), where), where)
