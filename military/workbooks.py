"""Workbooks: the pack that goes out, and the same one filled in."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from io import BytesIO
from zipfile import BadZipFile, ZipFile
from zlib import error as Corrupt

from python_calamine import CalamineError, CalamineWorkbook
from xlsxwriter import Workbook

from campaign.importing.grids import Grid, ImportRefused, Problem
from campaign.spreadsheets import write_cell
from military.packs import Page
from military.result_tables import MOST_COLUMNS, MOST_ROWS

LARGEST_WORKBOOK = 2 * 2**20
LARGEST_UNPACKED = 20 * 2**20
TOO_LARGE = f"A workbook has at most {MOST_ROWS:,} rows and {MOST_COLUMNS} columns."
FAR_CELL = re.compile(rb"""\sr=["'](?:[A-Z]{3}\d|[B-Z][A-Z]\d|[A-Z]*\d{6})""")


def write_workbook(title: str, pages: Sequence[Page]) -> bytes:
    file = BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        bold = book.add_format({"bold": True})
        asked = book.add_format({"bold": True, "bg_color": "#fff2cc"})
        # As text, or a spreadsheet would make a decimal of the hex 12,40.
        text, wrapped = book.add_format({"num_format": "@"}), book.add_format({"text_wrap": True})
        for page in pages:
            sheet = book.add_worksheet(page.name)
            sheet.write_string(0, 0, title, bold)
            sheet.freeze_panes(2, 0)
            for column, heading in enumerate(page.headings):
                sheet.write_string(1, column, heading, bold)
                widest = max([len(heading), *(len(str(row[column])) for row in page.rows)])
                sheet.set_column(column, column, min(widest + 2, 90), wrapped)
            for column, heading in enumerate(page.to_fill, start=len(page.headings)):
                sheet.write_string(1, column, heading, asked)
                sheet.set_column(column, column, max(len(heading) + 2, 10), text)
            for number, row in enumerate(page.rows, start=2):
                for column, cell in enumerate(row):
                    write_cell(sheet, number, column, cell)
    return file.getvalue()


def _text(cell: object) -> str:
    return f"{cell:.6f}".rstrip("0").rstrip(".") if isinstance(cell, float) else str(cell)


def _refused(message: str, name: str = "Workbook") -> ImportRefused:
    return ImportRefused([Problem(name, message)])


def read_workbook(content: bytes, passed_over: Collection[str]) -> list[Grid]:
    """Every sheet as text, but for those of some names."""
    if len(content) > LARGEST_WORKBOOK:
        raise _refused(f"It is over {LARGEST_WORKBOOK // 2**20} MB.")
    grids = []
    try:
        with ZipFile(BytesIO(content)) as archive:
            if sum(part.file_size for part in archive.infolist()) > LARGEST_UNPACKED:
                raise _refused(f"It unpacks to over {LARGEST_UNPACKED // 2**20} MB.")
            for part in archive.namelist():
                # The reader lays a sheet out in full, so one far cell would fill the memory.
                if part.endswith(".xml") and FAR_CELL.search(archive.read(part)):
                    raise _refused(TOO_LARGE)
            if "xl/workbook.xml" not in archive.namelist():
                raise BadZipFile
        book = CalamineWorkbook.from_filelike(BytesIO(content))
        for name in book.sheet_names:
            if name not in passed_over:
                sheet = book.get_sheet_by_name(name, load_merged_cells=False)
                rows = sheet.to_python(skip_empty_area=False)
                grids.append(Grid(name, [[_text(cell) for cell in row] for row in rows], "."))
                if sum(len(grid.rows) for grid in grids) > MOST_ROWS:
                    raise _refused(TOO_LARGE)
    except (BadZipFile, CalamineError, Corrupt, RuntimeError) as error:
        raise _refused("It cannot be read. Save it as an .xlsx workbook.") from error
    return grids
