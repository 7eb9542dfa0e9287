"""The part of a seat's map that stays as it is between revisions: its spots and joins."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Mapping
from functools import cached_property

from jinja2.runtime import Macro

from campaign.engine.keeping import kept
from campaign.engine.world import World
from campaign.models import Nation
from campaign.spelling import in_order
from military.atlas import Atlas, Join, Point, Spot
from military.maps.layout import Layout
from military.maps.projection import XY, Box

Paths = defaultdict[str, list[str]]

MARGIN = 0.04
ON_BORDERS = ("river", "stream")


class Layered:
    """It never changes, so neither does what is drawn from it."""

    def __init__(self) -> None:
        self._layers: dict[tuple[str, ...], str] = {}

    def layer(self, macro: Macro, *given: str) -> str:
        """What a template's macro draws, given this and some texts."""
        if (key := (macro.name, *given)) not in self._layers:
            self._layers[key] = macro(self, *given)
        return self._layers[key]


class Basemap(Layered):
    def __init__(self, atlas: Atlas, view: World, pins: Mapping[str, Point]) -> None:
        super().__init__()
        self.spots = spots = {spot.key: spot for spot in atlas.spots(view)}
        self.joins = [one for one in atlas.joins(view) if {one.start, one.end} <= spots.keys()]
        self.nations = view.all(Nation)
        self.tint = {"": ""} | {nation.key: f"n{n}" for n, nation in enumerate(self.nations)}
        """The class that gives each nation's colour."""
        self._pins, self._geographic = pins, atlas.geographic

    @staticmethod
    @kept
    def of(view: World, atlas: Atlas, pins: Mapping[str, Point]) -> Basemap:
        return Basemap(atlas, view, pins)

    @cached_property
    def gazetteer(self) -> list[Spot]:
        return sorted(self.spots.values(), key=lambda spot: in_order(spot.name))

    @cached_property
    def alerts(self) -> list[Spot]:
        return [spot for spot in self.gazetteer if spot.alert]

    @cached_property
    def layout(self) -> Layout:
        return Layout.of(self.spots.values(), self._pins, geographic=self._geographic)

    @cached_property
    def whole(self) -> Box:
        """All that is in play."""
        if self.layout.outlined and not self._geographic:
            return self.layout.bounds
        return self._framing(self.layout.at.values())

    def around(self, keys: set[str]) -> Box:
        """Some spots, and those that adjoin them by land. With none, the whole."""
        near = self.spots.keys() & keys
        for join in self.joins:
            if (join.start in keys or join.end in keys) and join.stroke != "sea":
                near.update((join.start, join.end))
        return self._framing([self.layout.at[key] for key in near]) if near else self.whole

    def _framing(self, points: Collection[XY]) -> Box:
        return Box.around(points, max(self.layout.gap, Box.around(points).width * MARGIN))

    @cached_property
    def holdings(self) -> dict[str, tuple[str, str]]:
        """Each nation's ground, and its frontier with others'."""
        spots, areas, frontiers = self.spots, Paths(list), Paths(list)
        for key, area in self.layout.areas.items():
            areas[spots[key].nation].append(area)
        for (one, other), path in self.layout.borders.items():
            if one and spots[one].nation != spots[other].nation:
                frontiers[spots[one].nation].append(path)
                frontiers[spots[other].nation].append(path)
        return {key: ("".join(areas[key]), "".join(frontiers[key])) for key in areas if key}

    @property
    def shore(self) -> str:
        return "".join(path for (one, _), path in self.layout.borders.items() if not one)

    @property
    def contested(self) -> str:
        spots, areas = self.spots, self.layout.areas
        return "".join(area for key, area in areas.items() if spots[key].contested)

    @cached_property
    def ways(self) -> dict[str, str]:
        """All the joins of each stroke, as one path."""
        paths = Paths(list)
        for join in self.joins:
            paths[join.stroke].append(self.trace(join))
        return {stroke: "".join(parts) for stroke, parts in paths.items()}

    def trace(self, join: Join) -> str:
        if join.stroke in ON_BORDERS:
            return self.layout.border(join.start, join.end)
        return self.layout.line(join.start, join.end)
