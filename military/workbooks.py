"""The pack that goes out, as a workbook."""

from __future__ import annotations

from collections.abc import Sequence
from io import BytesIO

from xlsxwriter import Workbook

from campaign.spreadsheets import add_sheet, write_cell
from military.packs import Page


def write_workbook(title: str, pages: Sequence[Page]) -> bytes:
    file = BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        bold = book.add_format({"bold": True})
        asked = book.add_format({"bold": True, "bg_color": "#fff2cc"})
        # As text, or a spreadsheet would make a decimal of the hex 12,40.
        text, wrapped = book.add_format({"num_format": "@"}), book.add_format({"text_wrap": True})
        for page in pages:
            sheet = add_sheet(book, page.name, heading_row=1)
            sheet.write_string(0, 0, title, bold)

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
