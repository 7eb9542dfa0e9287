"""`supply-trace`: where a nation's supply reaches."""

from collections.abc import Collection, Container

from campaign.engine.world import World
from diplomacy.wars import enemies
from military.tracing import traced
from rulesets.island_war.models.forces import Unit
from rulesets.island_war.models.map import Nation, Sector
from rulesets.island_war.models.works import Dock
from rulesets.island_war.settings import book
from rulesets.island_war.territory import friends, ways


def sources(world: World, nation: str) -> set[str]:
    figures, ours = book(world), friends(world, nation)
    return {
        sector.key
        for sector in world.all(Sector)
        if sector.nation in ours
        and sector.terrain in figures.supply_sources
        and (figures.captured_sources or sector.home in ours)
    }


def docks(world: World, nation: str) -> set[str]:
    """The sources of half supply."""
    working = (dock.place for dock in world.of(Dock, nation) if not dock.damaged)
    return {place for place in working if world.get(Sector, place).nation == nation}


def open_ground(world: World, nation: str) -> set[str]:
    """The sectors that a trace may pass, unless the GM shuts one that is contested."""
    hostile = enemies(world, nation)
    barred = {*hostile, *(key for key in world.rows(Nation) if not enemies(world, key))} - {nation}
    return {s.key for s in world.all(Sector) if s.contested or s.nation not in barred}


def reached(world: World, origins: Collection[str], passable: Container[str]) -> set[str]:
    """Where a unit could trace to one of some sectors. Its own sector never blocks it, and a
    contested source supplies only itself."""
    free = (key for key in origins if not world.get(Sector, key).contested)
    return traced(ways(world), free, passable).union(origins)


def in_supply(world: World, nation: str) -> set[str]:
    """The sectors that have supply, if only through a dock, by the map as the nation sees it."""
    return reached(world, sources(world, nation) | docks(world, nation), open_ground(world, nation))


def not_cut_off(world: World, nation: str) -> set[str]:
    """The same, less where its troops were found cut off. The map does not show a shut route."""
    starved = {unit.place for unit in world.of(Unit, nation) if unit.cut_off is not None}
    return in_supply(world, nation) - starved
