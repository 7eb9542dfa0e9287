"""A new campaign from an opening."""

import pytest

from campaign import store
from campaign.engine.registry import RULESETS
from campaign.engine.settings import Origin
from campaign.models import Campaign, Entry, HouseRule
from tests.cast import Game, words
from tests.processes.visitor import Forms

ADD = "/admin/campaign/campaign/add/"
USUAL = {"opening": "grand_strategy/1939", "name": "New", "time_zone": "UTC", "turn_days": 3}


def started(slug="new"):
    game = Game.__new__(Game)
    game.pk = Campaign.objects.get(slug=slug).pk
    return game


def test_every_figure_of_ours_is_listed_and_a_later_start_can_be_played(game, each_ruleset):
    ruleset, gm = RULESETS[each_ruleset], game.browser("gm")
    page = gm.get(f"{ADD}?opening={each_ruleset}/{ruleset.opening().name}")
    ours = page.text.partition("<details")[0]
    for name, setting in ruleset.settings.declared().items():
        assert (f'name="setting-{name}"' in ours) == (setting.origin == Origin.OURS)
        assert f'name="setting-{name}"' in page.text

    later = ruleset.calendar.date(9)
    gm.post(ADD, USUAL | Forms(page.text).found[-1][1] | {"name": "New", "first": later})
    new = started()
    assert (new.world.date(1), new.world.all(HouseRule)) == (later, [])
    assert new.resolve().status == "ready"


def test_a_changed_figure_holds_from_the_first_turn(game):
    game.browser("gm").post(ADD, USUAL | {"setting-peacetime_bonus": " 0.25 "})
    new = started()
    assert new.world.settings.origin("peacetime_bonus") == Origin.GM
    new.play()
    assert Entry.objects.filter(working__startswith="Peacetime bonus: 25%").count() == 11
    assert "0.25" in new.campaign.acts.first().text


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ({"setting-peacetime_bonus": "some"}, "is not a number"),
        ({"first": "soon"}, "does not name one month"),
        ({"first": "May 1999"}, "within 20 years of May 1939"),
        ({"slug": "war"}, "already exists"),
        ({"time_zone": "Mars/Olympus"}, "Select a valid choice"),
    ],
)
def test_a_bad_choice_starts_nothing_and_keeps_what_was_typed(game, typed, message):
    page = game.browser("gm").post(ADD, USUAL | typed | {"name": "Kept"})
    assert message in words(page)
    assert 'value="Kept"' in page.text
    assert Campaign.objects.count() == 1


def test_the_first_deadline_follows_the_zone_and_the_short_name_is_made_free(game):
    game.browser("gm").post(ADD, USUAL | {"name": "War", "time_zone": "Asia/Tokyo"})
    campaign = store.fetch(started("war-2").pk)
    assert campaign.stage.deadline.astimezone(campaign.zone).hour == 20
    assert (campaign.time_zone, campaign.turn_days) == ("Asia/Tokyo", 3)


def test_a_player_cannot_start_one(game):
    game.browser("player").post(ADD, USUAL)
    assert Campaign.objects.count() == 1
