"""`airfield-capacity`: where aircraft can be based, and how many."""

from campaign.engine.world import World
from rulesets.island_war.models.map import Nation, Sector, Terrain
from rulesets.island_war.models.support import Plane
from rulesets.island_war.models.works import Airfield
from rulesets.island_war.settings import book


def capacity(world: World, nation: str, sector: Sector) -> int:
    """A major's capital or base keeps its airfield when another nation takes it."""
    if sector.nation != nation:
        return 0
    figures, home = book(world), world.find(Nation, sector.home)
    equipped = home and (figures.minor_airfields or not home.minor)
    if equipped and sector.terrain in (Terrain.CAPITAL, Terrain.BASE):
        return figures.base_airfield
    built = world.find(Airfield, f"{nation}:{sector.key}")
    return built.capacity if built and not built.damaged else 0


def room(world: World, nation: str, sector: Sector) -> int:
    """How many more planes it takes. Gliders need no place."""
    based = sum(plane.place == sector.key for plane in world.of(Plane, nation))
    return max(0, capacity(world, nation, sector) - based)
