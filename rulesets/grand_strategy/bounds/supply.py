"""Whether a nation can feed the forces that it starts with."""

from collections.abc import Iterator
from fractions import Fraction
from math import ceil

from campaign.engine.world import World
from campaign.figures import figure
from economy.models import Stock, Supply
from military.models.map import Theatre
from rulesets.grand_strategy.models import Category, Equipment, Munitions, Nation
from rulesets.grand_strategy.models.forces import Service, Unit
from rulesets.grand_strategy.settings import book
from rulesets.grand_strategy.transport.consumption import (
    consumption_by_theatre,
    consumption_of,
    units_for,
)
from rulesets.grand_strategy.transport.lift import Traffic
from rulesets.grand_strategy.transport.supply_lines import SupplyLines
from rulesets.grand_strategy.transport.weights import supply_weight

FIELD_SUPPLY = 10
"""The least force supply on which an army can campaign."""


def _field_needs(world: World, nation: Nation) -> int:
    """The supply units that a month's campaigning takes. Static AA is not of the field army."""
    army = (unit for unit in world.of(Unit, nation.key) if unit.service != Service.STATIC_AA)
    return units_for(world, FIELD_SUPPLY, consumption_of(world, nation.key, army))


def has_a_stockpile(world: World, nation: Nation) -> Iterator[str]:
    if not any(pile.amount for pile in world.of(Supply, nation.key)):
        yield f"{nation.name} has no supply stockpile; every nation should have one."


def munitions_cover_the_forces(world: World, nation: Nation) -> Iterator[str]:
    output, idle = sum(w.amount for w in world.of(Munitions, nation.key)), book(world).idle_supply
    everyone = consumption_of(world, nation.key, world.of(Unit, nation.key))
    needs = {
        f"all its forces on force supply {idle}": units_for(world, idle, everyone),
        f"its field army on force supply {FIELD_SUPPLY}": _field_needs(world, nation),
    }
    if not output:
        yield f"{nation.name} has no munitions industry; every nation needs one."
        return
    for what, needed in needs.items():
        if output < needed:
            yield (
                f"{nation.name} can make {figure(output)} supply a month; "
                f"it should make the {needed:,} that keep {what}."
            )


def rail_carries_the_supply(world: World, nation: Nation) -> Iterator[str]:
    types, stocks = world.rows(Equipment), world.of(Stock, nation.key)
    rail = sum(row.amount for row in stocks if types[row.equipment].category == Category.RAIL)
    weight = supply_weight(world, _field_needs(world, nation))
    if not rail:
        yield f"{nation.name} has no rail transport; every nation needs some."
    elif rail < (needed := ceil(Fraction(weight, book(world).month_turns))):
        yield (
            f"{nation.name} has {figure(rail)} rail transport; it should have the {needed:,} "
            f"that keep its field army on force supply {FIELD_SUPPLY}."
        )


def every_theatre_can_be_supplied(world: World, nation: Nation) -> Iterator[str]:
    """Each is tried alone, by the rules of play: stockpiles, lift and the room on the railways."""
    for theatre, consumption in consumption_by_theatre(world, nation.key).items():
        lines = SupplyLines(Traffic(world, nation.key), theatre)
        needed = units_for(world, FIELD_SUPPLY, consumption)
        if (drawn := lines.most(needed)).units < needed:
            yield (
                f"{nation.name} should be able to give force supply {FIELD_SUPPLY} in "
                f"{world.name(Theatre, theatre)}. {lines.shortfall(needed, drawn)}"
            )
