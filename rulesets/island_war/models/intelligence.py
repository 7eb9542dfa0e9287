"""Spies, prisoners, and what a team has been told of the enemy."""

from __future__ import annotations

from typing import TYPE_CHECKING

from django.db import models

from campaign.models import Nation, Row
from campaign.models.columns import Flag, Kind, Ref, SeenBy, Text, When, Whole
from rulesets.island_war.models.map import Sector
from rulesets.island_war.models.price_list import Experience

if TYPE_CHECKING:
    from campaign.engine.world import World


class Spy(Row):
    nation = Ref(Nation)
    name = Text("code name")
    rank = Kind(Experience, default=Experience.GREEN.value)
    place = Ref(Sector, "sector")

    class Meta(Row.Meta):
        verbose_name_plural = "spies"


class Source(models.TextChoices):
    BATTLE = "battle"
    RECON = "recon"
    AIR = "air", "Air recon"
    SPY = "spy"
    SIGNALS = "signals"
    PRISONERS = "prisoners"
    COMMANDOS = "commandos"
    PARTISANS = "partisans"
    GM = "gm", "The GM"


class Sighting(Row):
    """What a team was told of a sector. It ages, and may have been wrong from the start."""

    nation = Ref(Nation, "told to")
    place = Ref(Sector, "sector")
    seen = When()
    source = Kind(Source)
    about = Ref(Nation, blank=True)
    points = Whole("reckoned at, points", default=0)
    text = Text("report")

    identity = ("nation", "place", "seen", "source")

    def label(self, world: World) -> str:
        return f"{world.name(Sector, self.place)}, {world.date(self.seen)}"


class Prisoners(Row):
    nation = Ref(Nation, "held by")
    of = Ref(Nation, "taken from")
    place = Ref(Sector, "taken in")
    taken = When()
    men = Whole()
    battalion_hq = Flag("a battalion HQ among them")

    identity = ("nation", "of", "place", "taken")

    class Meta(Row.Meta):
        verbose_name = verbose_name_plural = "prisoners"

    def label(self, world: World) -> str:
        return f"Taken in {world.name(Sector, self.place)}, {world.date(self.taken)}"


class Partisans(Row):
    """A band in an occupied sector. Its backers know only what the GM reports."""

    place = Ref(Sector, "sector")
    against = Ref(Nation)
    points = Whole("strength, points", default=0)

    seen_by = SeenBy.GM
    identity = ("place",)

    class Meta(Row.Meta):
        verbose_name = verbose_name_plural = "partisans"

    def label(self, world: World) -> str:
        return f"Partisans in {world.name(Sector, self.place)}"
