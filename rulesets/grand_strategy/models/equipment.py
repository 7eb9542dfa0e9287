"""The equipment list, the tech trees and who may build what."""

from __future__ import annotations

from typing import TYPE_CHECKING

from django.core.exceptions import ValidationError
from django.db import models

from campaign.models import Row
from campaign.models.columns import Exact, Flag, Kind, Ref, SeenBy, Several, Text, When, Whole, Year
from economy.models import EquipmentType
from rulesets.grand_strategy.models.nations import Nation

if TYPE_CHECKING:
    from campaign.engine.world import World


class Category(models.TextChoices):
    SQUAD = "squad", "Squad or team"
    ENGINEERS = "engineers", "Engineer squad"
    SUPPORT = "support", "Support squad"
    COMMAND = "command", "Command group"
    IRREGULARS = "irregulars", "Irregular squad"
    MACHINE_GUN = "machine-gun", "Machine gun"
    AT_RIFLE = "at-rifle", "AT rifle"
    MORTAR = "mortar"
    AT_GUN = "at-gun", "AT gun"
    AA_GUN = "aa-gun", "AA gun"
    ARTILLERY = "artillery"
    TANK = "tank"
    VEHICLE = "vehicle"
    HORSES = "horses", "Horse team"
    FIGHTER = "fighter"
    NAVAL_FIGHTER = "naval-fighter", "Naval fighter"
    BOMBER = "bomber"
    RAIL = "rail", "Rail transport"
    STRATEGIC_SHIPPING = "strategic-shipping", "Strategic shipping"
    LIGHT_ASSAULT = "light-assault", "Light assault shipping"
    HEAVY_ASSAULT = "heavy-assault", "Heavy assault shipping"
    AIR_TRANSPORT = "air-transport", "Air transport"
    LARGE_AIR_TRANSPORT = "large-air-transport", "Large air transport"
    ATOMIC_BOMB = "atomic-bomb", "Atomic bomb"


AIRCRAFT = {Category.FIGHTER, Category.NAVAL_FIGHTER, Category.BOMBER}
SHIPPING = {Category.STRATEGIC_SHIPPING, Category.LIGHT_ASSAULT, Category.HEAVY_ASSAULT}
LIFT = {*SHIPPING, Category.RAIL, Category.AIR_TRANSPORT, Category.LARGE_AIR_TRANSPORT}
UNTOOLED = {Category.RAIL, Category.STRATEGIC_SHIPPING}
NOT_MANUFACTURED = {Category.IRREGULARS, Category.HORSES, Category.ATOMIC_BOMB}


class Special(models.TextChoices):
    RECON = "recon"
    ENGINEERING = "engineering"
    MOTORISED = "motorised"
    FAST_MOTORISED = "fast-motorised", "Fast motorised"
    TRANSPORTER = "transporter"
    RAIL_REPAIR = "rail-repair", "Rail repair"
    ALL_WEATHER = "all-weather", "Night or all-weather"
    NUCLEAR = "nuclear", "Nuclear-capable"
    FERRY = "ferry"
    RAIL_BOUND = "rail-bound", "Rail-bound"
    LONG_RANGE = "long-range", "Long-range"


class Equipment(EquipmentType):
    """A type of equipment. A point of lift, of any kind, is one item too."""

    category = Kind(Category, "class")
    origin = Ref(Nation, blank=True)
    common = Flag(help_text="Every nation may build it.")
    parent = Ref("grand_strategy.Equipment", "derivative of", blank=True)
    ap = Whole("AP", default=0)
    at = Whole("AT", default=0)
    aa = Whole("AA", default=0)
    defence = Whole(default=0)
    armour = Whole(default=0)
    range_km = Whole("range in km", default=0, help_text="For aircraft.")
    range_hexes = Exact("range in hexes", default=0, help_text="For artillery.")
    shell_weight = Exact(default=0)
    calibre = Whole("calibre in mm", default=0)
    tonnage = Exact(default=0)
    weight = Exact("transport weight", default=1)
    engines = Whole(default=0)
    specials = Several(Kind(Special))
    listed_cost = Exact(default=0, help_text="If given, it outranks the cost formula.")

    class Meta(Row.Meta):
        verbose_name = "equipment type"
        verbose_name_plural = "equipment"

    def check_in(self, world: World) -> None:
        if self.category in AIRCRAFT and not self.engines:
            raise ValidationError({"engines": "An aircraft needs at least one engine."})


class Source(models.TextChoices):
    HOME = "home", "Home design"
    BOUGHT = "bought", "Acquired"
    COPIED = "copied", "Reverse-engineered"


class Design(Row):
    """A nation's right to build a type that is not common."""

    nation = Ref(Nation)
    equipment = Ref(Equipment)
    source = Kind(Source, default=Source.HOME.value)

    identity = ("nation", "equipment")

    def label(self, world: World) -> str:
        return world.name(Equipment, self.equipment)


class Tech(Row):
    """An item in a great power's tree. One with no equipment only unlocks later ones."""

    nation = Ref(Nation)
    name = Text()
    branch = Text("column")
    step = Whole(help_text="Its place in its column, from the top.")
    year = Year()
    equipment = Ref(Equipment, blank=True)
    requires = Several(Ref("grand_strategy.Tech"))
    variants = Several(Ref(Equipment), "free variants")
    researched = Flag(seen_by=SeenBy.OWNER)

    seen_by = SeenBy.ALL
    in_the_book = True

    class Meta(Row.Meta):
        verbose_name = "tech tree item"
        verbose_name_plural = "tech tree"


class Grant(Row):
    """A home design that a neutral comes by on its historical date."""

    nation = Ref(Nation)
    equipment = Ref(Equipment)
    due = When()

    seen_by = SeenBy.GM
    identity = ("nation", "equipment")

    def label(self, world: World) -> str:
        return world.name(Equipment, self.equipment)
