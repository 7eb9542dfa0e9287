"""`unit-proficiency`."""

from fractions import Fraction

from campaign.engine.world import World
from campaign.figures import Number
from rulesets.grand_strategy.models import Nation
from rulesets.grand_strategy.models.forces import Service, Skill, Unit
from rulesets.grand_strategy.morale import morale_of


def proficiency(world: World, unit: Unit) -> Number:
    morale = Fraction(min(125, morale_of(world, unit.nation).amount), 5)
    national = world.get(Nation, unit.origin or unit.nation).proficiency
    regular = 5 if unit.service == Service.REGULAR else 0
    elite = 5 if {Skill.AIRBORNE, Skill.SPECIAL_FORCES} & set(unit.skills) else 0
    return min(Fraction(90), morale + national + unit.training + regular + elite)


def force_proficiency(world: World, nation: str) -> int:
    return world.get(Nation, nation).proficiency + 50
