"""A survey as the shapes and marks that the page draws."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from campaign.models import Nation
from military.atlas import Icon, Join, Piece
from military.maps.projection import XY, Box, middle
from military.maps.survey import Survey
from military.models.battles import Battle

Paths = defaultdict[str, list[str]]

MARGIN = 0.04
ON_BORDERS = ("river", "stream")
ARMY = ("infantry", "armour", "artillery")


class Stack(NamedTuple):
    """One nation's pieces of one arm in one spot, drawn as one counter."""

    place: int
    """In its spot's row, from 0."""
    first: Piece
    more: int
    """How many pieces lie under the first."""
    icon: Icon
    units: int
    cut_off: bool

    @classmethod
    def of(cls, place: int, pieces: Sequence[Piece]) -> Stack:
        icons: dict[Icon, int] = {}
        for piece in pieces:
            icons[piece.icon] = icons.get(piece.icon, 0) + piece.count
        icon, cut_off = max(icons, key=icons.__getitem__), any(one.cut_off for one in pieces)
        return cls(place, pieces[0], len(pieces) - 1, icon, sum(icons.values()), cut_off)


@dataclass(frozen=True)
class Arrow:
    path: str
    end: XY
    heading: int


class Chart:
    def __init__(self, survey: Survey) -> None:
        self.survey, self.layout = survey, survey.layout
        self.at, self.projection = self.layout.at, self.layout.projection
        self.nations = list(survey.view.all(Nation))
        self.tint = {"": ""} | {nation.key: f"n{n}" for n, nation in enumerate(self.nations)}
        """The class that gives each nation's colour."""

    @cached_property
    def whole(self) -> Box:
        """All that is in play."""
        if self.layout.outlined and not self.projection.geographic:
            return self.layout.bounds
        return self._around(self.at.values())

    @cached_property
    def home(self) -> Box:
        """The nation's own ground or else the ruleset's heartland, and what adjoins it."""
        survey = self.survey
        own = {key for key, spot in survey.spots.items() if spot.nation == survey.nation}
        if not survey.nation:
            own = survey.spots.keys() & set(survey.atlas.heartland(survey.view))
        if not own:
            return self.whole
        ends = ({join.start, join.end} for join in survey.joins if join.stroke != "sea")
        near = own.union(*(pair for pair in ends if pair & own))
        return self._around([self.at[key] for key in near])

    def _around(self, points: Collection[XY]) -> Box:
        return Box.around(points, max(self.layout.gap, Box.around(points).width * MARGIN))

    @cached_property
    def picture(self) -> Box | None:
        picture, plane = self.survey.picture, self.projection.plane
        if picture is None:
            return None
        corners = (picture.west, picture.north), (picture.east, picture.south)
        return Box.around([plane(corner) for corner in corners])

    @property
    def bounds(self) -> Box:
        """As far as it can be panned."""
        boxes = filter(None, (self.layout.bounds, self.whole, self.picture))
        return Box.around([corner for box in boxes for corner in box.corners])

    @cached_property
    def holdings(self) -> dict[str, tuple[str, str]]:
        """Each nation's ground, and its frontier with others'."""
        spots, areas, frontiers = self.survey.spots, Paths(list), Paths(list)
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
        spots, areas = self.survey.spots, self.layout.areas
        return "".join(area for key, area in areas.items() if spots[key].contested)

    @cached_property
    def ways(self) -> dict[str, str]:
        """All the joins of each stroke, as one path."""
        paths = Paths(list)
        for join in self.survey.joins:
            paths[join.stroke].append(self.trace(join))
        return {stroke: "".join(parts) for stroke, parts in paths.items()}

    def trace(self, join: Join) -> str:
        if join.stroke in ON_BORDERS:
            return self.layout.border(join.start, join.end)
        return self.layout.line(join.start, join.end)

    @property
    def supply(self) -> str:
        """A dot on each spot in supply and, where there are no provinces, the ways between."""
        reached = set() if self.layout.outlined else set(self.survey.supplied)
        return "".join("M{} {}h1".format(*self.at[key]) for key in self.survey.supplied) + "".join(
            self.trace(join)
            for join in self.survey.joins
            if join.stroke in ("road", "highway", "rail") and {join.start, join.end} <= reached
        )

    @cached_property
    def stacks(self) -> dict[str, list[Stack]]:
        stacks = {}
        for spot, pieces in self.survey.pieces_in.items():
            arms: dict[tuple[str, str], list[Piece]] = {}
            for piece in pieces:
                arm = "" if piece.icon in ARMY else piece.icon
                arms.setdefault((piece.nation, arm), []).append(piece)
            row = sorted(arms, key=lambda key: key[1])
            stacks[spot] = [Stack.of(place, arms[key]) for place, key in enumerate(row)]
        return stacks

    def battles(self) -> Iterator[tuple[Battle, XY]]:
        for battle, scene in self.survey.battles:
            if scene:
                yield battle, middle([self.at[key] for key in scene])

    def arrow(self, stops: Sequence[str]) -> Arrow:
        path, heading = self.projection.sweep([self.at[key] for key in stops])
        return Arrow(path, self.at[stops[-1]], heading)
