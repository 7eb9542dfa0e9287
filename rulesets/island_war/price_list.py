"""The tech date, and what the price list says at it."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction

from campaign.engine.world import World, once
from campaign.figures import Number
from rulesets.island_war.models.price_list import Experience, Item, PriceChange, Priced, rank
from rulesets.island_war.settings import book

COLUMNS = {grade: min(grade, Experience.VETERAN.value, key=rank) for grade in Experience.values}
"""Crack and elite troops, which are not sold, are valued as veterans."""


@once
def tech_date(world: World) -> int:
    """As a month of `calendar.TECH`."""
    figures = book(world)
    steps = max(0, world.now - 1) // figures.tech_turns
    end = max((item.last for item in world.all(Item)), default=figures.tech_start)
    return min(figures.tech_start + steps * figures.tech_months, end)


@once
def _changes(world: World) -> dict[str, Priced]:
    changes = sorted(world.all(PriceChange), key=lambda change: change.first)
    return {change.item: change for change in changes if change.first <= tech_date(world)}


def is_listed(world: World, item: Item) -> bool:
    return item.first <= tech_date(world) <= item.last


def list_price(world: World, item: Item, experience: str) -> Number:
    """Unrounded."""
    own: int = getattr(_changes(world).get(item.key, item), COLUMNS[experience])
    if own or not item.contents:
        return own
    return worth(world, item.contents, experience) * (1 - Fraction(item.discount, 100))


def worth(world: World, counts: Mapping[str, int], experience: str) -> Number:
    items = world.rows(Item)
    return sum(n * list_price(world, items[key], experience) for key, n in counts.items())


def unpacked(world: World, counts: Mapping[str, int]) -> dict[str, int]:
    """The squads, teams, guns and vehicles in some items and packages."""
    found = Counter[str]()
    for key, count in counts.items():
        contents = world.get(Item, key).contents
        for part, each in (unpacked(world, contents) if contents else {key: 1}).items():
            found[part] += each * count
    return dict(sorted(found.items()))
