"""The map: its links, rivers and sites, and whether income and supply reach all of it."""

from collections import Counter
from collections.abc import Collection, Iterator

from campaign.engine.world import World
from campaign.figures import some_of
from military.routes import both_ways
from military.tracing import networks
from rulesets.island_war.models.forces import Unit
from rulesets.island_war.models.map import Link, Nation, River, Sector, Terrain
from rulesets.island_war.purchases.income import earning
from rulesets.island_war.supply import in_supply
from rulesets.island_war.territory import friends, links, links_from, ways

MOST_NAMED = 5


def _named(world: World, sectors: Collection[str]) -> str:
    return some_of((world.name(Sector, key) for key in sorted(sectors)), MOST_NAMED)


def map_is_connected(world: World) -> Iterator[str]:
    for part in sorted(networks(ways(world), world.rows(Sector)), key=len, reverse=True)[1:]:
        yield f"No link joins {_named(world, part)} to the rest; the map should be connected."


def numbers_are_unique(world: World) -> Iterator[str]:
    for number, count in Counter(sector.number for sector in world.all(Sector)).items():
        if count > 1:
            yield f"{count} sectors have the number {number}; each should have its own."


def nothing_is_contested(world: World) -> Iterator[str]:
    contested = {sector.key for sector in world.all(Sector) if sector.contested}
    for nation in world.rows(Nation):
        ours, places = friends(world, nation), {unit.place for unit in world.of(Unit, nation)}
        contested.update(key for key in places if world.get(Sector, key).nation not in ours)
    if contested:
        where = _named(world, contested)
        yield f"Troops contest {where}; no sector should start contested."


def _rivers(world: World) -> list[list[Link]]:
    """The links that each major river runs across.

    It flows on from one border to the next where three sectors meet.
    """
    crossed = {link.key: link for link in world.all(Link) if link.river == River.MAJOR}
    near, bends = links(world), []
    for key, link in crossed.items():
        for third in sorted(near[link.start].keys() & near[link.end].keys()):
            bends += [(key, near[bank][third], 1) for bank in (link.start, link.end)]
    return [[crossed[key] for key in sorted(one)] for one in networks(both_ways(bends), crossed)]


def major_rivers_are_bridged(world: World) -> Iterator[str]:
    for river in _rivers(world):
        if not any(link.bridged for link in river):
            banks = _named(world, {river[0].start, river[0].end})
            yield f"The major river that runs between {banks} has no bridge; it should have one."


def has_its_sites(world: World, nation: Nation) -> Iterator[str]:
    held = {sector.terrain for sector in world.of(Sector, nation.key)}
    if nation.minor and not held & {Terrain.CAPITAL, Terrain.PORT}:
        yield f"{nation.name} has no capital or port; a minor nation should have one."
    for terrain in () if nation.minor else (Terrain.CAPITAL, Terrain.PORT, Terrain.BASE):
        if terrain not in held:
            yield f"{nation.name} has no {terrain.label.lower()}; a major should have one."


def every_sector_earns(world: World, nation: Nation) -> Iterator[str]:
    held = {sector.key for sector in world.of(Sector, nation.key)}
    if idle := held - {sector.key for sector in earning(world, nation.key)}:
        yield f"{nation.name} draws no income from {_named(world, idle)}; every sector should earn."


def every_unit_is_supplied(world: World, nation: Nation) -> Iterator[str]:
    places = {unit.place for unit in world.of(Unit, nation.key)}
    if cut_off := places - in_supply(world, nation.key):
        where = _named(world, cut_off)
        yield f"{nation.name} has units cut off in {where}; they should all be in supply."


def capital_has_a_railway(world: World, nation: Nation) -> Iterator[str]:
    for sector in world.of(Sector, nation.key):
        leaving = links_from(world, sector.key)
        if sector.terrain == Terrain.CAPITAL and not any(link.takes_trains for link in leaving):
            yield f"No train can leave {sector.label(world)}; a capital should have a railway."


def can_be_invaded(world: World, nation: Nation) -> Iterator[str]:
    if not any(sector.beach for sector in world.of(Sector, nation.key)):
        yield f"{nation.name} has no beach; a major should have one that it can be invaded on."
