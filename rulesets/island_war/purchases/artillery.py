"""The range of a battery, which sets both its price and its reach."""

from campaign.engine.world import World
from rulesets.island_war.models.price_list import Item
from rulesets.island_war.settings import book


def range_of(world: World, item: Item) -> int:
    limits = book(world).range_kilometres
    return next((number for number, km in limits.items() if item.kilometres <= km), len(limits))
