"""Writing tables as CSV and xlsx. In both, a user's text can never become a formula."""

from __future__ import annotations

import csv
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from io import BytesIO, StringIO

from xlsxwriter import Workbook
from xlsxwriter.worksheet import Worksheet

from campaign.figures import Number, plain

CSV = "text/csv; charset=utf-8"
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
FORMULA_SIGNS = ("=", "+", "-", "@")
WIDEST_COLUMN = 600  # Pixels.

Cell = str | Number


@dataclass(frozen=True)
class Tabulation:
    name: str
    """As a worksheet's name: up to 31 characters."""
    headings: Sequence[str]
    rows: Iterable[Sequence[Cell]]


def csv_cell(cell: Cell) -> str:
    """CSV has no types, so text that a spreadsheet would evaluate gets a leading apostrophe."""
    if not isinstance(cell, str):
        return plain(cell)
    return f"'{cell}" if cell.lstrip("'").lstrip().startswith(FORMULA_SIGNS) else cell


def from_csv_cell(cell: str) -> str:
    """Without the apostrophe that `csv_cell` gave it."""
    return cell[1:] if cell.startswith("'") and csv_cell(cell[1:]) == cell else cell


def as_csv(table: Tabulation) -> bytes:
    text = StringIO()
    csv.writer(text).writerows(map(csv_cell, row) for row in (table.headings, *table.rows))
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel misreads accents.


def write_cell(sheet: Worksheet, row: int, column: int, cell: Cell) -> None:
    if not isinstance(cell, str):
        sheet.write_number(row, column, float(cell))
    elif cell:
        sheet.write_string(row, column, cell)


def as_xlsx(*tables: Tabulation) -> bytes:
    file = BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        bold = book.add_format({"bold": True})
        for table in tables:
            sheet = book.add_worksheet(table.name)
            sheet.set_row(0, None, bold)
            sheet.freeze_panes(1, 0)
            for number, row in enumerate((table.headings, *table.rows)):
                for column, cell in enumerate(row):
                    write_cell(sheet, number, column, cell)
            sheet.autofit(WIDEST_COLUMN)
    return file.getvalue()
