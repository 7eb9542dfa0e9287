import datetime
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook

from campaign.importing.files import read_file, read_files
from campaign.importing.grids import ImportRefused
from campaign.importing.limits import Limits
from campaign.spelling import read_number
from campaign.spreadsheets import Tabulation, as_csv, as_xlsx

FILES = Path(__file__).parent / "files"
HEADINGS = {name: name for name in ("nation", "name", "income", "from")}
SMALL = Limits(megabytes=1, rows=10, columns=5, sheets=2)


def xlsx(*rows, sheets=1, **cells):
    book, file = Workbook(), BytesIO()
    for row in rows:
        book.active.append(row)
    for place, value in cells.items():
        book.active[place] = value
        book.active[place].number_format = "0"
    for _ in range(sheets - 1):
        book.create_sheet()
    book.save(file)
    return file.getvalue()


def rewritten(content, change):
    file = BytesIO()
    with ZipFile(BytesIO(content)) as old, ZipFile(file, "w", ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if "sheet1" in name else old.read(name))
    return file.getvalue()


def records(grid):
    problems = []
    return [cells for _, cells in grid.records(HEADINGS, problems)], list(map(str, problems))


@pytest.mark.parametrize("suffix", ["xlsx", "xls", "ods"])
def test_a_workbook_saved_by_libreoffice(suffix):
    """It has a title, a merged cell, formulas, a date cell and a total."""
    kept, failed = read_file("f", (FILES / f"kept.{suffix}").read_bytes())
    assert records(kept) == (
        [
            {"nation": "Poland", "name": "Kraków", "income": "30", "from": "1939-05-01"},
            {"nation": "Poland", "name": "=Lwów", "income": "7.5", "from": ""},
        ],
        [],
    )
    assert records(failed) == ([], ["Failed, row 2, income: Its formula gives #DIV/0!."])


@pytest.mark.parametrize(
    "text",
    [
        'sep=;\r\nname;income\r\n"Ur, Old";5\r\n',
        'name, income\n "Ur, Old", 5\nSubtotal,5\nGrand total:,5\n',
        "```\n| name | income |\n|:--|--:|\n| Ur, Old | 5 |\n```",
        "Cities, May 1939\rname\tincome\t\t\rUr, Old\t5\r\t\t\r",
    ],
)
def test_text_as_people_paste_and_save_it(text):
    [grid] = read_file("f.csv", text.encode("cp1252"))
    assert records(grid) == ([{"name": "Ur, Old", "income": "5"}], [])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("cell", ["\N{MINUS SIGN}1.55", "92 ℃ № 15", "Łódź"])
def test_odd_signs_are_not_taken_for_another_encoding(cell, encoding):
    text = f"name,income\nParis,2.35\nLille,3.06\nNantes,{cell}"
    assert read_file("f", text.encode(encoding))[0].rows[-1] == ["Nantes", cell]


def test_the_separator_is_found_under_unknown_headings():
    [grid] = read_file("f.csv", b"Stadt;Geld\nUr;1,5\nKisch;2,5")
    assert grid.rows[2] == ["Kisch", "2,5"]


def test_a_thing_called_total_is_no_totals_row():
    [grid] = read_file("f.csv", b"name,nation\nTotal,France")
    assert records(grid)[0] == [{"name": "Total", "nation": "France"}]


def test_text_with_a_decimal_comma_does_not_make_thousands_of_a_number_cell():
    [grid] = read_file("f", xlsx(["0,5", 1.234, datetime.date(1939, 5, 1)]))
    assert read_number(grid.rows[0][1], grid.notation()) * 1000 == 1234


@pytest.mark.parametrize("write", [as_csv, as_xlsx])
def test_text_like_a_formula_comes_back_the_same(write):
    rows = [[text] for text in ("=1+1", "+1", "-", "--", "@home", "'=x", "'tis")]
    assert read_file("f", write(Tabulation("T", ["name"], rows)))[0].rows[1:] == rows


def test_a_far_cell_with_only_a_format_is_no_cell():
    assert read_file("f", xlsx(["a"], XFD1048576=None), SMALL)[0].rows == [["a"]]


def test_files_that_cannot_be_read_safely_are_refused():
    unplaced = b'<row r="1048576">' + b"<c><v>1</v></c>" * 16_000 + b"</row></sheetData>"
    for content, message in (
        (b'name\nUr\n"Kish\nLagash', "row 3: A quote"),
        (xlsx(["income"], ["=1+1"]), "formula in A2 was saved without its value"),
        (xlsx(["a"], XFD1048576=1), "at most 10 rows, 5 columns"),
        (rewritten(xlsx(["a"]), lambda xml: xml.replace(b"</sheetData>", unplaced)), "at most"),
        (rewritten(xlsx(["a"]), lambda xml: xml + b" " * SMALL.unpacked), "unpacks to over 10 MB"),
        (xlsx(["a"], sheets=3), "over 2 sheets"),
        (xlsx(*[["a"]] * 11), "at most 10 rows"),
        (b"a\n" * 11, "at most 10 rows"),
        (b"a,b,c,d,e,f", "5 columns"),
        (b"a" * (SMALL.size + 1), "over 1 MB"),
        (xlsx(["a"])[:-50], "cannot be read"),
    ):
        with pytest.raises(ImportRefused, match=message):
            read_file("f", content, SMALL)
    assert len(read_file("f", b"a\n" * 10 + b",,\n" * 50, SMALL)[0].rows) == 10


def test_each_bad_file_of_several_is_named():
    with pytest.raises(ImportRefused) as refused:
        read_files([("a.csv", b""), ("b.csv", b"name"), ("b.tsv", b"name")])
    assert [problem.table for problem in refused.value.problems] == ["a.csv", "b.tsv"]


def test_text_too_long_for_one_cell_comes_back_whole():
    long = "; ".join(f"={number}. Division" for number in range(5000))
    table = Tabulation("Lists", ["nation", "name", "income"], [["a", long, 1], ["b", "short", 2]])
    [grid], problems = read_file("lists.xlsx", as_xlsx(table)), []
    first, second = (record for _, record in grid.records(HEADINGS, problems))
    assert (first.pop("name") == long, len(long) > 2 * 32_767, problems) == (True, True, [])
    assert first == {"nation": "a", "income": "1"}
    assert second == {"nation": "b", "name": "short", "income": "2"}
