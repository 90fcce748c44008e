"""Excel workbooks."""

import io
import re
import zipfile
import zlib
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from fnmatch import fnmatchcase
from itertools import islice
from pathlib import Path
from typing import BinaryIO

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from reportlib.sources.headers import HEAD_ROWS, Header, find_header, place_columns, wanted_headers
from reportlib.sources.names import plain_key
from reportlib.sources.raw import MARGIN, Column, RawTable, as_text, gather_rows
from reportlib.sources.schema import Spec
from reportlib.sources.wording import DataError

MAX_EXPANDED_MB = 500
MAX_CELLS = 30_000_000

_SAME_FOR_EACH_ROW = ("ideal_cycle_seconds", "ordered_qty", "reading")  # the quantities that are never added up
_LAST_CELL = re.compile(rb'(?s:.*)<(?:\w+:)?c [^>]*?\br="[A-Z]+(\d+)"[^>]*(?<!/)>')
_FAR_COLUMN = re.compile(rb' r="([A-Z]{2,3})\d+"[^>]*(?<!/)>')
_SHARED_TEXT = re.compile(rb' t="s"[^>]*><(?:\w+:)?v>(\d+)<')

_ERROR = re.compile(rb' t="e"([^<>]*>)')
_UNCALCULATED = re.compile(rb'(<c r="\w+"(?: s="\d+")?)><f>([^<]*)</f>(?:<v ?/>|<v></v>)?(?=</c>)')


def read_workbook(path: Path, spec: Spec, where: str) -> list[RawTable]:
    """The sheets that `sheet` names, or else the one that has the table's columns."""
    pattern, known = spec.source.sheet, wanted_headers(spec)
    with _opened(path, where) as book:
        names = _visible(book)
        if pattern:
            exact = [name for name in book.sheet_names if plain_key(name) == plain_key(pattern)]
            names = exact or [name for name in names if fnmatchcase(plain_key(name), plain_key(pattern))]
        if not names:
            raise DataError("no_sheet", where=where, sheet=pattern, found=", ".join(book.sheet_names))
        exports, misfits = {}, []
        for name in names:
            sheet = book.get_sheet_by_name(name, load_merged_cells=True)
            header = _header(sheet, known)
            try:
                place = f"{where} [{name}]" if len(book.sheet_names) > 1 else where
                places = place_columns(header, spec, place)
            except DataError as error:
                misfits.append((header.matches, error))
            else:
                exports[name] = _read_sheet(sheet, header, places, spec, place)
    matches, nearest = max(misfits, key=lambda misfit: misfit[0], default=(0, None))
    # A matching sheet with most of the columns probably has a mistyped header, so it is an error and not skipped.
    if nearest and (not exports or (pattern and matches > len(places) / 2)):
        raise nearest
    filled = {name: cells for name, cells in exports.items() if len(cells.rows)} or dict(islice(exports.items(), 1))
    if len(filled) > 1 and not pattern:
        raise DataError("which_sheet", where=where, found=", ".join(filled))
    return list(filled.values())


def sheet_headers(path: Path, known: Collection[str], where: str) -> dict[str, Header]:
    with _opened(path, where) as book:
        return {name: _header(book.get_sheet_by_name(name, load_merged_cells=False), known) for name in _visible(book)}


def _visible(book: CalamineWorkbook) -> list[str]:
    shown = (sheet for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible)
    return [sheet.name for sheet in shown if sheet.typ == SheetTypeEnum.WorkSheet]


@contextmanager
def _opened(path: Path, where: str) -> Iterator[CalamineWorkbook]:
    try:
        if zipfile.is_zipfile(path) and not _fits_in_memory(path):
            raise DataError("expands", where=where, limit=MAX_EXPANDED_MB, cells=f"{MAX_CELLS:,}")
        with _with_errors_as_text(path) as file, CalamineWorkbook.from_filelike(file) as book:
            yield book
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError):
        raise DataError("damaged", where=where) from None


def _with_errors_as_text(path: Path) -> BinaryIO:
    """calamine reads #N/A, and a formula that was never calculated, as blanks: a delivered order would turn open."""
    if not zipfile.is_zipfile(path):
        return path.open("rb")
    with zipfile.ZipFile(path) as archive:
        changed = {}
        for name in filter(_is_sheet, archive.namelist()):
            xml = archive.read(name)
            if (fixed := _UNCALCULATED.sub(rb'\1 t="str"><v>=\2</v>', _ERROR.sub(rb' t="str"\1', xml))) != xml:
                changed[name] = fixed
        if not changed:
            return path.open("rb")
        copy = io.BytesIO()
        with zipfile.ZipFile(copy, "w") as target:
            for name in archive.namelist():
                target.writestr(name, changed.get(name) or archive.read(name))
    copy.seek(0)
    return copy


def _is_sheet(member: str) -> bool:
    return "worksheets/" in member and member.endswith(".xml")


def _fits_in_memory(path: Path) -> bool:
    """A sheet is loaded as a full rectangle, with a copy of a shared text for each cell that has it."""
    with zipfile.ZipFile(path) as archive:
        room = MAX_EXPANDED_MB * 10**6 - sum(member.file_size for member in archive.infolist())
        if room < 0:
            return False
        shared = b"".join(archive.read(name) for name in archive.namelist() if name.endswith("sharedStrings.xml"))
        lengths = [len(text) for text in re.split(rb"<(?:\w+:)?si[ />]", shared)[1:]]
        for name in filter(_is_sheet, archive.namelist()):
            xml = archive.read(name)
            far = max(set(_FAR_COLUMN.findall(xml)), key=lambda letters: (len(letters), letters), default=b"Z")
            width = sum((letter - ord("@")) * 26**power for power, letter in enumerate(reversed(far)))
            if (last := _LAST_CELL.match(xml)) and width * int(last[1]) > MAX_CELLS:
                return False
            if max(lengths, default=0) * xml.count(b' t="s"') > room:
                used = (int(match[1]) for match in _SHARED_TEXT.finditer(xml))
                if sum(lengths[n] for n in used if n < len(lengths)) > room:
                    return False
    return True


def _rows(sheet: CalamineSheet) -> Iterator[list[object]]:
    """From the sheet's first row, and from its first column that has anything."""
    return iter(sheet.iter_rows() if sheet.start else ())  # type: ignore[arg-type]


def _header(sheet: CalamineSheet, known: Collection[str]) -> Header:
    return find_header([[as_text(cell) for cell in row] for row in islice(_rows(sheet), HEAD_ROWS)], known)


def _read_sheet(sheet: CalamineSheet, header: Header, places: dict[str, int], spec: Spec, where: str) -> RawTable:
    below = header.row + 1
    cells = gather_rows(islice(_rows(sheet), below, None), places | {MARGIN: 0}, header, where, below + 1)
    indent = sheet.start[1] if sheet.start else 0
    for name, n in places.items():
        column = cells.columns[name]
        positions = column.positions.copy()
        for (top, left), (bottom, _) in sheet.merged_cell_ranges or ():
            if left == n + indent and below <= top < min(bottom, below + len(positions)):
                first = positions[top - below]
                if spec.kinds[name] == "number" and name not in _SAME_FOR_EACH_ROW and column.texts[first].as_py():
                    raise DataError("merged_quantity", where=where, row=top + 1, header=cells.headers[name])
                positions[top - below : bottom - below + 1] = first
        cells.columns[name] = Column(column.texts, positions)
    return cells
