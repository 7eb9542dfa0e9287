"""The battles in which a nation's guns and planes may take a hand."""

from campaign.engine.world import World
from military.models.battles import Battle
from rulesets.island_war.battles.sides import fought
from rulesets.island_war.territory import friends


def side_of(world: World, battle: Battle, nation: str) -> list[str]:
    """Its own side or, where it has no troops, that of its friends."""
    sides, allies = (battle.first_side, battle.second_side), friends(world, nation)
    own = [side for side in sides if nation in side]
    return next(iter(own or [side for side in sides if allies.issuperset(side)]), [])


def battles_of(world: World, nation: str) -> dict[str, Battle]:
    """By sector."""
    return {battle.place: battle for battle in fought(world) if side_of(world, battle, nation)}
