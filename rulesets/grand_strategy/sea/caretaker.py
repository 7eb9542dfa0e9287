"""Plain orders at sea, and made-up results of air attacks for simulations."""

from collections.abc import Iterator
from random import Random

from campaign.engine.orders import Intent
from campaign.engine.world import World
from diplomacy.wars import enemies
from military.models.fleets import NavalGroup
from military.sea_routes import routes_from
from rulesets.grand_strategy.models import City
from rulesets.grand_strategy.models.sea import AirAttack, TaskForce
from rulesets.grand_strategy.sea.air_attacks import destroyers_for, groups_in
from rulesets.grand_strategy.sea.air_results import AirAttackResult, settled
from rulesets.grand_strategy.sea.courses import is_open, nearest_port
from rulesets.grand_strategy.sea.moves import NavalMove, RedirectForce
from rulesets.grand_strategy.sea.stances import NavalStance
from rulesets.grand_strategy.sea.task_forces import legs_of

STRAITS = "The main channel"
PATROL_DAYS = 10


def _sortie(world: World, nation: str, chance: Random) -> Iterator[Intent]:
    """One port's warships patrol the nearest enemy waters, and come home."""
    out = {key for force in world.of(TaskForce, nation) for key in force.groups}
    fleets: dict[str, list[str]] = {}
    for group in world.of(NavalGroup, nation):
        if group.key not in out and is_open(world, nation, world.get(City, group.place)):
            fleets.setdefault(group.place, []).append(group.key)
    if not fleets:
        return
    foes, port = enemies(world, nation), world.get(City, chance.choice(sorted(fleets)))
    waters = {city.zone for city in world.all(City) if city.nation in foes}
    if zone := next((key for key in routes_from(world, port.zone) if key in waters), None):
        route = {"path": [zone], "strait_route": STRAITS, "patrol": PATROL_DAYS, "come_back": True}
        yield NavalMove, {"port": port.key, "groups": fleets[port.key], **route}


def give_orders(world: World, nation: str, chance: Random | None) -> Iterator[Intent]:
    for force in world.of(TaskForce, nation):
        idle = force.zone and not force.round and not legs_of(world, force)
        if idle and (port := nearest_port(world, nation, force.zone)):
            yield (
                RedirectForce,
                {"force": force.key, "destination": port.key, "strait_route": STRAITS},
            )
    if enemies(world, nation) and world.of(NavalGroup, nation):
        yield NavalStance, {"odds": "1.5", "go_home": True}
        if chance and chance.randrange(3):
            yield from _sortie(world, nation, chance)


def umpire(world: World, chance: Random) -> Iterator[Intent]:
    for attack in world.all(AirAttack):
        if not settled(world, "", attack):
            hits = chance.randint(0, destroyers_for(world, groups_in(world, attack)) // 3)
            yield AirAttackResult, {"attack": attack.key, "lost": hits // 2, "replaced": hits // 2}
