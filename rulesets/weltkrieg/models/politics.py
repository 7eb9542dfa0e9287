"""The nations, their sides, and what the board has shown that bears on war entry."""

from __future__ import annotations

from django.db import models

from campaign.models import Nation, Place, Row
from campaign.models.columns import Exact, Flag, Kind, Ref, WhenIfEver, Whole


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
    network = Ref(Place, "network at", blank=True, help_text="Settles a tie between its parts.")

    class Meta(Row.Meta):
        verbose_name = "nation"

    @property
    def at_war(self) -> bool:
        return self.side != "neutral"

    @property
    def shaken(self) -> bool:
        return self.morale != "steady"
