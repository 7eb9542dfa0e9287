"""What the app keeps of the board: sites, what stands in them, railways and the naval display."""

from __future__ import annotations

from django.db import models

from campaign.engine.world import World
from campaign.models import Nation, Place, Row
from campaign.models.columns import Exact, Flag, Key, Kind, Ref, SeenBy, Several, Text, Whole
from military.models.map import Connection


class Landmark(models.TextChoices):
    """What the book says of a place by name."""

    PARIS = "paris", "Paris"
    BELGRADE = "belgrade", "Belgrade"
    NISH = "nish", "Nish"
    ISTANBUL = "istanbul", "Istanbul"
    SALONIKA = "salonika", "Salonika"
    ATHENS = "athens", "Athens"
    NORTHERN_GREECE = "northern-greece", "Northern Greece"
    MACEDONIA = "macedonia", "Macedonia"
    ROMANIAN_BORDER = "romanian-border", "Next to Romania"


class Site(Place):
    """A hex, or a few that change hands together."""

    home = Ref(Nation, "home nation")
    hex = Text(blank=True, help_text="Where it is on the board, such as 6-5 2413.")
    cities = Whole("personnel cities", default=0, help_text="Those that stand alone.")
    joined_cities = Whole(default=0, help_text="Personnel cities that touch an urban hexside.")
    hexsides = Whole("urban hexsides", default=0)
    enemy_zoc = Flag("in an enemy ZOC")
    landmarks = Several(Kind(Landmark))

    @property
    def personnel_centres(self) -> int:
        return self.cities + self.joined_cities


class Railway(Connection):
    double = Flag("double track")
    cut = Flag()


class Resource(models.TextChoices):
    IRON = "iron"
    COAL = "coal"
    METALS = "metals", "Special metals"
    FOOD = "food"


class Centre(Row):
    place = Ref(Place)
    resource = Kind(Resource)
    output = Whole("points a month", least=1, default=1)
    railhead = Ref(Place, blank=True, help_text="The nearest rail hex, if it is off the railway.")

    seen_by = SeenBy.ALL
    identity = ("place", "resource")

    class Meta(Row.Meta):
        verbose_name = "resource centre"

    def label(self, world: World) -> str:
        return f"{Resource(self.resource).label} at {world.name(Place, self.place)}"


class Product(models.TextChoices):
    WEAPONRY = "weaponry"
    SUPPLY = "supply"
    NAVAL = "naval"


class Factory(Row):
    name = Text()
    nation = Ref(Nation, help_text="Whose it is, whoever holds its site.")
    place = Ref(Place)
    kind = Kind(Product)
    level = Whole("base level", default=0, help_text="Left empty, it is the usual level.")
    captured = Flag("has been captured")

    seen_by = SeenBy.ALL

    class Meta(Row.Meta):
        verbose_name_plural = "factories"


class Sea(models.TextChoices):
    BALTIC = "baltic"
    NORTH_SEA = "north-sea", "North Sea"
    CHANNEL = "channel"
    ATLANTIC = "atlantic"
    MEDITERRANEAN = "mediterranean"
    AEGEAN = "aegean"
    ADRIATIC = "adriatic", "Adriatic north of Albania"
    STRAITS = "straits", "Turkish Straits"
    BLACK_SEA = "black-sea", "Black Sea"
    PERSIAN_GULF = "persian-gulf", "Persian Gulf"
    OTHER = "other", "Other seas"


class Waters(Row):
    """A hex of the naval display that has ports or beaches, or where routes meet."""

    name = Text()
    sea = Kind(Sea, "sea area")
    americas = Flag("in the Americas")
    latitude = Exact(least=-90, most=90, default=0)
    longitude = Exact(least=-180, most=180, default=0)

    seen_by = SeenBy.ALL

    class Meta(Row.Meta):
        verbose_name = "display hex"
        verbose_name_plural = "display hexes"


class Passage(Connection):
    start = Ref(Waters, "from")
    end = Ref(Waters, "to")
    hexes = Whole(least=1)

    def label(self, world: World) -> str:
        return f"{world.name(Waters, self.start)} to {world.name(Waters, self.end)}"


class Port(Row):
    """It has its site's key."""

    place = Ref(Place)
    waters = Ref(Waters, "display hex")
    printed = Whole("printed level", least=1, most=5)
    damage = Whole("levels lost", most=5, default=0)
    repaired = Whole("capacity above its level's", default=0)
    shut = Flag("lane shut")
    lanes_seen = Key(blank=True, help_text="How its lanes stood when the GM last ruled on them.")
    staging = Ref(Nation, "staging area of", blank=True)

    seen_by = SeenBy.ALL
    identity = ("place",)

    def label(self, world: World) -> str:
        return world.name(Place, self.place)

    @property
    def level(self) -> int:
        return max(0, self.printed - self.damage)

    @property
    def working(self) -> bool:
        return self.level > 0 and not self.shut
