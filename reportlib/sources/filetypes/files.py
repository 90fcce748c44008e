"""The files that a path names, each read by what it holds: many an exported .xls is text."""

import glob
import io
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Literal

from reportlib.i18n import natural_key
from reportlib.sources.filetypes.chat import chat_grid
from reportlib.sources.filetypes.delimited import text_grid
from reportlib.sources.filetypes.markup import markup_to_csv
from reportlib.sources.frames import ParquetGrid
from reportlib.sources.grid import Grid
from reportlib.sources.recipes.layout import wanted_headers
from reportlib.sources.schema import Spec
from reportlib.sources.wording import DataError
from reportlib.storage import as_utf8

MAX_FILE_MB = 400
_CODECS = {"gbk": "gb18030", "big5": "cp950", "cp1252": "cp1252"}
_SAMPLE_LINES = 20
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
    return path.as_posix().removeprefix(root.as_posix().rstrip("/") + "/")


def format_of(path: Path, where: str) -> Literal["workbook", "parquet", "text"]:
    if (size := path.stat().st_size) > MAX_FILE_MB * 1e6:
        raise DataError("too_large", where=where, size=f"{size / 1e6:,.0f}", limit=MAX_FILE_MB)
    with path.open("rb") as file:
        magic = file.read(4)
    return "workbook" if magic in (b"PK\x03\x04", b"\xd0\xcf\x11\xe0") else "parquet" if magic == b"PAR1" else "text"


def open_grids(path: Path, root: Path, spec: Spec | None = None, *, chat: bool = False) -> Iterator[Grid]:
    """A grid for each visible sheet. The headers in `spec` help to tell a text file's encoding and delimiter."""
    where = shown(path, root)
    match format_of(path, where):
        case "parquet":
            yield ParquetGrid(where=where, path=where, first_row=0, file=path)
        case "workbook":
            from reportlib.sources.filetypes.workbook import open_workbook, sheet_grid, visible_sheets

            with open_workbook(path, where) as book:
                yield from (sheet_grid(book, name, where) for name in visible_sheets(book))
        case _ if path.stat().st_size < 8:  # a week with nothing to export: at most a byte-order mark and a line break
            return
        case _ if chat:
            yield chat_grid(_content(path, where, spec).decode(), where)
        case _:
            yield text_grid(_content(path, where, spec), wanted_headers(spec) if spec else (), where)


def read_text(path: Path, where: str) -> str:
    return markup_to_csv(_content(path, where, None), where).decode()


def _content(path: Path, where: str, spec: Spec | None) -> bytes:
    raw = path.read_bytes()
    return as_utf8(raw, where, ["utf_8", "utf_16", *(_CODECS[name] for name in _encodings(raw, spec))])


def _encodings(raw: bytes, spec: Spec | None) -> list[str]:
    """What a file that is not Unicode may be in. A few words of GBK are valid Big5 and cp1252 too."""
    lines = () if raw.isascii() else io.BytesIO(raw)  # or all of a large file would be gone through
    words = b"".join(islice((line for line in lines if not line.isascii()), _SAMPLE_LINES))
    headers = [one for one in (*(wanted_headers(spec) if spec else ()), *_COMMON_HEADERS) if not one.isascii()]
    header = re.compile("|".join(map(re.escape, headers)))
    if named := [name for name, codec in _CODECS.items() if header.search(words.decode(codec, "replace"))]:
        return named
    if spec and spec.source.encoding:
        return [spec.source.encoding]
    if spec and spec.site.language == "en":
        return ["gbk", "cp1252"]
    is_everyday_gbk = "\ufffd" not in words.decode("gb2312", "replace")
    return ["gbk"] if is_everyday_gbk else list(_CODECS)
