"""The caretaker of each chapter, in the order in which they get a nation's means."""

from collections.abc import Iterator
from random import Random

from campaign.engine.ruleset import Intent
from campaign.engine.world import World
from rulesets.grand_strategy import caretaker as economy
from rulesets.grand_strategy.conquest import caretaker as conquest
from rulesets.grand_strategy.forces import caretaker as forces
from rulesets.grand_strategy.sea import caretaker as sea
from rulesets.grand_strategy.transport import caretaker as transport
from rulesets.grand_strategy.works import caretaker as works


def give_orders(world: World, nation: str, chance: Random | None) -> Iterator[Intent]:
    for chapter in (economy, works, forces, transport, sea, conquest):
        yield from chapter.give_orders(world, nation, chance)


def umpire(world: World, chance: Random) -> Iterator[Intent]:
    for chapter in (transport, sea, conquest):
        yield from chapter.umpire(world, chance)
