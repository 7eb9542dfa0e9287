"""Counting what a force holds."""

from collections.abc import Mapping
from math import floor

from campaign.engine.world import World
from campaign.figures import Number, figure
from military.counts import less, total
from military.results import apportion_among
from military.salvage import share_of
from military.shares import nearest
from rulesets.eastern_front.models.forces import AFVS, HOLDS, Breakdown, Force, UnitType
from rulesets.eastern_front.settings import book

Units = Mapping[str, int]


def of_classes(world: World, units: Units, classes: frozenset[str]) -> dict[str, int]:
    types = world.rows(UnitType)
    return {key: count for key, count in units.items() if types[key].kind in classes}


def afvs(world: World, units: Units) -> dict[str, int]:
    return of_classes(world, units, AFVS)


def afv_count(world: World, units: Units) -> int:
    return sum(afvs(world, units).values())


def capturable(world: World, units: Units) -> dict[str, int]:
    """`capturable-types`: no other ever changes hands."""
    return {key: n for key, n in units.items() if world.get(UnitType, key).capturable == "yes"}


def share(world: World, units: Units, part: Number) -> dict[str, int]:
    rounded = floor if book(world).round_down else lambda number: int(nearest(number, 1))
    return share_of(units, part, rounded)


def percent(part: Number) -> str:
    return f"{figure(part * 100)}%"


def within(units: Units, held: Units) -> dict[str, int]:
    """As many of some units as are there."""
    return less(units, less(units, held))


def damaged(world: World, force: Force) -> dict[str, int]:
    return total(*(batch.equipment for batch in world.all(Breakdown) if batch.force == force.key))


def fit(world: World, force: Force) -> dict[str, int]:
    return less(force.equipment, damaged(world, force))


def cap(world: World, force: Force) -> int:
    """`division-size-cap`: the most AFVs that it may be brought up to."""
    figures = book(world)
    return max(figures.division_cap, force.starting_afvs if figures.refill_to_start else 0)


def room(world: World, force: Force) -> int:
    return max(0, cap(world, force) - afv_count(world, force.equipment))


def fitting(world: World, force: Force, units: Units, space: int | None = None) -> dict[str, int]:
    """As much of some units as a force can take. AFVs that do not all fit are cut pro rata."""
    usable = of_classes(world, units, HOLDS[force.kind])
    armour, space = afvs(world, usable), room(world, force) if space is None else space
    if sum(armour.values()) > space:
        usable |= apportion_among(space, armour)
    return total(usable)


def load(world: World, units: Units) -> Number:
    weights = book(world).weights
    return sum(weights.get(world.get(UnitType, key).kind, 0) * n for key, n in units.items())
