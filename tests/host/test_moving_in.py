"""A GM types a campaign in play into the blank workbook, and the next turns bring what is due."""

from datetime import date
from io import BytesIO

from openpyxl import load_workbook

from campaign.engine.registry import RULESETS
from campaign.exporting.workbooks import blank_workbook, position_workbook
from campaign.importing.files import read_files
from campaign.importing.one_table import TableImport
from campaign.importing.whole_campaign import CampaignImport
from campaign.models import Notice
from campaign.simulating import resolve_and_publish
from campaign.verifying import state_digest
from tests.cast import Game, opening


def month(number, year=1941):
    return date(year, number, 1)


TYPED = {
    "Campaign": ("Turn", [month(5)]),
    "Nations": (
        "Name|Tools industry|Mobilised",
        ["Germany", 20_000, month(9, 1939)],
        ["Italy", 4000],
        ["France", 3000, month(9, 1939)],
    ),
    "Regions": ("Name|Home of", ["Reich", "Germany"], ["Lazio", "Italy"], ["Gaul", "France"]),
    "Theatres": ("Name", ["West"]),
    "Sea zones": ("Name", ["Baltic"]),
    "Cities": (
        "Name|Held by|Region|Theatre|Population|Income|Spending cap|Sea zone|Port capacity|"
        "Shipyard|In limbo|Taken in|Taken from",
        ["Kiel", "Germany", "Reich", "West", 270_000, 50, 400, "Baltic", 20_000, 10],
        ["Łeba", "germany ", "Reich", "West", 9000, 4, 10, "Baltic", 20_000],
        ["Rome", "Italy", "Lazio", "West", 600_000, 80, 100],
        ["Paris", "France", "Gaul", "West", 1_300_000, 90, 100],
        ["Metz", "Germany", "Gaul", "West", 80_000, 30, 30, *[None] * 3, "x", month(4), "France"],
    ),
    "Links": ("From|To|Hexes", ["Kiel", "Leba", 20], ["Kiel", "Metz", 25]),
    "Wars": ("Declared by|Declared on|Began", ["Germany", "France", month(9, 1939)]),
    "Equipment": (
        "Name|Class|Origin|Listed cost",
        ["Rifle Squad", "Squad or team", "Germany", 0.1],
        ["Engineer Squad", "Engineer squad", "Germany", 0.2],
        ["Pz III", "Tank", "Germany", 1.255],
        ["Pz IV", "Tank", "Germany", 2],
        ["Freighter", "Strategic Shipping", "Germany", 1],
        ["Train", "Rail", "Germany", 1],
    ),
    "Stocks": ("Nation|Place|Equipment|Amount", ["Germany", "Kiel", "Train", 500]),
    "Tech tree": (
        "Name|Nation|Column|Step|Year|Equipment|Researched",
        ["Pz III", "Germany", "Tanks", 1, 1939, "Pz III", "yes"],
        ["Pz IV", "Germany", "Tanks", 2, 1941, "Pz IV"],
    ),
    "Economy points": ("Nation|Amount", ["Germany", 3000], ["Italy", 500], ["Total", 3500]),
    "Supply": ("Nation|Place|Amount", ["Germany", "Kiel", 90_000]),
    "Deliveries": (
        "Nation|Ledger|Place|Equipment|Usable from|Amount|Kind",
        ["Germany", "Stocks", "Kiel", "Pz III", month(6), 25],
        ["Germany", "Machine tools", "Kiel", "Pz III", month(7), 1, "Production line"],
    ),
    "Hulls": (
        "Nation|Name|Type|Size|Port|Usable from",
        ["Germany", "Tirpitz", "Battle group", 0.5, "Kiel", month(7)],
    ),
    "Research projects": ("Nation|Name|Usable from", ["Germany", "Pz IV", month(8)]),
    "Units": (
        "Nation|Name|Base|Equipment|Icon|Size",
        ["Germany", "1. Gebirgs", "Kiel", "Rifle Squad: 30", "Infantry", "Division"],
        ["Germany", "5. Pionier", "Kiel", "Engineer Squad: 30", "Infantry", "Battalion"],
    ),
    "Courses": (
        "Nation|Training|Unit|Manpower in training|Months done|Last attended|Trained from",
        ["Germany", "Amphibious", "1. Gebirgs", 300, 1, month(4), month(7)],
    ),
    "Force supply": ("Nation|Theatre|Force supply", ["Germany", "West", 30]),
    "Engineer works": (
        "Nation|Name|Kind|City|Units|Usable from",
        ["Germany", "Kiel field", "Airfield", "Kiel", "5. Pionier", month(7)],
    ),
    "Work sites": (
        "Nation|Work|Step|Hex|Squad-days to go",
        ["Germany", "Kiel field", 1, "12,40", 1200],
    ),
    "Deals": (
        "Seller or lender|Buyer or borrower|Goods|Amount|Paid in|Price|Instalments|Offered|"
        "Standing|Instalments paid|Next instalment",
        ["Italy", "Germany", "EP", 300, "EP", 360, 6, month(1), "Being repaid", 4, month(6)],
    ),
    "Task forces": ("Nation|Name|Home port|At sea in", ["Germany", "Convoy 7", "Kiel", "Baltic"]),
    "Shipping at sea": (
        "Nation|Task force|Shipping|Amount",
        ["Germany", "Convoy 7", "Freighter", 500],
    ),
    "Cargo": (
        "Nation|Task force|Kind|Equipment|Amount",
        ["Germany", "Convoy 7", "Equipment", "Pz III", 12],
    ),
    "Voyages": (
        "Nation|Task force|Number|Task|Port or coast",
        ["Germany", "Convoy 7", 1, "Sail", "Łeba"],
        ["Germany", "Convoy 7", 2, "Unload", "Łeba"],
    ),
}


