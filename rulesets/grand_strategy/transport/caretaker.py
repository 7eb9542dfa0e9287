from collections.abc import Iterator
from random import Random

from campaign.engine.ruleset import Intent
from campaign.engine.world import World


def give_orders(world: World, nation: str, chance: Random | None) -> Iterator[Intent]:
    yield from ()


def umpire(world: World, chance: Random) -> Iterator[Intent]:
    yield from ()
