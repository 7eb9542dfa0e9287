"""`supply-trace`: where a nation's supply reaches."""

from collections.abc import Collection

from campaign.engine.world import World
from diplomacy.wars import enemies
from military.tracing import traced
from rulesets.island_war.models.map import Nation, Sector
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


def reached(
    world: World, nation: str, origins: Collection[str], shut: Collection[str] = ()
) -> set[str]:
    """Where a unit could trace to one of some sectors. Its own sector never blocks it."""
    hostile = enemies(world, nation)
    barred = {*hostile, *(key for key in world.rows(Nation) if not enemies(world, key))} - {nation}
    passable = {
        sector.key
        for sector in world.all(Sector)
        if not (sector.key in origins if sector.contested else sector.nation in barred)
    }
    return traced(ways(world), origins, passable.difference(shut))


def in_supply(world: World, nation: str) -> set[str]:
    """The sectors that are not cut off, by the map that everyone sees."""
    return reached(world, nation, sources(world, nation))
