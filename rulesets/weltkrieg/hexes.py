"""Hexes of the game maps, written as "3713" or with their map, as "7-6 3713"."""

from __future__ import annotations

import re
from collections.abc import Collection
from typing import NamedTuple

from campaign.engine.inputs import Input, Words
from campaign.engine.refusals import Refusal
from campaign.engine.world import World

_HEX = r"(?:(?:map\s*)?(\d\d?-\d\d?)[\s,:]+)?(?:hex(?:es)?\s*)?(\d\d)(\d\d)"
_LIST = re.compile(rf"{_HEX}(?:(?:[\s,;]|and)+{_HEX})*[.,;]?")


class Hex(NamedTuple):
    map: str
    column: int
    row: int

    def __str__(self) -> str:
        return f"{self.map} {self.column:02}{self.row:02}".strip()

    def distance(self, other: Hex) -> int | None:
        """Unknown between two maps. Even columns lie half a hex lower, as in the book."""
        if self.map and other.map and self.map != other.map:
            return None
        across = other.column - self.column
        down = other.row - (other.column + 1) // 2 - self.row + (self.column + 1) // 2
        return max(abs(across), abs(down), abs(across + down))

    def touches(self, other: Hex) -> bool:
        return self.distance(other) in (1, None)


def read_hexes(text: str) -> list[Hex]:
    """Those in a list, each on the map last named. Any other text has none."""
    text = text.strip().casefold().replace("–", "-")
    hexes: list[Hex] = []
    for sheet, column, row in re.findall(_HEX, text) if _LIST.fullmatch(text) else ():
        hexes.append(Hex(sheet or (hexes[-1].map if hexes else ""), int(column), int(row)))
    return list(dict.fromkeys(hexes))


def same_hex(one: str, other: str) -> bool:
    return any(a.distance(b) == 0 for a in read_hexes(one) for b in read_hexes(other))


def is_chain(hexes: Collection[Hex]) -> bool:
    left = set(hexes)
    edge = [left.pop()] if left else []
    while edge:
        here = edge.pop()
        near = {there for there in left if here.touches(there)}
        left -= near
        edge += near
    return not left


class Hexes(Input[list[Hex]]):
    def __init__(self, label: str, most: int = 1, help: str = "") -> None:
        super().__init__(label, help=help)
        self.most = most

    def store(self, cleaned: str) -> str:
        return ", ".join(map(str, read_hexes(cleaned))) or cleaned[: Words.longest]

    def load(self, world: World, nation: str, stored: str) -> list[Hex]:
        if not (hexes := read_hexes(stored)):
            raise Refusal("Write a hex as 3713, or with its map as 7-6 3713.")
        if len(hexes) > self.most:
            raise Refusal(f"Name no more than {self.most}.")
        return hexes
