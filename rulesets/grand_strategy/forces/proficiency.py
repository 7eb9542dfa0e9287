"""`unit-proficiency`."""

from fractions import Fraction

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


def force_proficiency(world: World, nation: str) -> int:
    return world.get(Nation, nation).proficiency + book(world).force_proficiency_base
