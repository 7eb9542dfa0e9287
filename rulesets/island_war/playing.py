"""The caretaker of each chapter, in the order in which they get a nation's means."""

from collections.abc import Iterator
from random import Random

from campaign.engine.orders import Intent
from campaign.engine.world import World


def purchase(world: World, nation: str, chance: Random | None) -> Iterator[Intent]:
    yield from ()


def move(world: World, nation: str, chance: Random | None) -> Iterator[Intent]:
    """Each chapter adds to `busy` the units that it uses, and later ones leave them alone."""
    yield from ()
