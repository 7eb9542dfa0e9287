"""A battle's round trip: the pack, the save file and the result."""

import re
from io import BytesIO
from random import Random

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from openpyxl import load_workbook

from campaign import simulating
from campaign.corrections import correct
from campaign.engine.amending import cells_of
from campaign.models import Letter, Notice, Report, Ruling
from campaign.reports.layouts import as_html, as_text
from military import result_tables
from military.models.battles import Battle, SaveFile
from military.round_trip import save_files
from rulesets.grand_strategy.models.forces import Unit
from tests import cast
from tests.web.fronts import BATTLE, front, tab, text

FILES = "/campaigns/war/battles/1-west/files/"
TOTALS = "Nation,Equipment,Lost\nGermany,Tank,100\nFrance,Rifle squad,20"


@pytest.fixture
def war(db):
    return front(units={"panzer": {"name": "=1+1 <b>"}}, replacements={"germany west tank": "20"})


def check(war, table="", workbook=None):
    files = {"workbook": SimpleUploadedFile("result.xlsx", workbook)} if workbook else {}
    return text(war.browser("gm").post(f"{BATTLE}check/", {"table": table, **files}))


def accept(war, page):
    assert "The result adds up" in page, re.findall(r'class="error">(.*)<', page)
    sealed = re.search(r'name="result" value="([^"]+)"', page)[1]
    data = {"result": sealed, **war.stage}
    return text(war.browser("gm").post(f"{BATTLE}accept/", data, follow=True))


def filled_in(war, **cells):
    book, file = load_workbook(BytesIO(war.browser("gm").get(f"{BATTLE}pack/").content)), BytesIO()
    for name, values in cells.items():
        for cell, value in values.items():
            book[name][cell] = value
    book.save(file)
    return file.getvalue()


def send(war, who, nation, holder, after, content=b"turn"):
    data = {"file": SimpleUploadedFile("west.sal", content), "holder": holder, "after": after}
    return war.browser(who).post(f"{tab(nation)}1-west/pass/", data, follow=True)


def test_the_desk_leads_to_the_pack(war):
    gm = war.browser("gm")
    assert BATTLE in text(gm.get(cast.DESK))
    page = gm.get(BATTLE).content.decode()
    assert "100 Rifle squad, 200 Tank" in page and "La Garde" in page
    assert "=1+1 &lt;b&gt;" in page and "=1+1 <b>" not in page


def test_each_side_sees_only_its_own_briefing(war):
    page = text(war.browser("rival").get(tab("france")))
    assert "La Garde" in page and "The force of France" in page
    assert "The force of Germany" not in page and "200 Tank" not in page
    assert "no battle to play" in text(war.browser("ally").get(tab("italy")))
    assert war.browser("rival").get(tab("germany")).status_code == 404


@pytest.mark.parametrize("who", ["player", "rival", "observer", "other-gm"])
def test_only_the_gm_has_the_pack_and_hands_in(war, who):
    client = war.browser(who)
    answers = [client.get(BATTLE), client.get(f"{BATTLE}pack/")]
    answers += [client.post(f"{BATTLE}{act}/", {"table": TOTALS}) for act in ("check", "accept")]
    assert {answer.status_code for answer in answers} <= {302, 404}


def test_a_name_stays_text_in_the_workbook(war):
    book = load_workbook(BytesIO(war.browser("gm").get(f"{BATTLE}pack/").content))
    cells = [cell for sheet in book for row in sheet for cell in row if cell.value == "=1+1 <b>"]
    assert cells and {cell.data_type for cell in cells} == {"s"}


def test_the_filled_in_workbook_is_a_result(war):
    # Row 6 of Equipment is G1's tanks, and row 8 of Totals is Germany's.
    accept(war, check(war, workbook=filled_in(war, Equipment={"E6": 150}, Totals={"D8": "45"})))
    war.play()
    assert war.world.get(Unit, "panzer").equipment["tank"] == 150
    assert Notice.objects.filter(text__contains="You lost 25 × Tank").exists()


def test_checking_stores_nothing_and_a_repeat_changes_nothing(war):
    page = check(war, TOTALS)
    assert "The result adds up" in page and not Ruling.objects.exists()
    assert "Accepted" in accept(war, page)
    inputs = war.campaign.inputs
    assert "Nothing has changed" in accept(war, page)
    assert war.campaign.inputs == inputs
    assert "The accepted result" in text(war.browser("gm").get(BATTLE))


