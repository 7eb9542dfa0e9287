"""All that can be bought or counted, and what it costs at each tech date."""

from __future__ import annotations

from collections import Counter
from functools import cache
from typing import TYPE_CHECKING, Self

from django.core.exceptions import ValidationError
from django.db import models

from campaign.models import Nation, Row
from campaign.models.columns import Counts, Exact, Flag, Kind, Ref, SeenBy, Several, Text, Whole
from campaign.spelling import folded
from economy.models import EquipmentType
from rulesets.island_war.calendar import TECH, TechDate
from rulesets.island_war.models import map

if TYPE_CHECKING:
    from campaign.engine.turn import Turn
    from campaign.engine.world import World


class Experience(models.TextChoices):
    CONSCRIPT = "conscript"
    GREEN = "green"
    REGULAR = "regular"
    VETERAN = "veteran"
    CRACK = "crack"
    ELITE = "elite"


@cache
def rank(experience: str) -> int:
    return Experience.values.index(experience)


class Sort(models.TextChoices):
    PACKAGE = "package"
    SQUAD = "squad"
    HQ = "hq", "HQ"
    MACHINE_GUN = "machine-gun", "Machine gun"
    ANTI_TANK_RIFLE = "anti-tank-rifle", "Anti-tank rifle"
    SHARPSHOOTER = "sharpshooter"
    TEAM = "team", "Other hand-carried weapon"
    GUN = "gun"
    BATTERY = "battery"
    TANK = "tank", "Tank or assault gun"
    HALFTRACK = "halftrack"
    ARMOURED_CAR = "armoured-car", "Armoured car"
    TRUCK = "truck", "Truck or jeep"
    TRACTOR = "tractor"
    MOTORCYCLE = "motorcycle", "Motorcycle squad"
    STRIKE = "strike", "Strike package"
    FORTIFICATION = "fortification"
    TRP = "trp", "TRP"


ON_FOOT = (
    Sort.SQUAD,
    Sort.HQ,
    Sort.MACHINE_GUN,
    Sort.ANTI_TANK_RIFLE,
    Sort.SHARPSHOOTER,
    Sort.TEAM,
)
ARMOUR = (Sort.TANK, Sort.HALFTRACK, Sort.ARMOURED_CAR)
SOFT_VEHICLES = (Sort.TRUCK, Sort.TRACTOR)
VEHICLES = (*ARMOUR, *SOFT_VEHICLES)
GUNS = (Sort.GUN, Sort.BATTERY)


class Level(models.TextChoices):
    PLATOON = "platoon"
    COMPANY = "company"
    BATTALION = "battalion"


class Priced(Row):
    """A package with no price of its own costs its contents, less its discount."""

    conscript = Whole(default=0)
    green = Whole(default=0)
    regular = Whole(default=0)
    veteran = Whole(default=0)

    seen_by = SeenBy.ALL

    class Meta(Row.Meta):
        abstract = True


class Item(EquipmentType, Priced):
    kit = Text(blank=True, help_text="If empty, every nation may buy it.")
    kind = Kind(Sort, "class")
    level = Kind(Level, blank=True, help_text="Of an HQ or a package.")
    contents = Counts(Ref("island_war.Item"), help_text="A package's items and smaller packages.")
    discount = Exact("discount, %", most=100, default=0)
    first = TechDate("listed from", default=TECH.read("June 1941"))
    last = TechDate("listed to", default=TECH.read("May 1945"))
    men = Whole(default=0)
    tons = Exact(default=0)
    speed = Whole("top speed, mph", default=0)
    calibre = Exact("calibre, mm", default=0)
    kilometres = Exact("range, km", default=0)
    pieces = Whole(least=1, default=1, help_text="The guns in a battery.")
    on_map = Ref("island_war.Item", "on the map as", blank=True, help_text="Each of those guns.")
    load = Exact("truckloads", default=0)
    carries = Exact("truckloads carried", default=0)
    captors = Several(Ref(Nation), help_text="Other nations that can field one that they take.")
    captured = Flag(help_text="Listed as captured, so it cannot be bought.")
    airborne = Flag()
    mountain = Flag()
    ski = Flag()
    pioneer = Flag()
    militia = Flag()
    amphibious = Flag()
    super_heavy = Flag("super-heavy")
    mortar = Flag()
    smoke = Flag()

    def check_in(self, world: World) -> None:
        if bool(self.contents) != (self.kind == Sort.PACKAGE):
            raise ValidationError({"contents": "A package has contents, and nothing else has."})
        inside, seen = list(self.contents), set[str]()
        while inside:
            if (key := inside.pop()) == self.key:
                raise ValidationError({"contents": "A package cannot contain itself."})
            if key not in seen:
                seen.add(key)
                inside += world.get(Item, key).contents

    @classmethod
    def corrected(cls, turn: Turn, old: Self | None, new: Self | None, working: str) -> None:
        spell_kits_alike(turn)


def spell_kits_alike(turn: Turn) -> None:
    """Give each kit its commonest spelling, since rules compare them letter for letter."""
    rows: list[map.Nation | Item] = [*turn.all(map.Nation), *turn.all(Item)]
    typed = [kit for kit, _ in Counter(row.kit for row in rows).most_common()]
    usual = {kit: next(other for other in typed if folded(other) == folded(kit)) for kit in typed}
    for row in rows:
        row.kit = usual[row.kit]


class PriceChange(Priced):
    item = Ref(Item)
    first = TechDate("from")

    in_the_book = True
    identity = ("item", "first")

    def label(self, world: World) -> str:
        return f"{world.name(Item, self.item)} from {TECH.date(self.first)}"
