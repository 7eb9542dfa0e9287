"""The counters that the app follows. The board is open, so everyone sees them."""

from __future__ import annotations

from typing import Any

from django.db import models

from campaign.engine.world import World
from campaign.models import Nation, Place
from campaign.models.columns import Kind, Ref, SeenBy, Several, Text, WhenIfEver, Whole
from campaign.models.state import Audience, Commanded


class Arm(models.TextChoices):
    INFANTRY = "infantry"
    MARINE = "marine"
    MOUNTAIN = "mountain"
    SHOCK = "shock"
    DISMOUNTED = "dismounted", "Dismounted cavalry"
    CAVALRY = "cavalry"
    ARTILLERY = "artillery"
    ARMOUR = "armour"
    FORTRESS = "fortress"
    ENGINEER = "engineer"
    HQ = "hq", "HQ"
    RPL = "rpl", "RPL"


INFANTRY_TYPES = frozenset({Arm.INFANTRY, Arm.MARINE, Arm.MOUNTAIN, Arm.SHOCK, Arm.DISMOUNTED})


class Size(models.TextChoices):
    ARMY = "army"
    CORPS = "corps"
    DIVISION = "division"
    BRIGADE = "brigade"
    REGIMENT = "regiment", "Regiment or smaller"


class Whereabouts(models.TextChoices):
    MAP = "map", "On the map"
    SEA = "sea", "Embarked"
    DEAD = "dead", "Dead pile"


POSITION = ("status", "place", "hexes", "hex")


def _no_voyage() -> dict[str, Any]:
    return {"voyage_known_to": [], "was_status": "", "was_place": "", "was_hexes": 0, "was_hex": ""}


class Unit(Commanded):
    nation = Ref(Nation)
    name = Text()
    arm = Kind(Arm, "type", default=Arm.INFANTRY.value)
    size = Kind(Size, default=Size.DIVISION.value)
    full = Whole("printed SP", default=0)
    losses = Whole("SP lost", default=0)
    movement = Whole(default=4)
    special = Text("special class", blank=True, help_text="Such as Australian or Alpenkorps.")
    status = Kind(Whereabouts, default=Whereabouts.MAP.value)
    place = Ref(Place, "at or near", blank=True)
    hexes = Whole("hexes away", default=0, help_text="From that site's railway, port or beach.")
    hex = Text(blank=True, help_text="Where it is on the board, if that is worth keeping.")
    arrived = WhenIfEver(help_text="When it came from production.")
    released = WhenIfEver(help_text="Until then it neither moves nor attacks.")
    voyage_known_to = Several(Ref(Nation), for_people=False)
    """Until the month is played, all others see it where it was, which the next four keep."""
    was_status = Kind(Whereabouts, blank=True, for_people=False)
    was_place = Ref(Place, blank=True, for_people=False)
    was_hexes = Whole(default=0, for_people=False)
    was_hex = Text(blank=True, for_people=False)

    seen_by = SeenBy.ALL

    def move_unseen(self, known_to: list[str], status: Whereabouts, port: str) -> None:
        if not self.voyage_known_to:
            vars(self).update({f"was_{name}": getattr(self, name) for name in POSITION})
        self.voyage_known_to, self.status, self.place, self.hexes = known_to, status, port, 0

    def come_into_view(self) -> None:
        vars(self).update(_no_voyage())

    def disguise(self) -> tuple[Audience, dict[str, Any]] | None:
        if not self.voyage_known_to:
            return None
        was = {name: getattr(self, f"was_{name}") for name in POSITION}
        return self.voyage_known_to, was | _no_voyage()

    def label(self, world: World) -> str:
        return self.name if self.arm == Arm.HQ else f"{self.name} ({self.strength}-{self.movement})"

    @property
    def strength(self) -> int:
        """In SP, or for an RPL unit in replacement points."""
        return max(0, self.full - self.losses)

    @property
    def on_map(self) -> bool:
        return self.status == "map"
