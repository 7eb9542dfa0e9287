"""The coast as far as the GM has put it on file, and the landings made on it."""

from __future__ import annotations

from typing import Any

from django.db import models

from campaign.engine.world import World
from campaign.models import Nation, Place, Row
from campaign.models.columns import Flag, Kind, Ref, SeenBy, Several, Text, Whole
from campaign.models.state import Audience
from rulesets.weltkrieg.calendar import BoardTurn
from rulesets.weltkrieg.models.forces import Unit
from rulesets.weltkrieg.models.map import Port, Waters


class Strait(Row):
    name = Text()
    holder = Ref(Nation, "both sides held by", blank=True, help_text="Of any one of its hexes.")

    seen_by = SeenBy.ALL


class Ground(models.TextChoices):
    CLEAR = "clear"
    BROKEN = "broken"
    OTHER = "other", "Neither clear nor broken"


class Shoreline(models.TextChoices):
    SEA = "sea", "Some sea in the hex"
    HEXSIDE = "hexside", "Along a whole hexside"
    SCRAP = "scrap", "A scrap of beach"


class CoastHex(Row):
    """A hex of the board that a lane runs through or a landing might use."""

    name = Text("hex", help_text="Such as 7-6 3713.")
    ground = Kind(Ground, "shore", blank=True)
    shoreline = Kind(Shoreline, blank=True)
    strait = Ref(Strait, "in or beyond", blank=True)
    holder = Ref(Nation, "held by", blank=True)
    troops = Ref(Nation, "occupied by", blank=True)

    seen_by = SeenBy.ALL

    class Meta(Row.Meta):
        verbose_name = "coastal hex"
        verbose_name_plural = "coastal hexes"


class Lane(Row):
    """One way from a port to the open sea."""

    name = Text()
    port = Ref(Port)
    hexes = Several(Ref(CoastHex))
    banks = Several(Ref(CoastHex), "river banks")

    seen_by = SeenBy.ALL


class Veiled(Row):
    """Only its owner sees it until the month of the landing has been played."""

    nation = Ref(Nation)
    ashore = Flag("has landed")

    class Meta(Row.Meta):
        abstract = True

    def audience(self) -> Audience:
        return None if self.ashore else self.owners()


class Beachhead(Veiled):
    port = Ref(Port, "staging area")
    hq = Ref(Unit, "HQ", blank=True)
    hexes = Text("landing hexes")
    place = Ref(Place, "near")
    waters = Ref(Waters, "display hex")
    distance = Whole("hexes from the staging area")
    declared = BoardTurn(default=0)
    port_taken = Flag()

    def label(self, world: World) -> str:
        return f"Landing at {self.hexes}"


class Lander(Veiled):
    """A unit that is put over a beach."""

    unit = Ref(Unit)
    beachhead = Ref(Beachhead)
    hex = Text()
    reserve = Whole("SP at the staging HQ", default=0)
    lands = BoardTurn(default=0)
    leaves = BoardTurn(default=0)
    bound = Ref(Place, "leaves for", blank=True)
    leaving_unseen = Flag(for_people=False)
    """Until the month in which its withdrawal starts has been played."""

    identity = ("unit",)

    class Meta(Row.Meta):
        verbose_name = "landing unit"

    def disguise(self) -> tuple[Audience, dict[str, Any]] | None:
        if not self.leaving_unseen:
            return None
        return self.owners(), {"leaves": 0, "bound": "", "leaving_unseen": False}

    def label(self, world: World) -> str:
        return world.mention(Unit, self.unit)
