"""From degrees to the plane on which the map is drawn, and lines on that plane as SVG paths."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import asinh, atan, atan2, degrees, log10, radians, sinh, tan
from typing import NamedTuple

from military.atlas import Point

XY = tuple[int, int]
"""A point of the plane, with y running down."""

NEAREST_POLE = 85
BEND = 0.12


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @classmethod
    def around(cls, points: Collection[XY], margin: float = 0) -> Box:
        xs, ys = zip(*points or [(0, 0)], strict=True)
        edge = round(margin)
        width, height = max(xs) - min(xs) + 2 * edge, max(ys) - min(ys) + 2 * edge
        return cls(min(xs) - edge, min(ys) - edge, max(1, width), max(1, height))

    @property
    def corners(self) -> tuple[XY, XY]:
        return (self.x, self.y), (self.x + self.width, self.y + self.height)

    def __str__(self) -> str:
        return " ".join(map(str, self))


EARTH = Box(-18_000, -13_000, 36_000, 20_500)
"""What `static/earth.svg` covers."""


@dataclass(frozen=True)
class Projection:
    """Mercator's for the Earth, and a plain grid for a drawn map. `map-fitting.js` inverts it."""

    geographic: bool
    scale: float = 100

    @classmethod
    def drawn(cls, points: Collection[Point]) -> Projection:
        """Fine enough for whole numbers to place everything."""
        span = max((max(axis) - min(axis) for axis in zip(*points, strict=True)), default=0)
        return cls(geographic=False, scale=10 ** round(log10(10_000 / (span or 100))))

    def plane(self, point: Point) -> XY:
        east, north = point
        if self.geographic:
            north = degrees(asinh(tan(radians(max(-NEAREST_POLE, min(NEAREST_POLE, north))))))
        return round(east * self.scale), round(-north * self.scale)

    def point(self, at: XY) -> Point:
        east, north = at[0] / self.scale, -at[1] / self.scale
        return east, degrees(atan(sinh(radians(north)))) if self.geographic else north

    def runs(self, points: Sequence[XY]) -> Iterator[list[XY]]:
        """A line, broken where the shorter way between two points is round the Earth's back."""
        run, half = [points[0]], EARTH.width // 2
        for (x, y), there in pairwise(points):
            if self.geographic and abs(there[0] - x) > half:
                edge = half if x > there[0] else -half
                height = y + (there[1] - y) * (edge - x) // (there[0] + 2 * edge - x or 1)
                yield [*run, (edge, height)]
                run = [(-edge, height)]
            run.append(there)
        yield run

    def line(self, points: Sequence[XY]) -> str:
        return "".join(map(straight, self.runs(points)))

    def sweep(self, points: Sequence[XY]) -> tuple[str, int]:
        """A curve through some points, and its heading at the last."""
        path, heading = "", 0
        for run in self.runs(points):
            path += f"M{run[0][0]} {run[0][1]}"
            for (x, y), (to_x, to_y) in pairwise(run):
                # Each leg bows to its left, so it hides neither its road nor a move the other way.
                by_x = round((x + to_x) / 2 + (to_y - y) * BEND)
                by_y = round((y + to_y) / 2 - (to_x - x) * BEND)
                path += f"Q{by_x} {by_y} {to_x} {to_y}"
                heading = round(degrees(atan2(to_y - by_y, to_x - by_x)))
        return path, heading


def straight(points: Iterable[XY]) -> str:
    return "M" + " ".join(f"{x} {y}" for x, y in points)


def middle(points: Collection[XY]) -> XY:
    xs, ys = zip(*points, strict=True)
    return sum(xs) // len(points), sum(ys) // len(points)
