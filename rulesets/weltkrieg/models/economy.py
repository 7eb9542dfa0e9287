"""A nation's stockpiles and pools, and its production track."""

from __future__ import annotations

from django.db import models

from campaign.engine.world import World
from campaign.models import Account, Nation, Place, Row
from campaign.models.columns import Kind, Ref, Several, Text, When, Whole
from campaign.models.state import Project
from rulesets.weltkrieg.models.forces import Arm, Size
from rulesets.weltkrieg.models.map import Product, Resource


class Stockpile(Account):
    resource = Kind(Resource)

    identity = ("nation", "resource")

    def label(self, world: World) -> str:
        return str(Resource(self.resource).label)

    def unit(self) -> str:
        return self.resource


class ProductionPoints(Account):
    kind = Kind(Product)

    identity = ("nation", "kind")
    whole = True

    class Meta(Row.Meta):
        verbose_name = verbose_name_plural = "production points"

    def label(self, world: World) -> str:
        return f"{Product(self.kind).label} production points"

    def unit(self) -> str:
        return "weaponry" if self.kind == Product.WEAPONRY else "supply production"


class Manpower(Account):
    whole = True

    class Meta(Row.Meta):
        verbose_name = verbose_name_plural = "manpower"

    def unit(self) -> str:
        return "manpower"


class Demoralization(Account):
    whole = True

    class Meta(Row.Meta):
        verbose_name = verbose_name_plural = "demoralization"


class Shortage(Row):
    """What the last special turn found wanting at a site. The map flags it."""

    nation = Ref(Nation)
    place = Ref(Place)
    resources = Several(Kind(Resource), "short of")

    identity = ("nation", "place")

    def label(self, world: World) -> str:
        return f"Shortage at {world.name(Place, self.place)}"


class Goods(models.TextChoices):
    UNIT = "unit"
    SUPPLY = "supply", "Supply points"
    LIFT = "lift", "Amphibious lift"


class Build(Project):
    """Something on the production track of the nation that builds it."""

    name = Text()
    goods = Kind(Goods, default=Goods.UNIT.value)
    arm = Kind(Arm, "type", blank=True)
    size = Kind(Size, blank=True)
    points = Whole(help_text="A unit's SP, or the points of RPL, supply or lift.")
    movement = Whole(default=4)
    special = Text("special class", blank=True)
    receiver = Ref(Nation, "built for", blank=True)
    place = Ref(Place, "to arrive at", blank=True)
    due = When()

    class Meta(Row.Meta):
        verbose_name = "build"
        verbose_name_plural = "production track"

    def expected(self) -> tuple[int, int]:
        return self.due, self.due
