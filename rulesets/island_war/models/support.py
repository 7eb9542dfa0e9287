"""Planes, their pilots, gliders and boats."""

from django.db import models

from campaign.models import Nation, Row
from campaign.models.columns import Kind, Ref, Text, WhenIfEver
from economy.models import LocalAccount
from rulesets.island_war.models.map import Sector
from rulesets.island_war.models.price_list import Experience, Item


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
