"""`unit-proficiency`."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from fractions import Fraction
from math import floor

from campaign.engine.world import World
from campaign.figures import Number
from rulesets.grand_strategy.models import Nation
from rulesets.grand_strategy.models.forces import Service, Skill, Unit
from rulesets.grand_strategy.morale import morale_of
from rulesets.grand_strategy.settings import book

ELITE = frozenset({Skill.AIRBORNE.value, Skill.SPECIAL_FORCES.value})


def proficiency(world: World, unit: Unit) -> Number:
    figures = book(world)
    morale = Fraction(morale_of(world, unit.nation).amount, figures.morale_per_proficiency)
    total = unit.training + min(morale, Fraction(figures.most_from_morale))
    total += world.get(Nation, unit.origin or unit.nation).proficiency
    if unit.service == Service.REGULAR:
        total += figures.regular_bonus
    if not ELITE.isdisjoint(unit.skills):
        total += figures.elite_bonus
    return min(Fraction(figures.proficiency_cap), total)


def proficiencies(world: World, units: Sequence[Unit]) -> list[tuple[Number, list[Unit]]]:
    """Of one nation's units, each with those that have it. An army has few kinds, so each once."""
    alike: defaultdict[Hashable, list[Unit]] = defaultdict(list)
    for unit in units:
        alike[unit.training, unit.origin, unit.service, ELITE.isdisjoint(unit.skills)].append(unit)
    return [(proficiency(world, same[0]), same) for same in alike.values()]


def mean_proficiency(world: World, units: Sequence[Unit]) -> Fraction:
    """Of the figures as the outside game gets them."""
    total = sum(floor(level) * len(same) for level, same in proficiencies(world, units))
    return Fraction(total, len(units))


def force_proficiency(world: World, nation: str) -> int:
    return world.get(Nation, nation).proficiency + book(world).force_proficiency_base
