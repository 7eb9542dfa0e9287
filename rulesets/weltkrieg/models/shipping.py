"""Shipping and lift, and the pipelines that sustain units overseas."""

from __future__ import annotations

from django.db import models

from campaign.engine.world import World
from campaign.models import Account, Nation, Place, Row
from campaign.models.columns import Kind, Ref, Several, Text, Whole
from rulesets.weltkrieg.calendar import Impulse
from rulesets.weltkrieg.models.map import Waters


class Role(models.TextChoices):
    TRANSPORT = "transport"
    MERCHANT = "merchant"


class Ships(Account):
    """Points that lie idle in a hex of the display."""

    role = Kind(Role)
    waters = Ref(Waters, "display hex")

    identity = ("nation", "role", "waters")
    whole = True

    class Meta(Row.Meta):
        verbose_name = verbose_name_plural = "shipping"

    def label(self, world: World) -> str:
        return f"{Role(self.role).label} points at {world.name(Waters, self.waters)}"


class Lift(Account):
    whole = True

    class Meta(Row.Meta):
        verbose_name = verbose_name_plural = "amphibious lift"

    def unit(self) -> str:
        return "lift"


class Pipeline(Row):
    nation = Ref(Nation)
    name = Text()
    origins = Several(Ref(Place), "home ports")
    terminals = Several(Ref(Place), "terminal ports")
    points = Whole("merchant points")
    active = Impulse("active from", default=0, help_text="Empty if it already is.")
