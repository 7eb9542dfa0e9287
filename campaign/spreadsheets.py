"""Writing tables as CSV and xlsx. In both, a user's text can never become a formula."""

from __future__ import annotations

import csv
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from io import BytesIO, StringIO
from textwrap import wrap

from xlsxwriter import Workbook
from xlsxwriter.format import Format
from xlsxwriter.worksheet import Worksheet

from campaign.figures import Number, figure, plain

CSV = "text/csv; charset=utf-8"
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
FORMULA_SIGNS = ("=", "+", "-", "@")
WIDEST_COLUMN = 80
PAGE_WIDTH = 220
"""The letters across a printed page at which it can still be read."""
LINE_HEIGHT = 15
FIGURES_INDENT = 2
FIGURES = {"align": "right", "indent": FIGURES_INDENT}
"""Clear of the next column, and of the filter's button."""
LONGEST_CELL = 32_767
CONTINUED = " (continued)"
"""Ends the heading of a further column, for what another's cells have no room for."""
LARGEST_EXACT = 10**9
"""A spreadsheet's number has 15 digits, so from here on one with decimals is written as text."""

Cell = str | Number


@dataclass(frozen=True)
class Tabulation:
    name: str
    """As a worksheet's name: up to 31 characters."""
    headings: Sequence[str]
    rows: Iterable[Sequence[Cell]]
    figures: Collection[int] = ()
    """The columns that take numbers, even if they hold none yet."""
    quiet: Collection[int] = ()
    """The columns in grey."""
    marked: Collection[int] = ()
    """The columns that are shaded."""
    prose: bool = False
    """Its text is wrapped, to be read."""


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


def write_cell(
    sheet: Worksheet, row: int, column: int, cell: Cell, style: Format | None = None
) -> None:
    if not isinstance(cell, str):
        if cell.denominator == 1 or -LARGEST_EXACT < cell < LARGEST_EXACT:
            sheet.write_number(row, column, float(cell), style)
            return
        cell = plain(cell)
    if len(cell) > LONGEST_CELL:  # The library would cut it short.
        raise ValueError(f"{sheet.name}, row {row + 1} has more text than a cell holds.")
    if cell.startswith("<r>"):  # The library would take it for markup of its own.
        sheet.write_rich_string(row, column, "<", "r", cell[2:], *filter(None, [style]))
    elif cell:
        sheet.write_string(row, column, cell, style)


def _width(heading: str, cells: Iterable[Cell]) -> int:
    """In letters. The heading shares its cell with the filter's button."""
    lengths = (len(cell if isinstance(cell, str) else figure(cell)) for cell in set(cells))
    return min(WIDEST_COLUMN, max(len(heading) + 3, max(lengths, default=0)) + 2)


def add_sheet(book: Workbook, name: str, heading_row: int = 0) -> Worksheet:
    """Its headings stay in sight, on the screen and on each printed page."""
    sheet = book.add_worksheet(name)
    sheet.freeze_panes(heading_row + 1, 0)
    sheet.repeat_rows(heading_row)
    sheet.set_landscape()
    sheet.fit_to_pages(1, 0)
    sheet.set_header("&L&A&R&P")
    return sheet


def _spilled(table: Tabulation) -> Tabulation:
    headings, rows = list(table.headings), [list(row) for row in table.rows]
    for column, heading in enumerate(table.headings):
        texts = ((row, row[column]) for row in rows if column < len(row))
        long = [(row, text) for row, text in texts if isinstance(text, str) and text[LONGEST_CELL:]]
        for start in range(LONGEST_CELL, max((len(t) for _, t in long), default=0), LONGEST_CELL):
            for row, text in long:
                row[column] = text[:LONGEST_CELL]
                row += [""] * (len(headings) - len(row)) + [text[start : start + LONGEST_CELL]]
            headings.append(heading + CONTINUED)
    return replace(table, headings=headings, rows=rows)


def rejoin(rows: list[list[str]]) -> None:
    """Put back what was spilled into further columns. The rows are of one length."""
    for column, heading in enumerate(rows[0] if rows else ()):
        if heading.endswith(CONTINUED) and heading.removesuffix(CONTINUED) in rows[0]:
            first, rows[0][column] = rows[0].index(heading.removesuffix(CONTINUED)), ""
            for row in rows[1:]:
                row[first], row[column] = row[first] + row[column], ""


def _write_table(book: Workbook, table: Tabulation) -> None:
    table = _spilled(table)
    sheet, rows, widths = add_sheet(book, table.name), list(table.rows), []
    grouped = book.add_format({"num_format": "#,##0", **FIGURES})
    for column, heading in enumerate(table.headings):
        cells = [row[column] if column < len(row) else "" for row in rows]
        figures = column in table.figures or not all(isinstance(cell, str) for cell in cells)
        # In a column of text, a spreadsheet leaves "=x" and "May 1939" as they are typed.
        style: dict[str, object] = {**FIGURES} if figures else {"num_format": "@"}
        style |= {"font_color": "#6b7280"} if column in table.quiet else {}
        style |= {"bg_color": "#fdf3d7"} if column in table.marked else {}
        style |= {"text_wrap": True, "valign": "top"} if table.prose else {}
        widths.append(_width(heading, cells) + (FIGURES_INDENT if figures else 0))
        sheet.set_column(column, column, widths[-1], book.add_format(style))
        head = {"bg_color": "#e3e8ef", "bold": True, "bottom": 1}
        write_cell(sheet, 0, column, heading, book.add_format(head | style))
        for number, cell in enumerate(cells, start=1):
            large = isinstance(cell, int) and abs(cell) >= 10_000  # No year is.
            write_cell(sheet, number, column, cell, grouped if large else None)
    sheet.fit_to_pages(1 + sum(widths) // PAGE_WIDTH, 0)
    # LibreOffice does not grow a row for text that its column wraps.
    for number, row in enumerate(rows if table.prose else (), start=1):
        lines = (len(wrap(str(cell), width)) for cell, width in zip(row, widths, strict=False))
        sheet.set_row(number, LINE_HEIGHT * max(1, *lines) + 3)
    if len(rows) > 1 and not table.prose:
        sheet.autofilter(0, 0, len(rows), len(table.headings) - 1)


def as_xlsx(*tables: Tabulation) -> bytes:
    file = BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        for table in tables:
            _write_table(book, table)
    return file.getvalue()
