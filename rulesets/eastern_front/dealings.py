"""What the two sides can trade and lend, and what their agents can find out."""

from collections.abc import Iterator

from campaign.engine.world import World
from diplomacy.feature import Diplomacy
from diplomacy.intelligence import Finding
from diplomacy.wares import Points
from rulesets.eastern_front.models.forces import Force
from rulesets.eastern_front.models.map import Fuel
from rulesets.eastern_front.sides import SIDES
from rulesets.eastern_front.strength import afv_count


def fuel(world: World, nation: str) -> Iterator[Finding]:
    yield Finding(Fuel.of(world, nation).amount, "moves of fuel")


def armour(world: World, nation: str) -> Iterator[Finding]:
    yield Finding(sum(afv_count(world, one.equipment) for one in world.of(Force, nation)), "AFVs")


DEALINGS = Diplomacy(
    wares=lambda world: [Points("fuel", "fuel", Fuel.of)],
    topics={"Fuel": fuel, "Armour": armour},
    enemies=lambda world, nation: [side for side in SIDES if side != nation],
)
