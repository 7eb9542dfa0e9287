"""The caretaker of each chapter, in the order in which they get a nation's means."""

from collections.abc import Iterator
from random import Random

from campaign.engine.orders import Intent
from campaign.engine.world import World
from rulesets.grand_strategy import caretaker as economy
from rulesets.grand_strategy.conquest import caretaker as conquest
from rulesets.grand_strategy.forces import caretaker as forces
from rulesets.grand_strategy.models.works import Work
from rulesets.grand_strategy.sea import caretaker as sea
from rulesets.grand_strategy.transport import caretaker as transport
from rulesets.grand_strategy.works import caretaker as works


def give_orders(world: World, nation: str, chance: Random | None) -> Iterator[Intent]:
    """A unit that is at a work, or that an earlier order names, is left alone by later ones."""
    busy = {key for work in world.of(Work, nation) for key in work.units}
    for orders in (
        economy.give_orders(world, nation, chance),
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
