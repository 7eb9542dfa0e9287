"""A base map and its pieces are kept between requests, and are never stale or another seat's."""

from campaign.corrections import correct
from campaign.models import Place
from campaign.sight import Sight
from economy.models import Supply
from military.atlas import Atlas
from military.maps.basemap import Basemap
from military.maps.deployment import Deployment
from rulesets.island_war.models.forces import Force
from tests.cast import Game
from tests.web import maps


def base_map(world, nation, pins=None):
    atlas, view = world.ruleset.feature(Atlas), Sight.of_nation(nation).view(world)
    return Basemap.of(view, atlas, pins or {})


def test_it_is_made_again_for_another_seat_date_or_pin_and_for_nothing_else(each_game):
    world, players = each_game.world, each_game.players
    own, place = players["player"], next(iter(world.rows(Place)))
    first = base_map(world, own)
    assert base_map(world, players["rival"]) is not first
    assert base_map(each_game.world, own) is first
    assert (later := base_map(world.on(world.now + 1), own)) is not first
    assert base_map(world.on(world.now + 1), own, {place: (1.0, 1.0)}) is not later


def test_it_follows_a_table_other_than_the_places(db):
    game = Game(ruleset="weltkrieg")
    world = game.world
    place = min(world.rows(Place).keys() - {dump.place for dump in world.all(Supply)})
    before = base_map(world, "germany").spots[place].facts.get("Supply points")
    cells = {"nation": "germany", "place": place, "amount": "77"}
    correct(game.pk, Supply, "", "", cells, game.user("gm"), "Found")
    assert game.world.rows(Place) is world.rows(Place)
    assert before is None
    assert base_map(game.world, "germany").spots[place].facts["Supply points"] == "77 of Germany"
    assert "Supply points" not in base_map(game.world, "france").spots[place].facts


def test_what_stands_on_it_follows_the_forces_and_is_no_other_seats(db):
    def deployment(nation):
        world, atlas = game.world, game.world.ruleset.feature(Atlas)
        view = Sight.of_nation(nation).view(world)
        return Deployment.of(view, atlas, base_map(world, nation), [nation])

    game = Game(ruleset="island_war")
    force, first = game.world.of(Force, "empire")[0], deployment("empire")
    assert deployment("empire") is first
    assert f"force:{force.key}" not in deployment("republics").pieces
    maps.correct(game, "forces", force.key, name="Iron Column")
    assert deployment("empire").base is first.base
    assert deployment("empire").pieces[f"force:{force.key}"].name == "Iron Column"
