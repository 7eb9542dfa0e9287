"""Der Weltkrieg's board report, pasted and clicked, and the books that allies share."""

import re
from pathlib import Path
from types import SimpleNamespace

import pytest

from campaign import drafts, rulings
from campaign.sight import Sight
from rulesets.weltkrieg.atlas import WarAtlas
from rulesets.weltkrieg.board.pasting import read_report
from rulesets.weltkrieg.models.economy import Demoralization
from rulesets.weltkrieg.models.map import Railway, Site
from tests.cast import Game, words
from tests.runner.positions import position_of

BOARD = "/campaigns/war/board/"
HEADINGS = "Change,Subject,Value,Turn\n"
EXAMPLE = Path(__file__).parents[2] / "docs" / "rulesets" / "weltkrieg" / "board.md"
CLEAN = EXAMPLE.read_text("utf-8").partition("```csv\n")[2].partition("```")[0]
TABLES = {
    "sites": {"lille": {"hex": "5-3 1407"}, "marseille": {"cities": "1"}},
    "demoralization": {"germany": "7", "france": "9"},
    "factories": {
        key: {"name": key, "nation": "france", "place": place, "kind": "weaponry"}
        for key, place in {"renault": "paris", "citroen": "paris", "fives": "lille"}.items()
    },
}


def europe():
    case = {"base": "europe", "start": "October 1914", "position": TABLES}
    return position_of(SimpleNamespace(data=case, path=Path(__file__)))


@pytest.fixture
def war(db):
    return Game(ruleset="weltkrieg", position=europe())


def paste(game, table, who="gm"):
    return game.browser(who).post(BOARD, {**game.stage, "table": table}, follow=True)


def test_a_pasted_report_is_foreseen_and_applied_once(war):
    assert "Added 5 changes" in words(paste(war, CLEAN))
    assert "already has all of that" in words(paste(war, CLEAN))
    assert war.pen("france").forecast().get(Site, "lille").nation == "germany"
    assert war.world.get(Site, "lille").nation == "france"
    war.play()
    assert war.world.get(Site, "lille").nation == "germany"
    assert war.world.get(Railway, "brussels:lille").cut
    assert war.world.get(Demoralization, "france").amount >= 9 + 12


@pytest.mark.parametrize(
    "table",
    [
        CLEAN.replace(",", "\t").replace("\n", "\r\n"),
        CLEAN.replace(",", ";").replace("2.5", "2,5"),
        "\ufeff" + CLEAN.upper().replace(",", " , "),
        f"September's play\n\n{CLEAN}\n,,,\n",
        CLEAN.removeprefix(HEADINGS),
        CLEAN.removeprefix(HEADINGS).replace(",", ";").replace("2.5", "2,5"),
        CLEAN.replace("Lille to Brussels", "Brussels - Lille").replace("Lille,", "5-3 1407,"),
    ],
)
def test_a_table_reads_the_same_however_it_is_typed(table):
    def read(text):
        return [(row.kind, row.values) for row in read_report(world, [], text)]

    world = europe()
    assert read(table) == read(CLEAN)


def test_every_bad_row_is_named_and_nothing_is_added(war):
    rows = {
        "Control,Lile,Germany": "row 2, Subject: There is no site “Lile”. Did you mean Lille",
        "Control,Metz,France,3": "",
        "Control,Metz,Britain,3": "row 4: The report already says",
        "Rail cut,Berlin to Essen": "",
        "Rail restored,Essen to Berlin": "row 6: The report already says",
        "DM,France,lots": "row 7, Value: “lots” is not a number",
        "<b>Siege,Paris": "row 8, Change: There is no change “<b>Siege”",
        "Control,Warsaw": "row 9, Value: This field is required",
        "Control,Warsaw,Germany,9": "row 10, Turn: A month has board turns 1 to 7",
        "Rail cut,Lille to Paris,Germany": "row 11, Value: “Rail cut” takes nothing here",
    }
    page = paste(war, HEADINGS + "\n".join(rows))
    assert page.status_code == 422
    assert [said for said in rows.values() if said not in words(page)] == []
    assert "<b>Siege" not in page.text
    assert war.lines("gm") == []


