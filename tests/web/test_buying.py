"""The Island War's sheet as a buyer meets it, on the shipped openings."""

import pytest

from campaign.caretaker import fill_sheet
from campaign.engine.results import Status
from campaign.importing.positions import read_opening
from rulesets.island_war.models.treasury import Arm, Treasury
from rulesets.island_war.purchases.limits import Standing
from rulesets.island_war.ruleset import ISLAND_WAR
from tests.cast import Game, words

SHEET = "/campaigns/war/nations/empire/orders/"


@pytest.fixture
def set_up(db):
    return Game(ruleset="island_war", position=read_opening(ISLAND_WAR, "set-up"))


def test_the_sheet_shows_prices_and_how_each_budget_and_limit_stands(set_up):
    capital = next(iter(options_of(set_up, "sector")))
    set_up.order("empire", "buy-units", item="de-rifle-squad", count=100, sector=capital)
    set_up.order(
        "empire", "buy-units", item="de-rifle-squad", count=10, experience="veteran", sector=capital
    )
    page = words(set_up.browser("player").get(f"{SHEET}new/?type=buy-units"))
    assert "Infantry: German rifle squad · conscript 22, green 27, regular 32, veteran 38" in page
    assert "Infantry budget 3,080 used, 11,920 left" in page
    assert "2,700 used" not in page  # The account itself is emptied as the budgets lapse.
    assert "Limit on veterans Not enough: 380 used, 72 over" in page
    assert "The leader 0 used, 750 left" in page
    assert "Soviet" not in page and "King Tiger" not in page


def options_of(game, name):
    return ISLAND_WAR.orders["buy-units"].inputs[name].options(game.pen("empire").view, "empire")


def test_the_caretaker_spends_nearly_all_of_a_set_up_within_every_limit(set_up):
    for nation in ("empire", "republics", "swedissland"):
        fill_sheet(pen := set_up.pen(nation))
        turn = pen.forecast()
        assert {outcome["status"] for outcome in turn.outcomes[nation]} == {Status.DONE}
        budgets = [one for one in turn.scratch(Standing)[nation] if isinstance(one.measure, Arm)]
        assert sum(one.left for one in budgets) < sum(one.allowed for one in budgets) / 10


def test_the_first_incomes_on_the_island_are_the_books(set_up):
    set_up.play()
    set_up.play()
    incomes = {account.nation: account.amount for account in set_up.world.all(Treasury)}
    assert incomes == {"empire": 2709, "republics": 2703, "swedissland": 714}
