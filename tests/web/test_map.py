import html
import re

import pytest

from campaign.engine.forms import read_values
from campaign.engine.registry import RULESETS
from campaign.models import Revision, Seat
from campaign.sheets import Pen
from military.atlas import Atlas
from tests.cast import HTMX, Game, words
from tests.web.maps import GERMANY, WORLD, correct, drawn, press

MAPPED = [name for name, ruleset in RULESETS.items() if ruleset.feature(Atlas)]
PANZERS = "?piece=germany:breslau:de-corps-1"
HIPPER = "?piece=group:de-gruppe-hipper"


def test_a_nation_sees_every_place_and_only_its_own_forces(game):
    page = game.browser("player").get(GERMANY)
    assert {"paris", "berlin", "sea:north-sea"} <= drawn(page, "spot")
    assert {"berlin", "kiel"} <= drawn(page, "stacks")
    assert "paris" not in drawn(page, "stacks")
    assert " style=" not in page.text


def test_an_observer_sees_no_forces_and_the_gm_sees_them_all(game):
    game.order("germany", "move-units", units=["de-arm-1"], to="essen")
    observer, gm = (game.browser(who).get(WORLD) for who in ("observer", "gm"))
    assert (drawn(observer, "stacks"), "to Essen" in observer.text) == (set(), False)
    assert {"paris", "berlin"} <= drawn(gm, "stacks")
    assert "to Essen by rail" in words(gm)
    assert "paris" not in drawn(game.browser("gm").get(GERMANY), "stacks")


@pytest.mark.parametrize("who", ["ally", "rival", "observer", "other-gm", "stranger"])
def test_a_nations_map_is_for_its_players_and_the_gm(game, who):
    client = game.browser(who)
    assert client.get(GERMANY).status_code == client.post(GERMANY + PANZERS).status_code == 404


def test_anothers_force_or_line_is_answered_like_one_that_does_not_exist(game):
    game.order("germany", "move-units", units=["de-arm-1"], to="essen")
    code = re.search(r'name="do" value="(\w+)"', game.browser("player").get(GERMANY + PANZERS).text)
    client, replies = game.browser("rival"), set()
    for query in (PANZERS, "?piece=none", "?line=germany:1", "?line=germany:7"):
        got = client.get(WORLD + query, headers=HTMX)
        posted = client.post(WORLD + query, {**game.stage, "do": code[1]}, headers=HTMX)
        replies.add((got.text, posted.status_code, posted.text))
    assert len(replies) == 1
    assert len(game.lines()) == 1


def test_a_move_is_ordered_shown_and_taken_back(game):
    client = game.browser("player")
    page = press(client, client.get(GERMANY + PANZERS), "By rail: Essen")
    [line] = game.lines()
    assert (line["values"]["to"], line["values"]["by"]) == ("essen", "rail")
    assert "The forecast has it done in full" in words(page)
    assert 'class="plan ' in page.text
    assert f'href="/campaigns/war/nations/germany/orders/{line["number"]}/"' in page.text
    page = press(client, page, "Take it back")
    assert (game.lines(), 'class="plan n' in page.text) == ([], False)


@pytest.mark.parametrize(
    ("piece", "button", "offered", "foreseen"),
    [
        (PANZERS, "By rail: Essen", r"(\d+) hexes, ([\d,]+) lift", "{1} rail lift.*is {0} hexes"),
        (PANZERS, "March: Essen", r"(\d+) turns?, (\d+) supply", "uses {1} supply.*by turn {0}"),
    ],
)
def test_the_cost_on_offer_is_what_the_forecast_finds(game, piece, button, offered, foreseen):
    client = game.browser("player")
    page = client.get(GERMANY + piece)
    cost = re.search(f'"{button}">.*?<span>{offered}', page.text, re.S)
    assert re.search(foreseen.format(*cost.groups()), words(press(client, page, button)))


def test_a_second_click_adds_no_second_line(game):
    client = game.browser("player")
    page = client.get(GERMANY + PANZERS)
    for _ in range(2):
        press(client, page, "By rail: Essen")
    assert len(game.lines()) == 1


def test_a_second_move_takes_the_place_of_the_first(game):
    client = game.browser("player")
    for button in ("By rail: Essen", "By rail: Munich"):
        page = press(client, client.get(GERMANY + PANZERS), button)
    [line] = game.lines()
    assert (line["number"], line["values"]["to"]) == (1, "munich")
    assert re.search("in place of “[^”]* to Essen by rail", words(page))


