"""What a ruleset says of its battles, from which their pages and the way of a result follow."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from campaign.engine.forms import Filled
from campaign.engine.ruleset import Feature
from campaign.engine.world import World
from military.battles import open_battles
from military.models.battles import Battle
from military.models.forces import Unit
from military.results import Forces


@dataclass(frozen=True)
class Fighting(Feature):
    pages = (("Battles", "battles"),)
    desk_panels = ("battles/panel.html",)

    units: Callable[[World, Battle], Sequence[Unit]]
    """The units that fight in a battle. On a nation's view it gives those of that nation."""
    awaited: Callable[[World], Sequence[Battle]] = open_battles
    """The battles that wait for a result from the outside game."""
    verdict: type[Filled] | None = None
    """What both sides can say of how it ended, such as who won."""
    aftermath: type[Filled] | None = None
    """What each nation says for itself beyond its losses. No other is shown it."""
    open_losses: bool = False
    """Each side may read the other's losses by type."""

    def forces(self, world: World, battle: Battle) -> Forces[Unit]:
        return Forces(world, battle, self.units(world, battle))
