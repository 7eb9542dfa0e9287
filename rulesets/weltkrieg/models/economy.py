"""A nation's stockpiles and pools, and its production track."""

from __future__ import annotations

from django.core.exceptions import ValidationError
from django.db import models

from campaign.engine.world import World
from campaign.models import Account, Nation, Place, Row
from campaign.models.columns import Flag, Key, Kind, Ref, SeenBy, Several, Text, When, Whole
from campaign.models.state import Project
from rulesets.weltkrieg.models.forces import Arm, Size
from rulesets.weltkrieg.models.map import Factory, Product, Resource, Waters
from rulesets.weltkrieg.models.shipping import Role


class Stockpile(Account):
    resource = Kind(Resource)

    identity = ("nation", "resource")

    def label(self, world: World) -> str:
        return str(Resource(self.resource).label)

    def unit(self) -> str:
        return self.resource

    def check_in(self, world: World) -> None:
        if self.resource == Resource.FOOD:
            raise ValidationError({"resource": "Food cannot be stockpiled."})


class ResourceShips(Account):
    """Shipping that carries resources from a source, and remembers its first role."""

    role = Kind(Role)
    waters = Ref(Waters, "display hex")

    identity = ("nation", "role", "waters")
    whole = True

    class Meta(Row.Meta):
        verbose_name = verbose_name_plural = "converted shipping"

    def label(self, world: World) -> str:
        return f"Converted {self.role} points at {world.name(Waters, self.waters)}"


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
    factories = Several(Ref(Factory), "idle factories")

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
    transit = Flag("through Romania")
    rebuilds = Key(blank=True, help_text="The key that the unit had in the dead pile.")
    due = When()

    class Meta(Row.Meta):
        verbose_name = "build"
        verbose_name_plural = "production track"

    def expected(self) -> tuple[int, int]:
        return self.due, self.due

    def label(self, world: World) -> str:
        text = f"{self.name}, rebuilt" if self.rebuilds else self.name
        if self.goods != Goods.UNIT:
            what = "SP of amphibious lift" if self.goods == Goods.LIFT else "supply points"
            text = f"{self.points} {what}"
        elif self.arm != Arm.HQ:
            text += f" ({self.points}-{self.movement})"
        if self.receiver:
            text += f" for {world.name(Nation, self.receiver)}"
        return f"{text}, through Romania" if self.transit else text

    @property
    def product(self) -> Product:
        """The kind of factory at which it appears."""
        return Product.SUPPLY if self.goods == Goods.SUPPLY else Product.WEAPONRY

    def check_in(self, world: World) -> None:
        if self.goods == Goods.UNIT and not self.arm:
            raise ValidationError({"arm": "Give the unit's type."})


class ForcePool(Row):
    """A cap on a nation's counters of one kind: on the map, in the dead pile and on the track."""

    nation = Ref(Nation)
    arm = Kind(Arm, "type")
    size = Kind(Size)
    counters = Whole()

    seen_by = SeenBy.ALL
    identity = ("nation", "arm", "size")

    def label(self, world: World) -> str:
        return f"Force pool, {Arm(self.arm).label} ({Size(self.size).label.lower()})"
