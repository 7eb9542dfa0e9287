"""The map as a graph: theatres, the links between places, and the sea."""

from __future__ import annotations

from typing import TYPE_CHECKING, Self

from django.core.exceptions import ValidationError
from django.db import models

from campaign.models import Place, Row
from campaign.models.columns import Exact, Flag, Kind, Ref, SeenBy, Text, Whole

if TYPE_CHECKING:
    from campaign.engine.world import World


FURTHEST = 100_000
"""In degrees. A drawn map has a grid of its own, which may be larger than the Earth's."""


class Climate(models.TextChoices):
    NORTH = "north"
    CENTRE = "centre"
    SOUTH = "south"


class Theatre(Row):
    """A part of the map that is supplied, and fought over, as one."""

    name = Text()
    climate = Kind(Climate, default=Climate.CENTRE.value)

    seen_by = SeenBy.ALL


class Way(models.TextChoices):
    RAIL = "rail", "Railway"
    ROAD = "road"


class Connection(Row):
    """Two neighbouring places. It runs both ways, and is listed once."""

    start = Ref(Place, "from")
    end = Ref(Place, "to")

    seen_by = SeenBy.ALL
    identity = ("start", "end")

    class Meta(Row.Meta):
        abstract = True

    @classmethod
    def between(cls, world: World, one: str, other: str) -> Self | None:
        return world.find(cls, f"{one}:{other}") or world.find(cls, f"{other}:{one}")

    def label(self, world: World) -> str:
        return f"{world.name(Place, self.start)} to {world.name(Place, self.end)}"

    def check_in(self, world: World) -> None:
        if self.start == self.end:
            raise ValidationError({"end": "A link joins two different places."})
        if world.find(type(self), f"{self.end}:{self.start}"):
            raise ValidationError({"end": "A link runs both ways, and this one is listed twice."})


class Link(Connection):
    """A way over land that is so many hexes long. A railway has a road beside it."""

    kind = Kind(Way, default=Way.RAIL.value)
    hexes = Whole(least=1)
    cut = Flag(help_text="No train or supply trace can pass. A cut road is shut to all.")

    def label(self, world: World) -> str:
        return f"{Way(self.kind).label} from {super().label(world)}"


class SeaZone(Row):
    name = Text()
    latitude = Exact(least=-90, most=90, default=0)
    longitude = Exact(least=-180, most=180, default=0)

    seen_by = SeenBy.ALL


class SeaLane(Row):
    """Two zones that touch."""

    start = Ref(SeaZone, "from")
    end = Ref(SeaZone, "to")
    strait = Text(blank=True, help_text="Its name, if guns can close it.")

    seen_by = SeenBy.ALL
    identity = ("start", "end")


class Pin(Row):
    """Where the GM has put a place on the map. No rule reads it, so moving it changes no result."""

    spot = Text("place", help_text="Its key.")
    latitude = Exact(least=-FURTHEST, most=FURTHEST)
    longitude = Exact(least=-FURTHEST, most=FURTHEST)

    seen_by = SeenBy.ALL
    identity = ("spot",)

    class Meta(Row.Meta):
        verbose_name = "map pin"

    def label(self, world: World) -> str:
        return world.name(Place, self.spot)


class Picture(models.Model):
    """The GM's own picture under the map, with its edges. It is no part of the state."""

    campaign = models.OneToOneField("campaign.Campaign", models.CASCADE, related_name="+")
    content = models.BinaryField()
    digest = models.CharField(max_length=64)
    west = models.FloatField()
    north = models.FloatField()
    east = models.FloatField()
    south = models.FloatField()

    def __str__(self) -> str:
        return f"The picture under the map of {self.campaign}"
