"""What pioneers build. Bridges, roads and railways are on the map's links, for all to see."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from django.core.exceptions import ValidationError
from django.db import models

from campaign.models import Nation, Row
from campaign.models.columns import Counts, Flag, Kind, Ref, When, WhenIfEver, Whole
from campaign.models.state import Project
from economy.models import LocalAccount
from rulesets.island_war.models.map import Link, Sector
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


class Shelter(models.TextChoices):
    BUNKER = "bunker", "Wooden bunker"
    PILLBOX = "pillbox", "Concrete pillbox"


class Bunker(Work):
    """Or a pillbox. The unit that is its weapon names it."""

    kind = Kind(Shelter, default=Shelter.BUNKER.value)
    ready = When("usable from", default=1)

    identity = ()

    def label(self, world: World) -> str:
        return f"{Shelter(self.kind).label} in {world.name(Sector, self.place)}"


class Airfield(Work):
    """One that pioneers have built."""

    capacity = Whole(least=1)
    damaged = Flag()


class Dock(Work):
    damaged = Flag()


class Pontoon(Work):
    across = Ref(Sector, "across to")

    identity = ("nation", "place", "across")

    def label(self, world: World) -> str:
        return f"{super().label(world)}, across to {world.name(Sector, self.across)}"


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
    ROAD = "road", "Dirt road"
    AIRFIELD = "airfield"
    ENLARGE = "enlarge", "Enlarge an airfield"
    DOCK = "dock"
    REPAIR = "repair"


class Span(models.TextChoices):
    LIGHT = "light"
    MEDIUM = "medium"
    HEAVY = "heavy"


ON_LINKS = (Task.BRIDGE, Task.PONTOON, Task.RAIL, Task.ROAD)
JOB_NAMES: dict[str, str] = {Task.FORTIFY: "Fortification", Task.ENLARGE: "Larger airfield"}


class Job(Work, Project):
    """Building that goes on from turn to turn. Its units name it."""

    task = Kind(Task)
    towards = Ref(Sector, blank=True)
    bridge = Kind(Span, blank=True)
    done = Whole("company-turns done", default=0)
    needed = Whole("company-turns needed", default=0, help_text="If 0, the usual time.")
    due = WhenIfEver("finished for", help_text="At its present pace.")

    identity = ("nation", "task", "place", "towards")

    def expected(self) -> tuple[int, int] | None:
        return None if self.due is None else (self.due, self.due)

    def label(self, world: World) -> str:
        what = JOB_NAMES.get(self.task) or Task(self.task).label
        if self.task == Task.BRIDGE and self.bridge:
            what = f"{Span(self.bridge).label} bridge"
        here = world.name(Sector, self.place)
        if self.towards:
            return f"{what} between {here} and {world.name(Sector, self.towards)}"
        return f"{what} in {here}"

    def check_in(self, world: World) -> None:
        if self.towards and not Link.between(world, self.place, self.towards):
            raise ValidationError({"towards": "It must be a neighbour of the job's sector."})
        if self.task != Task.REPAIR and bool(self.towards) != (self.task in ON_LINKS):
            reason = "A bridge, pontoon, road or railway leads to a sector, and nothing else does."
            raise ValidationError({"towards": reason})
        if self.task == Task.BRIDGE and not self.bridge:
            raise ValidationError({"bridge": "Say whether it is light, medium or heavy."})