def typed_into(content, tables):
    book, file = load_workbook(BytesIO(content)), BytesIO()
    for name, (headings, *rows) in tables.items():
        sheet = book[name]
        columns = {cell.value.rstrip(" *†"): cell.column for cell in sheet[1]}
        for number, row in enumerate(rows, start=2):
            for heading, value in zip(headings.split("|"), row, strict=False):
                sheet.cell(number, columns[heading], value)
    book.save(file)
    return file.getvalue()


def imported(content):
    run = CampaignImport(read_files([("mine.xlsx", content)]), None)
    assert list(map(str, run.problems)) == []
    return run.position


def test_the_blank_workbook_can_build_on_an_opening(each_ruleset):
    ruleset = RULESETS[each_ruleset]
    tables = {"Campaign": ("Builds on", [ruleset.opening("").name])}
    position = imported(typed_into(blank_workbook(ruleset), tables))
    assert state_digest(position) == state_digest(opening(each_ruleset))


def test_the_guide_leaves_room_for_its_wrapped_text():
    about = load_workbook(BytesIO(blank_workbook(RULESETS["island_war"])))["About"]
    row = max(about.rows, key=lambda row: len(row[1].value or ""))[1].row
    assert about.row_dimensions[row].height > 30


def test_each_thing_under_way_comes_when_it_should(db):
    game = Game(position=imported(typed_into(blank_workbook(RULESETS["grand_strategy"]), TYPED)))
    there_from = {}
    for _ in range(3):
        resolve_and_publish(game.campaign)
        world = game.world
        tables = world.ruleset.tables_by_name
        held = ("stocks", "machine_tools", "naval_groups", "designs")
        there = [key for name in held for key in world.rows(tables[name])]
        there += (skill for unit in world.all(tables["units"]) for skill in unit.skills)
        there += (work.kind for work in world.all(tables["finished_works"]))
        for one in there:
            there_from.setdefault(one, world.date(world.now).split()[0])
    assert there_from == {
        "germany:pz-iii": "June",
        "germany:kiel:train:ready": "June",
        "germany:kiel:pz-iii:ready": "June",
        "germany:leba:pz-iii:ready": "June",
        "germany:leba:freighter:ready": "June",
        "germany:kiel:pz-iii:line": "July",
        "tirpitz": "July",
        "airfield": "July",
        "amphibious": "July",
        "germany:pz-iv": "August",
    }
    for news in ("Metz leaves limbo", "60 EP, instalment 6 of 6"):
        assert Notice.objects.filter(text__contains=news).exists()


def test_rows_with_no_name_are_exported_in_words_and_read_back(db):
    game = Game(ruleset="island_war")
    content = position_workbook(game.campaign)
    links = next(grid for grid in read_files([("out.xlsx", content)]) if grid.name == "Links")
    assert any("Sector 18" in row for row in links.rows)
    assert not any("s018" in row for row in links.rows)
    run = TableImport(game.campaign, game.world.ruleset.tables_by_name["links"], [links], {})
    assert (run.problems, run.changes, run.missing) == ([], [], 0)
