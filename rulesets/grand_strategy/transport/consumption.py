"""`supply-consumption`: what units need, and the supply units that meet it."""

from collections.abc import Iterable
from fractions import Fraction
from math import ceil

from campaign.engine.world import World
from campaign.figures import Number, storable
from rulesets.grand_strategy.forces.depots import held_by
from rulesets.grand_strategy.models import Equipment
from rulesets.grand_strategy.models.equipment import AIRCRAFT, Special
from rulesets.grand_strategy.models.forces import Unit
from rulesets.grand_strategy.research.designs import is_foreign
from rulesets.grand_strategy.settings import book


def consumption_of(world: World, nation: str, units: Iterable[Unit]) -> Number:
    figures, types = book(world), world.peek(Equipment)
    weight: list[Number] = [0, 0]
    ap = [0, 0]
    for key, count in held_by(units).items():
        item = types[key]
        foreign = item.origin not in ("", nation) and is_foreign(world, nation, item)
        weight[foreign] += item.weight * count
        if item.category in AIRCRAFT or Special.LONG_RANGE in item.specials:
            ap[foreign] += item.ap * count
    home, abroad = (weight[n] + ap[n] * figures.long_range_share for n in (0, 1))
    return storable(home + abroad * figures.foreign_consumption)


def consumption_by_theatre(world: World, nation: str) -> dict[str, Number]:
    """For each theatre in which the nation has units."""
    armies: dict[str, list[Unit]] = {}
    for unit in world.of(Unit, nation):
        if unit.theatre:
            armies.setdefault(unit.theatre, []).append(unit)
    return {key: consumption_of(world, nation, armies[key]) for key in sorted(armies)}


def units_for(world: World, level: Number, consumption: Number) -> int:
    """`supply-release`: the supply units that give a force supply for a month."""
    return ceil(Fraction(level * consumption, book(world).consumption_per_unit))


def level_from(world: World, units: int, consumption: Number) -> int:
    """The highest whole force supply that so many units give."""
    return units * book(world).consumption_per_unit // consumption
