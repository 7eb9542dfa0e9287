"""The map as a graph, and whose side each part of it is on."""

from collections import defaultdict
from collections.abc import Collection, Container, Iterable, Mapping

from campaign.engine.refusals import Refusal
from campaign.engine.world import World, once
from diplomacy.wars import enemies
from military.routes import Ways, both_ways
from rulesets.island_war.models.map import Link, Nation, Sector


def _by_ends(every: Collection[Link]) -> Mapping[str, Mapping[str, str]]:
    found = defaultdict[str, dict[str, str]](dict)
    for link in every:
        found[link.start][link.end] = found[link.end][link.start] = link.key
    return found


@once
def links(world: World) -> Mapping[str, Mapping[str, str]]:
    """For each sector, the key of the link to each of its neighbours."""
    return {**{key: {} for key in world.peek(Sector)}, **world.derive(Link, _by_ends)}


def links_from(world: World, sector: str) -> list[Link]:
    return [world.get(Link, key) for key in links(world)[sector].values()]


def _steps(every: Collection[Link]) -> Ways:
    return both_ways((link.start, link.end, 1) for link in every)


@once
def ways(world: World) -> Ways:
    """Every link, one step long."""
    return world.derive(Link, _steps)


def spreading(
    world: World, starts: Iterable[str], among: Container[str], most: int | None = None
) -> dict[str, int]:
    """How many links lie between each sector and the nearest start, by way of some sectors."""
    near, found = links(world), dict.fromkeys(starts, 0)
    edge = list(found)
    while edge and (steps := found[edge[0]]) != most:
        further = (b for a in edge for b in near[a] if b not in found and b in among)
        edge = list(dict.fromkeys(further))
        found.update(dict.fromkeys(edge, steps + 1))
    return found


@once
def _measured(world: World) -> dict[tuple[str, int | None], Mapping[str, int]]:
    return {}


def distances(world: World, start: str, most: int | None = None) -> Mapping[str, int]:
    """How many links off each sector lies, nearest first, whoever holds the ground between."""
    if (start, most) not in (known := _measured(world)):
        known[start, most] = spreading(world, [start], links(world), most)
    return known[start, most]


def beeline(world: World, start: str, end: str, likely: int) -> list[str] | None:
    """The sectors after the start, on the way with fewest links. Of equals, the first by key.

    The whole map is searched only for a way that is longer than `likely`.
    """
    if start not in (far := distances(world, end, likely)):
        far = distances(world, end)
    if start not in far:
        return None
    near, way = links(world), [start]
    for left in reversed(range(far[start])):
        way.append(min(key for key in near[way[-1]] if far.get(key) == left))
    return way[1:]


def nearest(world: World, start: str, among: Collection[str]) -> str | None:
    """The one that is fewest links away, and of those the lowest numbered."""
    far = distances(world, start)
    reached = (key for key in among if key in far)
    return min(reached, key=lambda key: (far[key], world.get(Sector, key).number), default=None)


def friends(world: World, nation: str) -> set[str]:
    """The nation, and any that fights one of its enemies and is at peace with it."""
    hostile = set(enemies(world, nation))
    others = (key for key in world.rows(Nation) if key not in hostile)
    return {nation, *(key for key in others if hostile.intersection(enemies(world, key)))}


def controlled(world: World, nation: str) -> set[str]:
    """The sectors that it holds uncontested."""
    return {sector.key for sector in world.of(Sector, nation) if not sector.contested}


def is_occupied(sector: Sector) -> bool:
    return sector.nation not in ("", sector.home)


def besieged(world: World, sector: Sector) -> bool:
    hostile, near = enemies(world, sector.nation), links(world)[sector.key]
    ringed = bool(near) and all(world.get(Sector, key).nation in hostile for key in near)
    return sector.contested or ringed


def record_earning(sector: Sector) -> None:
    """Its holder has drawn a turn's income from it, which decides to whom it may revert."""
    if sector.earners[-1:] != [sector.nation]:
        sector.earners = [*(key for key in sector.earners if key != sector.nation), sector.nation]


def at_peace(world: World, nation: str) -> set[str]:
    """The nations that are neither its friends nor its enemies."""
    return world.rows(Nation).keys() - friends(world, nation) - set(enemies(world, nation))


def require_open(world: World, nation: str, sector: Sector) -> None:
    if sector.nation in at_peace(world, nation):
        holder = world.name(Nation, sector.nation)
        reason = f"{sector.label(world)} belongs to {holder}. Declare war to enter it."
        raise Refusal(reason, "war-and-peace")
