"""The caretaker of each chapter, in the order in which they get a nation's means."""

from collections.abc import Iterator
from random import Random

from campaign.engine.orders import Intent
from campaign.engine.world import World
from rulesets.grand_strategy.caretaker.armies import rebuild_units
from rulesets.grand_strategy.caretaker.economy import Caretaker
from rulesets.grand_strategy.caretaker.wars import foreign_policy
from rulesets.grand_strategy.conquest import caretaker as conquest
from rulesets.grand_strategy.forces import caretaker as forces
from rulesets.grand_strategy.models import City
from rulesets.grand_strategy.models.works import Work
from rulesets.grand_strategy.sea import caretaker as sea
from rulesets.grand_strategy.transport import caretaker as transport
from rulesets.grand_strategy.works import caretaker as works


def _govern(world: World, nation: str, chance: Random | None) -> Iterator[Intent]:
    if chance:
        yield from foreign_policy(world, nation, chance)
    if world.of(City, nation):
        yield from Caretaker(world, nation).orders()
        yield from rebuild_units(world, nation)


def give_orders(world: World, nation: str, chance: Random | None) -> Iterator[Intent]:
    """A unit that is at a work, or that an earlier order names, is left alone by later ones."""
    busy = {key for work in world.of(Work, nation) for key in work.units}
    for orders in (
        _govern(world, nation, chance),
        works.give_orders(world, nation, chance),
        conquest.give_orders(world, nation, busy),
        transport.give_orders(world, nation, busy),
        forces.give_orders(world, nation, busy),
        sea.give_orders(world, nation, chance),
    ):
        for kind, values in orders:
            if isinstance(units := values.get("units"), list):
                busy.update(units)
            yield kind, values


def umpire(world: World, chance: Random) -> Iterator[Intent]:
    for chapter in (transport, sea, conquest):
        yield from chapter.umpire(world, chance)
