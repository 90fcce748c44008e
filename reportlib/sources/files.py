"""The files that a path names, each read by what it holds: many an exported .xls is text."""

import glob
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import Literal

from reportlib.i18n import natural_key
from reportlib.sources.chat import chat_grid
from reportlib.sources.delimited import text_grid
from reportlib.sources.frames import ParquetGrid
from reportlib.sources.grid import Grid
from reportlib.sources.markup import markup_to_csv
from reportlib.sources.wording import DataError
from reportlib.storage import decode

MAX_FILE_MB = 400
_CODECS = {"gbk": "gb18030", "big5": "cp950", "cp1252": "cp1252"}
_HEAD = 20_000  # bytes, within which the header is
_COMMON_HEADERS = ("日期", "时间", "時間")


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


def open_grids(
    path: Path, root: Path, known: Collection[str] = (), chat: bool = False, encodings: Collection[str] = ()
) -> Iterator[Grid]:
    """A grid for each visible sheet. `known` are headers by which to tell a text file's encoding and delimiter."""
    where = shown(path, root)
    match format_of(path, where):
        case "parquet":
            yield ParquetGrid(where=where, path=where, first_row=0, file=path)
        case "workbook":
            from reportlib.sources.workbook import open_workbook, sheet_grid, visible_sheets

            with open_workbook(path, where) as book:
                yield from (sheet_grid(book, name, where) for name in visible_sheets(book))
        case _ if path.stat().st_size < 8:  # a week with nothing to export: at most a byte-order mark and a line break
            return
        case _ if chat:
            yield chat_grid(_decoded(path, where, known, encodings), where)
        case _:
            yield text_grid(_decoded(path, where, known, encodings), known, where)


def read_text(path: Path, where: str) -> str:
    return markup_to_csv(_decoded(path, where, (), ()), where)


def _decoded(path: Path, where: str, known: Collection[str], encodings: Collection[str]) -> str:
    """Unicode, or the encoding in which a header is written, or else one of `encodings`, or else any.

    A few words of GBK are valid Big5 and cp1252 too, so text within GBK's everyday part, GB2312, is taken as GBK.
    """
    raw = path.read_bytes()
    headers = [header for header in (*known, *_COMMON_HEADERS) if not header.isascii()]
    named = [
        name for name, codec in _CODECS.items() if any(h.encode(codec, "namereplace") in raw[:_HEAD] for h in headers)
    ]
    likely = named or encodings or (["gbk"] if _is_gb2312(raw) else _CODECS)
    return decode(raw, where, ["utf_8", "utf_16", *(_CODECS[name] for name in likely)])


def _is_gb2312(raw: bytes) -> bool:
    try:
        return bool(raw.decode("gb2312"))
    except UnicodeDecodeError:
        return False
