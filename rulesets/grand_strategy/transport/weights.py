"""`cargo-weights`: the lift that things take up."""

from collections.abc import Mapping
from fractions import Fraction

from campaign.engine.world import World
from campaign.figures import Number
from economy.models import LocalAccount, MachineTools, Stock, Supply
from rulesets.grand_strategy.models import Category, Equipment
from rulesets.grand_strategy.models.equipment import SHIPPING
from rulesets.grand_strategy.settings import book


def item_weight(world: World, item: Equipment) -> Number:
    """Shipping carries itself, and rail transport has a figure of its own."""
    if item.category in SHIPPING:
        return 0
    return book(world).rail_weight if item.category == Category.RAIL else item.weight


def weight_of(world: World, equipment: Mapping[str, int]) -> Number:
    types = world.rows(Equipment)
    return sum(item_weight(world, types[key]) * count for key, count in equipment.items())


def supply_weight(world: World, units: Number = 1) -> Number:
    return book(world).supply_weight * units


def tools_weight(world: World, tools: MachineTools) -> Number:
    product = world.get(Equipment, tools.equipment)
    return product.weight * book(world).tool_weight[tools.kind]


def manpower_weight(world: World, manpower: Number) -> Number:
    return Fraction(manpower, book(world).manpower_per_weight)


def goods_weight(world: World, goods: LocalAccount) -> Number:
    """That of one item of stock, supply, tools or munitions industry."""
    if isinstance(goods, Stock):
        return item_weight(world, world.get(Equipment, goods.equipment))
    if isinstance(goods, MachineTools):
        return tools_weight(world, goods)
    return supply_weight(world) if isinstance(goods, Supply) else book(world).munitions_weight
