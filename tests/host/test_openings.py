"""A ruleset's several openings, and positions that build on one."""

import json

import pytest
from django.core.management import CommandError, call_command

from campaign import store
from campaign.engine.registry import RULESETS
from campaign.importing.grids import ImportRefused
from campaign.importing.positions import read_position
from campaign.models import Campaign
from rulesets.island_war.models.forces import Unit
from rulesets.island_war.models.intelligence import Spy
from rulesets.island_war.models.map import Season, Sector


def built_on(opening, **tables):
    return read_position({"campaign": f"ruleset,Builds on\nisland_war,{opening}", **tables})


def test_every_shipped_opening_is_within_bounds(each_ruleset, capsys):
    call_command("check_opening", ruleset=each_ruleset)
    passed = capsys.readouterr().out.count("is within the bounds")
    assert passed == len(RULESETS[each_ruleset].openings)


def test_a_position_takes_the_tables_that_it_lacks_from_the_openings_under_it():
    position = built_on("Ready made", Seasons="month,weather\n6,mud", spies="name,nation")
    assert len(position.all(Sector)) == 324
    assert position.all(Unit)
    assert [(season.month, season.weather) for season in position.all(Season)] == [(6, "mud")]
    assert not position.all(Spy)


@pytest.mark.parametrize("name", ["1939", "../../grand_strategy/openings/1939"])
def test_a_position_builds_only_on_its_own_rulesets_openings(name):
    with pytest.raises(ImportRefused, match="Write “ready-made” or “set-up”"):
        built_on(name)


def test_the_gm_chooses_an_opening(game):
    values = {"name": "Isle", "slug": "isle", "time_zone": "UTC", "turn_days": 3}
    gm, url = game.browser("gm"), "/admin/campaign/campaign/add/"
    assert "June 1941, with ready-made forces" in gm.get(url).text
    page = gm.post(url, values | {"opening": "island_war/set-up"}, follow=True)
    assert "Isle is open for the" in page.text
    assert not store.current_world(Campaign.objects.get(slug="isle")).all(Unit)


@pytest.mark.parametrize(("words", "turn"), [([], 1), (["--opening", "set-up"], 0)])
def test_a_simulation_starts_from_the_first_opening_or_the_one_named(command, words, turn):
    slug = json.loads(command("simulate", "island_war", "--turns", 0, *words))["campaign"]
    assert Campaign.objects.get(slug=slug).stage.turn == turn


def test_an_unknown_opening_is_refused(command):
    with pytest.raises(CommandError, match="Island War has no opening “1939”"):
        command("simulate", "island_war", "--opening", "1939")