@pytest.mark.parametrize("ruleset", ["eastern_front", "grand_strategy", "island_war"])
def test_a_map_lets_a_player_change_their_mind(db, ruleset):
    game, atlas = Game(ruleset=ruleset), RULESETS[ruleset].feature(Atlas)
    nation = game.seat("player").nations[0]
    client, view = game.browser("player"), game.pen(nation).view
    pieces = (one for one in atlas.pieces(view) if one.nation == nation and one.movable)
    piece = next(one for one in pieces if len(list(atlas.moves(view, nation, one))) > 1)
    address = f"/campaigns/war/nations/{nation}/map/?piece={piece.key}"
    before = len(game.lines(nation))
    first, second, *_ = re.findall(r'name="do" value="(\w+)"', client.get(address).text)
    client.post(address, {**game.stage, "do": first})
    page = client.post(address, {**game.stage, "do": second}, follow=True)
    assert ("in place of" in words(page), len(game.lines(nation))) == (True, before + 1)


def test_a_refused_move_is_drawn_so_with_its_reason(game):
    for end in ("essen", "munich"):
        game.order("germany", "move-units", units=["de-arm-1"], to=end)
    page = game.browser("player").get(GERMANY + "?line=germany:2")
    assert "has already moved this month" in words(page)
    assert len(re.findall(r'class="plan n\d+ void"', page.text)) == 1


def test_a_fleet_sails_from_the_map_and_a_strait_needs_the_form(game):
    client = game.browser("player")
    page = client.get(GERMANY + HIPPER)
    form = re.search(r'href="([^"]*)" aria-label="Sail: Western Mediterranean"', page.text)
    begun = client.get(html.unescape(form[1])).text
    assert 'value="de-gruppe-hipper" checked' in begun
    assert 'value="western-mediterranean" selected' in begun
    press(client, page, "Sail: Norwegian Sea")
    game.play()
    page = client.get(GERMANY + "?spot=sea:norwegian-sea")
    [force] = re.findall(r'href="(\?piece=force[^"]*)">Gruppe Hipper', page.text)
    assert "Route: North Sea, Hamburg" in words(
        press(client, client.get(GERMANY + force), "Sail: Hamburg")
    )


def test_a_page_left_open_orders_nothing(game):
    client = game.browser("player")
    page = client.get(GERMANY + PANZERS)
    game.resolve()
    assert "are closed" in words(press(client, page, "By rail: Essen"))
    assert "By rail" not in client.get(GERMANY + PANZERS).text
    game.play()
    late = press(client, page, "By rail: Essen")
    assert (late.status_code, "an earlier turn" in words(late)) == (409, True)
    page = client.get(GERMANY + PANZERS)
    correct(game, "cities", "essen", nation="france")
    assert "no longer on offer" in words(press(client, page, "By rail: Essen"))
    assert game.lines() == []


def test_a_past_turn_shows_what_stood_and_what_was_ordered_then(game):
    client = game.browser("player")
    press(client, client.get(GERMANY + PANZERS), "By rail: Essen")
    game.play()
    correct(game, "cities", "lille", nation="germany")
    past = f"{GERMANY}?turn=1&"
    assert "to Essen by rail" in words(client.get(past))
    assert "to Essen by rail" not in words(client.get(GERMANY))
    assert "Lille France" in words(client.get(past + "spot=lille", headers=HTMX))
    assert "Lille Germany" in words(client.get(GERMANY + "?spot=lille", headers=HTMX))
    for query in (PANZERS[1:], "line=germany:1"):
        page = client.get(past + query, headers=HTMX)
        assert "Breslau" in words(page)
        assert "<button" not in page.text
    assert client.post(past + "line=germany:1", {**game.stage, "do": "remove x"}).status_code == 409
    assert [client.get(f"{GERMANY}?turn={n}").status_code for n in (2, 0, "x")] == [404] * 3


def test_a_battle_is_marked_for_its_sides_alone(game):
    game.order("germany", "declare-war", other="poland")
    game.order("poland", "mobilise")
    game.order("germany", "commit-to-theatre", units=["de-arm-1"], theatre="poland")
    game.play()
    client = game.browser("player")
    [battle] = re.findall(r'class="battle" href="([^"]*)"', client.get(GERMANY).text)
    assert "Germany against Poland" in words(client.get(GERMANY + battle))
    assert "against" not in words(game.browser("rival").get(WORLD + battle))
    assert "battle=" not in client.get(GERMANY + "?turn=1").text


