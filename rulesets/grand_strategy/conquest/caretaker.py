"""Internal security for a nation that nobody plays, and made-up captures for simulations."""

from collections import Counter
from collections.abc import Collection, Iterator
from random import Random

from campaign.engine.orders import Intent
from campaign.engine.world import World
from diplomacy.wars import war_between
from military.battles import open_battles
from military.models.map import Link
from rulesets.grand_strategy.conquest.capture import CityTaken
from rulesets.grand_strategy.conquest.occupation import (
    COMBAT_SQUADS,
    InternalSecurity,
    occupation_of,
    unfit_for_security,
)
from rulesets.grand_strategy.forces.units import count_of
from rulesets.grand_strategy.models import City, Nation
from rulesets.grand_strategy.models.forces import Icon, Unit
from rulesets.grand_strategy.settings import book
from rulesets.grand_strategy.territory import is_occupied, occupied_cities

GARRISONS = {Icon.INFANTRY, Icon.CAVALRY, Icon.BICYCLE}
UNITS_PER_GARRISON = 4
"""At most one in so many of its infantry units goes on security."""
CAPTURE_CHANCE = {False: 0.25, True: 0.7}
"""That a city falls in a month's battle, by whether a neutral is in it."""


def give_orders(world: World, nation: str, busy: Collection[str]) -> Iterator[Intent]:
    cities = occupied_cities(world, nation)
    if not cities:
        return
    infantry = [unit for unit in world.of(Unit, nation) if unit.icon in GARRISONS]
    spare = -(-len(infantry) // UNITS_PER_GARRISON)
    infantry = [unit for unit in infantry if unit.key not in busy]
    # The best trained come first, which leaves the rest free to train.
    infantry.sort(key=lambda unit: (unit.committed, -unit.training))
    for city in cities:
        short = occupation_of(world, city).hexes * book(world).security_per_hex
        keys: list[str] = []
        for unit in infantry:
            if short <= 0 or len(keys) >= spare:
                break
            squads = count_of(world, [unit], COMBAT_SQUADS)
            if squads and not unfit_for_security(world, unit, city):
                keys.append(unit.key)
                short -= squads
        if keys:
            spare -= len(keys)
            infantry = [unit for unit in infantry if unit.key not in keys]
            yield InternalSecurity, {"city": city.key, "units": keys}


def _targets(
    world: World, theatre: str, winners: Collection[str], losers: Collection[str]
) -> list[tuple[str, str]]:
    """Each city that might fall, with its captor. A great power keeps its last home city."""
    home = Counter(city.nation for city in world.all(City) if not is_occupied(world, city))
    pairs = [
        (city.key, captor)
        for city in world.all(City)
        if city.theatre == theatre and city.nation in losers
        if home[city.nation] > 1
        or is_occupied(world, city)
        or world.get(Nation, city.nation).neutral
        for captor in winners
        if war_between(world, captor, city.nation) and world.of(City, captor)
    ]
    ends = [(link.start, link.end) for link in world.all(Link)]
    borders = {(a, world.get(City, b).nation) for pair in ends for a, b in (pair, pair[::-1])}
    return [pair for pair in pairs if pair in borders] or pairs


def umpire(world: World, chance: Random) -> Iterator[Intent]:
    """Now and then a side takes a city: the stronger far more often than the weaker."""
    beaten: set[str] = set()
    for battle in open_battles(world, "theatre"):
        minor = any(world.get(Nation, key).neutral for key in battle.owners())
        if chance.random() >= CAPTURE_CHANCE[minor]:
            continue
        held = Counter[str]()
        for unit in world.all(Unit):
            if unit.theatre == battle.theatre:
                held[unit.nation] += sum(unit.equipment.values())
        sides = [battle.first_side, battle.second_side]
        weights = [1 + sum(held[nation] for nation in side) ** 2 for side in sides]
        winners, losers = sides if chance.randrange(sum(weights)) < weights[0] else sides[::-1]
        if targets := _targets(world, battle.theatre, winners, set(losers) - beaten):
            easy = [t for t in targets if world.get(Nation, world.get(City, t[0]).nation).neutral]
            city, captor = chance.choice(easy or targets)
            beaten.add(world.get(City, city).nation)
            fell_in = chance.randint(1, book(world).month_turns)
            yield CityTaken, {"city": city, "captor": captor, "fell_in": fell_in}
