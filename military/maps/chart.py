"""A survey as the marks that the page draws over its base map."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from military.atlas import Icon, Piece
from military.maps.projection import XY, Box, middle
from military.maps.survey import Survey
from military.models.battles import Battle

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
        self.survey, self.base, self.layout = survey, survey.base, survey.base.layout
        self.at, self.projection, self.tint = self.layout.at, self.layout.projection, self.base.tint

    @cached_property
    def home(self) -> Box:
        """The nation's own ground or else the ruleset's heartland, and what adjoins it."""
        survey = self.survey
        if not survey.nation:
            return self.base.around(set(survey.atlas.heartland(survey.view)))
        own = {key for key, spot in survey.spots.items() if spot.nation == survey.nation}
        return self.base.around(own)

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
        boxes = filter(None, (self.layout.bounds, self.base.whole, self.picture))
        return Box.around([corner for box in boxes for corner in box.corners])

    @property
    def supply(self) -> str:
        """A dot on each spot in supply and, where there are no provinces, the ways between."""
        reached, at = set(self.survey.supplied), self.at
        dots = [f"M{at[key][0]} {at[key][1]}h1" for key in self.survey.supplied]
        ways = [
            self.base.trace(join)
            for join in (() if self.layout.outlined else self.base.joins)
            if join.stroke in ("road", "highway", "rail") and {join.start, join.end} <= reached
        ]
        return "".join(dots + ways)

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
