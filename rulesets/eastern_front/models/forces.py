"""The unit list, and everything that stands on the map with units in it."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Self

from django.core.exceptions import ValidationError
from django.db import models

from campaign.engine.world import World
from campaign.models import Nation, Place
from campaign.models.columns import (
    Counts,
    Flag,
    Kind,
    Ref,
    SeenBy,
    Text,
    When,
    WhenIfEver,
    Whole,
)
from campaign.models.state import Commanded, Project
from economy.models import EquipmentType
from military.models.forces import Unit
from military.salvage import in_words
from rulesets.eastern_front.sides import ADJECTIVE

if TYPE_CHECKING:
    from campaign.engine.turn import Turn

OWNER = SeenBy.OWNER

CAPTURABLE_TYPES = re.compile(
    r"\b(T-34|KV-1|BT|T-70|SU-76|SU-100|SU-122|SU-152|IS-2|Matilda|Valentine|Lee|Sherman"
    r"|Pz III|Pz IV|Pz 38\(t\)|StuG III|Panther|Hetzer|Marder)(?!\d)",
    re.IGNORECASE,
)


class Class(models.TextChoices):
    LIGHT = "light", "Light AFV"
    MEDIUM = "medium", "Medium AFV"
    HEAVY = "heavy", "Heavy AFV"
    GUN = "gun"
    TRUCK = "truck"
    MEN = "men"
    FIGHTER = "fighter"
    GROUND_ATTACK = "ground-attack", "Ground-attack plane"


AFVS = frozenset({"light", "medium", "heavy"})
AIRCRAFT = frozenset({"fighter", "ground-attack"})


class Answer(models.TextChoices):
    YES = "yes"
    NO = "no"


class UnitType(EquipmentType):
    nation = Ref(Nation, "side")
    kind = Kind(Class, "class")
    available = WhenIfEver("available from")
    capturable = Kind(Answer, blank=True, help_text="If left empty, the book's list decides.")

    @classmethod
    def corrected(cls, turn: Turn, old: Self | None, new: Self | None, working: str) -> None:
        if new and not new.capturable:
            on_the_list = new.kind in AFVS and CAPTURABLE_TYPES.search(new.name)
            new.capturable = "yes" if on_the_list else "no"

    def is_available(self, turn: int) -> bool:
        return self.available is None or self.available <= turn


class Arm(models.TextChoices):
    TANK = "tank", "Tank division"
    ARMY = "army"
    ANTI_TANK = "anti-tank", "Anti-tank battalion"
    AIR = "air", "Air division"
    SHIPMENT = "shipment"


DIVISIONS = frozenset({"tank", "army"})
GROUND = DIVISIONS | {"anti-tank"}

HOLDS = {
    "tank": frozenset(Class.values) - AIRCRAFT,
    "army": frozenset(Class.values) - AIRCRAFT,
    "anti-tank": frozenset(Class.values) - AIRCRAFT,
    "air": AIRCRAFT,
    "shipment": frozenset(Class.values),
}
"""The classes of unit that each kind of force may have."""


def require_fitting(world: World, kind: str, equipment: dict[str, int]) -> None:
    for key in equipment:
        if (item := world.get(UnitType, key)).kind not in HOLDS[kind]:
            raise ValidationError({"equipment": f"No {Arm(kind).label.lower()} has {item.name}."})


class Force(Unit, Commanded):
    """Its name and place are public. What is in it is not."""

    kind = Kind(Arm, default=Arm.TANK.value)
    place = Ref(Place, "location", blank=True, help_text="Empty while it is away for a refit.")
    equipment = Counts(Ref(EquipmentType), "units", seen_by=OWNER)
    formed = WhenIfEver(help_text="Empty for those that were there from the start.")
    cut_off = WhenIfEver("surrounded since")
    starting_afvs = Whole("AFVs at the start", default=0, seen_by=OWNER)
    anti_tank = Text("attached battalion", blank=True, seen_by=OWNER)
    back_from = WhenIfEver("may leave its refit from", seen_by=OWNER)
    captured = Flag(seen_by=OWNER, help_text="A shipment of spoils, which can form no division.")

    seen_by = SeenBy.ALL

    def label(self, world: World) -> str:
        return self.name

    @property
    def fights(self) -> bool:
        return self.kind in GROUND

    @property
    def is_shipment(self) -> bool:
        return self.kind == "shipment"

    @property
    def surrounded(self) -> bool:
        return self.cut_off is not None

    def check_in(self, world: World) -> None:
        if bool(self.place) == (self.back_from is not None):
            raise ValidationError({"place": "Give a location, or else the end of its refit."})
        require_fitting(world, self.kind, self.equipment)

    @classmethod
    def corrected(cls, turn: Turn, old: Self | None, new: Self | None, working: str) -> None:
        super().corrected(turn, old, new, working)
        if new and new.fights and not new.code:
            letter, taken = ADJECTIVE[new.nation][0], {force.code for force in turn.all(cls)}
            codes = (f"{letter}{number}" for number in range(1, len(taken) + 2))
            new.code = next(code for code in codes if code not in taken)


class Breakdown(Project):
    """AFVs of a division that one winter move has damaged. They are still among its units."""

    force = Ref(Force, "division")
    equipment = Counts(Ref(EquipmentType), "damaged")
    fit_from = When()

    identity = ("force", "fit_from")

    def label(self, world: World) -> str:
        return f"Damaged in {world.name(Force, self.force)}: {in_words(world, self.equipment)}"

    @property
    def spent(self) -> bool:
        return not self.equipment

    def expected(self) -> tuple[int, int]:
        return self.fit_from, self.fit_from
