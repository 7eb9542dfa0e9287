"""Where a work is to be built: hexes and hexsides, as players type them."""

import re
from typing import NamedTuple

from django import forms

from campaign.engine.inputs import Input
from campaign.engine.refusals import Refusal
from campaign.engine.world import World
from campaign.figures import listed
from rulesets.grand_strategy.hexes import as_hex

SIDES = ("N", "NE", "SE", "S", "SW", "NW")
MOST_HEXES = 100
FILLERS = ("HEX", "HEXES", "AND", "SIDE", "SIDES")


class Spot(NamedTuple):
    hex: str
    side: str = ""

    def __str__(self) -> str:
        return f"{self.hex} {self.side}".strip()


def _words(part: str) -> list[str]:
    text = re.sub(r"(NORTH|SOUTH)[\s-]*(?:(E)AST|(W)EST)?", _initials, part.upper())
    text = re.sub(r"(?<=\d)\s*X\s*(?=\d)", ",", text)
    words = re.findall(r"[0-9]+|[A-Z]+|[^\s,.:/&()\[\]]", text)
    return [word for word in words if word not in FILLERS]


def _initials(match: re.Match[str]) -> str:
    return f" {match[1][0]}{match[2] or match[3] or ''} "


def read_spots(text: str) -> list[Spot]:
    """Each hex once, in the order typed, or once for each side that follows it."""
    spots: list[Spot] = []
    for part in re.split(r"[;\n]", text):
        words = _words(part)
        while words:
            hex, words = as_hex(",".join(words[:2])), words[2:]
            if not hex:
                raise Refusal(
                    f"“{part.strip()[:60]}” cannot be read. Write hexes as “41,17; 42,17”, and "
                    f"a hexside as “41,17 NE”. The sides are {listed(SIDES)}."
                )
            sides = []
            while words and words[0] in SIDES:
                sides.append(words.pop(0))
            spots += [Spot(hex, side) for side in sides or [""]]
    if text.strip() and not spots:
        raise Refusal(f"“{text.strip()[:60]}” names no hex. Write one as “41,17”.")
    if len(spots) > MOST_HEXES:
        raise Refusal(f"One order takes at most {MOST_HEXES} hexes or hexsides.")
    return list(dict.fromkeys(spots))


def written(spots: list[Spot]) -> str:
    if len(spots) > len(SIDES):
        return f"{spots[0]} to {spots[-1]} ({len(spots)} in all)"
    return "; ".join(map(str, spots))


class Hexes(Input[list[Spot]]):
    def __init__(self, label: str, *, help: str) -> None:
        super().__init__(label, help=help, default="")

    def field(self) -> forms.Field:
        return forms.CharField(required=False, max_length=2000)

    def store(self, cleaned: str) -> str:
        try:
            return "; ".join(map(str, read_spots(cleaned)))
        except Refusal:
            return cleaned  # Loading refuses it, beside the field.

    def load(self, world: World, nation: str, stored: str) -> list[Spot]:
        return read_spots(stored)

    def show(self, world: World, stored: str) -> str:
        return written(read_spots(stored))
