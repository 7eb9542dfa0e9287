"""Plain orders for a nation that nobody plays."""

from collections.abc import Iterator
from random import Random

from campaign.engine.orders import Intent
from campaign.engine.world import World
from rulesets.grand_strategy.caretaker.armies import rebuild_units
from rulesets.grand_strategy.caretaker.economy import Caretaker
from rulesets.grand_strategy.caretaker.wars import foreign_policy
from rulesets.grand_strategy.models import City


def give_orders(world: World, nation: str, chance: Random | None) -> Iterator[Intent]:
    if chance:
        yield from foreign_policy(world, nation, chance)
    if world.of(City, nation):
        yield from Caretaker(world, nation).orders()
        yield from rebuild_units(world, nation)
