"""What stands on a seat's base map, and stays as it is between revisions: pieces and supply."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from campaign.engine.keeping import kept
from campaign.engine.world import World
from campaign.spelling import in_order
from military.atlas import Atlas, Icon, Piece
from military.maps.basemap import Basemap, Layered

ARMY = ("infantry", "armour", "artillery")


class Stack(NamedTuple):
    """One nation's pieces of one arm in one spot, drawn as one counter."""

    place: int
    """In its spot's row, from 0."""
    first: Piece
    more: int
    """How many pieces lie under the first."""
    icon: Icon
    units: int
    cut_off: bool

    @classmethod
    def of(cls, place: int, pieces: Sequence[Piece]) -> Stack:
        icons: dict[Icon, int] = {}
        for piece in pieces:
            icons[piece.icon] = icons.get(piece.icon, 0) + piece.count
        icon, cut_off = max(icons, key=icons.__getitem__), any(one.cut_off for one in pieces)
        return cls(place, pieces[0], len(pieces) - 1, icon, sum(icons.values()), cut_off)


class Deployment(Layered):
    def __init__(self, view: World, atlas: Atlas, base: Basemap, books: Sequence[str]) -> None:
        super().__init__()
        self.base, self.books, spots = base, books, base.spots
        self.pieces = {piece.key: piece for piece in atlas.pieces(view) if piece.spot in spots}
        self.supplied = [
            key
            for nation in books
            for key in sorted(spots.keys() & set(atlas.supplied(view, nation)))
            if len(books) == 1 or spots[key].nation == nation
        ]
        """Where several nations are shown together, each one's supply in what it holds."""

    @staticmethod
    @kept
    def of(view: World, atlas: Atlas, base: Basemap, books: Sequence[str]) -> Deployment:
        return Deployment(view, atlas, base, books)

    def _precedence(self, nation: str) -> tuple[bool, str]:
        return nation not in self.books, nation

    @cached_property
    def pieces_in(self) -> dict[str, list[Piece]]:
        found: dict[str, list[Piece]] = {}
        for piece in self.pieces.values():
            found.setdefault(piece.spot, []).append(piece)
        for pieces in found.values():
            pieces.sort(key=lambda one: (self._precedence(one.nation), in_order(one.name)))
        return found

    @cached_property
    def stations(self) -> dict[str, Counter[str]]:
        """How much each nation has in each spot."""
        found = defaultdict[str, Counter[str]](Counter)
        for spot in self.base.gazetteer:
            for piece in self.pieces_in.get(spot.key, ()):
                found[piece.nation][spot.key] += piece.count
        return {key: found[key] for key in sorted(found, key=self._precedence)}

    @property
    def stacks(self) -> dict[str, list[Stack]]:
        stacks = {}
        for spot, pieces in self.pieces_in.items():
            arms: dict[tuple[str, str], list[Piece]] = {}
            for piece in pieces:
                arm = "" if piece.icon in ARMY else piece.icon
                arms.setdefault((piece.nation, arm), []).append(piece)
            row = sorted(arms, key=lambda key: key[1])
            stacks[spot] = [Stack.of(place, arms[key]) for place, key in enumerate(row)]
        return stacks

    @cached_property
    def supply(self) -> str:
        """A dot on each spot in supply and, where there are no provinces, the ways between."""
        base, reached, at = self.base, set(self.supplied), self.base.layout.at
        dots = [f"M{at[key][0]} {at[key][1]}h1" for key in self.supplied]
        ways = [
            base.trace(join)
            for join in (() if base.layout.outlined else base.joins)
            if join.stroke in ("road", "highway", "rail") and {join.start, join.end} <= reached
        ]
        return "".join(dots + ways)
