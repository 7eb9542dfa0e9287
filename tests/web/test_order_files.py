"""Orders pasted, uploaded and downloaded."""

import html
import re
from io import BytesIO
from pathlib import Path
from random import Random
from zipfile import ZipFile

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from openpyxl import Workbook

from campaign import simulating
from campaign.importing.grids import ImportRefused
from campaign.order_files.reading import Reader
from campaign.order_files.writing import ORDER, orders_table
from campaign.spelling import folded
from campaign.spreadsheets import as_csv, as_xlsx
from tests.cast import SHEET, words

FILES = Path(__file__).parent / "files"
ROWS = f"{SHEET}rows/"
PASTED = "Order\tCity\tUnits\nProduce supply\tBerlin\t1,200\nproduce SUPPLY\t essen \t50\n"
WANTED = [{"city": "berlin", "units": 1200}, {"city": "essen", "units": 50}]


def confirm(client, preview):
    form = preview.text[preview.text.index('id="rows-preview"') :].partition("</form>")[0]
    hidden = re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', form)
    return client.post(ROWS, {name: html.unescape(value) for name, value in hidden})


def values(game):
    return [line["values"] for line in game.lines()]


def test_pasted_rows_are_previewed_and_then_added_once(game):
    client = game.browser("player")
    preview = client.post(ROWS, game.stage | {"rows": PASTED})
    assert "Produce 50 supply at Essen" in words(preview)
    assert game.lines() == []
    assert confirm(client, preview).status_code == 302
    assert "has changed since" in words(confirm(client, preview))
    assert values(game) == WANTED


def test_every_problem_is_given_by_row_and_column_and_nothing_is_added(game):
    rows = (
        "Order,City,Units,Rate,Colour\n"
        "Produce supply,Berlin,5\n"
        "Produce supply,Berln,lots\n"
        "Produce suply,Berlin,5\n"
        "Produce supply,Paris,,7\n"
    )
    page = game.browser("player").post(ROWS, game.stage | {"rows": rows})
    assert (page.status_code, game.lines()) == (422, [])
    for problem in (
        "1 Colour There is no such column.",
        "3 City “Berln” is not one of the choices. Did you mean Berlin",
        "3 Units “lots” is not a number.",
        "4 Order There is no order “Produce suply”. Did you mean Produce supply",
        "5 Rate “Produce supply” has no such column.",
        "5 City Paris is not one of your cities.",
        "This field is required.",
        "7 problems",
    ):
        assert problem in words(page)
    assert rows in page.text


def test_a_download_that_comes_back_replaces_the_sheet_with_itself(game):
    client = game.browser("player")
    ship = {"kind": "raider", "size": "0.25", "group_name": "=1+1", "port": "kiel"}
    game.order("germany", "lay-down-warships", **ship)
    game.order("germany", "propose-treaty", treaty_name="007", parties=["italy"], text='a;"b"\nc')
    before = game.lines()
    for name in ("sheet.csv", "sheet.xlsx"):
        content = client.get(SHEET + name).content
        assert name == "sheet.xlsx" or b",'=1+1" in content
        sent = {"file": SimpleUploadedFile(name, content), "replace": "on"}
        assert confirm(client, client.post(ROWS, game.stage | sent)).status_code == 302
        assert game.lines() == before


def test_every_sheet_of_every_ruleset_comes_back_the_same(each_game):
    game, chance, lines = each_game, Random(2), 0
    for _ in range(2):
        simulating.give_all_orders(game.campaign, chance)
        simulating.umpire(game.campaign, chance)
        for nation in ("gm", game.players["player"], game.players["rival"]):
            pen = game.pen(nation)
            wanted = [(pen.order_types[line["type"]], line["values"]) for line in pen.sheet.lines]
            lines += len(wanted)
            for write in (as_csv, as_xlsx) if wanted else ():
                assert Reader(pen).file("sheet", write(orders_table(pen))) == wanted
        simulating.resolve_and_publish(game.campaign)
    assert lines > 10
    for kind in game.campaign.ruleset.orders.values():
        columns = [folded(ORDER), *(folded(one.label) for one in kind.inputs.values())]
        assert len(set(columns)) == len(columns), kind.name


def test_lists_and_quantities_go_by_name(game):
    rows = (
        "Order,Units,To,From,Elements,Purpose,Name\n"
        "Move units,1. Infanterie-Division; de-inf-3,Munich\n"
        "Detach elements,,,de-inf-1,4 x rifle squad; 5×Rifle Squad,To scout,Scouts"
    )
    pen = game.pen()
    pen.extend(Reader(pen).text("", rows))
    move, detach = values(game)
    assert (move["units"], detach["elements"]) == (["de-inf-1", "de-inf-3"], {"rifle-squad": 9})
    assert "; 3. Infanterie-Division" in as_csv(orders_table(pen)).decode()


def xlsx(title, rows, far=""):
    book, file = Workbook(), BytesIO()
    book.active.title = title
    for row in rows:
        book.active.append(row)
    if far:
        book.active[far] = "x"
    book.save(file)
    return file.getvalue()


def ods(rows, gap=1):
    def row(cells):
        cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
        return f"<table:table-row>{''.join(map(cell.format, cells))}</table:table-row>"

    blank = (
        f'<table:table-row table:number-rows-repeated="{gap}"><table:table-cell/></table:table-row>'
    )
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    file = BytesIO()
    with ZipFile(file, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="A">{blank.join(map(row, rows))}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return file.getvalue()


def test_files_as_people_keep_them(game):
    table = [row.split("\t") for row in PASTED.splitlines()]
    for usual, content in (
        ("", PASTED.encode("utf-16")),
        ("", ods(table)),
        ("", (FILES / "orders.xls").read_bytes()),
        (
            "",
            xlsx(
                "Produce supply", [["May"], [], ["units", "City"], [1200, "Berlin"], [50, "Essen"]]
            ),
        ),
        ("produce-supply", b"City;Units;Notes\r\nBerlin;1.200;x\r\n;;\r\nEssen;50\r\nTotal;1.250"),
    ):
        assert [read for _, read in Reader(game.pen(), usual).file("f", content)] == WANTED


def test_what_cannot_be_read_says_why(game):
    for content, message in (
        (b"", "It is empty"),
        (b"Berlin,5", "no row of headings"),
        (b"City,Units\nBerlin,5", "Say which order this is"),
        (b"Order\tCity\tUnits\nProduce supply\tBerlin\t1,000", "decimal mark or a thousands"),
        (b"Order\n" + b"Produce supply\n" * 501, "at most 500 lines"),
        (b"x" * (2 * 2**20 + 1), "over 2 MB"),
        (b"PK\x03\x04 broken", "cannot be read"),
        ((FILES / "far_cell.xls").read_bytes(), "at most 2,000 rows"),
        ((FILES / "orders.xls").read_bytes()[:700], "cannot be read"),
        (xlsx("A", [["Order"]], far="XFD1000000"), "at most 2,000 rows"),
        (ods([["Order"], ["x"]], gap=10**9), "at most 2,000 rows"),
    ):
        with pytest.raises(ImportRefused, match=message):
            Reader(game.pen()).file("f", content)
