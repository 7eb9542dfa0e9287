"""The map as a graph: theatres, the links between places, and the sea."""

from __future__ import annotations

from typing import TYPE_CHECKING

from django.core.exceptions import ValidationError
from django.db import models

from campaign.models import Place, Row
from campaign.models.columns import Exact, Flag, Kind, Ref, SeenBy, Text, Whole

if TYPE_CHECKING:
    from campaign.engine.world import World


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


class Link(Row):
    """A way over land, in both directions. A railway has a road beside it."""

    start = Ref(Place, "from")
    end = Ref(Place, "to")
    kind = Kind(Way, default=Way.RAIL.value)
    hexes = Whole(least=1)
    cut = Flag(help_text="No train or supply trace can pass. A cut road is shut to all.")

    seen_by = SeenBy.ALL
    identity = ("start", "end")

    def label(self, world: World) -> str:
        ends = f"{world.name(Place, self.start)} to {world.name(Place, self.end)}"
        return f"{Way(self.kind).label} from {ends}"

    def check_in(self, world: World) -> None:
        if self.start == self.end:
            raise ValidationError({"end": "A link joins two different places."})
        if world.find(Link, f"{self.end}:{self.start}"):
            raise ValidationError({"end": "A link runs both ways, and this one is listed twice."})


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
