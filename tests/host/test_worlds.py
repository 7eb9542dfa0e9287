"""What is kept with a table's version never outlives a change, nor reaches another sight."""

from campaign.engine.turn import Turn
from campaign.sight import Sight
from economy.models import EconomyPoints
from military.models.map import Link


def cut(links):
    return {link.key for link in links if link.cut}


def holders(accounts):
    return {account.nation for account in accounts}


def test_a_turn_derives_from_its_own_changes_and_leaves_the_worlds_alone(game):
    world = game.world
    turn, key = Turn(world), next(iter(world.rows(Link)))
    assert turn.derive(Link, cut) == set()
    turn.get(Link, key).cut = True
    assert (turn.derive(Link, cut), world.derive(Link, cut)) == ({key}, set())


def test_each_sight_derives_from_its_own_rows(game):
    world = game.world
    assert {"germany", "france"} <= world.derive(EconomyPoints, holders)
    for nation in ("germany", "france"):
        assert Sight.of_nation(nation).view(world).derive(EconomyPoints, holders) == {nation}
