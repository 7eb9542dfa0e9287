"""What pioneers build. Bridges, roads and railways are on the map's links, for all to see."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from django.db import models

from campaign.models import Nation, Row
from campaign.models.columns import Counts, Exact, Kind, Ref, Whole
from economy.models import LocalAccount
from rulesets.island_war.models.map import Sector
from rulesets.island_war.models.price_list import Item

if TYPE_CHECKING:
    from campaign.engine.world import World


class Work(Row):
    """One of its kind in a sector."""

    nation = Ref(Nation)
    place = Ref(Sector, "sector")

    identity: ClassVar[tuple[str, ...]] = ("nation", "place")

    class Meta(Row.Meta):
        abstract = True

    def label(self, world: World) -> str:
        return f"{self.table().noun.capitalize()} in {world.name(Sector, self.place)}"


class Fortification(Work):
    points = Whole(default=0)
    bought = Counts(Ref(Item), help_text="From the set-up budget, on top of its level's items.")


class Airfield(Work):
    """One that pioneers have built."""

    capacity = Whole(least=1)


class Dock(Work):
    pass


class Pontoon(Work):
    across = Ref(Sector, "across to")

    identity = ("nation", "place", "across")


class AssaultBoats(LocalAccount):
    whole = True

    class Meta(Row.Meta):
        verbose_name = verbose_name_plural = "assault boats"

    def unit(self) -> str:
        return "boats"


class Task(models.TextChoices):
    FORTIFY = "fortify"
    BRIDGE = "bridge"
    PONTOON = "pontoon"
    ASSAULT_BOATS = "assault-boats", "Assault boats"
    RAIL = "rail", "Railway"
    ROAD = "road"
    AIRFIELD = "airfield"
    ENLARGE = "enlarge", "Enlarge an airfield"
    DOCK = "dock"
    REPAIR = "repair"


class Job(Row):
    """Building that goes on from turn to turn. Its units name it."""

    nation = Ref(Nation)
    task = Kind(Task)
    place = Ref(Sector, "sector")
    towards = Ref(Sector, blank=True)
    done = Exact(default=0)

    def label(self, world: World) -> str:
        return f"{Task(self.task).label} in {world.name(Sector, self.place)}"
