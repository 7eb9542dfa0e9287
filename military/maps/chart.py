"""A survey as the marks that the page draws over its base map."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from campaign.engine.keeping import kept
from campaign.engine.world import World
from military.atlas import Atlas
from military.maps.basemap import Basemap
from military.maps.projection import XY, Box, middle
from military.maps.survey import Survey
from military.models.battles import Battle


@dataclass(frozen=True)
class Arrow:
    path: str
    end: XY
    heading: int


@kept
def _home(view: World, atlas: Atlas, base: Basemap, nation: str) -> Box:
    """The nation's own ground or else the ruleset's heartland, and what adjoins it."""
    if not nation:
        return base.around(set(atlas.heartland(view)))
    return base.around({key for key, spot in base.spots.items() if spot.nation == nation})


class Chart:
    def __init__(self, survey: Survey) -> None:
        self.survey, self.base, self.layout = survey, survey.base, survey.base.layout
        self.at, self.projection, self.tint = self.layout.at, self.layout.projection, self.base.tint

    @cached_property
    def home(self) -> Box:
        survey = self.survey
        return _home(survey.view, survey.atlas, self.base, survey.nation)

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

    def battles(self) -> Iterator[tuple[Battle, XY]]:
        for battle, scene in self.survey.battles:
            if scene:
                yield battle, middle([self.at[key] for key in scene])

    def arrow(self, stops: Sequence[str]) -> Arrow:
        path, heading = self.projection.sweep([self.at[key] for key in stops])
        return Arrow(path, self.at[stops[-1]], heading)
