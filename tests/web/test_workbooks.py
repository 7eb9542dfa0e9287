"""The position, the blank template and a nation's workbook, as people get them."""

import shutil
import subprocess
from fractions import Fraction

import pytest
from django.core import mail
from django.core.management import CommandError, call_command

from campaign import outbox, store
from campaign.corrections import correct
from campaign.engine.amending import cells_of
from campaign.engine.registry import RULESETS
from campaign.exporting.workbooks import blank_workbook
from campaign.importing.grids import ImportRefused
from campaign.importing.positions import read_position
from campaign.order_files.reading import Reader
from campaign.stages import start_campaign
from campaign.verifying import digest, state_digest
from diplomacy.models.deals import Deal
from economy.models import MachineTools, ResearchProject, Stock, Supply
from military.models.fleets import Hull, NavalGroup
from military.models.forces import Fielded
from rulesets.grand_strategy.economics.costs import base_cost
from rulesets.grand_strategy.models import City, Equipment, Tech, ToolOrder
from rulesets.grand_strategy.models.forces import Unit
from tests.cast import DESK, Game
from tests.workbooks import grids_in, position_in, rows_in

POSITION = f"{DESK}files/campaign.xlsx"
OWN = "/campaigns/war/nations/germany/workbook.xlsx"
AWKWARD = (
    "=1+1",
    "+49 30",
    "-Ost",
    "@home",
    "'=quoted",
    "007",
    "1,250",
    "May 1939",
    "Total",
    "Paris",
    "Hamm; Essen, Bonn: 3",
    "<r><t>x</t></r>",
    "_x0041_ & co",
    " Two\r\nlines\N{NO-BREAK SPACE}",
    "Ło\N{COMBINING ACUTE ACCENT}dź 東京",
)
UNDER_WAY = {
    "Campaign": "Ruleset,Turn,Builds on\nThe Grand Strategy,March 1940,1939",
    "Deliveries": "Nation,Ledger,Place,Equipment,Kind,Amount,Usable from\n"
    "Germany,Stocks,Kiel,PzKpfw-IIIE,,40,April 1940\n"
    "Germany,Machine tools,Kiel,PzKpfw-IIIE,Production line,2,April 1940",
    "Tool orders": "Nation,City,Equipment,Kind,Count\nGermany,Kiel,PzKpfw-IIIE,Tool set,1",
    "Hulls": "Nation,Name,Type,Size,Port,Usable from\nGermany,Wolf,Raider group,1,Kiel,April 1940",
    "Deals": "Giver,Taker,Goods,Amount,Paid in,Price,Instalments,Offered,Standing,Next instalment\n"
    "Germany,Italy,EP,10,ep,12,2,May 1939,Being repaid,March 1940",
    "Orders": "Sheet of,Order,Rate\nGermany,Domestic spending,9",
}


def change(game, model, key, **cells):
    row = game.world.find(model, key)
    seen = (key, str(row.since)) if row else ("", "")
    cells = (cells_of(row, game.world) if row else {}) | cells
    correct(game.pk, model, *seen, cells, game.user("gm"), "A test")


@pytest.fixture
def awkward(game):
    for city, name in zip(
        game.world.of(City, "germany") + game.world.of(City, "italy"), AWKWARD, strict=False
    ):
        change(game, City, city.key, name=name)
    for place, amount in (
        ("rome", "0.000001"),
        ("paris", "123456789012.345678"),
        ("london", "1.125"),
    ):
        nation = game.world.get(City, place).nation
        change(game, Supply, f"{nation}:{place}", nation=nation, place=place, amount=amount)
    game.order(
        "germany", "propose-treaty", treaty_name="=Pact", parties=["italy"], text="-a\r\n@b "
    )
    return game


def test_awkward_text_and_long_numbers_come_back_the_same(awkward):
    content = awkward.browser("gm").get(POSITION).content
    position = position_in(content)
    assert state_digest(position) == digest(awkward.campaign)
    assert {"=1+1", "<r><t>x</t></r>", "Two\nlines", "Łódź 東京"} <= {
        x.name for x in position.all(City)
    }
    assert Supply.of(position, "france", "paris").amount == Fraction("123456789012.345678")
    assert position.sheets["germany"][0]["values"] == awkward.lines()[0]["values"]


@pytest.mark.skipif(not shutil.which("soffice"), reason="LibreOffice is not installed.")
def test_a_workbook_saved_again_by_libreoffice_imports_unchanged(awkward, tmp_path):
    (file := tmp_path / "war.xlsx").write_bytes(awkward.browser("gm").get(POSITION).content)
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    saving = ["--headless", "--convert-to", "xlsx", "--outdir", tmp_path / "again", file]
    subprocess.run(["soffice", profile, *saving], check=True, capture_output=True, timeout=300)
    again = position_in((tmp_path / "again" / file.name).read_bytes())
    assert state_digest(again) == digest(awkward.campaign)
    assert again.sheets["germany"][0]["values"] == awkward.lines()[0]["values"]


def test_work_under_way_is_typed_by_name_and_finishes_when_due(db):
    tech = next(x for x in read_position(UNDER_WAY).of(Tech, "germany") if not x.researched)
    research = f"Nation,Name,Usable from\nGermany,{tech.name.upper()},April 1940"
    game = Game(position=read_position(UNDER_WAY | {"Research projects": research}))
    [project], [job] = game.world.all(ResearchProject), game.world.all(ToolOrder)
    assert project.capacity > 0
    assert job.points == 20 * base_cost(game.world, game.world.get(Equipment, "pzkpfw-iii-e"))
    assert [line["values"]["rate"] for line in game.lines()] == [9]
    sheets = rows_in(game.browser("gm").get(POSITION).content)
    assert sheets["Deliveries"][1][:3] == ["Germany", "Machine tools", "Kiel"]
    assert "Usable from †" in sheets["Research projects"][0]

    game.play()
    world = game.world
    assert Stock.of(world, "germany", "kiel", "pzkpfw-iii-e", "ready").amount == 40
    assert MachineTools.of(world, "germany", "kiel", "pzkpfw-iii-e", "line").amount == 2
    assert world.get(Tech, tech.key).researched
    assert (world.get(NavalGroup, "wolf").amount, world.all(Hull)) == (1, [])
    assert [deal.paid for deal in world.all(Deal)] == [1]


