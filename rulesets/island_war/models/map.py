"""The island: its nations, sectors, links and seasons."""

from __future__ import annotations

from typing import TYPE_CHECKING, Self

from django.core.exceptions import ValidationError
from django.core.validators import RegexValidator
from django.db import models

from campaign import models as host
from campaign.models import Place, Row
from campaign.models.columns import Flag, Key, Kind, Ref, SeenBy, Several, Text, WhenIfEver, Whole
from military.models.map import Connection

if TYPE_CHECKING:
    from campaign.engine.turn import Turn
    from campaign.engine.world import World

_POINT = r"-?\d{1,3}(\.\d+)? -?\d{1,3}(\.\d+)?"


class Nation(host.Nation):
    kit = Text(help_text="The part of the price list that it buys from, such as German.")
    minor = Flag()
    units_raised = Whole(default=0, seen_by=SeenBy.OWNER, help_text="It numbers their codes.")

    @classmethod
    def corrected(cls, turn: Turn, old: Self | None, new: Self | None, working: str) -> None:
        from rulesets.island_war.models import price_list  # It is built on this table.

        price_list.spell_kits_alike(turn)


class Terrain(models.TextChoices):
    SWAMP = "swamp"
    STEPPE = "steppe"
    ROUGH = "rough"
    WOODS = "woods"
    FARM = "farm"
    VILLAGE = "village"
    TOWN = "town"
    PORT = "port"
    CITY = "city"
    BASE = "base", "Military base"
    CAPITAL = "capital"


TERRAINS = dict(Terrain.choices)
SETTLEMENTS = (Terrain.VILLAGE, Terrain.TOWN, Terrain.PORT, Terrain.CITY, Terrain.CAPITAL)


class Weather(models.TextChoices):
    CLEAR = "clear"
    HEAVY_RAIN = "heavy-rain", "Heavy rain"
    MUD = "mud"
    HEAVY_MUD = "heavy-mud", "Heavy mud"
    LIGHT_SNOW = "light-snow", "Light snow"
    SNOW = "snow"
    DEEP_SNOW = "deep-snow", "Deep snow"


SNOWS = (Weather.LIGHT_SNOW, Weather.SNOW, Weather.DEEP_SNOW)


class Sector(Place):
    name = Text(blank=True)
    nation = Ref(Nation, "held by", blank=True)
    number = Whole(least=1)
    terrain = Kind(Terrain)
    coast = Flag()
    beach = Flag(help_text="Troops can land here from the sea.")
    weather = Kind(Weather, default=Weather.CLEAR.value)
    contested = Flag()
    home = Ref(Nation, "home of", blank=True, help_text="Its holder, unless it has been taken.")
    taken = WhenIfEver(help_text="The turn at whose end it last changed hands.")
    earners = Several(Ref(Nation), "has earned for", help_text="The latest comes last.")
    empty = WhenIfEver("left empty", seen_by=SeenBy.OWNER)
    outline = Key(
        blank=True,
        help_text="Its corners on the map, as “longitude latitude, longitude latitude, …”.",
        validators=[
            RegexValidator(rf"^{_POINT}(, ?{_POINT}){{2,}}\Z", "Write it like 0 0, 1 0, 0.5 1.")
        ],
    )

    def __str__(self) -> str:
        return self.name or f"{TERRAINS[self.terrain]} {self.number}"

    def label(self, world: World) -> str:
        return f"{self.name} ({self.number})" if self.name else str(self)

    def check_in(self, world: World) -> None:
        if self.beach and not self.coast:
            raise ValidationError({"beach": "A beach lies on the coast."})


class Road(models.TextChoices):
    DIRT = "dirt", "Dirt road"
    HIGHWAY = "highway"


class River(models.TextChoices):
    MINOR = "minor"
    MAJOR = "major"


class Bridge(models.TextChoices):
    DOWN = "down"
    LIGHT = "light"
    MEDIUM = "medium"
    HEAVY = "heavy"


class Link(Connection):
    """A river runs between the two sectors. A road or a railway runs from one to the other."""

    road = Kind(Road, blank=True)
    rail = Flag("railway")
    river = Kind(River, blank=True)
    bridge = Kind(Bridge, blank=True, help_text="If empty, what its road or railway starts with.")
    fallen = Kind(Bridge, "fallen bridge", blank=True, help_text="What a repair would restore.")
    cut = Flag("track cut")
    closed = Flag("highway closed", help_text="The weather counts along it as anywhere else.")

    @property
    def bridged(self) -> bool:
        return self.bridge not in ("", Bridge.DOWN)

    @property
    def takes_trains(self) -> bool:
        return self.rail and not self.cut and (self.bridged or not self.river)


class Season(Row):
    """The weather that the whole map takes in a month, unless the GM gives another."""

    month = Whole(least=1, most=12)
    weather = Kind(Weather)

    seen_by = SeenBy.ALL
    in_the_book = True
    identity = ("month",)
