"""What goes with a move in Island War, and who learns of a battle."""

import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from campaign import attachments, caretaker
from campaign.forecasts import Forecast
from rulesets.island_war.atlas import IslandAtlas
from tests import cast
from tests.runner.positions import position_of
from tests.runner.reading import SHIPPED, Case
from tests.web.fronts import Tab, tab, text
from tests.web.maps import press

RED = "/campaigns/war/nations/red/"
PLAYERS = {"player": "red", "rival": "blue", "ally": "grey"}


def at_the_movement_window(monkeypatch, base="steppes", **tables):
    units = {
        "a": {"name": "Rifles", "nation": "red", "place": "s6", "equipment": "company: 2"},
        "b": {"name": "Guard", "nation": "blue", "place": "s7", "equipment": "company: 1"},
    }
    posts = {"north": {"nation": "red", "name": "Northern Army"}}
    data = {"base": base, "position": {"units": units, "commanders": posts, **tables}}
    position = position_of(Case("island", SHIPPED / "island_war" / "battles.yaml", data))
    monkeypatch.setattr(cast, "players_of", lambda _: PLAYERS)
    game = cast.Game(ruleset="island_war", position=position)
    game.play()
    return game


@pytest.fixture
def month(db, monkeypatch):
    return at_the_movement_window(monkeypatch)


def attack(month, address="orders/new/?type=move", content=b"arrows", **more):
    file = {"attachment": SimpleUploadedFile("<plan>.html", content)} if content is not None else {}
    values = {**month.stage, "force": "a", "path": "s7", **file, **more}
    return month.browser("player").post(RED + address, values, follow=True)


def link_in(page):
    return re.search(r'href="([^"]*/attachments/[^"]*)">&lt;plan&gt;.html<', page.text)[1]


def test_a_map_goes_with_a_move_to_the_team_and_the_gm_alone(month):
    link = link_in(attack(month))
    month.play()
    assert link_in(month.browser("player").get(tab("red"))) == link
    assert link_in(month.browser("gm").get(f"{cast.DESK}battles/1-s7/")) == link
    assert "plan&gt;" not in month.browser("rival").get(tab("blue")).text
    for who in ("player", "gm"):
        got = month.browser(who).get(link)
        assert (got.content, got["Content-Type"]) == (b"arrows", "application/octet-stream")
        assert got["Content-Disposition"].startswith("attachment")
    for who in ("rival", "ally", "observer", "stranger"):
        assert month.browser(who).get(link).status_code == 404
    assert month.browser("rival").get(link.replace("/red/", "/blue/")).status_code == 404


def test_a_map_and_notes_stay_with_their_line_until_they_are_taken_off(month):
    link, client = link_in(attack(month)), month.browser("player")
    assert link_in(attack(month, "orders/1/", None, notes="By night")) == link
    press(client, client.get(RED + "map/?piece=force:a"), "March: Steppe 5")
    [line] = month.lines("red")
    assert (line["values"]["path"], line["values"]["notes"]) == (["s5"], "By night")
    assert line["file"]["digest"] in link
    attack(month, "orders/1/", None, **{"attachment-clear": "on"})
    assert "file" not in month.lines("red")[0]


@pytest.mark.parametrize(
    ("limit", "content", "reason"),
    [
        ({}, b"", "is empty"),
        ({"LARGEST_FILE": 2**20}, bytes(2**20 + 1), "at most 1 MB"),
        ({"MOST_FILES": 0}, b"arrows", "at most 0 attachments"),
    ],
    ids=["empty", "large", "many"],
)
def test_a_file_that_is_refused_saves_no_line(month, monkeypatch, limit, content, reason):
    for name, value in limit.items():
        monkeypatch.setattr(attachments, name, value)
    refused = attack(month, content=content)
    assert (refused.status_code, reason in text(refused), month.lines("red")) == (422, True, [])


def test_an_assignment_shows_with_the_briefing_to_the_team_and_the_gm(month):
    attack(month, content=None)
    month.play()
    client = month.browser("player")
    form = re.search(r'href="([^"#]*)#editor">Assign a player', text(client.get(tab("red"))))[1]
    Tab(client.get(form), "Add to the sheet").send({"player": "north"})
    assert "Northern Army is assigned to play." in text(client.get(tab("red")))
    assert "assigned to play for Red" in text(month.browser("gm").get(f"{cast.DESK}battles/1-s7/"))
    assert "Northern Army" not in text(month.browser("rival").get(tab("blue")))


def test_a_third_nation_learns_neither_the_place_of_a_battle_nor_who_is_asked(month):
    attack(month, content=None, briefing="on")
    client, grey = month.browser("ally"), "nations/grey/"
    pages = ("", "map/", grey, *(grey + page for page in ("orders/", "battles/", "reports/1/")))
    for window in ("recon", "battles"):
        month.play()
        assert month.campaign.stage.name == window
        seen = [text(client.get(f"/campaigns/war/{page}")) for page in pages]
        seen.append(month.program("ally").get("/api/v1/campaigns/war/state/").text)
        assert not re.findall("Battle of|Rifles|Guard|attack go in|1-s7", " ".join(seen))


def test_the_map_offers_a_way_on_by_highway_past_mud_that_a_shorter_way_ends_in(db, monkeypatch):
    highway = {"road": "highway"}
    game = at_the_movement_window(
        monkeypatch,
        units={"t": {"nation": "red", "place": "s1", "equipment": "truck: 1"}},
        sectors={"s2": {"weather": "mud"}},
        links={"s1 s5": {}, "s2 s5": highway, "s2 s3": highway, "s4 s5": "none"},
    )
    atlas, view = IslandAtlas(), game.pen("red").view
    [piece] = atlas.pieces(view)
    ways = {move.stops[-1]: move.stops for move in atlas.moves(view, "red", piece)}
    assert (ways["s2"], ways["s3"]) == (("s1", "s2"), ("s1", "s5", "s2", "s3"))


def test_the_caretaker_stops_at_a_full_sheet(month, monkeypatch):
    caretaker.fill_sheet(month.pen("blue"))
    monkeypatch.setattr(caretaker, "MOST_LINES", 0)
    caretaker.fill_sheet(month.pen("red"))
    assert (len(month.lines("blue")), month.lines("red")) == (1, [])


def test_a_defenders_treasury_is_uncertain_alike_whether_or_not_an_attack_is_coming(month):
    def foreseen(nation):
        forecast = Forecast.of(month.pen(nation))
        [(balance, uncertain)] = forecast.figures
        return balance, uncertain, forecast.doubts

    quiet = foreseen("blue")
    assert quiet[1:] == (True, ["If you are attacked, the battle may bring in points."])
    month.order("red", "move", force="a", path=["s7"])
    assert foreseen("blue") == quiet
    assert foreseen("red")[1:] == (True, ["Points from any battles are not counted."])
    month.play()
    assert foreseen("blue")[1:] == (True, ["Points from any battles are not counted."])
    assert foreseen("grey")[1:] == (False, [])
