"""What teams can trade and lend, and what the GM can be asked of another."""

from collections.abc import Iterator

from campaign.engine.world import World
from diplomacy.feature import Diplomacy
from diplomacy.intelligence import Finding
from diplomacy.wares import Points, Ware
from rulesets.island_war.forces.strength import Strength
from rulesets.island_war.models.forces import Unit
from rulesets.island_war.models.support import Plane
from rulesets.island_war.models.treasury import Treasury


def wares(world: World) -> list[Ware]:
    """The set-up's budgets are not among them, since the book allows no transfer from one."""
    return [Points("points", "points", Treasury.of)]


def treasury(world: World, nation: str) -> Iterator[Finding]:
    yield Finding(Treasury.of(world, nation).amount, "points saved")


def forces(world: World, nation: str) -> Iterator[Finding]:
    strength = Strength(world, world.of(Unit, nation))
    yield Finding(strength.platoons, "platoons")
    yield Finding(strength.vehicles, "vehicles")
    yield Finding(strength.guns, "guns")
    yield Finding(len(world.of(Plane, nation)), "aircraft")


DEALINGS = Diplomacy(
    wares=wares, topics={"Treasury": treasury, "Forces": forces}, forthcoming=False
)
