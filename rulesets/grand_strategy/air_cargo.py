"""What equipment can go by air (`air-transport-limits`), given the largest transports."""

from campaign.engine.world import World
from rulesets.grand_strategy.models import Category, Equipment
from rulesets.grand_strategy.models.equipment import SHIPPING
from rulesets.grand_strategy.settings import book

GROUNDED = {*SHIPPING, Category.RAIL, Category.HORSES}
JUDGED = {Category.TANK, Category.VEHICLE, Category.ATOMIC_BOMB}
CALIBRE_ROWS: dict[str, str] = {
    Category.MORTAR: "mortar",
    Category.ARTILLERY: "gun",
    Category.AT_GUN: "gun",
    Category.AA_GUN: "gun",
}


def goes_by_air(world: World, item: Equipment) -> bool | None:
    """None where the GM must judge: the book names a few light vehicles, by no common measure."""
    if item.category in JUDGED:
        return None
    if row := CALIBRE_ROWS.get(item.category):
        return item.calibre <= book(world).air_calibres[row] if item.calibre else None
    return item.category not in GROUNDED