@pytest.mark.parametrize(
    "table",
    [
        "nation\tequipment\tlosses\r\nFRANCE\trifle squad\t20\r\ngermany\ttank\t100\r\n",
        "Losses, May 1939\n\nType; Country; Lost\n\nTank;;100\nRifles; France ;20\nTotal;;120",
        "```csv\nNation,Equipment,Lost\nGermany,Tank,1.000E+02\nFrance,Rifle squad,20\n```",
        "| Nation | Equipment | Lost |\n|---|---|---|\n"
        "| Germany | Tank | 100 |\n| France | Rifle squad | 20 |",
    ],
)
def test_tables_as_people_type_them_read_the_same(war, table):
    accept(war, check(war, TOTALS))
    assert "Nothing has changed" in accept(war, check(war, table))


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("Equipment,Lost\nChar,1\nTank,221", "row 3: Tank of Germany: 221 are lost, but only 220"),
        ("Code,Equipment,Lost\nG1,Tank,201", "had 200, and loses 201"),
        ("Code,Equipment,Left\nG1,Tank,221", "220 were there, but the result accounts for 221"),
        ("Code,Equipment,Left,Lost\nG1,Tank,100\n,Tank,10,10", "100 in units + 10 in the pool"),
        ("Code,Equipment,Left\nLa Gard,Char,1", "Did you mean La Garde [F1]?"),
        ("Unit,Equipment,Left\nInfantry,Rifles,1", "Give a code: G2 or G3"),
        (
            "Equipment,Lost\nTnak,1\nTanks,1",
            "row 3, equipment: There is no type of equipment “Tanks”. Did",
        ),
        ("Equipment,Lost\nRifle squad,1", "Say whose it is"),
        ("Equipment,Lost\nTank,-1", "not a whole number of 0 or more"),
        ("Equipment,Lost\nTank,1\nTank,2", "row 3: An earlier row says otherwise"),
        ("The West, June 1939\nEquipment,Lost\nTank,1", "row 1: This is a result for June 1939"),
        ("The East, May 1939\nEquipment,Lost\nTank,1", "for The East, not for The West"),
        ("Month,Equipment,Lost\n1939-04,Tank,1", "row 2, month: This is a result for April 1939"),
        ("We won", "No row of headings"),
        ("", "None are given"),
        pytest.param("x" * (result_tables.LONGEST_TEXT + 1), "characters long", id="too-long"),
        pytest.param("Code,Left\n" * 50_001, "at most 50,000 rows", id="too-many-rows"),
    ],
)
def test_a_bad_result_is_refused_by_row(war, table, message):
    page = check(war, table)
    assert message in page and 'name="result"' not in page


def test_a_bad_workbook_is_refused(war):
    assert "cannot be read" in check(war, workbook=b"PK\x03\x04 Not a workbook")
    assert 'name="result"' in check(war, workbook=b"Equipment;Lost\r\nTank;1")
    assert "over 2 MB" in check(war, workbook=bytes(2 * 2**20 + 1))
    assert "Nothing is filled in" in check(war, workbook=filled_in(war))
    assert "at most 50,000 rows" in check(war, workbook=filled_in(war, Units={"XFD900000": 1}))


def test_the_next_pack_shows_changes_and_refuses_the_old_workbook(war):
    old = filled_in(war, Totals={"E8": 10})
    accept(war, check(war, workbook=old))
    war.play()
    war.order("germany", "domestic-spending", rate=12)
    war.play()
    gm, june = war.browser("gm"), f"{cast.DESK}battles/2-west/"
    assert re.search(r"proficiency \d+ → \d+", text(gm.get(june)))
    page = gm.post(f"{june}check/", {"workbook": SimpleUploadedFile("result.xlsx", old)})
    assert "This is a result for May 1939" in text(page)
    assert gm.post(f"{BATTLE}check/", {"table": TOTALS}).status_code == 404


def test_the_save_file_goes_from_hand_to_hand(war):
    assert "With Germany since" in text(send(war, "gm", "gm", "germany", 0, b"start"))
    assert "It is your move" in text(war.browser("player").get(tab("germany")))
    assert "you cannot pass it on" in text(send(war, "rival", "france", "germany", 1))
    assert "With France since" in text(send(war, "player", "germany", "france", 1))
    assert "moved on to version 2" in text(send(war, "teammate", "germany", "france", 1))
    first = war.browser("rival").get(f"{FILES}1/")
    assert (first.content, first["Content-Type"]) == (b"start", "application/octet-stream")
    assert first["Content-Disposition"] == 'attachment; filename="west.sal"'
    assert text(war.browser("player").get(FILES)).count("west.sal") == 2


