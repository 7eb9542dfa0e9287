"""The sides, their fuel, and the map."""

from __future__ import annotations

from django.core.exceptions import ValidationError
from django.db import models

from campaign.engine.world import World
from campaign.figures import listed
from campaign.models import Account, Nation, Place, Row
from campaign.models.columns import Flag, Kind, Several
from military.models.map import Connection
from rulesets.eastern_front.sides import SIDES


class Side(Nation):
    has_lost_moscow = Flag("has lost Moscow", help_text="It has happened, if only for a time.")
    has_lost_the_oil = Flag(help_text="It has happened, if only for a time.")

    class Meta(Row.Meta):
        verbose_name = "nation"

    def check_in(self, world: World) -> None:
        if self.key not in SIDES or len(world.rows(Side)) != len(SIDES):
            raise ValidationError({"key": f"There are two nations, keyed {listed(SIDES)}."})


class Fuel(Account):
    """Counted in moves."""

    kept_when_empty = True

    class Meta(Row.Meta):
        verbose_name = verbose_name_plural = "fuel"

    def label(self, world: World) -> str:
        return "Moves of fuel"

    def unit(self) -> str:
        return "fuel"


class Terrain(models.TextChoices):
    CITY = "city"
    FIELD = "field"


class Role(models.TextChoices):
    """What the book says of a place by name."""

    GERMAN_SUPPLY = "german-supply", "German supply source"
    SOVIET_SUPPLY = "soviet-supply", "Soviet supply source"
    ENTRY = "entry", "German entry city"
    CAPITAL = "capital", "Soviet capital"
    OIL = "oil", "Oil field"
    AID_PORT = "aid-port", "Lend-lease port"
    PERSIA = "persia", "Railhead from Persia"
    STAVKA = "stavka", "Stavka factory site"


class Location(Place):
    kind = Kind(Terrain, default=Terrain.CITY.value)
    abroad = Flag("outside the USSR")
    roles = Several(Kind(Role))

    @property
    def is_city(self) -> bool:
        return self.kind == "city"


class Road(Connection):
    pass


class Railway(Connection):
    pass
