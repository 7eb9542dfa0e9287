"""Reads an xlsx, xls or ods workbook into grids of text."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from contextlib import suppress
from io import BytesIO
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile, ZipFile
from zlib import error as Corrupt

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    CellError,
    SheetTypeEnum,
)

from campaign.importing.grids import Grid, ImportRefused, is_aside
from campaign.importing.limits import MEGABYTE, Limits
from campaign.importing.surveys import Survey, Unseen, survey_xls, survey_zipped
from campaign.spreadsheets import rejoin

ZIPPED, BINARY = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
DAMAGE = (
    BadZipFile,
    CalamineError,
    Corrupt,
    EOFError,
    KeyError,
    ParseError,
    RuntimeError,
    ValueError,
)

_THREE_PLACES = re.compile(r"-?[1-9]\d{0,2}\.\d{3}")


def is_workbook(content: bytes) -> bool:
    return content.startswith((ZIPPED, BINARY))


def _text(cell: object) -> str:
    if isinstance(cell, float):
        return f"{cell:.6f}".rstrip("0").rstrip(".")
    return cell.value if isinstance(cell, CellError) else str(cell)


def _grid(sheet: CalamineSheet, unseen: Unseen | None) -> Grid:
    values: Sequence[Sequence[object]] = sheet.to_python(
        skip_empty_area=False, preserve_errors=True
    )
    rows = [[_text(cell) for cell in row] for row in values]
    rejoin(rows)
    grid = Grid(sheet.name, rows, ".")
    if grid.notation() != ".":
        # Text such as "0,5" must not make thousands of the number 1.234 in another cell.
        for row, cells in zip(rows, values, strict=True):
            for at, cell in enumerate(cells):
                if isinstance(cell, float) and _THREE_PLACES.fullmatch(row[at]):
                    row[at] += "0"
    for (down, across), error in unseen.errors.items() if unseen else ():
        with suppress(IndexError):
            rows[down][across] = error
    # A cell merged down a column, as a nation's is beside its cities, speaks for each row.
    for (top, left), (bottom, right) in unseen.merged if unseen else sheet.merged_cell_ranges:
        if left == right and rows and left < len(rows[0]):
            for row in filter(any, rows[top + 1 : bottom + 1]):
                row[left] = rows[top][left]
    return grid


def _survey(name: str, content: bytes, limits: Limits) -> Survey:
    if content.startswith(BINARY):
        return survey_xls(content)
    with ZipFile(BytesIO(content)) as archive:
        if sum(part.file_size for part in archive.infolist()) > limits.unpacked:
            raise ImportRefused.because(
                name, f"It unpacks to over {limits.unpacked // MEGABYTE} MB."
            )
        return survey_zipped(archive)


def _grids(name: str, content: bytes, limits: Limits, passed_over: Collection[str]) -> list[Grid]:
    survey = _survey(name, content, limits)
    if survey.area > limits.cells:
        raise limits.too_wide_or_long(name)
    if survey.unworked:
        message = f"The formula in {survey.unworked} was saved without its value."
        raise ImportRefused.because(name, f"{message} Open it in a spreadsheet and save it again.")
    book = CalamineWorkbook.from_filelike(BytesIO(content))
    if len(book.sheet_names) > limits.sheets:
        raise ImportRefused.because(name, f"It has over {limits.sheets} sheets.")
    grids, height = [], 0
    for about in book.sheets_metadata:
        if about.typ == SheetTypeEnum.WorkSheet and not (
            about.name in passed_over or is_aside(about.name)
        ):
            sheet = book.get_sheet_by_name(about.name, load_merged_cells=not survey.unseen)
            last_row, last_column = sheet.end or (-1, -1)
            if (height := height + last_row + 1) > limits.rows or last_column >= limits.columns:
                raise limits.too_wide_or_long(name)
            grids.append(_grid(sheet, survey.unseen.get(about.name)))
    return grids


def read_workbook(
    name: str, content: bytes, limits: Limits, passed_over: Collection[str]
) -> list[Grid]:
    try:
        return _grids(name, content, limits, passed_over)
    except DAMAGE as error:
        message = "It cannot be read. Save it as an .xlsx workbook, with no password."
        raise ImportRefused.because(name, message) from error
