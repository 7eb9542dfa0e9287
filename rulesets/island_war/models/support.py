"""Planes, their pilots and flights, gliders, boats, and the work of batteries."""

from __future__ import annotations

from typing import TYPE_CHECKING

from django.db import models

from campaign.models import Nation, Row
from campaign.models.columns import Flag, Kind, Ref, Several, Text, WhenIfEver
from economy.models import LocalAccount
from rulesets.island_war.models.forces import Unit
from rulesets.island_war.models.map import Sector
from rulesets.island_war.models.price_list import Experience, Item
from rulesets.island_war.models.works import Work

if TYPE_CHECKING:
    from campaign.engine.world import World


class Mission(models.TextChoices):
    RECON = "recon"
    PATROL = "patrol"
    SWEEP = "sweep"
    ESCORT = "escort"
    STRIKE = "strike"
    TRANSPORT = "transport"
    REBASE = "rebase"


class Flight(Row):
    """A mission of this turn. Its planes name it."""

    nation = Ref(Nation)
    mission = Kind(Mission)
    target = Ref(Sector, blank=True)
    covers = Several(Ref(Sector), help_text="Its path, and any area that it hunts in.")

    def label(self, world: World) -> str:
        where = f" to {world.name(Sector, self.target)}" if self.target else " of our air space"
        return Mission(self.mission).label + where


class Airframe(models.TextChoices):
    COMBAT = "combat", "Combat plane"
    TRANSPORT = "transport", "Transport plane"


class Plane(Row):
    nation = Ref(Nation)
    name = Text()
    kind = Kind(Airframe, default=Airframe.COMBAT.value)
    place = Ref(Sector, "airfield")
    strike = Ref(Item, "strike package", blank=True)
    repaired = WhenIfEver("flies again from")
    flight = Ref(Flight, blank=True)
    turned_back = Flag(help_text="It did not get through on this turn's flight.")


class Fate(models.TextChoices):
    AT_BASE = "at-base", "At base"
    MISSING = "missing"
    WOUNDED = "wounded"
    DEAD = "dead"


class Pilot(Row):
    nation = Ref(Nation)
    name = Text()
    experience = Kind(Experience, default=Experience.GREEN.value)
    status = Kind(Fate, default=Fate.AT_BASE.value)
    plane = Ref(Plane, blank=True)
    back = WhenIfEver("back from", help_text="For one who is wounded or missing.")
    fought = Flag(help_text="He has been in action this turn.")


class Gliders(LocalAccount):
    whole = True

    class Meta(Row.Meta):
        verbose_name = verbose_name_plural = "gliders"


class Hold(models.TextChoices):
    VEHICLE = "vehicle", "Vehicle boat"
    INFANTRY = "infantry", "Infantry boat"


class Boat(Row):
    nation = Ref(Nation)
    name = Text()
    kind = Kind(Hold)
    place = Ref(Sector, "port")


class FireMission(Row):
    """A battery's orders for this turn."""

    nation = Ref(Nation)
    battery = Ref(Unit)
    targets = Several(Ref(Sector), help_text="In order of preference.")
    counter = Flag("counter-battery")
    direct = Flag("direct fire")

    identity = ("battery",)

    def label(self, world: World) -> str:
        return world.mention(Unit, self.battery)


class ReferencePoints(Work):
    """One battery's TRPs. They outlast the battery, and the loss of the sector."""

    battery = Text(help_text="Its code.")

    identity = ("nation", "place", "battery")

    class Meta(Row.Meta):
        verbose_name = verbose_name_plural = "target reference points"
