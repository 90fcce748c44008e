"""Sheets that cover the same days, and binary workbooks."""

import io
import struct
import zipfile

import openpyxl
import pytest

SOURCE = {"constants": {"factory": "一厂"}, "sheet": "*"}
DAYS = [f"2026-08-0{day}" for day in (3, 4, 5)]
RELATION = (
    '<Relationships><Relationship Id="rId1" Target="{}" '
    'Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/{}"/></Relationships>'
)


def workbook(header, **sheets):
    book, file = openpyxl.Workbook(write_only=True), io.BytesIO()
    for name, (time, amount) in sheets.items():
        sheet = book.create_sheet(name)
        for row in [header.split(), *([day + time, "A", amount] for day in DAYS)]:
            sheet.append(row)
    book.save(file)
    return {"t.xlsx": file.getvalue()}


@pytest.mark.parametrize(("name", "made", "questions"), [("乙班", 12, 1), ("乙班", 10, 0), ("更正", 12, 0)])
def test_two_sheets_with_other_figures_for_the_same_days_are_asked_about(read, name, made, questions):
    files = workbook("date line produced_qty", 甲班=("", 10), **{name: ("", made)})
    assert len(read("production", files, source=SOURCE).doubts) == questions
    snapshot = read("production", files, source=SOURCE | {"take": {"sheet": "{shift}"}})
    assert (snapshot.tables["production"]["produced_qty"].sum(), snapshot.doubts) == (30 + 3 * made, ())


def test_two_sheets_of_stops_add_up(read):
    files = workbook("start line minutes", 机械=(" 09:00", 10), 电气=(" 14:00", 20))
    assert len(read("downtime", files, source=SOURCE).tables["downtime"]) == 6


def xlsb(rows):
    """No library writes this format. A cell is a text, or a record's type and its content."""

    def record(kind, content=b""):
        return bytes([kind] if kind < 128 else [kind & 127 | 128, kind >> 7]) + bytes([len(content)]) + content

    def text(value):
        return struct.pack("<I", len(value)) + value.encode("utf-16-le")

    sheet = record(0x81) + record(0x94, struct.pack("<4I", 0, len(rows) - 1, 0, len(rows[0]) - 1)) + record(0x91)
    for number, row in enumerate(rows):
        sheet += record(0, struct.pack("<I", number) + bytes(13))
        for column, cell in enumerate(row):
            kind, content = (6, text(cell)) if isinstance(cell, str) else cell
            sheet += record(kind, struct.pack("<II", column, 0) + content)
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        listed = record(0x9C, bytes(8) + text("rId1") + text("S"))
        archive.writestr("xl/workbook.bin", listed + record(0x90) + record(0x9D))
        archive.writestr("_rels/.rels", RELATION.format("xl/workbook.bin", "officeDocument"))
        archive.writestr("xl/_rels/workbook.bin.rels", RELATION.format("worksheets/sheet1.bin", "worksheet"))
        archive.writestr("xl/worksheets/sheet1.bin", sheet + record(0x92) + record(0x82))
    return {"t.xlsb": file.getvalue()}


@pytest.mark.parametrize(("cell", "shown"), [((3, b"\x2a"), "#N/A"), ((11, b"\x07" + bytes(10)), "#DIV/0!")])
def test_an_error_cell_in_a_binary_workbook_is_set_aside_and_named(read, cell, shown):
    rows = [[day, "A", "10", good] for day, good in zip(DAYS, ("9", cell, "9"), strict=True)]
    snapshot = read("production", xlsb([["date", "line", "produced_qty", "good_qty"], *rows]), source=SOURCE)
    assert len(snapshot.tables["production"]) == 2
    assert any(note.kind == "set_aside" and shown in note.message for note in snapshot.quality)
