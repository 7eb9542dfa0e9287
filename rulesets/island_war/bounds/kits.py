"""The price list at the start: all that a nation needs to keep the set-up's limits."""

from collections.abc import Callable, Iterator

from campaign.engine.world import World
from campaign.figures import counted, listed
from campaign.spelling import near
from rulesets.island_war.models.map import Nation
from rulesets.island_war.models.price_list import Item, Sort
from rulesets.island_war.purchases.catalogue import TROOPS, on_sale
from rulesets.island_war.purchases.prices import Share, parts, shares_of

ARMS: dict[str, Callable[[Item, set[Share]], bool]] = {
    "infantry": lambda item, _: item.kind == Sort.SQUAD and not item.pioneer,
    "pioneers": lambda item, _: item.kind == Sort.SQUAD and item.pioneer,
    "light armour": lambda _, shares: shares == {Share.ARMOUR},
    "medium armour": lambda _, shares: shares == {Share.ARMOUR, Share.NOT_LIGHT},
    "gun": lambda item, _: item.kind == Sort.GUN,
    "battery": lambda item, _: item.kind == Sort.BATTERY,
    "truck": lambda item, _: item.kind == Sort.TRUCK,
}


def offers_every_arm(world: World, nation: Nation) -> Iterator[str]:
    sold = [part for item in on_sale(world, nation.key, TROOPS) for part, _ in parts(world, item)]
    classed = [(item, set(shares_of(world, item))) for item in sold]
    if lacking := [arm for arm, fits in ARMS.items() if not any(fits(*one) for one in classed)]:
        yield f"{nation.name} can buy no {listed(lacking, 'or')}; its kit should offer every arm."


def every_kit_has_a_buyer(world: World) -> Iterator[str]:
    """A misspelt kit would take an item off the list without a word."""
    kits = {nation.kit for nation in world.all(Nation)}
    stray = [item.kit for item in world.all(Item) if item.kit and item.kit not in kits]
    for kit in sorted(set(stray)):
        items = counted(stray.count(kit), "item")
        yield f"No nation buys from the kit “{kit}”, which has {items}.{near(kit, sorted(kits))}"
