"""Fleets, afloat and on the slips."""

from __future__ import annotations

from typing import TYPE_CHECKING

from django.core.exceptions import ValidationError
from django.db import models

from campaign.figures import figure
from campaign.models import Account, Place
from campaign.models.columns import Exact, Kind, Ref, Text, When
from campaign.models.state import Commanded, Project
from economy.models import EquipmentType
from military.models.map import SeaZone

if TYPE_CHECKING:
    from campaign.engine.world import World


class GroupKind(models.TextChoices):
    BATTLE = "battle", "Battle group"
    CARRIER = "carrier", "Carrier group"
    RAIDER = "raider", "Raider group"


class NavalGroup(Account, Commanded):
    """A named group of warships. Its amount is its strength in naval units."""

    name = Text()
    kind = Kind(GroupKind, "type")
    place = Ref(Place, "port")
    zone = Ref(SeaZone, "at sea in", blank=True, help_text="Empty: it lies in its port.")

    identity = ()

    def label(self, world: World) -> str:
        return f"{self.name} ({GroupKind(self.kind).label.lower()})"


class Hull(Project):
    """A naval group, or a batch of shipping, that takes up room in a shipyard."""

    name = Text()
    kind = Kind(GroupKind, "type", blank=True, help_text="For warships.")
    equipment = Ref(EquipmentType, "shipping", blank=True, help_text="For shipping.")
    size = Exact()
    place = Ref(Place, "port")
    due = When("usable from")

    def label(self, world: World) -> str:
        port = world.name(Place, self.place)
        if self.equipment:
            return f"{figure(self.size)} × {self.name} at {port}"
        return f"{self.name} ({figure(self.size)} {GroupKind(self.kind).label.lower()}) at {port}"

    def expected(self) -> tuple[int, int]:
        return self.due, self.due

    def check_in(self, world: World) -> None:
        if bool(self.kind) == bool(self.equipment):
            raise ValidationError({"kind": "Give either a type of group or a kind of shipping."})
        if self.equipment and self.size.denominator != 1:
            raise ValidationError({"size": "Shipping comes in whole points."})
        if world.find(NavalGroup, self.key):
            raise ValidationError({"key": f"A naval group afloat has the key “{self.key}”."})
