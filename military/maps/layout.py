"""Where each spot lies on the plane, the ground around it, and the borders between them."""

from __future__ import annotations

from bisect import bisect_left, insort
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby
from math import cos, dist, sin, tau
from statistics import median

from military.atlas import Point, Spot
from military.maps.projection import EARTH, XY, Box, Projection, straight

Corner = tuple[Point, str]
"""A corner of an area, with the spot that lies beyond the side that starts there, if one does."""
Neighbour = tuple[float, str, XY]
"""How far off a place is, its key and where it lies."""

REACH = 2.1
"""In gaps between places."""
ROUND = 36
NEIGHBOURS = 16
LONELY_GAP = 200


@dataclass(frozen=True)
class Layout:
    projection: Projection
    at: Mapping[str, XY]
    gap: float
    """How far a place usually is from the next."""
    areas: Mapping[str, str]
    borders: Mapping[tuple[str, str], str]
    """By the keys on either side, in order. An outer edge has "" for the first."""
    outlined: bool
    """The areas are the atlas's own provinces, not just the ground nearest to each place."""
    bounds: Box
    _lines: dict[tuple[str, str], str] = field(default_factory=dict)

    @staticmethod
    def of(spots: Iterable[Spot], pins: Mapping[str, Point], *, geographic: bool) -> Layout:
        shapes = tuple(
            (spot.key, spot.at, pins.get(spot.key), tuple(spot.outline), spot.symbol != "sea")
            for spot in spots
        )
        return _lay_out(shapes, geographic)

    def line(self, start: str, end: str) -> str:
        if (start, end) not in self._lines:
            self._lines[start, end] = self.projection.line([self.at[start], self.at[end]])
        return self._lines[start, end]

    def border(self, one: str, other: str) -> str:
        """Where two spots have none in common, a short line across the way between them."""
        if path := self.borders.get((min(one, other), max(one, other))):
            return path
        (x, y), (to_x, to_y) = self.at[one], self.at[other]
        mid_x, mid_y = (x + to_x) // 2, (y + to_y) // 2
        by_x, by_y = (to_y - y) // 4, (x - to_x) // 4
        return straight([(mid_x - by_x, mid_y - by_y), (mid_x + by_x, mid_y + by_y)])


def _provinces(outlines: Mapping[str, list[XY]]) -> Iterator[tuple[str, list[Corner]]]:
    sides = {
        key: [frozenset(side) for side in zip(ring, [*ring[1:], ring[0]], strict=True)]
        for key, ring in outlines.items()
    }
    sharing: dict[frozenset[XY], set[str]] = {}
    for key, own in sides.items():
        for side in own:
            sharing.setdefault(side, set()).add(key)
    for key, ring in outlines.items():
        beyond = (min(sharing[side] - {key}, default="") for side in sides[key])
        yield key, list(zip(ring, beyond, strict=True))


def _nearer(corners: list[Corner], own: XY, other: XY, key: str) -> list[Corner]:
    """The part of an area that is nearer to its own place than to another."""
    past = [dist(point, own) ** 2 - dist(point, other) ** 2 for point, _ in corners]
    kept = []
    for index, (point, beyond) in enumerate(corners):
        following = (index + 1) % len(corners)
        here, there, (to_x, to_y) = past[index], past[following], corners[following][0]
        if here <= 0:
            kept.append((point, beyond))
        if (here <= 0) != (there <= 0):
            share, (x, y) = here / (here - there), point
            crossing = x + (to_x - x) * share, y + (to_y - y) * share
            kept.append((crossing, key if here <= 0 else beyond))
    return kept


def _nearest(own: XY, west_to_east: Sequence[tuple[XY, str]], most: int) -> list[Neighbour]:
    """Looks east and then west, each only as far as a nearer place could still lie."""
    found: list[Neighbour] = []
    middle = bisect_left(west_to_east, (own, ""))
    for side in (range(middle, len(west_to_east)), reversed(range(middle))):
        for other, key in map(west_to_east.__getitem__, side):
            if len(found) == most and abs(other[0] - own[0]) > found[-1][0]:
                break
            if other != own:
                insort(found, (dist(own, other), key, other))
                del found[most:]
    return found


def _hinterland(own: XY, near: Sequence[Neighbour], reach: float) -> list[Corner]:
    """The ground within reach of a place that is nearer to no other."""
    angles = (tau * step / ROUND for step in range(ROUND))
    corners = [((own[0] + reach * cos(a), own[1] + reach * sin(a)), "") for a in angles]
    for far, key, other in near:
        if far < 2 * reach:
            corners = _nearer(corners, own, other, key)
    return corners


def _borders(key: str, corners: list[Corner]) -> Iterator[tuple[tuple[str, str], str]]:
    ring = [(round(x), round(y)) for (x, y), _ in [*corners, corners[0]]]
    for beyond, run in groupby(range(len(corners)), lambda index: corners[index][1]):
        if beyond < key:
            sides = list(run)
            yield (beyond, key), straight(ring[sides[0] : sides[-1] + 2])


# The same shapes always give the same layout, so it is worked out once.
@lru_cache(maxsize=16)
def _lay_out(
    shapes: tuple[tuple[str, Point, Point | None, tuple[Point, ...], bool], ...], geographic: bool
) -> Layout:
    points = [point for _, point, *_ in shapes]
    projection = Projection(geographic) if geographic else Projection.drawn(points)
    at = {key: projection.plane(pin or point) for key, point, pin, *_ in shapes}
    outlines = {key: list(map(projection.plane, ring)) for key, _, _, ring, _ in shapes if ring}
    land = {key: at[key] for key, *_, ashore in shapes if ashore}
    west_to_east, most = sorted((xy, k) for k, xy in land.items()), 1 if outlines else NEIGHBOURS
    near = {key: _nearest(own, west_to_east, most) for key, own in land.items()}
    gap = median([found[0][0] for found in near.values() if found] or [LONELY_GAP])
    reach = REACH * gap
    shaped = dict(_provinces(outlines)) or {k: _hinterland(at[k], near[k], reach) for k in land}
    borders: dict[tuple[str, str], str] = {}
    for key, corners in shaped.items():
        for pair, path in _borders(key, corners):
            borders[pair] = borders.get(pair, "") + path
    rings = {key: [(round(x), round(y)) for (x, y), _ in shaped[key]] for key in shaped}
    everything = [*at.values(), *(point for ring in rings.values() for point in ring)]
    return Layout(
        projection=projection,
        at=at,
        gap=gap,
        areas={key: straight(ring) + "z" for key, ring in rings.items()},
        borders=borders,
        outlined=bool(outlines),
        bounds=EARTH if geographic else Box.around(everything, gap),
    )
