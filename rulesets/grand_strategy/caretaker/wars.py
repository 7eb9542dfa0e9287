"""War and peace, for simulations only: these acts are public and cannot be taken back."""

from collections.abc import Iterator
from random import Random

from campaign.engine.orders import Intent
from campaign.engine.world import World
from diplomacy.models import War
from diplomacy.wars import enemies, war_between
from military.models.map import SeaLane
from rulesets.grand_strategy.economics.costs import (
    pools,
)
from rulesets.grand_strategy.foreign_policy import DeclarePeace, DeclareWar, Mobilise
from rulesets.grand_strategy.models import City, Nation
from rulesets.grand_strategy.models.nations import Fate

WAR_CHANCE, PEACE_CHANCE, ACCEPT_CHANCE = 1 / 20, 1 / 6, 1 / 2
"""Each month: of starting a war, of offering to end one, and of taking up an offer."""
SHORTEST_WAR = 6
SEA_WAR_SHARE = 1 / 3
SEA_REACH = 2
"""The steps between sea zones at which two nations' ports are close."""


def _neighbours(world: World, key: str, *, by_sea: bool) -> list[str]:
    """The nations with a city in one of its theatres, or with a port close to one of its own."""
    own, cities = world.of(City, key), world.all(City)
    if by_sea:
        zones = {city.zone for city in own if city.zone}
        lanes = [{lane.start, lane.end} for lane in world.all(SeaLane)]
        for _ in range(SEA_REACH):
            zones = zones.union(*(lane for lane in lanes if lane & zones))
        near = {city.nation for city in cities if city.zone in zones}
    else:
        theatres = {city.theatre for city in own if city.theatre}
        near = {city.nation for city in cities if city.theatre in theatres}
    return sorted(other for other in near - {key} if world.get(Nation, other).fate == Fate.PLAYING)


def _wants_peace(world: World, war: War, key: str, chance: Random) -> bool:
    if war.peace_offered_by:
        return war.peace_offered_by != key and chance.random() < ACCEPT_CHANCE
    return world.now - war.began >= SHORTEST_WAR and chance.random() < PEACE_CHANCE


def foreign_policy(world: World, key: str, chance: Random) -> Iterator[Intent]:
    nation, foes = world.get(Nation, key), enemies(world, key)
    for foe in foes:
        if (war := war_between(world, key, foe)) and _wants_peace(world, war, key, chance):
            yield DeclarePeace, {"other": foe}
    if not foes and not nation.neutral and chance.random() < WAR_CHANCE:
        by_sea = chance.random() < SEA_WAR_SHARE
        if others := _neighbours(world, key, by_sea=by_sea):
            foes = [chance.choice(others)]
            yield DeclareWar, {"other": foes[0]}
    short_of_men = pools(world, key)[0].amount * 2 < nation.opening_manpower
    if (foes or short_of_men) and nation.mobilised is None:
        yield Mobilise, {}
