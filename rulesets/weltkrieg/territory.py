"""Who holds what, and what active rail joins. Call these once for a step, not once for a row."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from functools import lru_cache

from campaign.engine.world import World
from military.routes import both_ways
from military.tracing import traced
from rulesets.weltkrieg.models.map import Factory, Landmark, Railway, Site
from rulesets.weltkrieg.models.politics import Power
from rulesets.weltkrieg.nations import BULGARIA, GREECE
from rulesets.weltkrieg.sides import CENTRAL, ENTENTE, NEUTRAL, friends, members, side_of

Parts = Mapping[str, frozenset[str]]
"""For each site that may be used, all those that active rail joins it to, itself among them."""


def _by_holder(sites: Collection[Site]) -> Mapping[str, list[str]]:
    found = defaultdict(list)
    for site in sites:
        found[site.nation].append(site.key)
    return found


def held_by(world: World, nations: Collection[str]) -> frozenset[str]:
    held = world.derive(Site, _by_holder)
    return frozenset().union(*(held.get(nation, ()) for nation in nations))


def marked(world: World, landmark: Landmark) -> list[Site]:
    return [site for site in world.rows(Site).values() if landmark in site.landmarks]


def in_northern_greece(site: Site) -> bool:
    return Landmark.NORTHERN_GREECE in site.landmarks or Landmark.SALONIKA in site.landmarks


def salonika_is_open(world: World) -> bool:
    return side_of(world, BULGARIA) == CENTRAL and side_of(world, GREECE) == NEUTRAL


def friendly_sites(world: World, nation: str) -> frozenset[str]:
    """Those that its side holds, or may use as its own."""
    sites = held_by(world, friends(world, nation))
    if side_of(world, nation) == ENTENTE and salonika_is_open(world):
        return sites | {site.key for site in world.of(Site, GREECE) if in_northern_greece(site)}
    return sites


@lru_cache(maxsize=128)
def _parts(lines: frozenset[tuple[str, str]], sites: frozenset[str]) -> Parts:
    ways = both_ways((start, end, 1) for start, end in lines if start in sites and end in sites)
    parts: dict[str, frozenset[str]] = {}
    for site in sorted(sites):
        if site not in parts:
            part = frozenset(traced(ways, [site], sites))
            parts |= dict.fromkeys(part, part)
    return parts


def _active(lines: Collection[Railway]) -> frozenset[tuple[str, str]]:
    return frozenset((line.start, line.end) for line in lines if not line.cut)


def parts_within(world: World, sites: frozenset[str]) -> Parts:
    return _parts(world.derive(Railway, _active), sites)


def rail_parts(world: World, nation: str, *, through_neutrals: bool = False) -> Parts:
    sites = friendly_sites(world, nation)
    if through_neutrals:
        sites |= held_by(world, members(world, NEUTRAL))
    return parts_within(world, sites)


def network_rank(factories: Collection[Factory]) -> tuple[int, int]:
    return len(factories), sum(1 if one.captured else one.level for one in factories)


def factory_groups(world: World, nation: str) -> list[list[Factory]]:
    """Its factories in friendly hands, grouped by rail. The first group is its network."""
    parts, pick = rail_parts(world, nation), world.get(Power, nation).network
    groups: dict[frozenset[str], list[Factory]] = {}
    for factory in world.of(Factory, nation):
        if factory.place in parts:
            groups.setdefault(parts[factory.place], []).append(factory)
    ranked = sorted(groups, key=lambda p: (network_rank(groups[p]), pick in p), reverse=True)
    return [groups[part] for part in ranked]


def network(world: World, nation: str) -> list[Factory]:
    return next(iter(factory_groups(world, nation)), [])
