"""The order of battle, orders begun from it, and the records behind it."""

from fractions import Fraction

import pytest
from django.core.exceptions import ValidationError

from campaign.engine.turn import Turn
from rulesets.grand_strategy.forces.reconstitution import evaporate
from rulesets.grand_strategy.models.forces import Formation, LostUnit, Unit
from tests.cast import opening

PAGE = "/campaigns/war/nations/germany/forces/?show=all"


def a_corps(world):
    corps = next(one for one in world.of(Formation, "germany") if one.level == "corps")
    return corps, [unit for unit in world.of(Unit, "germany") if unit.formation == corps.key]


def test_it_lists_every_unit_of_the_nation_and_no_other(game):
    html = game.browser("player").get(PAGE).text
    for unit in game.world.all(Unit):
        assert (f'value="{unit.key}"' in html) == (unit.nation == "germany")


@pytest.mark.parametrize("name", ["ally", "rival", "observer", "other-gm", "stranger"])
def test_others_do_not_find_it(game, name):
    browser = game.browser(name)
    assert browser.get(PAGE).status_code == browser.post(PAGE).status_code == 404


def test_ticks_begin_an_order(game):
    (corps, members), foreign = a_corps(game.world), game.world.of(Unit, "france")[0]
    ticks = {"type": "train", "units": [corps.key, members[0].key, foreign.key]}
    response = game.browser("player").post(PAGE, ticks, follow=True)
    assert response.redirect_chain[0][0].endswith(f"new/?type=train&units={corps.key}")
    assert f'value="{corps.key}" checked' in response.text


def test_an_order_that_takes_no_units_keeps_the_ticks(game):
    corps, _ = a_corps(game.world)
    response = game.browser("player").post(PAGE, {"type": "request", "units": [corps.key]})
    assert response.status_code == 422
    assert "choose an order" in response.text
    assert response.text.count(" checked>") == 1


def test_it_shows_what_the_sheet_orders_for_each_unit(game):
    corps, members = a_corps(game.world)
    game.order("germany", "train", units=[corps.key])
    assert game.browser("player").get(PAGE).text.count("Ordered: Train") == 1 + len(members)


def test_a_name_stays_text(game):
    game.order("germany", "form-formation", formation_name="<b>Fleet</b>", level="air")
    game.play()
    assert "&lt;b&gt;Fleet" in (html := game.browser("player").get(PAGE).text)
    assert "<b>Fleet" not in html


@pytest.mark.parametrize("had_supply", [True, False])
def test_an_evaporated_hq_leaves_its_formation_without_one(had_supply):
    turn = Turn(opening().following())
    corps, _ = a_corps(turn)
    evaporate(turn, turn.get(Unit, corps.hq), Fraction(2, 5), had_supply)
    assert corps.hq == ""
    assert [lost.strength for lost in turn.all(LostUnit)] == [Fraction(2, 5)] * had_supply


def test_a_unit_and_a_formation_cannot_share_a_key():
    corps, members = a_corps(opening())
    twin = members[0].clone()
    twin.key = corps.key
    with pytest.raises(ValidationError, match="A formation has the key"):
        twin.check_in(opening())
