"""What an order's form offers, and in which order."""

from rulesets.grand_strategy.forces.units import units_under
from rulesets.grand_strategy.models.forces import Formation, Unit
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
