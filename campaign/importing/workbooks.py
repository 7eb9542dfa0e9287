"""Reads an xlsx, xls or ods workbook into grids of text."""

from __future__ import annotations

import re
from collections.abc import Collection
from dataclasses import dataclass
from io import BytesIO, StringIO
from xml.etree.ElementTree import ParseError, fromstring
from zipfile import BadZipFile, ZipFile
from zlib import error as Corrupt

from python_calamine import CalamineError, CalamineWorkbook
from xlrd import open_workbook
from xlsxwriter.utility import xl_cell_to_rowcol

from campaign.importing.grids import Grid, ImportRefused, Problem

LARGEST_WORKBOOK = 2 * 2**20
LARGEST_UNPACKED = 20 * 2**20
LARGEST_AREA = 5_000_000
"""In cells. The reader lays a sheet out in full, so one far cell would fill the memory."""
ZIPPED, BINARY = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
ODS = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"


@dataclass(frozen=True)
class Extent:
    """The most that a workbook may hold."""

    rows: int
    columns: int

    def refusal(self) -> ImportRefused:
        return _refused(f"A workbook has at most {self.rows:,} rows and {self.columns} columns.")


def _refused(message: str) -> ImportRefused:
    return ImportRefused([Problem("Workbook", message)])


def _text(cell: object) -> str:
    return f"{cell:.6f}".rstrip("0").rstrip(".") if isinstance(cell, float) else str(cell)


def _xlsx_area(xml: bytes) -> int:
    letters = set(re.findall(rb"""\sr=["']([A-Z]{1,9})\d""", xml))
    rows = max(map(int, set(re.findall(rb"""\sr=["'][A-Z]*(\d{1,18})""", xml))), default=0)
    return rows * max(
        (xl_cell_to_rowcol(f"{one.decode()[-3:]}1")[1] + 1 for one in letters), default=0
    )


def _ods_area(xml: bytes) -> int:
    """Empty rows and cells are stored as counts, which matter only before something filled."""
    area = 0
    for table in fromstring(xml).iter(f"{ODS}table"):
        row_at = height = width = 0
        for row in table.iter(f"{ODS}table-row"):
            row_at += int(row.get(f"{ODS}number-rows-repeated", 1))
            column_at = 0
            for cell in row:
                column_at += int(cell.get(f"{ODS}number-columns-repeated", 1))
                if len(cell) or any(name.endswith("value-type") for name in cell.attrib):
                    height, width = row_at, max(width, column_at)
        area += height * width
    return area


def _xls_area(content: bytes) -> int:
    try:
        book = open_workbook(file_contents=content, logfile=StringIO(), ragged_rows=True)
    except Exception as error:  # A damaged file can raise almost anything in it.
        raise ValueError from error
    return sum(sheet.nrows * sheet.ncols for sheet in book.sheets())


def _area(content: bytes) -> int:
    if content.startswith(BINARY):
        return _xls_area(content)
    with ZipFile(BytesIO(content)) as archive:
        if sum(part.file_size for part in archive.infolist()) > LARGEST_UNPACKED:
            raise _refused(f"It unpacks to over {LARGEST_UNPACKED // 2**20} MB.")
        parts = archive.namelist()
        if "xl/workbook.xml" in parts:
            return sum(_xlsx_area(archive.read(part)) for part in parts if part.endswith(".xml"))
        return _ods_area(archive.read("content.xml"))


def is_workbook(content: bytes) -> bool:
    return content.startswith((ZIPPED, BINARY))


def read_workbook(content: bytes, most: Extent, passed_over: Collection[str] = ()) -> list[Grid]:
    """Every sheet as text, but for those of some names."""
    if len(content) > LARGEST_WORKBOOK:
        raise _refused(f"It is over {LARGEST_WORKBOOK // 2**20} MB.")
    grids, height = [], 0
    try:
        if _area(content) > LARGEST_AREA:
            raise most.refusal()
        book = CalamineWorkbook.from_filelike(BytesIO(content))
        for name in book.sheet_names:
            if name not in passed_over:
                sheet = book.get_sheet_by_name(name, load_merged_cells=False)
                last_row, last_column = sheet.end or (-1, -1)
                if (height := height + last_row + 1) > most.rows or last_column >= most.columns:
                    raise most.refusal()
                rows = sheet.to_python(skip_empty_area=False)
                grids.append(Grid(name, [[_text(cell) for cell in row] for row in rows], "."))
    except (
        BadZipFile,
        CalamineError,
        Corrupt,
        KeyError,
        ParseError,
        RuntimeError,
        ValueError,
    ) as error:
        raise _refused("It cannot be read. Save it as an .xlsx workbook.") from error
    return grids
