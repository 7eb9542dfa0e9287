"""Ways across the map: over land, by air and from sea zone to sea zone."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from heapq import heappop, heappush
from math import isqrt

from campaign.engine.world import World
from campaign.models import Place
from military.models.map import Link, Way

METRES_IN_A_DEGREE = 111_195
FINE = 1000
"""Angles and cosines are worked in thousandths, which keeps distances to whole numbers."""

Ways = Mapping[str, list[tuple[str, int]]]
"""For each place, its neighbours and how far off they are."""


@dataclass(frozen=True)
class Route:
    length: int
    stops: tuple[str, ...]

    @property
    def end(self) -> str:
        return self.stops[-1]

    @property
    def legs(self) -> list[tuple[str, str]]:
        return list(zip(self.stops, self.stops[1:], strict=False))


def both_ways(edges: Iterable[tuple[str, str, int]]) -> Ways:
    ways: dict[str, list[tuple[str, int]]] = {}
    for start, end, length in edges:
        ways.setdefault(start, []).append((end, length))
        ways.setdefault(end, []).append((start, length))
    return ways


def shortest(
    ways: Ways,
    start: str,
    passable: Collection[str],
    shut: Collection[tuple[str, str]] = (),
    most: int | None = None,
) -> dict[str, Route]:
    """The route to each place in reach, nearest first. One that is not passable ends a route."""
    routes: dict[str, Route] = {}
    waiting: list[tuple[int, tuple[str, ...]]] = [(0, (start,))]
    while waiting:
        length, stops = heappop(waiting)
        if most is not None and length > most:
            break
        if (here := stops[-1]) in routes:
            continue
        routes[here] = Route(length, stops)
        if here == start or here in passable:
            for there, further in ways.get(here, ()):
                if there not in routes and (here, there) not in shut:
                    heappush(waiting, (length + further, (*stops, there)))
    return routes


RAIL = Way.RAIL.value
Edge = tuple[tuple[str, str, int], bool, bool]
"""A link's ends and length, whether it is a railway, and whether it is cut."""


def _edges(links: Iterable[Link]) -> tuple[Edge, ...]:
    return tuple(((one.start, one.end, one.hexes), one.kind == RAIL, one.cut) for one in links)


class LandMap:
    """The links as one side may use them, with lengths in hexes."""

    def __init__(self, links: Collection[Edge], passable: frozenset[str]) -> None:
        self.passable = passable
        self.railways = both_ways(leg for leg, rail, cut in links if rail and not cut)
        self.roads = both_ways(leg for leg, rail, cut in links if rail or not cut)
        self._found: dict[tuple[str, bool], dict[str, Route]] = {}

    @staticmethod
    def of(world: World, passable: Iterable[str]) -> "LandMap":
        return _land_map(world.derive(Link, _edges), frozenset(passable))

    def routes(self, start: str, *, rail: bool) -> dict[str, Route]:
        if (start, rail) not in self._found:
            ways = self.railways if rail else self.roads
            self._found[start, rail] = shortest(ways, start, self.passable)
        return self._found[start, rail]


# The same links and open places always give the same routes, so they are found once.
_land_map = lru_cache(maxsize=32)(LandMap)


def nearest(routes: Mapping[str, Route], ends: Collection[str]) -> Route | None:
    return next((route for end, route in routes.items() if end in ends), None)


def is_located(place: Place) -> bool:
    return bool(place.latitude or place.longitude)


def _angles(place: Place) -> tuple[int, int]:
    north, east = place.latitude, place.longitude
    return north.numerator * FINE // north.denominator, east.numerator * FINE // east.denominator


def _kilometres(one: tuple[int, int], other: tuple[int, int]) -> int:
    # A flat map scaled at the mean latitude, with Bhaskara's cosine. Over one flight it is
    # within about one part in a hundred of the great circle.
    half_turn, middle = 180 * FINE, (one[0] + other[0]) // 2
    east = abs(one[1] - other[1])
    east = min(east, 2 * half_turn - east)
    east = east * (half_turn**2 - 4 * middle**2) // (half_turn**2 + middle**2)
    return isqrt(east**2 + (one[0] - other[0]) ** 2) * METRES_IN_A_DEGREE // (FINE * 1000)


def kilometres(one: Place, other: Place) -> int:
    return _kilometres(_angles(one), _angles(other))


def can_hop(start: Place, end: Place, fields: Iterable[Place], hop: int) -> bool:
    """Whether flights of so many kilometres join two places, by way of some airfields."""
    goal, reached = _angles(end), [_angles(start)]
    left = {_angles(field) for field in fields if is_located(field)}
    while reached:
        here = reached.pop()
        if _kilometres(here, goal) <= hop:
            return True
        near = {field for field in left if _kilometres(here, field) <= hop}
        left -= near
        reached += near
    return False