def test_captures_are_put_in_order_of_time(war):
    paste(war, HEADINGS + "Control,Lille,France,6\nControl,Lille,Germany,2")
    assert [line["values"]["turn"] for line in war.lines("gm")] == [2, 6]


def test_a_unit_that_landed_last_month_can_be_reported_inland(db):
    position = position_of(SimpleNamespace(data={"base": "gallipoli"}, path=Path(__file__)))
    game = Game(ruleset="weltkrieg", position=position)
    beach = {"hexes": "7-6 3712", "near": "helles", "waters": "aegean"}
    game.order("britain", "declare-staging-area", port="imbros", hq="mef", turn=1, **beach)
    game.order("britain", "launch-landing", port="imbros", first=["d29"], turn=1)
    game.play()
    paste(game, HEADINGS + "Unit moved,29th,Helles,3")
    assert [line["type"] for line in game.lines("gm")] == ["unit-moved"]


@pytest.mark.parametrize(
    ("table", "said"),
    [
        (HEADINGS, "no rows"),
        ("Lille", "row 1, Change: There is no change “Lille”"),
        (HEADINGS + "DM\n" * 501, "up to 500"),
    ],
    ids=["empty", "headless", "long"],
)
def test_a_table_that_is_no_report_says_why(war, table, said):
    assert said in words(paste(war, table))


def test_only_the_gm_reports_and_only_for_the_open_month(war):
    assert paste(war, CLEAN, "player").status_code == 404
    old = war.stage
    war.play()
    assert war.browser("gm").post(BOARD, {**old, "table": CLEAN}).status_code == 409
    assert war.lines("gm") == []


@pytest.mark.parametrize(
    ("chosen", "button", "kind"),
    [("spot=metz", "Taken by France", "control"), ("link=lille:paris", "Rail cut", "rail-cut")],
)
def test_a_click_on_the_map_is_a_line_of_the_report(war, chosen, button, kind):
    gm, url = war.browser("gm"), f"/campaigns/war/map/?{chosen}"
    code = re.search(rf'value="(\w+)">{button}<', gm.get(url).text)[1]
    gm.post(url, {**war.stage, "do": code})
    assert [line["type"] for line in war.lines("gm")] == [kind]
    assert f">{button}<" not in war.browser("player").get(url).text


def test_the_map_flags_what_is_cut_off_or_short(war):
    paste(war, HEADINGS + "Rail cut,Lille to Paris\nRail cut,Paris to Marseille")
    war.play()

    def alerts(nation):
        return {spot.key: spot.alert for spot in WarAtlas().spots(war.pen(nation).view)}

    assert "Factory cut off" in alerts("germany")["lille"]
    assert "City cut off" in alerts("germany")["marseille"]
    assert re.match("Short of .*coal", alerts("britain")["paris"])
    assert alerts("germany")["paris"] == ""


def test_allies_share_their_books_from_the_month_that_they_join(war):
    def known(nation):
        return set(Sight.of_nation(nation).view(war.world).rows(Demoralization))

    assert (known("britain"), known("austria-hungary")) == ({"france"}, {"germany"})
    assert known("italy") == set()
    war.order("gm", "bring-into-the-war", neutral="italy", side="entente")
    war.play()
    assert known("italy") == {"france"}


def test_allies_read_each_others_published_orders_but_no_request(db):
    war = Game(ruleset="weltkrieg")
    for name, nation in (("player", "germany"), ("ally", "austria-hungary"), ("rival", "france")):
        war.campaign.seats.filter(user__username=name).update(nations=[nation])

    def read_by(name):
        return words(war.browser(name).get("/campaigns/war/tables/orders_given/"))

    war.order("germany", "build-supply", batches=900)
    war.order("germany", "request", text="A separate peace")
    assert "Cut to" not in read_by("ally")
    draft = war.resolve()
    for asked in drafts.unanswered(drafts.contents(draft)["result"]):
        rulings.answer(war.pk, war.stage["stage"], asked, {"reply": "No"}, None)
    war.play()
    assert "Partly done Cut to" in read_by("ally")
    assert "separate peace" not in read_by("ally")
    assert "Cut to" not in read_by("rival") + read_by("observer")
