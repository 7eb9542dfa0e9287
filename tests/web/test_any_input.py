"""Whatever is given as an order or a table, the answer is a message, and the turn is played."""

import csv
from contextlib import suppress
from io import StringIO
from random import Random

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils.datastructures import MultiValueDict
from hypothesis import strategies as st

from campaign.engine.forms import InputForm
from campaign.importing.files import read_file
from campaign.importing.grids import ImportRefused
from campaign.importing.limits import CAMPAIGN
from campaign.order_files.reading import MOST, Reader
from campaign.spreadsheets import Tabulation, as_csv, as_xlsx
from tests.cast import API, SHEET, words
from tests.host.random_play import Stage
from tests.odd_values import FUZZ, drawn, fuzzed, texts, values_of
from tests.web.test_order_files import FILES

ROWS = [["Order", "City", "Units"], ["Produce supply", "Berlin", 5]]


def as_posted(values):
    posted = {}
    for name, value in values.items():
        if isinstance(value, dict):
            posted[name], posted[f"{name}-count"] = list(value), list(map(str, value.values()))
        else:
            posted[name] = list(map(str, value)) if isinstance(value, list) else [str(value)]
    return posted


@pytest.mark.parametrize("every", [3, pytest.param(1, marks=pytest.mark.long)])
def test_no_order_is_a_fault_or_stops_the_turn(each_game, every):
    game, given, refused = each_game, 0, 0
    for who, nation in (("player", game.players["player"]), ("gm", "gm")):
        pen, orders = game.pen(nation, by_gm=nation == "gm"), []
        kinds = [kind for name, kind in pen.order_types.items() if name in pen.runs]
        for kind in kinds[FUZZ % every :: every]:
            for values in drawn(3, values_of(kind, pen.view, nation)):
                orders.append({"type": kind.name, "values": values})
                form = InputForm(kind, pen.view, nation, MultiValueDict(as_posted(values)))
                if form.is_valid() and kind.rule != "victory" and len(pen.sheet.lines) < 400:
                    pen.add(kind, form.values)
                    given += 1
        url, program = f"{API}nations/{nation}/", game.program(who)
        for at in range(0, len(orders), 500):
            body = {"orders": orders[at : at + 500]}
            answer = program.post(f"{url}sheet/preview/", body, format="json")
            assert answer.status_code in (200, 400), answer.text
            refused += answer.status_code == 400
        assert game.browser(who).get(SHEET.replace("germany", nation)).status_code == 200
    assert given > 10 // every and refused
    assert not game.resolve().failure
    sheets = {nation: game.lines(nation) for nation in (game.players["player"], "gm")}
    stage = Stage.with_results(Random(1), game.world, game.campaign.stage.name, sheets)
    assert stage.ruled()[0].outcomes[game.players["player"]]


def test_any_cells_give_orders_or_a_message(game):
    reader = game.pen()
    cell = texts | st.sampled_from([str(cell) for row in ROWS for cell in row] + ["Total", '"'])

    @fuzzed(100, st.lists(st.lists(cell, max_size=4), max_size=4), st.sampled_from(",;\t|"))
    def read(rows, separator):
        text = "\n".join(map(separator.join, [ROWS[0], *rows]))
        with suppress(ImportRefused):
            assert Reader(reader).text("", text)

    read()


@pytest.mark.parametrize("name", ["orders.xls", "xlsx", "csv"])
def test_a_damaged_file_gives_tables_or_a_message(name):
    table = Tabulation("Orders", ROWS[0], ROWS[1:])
    whole = {"xlsx": as_xlsx(table), "csv": as_csv(table)}.get(name) or (FILES / name).read_bytes()

    @fuzzed(100, st.randoms(use_true_random=True))
    def read(chance):
        content = bytearray(whole)
        for _ in range(chance.choice([1, 2, 8])):
            content[chance.randrange(len(content))] = chance.randrange(256)
        with suppress(ImportRefused):
            assert isinstance(read_file(name, bytes(content), MOST), list)

    read()


@fuzzed(
    30, st.sampled_from(["=", "+", "-", "@", "'=", "''+", "'"]), st.text("a1=,;\"' (", max_size=5)
)
def test_text_that_begins_like_a_formula_comes_back_the_same(sign, rest):
    table = Tabulation("Nations", ["Name", "Key"], [[text := f"{sign}{rest}a", "a"]])
    for content in (as_csv(table), as_xlsx(table)):
        assert read_file("nations", content)[0].rows[1] == [text, "a"]
    assert not list(csv.reader(StringIO(as_csv(table).decode())))[1][0].startswith(tuple("=+-@"))


def test_cells_that_look_like_headings_do_not_change_the_separator():
    assert read_file("nations", b"Name,Key\nAA;A,t")[0].rows[1] == ["AA;A", "t"]


def test_an_xls_whose_sectors_loop_is_refused():
    whole = (FILES / "orders.xls").read_bytes()
    table = 512 * (1 + int.from_bytes(whole[60:64], "little"))
    with pytest.raises(ImportRefused, match="cannot be read"):
        read_file("orders.xls", whole[:table] + bytes(4) + whole[table + 4 :])


def test_a_request_past_the_sites_own_limits_says_which(game, settings):
    client, url = game.browser("player"), f"{SHEET}rows/"
    assert MOST.size < settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    page = client.post(url, game.stage | {"rows": "x" * 3 * 2**20})
    assert page.status_code == 413 and "up to 2.5 MB. Upload it as a file" in words(page)
    for count, status in ((CAMPAIGN.sheets, 422), (CAMPAIGN.sheets + 1, 413)):
        files = [SimpleUploadedFile(f"{number}.csv", b"x") for number in range(count)]
        assert client.post(url, game.stage | {"file": files}).status_code == status
