"""What an order's form offers, and in which order."""

import html
import re

from campaign.corrections import correcting
from military.models.battles import Battle
from rulesets.grand_strategy.forces.units import units_under
from rulesets.grand_strategy.models import City
from rulesets.grand_strategy.models.forces import Formation, Unit
from rulesets.grand_strategy.models.sea import AirAttack
from rulesets.grand_strategy.sea.air_attacks import AIR_SEA
from tests.cast import HTMX, SHEET, words


def form(game, kind):
    return game.browser("player").get(f"{SHEET}new/?type={kind}", headers=HTMX)


def test_what_a_new_unit_needs_is_not_folded_away(game):
    shown, _, folded = form(game, "form-unit").text.partition('<details class="more">')
    assert 'name="template"' in shown
    assert 'name="formation"' in shown
    assert 'name="share"' in folded


def test_only_units_that_suit_an_order_are_offered(game):
    page, units = form(game, "plan-drop").text, game.world.of(Unit, "germany")
    offered = [unit.name for unit in units if f'value="{unit.key}"' in page]
    assert sorted(offered) == ["1. Fallschirmjäger-Regiment", "2. Fallschirmjäger-Regiment"]


def test_a_formation_stands_for_its_units_that_suit(game):
    world = game.world
    army = next(one for one in world.of(Formation, "germany") if one.name == "4. Armee")
    loaded = world.ruleset.orders["plan-drop"].inputs["units"].load(world, "germany", [army.key])
    assert len(units_under(world, army)) > len(loaded) == 2


def test_lists_say_what_the_nation_has_and_where(game):
    assert "Strategic Shipping · 4,500 at Hamburg" in words(form(game, "naval-move"))
    assert "Rifle Squad · 700 at Berlin" in words(form(game, "send-replacements"))
    theatres = words(form(game, "distribute-supply"))
    there = sum(unit.theatre == "poland" for unit in game.world.of(Unit, "germany"))
    assert f"Poland · you have {there} units there" in theatres
    assert "Western Japan ·" not in theatres


def test_a_doubt_over_many_lines_is_spelt_out_once(game):
    game.order("germany", "request", text="May we?")
    for city in ("berlin", "essen", "munich"):
        game.order("germany", "produce-supply", city=city, units=100)
    sheet = words(game.browser("player").get(SHEET))
    assert sheet.count("an earlier line leaves in doubt") == 1
    assert sheet.count("repeats uncertain") == 2


def test_the_desk_leads_to_the_form_for_an_air_attacks_result(game):
    with correcting(game.pk, game.user("gm"), "An attack.") as (_, turn):
        sides = {"first_side": ["germany"], "second_side": ["france"]}
        turn.add(Battle(key="raid", name="The raid", kind=AIR_SEA, fought=1, **sides))
        turn.add(AirAttack(battle="raid", hour=12, zone="north-sea"))
    gm = game.browser("gm")
    link = re.search(r'href="([^"]+)#editor">Enter it', gm.get("/admin/desk/war/").text)[1]
    assert '<option value="raid" selected>The raid' in gm.get(html.unescape(link)).text


def test_a_unit_away_from_its_base_is_shown_and_refused_as_such(game):
    unit = next(one for one in game.world.of(Unit, "germany") if one.name.startswith("1. Fallsch"))
    with correcting(game.pk, game.user("gm"), "Sent west.") as (_, turn):
        turn.get(Unit, unit.key).theatre = "the-west"
    assert "Berlin, serving in The West" in words(form(game, "reorganise"))
    game.order("germany", "reorganise", units=[unit.key], add={"rifle-squad": 5})
    sheet = words(game.browser("player").get(SHEET))
    assert "Rifle Squad among the replacements in The West: 5 needed, 0 left" in sheet


def test_an_order_with_nothing_to_choose_is_left_off_the_list(game):
    assert 'value="sign-treaty"' not in game.browser("player").get(SHEET).text
    game.order("italy", "propose-treaty", treaty_name="Steel", parties=["germany"], text="Allies.")
    game.play()
    assert 'value="sign-treaty"' in game.browser("player").get(SHEET).text


def test_a_choice_that_is_no_longer_open_keeps_its_name(game):
    game.order("germany", "produce-supply", city="essen", units=100)
    with correcting(game.pk, game.user("gm"), "It fell.") as (_, turn):
        turn.get(City, "essen").nation = "france"
    page = game.browser("player").get(f"{SHEET}{game.lines()[0]['number']}/", headers=HTMX)
    assert '<option value="essen" selected>Essen</option>' in page.text
