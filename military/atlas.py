"""What a ruleset puts on the map. Each method is given one seat's view, never the whole world."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from campaign.engine.orders import Order
from campaign.engine.ruleset import Feature
from campaign.engine.turn import Turn
from campaign.engine.world import World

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


@dataclass(frozen=True)
class Spot:
    """A place, a province or a sea zone. Its key is that of its row."""

    key: str
    name: str
    at: Point
    symbol: Symbol
    nation: str = ""
    outline: Sequence[Point] = ()
    ground: Ground = ""
    contested: bool = False
    facts: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Join:
    """A line between two spots. A river or a stream runs along the border between them."""

    start: str
    end: str
    stroke: Stroke


@dataclass(frozen=True)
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


class Atlas(Feature):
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