@pytest.mark.parametrize(
    ("table", "typed", "wrong", "message"),
    [
        ("Deliveries", "Stocks", "Stoks", "Deliveries, row 2, ledger: .*Did you mean Stocks"),
        ("Deals", "Italy,EP", "Italy,Gold", "Deals, row 2, goods: .*“Gold”"),
        ("Orders", "Germany", "Prussia", "Orders, row 2: There is no nation “Prussia”"),
        ("Orders", ",9", ",-9", "Orders, row 2, Rate: "),
        ("Hulls", "Kiel", "kiel2 [gone]", "Hulls, row 2, place: There is no city"),
    ],
)
def test_a_slip_in_work_under_way_is_named(table, typed, wrong, message):
    with pytest.raises(ImportRefused, match=message):
        read_position(UNDER_WAY | {table: UNDER_WAY[table].replace(typed, wrong)})


def test_a_unit_added_to_an_export_is_filled_in_and_counted(game):
    grids, old = grids_in(game.browser("gm").get(POSITION).content), game.world
    typed = {"Nation": "Germany", "Name": "Guards", "Base": "Kiel", "Equipment": "PzKpfw-IIIE: 7"}
    grids["Units"].rows.append([typed.get(heading, "") for heading in grids["Units"].rows[0]])
    new = read_position(grids)
    assert new.get(Unit, "guards").code
    before, after = (Fielded.of(world, "germany", "pzkpfw-iii-e").amount for world in (old, new))
    assert after == before + 7


def test_a_line_whose_unit_is_gone_comes_back_as_it_stood(game):
    game.order("germany", "disband", units=["de-art-1"])
    unit = game.world.get(Unit, "de-art-1")
    correct(game.pk, Unit, unit.key, str(unit.since), None, game.user("gm"), "Lost")
    position = position_in(game.browser("gm").get(POSITION).content)
    assert position.sheets["germany"][0]["values"] == game.lines()[0]["values"]


def test_new_lines_do_not_take_the_keys_of_what_this_turn_has_made(db):
    hulls = "Key,Nation,Name,Type,Size,Port,Due\n11-germany-4,Germany,Wolf,raider,1,Kiel,May 1941"
    campaign = start_campaign(read_position(UNDER_WAY | {"Hulls": hulls}), None, slug="a", name="A")
    [line] = store.fetch(campaign.pk).stage.sheets.get(nation="germany").lines
    assert line["number"] == 5


def test_the_template_explains_each_column_and_can_be_filled_in(each_ruleset):
    ruleset = RULESETS[each_ruleset]
    grids = grids_in(blank_workbook(ruleset))
    explained = {(sheet, column) for sheet, column, *_ in grids["Columns"].rows}
    for model in ruleset.tables_by_name.values():
        if not getattr(model, "follows", ""):
            [headings] = grids[title := model.table().title].rows
            assert {(title, one.removesuffix(" *")) for one in headings} <= explained
    with pytest.raises(ImportRefused) as refused:
        read_position(grids)
    assert str(refused.value) == "nations: A campaign needs at least one nation."


def test_a_player_gets_their_own_sight_and_can_send_it_back(game):
    topics = game.pen().order_types["research-list"].inputs["topics"].options(game.world, "germany")
    game.order("germany", "research-list", topics=list(topics)[:1])
    game.play()
    game.order("germany", "produce-supply", city="berlin", units=3)
    content = game.browser("player").get(OWN).content
    sheets = rows_in(content)
    assert {row[0] for row in sheets["Units"][1:]} == {"Germany"}
    assert "Usable from" not in sheets["Research projects"][0]
    assert rows_in(game.browser("gm").get(OWN).content) == sheets
    orders = Reader(game.pen()).file("germany.xlsx", content)
    assert [values for _, values in orders] == [line["values"] for line in game.lines()]
    for who in ("ally", "rival", "observer"):
        assert game.browser(who).get(OWN).status_code == 404
        assert game.browser(who).get(POSITION).status_code in (302, 403, 404)


def test_a_report_brings_the_workbook_of_its_day_to_whoever_asks(game):
    game.browser("player").post("/account/", {"reports": "", "wants_workbook": "on"})
    game.order("germany", "domestic-spending", rate=9)
    game.play()
    then = rows_in(game.browser("player").get(OWN).content)
    game.pen().clear()
    game.play()
    outbox.send_due()
    june, july = (letter for letter in mail.outbox if letter.attachments)
    assert june.to == july.to == ["player@example.invalid"]
    assert june.attachments[0].filename == "germany-june-1939.xlsx"
    assert rows_in(june.attachments[0].content) == then


@pytest.mark.parametrize(
    ("slug", "file", "message"),
    [
        ("war", "war.pdf", "ends in .xlsx"),
        ("peace", "war.xlsx", "There is no campaign “peace”"),
        ("war", "no/war.xlsx", "cannot be written: No such file"),
    ],
)
def test_the_command_says_why_it_wrote_nothing(game, tmp_path, slug, file, message):
    with pytest.raises(CommandError, match=message):
        call_command("export_campaign", slug, tmp_path / file)
    assert list(tmp_path.iterdir()) == []
