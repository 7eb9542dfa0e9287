"""The caretaker of each chapter, in the order in which they get a nation's means."""

from collections.abc import Iterator
from random import Random

from campaign.engine.orders import Intent
from campaign.engine.world import World
from rulesets.island_war import weather
from rulesets.island_war.intelligence import caretaker as spying
from rulesets.island_war.movement import caretaker as movement
from rulesets.island_war.purchases import caretaker as buying
from rulesets.island_war.support import caretaker as support


def purchase(world: World, nation: str, chance: Random | None) -> Iterator[Intent]:
    yield from buying.give_orders(world, nation)
    yield from spying.give_orders(world, nation)
    yield from movement.organise(world, nation)


def move(world: World, nation: str, chance: Random | None) -> Iterator[Intent]:
    """Each chapter adds to `busy` the units that it uses, and later ones leave them alone."""
    busy: set[str] = set()
    yield from support.build(world, nation, busy)
    yield from support.land(world, nation, chance, busy)
    yield from (marches := list(movement.give_orders(world, nation, chance, busy)))
    yield from support.cover(world, nation, chance, marches)


def umpire(world: World, chance: Random) -> Iterator[Intent]:
    yield from weather.local_storms(world, chance)
