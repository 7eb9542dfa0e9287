"""What orders may pick, and who may give them."""

from collections.abc import Iterable, Mapping
from typing import Any

from campaign.engine.inputs import Pick, Tick, not_owned
from campaign.engine.orders import Order
from campaign.engine.refusals import Refusal
from campaign.engine.world import World
from campaign.models import GM
from economy.models import Supply
from rulesets.weltkrieg.models.forces import Unit
from rulesets.weltkrieg.models.map import Site
from rulesets.weltkrieg.models.politics import Power
from rulesets.weltkrieg.sides import at_war, friends


def own_on_map(world: World, nation: str, unit: Unit) -> Refusal | None:
    if unit.nation == nation and not unit.on_map:
        return Refusal(f"{unit.label(world)} is not on the map.")
    return not_owned(world, nation, unit)


def ours_first(world: World, nation: str, row: Unit | Site) -> int:
    """2 for a nation's own, 1 for an ally's and 0 for any other."""
    return (row.nation == nation) + (row.nation in friends(world, nation))


def at_war_first(world: World, nation: str, power: Power) -> bool:
    return power.at_war


def _by_site(stores: Iterable[Supply]) -> dict[str, dict[str, int]]:
    found: dict[str, dict[str, int]] = {}
    for store in stores:
        found.setdefault(store.place, {})[store.nation] = int(store.amount)
    return found


def supply_dump(label: str, **more: Any) -> Pick[Site]:
    """Sites with supply come first: the nation's own, or for the GM anyone's."""

    def held(world: World, nation: str, site: Site) -> int:
        stores = world.derive(Supply, _by_site).get(site.key, {})
        return sum(points for owner, points in stores.items() if nation in (owner, GM))

    def detail(world: World, nation: str, site: Site) -> str:
        return f"{points} supply" if (points := held(world, nation, site)) else ""

    return Pick(label, Site, detail=detail, likely=lambda *choice: bool(held(*choice)), **more)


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
    def repeats(cls, values: Mapping[str, Any]) -> bool:
        return bool(values.get("monthly"))


def ally(world: World, nation: str, other: Power) -> Refusal | None:
    if other.key == nation or other.key not in friends(world, nation):
        return Refusal(f"{other.name} is not your ally.")
    return None