def test_the_new_holder_of_a_save_file_is_mailed_and_nobody_else(war):
    send(war, "gm", "gm", "france", 0)
    send(war, "player", "germany", "gm", 1)
    send(war, "rival", "france", "gm", 1)
    letters = Letter.objects.filter(subject__contains="Your move in The West").order_by("pk")
    assert [letter.seat.user.username for letter in letters] == ["rival", "gm"]
    assert "Version 1 of the file is now with France" in letters[0].text
    assert FILES in letters[0].text


def test_a_save_file_is_closed_to_all_others_and_limited_in_size(war):
    send(war, "gm", "gm", "germany", 0)
    for who in ("ally", "observer", "other-gm"):
        assert war.browser(who).get(f"{FILES}1/").status_code == 404
        assert war.browser(who).get(FILES).status_code == 404
    assert send(war, "ally", "italy", "france", 1).status_code == 404
    assert send(war, "player", "gm", "france", 1).status_code == 404
    large = bytes(save_files.LARGEST_SAVE + 1)
    assert "at most 5 MB" in text(send(war, "player", "germany", "france", 1, large))
    assert SaveFile.objects.count() == 1


def test_a_public_battle_is_known_to_all_but_open_only_to_its_sides(war):
    assert "The West" not in text(war.browser("observer").get("/campaigns/war/"))
    battle = war.world.get(Battle, "1-west")
    cells = cells_of(battle, war.world) | {"public": "yes"}
    correct(war.pk, Battle, battle.key, str(battle.since), cells, war.user("gm"), "It is known")
    send(war, "gm", "gm", "germany", 0)
    assert "Germany against France" in text(war.browser("observer").get("/campaigns/war/"))
    page = text(war.browser("ally").get(tab("italy")))
    assert "The West, May 1939: Germany against France" in page
    assert "With Germany" not in page and "half-week" not in page
    own = f"{tab('italy')}1-west/"
    for who in ("ally", "observer"):
        client = war.browser(who)
        for url in (FILES, f"{FILES}1/", f"{own}report/", f"{own}pack/"):
            assert client.get(url).status_code == 404
        assert client.post(f"{own}report/", {"nothing-lost": "on"}).status_code == 404
        assert "half-week" not in text(client.get("/campaigns/war/tables/briefings/"))
    assert send(war, "ally", "italy", "france", 1).status_code == 404


def test_each_sides_briefing_is_mailed_with_its_report_once(war):
    for layout in (as_text, as_html):
        mailed = {report.nation: layout(report) for report in Report.objects.all()}
        assert "half-week turns" in mailed["france"] and "The force of France" in mailed["france"]
        assert "The force of Germany" not in mailed["france"]
        assert "half-week" not in mailed["italy"]
    accept(war, check(war, TOTALS))
    war.play()
    assert "half-week" not in as_text(Report.objects.filter(nation="france").latest("pk"))


def test_a_made_up_result_applies_and_says_so(war):
    assert simulating.umpire(war.campaign, Random(1)) == 1
    war.play()
    assert Notice.objects.filter(text__contains="(a made-up result) is over").count() == 2


def test_while_the_month_waits_each_line_and_figure_says_its_month(war):
    client = war.browser("player")
    assert "Opening position" not in text(client.get("/campaigns/war/nations/germany/"))
    assert "<span>Now</span>" in text(client.get(cast.SHEET))
    war.order("germany", "request", text="A word")
    war.order("gm", "city-taken", city="lille", captor="germany")
    page = text(client.get(cast.SHEET))
    assert page.index("GM events (for June 1939)") < page.index("“A word”")
    assert "Forecast for June 1939" in page
    assert "<span>Now</span>" not in page
    assert "for May 1939</span>" in text(war.browser("gm").get(cast.SHEET.replace("germany", "gm")))
    stale = client.post(f"{cast.SHEET}do/", {"stage": "1-orders", "do": "ready"})
    assert "It is now May 1939, waiting for the battles." in text(stale)
    late = client.post(
        f"{cast.SHEET}new/?type=declare-war", {"stage": "1-orders", "other": "italy"}
    )
    assert "Nothing was declared" in text(late)


def test_a_draft_that_names_a_unit_lost_in_the_battle_says_so_without_its_key(war):
    war.order("germany", "disband", units=["panzer"])
    accept(war, check(war, "Code,Evaporated\nG1,yes"))
    war.play()
    [line] = war.program("player").get(f"{cast.API}nations/germany/sheet/").json()["lines"]
    assert line["forecast"]["text"] == "Disband [unit no longer listed]"
    assert line["forecast"]["reason"].endswith("that this line names is no longer there.")
    table = text(war.browser("player").get("/campaigns/war/tables/contingents/"))
    assert "[unit no longer listed]" in table
