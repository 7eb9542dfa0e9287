"""The nations, their sides, and what the board has shown that bears on war entry."""

from __future__ import annotations

from django.core.exceptions import ValidationError
from django.db import models

from campaign.engine.world import World
from campaign.models import Nation, Place, Row
from campaign.models.columns import Exact, Flag, Kind, Ref, SeenBy, Text, WhenIfEver, Whole


class Side(models.TextChoices):
    CENTRAL = "central", "Central Powers"
    ENTENTE = "entente", "Entente"
    NEUTRAL = "neutral", "Neutral"


class Morale(models.TextChoices):
    STEADY = "steady"
    SHAKEN = "shaken"
    COLLAPSED = "collapsed"


class Power(Nation):
    side = Kind(Side, default=Side.NEUTRAL.value)
    great = Flag("great power")
    joined = WhenIfEver("joined the war", help_text="Empty if it was at war from the start.")
    left = WhenIfEver("left the war")
    morale = Kind(Morale, default=Morale.STEADY.value)
    surrendered = Exact("DE surrendered", default=0)
    forts_lost = Whole("large forts destroyed", default=0)
    landings = Whole("landings tried", default=0)
    violated_by = Ref(Nation, "neutrality violated by", blank=True)
    abroad = Ref(Place, "army allowed around", blank=True, help_text="For Belgium and Serbia.")
    network = Ref(Place, "network at", blank=True, help_text="Settles a tie between its parts.")

    class Meta(Row.Meta):
        verbose_name = "nation"

    @property
    def at_war(self) -> bool:
        return self.side != "neutral"

    @property
    def shaken(self) -> bool:
        return self.morale != "steady"


class Facts(Row):
    """One row, for what the board has shown that belongs to no site or unit."""

    near_serbia = Exact("German DE in or near Serbia", default=0)
    in_greece = Flag("Central Powers in northern Greece")
    salonika = WhenIfEver("Entente first at Salonika")
    entrenched = Flag("camp entrenched")
    garrison = Whole("SP in the camp", default=0)
    desperate = WhenIfEver("first submarine roll")
    submarines = WhenIfEver("submarine campaign began")

    seen_by = SeenBy.ALL
    KEY = "board"

    class Meta(Row.Meta):
        verbose_name = verbose_name_plural = "board facts"

    @classmethod
    def of(cls, world: World) -> Facts:
        return world.find(cls, cls.KEY) or cls.make(key=cls.KEY)

    def label(self, world: World) -> str:
        return "Board facts"

    def check_in(self, world: World) -> None:
        if self.key != self.KEY:
            raise ValidationError({"key": f"This table has one row, with the key “{self.KEY}”."})


class Lean(Row):
    """The GM's modifier to a neutral's chance of entry."""

    name = Text("reason")
    country = Ref(Nation, "neutral")
    side = Kind(Side, "towards")
    points = Whole(most=100)

    seen_by = SeenBy.ALL
    in_the_book = True

    class Meta(Row.Meta):
        verbose_name = "entry modifier"


class Restriction(Row):
    """A political limit that the GM has set. The players keep to it on the board."""

    name = Text("restriction")
    country = Ref(Nation, "binds", blank=True, help_text="Empty if it binds everyone.")

    seen_by = SeenBy.ALL


class GivenOrder(Row):
    """One of last month's orders, as a nation's allies may read it."""

    nation = Ref(Nation)
    name = Text("order")
    status = Text("outcome")
    reason = Text(blank=True)

    class Meta(Row.Meta):
        verbose_name = "order given"
        verbose_name_plural = "orders given"