def test_supply_stops_at_foreign_ground(game):
    correct(game, "cities", "prague", nation="germany")
    correct(game, "cities", "minsk", nation="germany")
    client = game.browser("player")
    pages = (client.get(f"{GERMANY}?spot={key}", headers=HTMX) for key in ("prague", "minsk"))
    assert ["In supply" in page.text for page in pages] == [True, False]


def test_the_gm_cuts_a_railway_from_its_link(game):
    link, gm = f"{WORLD}?link=paris:lille", game.browser("gm")
    assert "Cut it" not in game.browser("rival").get(link).text
    revisions = Revision.objects.count()
    press(gm, gm.get(link), "Cut it")
    assert (len(game.lines("gm")), Revision.objects.count()) == (1, revisions)
    assert "Cut Railway" not in game.browser("rival").get(WORLD).text
    game.play()
    assert "Mend it" in gm.get(link).text


def test_a_name_stays_text(game):
    correct(game, "cities", "berlin", name='<b a="b">')
    for query in ("", "?spot=berlin", "?spot=leipzig", PANZERS):
        text = game.browser("player").get(GERMANY + query).text
        assert ("&lt;b a=" in text, '<b a="' in text) == (True, False)


def test_a_failing_forecast_does_not_take_the_map_away(game, monkeypatch):
    game.order("germany", "move-units", units=["de-arm-1"], to="essen")
    monkeypatch.setattr(Pen, "forecast", lambda pen: 1 / 0)
    page = game.browser("player").get(GERMANY + "?line=germany:1")
    assert "The forecast has failed" in words(page)


@pytest.mark.parametrize("ruleset", MAPPED)
def test_every_rulesets_map_opens_and_offers_only_orders_that_can_be_saved(db, ruleset):
    game = Game(ruleset=ruleset)
    nation, atlas = game.players["player"], RULESETS[ruleset].feature(Atlas)
    own = f"/campaigns/war/nations/{nation}/map/"
    assert f'href="{own}"' in game.browser("player").get(own.removesuffix("map/")).text
    spots = {spot.key for spot in atlas.spots(game.world)}
    for who, url in (("player", own), ("observer", WORLD), ("gm", WORLD), ("gm", f"{WORLD}fit/")):
        assert drawn(game.browser(who).get(url), "spot") == spots
    view = game.pen(nation).view
    movable = [one for one in atlas.pieces(view) if one.movable and one.nation == nation]
    for piece in {one.icon: one for one in movable}.values():
        for move in atlas.moves(view, nation, piece):
            assert move.stops[0] == piece.spot
            assert set(move.stops) <= spots
            assert read_values(move.order, view, nation, move.values) if move.whole else move.values


@pytest.fixture
def island(db):
    return Game(ruleset="island_war")


def march(client, force):
    page = client.get(f"/campaigns/war/nations/empire/map/?piece=force:{force}")
    return press(client, page, re.search('aria-label="(March: [^"(]*)"', page.text)[1])


def test_a_member_of_a_team_moves_only_their_own_forces(island):
    Seat.objects.filter(pk=island.seat("teammate").pk).update(posts={"empire": "empire-south"})
    member, leader = island.browser("teammate"), island.browser("player")
    northern = "/campaigns/war/nations/empire/map/?piece=force:empire-1st-rifle-battalion"
    page = member.get(northern)
    assert ("is under Northern Command" in words(page), drawn(page, "goal")) == (True, set())
    offered = leader.get(northern)
    button = re.search('aria-label="(March: [^"(]*)"', offered.text)[1]
    assert (press(member, offered, button).status_code, island.lines("empire")) == (422, [])
    ordered = march(leader, "empire-1st-rifle-battalion")
    assert "Take it back" not in member.get(ordered.redirect_chain[0][0]).text
    assert press(member, ordered, "Take it back").status_code == 422


def test_a_draft_for_the_next_turn_leaves_this_turns_arrows_standing(island):
    island.play()
    island.order("empire", "buy-gliders", count=1, airfield="s133")
    assert island.pen("empire").forecast().now > island.world.now
    assert 'class="plan n' in march(island.browser("player"), "empire-1st-rifle-battalion").text
