"""This turn's battles, and who is in them."""

from collections.abc import Iterable

from campaign.engine.world import World
from military.battles import open_battles
from military.models.battles import Battle
from rulesets.island_war.models.battles import Course, Engagement, Part
from rulesets.island_war.models.forces import Unit


def fought(world: World) -> list[Battle]:
    """Those that go ahead, whether the players fight them or the GM decides them."""
    return [one for one in open_battles(world) if one.kind in (Course.PLAYED, Course.ABSTRACTED)]


def played(world: World) -> list[Battle]:
    return open_battles(world, Course.PLAYED)


def engagements(world: World, battle: Battle, *parts: Part) -> list[Engagement]:
    found = (one for one in world.all(Engagement) if one.battle == battle.key)
    return [one for one in found if one.part in parts or not parts]


def units_in(world: World, battle: Battle, part: Part = Part.FIGHTS) -> list[Unit]:
    forces = {one.force for one in engagements(world, battle, part)}
    return [unit for unit in world.all(Unit) if unit.force in forces]


def side_of(battle: Battle, nation: str) -> list[str]:
    return battle.first_side if nation in battle.first_side else battle.second_side


def against(battle: Battle, nation: str) -> list[str]:
    return battle.second_side if nation in battle.first_side else battle.first_side


def fighters(world: World, battle: Battle, nations: Iterable[str]) -> list[Unit]:
    side = set(nations)
    return [unit for unit in units_in(world, battle) if unit.nation in side]
