"""What orders may pick, and who may give them."""

from campaign.engine.orders import Order
from campaign.engine.refusals import Refusal
from campaign.engine.world import World
from campaign.models import Row
from rulesets.weltkrieg.models.forces import Unit
from rulesets.weltkrieg.sides import at_war


def own(world: World, nation: str, row: Row) -> Refusal | None:
    return None if nation in row.owners() else Refusal(f"{row.label(world)} is not yours.")


def own_on_map(world: World, nation: str, unit: Unit) -> Refusal | None:
    if unit.nation == nation and not unit.on_map:
        return Refusal(f"{unit.label(world)} is not on the map.")
    return own(world, nation, unit)


class WarOrder(Order):
    """The base of orders that a neutral cannot give."""

    @classmethod
    def offered(cls, world: World, nation: str) -> bool:
        return at_war(world, nation)

    def check(self, world: World) -> None:
        if not at_war(world, self.nation):
            raise Refusal("Only a nation at war can give this order.", "neutral-economies")
