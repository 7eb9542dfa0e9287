"""What a team has to spend, and what it has bought that has yet to arrive."""

from __future__ import annotations

from typing import TYPE_CHECKING

from django.core.exceptions import ValidationError
from django.db import models

from campaign.models import Account, Row
from campaign.models.columns import Counts, Flag, Kind, Ref, Text, When, Whole
from campaign.models.state import Commander, Project
from military.salvage import in_words
from rulesets.island_war.models.forces import Role, Service, Traction, Unit
from rulesets.island_war.models.map import Sector
from rulesets.island_war.models.price_list import Experience, Item, Level
from rulesets.island_war.models.support import Pilot, Plane

if TYPE_CHECKING:
    from campaign.engine.world import World


class Treasury(Account):
    kept_when_empty = True
    whole = True

    class Meta(Row.Meta):
        verbose_name = verbose_name_plural = "treasury"

    def label(self, world: World) -> str:
        return "Points in the treasury"

    def unit(self) -> str:
        return "points"


class Arm(models.TextChoices):
    INFANTRY = "infantry"
    ARMOUR = "armour"
    SUPPORT = "support"
    ARTILLERY = "artillery"
    FORTS = "forts"
    MISCELLANEOUS = "miscellaneous"


class Budget(Account):
    """The set-up grants these, on top of whatever the GM has put in them."""

    kind = Kind(Arm, "for")

    identity = ("nation", "kind")
    whole = True

    def label(self, world: World) -> str:
        return f"{Arm(self.kind).label} budget"

    def unit(self) -> str:
        return "points"


class Goods(models.TextChoices):
    UNITS = "units"
    COMBAT_PLANE = "combat", "Combat plane"
    TRANSPORT_PLANE = "transport", "Transport plane"
    GLIDER = "glider"
    VEHICLE_BOAT = "vehicle", "Vehicle boat"
    INFANTRY_BOAT = "infantry", "Infantry boat"
    SPY = "spy", "Spy cell"
    STRIKE = "strike", "Strike package"
    SPOTTER = "spotter"


PLANES = (Goods.COMBAT_PLANE, Goods.TRANSPORT_PLANE)
BOATS = (Goods.VEHICLE_BOAT, Goods.INFANTRY_BOAT)

NEEDED: dict[str, tuple[str, ...]] = {
    Goods.UNITS: ("items",),
    Goods.SPY: ("code_name",),
    Goods.STRIKE: ("strike", "plane"),
    Goods.SPOTTER: ("battery",),
}


class Purchase(Project):
    """What one line has paid for. It appears as the turn ends."""

    goods = Kind(Goods, default=Goods.UNITS.value)
    items = Counts(Ref(Item))
    count = Whole(least=1, default=1, help_text="Of anything but units.")
    place = Ref(Sector, "sector")
    due = When("usable from")
    paid = Whole("price paid", default=0)
    experience = Kind(Experience, default=Experience.GREEN.value)
    role = Kind(Role, blank=True)
    service = Kind(Service, blank=True)
    commander = Ref(Commander, blank=True)
    hq_level = Kind(Level, "spare HQ", blank=True)
    hq_experience = Kind(Experience, "HQ's experience", blank=True)
    traction = Kind(Traction, default=Traction.HORSE.value, help_text="Of its batteries.")
    direct_fire = Flag()
    battery = Ref(Unit, blank=True)
    radio = Flag()
    strike = Ref(Item, "strike package", blank=True)
    plane = Ref(Plane, blank=True)
    pilot = Ref(Pilot, blank=True)
    code_name = Text(blank=True)
    recruited = Flag(help_text="By a cell in place, so that it need not infiltrate.")

    def what(self, world: World) -> str:
        if self.goods == Goods.UNITS:
            return in_words(world, self.items)
        if self.goods == Goods.SPY:
            return f"Spy cell {self.code_name}"
        what = f"{self.count:,} × {Goods(self.goods).label}"
        if self.strike:
            what += f" ({world.name(Item, self.strike)})"
        owner = world.mention(Plane, self.plane) or world.mention(Unit, self.battery)
        return f"{what} for {owner}" if owner else what

    def label(self, world: World) -> str:
        return f"{self.what(world)}, to {world.name(Sector, self.place)}"

    def expected(self) -> tuple[int, int]:
        return self.due, self.due

    def check_in(self, world: World) -> None:
        for name in NEEDED.get(self.goods, ()):
            if not getattr(self, name):
                raise ValidationError({name: "A purchase of these goods needs this."})
