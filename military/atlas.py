"""What a ruleset puts on the map. Each method is given one seat's view, never the whole world."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from campaign.engine.orders import Order
from campaign.engine.ruleset import Feature
from campaign.engine.tabs import Section, Tab
from campaign.engine.turn import Turn
from campaign.engine.world import World
from campaign.models import Place
from military.models.battles import Battle
from military.models.map import Pin, SeaZone

Point = tuple[float, float]
"""Longitude and latitude. It is only drawn: no rule reads it."""

Symbol = Literal["capital", "city", "town", "port", "base", "field", "sea", "none"]
Ground = Literal["", "open", "farm", "woods", "rough", "swamp", "built"]
Stroke = Literal["road", "highway", "rail", "sea", "river", "stream", "cut"]
Icon = Literal[
    "infantry",
    "armour",
    "artillery",
    "air",
    "fleet",
    "train",
    "factory",
    "works",
    "spy",
    "sighting",
]


def point_of(row: Place | SeaZone | Pin) -> Point:
    return float(row.longitude), float(row.latitude)


@dataclass(slots=True)
class Spot:
    """A place, a province or a sea zone. A place's key is that of its row."""

    key: str
    name: str
    at: Point
    symbol: Symbol
    nation: str = ""
    outline: Sequence[Point] = ()
    """Neighbours share the corners of their border."""
    ground: Ground = ""
    contested: bool = False
    facts: Mapping[str, str] = field(default_factory=dict)
    alert: str = ""
    """What is amiss there, such as "Short of coal". The map flags it."""


@dataclass(slots=True)
class Join:
    """A line between two spots. A river or a stream runs along the border between them."""

    start: str
    end: str
    stroke: Stroke
    key: str = ""
    """With a key, unique among joins, it can be chosen, and orders can be begun from it."""
    facts: Mapping[str, str] = field(default_factory=dict)


@dataclass(slots=True)
class Piece:
    """Something that stands in a spot."""

    key: str
    """Unique among pieces."""
    spot: str
    nation: str
    name: str
    icon: Icon
    facts: Mapping[str, str] = field(default_factory=dict)
    cut_off: bool = False
    movable: bool = False
    """Whether to ask for its moves, where the seat gives its nation's orders."""
    count: int = 1
    """How many units it stands for. A counter shows the sum of its pieces'."""


@dataclass(frozen=True)
class Move:
    """Somewhere that a piece can go, and the order that takes it there."""

    title: str
    """Such as "By road" or "Attack"."""
    stops: Sequence[str]
    """The spots on the way, from where it stands to where it ends."""
    cost: str
    order: type[Order]
    values: Mapping[str, Any]
    """As a program would give them."""
    whole: bool = True
    """If not, the player finishes the order in its form."""


@dataclass(frozen=True)
class Offer:
    """An order that is begun from a spot or a join."""

    title: str
    order: type[Order]
    values: Mapping[str, Any]
    whole: bool = True


class Atlas(Feature):
    pages = (Tab(Section.FORCES, "Map", "map"), Tab(Section.WORLD, "Map", "world-map"))
    desk_panels = ("map/desk.html",)
    tables = (Pin,)

    geographic = True
    """Its places lie on the Earth, so the coast is drawn under them."""

    def spots(self, view: World) -> Iterable[Spot]:
        raise NotImplementedError

    def joins(self, view: World) -> Iterable[Join]:
        raise NotImplementedError

    def pieces(self, view: World) -> Iterable[Piece]:
        raise NotImplementedError

    def supplied(self, view: World, nation: str) -> Iterable[str]:
        """The spots that the nation's supply reaches, as far as it knows."""
        raise NotImplementedError

    def moves(self, view: World, nation: str, piece: Piece) -> Iterable[Move]:
        raise NotImplementedError

    def course(self, forecast: Turn, order: Order) -> Sequence[str]:
        """The spots through which a line of the sheet sends something, if it does.

        The order is loaded from `forecast.before`, the world as the nation now sees it.
        """
        raise NotImplementedError

    def heartland(self, view: World) -> Iterable[str]:
        """The spots on which the campaign's own map opens, if not on all of them."""
        return ()

    def draws(self, kind: type[Order]) -> bool:
        """Whether such an order can have a course. A sheet with none is spared its forecast."""
        return True

    def offers(self, view: World, nation: str, chosen: Spot | Join) -> Iterable[Offer]:
        """For a nation's sheet, or with `GM` for the GM's own."""
        return ()

    def scene(self, view: World, battle: Battle) -> Collection[str]:
        """The spots over which a battle is fought. It is marked in their midst."""
        return [battle.place] if battle.place else []
