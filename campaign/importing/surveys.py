"""Looks a workbook over before it is laid out in memory, where one far cell would fill it."""

import re
from dataclasses import dataclass, field
from graphlib import TopologicalSorter
from io import StringIO
from typing import IO
from xml.etree.ElementTree import iterparse
from zipfile import ZipFile

from xlrd import open_workbook
from xlrd.compdoc import CompDoc
from xlsxwriter.utility import xl_cell_to_rowcol

TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"

_ROW = re.compile(rb"<(?:\w+:)?row[\s>]")
_CELL = re.compile(rb"<(?:\w+:)?c[\s>/]")
_FILLED = re.compile(rb"""\sr\s*=\s*["']([A-Za-z]{0,9})(\d{1,18})[^<>]*+(?<!/)>""")
_UNWORKED = re.compile(
    rb"""<c r="(\w+)"(?![^<>]*t="str")[^<>]*+><f[^<>]*+>(?:[^<]*+</f>)?(?:<v ?/>|<v></v>)?</c>"""
)


Place = tuple[int, int]


@dataclass
class Unseen:
    """What the reader does not tell of a sheet in an ods file."""

    errors: dict[Place, str] = field(default_factory=dict)
    merged: list[tuple[Place, Place]] = field(default_factory=list)


@dataclass
class Survey:
    area: int = 0
    unworked: str = ""
    """A cell whose formula was saved without its value."""
    unseen: dict[str, Unseen] = field(default_factory=dict)


def _xlsx_area(xml: bytes) -> int:
    letters, height = set(), 0
    for cell in _FILLED.finditer(xml):
        letters.add(cell[1])
        if cell[1]:
            height = max(height, int(cell[2]))
    width = max(
        (xl_cell_to_rowcol(f"{one[-3:].decode().upper()}1")[1] + 1 for one in letters if one),
        default=0,
    )
    if xml.count(b'<c r="') < len(_CELL.findall(xml)):
        # A cell or row need not say where it is: it then follows the one before.
        rows = _ROW.split(xml)
        width += max(len(_CELL.findall(row)) for row in rows)
        height = len(rows) + max((int(cell[2]) for cell in _FILLED.finditer(xml)), default=0)
    return height * width


def _xlsx(archive: ZipFile) -> Survey:
    survey = Survey()
    for part in archive.infolist():
        if b"sheetData" in (xml := archive.read(part)):
            survey.area += _xlsx_area(xml)
            if b"<f" in xml and (cell := _UNWORKED.search(xml)):
                survey.unworked = cell[1].decode()
    return survey


def _ods(xml: IO[bytes]) -> Survey:
    """Empty rows and cells are stored as counts, which matter only before something filled."""
    survey, unseen = Survey(), Unseen()
    row_at = height = width = 0
    for _, element in iterparse(xml):
        if element.tag == f"{TABLE}table-row":
            below, column_at = row_at + int(element.get(f"{TABLE}number-rows-repeated", 1)), 0
            for cell in element:
                if cell.get(f"{CALC}value-type") == "error":
                    unseen.errors[row_at, column_at] = "".join(cell.itertext())
                if (down := int(cell.get(f"{TABLE}number-rows-spanned", 1)) - 1) > 0:
                    across = int(cell.get(f"{TABLE}number-columns-spanned", 1)) - 1
                    unseen.merged.append(((row_at, column_at), (row_at + down, column_at + across)))
                column_at += int(cell.get(f"{TABLE}number-columns-repeated", 1))
                if len(cell) or any(name.endswith("value-type") for name in cell.attrib):
                    height, width = below, max(width, column_at)
            row_at = below
            element.clear()
        elif element.tag == f"{TABLE}table":
            survey.area += height * width
            survey.unseen[element.get(f"{TABLE}name", "")], unseen = unseen, Unseen()
            row_at = height = width = 0
    return survey


def survey_zipped(archive: ZipFile) -> Survey:
    if "xl/workbook.xml" in archive.namelist():
        return _xlsx(archive)
    with archive.open("content.xml") as xml:
        return _ods(xml)


def survey_xls(content: bytes) -> Survey:
    try:
        # xlrd would follow a loop among a small file's sectors until memory ran out.
        sectors = CompDoc(content, logfile=StringIO()).SSAT
        TopologicalSorter({at: [following] for at, following in enumerate(sectors)}).prepare()
        book = open_workbook(file_contents=content, logfile=StringIO(), ragged_rows=True)
    except Exception as error:  # A damaged file can raise almost anything in it.
        raise ValueError from error
    return Survey(sum(sheet.nrows * sheet.ncols for sheet in book.sheets()))
