"""Who meets whom, and on what ground. The battles and their briefings are `military`'s tables."""

from __future__ import annotations

from typing import TYPE_CHECKING

from django.db import models

from campaign.models import Nation, Row
from campaign.models.columns import Exact, Flag, Kind, Ref, SeenBy, Text, When, Whole
from campaign.models.state import Project
from military.models.battles import Battle
from rulesets.island_war.models.forces import Force
from rulesets.island_war.models.map import Sector
from rulesets.island_war.models.price_list import Item

if TYPE_CHECKING:
    from campaign.engine.world import World


class Course(models.TextChoices):
    """A battle's kind."""

    CONTACT = "contact"
    CALLED_OFF = "called-off", "Called off"
    PLAYED = "played"
    ABSTRACTED = "abstracted"


class MapSize(models.TextChoices):
    SMALL = "500", "500 m"
    USUAL = "1000", "1 km"
    LARGE = "2000", "2 km"


class Battlefield(Row):
    battle = Ref(Battle)
    size = Kind(MapSize, "map", default=MapSize.USUAL.value)
    rear = Flag("attacked from the rear")
    direction = Text(blank=True)
    meeting = Flag("meeting engagement", help_text="Neither side was there first.")

    seen_by = SeenBy.GM
    identity = ("battle",)

    def label(self, world: World) -> str:
        return world.name(Battle, self.battle)


class Part(models.TextChoices):
    FIGHTS = "fights"
    SCOUTS = "scouts"
    SET_ASIDE = "set-aside", "Set aside to break through"
    LATE = "late", "Too late"


class Engagement(Row):
    """A force's part in a battle of this turn."""

    nation = Ref(Nation)
    battle = Ref(Battle)
    force = Ref(Force)
    part = Kind(Part, default=Part.FIGHTS.value)
    came_from = Ref(Sector, blank=True)
    in_hand = Exact("MP at contact", default=0)
    onward = Ref(Sector, "breaks through to", blank=True)
    call_off = Whole("call off above, points", default=0)
    asks = Flag("asked for a recon briefing")
    notes = Text(blank=True)

    identity = ("battle", "force")

    def label(self, world: World) -> str:
        return f"{world.mention(Force, self.force)}, {world.name(Battle, self.battle)}"


class Prize(Project):
    """Enemy vehicles or guns that are being made ready."""

    place = Ref(Sector, "sector")
    item = Ref(Item)
    count = Whole(least=1)
    due = When("usable from")

    identity = ("nation", "place", "item", "due")

    def label(self, world: World) -> str:
        where = world.name(Sector, self.place)
        return f"{self.count:,} × {world.name(Item, self.item)}, captured in {where}"

    def expected(self) -> tuple[int, int]:
        return self.due, self.due
