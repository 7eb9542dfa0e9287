"""What orders may pick, and who may give them."""

from campaign.engine.forms import Values
from campaign.engine.inputs import Tick, not_owned
from campaign.engine.orders import Order
from campaign.engine.refusals import Refusal
from campaign.engine.world import World
from rulesets.weltkrieg.models.forces import Unit
from rulesets.weltkrieg.models.politics import Power
from rulesets.weltkrieg.sides import at_war, friends


def own_on_map(world: World, nation: str, unit: Unit) -> Refusal | None:
    if unit.nation == nation and not unit.on_map:
        return Refusal(f"{unit.label(world)} is not on the map.")
    return not_owned(world, nation, unit)


class WarOrder(Order):
    """The base of orders that a neutral cannot give."""

    @classmethod
    def offered(cls, world: World, nation: str) -> bool:
        return at_war(world, nation)

    def check(self, world: World) -> None:
        if not at_war(world, self.nation):
            raise Refusal("Only a nation at war can give this order.", "neutral-economies")


class MonthlyOrder(WarOrder):
    """One that a player may leave standing."""

    monthly = Tick("Every month until cancelled", reads="every month")

    @classmethod
    def carried_over(cls, world: World, nation: str, values: Values) -> Values | None:
        return values if values.get("monthly") else None


def ally(world: World, nation: str, other: Power) -> Refusal | None:
    if other.key == nation or other.key not in friends(world, nation):
        return Refusal(f"{other.name} is not your ally.")
    return None
