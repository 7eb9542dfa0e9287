"""Der Weltkrieg's production calendar."""

import pytest

from campaign.models import Seat
from tests.cast import Game, words

TRACK = "/campaigns/war/nations/germany/production/"


@pytest.fixture
def war(db):
    game = Game(ruleset="weltkrieg")
    for name, nation in (("player", "germany"), ("rival", "france")):
        Seat.objects.filter(user__username=name).update(nations=[nation])
    return game


def test_a_line_is_pencilled_into_its_month_and_inked_once_paid(war):
    war.order("germany", "build-unit", arm="infantry", strength=2, count=2, called="<b>Guards")
    player = war.browser("player")
    due = "February 1915 2 × <b>Guards (2-4) At Berlin."
    assert f"{due} On your sheet." in words(player.get(TRACK))
    war.play()
    assert f"{due} Place" in words(player.get(TRACK))


def test_only_its_own_players_and_the_gm_open_it(war):
    codes = [war.browser(name).get(TRACK).status_code for name in ("gm", "rival", "observer")]
    assert codes == [200, 404, 404]


def test_another_ruleset_has_no_such_page(game):
    assert game.browser("player").get(TRACK).status_code == 404
